#!/bin/sh
# The unit tests' samples on each grid, a layer in each encoding, and a world in each view.
set -e

# Prints sample_$1 of sample_map.h.
sample() {
    sed -n "/ sample_$1\[\] =/,/\";\$/s/^ *\"\(.*\)\";*\$/\1/p" "$LUCERO_SOURCE/tests/support/sample_map.h" |
        tr -d '\n' | tr \' \" | sed 's/\\\\/@/g; s/\\n/\n/g; s/@/\\/g'
}

for syntax in x j; do
    {
        sample tm$syntax
        for file in set.tsx set.tsj coin.t$syntax; do
            echo "--- $file"
            sample "${file#*.}"
        done
    } >orthogonal.$syntax
    for grid in isometric staggered hexagonal; do
        sed "s/orthogonal/$grid/" orthogonal.$syntax >$grid.$syntax
    done
done

cp "$LUCERO_SOURCE"/tests/fuzz/tiled_*.tm? .
sed 's/"isometric"/"orthogonal"/; s/"fog" value="true"/"view" value="top"/' tiled_above.tmx >top.tmx
sed 's/"hexagonal"/"orthogonal"/' tiled_chunks.tmx >chunks.tmx
sed 's/axis="x"/axis="y"/; s/"hexagonal"/"staggered"/' tiled_chunks.tmx >staggered.tmx
echo -max_len=8192 -mutate_depth=4 >../flags
