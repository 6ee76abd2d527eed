# shellcheck shell=sh
# Follows a page of the manual as its reader would. steps.awk writes the calls, and sets $line.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

here=$LUCERO_SOURCE/tests/docs line=0
unset MAKEFLAGS MAKELEVEL MFLAGS CC CFLAGS LDFLAGS
export LUCERO_TESTED="$LUCERO" LUCERO_PATH="$PATH"

# provide NAME COMMAND
provide() {
    printf '#!/bin/sh\n%s\n' "$2" >"$work/bin/$1"
    chmod +x "$work/bin/$1"
}

# The reader has Lucero installed. Here the build's folder stands in for that.
mkdir bin pkgconfig
# shellcheck disable=SC2016 # The scripts expand these.
{
    provide lucero 'exec sh "$LUCERO_SOURCE/tests/docs/unattended.sh" "$LUCERO_TESTED" "$@"'
    provide cc 'PATH=$LUCERO_PATH; eval "exec $LUCERO_CC"'\'' -Wall -Werror "$@"'\'
    for name in scp ssh sudo; do
        provide $name 'echo "a test may not do this: mark it with skip" >&2; exit 1'
    done
}
for name in lucero lucero-standalone; do
    sed -e "s|^libdir=.*|libdir=$LUCERO_BUILD|" -e "s|^includedir=.*|includedir=$LUCERO_SOURCE/include|" \
        -e '/^Requires.private/d' -e "s|-llucero\$|& $LUCERO_LIBS|" \
        "$LUCERO_BUILD/$name.pc" >pkgconfig/$name.pc
done
export PATH="$work/bin:$PATH" PKG_CONFIG_PATH="$work/pkgconfig"

stop() {
    echo "$page:$line: $*" >&2
    cat "$output" >&2
    exit 1
}

# Not in a subshell, so that a `cd` lasts.
attempt() {
    # shellcheck disable=SC2016 # eval expands it.
    eval "$(printf '%s\n' "$1" | sed -E 's#(^|&& )\./#\1sh "$here/unattended.sh" ./#g')" \
        >"$output" 2>&1 </dev/null
}

run_command() {
    attempt "$1" || stop "this failed: $1"
    ! grep -q '^lucero: .*\(warning\|error\):' "$output" || stop "this complained: $1"
}

run_failing() {
    status=0
    attempt "$1" || status=$?
    [ $status = 1 ] || stop "the status of this is $status, not 1: $1"
}

compare_output() {
    pattern=$(sed -e 's/[][*?\\]/\\&/g' -e 's/\.\.\./*/g' "$1")
    # shellcheck disable=SC2254 # It is a pattern.
    case $(cat "$output") in
    $pattern) ;;
    *) stop "the page shows other output than this:" ;;
    esac
}

write_file() {
    mkdir -p "$(dirname "$1")"
    cat "$2" >"$1"
}

edit_file() {
    awk -f "$here/edit.awk" "$2" "$1" >"$2.edited" || stop "there is no $1 to edit"
    cat "$2.edited" >"$1"
}

# play 'GAME [FLAG]...' TEST: the test comes in a mod, so that the reader's folder stays as it is. Its
# frames are the page's pictures.
play() {
    subject=$(basename "$path" .md) pictures=$(dirname "$path") tests=$2.mod/tests/page
    run_command "lucero check $1"
    mkdir -p "$tests"
    cp "$2" "$tests/$subject.test"
    frames=$(awk '$1 == "frame" { print $2 }' "$2")
    for frame in $frames; do
        [ -n "${LUCERO_UPDATE_GOLDEN-}" ] || cp "$pictures/$subject.$frame.png" "$tests"
    done
    run_command "lucero test $1 page --mod '$2.mod' --results '$2.results' ${LUCERO_UPDATE_GOLDEN:+--update}"
    for frame in $frames; do
        [ -z "${LUCERO_UPDATE_GOLDEN-}" ] || cp "$tests/$subject.$frame.png" "$pictures"
    done
}

# A command that cannot run here must still parse, and what it asks of Lucero must exist.
inspect_command() {
    sh -n -c "$1" >"$output" 2>&1 || stop "this is not shell: $1"
    inspect_text "$1"
    : >"$output"
    previous='' program=''
    set -f
    for word in ${1%%#*}; do
        case $program:$previous:$word in
        *:'&&' | *:'|') program='' ;;
        :*:lucero | :*:./bootstrap | :*:tools/*)
            program=$word
            [ "$word" = lucero ] || program=$LUCERO_SOURCE/$word
            "$program" --help >"$output" 2>&1 || stop "there is no $word"
            ;;
        lucero:--set:*) run_command "lucero doctor --video headless --audio none --set $word" ;;
        lucero:lucero:[a-z]*) lucero "$word" --help >"$output" 2>&1 || stop "there is no lucero $word" ;;
        lucero:*:-*)
            { cat "$output" && lucero run --help; } | grep -qw -- "${word%%=*}" || stop "there is no flag $word"
            ;;
        */"${previous#./}":*) grep -qw -- "$word" "$output" || stop "$previous has no $word" ;;
        esac
        previous=$word
    done
    set +f
}

inspect_text() {
    for variable in $(printf '%s\n' "$1" | grep -o 'LUCERO_[A-Z_]*'); do
        grep -rqF "\"$variable\"" "$LUCERO_SOURCE/platform" "$LUCERO_SOURCE/src" --include '*.c' ||
            stop "nothing reads $variable"
    done
}

# follow PATH NAME: in a new home folder, which has Lucero's source as ~/lucero. Call it as a command of
# its own and not in a condition, where the shell would ignore a step's failure.
follow() (
    path=$1 page=$2 folder=$(mktemp -d "$work/page.XXXXXX")
    output=$folder/output
    mkdir "$folder/blocks" "$folder/home" && : >"$output"
    awk -v page="$page" -v blocks="$folder/blocks" -f "$here/steps.awk" "$path" >"$folder/steps"
    export HOME="$folder/home" XDG_CONFIG_HOME="$folder" XDG_DATA_HOME="$folder" XDG_STATE_HOME="$folder"
    cd
    ln -s "$LUCERO_SOURCE" lucero
    # shellcheck source=/dev/null
    . "$folder/steps"
    echo "ok - $page: $(grep -c '^line=' "$folder/steps") steps"
)
