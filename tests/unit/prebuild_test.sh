#!/bin/sh
# lucero prebuild as people use it, and the microcontroller example on this machine.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

gfx=$LUCERO_SOURCE/assets/templates/isometric/gfx
cp "$gfx/slime.png" "$gfx/slime.json" "$LUCERO_SOURCE/assets/templates/sounds/jump.wav" .

# named FILE SYMBOL: the file gets that name in C. Its source joins all.c.
named() {
    cp slime.png "./$1"
    expect 0 '' prebuild --cell 40x34 --only 0 -- "$1"
    grep -q "^const luc_prebuilt_sheet $2 = " out || fail "$1 is not called $2"
    cat out >>all.c
}
named 'Big hero.v2.png' Big_hero_v2_sheet
named '2-up.PNG' file_2_up_sheet
named '-*"\??=.png' file_________sheet
named int int_sheet
named luc.png file_luc_sheet
named .png file__sheet
named 'ёж.png' u451u436_sheet
named "$(printf 'a\nb')" a_b_sheet

expect 0 '' prebuild jump.wav -o jump.c
expect 0 '' prebuild jump.wav --output=jump.c --name boing
grep -q '^const luc_prebuilt_sound boing = ' jump.c || fail 'the sound was not written again'
cat jump.c >>all.c
${CC:-cc} -std=c11 -Wall -Wpedantic -Werror -fsyntax-only -I"$LUCERO_SOURCE/include" all.c ||
    fail 'the source does not compile'

expect 0 '' prebuild slime.json --only 'walk-se, 0-1,5' -o by-name.c
expect 0 '' prebuild slime.json --only 8-11,0,1,5
cmp -s out by-name.c || fail 'an animation is not the same as its frames'

expect 1 'did not make it' prebuild slime.json -o slime.png
cmp -s slime.png "$gfx/slime.png" || fail 'the picture was overwritten'
expect 1 'no animation named "run"' prebuild slime.json --only run -o jump.c
grep -q boing jump.c || fail 'a failure emptied the output'
expect 1 "'3-48' is not among its frames, 0 to 47" prebuild slime.json --only 3-48
expect 1 'it is a sound' prebuild jump.wav --dither
expect 1 missing.png prebuild missing.png
expect 1 all.c prebuild all.c
expect 1 nowhere/x.c prebuild jump.wav -o nowhere/x.c
expect 2 'will not do as a name' prebuild jump.wav --name int
expect 2 'will not do as a name' prebuild jump.wav --name 'a b'
expect 2 '--alpha-cut' prebuild slime.png --alpha-cut 0

"$LUCERO_BUILD/examples/microcontroller/island" 240 island.png >out 2>err || fail 'island fails'
[ "$(grep ^hash out | tr '\n' ' ')" = 'hash of frames: fbae91d8 hash of sound: 8dd2aab6 ' ] ||
    fail 'the island has changed: look at it, and if it is right give this test the new hashes'
[ -s island.png ] || fail 'island wrote no picture'
