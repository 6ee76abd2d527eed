#!/bin/sh
# Lamplighter has no mistakes, fits its size, and passes its short tests.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

demo=$LUCERO_SOURCE/assets/demo

run 0 check "$demo"
[ ! -s err ] || fail "lucero check warns"
[ "$(find "$demo" -name '.*' -prune -o -type f -exec cat {} + | wc -c)" -lt $((8 << 20)) ] ||
    fail "it takes 8 MiB or more"
run 0 test "$demo" --list
# shellcheck disable=SC2046 # A word for each test.
run 0 test "$demo" $(grep -vx playthrough out) --results results
