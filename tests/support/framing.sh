# shellcheck shell=sh
# Judges what lucero view makes of a model, by viewing parts of the screenshot. It needs shell.sh.
width=120 height=90

# shoot MODEL FLAG...
shoot() {
    run 0 view --video headless --size "${width}x$height" --background ff00ff --screenshot shot.png "$@"
}

# part X,Y WxH: prints the hash of that part of the screenshot.
part() {
    run 0 view shot.png --video headless --background ff00ff --at "$1" --size "$2" --hash
    cat out
}

is_blank() {
    [ "$(part "$1" "$2")" = "$(part 9999,0 "$2")" ]
}

# is_framed MODEL FLAG...: it shows with no message, and reaches no edge.
is_framed() {
    shoot "$@"
    [ ! -s err ] || fail "$*: it printed a message"
    shown=$*
    if ! is_blank 0,0 "${width}x1" || ! is_blank "0,$((height - 1))" "${width}x1" ||
        ! is_blank 0,0 "1x$height" || ! is_blank "$((width - 1)),0" "1x$height"; then
        fail "$shown: it reaches the frame's edge"
    fi
}

# What is_framed showed does not fit in the frame's middle third.
is_large() {
    if is_blank 0,0 "${width}x$((height / 3))" && is_blank "0,$((height * 2 / 3))" "${width}x$height" &&
        is_blank 0,0 "$((width / 3))x$height" && is_blank "$((width * 2 / 3)),0" "${width}x$height"; then
        fail "$shown: it is small, or missing"
    fi
}
