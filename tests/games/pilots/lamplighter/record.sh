#!/bin/sh
# usage: record.sh PILOT LUCERO
# Renews Lamplighter's playthrough test, its golden images, and the recording that its title plays.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
pilot=$1 lucero=$2 demo=$here/../../../../assets/demo
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# record FIRST LAST: leaves the pilot's input in $work/replay, and what it printed in $work/marks.
record() {
    "$here/fly.sh" "$pilot" keyboard "$1" "$2" --record "$work/replay" >"$work/marks" ||
        { cat "$work/marks" && exit 1; }
}

record cavern cavern
{
    echo "# What the title plays when it is left alone. \`make record-demo\` writes it."
    echo "level cavern"
    awk -v last_tick=1800 -f "$here/input.awk" /dev/null "$work/replay"
} >"$demo/attract.replay"

record title credits
mkdir -p "$demo/tests"
rm -f "$demo"/tests/playthrough.*
{
    echo "# From the intro to the end of the credits, by keys alone. \`make record-demo\` writes it."
    awk -f "$here/input.awk" "$work/marks" "$work/replay"
} >"$demo/tests/playthrough.test"
"$lucero" test "$demo" playthrough --update
