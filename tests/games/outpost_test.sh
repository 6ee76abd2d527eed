#!/bin/sh
# The example of click-to-move, on a map that was made for another engine. To see the frames, name a
# folder for them in LUCERO_PICTURES.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"
# shellcheck source=pilots/play.sh
. "$LUCERO_SOURCE/tests/games/pilots/play.sh"

[ -n "${LUCERO_CORPUS:-}" ] || exit 77

mkdir walk art
cp -R "$LUCERO_SOURCE/assets/templates/isometric/gfx" art
cp "$LUCERO_SOURCE/examples/walk.bas" walk/main.bas
play walk outpost arrived --mod art \
    --mod "$LUCERO_CORPUS/maps/flare" --set options.map=frontier/frontier_outpost.tmx
