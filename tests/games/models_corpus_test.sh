#!/bin/sh
# Every glTF model of the corpus is shown whole and large, and moves if it has an animation.
[ -n "${LUCERO_CORPUS:-}" ] || exit 77
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"
# shellcheck source=../support/framing.sh
. "$LUCERO_SOURCE/tests/support/framing.sh"

grep 'glTF 2' "$LUCERO_CORPUS/models/index.tsv" | cut -f 1,6 >models
[ -s models ] || fail 'the corpus lists no models'
while read -r name clip_count; do
    is_framed "$LUCERO_CORPUS/models/$name"
    is_large
    first=$(part 0,0 "${width}x$height")
    is_framed "$LUCERO_CORPUS/models/$name" --frames 50
    is_large
    has_moved=0
    [ "$(part 0,0 "${width}x$height")" = "$first" ] || has_moved=1
    [ $has_moved = $((clip_count > 0)) ] || fail "$name: it has $clip_count clips; moved: $has_moved"
done <models
