#!/bin/sh
# Runs examples/custom_driver.c, and reads the pixels that reached its panel.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

expect_pixel() {
    found=$(od -An -tx1 -j $((($2 * 128 + $1) * 2)) -N 2 "$scratch/panel" | tr -d ' ')
    [ "$found" = "$3" ] || { echo "the pixel at $1,$2 is $found, not $3"; exit 1; }
}

for choice in auto panel; do
    rm -f "$scratch/panel"
    "$LUCERO_BUILD/examples/custom_driver" --video $choice --audio none --frames 3 \
        --set "video.device=$scratch/panel"
    expect_pixel 4 48 f800
    expect_pixel 127 95 001f
done

"$LUCERO_BUILD/examples/custom_driver" --audio none --frames 3 --set "video.device=$scratch/panel" \
    --set video.rotation=90
expect_pixel 64 18 f800
expect_pixel 64 79 001f
expect_pixel 64 15 0000
