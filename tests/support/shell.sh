# shellcheck shell=sh
# What the tests of the lucero program share. It moves to an empty folder, $work, which is removed
# at the end, and gives the player's files a place there.
set -eu

work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
cd "$work"
export XDG_CONFIG_HOME="$work/xdg" XDG_DATA_HOME="$work/xdg" XDG_STATE_HOME="$work/xdg"

fail() {
    echo "$*" >&2
    for output in out err; do
        [ ! -f "$output" ] || cat "$output" >&2
    done
    exit 1
}

# run STATUS ARGUMENT...: runs lucero, whose output goes to the files out and err.
run() {
    wanted=$1 status=0
    shift
    "$LUCERO" "$@" >out 2>err || status=$?
    [ "$status" = "$wanted" ] || fail "lucero $*: exit status $status, not $wanted"
}

# expect STATUS MESSAGE ARGUMENT...: MESSAGE is part of standard error, or empty if all of it is.
expect() {
    wanted=$1 message=$2
    shift 2
    run "$wanted" "$@"
    if [ -z "$message" ]; then
        [ ! -s err ] || fail "lucero $*: it printed a message"
    else
        grep -qF -- "$message" err || fail "lucero $*: no '$message'"
        [ ! -s out ] || fail "lucero $*: it failed, yet wrote to standard output"
    fi
}
