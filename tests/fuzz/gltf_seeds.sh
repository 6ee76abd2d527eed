#!/bin/sh
# A .glb of the examples', and a .gltf that has one of nearly everything.
set -e
cp "$LUCERO_SOURCE/assets/models/torch.glb" .
{
    cat "$LUCERO_SOURCE/tests/fuzz/gltf_limb.gltf"
    printf -- '--- limb.bin\n\0\1\2\3'
    for _ in 1 2 3; do
        printf '\1\0\0\0\0\1\0\0\0\0\1\0\0\0\0\1'
    done
} >limb.gltf
echo -max_len=8192 -mutate_depth=4 >../flags
