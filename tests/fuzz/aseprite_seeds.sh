#!/bin/sh
# Two of the games' sheets, made small enough for the target's picture, and one with all the rest.
set -e
for sheet in demo/gfx/village/lamp templates/platformer/gfx/beetle; do
    sed -E 's/("[xywh]": [0-9])[0-9]+/\1/g' "$LUCERO_SOURCE/assets/$sheet.json" >"${sheet##*/}.json"
done
cat >packed.json <<'END'
{"frames": {
 "a 10": {"frame": {"x": 1, "y": 2, "w": 9, "h": 5}, "rotated": true, "pivot": {"x": 0.5, "y": 1}},
 "a 2": {"frame": {"x": 9, "y": 9, "w": 8, "h": 8}, "duration": 7,
  "spriteSourceSize": {"x": -1, "y": 2, "w": 6, "h": 6}, "sourceSize": {"w": 12, "h": 7}},
 "a 3": {"frame": {"x": 0, "y": 0, "w": 0, "h": 0}, "filename": "b"}},
 "meta": {"image": "..\\art\\a.bmp", "size": {"w": 64, "h": 60}, "frameTags": [
  {"name": "a", "from": 0, "to": 2, "direction": "pingpong", "repeat": "3"},
  {"name": "b", "from": 1, "to": 2, "direction": "pingpong_reverse"},
  {"name": "c", "from": 0, "to": 1, "direction": "reverse", "repeat": 2}]}}
END
echo -max_len=2048 -mutate_depth=4 >../flags
