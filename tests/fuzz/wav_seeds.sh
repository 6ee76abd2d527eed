#!/bin/sh
# The tests' ADPCM files, and a few frames with a loop in each other encoding.
set -e
# shellcheck source=numbers.sh
. "$LUCERO_SOURCE/tests/fuzz/numbers.sh"
cp "$LUCERO_SOURCE"/tests/data/sound/*.wav .

# sound KIND TAG CHANNELS BITS: the tag is given in both its places, for one to be mutated.
sound() {
    printf '%s....WAVEds64' "$1" && little 4 16 0 0 96 0
    printf 'fmt ' && little 4 40
    little 2 "$2" "$3" && little 4 22050 0
    little 2 $(($3 * $4 / 8)) "$4" 22 "$4" && little 4 0 $(($2 == 0xFFFE ? 1 : $2)) 0 0 0
    printf smpl && little 4 60 0 0 0 0 0 0 0 1 0 0 0 1 4 0 0
    printf data && little 4 96 && tail -c 96 ima-adpcm.wav
}

sound RIFF 1 1 8 >pcm8
sound RIFF 1 2 16 >pcm16
sound RF64 1 1 24 >pcm24
sound RIFF 0xFFFE 6 16 >surround
sound RIFF 3 2 32 >float
sound RIFF 3 1 64 >double
sound RIFF 6 1 8 >a-law
sound RIFF 7 1 8 >mu-law
printf 'RIFX....WAVEfmt \0\0\0\20\0\1\0\1\0\0\1\0....\0\2\0\20data\0\0\0\4....' >big-endian
echo -max_len=2048 >../flags
