#!/bin/sh
# What each scene of the game has to save, and the sample of the format.
set -e
# shellcheck source=played.sh
. "$LUCERO_SOURCE/tests/fuzz/played.sh"
play --frames 1 --exec 'SaveData "values", Values() : SaveData "widgets", Widgets()' \
    --exec 'Shapes : SaveData "shapes", things' --exec 'Effects : SaveData "effects", things' \
    --exec 'Crowd : SaveData "crowd", things'
mv "$XDG_DATA_HOME"/lucero/kept/*.save .
cp "$LUCERO_SOURCE/tests/formats/version1.save" .
echo -max_len=8192 -len_control=0 -mutate_depth=2 -detect_leaks=0 >../flags
