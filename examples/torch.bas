' A character in 3D among the sprites of the isometric template:
'   lucero examples/torch.bas --mod assets/templates/isometric --mod assets/models
' Arrows walk, Space jumps and X waves. Near the keeper, the hero holds the torch out to him.
Option Explicit

Dim player

Class Hero
    Sub Spawn()
        Set player = Me
        Me.Model = LoadModel("hero.glb", "height=1")   ' it idles, walks and jumps by itself
        Me.ModelOutline = True
        Me.Figure.Hold "Grip.R", LoadModel("torch.glb", "height=0.55")
        Me.Figure.TurnBone "Forearm.R", -30, 0
        Me.Speed = 3.5
        Me.JumpHeight = 0.75
        Camera.Follow Me
    End Sub

    Sub Update()
        Dim keeper
        Me.Walk Axis("left", "right"), Axis("up", "down")
        Me.Jump Held("a")
        If Pressed("b") Then Me.Play "wave"

        Set keeper = World.Find("Keeper")
        If Me.DistanceTo(keeper) < 1.5 Then
            Me.Reach "Hand.R", keeper.X, keeper.Y, keeper.Z + 1, 2, 1, 250
        Else
            Me.Release "Hand.R", 250
        End If
    End Sub
End Class

Sub Start()
    OpenWorld "maps/hill.tmx"
End Sub

Sub Draw()
    DrawWorld

    ' The same figure again, large, in a scene of its own.
    Begin3D 0, 0, 120, 140
    SetSun -1, 1, 2, vbWhite, RGB(150, 150, 170)
    SetOrbitCamera 20, 10, 1.3, 0, 0.5, 0
    DrawFigure player.Figure
    End3D
End Sub
