#!/bin/sh
# The GPOS table of the tests' font, and grids whose pixels are that font's bytes.
set -e
font=$LUCERO_SOURCE/tests/data/font/gpos.ttf
record=$(grep -abo GPOS "$font" | sed 's/:.*//; q')
offset=$(od -An -j $((record + 8)) -N4 -tu4 --endian=big "$font")
tail -c +$((offset + 1)) "$font" >gpos

{ printf '\10\0\0\0\1AH\n0ñ\0' && head -c 256 "$font"; } >listed
{ printf '\10\2\2\377\4\0' && head -c 256 "$font"; } >unlisted
{ printf '\20\0\0\0\2\0' && head -c 1024 "$font"; } >cp437
echo -max_len=2048 >../flags
