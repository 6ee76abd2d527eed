#!/bin/sh
# Exports games as a user would, and plays them away from their folders.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

tool=$LUCERO runtime=$LUCERO_BUILD/lucero-runtime

has() {
    grep -q "LUC_HAVE_$1 1" "$LUCERO_BUILD/config.h"
}

# play STATUS MESSAGE PROGRAM FLAG...
play() {
    play_status=$1 play_message=$2 LUCERO=$3
    shift 3
    expect "$play_status" "$play_message" --video headless --frames 2 "$@"
    LUCERO=$tool
}

printed() {
    [ "$(cat out)" = "$1" ] || fail "it did not print: $1"
}

mentioned() {
    grep -qF -- "$1" out || fail "no '$1'"
}

# holds FILE NAME...
holds() {
    run 0 pak list "$1"
    shift
    printed "$(printf '%s\n' "$@")"
}

# overwrite FILE OFFSET TEXT
overwrite() {
    printf %s "$3" | dd of="$1" bs=1 seek="$2" conv=notrunc status=none
}

size_of() {
    wc -c <"$1"
}

# A template plays and passes its tests as its folder does, whatever the file is called.
run 0 new "Hello World"
play 0 '' "$tool" "Hello World" --hash
hashes=$(cat out)
expect 0 '' export "Hello World" -o hello
mentioned 'with 6 files'
rm -r "Hello World" && mkdir bin && mv hello bin/renamed && ln -s bin/renamed link
play 0 '' ./link --hash
printed "$hashes"
(PATH=$work/bin:$PATH && play 0 '' renamed --hash && printed "$hashes")
./link --test >out 2>err || fail 'the exported tests fail'
play 0 '' ./link --player-files
[ -d xdg/lucero/hello-world/logs ] || fail 'the game has lost its id'

# What export says that the file needs is what the file says.
expect 0 '' export bin/renamed -o again
cmp again bin/renamed || fail 'an exported game does not export to itself'
others=$(readelf -d again | sed -n 's/.*Shared library: \[\(.*\)\]/\1/p' |
    grep -Ev '^(lib(c|m|dl|rt|pthread)\.|ld)' || true)
for library in ${others:-'only the C library'}; do
    mentioned "$library"
done

# Notices are for the libraries that are inside, and for no others.
./again --licences >notices && ./again --licenses | cmp - notices
grep -q 'The Lucero authors' notices || fail 'our own licence is missing'
! grep -Eq '^==== .*(SDL|asound|libc )' notices || fail 'a notice is for a library that is not inside'
if ! echo "$others" | grep -q libpng; then
    grep -q '^==== libpng' notices || fail 'there is no notice for libpng'
fi

# Archives keep their layers, and what is no part of a game stays behind.
mkdir -p game/.git game/results low/lang high/lang
echo 'Print ReadText("a.txt") & ReadText("b.txt") & ReadText("c.txt") & Translate("x.y")' >game/main.bas
for name in a b c; do printf low >low/$name.txt; done
printf '[x]\ny = !\n' >low/lang/en.ini && printf '[x]\nz = ?\n' >high/lang/en.ini
printf high >high/b.txt && printf high >high/c.txt && printf top >game/c.txt
run 0 pak create game/pak0.pak low
run 0 pak create game/pak1.pak high
touch game/.git/config game/.secret game/results/walk.actual.png game/results/test-report.html
expect 0 '' export game -o game/out
cp game/out first
touch -d 2001-01-01 game/* && mkdir game/out.mods && touch game/out.mods/a.txt
expect 0 '' export "$work/game/" --output=game/out
cmp first game/out || fail 'a second export differs'
holds game/out c.txt main.bas pak0.pak pak1.pak
rm -r game/out game/out.mods game/results
play 0 '' ./first
printed 'lowhightop!'
mkdir -p paks/game && run 0 pak create paks/game/game.pak game
expect 0 '' export paks/game/game.pak -o packed
cmp first packed || fail 'an archive exports differently from its folder'

# Mods beside the file come in name order, and those of --mod over them.
mkdir -p first.mods/2 flagged && run 0 pak create first.mods/1.pak high
printf beside >first.mods/2/b.txt && printf beside >first.mods/2/a.txt && printf flag >flagged/a.txt
play 0 '' ./first --mod flagged
printed 'flagbesidehigh!'
echo rubbish >first.mods/3.pak
play 1 'first.mods/3.pak: the file has 8 bytes' ./first
rm -r first.mods

# A lone script takes what it names, and what that names in turn.
mkdir -p home/art home/data home/Music
cp "$LUCERO_SOURCE"/assets/island/player.* home/art/
cp "$LUCERO_SOURCE/tests/data/font/kern.ttf" "$LUCERO_SOURCE/tests/data/font/tiny.bdf" home/
echo 'not BASIC (' >home/other.bas && touch home/letter.txt home/Music/song && printf 7 >home/data/n1
cat >home/solo.bas <<'END'
Dim sheet : Set sheet = LoadSheet("ART\player.json")
Print Setting("game.id") & " Music " & ReadText("data/n" & 1) ' "Music" is only a word.
END
expect 0 '' export home/solo.bas -o solo
holds solo ART/player.json ART/player.png data/n1 solo.bas
play 0 '' ./solo
printed 'solo Music 7'

# The FreeType that is linked in draws as the one that is loaded does.
if has FREETYPE; then
    cat >home/fonts.bas <<'END'
Dim outline, bitmap
Set outline = LoadFont("kern.ttf", 20) : Set bitmap = LoadFont("tiny.bdf")
Sub Draw()
    DrawText "AVATAR", 4, 4, RGB(255, 0, 0), outline
    DrawText "AVATAR", 4, 40, RGB(255, 0, 0), bitmap
End Sub
END
    play 0 '' "$tool" home/fonts.bas --hash
    hashes=$(cat out)
    expect 0 '' export home/fonts.bas -o fonts
    play 0 '' ./fonts --hash
    printed "$hashes"
fi

# The console is the author's to allow.
play 0 '' ./first --exec 'echo open'
mentioned open
printf '[game]\nid = kept\nconsole = Off\n' >game/game.ini
expect 0 '' export game -o locked
play 1 'exported with it off' ./locked --set game.console=yes
play 1 'needs the console' ./locked --exec 'echo open'
printf 'set game.console = yes\n' >open.replay
play 1 'exported with it off' ./locked --replay open.replay
play 0 '' ./locked --set game.console=no --player-files
[ -d xdg/lucero/kept/logs ] || fail "game.ini's id is not used"

# Damage is reported, and a runtime that holds a game, whole or not, has it replaced.
head -c -1 solo >short && head -c $(($(size_of "$runtime") + 3)) solo >shorter
cp solo spoilt && overwrite spoilt $(($(size_of solo) - 500)) XYZ
chmod +x short shorter
play 1 'is cut short' ./short
play 1 'is cut short' ./shorter
play 1 'is damaged' ./spoilt
play 1 'holds no game' "$runtime"
for old in solo short spoilt; do
    expect 0 '' export game --runtime $old -o $old
    cmp $old locked || fail "the game in $old is not replaced"
done
cat "$runtime" "$LUCERO_SOURCE/tests/formats/version1.game" >shorter
play 0 '' ./shorter
printed 'sample: hello'

# What is no runtime is refused, and never run.
printf '#!/bin/sh\ntouch ran\n' >script && chmod +x script
head -c 100000 "$runtime" >half
cp "$runtime" old
overwrite old "$(grep -abo "1 $("$tool" --version | cut -d ' ' -f 2)" old | sed 's/:.*//; q')" 0
expect 1 'not a compiled Linux program' export game -o new --runtime script
expect 1 'has no Lucero in it' export game -o new --runtime /bin/sh
expect 1 'itself' export game -o new --runtime "$tool"
expect 1 'cut short' export game -o new --runtime half
expect 1 'is too old' export game -o new --runtime old
expect 1 'missing: cannot open' export game -o new --runtime missing

# A game in C gets its files from the export, in the place of those that it names.
mkdir c && echo 'int main;' >c/main.c && printf '[video]\nsize = 33x44\n' >c/game.ini
expect 1 'a game in C is exported with --runtime' export c -o new
expect 0 '' export c -o own --runtime "$LUCERO_BUILD/examples/hello"
mentioned 'Left out, as programs or their source: main.c'
mentioned 'carries no licence notices'
play 0 '' "$LUCERO_BUILD/examples/hello" --hash --size 33x44
hashes=$(cat out)
play 0 '' ./own --hash
printed "$hashes"

# A failure leaves all as it was.
expect 2 '-o FILE is missing' export game
expect 1 'nowhere: cannot open' export nowhere -o new
expect 1 'is no game' export home/letter.txt -o new
expect 1 'nowhere/new: cannot write' export game -o nowhere/new
expect 1 'is a folder' export game -o bin
expect 1 "one of the game's own files" export game -o game/main.bas
expect 2 'names an archive' export game -o game/pak2.pak
ln -s game/pak0.pak alias
expect 1 "one of the game's own files" export game/pak0.pak -o alias
cp "$runtime" spare
expect 1 'is the runtime' export game -o spare --runtime spare
(trap '' XFSZ && ulimit -f 100 && expect 1 'solo: cannot write' export game -o solo)
echo 'Print (' >game/main.bas
expect 1 'main.bas:1:' export game -o solo
cmp solo locked || fail 'a failed export has changed its output'
expect 0 '' export game -o unchecked --no-check
ln -s ../home/letter.txt game/out.txt
expect 1 'out.txt' export game -o new --no-check
for stray in new ran .lucero-export-*; do
    [ ! -e "$stray" ] || fail "$stray is left"
done
