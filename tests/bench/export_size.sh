#!/bin/sh
# usage: export_size.sh LUCERO [EXPORT_FLAG...]
# Prints the size of the exported hello template, and fails if it is over the target. That holds for
# the default CFLAGS.
set -eu
TARGET_BYTES=$((4 * 1024 * 1024))
lucero=$1
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$lucero" new "$scratch/hello" >/dev/null
"$lucero" export "$scratch/hello" -o "$scratch/game" "$@" >/dev/null
size_bytes=$(wc -c <"$scratch/game")
echo "the exported hello template: $size_bytes bytes, $((TARGET_BYTES - size_bytes)) under 4 MiB"
[ "$size_bytes" -le $TARGET_BYTES ]
