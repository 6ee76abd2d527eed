#!/bin/sh
# The tests' shortest sounds and videos.
set -e
data=$LUCERO_SOURCE/tests/data
cp "$data/sound/long.opus" "$data/sound/surround.opus" "$data/sound/tones.ogg" \
    "$LUCERO_SOURCE/assets/demo/sound/step.opus" .
for name in 420 444 gap late-sound long-sound still; do
    cp "$data/video/$name.ogv" .
done
printf '"%s"\n' LOOPSTART= LOOP_END=0:01.5 LOOPLENGTH= >../words
echo -dict=words -max_len=8192 >../flags
