#!/bin/sh
# Models as sheets in a game: baked beforehand, by a script, and by a level.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

mkdir game game/levels
cp "$LUCERO_SOURCE/assets/models/hero.glb" "$LUCERO_SOURCE/assets/models/torch.glb" game
cp -R "$LUCERO_SOURCE/assets/templates/isometric/gfx" "$LUCERO_SOURCE/assets/templates/isometric/maps" game
chmod -R u+w game
options='height=24 fps=4 clips=walk=strut hold=Grip.R=torch.glb no-shadow'
run 0 bake game/hero.glb -o game/baked --height 24 --fps 4 --clips walk=strut --no-shadow \
    --hold Grip.R=game/torch.glb
printf '[sheets]\nlisted = hero.glb | %s\n' "$options" >game/levels/one.level

# cast SHEET [STATEMENT]: a game in which an entity with that sheet faces north-west.
cast() {
    cat >game/main.bas <<END
Dim actor
LoadLevel "one"
Sub LevelStarted()
    OpenWorld "maps/hill.tmx"
    Set actor = World.Spawn("", World.Find("Hero"))
    World.Find("Hero").Remove
    actor.Sheet = $1
    actor.Facing = 225
    Camera.Follow actor
    ${2-}
End Sub
Sub Draw() : DrawWorld : End Sub
END
}

# shoot PICTURE FRAMES ARGUMENT...
shoot() {
    picture=$1 frames=$2
    shift 2
    run 0 game --video headless --frames "$frames" --screenshot "$picture" "$@"
}

cast '"baked.json"' 'actor.Play "strut", True'
shoot wanted.png 24
cast '"baked.json"' 'actor.Play "strut", True : actor.Facing = 315'
shoot turned.png 24
! cmp -s wanted.png turned.png || fail 'the facing does not show'

# With none of the usual names, an entity shows the first clip, and still faces the right way.
for sheet in '"baked.json"' '"listed"' "LoadSheet(\"hero.glb\", \"$options\")"; do
    cast "$sheet"
    shoot seen.png 24
    cmp -s wanted.png seen.png || fail "$sheet looks different"
done
shoot seen.png 12 --snapshot middle
shoot seen.png 12 --resume middle
cmp -s wanted.png seen.png || fail 'a resumed game shows something else'

# play MESSAGE: the script on standard input fails so.
play() {
    cat >game/main.bas
    run 1 game --video headless --frames 1
    grep -qF "$1" err || fail "no '$1'"
}
echo 'LoadSheet "hero.glb", "cell=8x8"' | play "takes no option 'cell'"
echo 'LoadSheet "hero.glb", "fps=0"' | play 'its option fps'
play 'more work than a script may do' <<'END'
Sub Update() : LoadSheet "hero.glb", "fps=2 height=400 samples=8" : End Sub
END
# Each of these alone is within the limit.
play 'more work than a script may do' <<'END'
Sub Update()
    Dim turn
    For turn = 1 To 30
        LoadSheet "hero.glb", "still height=160 samples=8 turn=" & turn
        Print turn
    Next
End Sub
END
[ -s out ] || fail 'not even one bake was allowed'
# A minute of 10,000 bones is too much to pose, however few triangles they carry.
cat >game/bony.gltf <<END
{"asset": {"version": "2.0"}, "nodes": [$(yes '{},' | head -n 10000) {"mesh": 0}],
 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
 "animations": [{"samplers": [{"input": 1, "output": 2}],
                 "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
 "accessors": [{"componentType": 5126, "type": "VEC3", "count": 3},
               {"componentType": 5126, "type": "SCALAR", "count": 1, "bufferView": 0},
               {"componentType": 5126, "type": "VEC3", "count": 1}],
 "bufferViews": [{"buffer": 0, "byteLength": 4}],
 "buffers": [{"byteLength": 4, "uri": "data:,%00%00%70%42"}]}
END
play 'more work than a script may do' <<'END'
Sub Update() : LoadSheet "bony.gltf", "scale=1 directions=1" : End Sub
END
