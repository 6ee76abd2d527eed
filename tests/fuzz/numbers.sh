# shellcheck shell=sh
# For seeds in binary formats.

# little SIZE NUMBER...: writes each number in that many bytes, the lowest first.
little() {
    size=$1
    shift
    for number; do
        left=$size
        while [ "$left" -gt 0 ]; do
            printf %b "\\0$((number >> 6 & 3))$((number >> 3 & 7))$((number & 7))"
            number=$((number >> 8))
            left=$((left - 1))
        done
    done
}
