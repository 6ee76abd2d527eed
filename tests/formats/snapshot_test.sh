#!/bin/sh
# A snapshot of format 1 goes on as it did when it was made. The game resumes from tick 10, so it
# would not get to its end by starting afresh.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

samples=$LUCERO_SOURCE/tests/formats
expect 0 '' "$samples/kept" --video headless --frames 104 --resume "$samples/version1.snapshot"
diff - out <<'END' || fail 'the sample snapshot goes on differently'
arrived 3.5 0.5 2 True True
321 5 8 True 2.5 12 300
-1 255 3 True
quiet since 0
END
