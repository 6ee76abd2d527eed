#!/bin/sh
# Shows that `make check-api` fails for each kind of change, and passes for each kind of addition.
# usage: api_test.sh BUILD_FOLDER
# shellcheck disable=SC2317 # `check` calls the cases.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"
build=$(cd "$1" && pwd)

# judge STATUS FILE SED_SCRIPT: edits a header, or makes a record say that things were otherwise.
judge() {
    enter tree && mkdir tests && cp -R "$LUCERO_SOURCE/include" . &&
        cp -R "$LUCERO_SOURCE/tests/api" tests || return 1
    case $2 in
    *.h) file=include/lucero/$2 part=c ;;
    *) file=tests/api/$2 part=${2%.txt} ;;
    esac
    sed -i "$3" "$file" && ! cmp -s "$file" "$LUCERO_SOURCE/$file" &&
        exits "$1" python3 -B "$LUCERO_SOURCE/tools/api/api.py" check . "$build" "$part"
}

# refuses MESSAGE FILE SED_SCRIPT
refuses() {
    judge 1 "$2" "$3" && said "$1"
}

allows() {
    judge 0 "$@"
}

check "a function that is gone" refuses 'function luc_old is gone' c.txt '1i function luc_old: void()'
check "another parameter" refuses 'function luc_draw_pixel was' draw.h '/luc_draw_pixel/s/int32_t x/int64_t x/'
check "an enum's values" refuses 'LUC_BLEND_ADD was .1' canvas.h 's/LUC_BLEND_ADD,/LUC_BLEND_NEW, &/'
check "a macro" refuses 'macro LUC_MAX_SIDE was' canvas.h 's/16384/8192/'
check "members that swap" refuses 'luc_order.layer was' canvas.h 's/int32_t layer, depth/int32_t depth, layer/'
check "a descriptor that grows" refuses 'struct luc_canvas_desc was' canvas.h 's/LUC_RESERVED(4)/void *added; &/'
check "one that grows only at 32 bits" refuses 'struct luc_canvas_desc was' canvas.h \
    's/LUC_RESERVED(4)/luc_point added; LUC_RESERVED(3)/'
check "a member in padding" refuses 'luc_map_desc.added is not in' map.h 's/bool dither;/& bool added;/'
check "a member in the reserved words" allows canvas.h 's/LUC_RESERVED(4)/void *added; LUC_RESERVED(3)/'
check "a member at the end of the library's own" allows camera.h 's/^} luc_camera;/int32_t added; &/'
check "a new value, macro and struct" allows canvas.h \
    's/^} luc_blend;/, LUC_BLEND_NEW &\n#define LUC_NEW 1\nstruct luc_new { int32_t x; };/'

check "a call that is gone" refuses 'Map.Old is gone' script.txt '1i Map.Old: Sub Old()'
check "another default" refuses 'Cls was' script.txt '/^Cls:/s/= 0/= 1/'
check "a new parameter that is needed" refuses 'Mid was' basic.txt '/^Mid:/s/, start.*)/)/'
check "new optional parameters" allows script.txt '/^DrawSprite:/s/, Optional angle.*)/)/; /^Cls:/s/(.*)/()/'
check "a new call" allows script.txt '/^Cls:/d'

check "a flag that is gone" refuses 'lucero run --old is gone' flags.txt '1i lucero run --old'
check "a flag that now needs a value" refuses 'game --frames was' flags.txt 's/^\(game --frames\):.*/\1/'
check "a new subcommand" allows flags.txt '/^lucero bake/d'
check "a setting's default" refuses 'video.size was' settings.txt 's/640x480/320x240/'
check "a command that lost a word" refuses 'overlay was' console.txt '/^overlay:/s/fps/old|fps/'
check "a command's new words" allows console.txt '/^overlay:/s/|time.*//'
finish
