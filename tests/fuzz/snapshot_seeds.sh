#!/bin/sh
# Each scene of the game, a few ticks in.
set -e
# shellcheck source=played.sh
. "$LUCERO_SOURCE/tests/fuzz/played.sh"
for scene in Scripts Effects Crowd Bodies Puppet Shapes Talk Rummage; do
    play --exec $scene --frames 4 --snapshot $scene
done
grep -rhoE '(_FIELD\(|stash, )"[a-z_]+"' "$LUCERO_SOURCE/src" | cut -d '"' -f 2 >../names
echo -max_len=16384 -len_control=0 -mutate_depth=2 -detect_leaks=0 >../flags
