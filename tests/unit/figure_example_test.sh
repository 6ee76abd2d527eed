#!/bin/sh
# examples/figure.c: its hero is drawn, and moves.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

for frames in 1 20; do
    LUCERO=$LUCERO_BUILD/examples/figure run 0 "$LUCERO_SOURCE/assets/models" --video headless \
        --frames "$frames" --screenshot "$frames.png"
done
if cmp -s 1.png 20.png; then fail 'the hero did not move'; fi
