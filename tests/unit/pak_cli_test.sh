#!/bin/sh
# lucero pak and --mod, as a user calls them.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

expect 0 '' pak --help
grep -q 'extract ARCHIVE DIR' out || fail 'no commands in the help'
expect 2 'pak needs a command' pak
expect 2 "pak has no command 'make'" pak make a.pak game
expect 2 'the DIR is missing' pak create a.pak
expect 2 "did not expect 'game'" pak list a.pak game
expect 2 'there is no flag --long' pak extract --long a.pak game
expect 1 'a.pak: cannot open' pak list a.pak
expect 1 'game: cannot open' pak create a.pak game

mkdir -p game/gfx other/gfx
printf 123456789 >game/main.bas
cp "$LUCERO_SOURCE/tests/golden/shapes.png" game/gfx/Hero.png
expect 0 '' pak create a.pak game
expect 0 '' pak list a.pak
[ "$(cat out)" = "$(printf 'gfx/Hero.png\nmain.bas')" ] || fail 'the wrong names'
expect 0 '' pak list a.pak --long
grep -q '^ *9  cbf43926  main.bas$' out || fail 'the wrong size or checksum'
expect 0 '' pak extract a.pak new/copy
diff -r game new/copy

# Neither times, permissions nor the order of making reach the archive.
cp game/gfx/Hero.png other/gfx
cp game/main.bas other
chmod 500 other/main.bas
touch -t 200102030405 other/main.bas
expect 0 '' pak create b.pak other/
cmp a.pak b.pak

expect 1 'game: it is there already, and is a folder' pak create game a.pak
expect 1 'main.bas: it is there already, and is no archive' pak create game/main.bas other
expect 1 'absent/a.pak: cannot write' pak create absent/a.pak game
expect 1 'cannot make the folder' pak extract a.pak b.pak
: >other/gfx/a-name-that-is-a-good-deal-too-long-for-the-format.png
expect 1 'the name has 58 bytes' pak create b.pak other
cmp a.pak b.pak

# A full disk leaves the old archive, and no draft.
(
    trap '' XFSZ
    ulimit -f 1
    expect 1 'b.pak: cannot write' pak create b.pak game
)
cmp a.pak b.pak
[ -z "$(find . -name '.lucero*')" ] || fail 'a draft was left'

mkdir empty
expect 0 '' pak create empty.pak empty
expect 0 '' pak list empty.pak
[ ! -s out ] || fail 'an empty archive lists something'

# The last mod wins.
frames() {
    expect 0 '' view player.png --video headless --frames 1 --hash "$@"
    cat out
}
mkdir mod same
cp "$LUCERO_SOURCE/assets/island/baker.png" mod/PLAYER.png
cp "$LUCERO_SOURCE/assets/island/player.png" .
cp player.png same
expect 0 '' pak create mod.pak mod
plain=$(frames)
modded=$(frames --mod mod)
[ "$modded" != "$plain" ] || fail 'the mod changed nothing'
[ "$(frames --mod same --mod=mod.pak)" = "$modded" ] || fail 'the packed mod differs'
[ "$(frames --mod mod.pak --mod same)" = "$plain" ] || fail 'the last mod did not win'
expect 1 '--mod: absent: cannot open' --video headless --frames 1 --mod absent
