#!/bin/sh
# 3D in BASIC, and the examples of it. The '> comments of a script are what it prints.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

mkdir game
cp "$LUCERO_SOURCE/examples/first/gfx/hero.png" game

# play STATUS MESSAGE: runs the script on standard input.
play() {
    cat >game/main.bas
    expect "$1" "$2" game --video headless --frames 3
}

play 0 '' <"$LUCERO_SOURCE/tests/games/triangles/drawing.bas"
sed -n "s/.*'> //p" game/main.bas >expected
tr -s ' \t' ' ' <out | diff expected - >&2 || fail 'drawing.bas printed something else'
run 0 check game

play 1 'main.bas:3:5: error: a Begin3D has no End3D' <<'END'
Sub Draw()
    Begin3D : End3D
    Begin3D
    DrawText "unended", 0, 0
End Sub
END
echo 'DrawOn NewCanvas(9, 9) : Begin3D : Quit' | play 0 ''
echo 'Sub Draw() : Begin3D : DrawMesh NewBox() : End3D : End Sub' | play 1 'Draw cannot make a mesh'
echo 'Dim points(2, 2) : NewMesh points' | play 1 'positions must have one dimension'
play 1 'Draw cannot change a mesh' <<'END'
Dim box : Set box = NewBox()
Sub Draw() : box.SetColor 0, vbRed : End Sub
END

# Few statements that would paint for minutes are stopped, and so are those that would fill memory.
play 1 'instruction' <<'END'
Dim wall, corners(299999), index
For index = 0 To 299999 : corners(index) = index Mod 3 : Next
Set wall = NewMesh(Array(-4, -3, 0, 4, -3, 0, 0, 4, 0), corners)
Sub Draw() : Begin3D : DrawMesh wall : End3D : End Sub
END
# Two specks in opposite corners still need all the depths between them cleared.
play 1 'instruction' <<'END'
Dim page : Set page = NewCanvas(1000, 1000)
Dim specks : specks = Array(-499, -499, 0, -490, -499, 0, -499, -490, 0, 490, 490, 0, 499, 490, 0, 490, 499, 0)
Sub Update()
    DrawOn page
    Dim scene
    For scene = 1 To 4000
        Begin3D : SetCamera3D 0, 0, 1 : SetFlatLens 1 : DrawTriangles specks : End3D
    Next
    Quit
End Sub
END
play 1 'at most 64 MiB' <<'END'
Dim land : Set land = NewPlane(3, 3, 200)
Sub Draw()
    Begin3D : SetMaterial vbWhite, , ShadeFlat
    Do : DrawMesh land : Loop
End Sub
END

# An edited texture shows in a game that is resumed, and its mesh is as it was left.
cat >game/main.bas <<'END'
Dim box, skin
Set box = NewBox(2) : Set skin = LoadTexture("hero.png")
Sub Update() : box.SetPosition 0, -1, -Ticks / 4, 1 : End Sub
Sub Draw() : Begin3D : SetMaterial vbWhite, skin : DrawMesh box : End3D : End Sub
END
run 0 game --video headless --frames 6 --screenshot straight.png
run 0 game --video headless --frames 3 --snapshot middle
run 0 game --video headless --frames 3 --resume middle --screenshot resumed.png
cmp -s straight.png resumed.png || fail 'a resumed game shows something else'
cp -f "$LUCERO_SOURCE/tests/golden/passes.png" game/hero.png
run 0 game --video headless --frames 3 --resume middle --screenshot edited.png
cmp -s straight.png edited.png && fail 'the edited texture does not show'

# moves COMMAND...
moves() {
    "$@" --video headless --frames 2 --screenshot early.png >out 2>err || fail "$* failed"
    "$@" --video headless --frames 9 --screenshot late.png >out 2>err || fail "$* failed"
    ! cmp -s early.png late.png || fail "$* stands still"
}
moves "$LUCERO" "$LUCERO_SOURCE/examples/scene3d.bas"
moves "$LUCERO_BUILD/examples/triangles"
