#!/bin/sh
# Shows that each lint check can fail: a tiny clean project passes, and each planted fault is named.
# shellcheck disable=SC2016,SC2317 # The faults are literal text; `check` calls the cases.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"

# add FILE LINE...
add() {
    file=$1
    shift
    mkdir -p "$(dirname "$file")" && printf '%s\n' "$@" >>"$file"
}

clean_project() {
    enter project && mkdir tools build || return 1
    cp -R "$LUCERO_SOURCE/tools/lint" tools
    cp "$LUCERO_SOURCE/.clang-format" "$LUCERO_SOURCE/.clang-tidy" .
    add build/config.h ''
    add include/lucero/lucero.h '#include <lucero/base.h>'
    add include/lucero/base.h '__attribute__((visibility("default"))) int luc_one(void);'
    add src/base/one.c '#include <lucero/base.h>' '' 'int luc_one(void)' '{' '    return 1;' '}'
    add src/world/map.h 'int luc_two(void);'
    add src/world/map.c '#include "world/map.h"' '' 'int luc_two(void)' '{' '    return 2;' '}'
    add src/formats/json.h '#include <jansson.h>'
    add platform/sdl2/window.h '#include <SDL.h>'
}

# Builds the project's library, then runs one check.
lint() (
    cd build || exit 1
    for name in base/one world/map; do
        mkdir -p .libs "src/${name%/*}"
        cc -w -c -fPIC -fvisibility=hidden -I../include -I../src -o "src/$name.o" "../src/$name.c"
    done
    cc -shared -o .libs/liblucero.so src/*/*.o
    make -f ../tools/lint/lint.mk srcdir=.. PREPROCESS='-I../include -I../src' WARNINGS=-Wall \
        OBJECTS='src/base/one.o src/world/map.o' "$1"
)

passes() {
    clean_project && exits 0 lint all
}

# finds CHECK MESSAGE FILE LINE...
finds() {
    lint_check=$1 message=$2
    shift 2
    clean_project && add "$@" && exits 2 lint "$lint_check" && said "$message"
}

rereads_a_changed_header() {
    clean_project && exits 0 lint tidy && add src/world/map.h '#define TWICE(x) x * 2' &&
        exits 2 lint tidy && said bugprone-macro-parentheses
}

BAD_CODE='int f(int x) { if (x) return 1; else return 2; }'

check "a clean project" passes
check "a changed header" rereads_a_changed_header
check "bad layout" finds format 'x_test.c.*clang-format' tests/unit/x_test.c 'int  x;'
check "bad code in a test" finds tidy else-after-return tests/unit/x_test.c "$BAD_CODE"
check "bad code for 32-bit NEON only" finds tidy else-after-return src/raster/x_neon.c \
    '#include <arm_neon.h>' '#ifdef __arm__' "$BAD_CODE" '#endif'
check "an upward include" finds layers 'x.c:1: raster may not include src/world/map.h' \
    src/raster/x.c '#include "world/map.h"'
check "an upward relative include" finds layers 'may not include' \
    src/raster/x.c '#include "../world/map.h"'
check "an upward call" finds layers 'one.c: base may not use luc_two' \
    src/base/one.c 'int luc_two(void); int f(void) { return luc_two(); }'
check "a driver that reaches in" finds layers 'platform may not' platform/x.c '#include "world/map.h"'
check "SDL, indirectly" finds layers 'brings in <SDL.h>' src/engine/x.c '#include "sdl2/window.h"'
check "a device header" finds layers 'only platform' src/input/x.c '#include <linux/input.h>'
check "a decoder, indirectly" finds layers 'only src/formats' src/world/x.c '#include "formats/json.h"'
check "an unplaced folder" finds layers 'has no place' src/misc/x.c ''
check "floating point" finds freestanding 'f uses floating point' \
    src/mixer/x.c 'int f(int x) { return (int)(x * 0.5); }'
check "floating-point vectors" finds freestanding 'floating point' \
    src/mixer/x_neon.c '#include <arm_neon.h>' 'float32x4_t f(float32x4_t x) { return vmulq_f32(x, x); }'
check "malloc" finds freestanding 'uses malloc' \
    src/raster/x.c '#include <stdlib.h>' 'void *f(void) { return malloc(1); }'
check "an operating system's header" finds freestanding 'not found' src/base/x.c '#include <sys/mman.h>'
check "a mutable global" finds freestanding 'f.count is a mutable' \
    src/base/x.c 'int f(void) { static int count; return ++count; }'
check "a header that needs another" finds headers size_t include/lucero/base.h 'size_t luc_f(void);'
check "a header that is not C++" finds headers error include/lucero/base.h 'void luc_f(int class);'
check "a header with no guard" finds headers redefinition include/lucero/base.h 'struct s { int x; };'
check "a header left out of lucero.h" finds headers 'does not include' include/lucero/x.h ''
check "a missing export" finds exports 'luc_two is in a public' include/lucero/base.h 'int luc_two(void);'
check "a stray export" finds exports 'stray is exported' \
    src/world/map.c '__attribute__((visibility("default"))) int stray;'
check "a careless script" finds shell SC2086 tools/x '#!/bin/sh' 'rm $1'
check "untyped Python" finds python no-untyped-def assets/x '#!/usr/bin/env python3' 'def f(x): pass'
finish
