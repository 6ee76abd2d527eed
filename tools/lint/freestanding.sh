#!/bin/sh
# usage: freestanding.sh FILE.ll...
# Takes base, raster and mixer as unoptimised LLVM code for bare-metal targets. Checks that they use
# no floating point and no mutable global, and call only each other and what firmware always has.
set -eu

FLOATING='= (fadd|fsub|fmul|fdiv|frem|fneg|fcmp|[su]itofp|fpto[su]i|fpext|fptrunc) |@llvm\.[a-z.]*\.(v[0-9]+)?f(32|64)'
FROM_LIBC='mem(chr|cmp|cpy|move|set)|str(chr|cmp|len|ncmp|rchr)'

awk -v floating="$FLOATING" -v allowed="^(llvm\\\\..*|$FROM_LIBC)\$" '
    function fault(file, text) {
        if (!said[file text]++) print file ": " text
        failed = 1
    }
    function symbol() {
        match($0, /@[A-Za-z0-9_.]+/)
        return substr($0, RSTART + 1, RLENGTH - 1)
    }
    /^source_filename/ { source = $3; gsub(/"/, "", source) }
    /^define / { routine = symbol() }
    /^(define |@)/ && !/ (internal|private|external) / { defined[symbol()] = 1 }
    /^declare / || /^@[^ ]+ = external / { needed[symbol()] = source }
    /^@[^ ]+ = ([a-z_]+ )*global / && !/ = external / { fault(source, symbol() " is a mutable global") }
    /^ / && $0 ~ floating { fault(source, routine " uses floating point") }
    END {
        for (name in needed)
            if (!(name in defined) && name !~ allowed)
                fault(needed[name], "uses " name ", which a freestanding build does not have")
        exit failed
    }' "$@"
