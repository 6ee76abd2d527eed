#!/bin/sh
# usage: art.sh LUCERO... >art.c
# Prebuilds the example's pictures and sound from those of the isometric template.
set -eu

templates=$(dirname "$0")/../../assets/templates
gfx=$templates/isometric/gfx

"$@" prebuild "$gfx/ground.png" --cell 64x32 --origin 32,16 --only 5,104,113,129,141,145,157
"$@" prebuild "$gfx/blocks.png" --cell 72x96 --origin 36,72 --only 5
# Cutting alpha removes the painted shadows, which would be lifted, turned and mirrored too.
"$@" prebuild "$gfx/trees.png" --cell 128x112 --origin 44,104 --alpha-cut 200 --only 2
"$@" prebuild "$gfx/things.png" --cell 80x80 --origin 36,62 --alpha-cut 200 --only 2,3,10,12,13
"$@" prebuild "$gfx/hero.json" --pivots --alpha-cut 200 --only walk-se,walk-ne
"$@" prebuild "$templates/sounds/jump.wav"
