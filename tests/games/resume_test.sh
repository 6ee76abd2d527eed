#!/bin/sh
# Each template is played to its end. From snapshots at random ticks, a new process must then show
# every later frame, and end in the same state.
#   LUCERO_FUZZ_CASES  how many ticks to try
#   LUCERO_RESUMER     the command for the new process, which may be for another CPU
#   LUCERO_RESUME_FOR  how many ticks it plays, if not all
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"
# shellcheck source=pilots/play.sh
. "$LUCERO_SOURCE/tests/games/pilots/play.sh"

native=$LUCERO_BUILD/tests/games/resumer

# replay PROGRAM FIRST_TICK END_TICK FLAG...
replay() {
    program=$1 first=$2 end=$3
    shift 3
    $program "$name" "$first" --replay moves --frames "$end" --video headless --hash "$@" \
        >out 2>err || fail "$name does not replay from tick $first to $end"
}

frames_between() {
    awk -v first="$1" -v end="$2" '$1 == "frame" && $2 > first && $2 < end' "$3"
}

resume_from() {
    tick=$1 last=$(($1 + ${LUCERO_RESUME_FOR:-$length}))
    [ "$last" -lt "$length" ] || last=$length
    replay "$native" 0 "$tick" --snapshot middle
    replay "${LUCERO_RESUMER:-$native}" "$tick" "$last" --resume middle --snapshot resumed
    frames_between "$tick" "$last" out >later
    [ "$(wc -l <later)" = $((last - tick - 1)) ] || fail "$name stopped early after tick $tick"
    frames_between "$tick" "$last" straight | diff - later | head -n 4 | grep . &&
        fail "$name shows other frames after a snapshot at tick $tick"
    [ "$last" != "$length" ] || cmp -s ending resumed ||
        fail "$name ends in another state after a snapshot at tick $tick"
}

chance=1
for name in hello isometric platformer; do
    expect 0 '' new $name --template $name
    if [ $name = hello ]; then
        printf 'hold right for 40\npress a\nhold up and left for 30\nwait 20\n' >by-hand
        run 0 hello --video headless --replay by-hand --record recorded
    else
        play $name $name won --record recorded
    fi
    grep -Ev '^(check|mod) ' recorded >moves
    length=$(($(sed -n 's/^end # after \([0-9]*\) ticks/\1/p' recorded) - 1))
    replay "$native" 0 "$length" --snapshot ending
    mv out straight
    [ "$(cut -d ' ' -f 3 straight | sort -u | wc -l)" -gt 30 ] || fail "nothing moves in $name"

    for _ in $(seq "${LUCERO_FUZZ_CASES:-2}"); do
        chance=$(((chance * 7621 + 1231) % 32749))
        resume_from $((1 + chance % (length - 2)))
    done
    echo "ok - the $name template goes on from snapshots"
done
