#!/bin/sh
# examples/snapshot.c: resumed in a new process, under its title or after it, it ends the same.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

LUCERO=$LUCERO_BUILD/examples/snapshot

run 0 --video headless --frames 60 --snapshot whole.snap --screenshot whole.png
for ticks in 7 33; do
    run 0 --video headless --frames $ticks --snapshot part.snap --screenshot part.png
    cmp -s whole.png part.png && fail "the game stands still"
    run 0 --video headless --frames $((60 - ticks)) --resume part.snap --snapshot rest.snap \
        --screenshot rest.png
    cmp whole.png rest.png || fail "the frame differs when resumed after $ticks ticks"
    cmp whole.snap rest.snap || fail "the state differs when resumed after $ticks ticks"
done
