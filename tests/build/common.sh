# shellcheck shell=sh
# What the tests of the build share. Each check prints "ok - NAME" or "not ok - NAME".
set -u
export LC_ALL=C
# A make that runs these tests must not pass its jobs and variables to the ones that they run.
unset MAKEFLAGS MAKELEVEL MFLAGS

: "${LUCERO_SOURCE:=$(cd "$(dirname "$0")/../.." && pwd)}"
# shellcheck source=../../tools/machine.sh
. "$LUCERO_SOURCE/tools/machine.sh"

scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM
output=$scratch/output
failures=0

# check NAME COMMAND...: runs a command or function, and shows what it printed if it fails.
check() {
    check_name=$1
    shift
    : >"$output"
    if ("$@") >"$scratch/trace" 2>&1; then
        echo "ok - $check_name"
        grep '^# ' "$scratch/trace" || true
    else
        echo "not ok - $check_name"
        tail -n 40 "$output" "$scratch/trace" | sed 's/^/    /'
        failures=$((failures + 1))
    fi
}

finish() {
    exit $((failures > 0))
}

# exits STATUS COMMAND...: runs a command, and keeps what it prints for `said`.
exits() {
    expected_status=$1
    shift
    "$@" >"$output" 2>&1
    actual_status=$?
    [ "$actual_status" = "$expected_status" ] && return 0
    echo "exit status $actual_status, not $expected_status, from: $*"
    return 1
}

# said PATTERN [FILE]
said() {
    grep -Eq -- "$1" "${2:-$output}" && return 0
    echo "nothing matches: $1"
    return 1
}

# never_said PATTERN [FILE]
never_said() {
    grep -E -- "$1" "${2:-$output}"
    [ $? = 1 ]
}

# Makes a fresh folder and goes there.
enter() {
    rm -rf "${scratch:?}/$1" && mkdir -p "$scratch/$1" && cd "$scratch/$1" || return 1
}

# Lets pkg-config see only these modules, and those that they need.
offer_only() {
    modules=$(mktemp -d "$scratch/modules.XXXXXX")
    while [ $# -gt 0 ]; do
        module=$1
        shift
        [ ! -e "$modules/$module.pc" ] || continue
        cp "$(pkg-config --variable=pcfiledir "$module")/$module.pc" "$modules" || return 1
        # shellcheck disable=SC2046 # One word for each module.
        set -- "$@" $(pkg-config --print-requires --print-requires-private "$module" | cut -d' ' -f1)
    done
    export PKG_CONFIG_LIBDIR="$modules" PKG_CONFIG_PATH=
}

# Runs a command, and fails if any one process that it starts outgrows a small Pi.
within_memory_limit() {
    exits 0 env time -f %M -o "$scratch/peak" "$@" || return 1
    peak_kib=$(cat "$scratch/peak")
    echo "# the largest process took $((peak_kib / 1024)) MiB"
    [ "$peak_kib" -le "$COMPILER_LIMIT_KIB" ]
}
