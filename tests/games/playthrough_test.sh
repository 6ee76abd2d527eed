#!/bin/sh
# Lamplighter is played from its intro to the end of its credits, by recorded keys alone.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

demo=$LUCERO_SOURCE/assets/demo

! grep -Ev '^(#|seed|wait|hold|frame|assert|sound) ' "$demo/tests/playthrough.test" ||
    fail "the playthrough uses more than keys"
run 0 test "$demo" playthrough --results results
