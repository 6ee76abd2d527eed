#!/bin/sh
# Models as a user meets them: in lucero view, in a level, in a check and in an export.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"
# shellcheck source=../support/framing.sh
. "$LUCERO_SOURCE/tests/support/framing.sh"

hero=$LUCERO_SOURCE/assets/models/hero.glb

# triangle NODE [MEMBERS]: a model whose corners are the bytes of the text in "a b.bin".
triangle() {
    cat <<END
{"asset": {"version": "2.0"}, "nodes": [{"mesh": 0, $1}], ${2:-}
 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
 "accessors": [{"bufferView": 0, "componentType": 5121, "count": 3, "type": "VEC3"},
  {"bufferView": 0, "componentType": 5121, "count": 2, "type": "SCALAR", "byteOffset": 9,
   "normalized": true},
  {"bufferView": 0, "componentType": 5121, "count": 2, "type": "VEC3", "byteOffset": 11}],
 "bufferViews": [{"buffer": 0, "byteLength": 17}],
 "buffers": [{"uri": "a%20b.bin", "byteLength": 17}]}
END
}
mkdir -p game/art game/levels
printf '000900090\0\377000D00' >'game/art/a b.bin'
cp 'game/art/a b.bin' .

# A model is framed whatever its size and place, and all through its clip.
for node in '"scale": [1e-9, 1e-9, 1e-9]' '"scale": [1e9, 1e9, 1e9]' '"translation": [1e6, 0, 0]'; do
    triangle "$node" >one.gltf
    is_framed one.gltf
    is_large
done
triangle '"name": "runner"' '"animations": [{"samplers": [{"input": 1, "output": 2}],
    "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],' >runs.gltf
is_framed runs.gltf --orbit 0,0
is_large
is_framed runs.gltf --orbit 0,0 --frames 60
is_large

# last_frame FLAG...: prints the hash of the hero's last frame.
last_frame() {
    shoot "$hero" "$@"
    part 0,0 "${width}x$height"
}

# does FLAGS LINE...: playing those lines ends in the frame that the flags give.
does() {
    # shellcheck disable=SC2086 # The flags are several words.
    wanted_frame=$(last_frame $1)
    shift
    printf '%s\n' 'lucero recording 1' 'game view' "set video.size = ${width}x$height" "$@" >a.replay
    [ "$(last_frame --replay a.replay)" = "$wanted_frame" ] || fail "another frame after: $*"
}

first=$(last_frame)
for flags in --bones '--frames 30' '--clip WAVE --frames 30' '--orbit 40,15'; do
    # shellcheck disable=SC2086
    [ "$(last_frame $flags)" != "$first" ] || fail "$flags changes nothing"
done
does '--orbit 40,9 --frames 8' 'hold right for 5' 'hold pad_down for 3'
does '--orbit 40,25 --frames 3' 'point 40, 40' 'wait 1' 'hold mouse_left' 'wait 1' 'point 20, 60' 'wait 1'
does '--frames 4' 'hold left and equals for 3' 'hold home for 1'
does '--bones' 'hold key b and space for 20'
does '--clip walk --frames 9' 'wait 6' 'hold n for 9'
does '--orbit 30,15 --frames 9' 'hold p for 3' 'hold pad_right_shoulder for 9'
for zoom in 'wheel 0, 4' 'hold pad_right_trigger for 20'; do
    printf '%s\n' 'lucero recording 1' 'game view' "set video.size = ${width}x$height" "$zoom" \
        'wait 1' >a.replay
    shoot "$hero" --replay a.replay
    ! is_blank 0,0 "${width}x1" || fail "$zoom does not zoom in"
done

run 0 view --video headless "$hero" --clip 3 --frames 9 --screenshot by-number.png
run 0 view --video headless "$hero" --clip wave --frames 9 --screenshot by-name.png
cmp -s by-number.png by-name.png || fail 'clip 3 is not wave'
expect 1 "hero.glb: " view --video headless "$hero" --clip swim
grep -q 'idle.*walk' err || fail 'the clips are not listed'
expect 2 "'9' is not two whole angles" view "$hero" --orbit 9
head -c 999 "$hero" >cut.glb
expect 1 'cut.glb: by its header the file ends at byte' view --video headless cut.glb

grep -q 'LUC_HAVE_BASIC 1' "$LUCERO_BUILD/config.h" || exit 0

# A script may scale a model that is too large as it is, but a level must.
: >game/main.bas
triangle '"scale": [1000, 1000, 1000]' >game/art/big.gltf
expect 0 '' check game
for case in '1|over the limit of 4096|scale=1' '0||height=1.5' '0||scale=.001' \
    "1|'1,5' is not a number|size=1,5" "1|'0' is not|scale=0" '1|only one of|scale=1 height=1'; do
    printf '[resources]\nbig = art/big.gltf | %s\n' "${case##*|}" >game/levels/one.level
    said=${case#*|}
    expect "${case%%|*}" "${said%|*}" check game
done
rm game/levels/one.level
run 0 pak create game.pak game
expect 0 '' check game.pak
sed 's|a%20b|%2E%2E/../a%20b|' one.gltf >game/art/out.gltf
expect 1 'climbs out' check game

# A lone script's export takes what its model names.
mkdir home && cp -r game/art home/ && rm home/art/out.gltf
echo 'Print "art/big.gltf"' >home/solo.bas
run 0 export home/solo.bas -o solo
run 0 pak list solo
grep -qx 'art/a b.bin' out || fail "the model's buffer was left behind"
