#!/bin/sh
# Each scene of the game, a few ticks in.
set -e
# shellcheck source=played.sh
. "$LUCERO_SOURCE/tests/fuzz/played.sh"
for scene in Scripts Effects Crowd Shapes Talk Rummage; do
    play --exec $scene --frames 4 --snapshot $scene
done
echo -max_len=16384 -len_control=0 -mutate_depth=2 -detect_leaks=0 >../flags
