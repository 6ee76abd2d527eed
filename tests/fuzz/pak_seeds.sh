#!/bin/sh
# An archive, one with another inside, an exported game, and the start of a program.
set -e
mkdir -p ../tree/gfx/ñandú
for name in main.bas gfx/Hero.png gfx/ñandú/É.txt; do
    echo "$name" >"../tree/$name"
done
"$LUCERO" pak create plain.pak ../tree >/dev/null
cp plain.pak ../tree/pak0.pak
"$LUCERO" pak create nested.pak ../tree >/dev/null
rm -r ../tree

head -c 2047 "$LUCERO" >program
printf 'LUCGAME\nid\0main.bas\0' | cat - plain.pak >game
printf '\0\0\0\0\0\0\0\0\1\0\0\0....LUCGAME\n' >>game
cp "$LUCERO_SOURCE/tests/formats/version1.game" .
printf '"%s"\n' ../ '\x5C' .pak C: '\xCC\x81' GLIBC_2. Lucero .note.lucero >../words
echo -dict=words -max_len=2048 >../flags
