#!/bin/sh
# Fails a sample of the allocations and of the calls on files, through a small game's life. With
# arguments, it passes them to faults.c's program: `1` fails them all.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

# No word in its JSON is over 15 bytes. A longer one makes jansson 2.14 grow a buffer, and if that
# fails it drops a character without telling.
assets=$LUCERO_SOURCE/assets
cp -R "$LUCERO_SOURCE/tests/faults/game" game
chmod -R u+w game
cp "$assets/templates/platformer/gfx/beetle.png" "$assets/templates/sounds/jump.wav" game
cp "$assets/demo/sound/ui_move.opus" game/theme.opus
cp "$assets/demo/sound/ui_type.opus" game/drip.opus
if grep -q 'LUC_HAVE_FREETYPE 1' "$LUCERO_BUILD/config.h"; then
    cp "$LUCERO_SOURCE/tests/data/font/kern.ttf" game/letters.ttf
fi
run 0 pak create game.pak game

mkdir -p edits/levels
sed 's/depth = 1/depth = 2/' game/levels/field.level >edits/levels/field.level
sed 's/edition=1/edition=2/' game/main.bas >edits/main.bas
sed 's/"x": 0/"x": 76/' game/beetle.json >edits/beetle.json
sed 's/0,0,0,0,/7,0,0,6,/' game/field.tmx >edits/field.tmx

[ $# -gt 0 ] || set -- 199
"$LUCERO_BUILD/tests/faults/faults" "$@"
