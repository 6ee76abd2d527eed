#!/bin/sh
# The lucero program as a user calls it: flags, messages, exit statuses and the files it writes.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

picture=$LUCERO_SOURCE/tests/golden/shapes.png

view() {
    expect 0 '' view --video headless "$@"
}

expect 0 '' --version
grep -q '^lucero [0-9]' out || fail 'no version'
expect 0 '' --help
grep -q 'view FILE' out || fail 'no commands in the help'
expect 0 '' view --help
grep -q -- '--layers-only' out || fail 'no flags in the help'

expect 2 "there is no command or game 'veiw'; did you mean 'view'?" veiw
expect 2 'there is no flag --frame' --frame=3
expect 2 'there is no flag --at' run --at 1,2
expect 2 '--frames needs a value' --frames --hash
expect 2 '--hash takes no value' --hash=1
expect 2 "--frames: '3x' is not a whole number" --frames 3x
expect 2 "--size: '0x5' is not a size" --size 0x5
expect 2 "--size: '4097x1' is not a size" --size=4097x1
expect 2 "--cpu: 'z80' is not" --cpu z80
expect 2 "there is no video driver 'vga'" --video vga
expect 2 "there is no audio driver 'adlib'" --audio=adlib
expect 2 "there is no setting 'game.speed'" --set game.speed=2
expect 2 "'maybe' is neither yes nor no" --set video.fullscreen=maybe
expect 2 'the FILE is missing' view
expect 2 "did not expect 'b'" view a b
expect 2 "--at: '1' is not a position" view a --at 1
expect 2 "--background: 'red' is not a colour" view a --background red

: >empty.png
echo 'a shopping list' >list.txt
head -c 300 "$picture" >cut.png
echo 'version https://git-lfs.github.com/spec/v1' >stored.opus
printf '{\n "frames": [' >cut.json
printf '\377\376{\0}\0' >wide.tmj
echo '{"maps": [], "type": "world"}' >all.world
expect 1 'absent.png: cannot open' view --video headless absent.png
expect 1 'empty.png: the file is empty' view --video headless empty.png
expect 1 'list.txt: byte 0: this is not' view --video headless list.txt
expect 1 'cut.png: ' view --video headless cut.png
expect 1 'stored.opus: this is a Git LFS pointer' view --video headless stored.opus
expect 1 'cut.json:2:12: bad JSON' view --video headless cut.json
expect 1 'wide.tmj: the text is UTF-16' view --video headless wide.tmj
expect 1 'all.world: the file holds a world' view --video headless all.world
expect 1 'no/shot.png: cannot write' view --video headless "$picture" --screenshot no/shot.png
expect 1 'no/sound.wav: cannot write' view --video headless "$picture" --wav no/sound.wav

# An image that fills the frame comes back as it was, whatever its name.
cp "$picture" ./-picture.wav
view --size 320X240 --threads 2 --screenshot same.png --hash -- -picture.wav
grep -Eq '^frames [0-9a-f]{16} sound [0-9a-f]{16}$' out || fail 'no hashes'
mv out first
view --size=320x240 --hash --cpu=scalar --set=Game.Tick_Rate=60 same.png
cmp first out

# It is centred on the background, with no overlay.
view --size 322x244 --background '#31659C' --hash "$picture"
mv out centred
view --size 322x244 --background 31659c --hash --at -1,-2 "$picture"
cmp centred out
view --size 322x244 --background 31659d --hash --at -2,-2 "$picture"
if cmp -s centred out; then fail '--at changed nothing'; fi

view --frames 30 --set game.tick_rate=120 --wav quiet.wav "$picture"
[ "$(wc -c <quiet.wav)" -eq $((44 + 30 * 400 * 4)) ] || fail 'a quarter second has another length'

# A C game gets the same flags, and keeps what follows "--" for itself.
hello() {
    "$LUCERO_BUILD/examples/hello" --video headless --hash "$@"
}
[ "$(hello --frames 9)" = "$(hello --frames 9 --cpu scalar -- --its-own)" ] || fail 'hello varies'
[ "$(hello --frames 9)" != "$(hello --frames 8)" ] || fail 'a frame is not in the hash'

# A signal ends the run in good order. The sound file shows when the run has begun.
"$LUCERO" view --video none --audio none --frames 99999 --wav live.wav --screenshot last.png \
    "$picture" >out 2>err &
game=$!
while [ ! -e live.wav ] && kill -0 "$game"; do sleep 0.05; done
kill -TERM "$game"
wait "$game" || fail 'SIGTERM was not a normal end'
view last.png

expect 2 'cannot go to standard output' export game -o -
if [ -w /dev/full ]; then
    ! "$LUCERO" new lost >/dev/full 2>err || fail 'an answer that was lost is no failure'
    grep -q 'standard output: cannot write' err || fail 'the loss has no message'
fi
