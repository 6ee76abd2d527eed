' Figures of a script's own and of entities, each in the middle of something at any tick.
Option Explicit

Dim guard, guardsFigure, dancer, ended

Class Guard
    Dim Reach                             ' a class's own names hide Entity's

    Sub Spawn()
        Set guard = Me
        Set guardsFigure = Me.Figure
        Reach = 3
        Me.ModelTurnSpeed = 200
        guardsFigure.Hold "grip.r", "torch.glb"
        StartTask Me.Patrol()
    End Sub

    Sub Patrol()
        Do
            Me.Facing = 0 : Me.VelocityX = 1
            Wait 25
            Me.Facing = 120 : Me.VelocityX = 0
            Wait Me.Play("jump")
        Loop
    End Sub

    Sub AnimationEnd(name)
        ended = ended & name & ";"
    End Sub
End Class

Sub Start()
    OpenWorld "yard.tmx"
    World.Find("greeter").Reach "Hand.R", 4.7, 2.7, 0.7, 2, 1, 600
    Set dancer = NewFigure(LoadModel("hero.glb", "height=2"))
    dancer.Play "walk", True, 700
    dancer.Hold "Grip.L", LoadModel("torch.glb", "scale=2"), 0, 0, 0, 20
    dancer.TurnBone "Head", 0, 30
    dancer.LimitHinge "Shin.R", 1, 0, 0, 0, 140
    dancer.Reach "Foot.R", -0.1, 0.5, 0.3
End Sub

Sub Update()
    If World.Ticks = 70 Then Print "rewound", RewoundTicks : Quit
    dancer.Advance
    World.Find("greeter").Facing = 90 + Sin(World.Ticks / 20) * 20
End Sub

Sub Draw()
    DrawWorld
    Begin3D 180, 60, 76, 100
    SetOrbitCamera 0, 10, 3, 0, 1, 0
    DrawFigure dancer, 0, 0, 0, 20
    DrawModel "torch.glb", -0.8, 0.3, 0
    End3D
End Sub
