#!/bin/sh
# The sample of the format in pieces, and the kinds of line that a recorder does not write.
set -e
sed 's/^level .*/level cave/' "$LUCERO_SOURCE/tests/formats/version1.replay" | split -l 4
printf '%s\n' 'press a, key b 3 times # twice' 'meanwhile hold up + left' 'click right at 3, 4' \
    'release up' 'tilt left 50% held' 'pads 3 without 1 and 2' 'type "a""\x41"' >input
printf '%s\n' 'wait' 'level cave' 'store number "a b" = 1.5' 'set input.a = j' 'mod "x.pak"' \
    'console Scripts; pause; step' 'press f5' >setup
printf 'lucero recording 1\nhold a for ' >killed
printf 'wait 1\r\npress a\r\n' | iconv -t UTF-16 >wide

grep -ohE '(take_this\(&reader->rest, |^    \{)"[a-z.]+"' "$LUCERO_SOURCE"/src/engine/replay/read*.c \
    "$LUCERO_SOURCE/src/config/settings.c" | grep -o '".*"' | sort -u >../words
echo -dict=words -max_len=512 -detect_leaks=0 >../flags
