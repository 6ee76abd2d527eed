#!/bin/sh
# usage: check.sh SOURCE_TREE
# Run in the build folder. Builds the example and draws.c for a Cortex-M3, runs them on QEMU, and
# compares what they print with the same programs here.
set -eu

example=$1/examples/microcontroller
out=build-firmware
cpu='-mcpu=cortex-m3 -mthumb'

fail() {
    echo "check-microcontroller: $*" >&2
    exit 1
}

command -v qemu-system-arm >/dev/null || fail "run 'sudo apt install qemu-system-arm'"
${MAKE:-make} -s -f "$1/tools/firmware/Makefile" OUT=$out CPU_FLAGS="$cpu" \
    EXTRA_FLAGS="${WARNINGS:-}" >/dev/null

# check HOST_PROGRAM SOURCE...
check() {
    host=$1 image=$out/$(basename "$1")
    shift
    echo "== $image.elf"
    # shellcheck disable=SC2086 # These are lists of flags.
    arm-none-eabi-gcc $cpu ${WARNINGS:-} -Os -std=c11 -ffreestanding -ffunction-sections \
        -fdata-sections -I"$example/../../include" -nostartfiles -T "$example/mps2.ld" \
        -Wl,--gc-sections,--print-memory-usage -o "$image.elf" "$@" "$example/board_mps2.c" \
        $out/liblucero.a
    arm-none-eabi-size -A "$image.elf" | awk '/^\.(art|text|stack|data|bss) / { print $1, $2 }'

    arm-none-eabi-nm "$image.elf" >"$image.symbols"
    grep -q ' luc_pool_allocator$' "$image.symbols" || fail "$image.elf has no symbols to check"
    if grep -E 'malloc|realloc|calloc|sbrk|printf|__aeabi_[df]' "$image.symbols"; then
        fail "$image.elf has a heap, printf or floating point"
    fi

    timeout 300 qemu-system-arm -M mps2-an385 -nic none -display none -monitor none -serial none \
        -semihosting -icount shift=0 -kernel "$image.elf" >"$image.log" 2>&1 </dev/null ||
        fail "$image.elf failed: $(cat "$image.log")"
    grep -v 'has no peer' "$image.log"
    "$host" >"$image.host.log" || fail "$host failed: $(cat "$image.host.log")"
    grep -E '^(hash|error)' "$image.host.log" >"$image.wanted"
    grep -E '^(hash|error)' "$image.log" | diff "$image.wanted" - || fail "it differs from $host"
}

check examples/microcontroller/island "$example/main.c" "$example/scene.c" \
    examples/microcontroller/art.c
if grep -E ' luc_(font_glyph|polygon_paint)$' $out/island.symbols; then
    fail 'the linker kept draws that the example does not make'
fi
check tests/microcontroller/draws "$1/tests/microcontroller/draws.c"
echo 'The Cortex-M3 printed the same as this machine.'
