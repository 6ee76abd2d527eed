' The same character as in torch.bas, from the side:
'   lucero examples/torch_side.bas --mod assets/templates/platformer --mod assets/models
Option Explicit

Dim player

Class Hero
    Sub Spawn()
        Set player = Me
        Me.Model = LoadModel("hero.glb", "height=" & Me.Height)
        Me.ModelOutline = True
        Me.Figure.Hold "Grip.R", "torch.glb"
        Me.Speed = 6.5
        Me.JumpHeight = 2.4
        Camera.Follow Me
    End Sub

    Sub Update()
        Me.Walk Axis("left", "right"), Axis("up", "down")
        Me.Jump Held("a")
    End Sub
End Class

Sub Start()
    OpenWorld "maps/ruins.tmx"
End Sub

Sub Draw()
    DrawWorld
End Sub
