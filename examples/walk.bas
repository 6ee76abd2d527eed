' Click-to-move on any isometric map. The hero and the default map come from a template:
'   lucero examples/walk.bas --mod assets/templates/isometric
' For a map of your own, add: --mod FOLDER --set options.map=PATH_IN_THAT_FOLDER
Option Explicit

Dim player, spot

Class Walker
    Sub Spawn()
        Me.Sheet = "gfx/hero.json"
        Camera.Follow Me
    End Sub
End Class

Sub Start()
    OpenWorld Setting("options.map", "maps/hill.tmx")
    Set player = World.Spawn("Walker", World.Map.Columns / 2, World.Map.Rows / 2)
    Set spot = World.Pick(MouseX, MouseY)
End Sub

Sub Update()
    Set spot = World.Pick(MouseX, MouseY)
    If KeyPressed("mouse_left") And spot.IsOnMap Then player.WalkTo spot
End Sub

Sub Draw()
    DrawWorld
    If spot.IsOnMap Then DrawText "Cell " & spot.Column & ", " & spot.Row, 8, 8
End Sub
