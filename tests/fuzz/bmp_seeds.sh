#!/bin/sh
# A picture of 3x2 in each version of the header, depth and compression.
set -e
# shellcheck source=numbers.sh
. "$LUCERO_SOURCE/tests/fuzz/numbers.sh"

# begin HEADER_BYTES BITS COMPRESSION: all up to the pixels. The masks serve as the palette too.
begin() {
    {
        printf BM
        little 4 0 0 160 "$1"
        if [ "$1" = 12 ]; then little 2 3 2 1 "$2"; else little 4 3 2 && little 2 1 "$2"; fi
        little 4 "$3" 0 0 0 0 0 0xF800 0x07E0 0x001F 0xFF000000
        head -c 160 /dev/zero
    } | head -c 160
}

for header in 12 40 64 124; do
    for form in '1 0' '4 0' '8 0' '16 0' '16 3' '24 0' '32 0' '32 6'; do
        { begin "$header" "${form% *}" "${form#* }" && little 4 1 258 3 66051 1 0; } >"$header $form"
    done
done
{ begin 40 8 1 && little 1 0 3 3 2 1 0 0 0 0 2 1 0 2 1 0 1; } >rle8
{ begin 40 4 2 && little 1 0 3 50 16 0 0 3 1; } >rle4
{ begin 64 24 4 && little 1 3 255 0 0 0 0 0 3 0 0 255 0 255 0 255 0 0 0; } >rle24
{ begin 40 0 5 && cat "$LUCERO_SOURCE/assets/demo/gfx/beacon/spirit_glow.png"; } >png
echo -max_len=2048 >../flags
