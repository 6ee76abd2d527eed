#!/bin/sh
# Plain `lucero` is the game in assets/demo. It needs no files beside it, moves, makes sound, takes
# mods, and is the same on every tier.
# shellcheck source=support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

source=$LUCERO_SOURCE/assets/demo

village() {
    run 0 --video headless --set game.level=village "$@"
}

hash_of_village() {
    village --frames 30 --hash "$@"
    tail -n 1 out
}

# The build's archive holds the folder but for its tests.
run 0 pak extract "$LUCERO_BUILD/demo.pak" unpacked
diff -r -x tests -x '.*' "$source" unpacked || fail "the built-in game is not the folder's"
[ ! -e unpacked/tests ] || fail "the tests are built in"

# A copy of the program is enough, however it is started.
cp "$LUCERO" alone
LUCERO=$work/alone
plain=$(hash_of_village)
[ "$(hash_of_village "$source")" = "$plain" ] || fail "the folder plays differently"
strip alone
[ "$(PATH=$work:$PATH LUCERO=alone hash_of_village)" = "$plain" ] || fail "stripping changed it"
# With no libtheora, the check would report the intro.
if grep -q 'LUC_HAVE_THEORA 1' "$LUCERO_BUILD/config.h"; then
    run 0 check unpacked
fi
run 0 --video headless --frames 120

village --frames 60 --screenshot first.png
village --frames 150 --screenshot later.png --wav sound.wav --cpu scalar --hash
cp out scalar.txt
! cmp -s first.png later.png || fail "nothing moved"
# Two seconds and a half are 480000 bytes, and silence is zeros.
[ "$(tr -d '\000' <sound.wav | wc -c)" -gt 300000 ] || fail "the music is missing"

for cpu in auto sse2 avx2 armv6 neon; do
    if "$LUCERO" --video headless --set game.level=village --frames 150 --cpu $cpu --hash >out 2>err; then
        cmp scalar.txt out || fail "$cpu differs from scalar"
    else
        # A tier that this machine lacks is refused by name.
        grep -q "lucero: .*$cpu" err || fail "$cpu failed"
    fi
done

# A mod lies over the built-in files, and may add to their folders.
mkdir -p mod/addons
printf 'Sub Start()\n    SaveData "mine", 1\n    Print FileExists("main.bas")\nEnd Sub\n' >mod/addons/saves.bas
village --frames 1 --mod mod
[ "$(cat out)" = True ] || fail "the add-on did not run"
[ -f xdg/lucero/lamplighter/mine.save ] || fail "the saves are not under the game's id"

objcopy --remove-section .lucero.demo alone
expect 1 'has lost its section' --video headless --frames 1
