#!/bin/sh
# Lamplighter has no mistakes, fits its size, and its recorded playthrough gives the same frames.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

demo=$LUCERO_SOURCE/assets/demo

run 0 check "$demo"
[ ! -s err ] || fail "lucero check warns"
[ "$(find "$demo" -name '.*' -prune -o -type f -exec cat {} + | wc -c)" -lt $((8 << 20)) ] ||
    fail "it takes 8 MiB or more"
! grep -E '^(console|exec|level|store|set|override|save|script) ' "$demo/tests/playthrough.test" ||
    fail "the playthrough cheats"
run 0 test "$demo" --results results
