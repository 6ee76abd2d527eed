#!/bin/sh
# Each program of BASIC's test scripts, without the comments that say what it should do.
set -e
scripts=$LUCERO_SOURCE/tests/basic/scripts
awk -v helpers="$scripts/included/helpers.bas" '
    FNR == 1 || /^\047---$/ { close(seed); seed = ++count ".bas" }
    /included\/helpers/ { while ((getline <helpers) > 0) print >seed; close(helpers); next }
    { sub(/ *\047[>!?].*/, "") } /./ { print >seed }' "$scripts"/*.bas
cp "$LUCERO_SOURCE/tests/fuzz/basic_host.bas" .

# The keywords, and the name in each native's row.
{
    grep -ohE 'WORD\(\w+, "\w+"' "$LUCERO_SOURCE/src/basic/compiler/lexer.h"
    grep -rohE '\{"(Default )?(Sub|Function|Const|Property .et) \w+' "$LUCERO_SOURCE/src/basic" \
        "$LUCERO_SOURCE/tests/basic/callbacks.c"
} | sed -E 's/.*[ "](\w+)"?$/"\1"/' | sort -u >../words
echo -dict=words -max_len=4096 -mutate_depth=3 >../flags
