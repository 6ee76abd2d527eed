#!/bin/sh
# lucero bake as people use it.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

cp "$LUCERO_SOURCE/assets/models/hero.glb" "$LUCERO_SOURCE/assets/models/torch.glb" .

# small STATUS MESSAGE ARGUMENT...: as expect, for a quick and quiet bake of the hero.
small() {
    small_status=$1 small_message=$2
    shift 2
    expect "$small_status" "$small_message" bake hero.glb --quiet --fps 2 --directions 2 "$@"
}

tags() {
    sed -n 's/.*"name": "\(.*\)", "from".*/\1/p' "$1" | tr '\n' ' '
}

run 0 bake hero.glb -o a --fps 2 --height 12
[ "$(grep -c '^Baking: ' err)" = 5 ] || fail 'no progress in five plain lines'
grep -q '^Wrote a.json and a.png' out || fail 'no summary'
tags a.json | grep -q 'idle-e idle-se .* walk-ne jump-e' || fail "tags: $(tags a.json)"
run 0 view a.json --video headless --frames 2

mkdir one two three
small 0 '' -o one/x
small 0 '' -o two/x.png --cpu scalar
small 0 '' --output=three/x.json
diff -r one two && diff -r one three || exit 1
small 0 '' -o new/folder/
cmp new/folder/hero.png one/x.png

small 0 '' -o b --clips 'WALK=run, 3' --clips 'jump=a "hop"' --once jump --still
[ "$(tags b.json)" = 'idle-e idle-w run-e run-w wave-e wave-w a \"hop\"-e a \"hop\"-w ' ] ||
    fail "tags: $(tags b.json)"
[ "$(grep -c '"repeat": "1"' b.json)" = 2 ] || fail 'only the jump plays once'
expect 0 '' bake torch.glb -o c --quiet --directions 1
[ "$(tags c.json)" = 'idle-se ' ] || fail "tags: $(tags c.json)"

small 0 '' -o plain --still
for flag in --hold=Grip.R=torch.glb --view=side --pitch=0 --turn=-22.5 --height=20 --scale=9 \
    --samples=1 --sun=40,30 --sunlight=ff0000 --ambient=000000 --shadow=80 --no-shadow; do
    small 0 '' -o other --still "$flag"
    ! cmp -s plain.png other.png || fail "$flag changes nothing"
done

# The summary's scale gives the same size again.
run 0 bake hero.glb -o a --still --height 31
run 0 bake hero.glb -o a --still --scale "$(sed -n 's/.*--scale \([0-9.]*\).*/\1/p' out)"
grep -q 'is 31 pixels high' out || fail 'the scale does not give the height'

expect 2 'needs -o SHEET' bake hero.glb
expect 2 'MODEL is missing' bake -o a
small 2 'not both' -o a --height 9 --scale 9
small 2 'from 1 to 360' -o a --directions 0
small 2 'not an angle' -o a --pitch 91
small 2 'not a bone and a model' -o a --hold torch.glb
small 2 'did you mean' -o a --veiw side

# Failures leave the old files as they were, and no others.
expect 1 'missing.glb' bake missing.glb -o one/x
small 1 'idle, walk' -o one/x --clips dance
small 1 'not among the clips' -o one/x --clips walk --once jump
small 1 'Paw' -o one/x --hold Paw=torch.glb
small 1 'choose a height of' -o one/x --height 2000
small 1 'Not a directory' -o hero.glb/gfx/x
small 1 'choose a height of' -o nowhere/x --height 2000
[ ! -e nowhere ] || fail 'a bake that failed made its folder'
(ulimit -f 2 && small 1 'cannot write' -o one/x --height 30)
mkdir taken.json
small 1 'it is a folder' -o taken
[ ! -e taken.png ] || fail 'half of a sheet was written'

# Ctrl+C works alike, but a shell makes its background jobs ignore it.
mkfifo progress
"$LUCERO" bake hero.glb -o one/x --fps 60 --height 100 --samples 8 2>progress &
{ read -r _ && kill -TERM $! && cat >err; } <progress
wait $! && fail 'it was not stopped'
grep -q 'nothing written' err || fail 'it did not say that it stopped'
diff -r one two

# A picture that the model names is safe, even if it is not used.
cp a.png 'My skin.png'
ln -s 'My skin.png' link.png
cat >flat.json <<'END'
{"asset": {"version": "2.0"}, "images": [{"uri": "my%20skin.png"}],
 "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
 "bufferViews": [{"buffer": 0, "byteLength": 36}],
 "buffers": [{"byteLength": 36,
   "uri": "data:;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]}
END
for name in 'My skin' link flat; do
    expect 1 "one of the model's own files" bake flat.json -o "$name"
done
cmp a.png 'My skin.png'
# From behind there is nothing to see of a triangle, and such frames still load.
expect 0 '' bake flat.json -o card --quiet --no-shadow
run 0 view card.json --video headless --frames 2
