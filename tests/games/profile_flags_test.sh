#!/bin/sh
# --profile and --trace change nothing, and report however the run ends. No time is judged.
# shellcheck source=tests/support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

has() {
    grep -Eq -- "$1" out || fail "the report lacks $1"
}

run 0 new world --template isometric
run 0 world --video headless --frames 30 --hash --record plain.replay
mv out plain.txt
run 0 world --video headless --frames 30 --hash --record traced.replay --trace trace.json
[ "$(tail -n 1 out)" = "$(cat plain.txt)" ] || fail 'the hashes differ, or are not last'
cmp plain.replay traced.replay || fail 'the recordings differ'
for subsystem in input scripts world movement paths particles scene light painting sound loading; do
    has "^$subsystem  "
done
has '^Overhead: '
[ "$(grep -c '"name":"frame"' trace.json)" = 30 ] || fail 'the trace lacks frames'

mkdir game
cat >game/main.bas <<'END'
Dim litter
Sub Update()
    litter = Space(100000) & Ticks
End Sub
END
run 0 game --video headless --size 8x8 --frames 60 --profile --rewind \
    --exec 'wait 20; rewind 5; wait 10; continue; reload'
has '^Profile of 60 frames'
has '^garbage  '
[ "$(grep -c 'Update, main.bas:2$' out)" = 1 ] || fail 'a reload splits an account'

# The shell has a background job ignore Ctrl+C, and this signal is handled in the same way.
"$LUCERO" game --video headless --size 8x8 --trace endless.json >out 2>err &
until grep -qs '"name":"frame"' endless.json; do
    kill -0 $! || fail 'the game has ended'
    sleep 0.05
done
kill -TERM $!
wait $! || fail 'a signal is a failure'
tail -n 1 endless.json | grep -q '}]$' || fail 'the trace is cut short'
has 'Update, main.bas:2$'

run 0 view "$LUCERO_SOURCE/tests/golden/shapes.png" --video headless --frames 2 --profile
has '^Profile of 2 frames'

expect 1 'cannot write the trace absent/trace.json: No such file' game --video headless \
    --frames 1 --trace absent/trace.json
expect 1 absent run absent --video headless --profile
run 1 game --video headless --frames 1 --trace /dev/full
grep -q 'cannot write the trace /dev/full: No space left' err || fail 'a full disk goes unnoticed'
