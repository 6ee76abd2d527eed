' What she can stand on besides rock, and what she can fall into. Each tick that she stands on
' one of these, it hears Trodden.
Option Explicit

Const TrembleTicks = 42, RegrowTicks = 110
Const SpringSpeed = 24.5                  ' which throws her nearly seven cells up

' It trembles, falls, and grows back.
Class Slab
    Private isLoose

    Sub Trodden()
        If Not isLoose Then StartTask Crumble()
    End Sub

    Private Sub Crumble()
        Dim tick
        isLoose = True
        SfxAt Me, "crumble"
        For tick = 0 To TrembleTicks - 1 Step 2
            Me.OffsetX = (1 + tick \ 24) * (tick Mod 4 - 1)
            If tick Mod 10 = 0 Then Burst grit, Me
            Wait 2
        Next
        Me.Body = "none"
        Me.OffsetX = 0
        Burst puff, Me.X, Me.Y - 0.8
        Tween Me, "Angle", Random(-25, 25), 36, "in"
        Tween Me, "Opacity", 0, 14, "linear", 22
        Tween Me, "OffsetY", 190, 36, "in"
        Wait RegrowTicks
        Regrow
    End Sub

    Private Sub Regrow()
        Me.Angle = 0 : Me.OffsetY = -14 : Me.Scale = 0.4
        Tween Me, "Opacity", 1, 10
        Tween Me, "OffsetY", 0, 16, "back"
        Tween Me, "Scale", 1, 16, "back"
        Burst puff, Me.X, Me.Y - 0.7
        Me.Body = "platform"
        isLoose = False
    End Sub
End Class

Class Spring
    Sub Trodden()
        hero.VelocityY = -SpringSpeed
        hero.Squash 0.72
        SfxAt Me, "spring"
        Burst spores, Me
        Me.ScaleX = 1.25 : Me.ScaleY = 0.5
        Tween Me, "ScaleX", 1, 36, "elastic"
        Tween Me, "ScaleY", 1, 36, "elastic"
    End Sub
End Class

' A platform that hangs by two chains from a trolley, which runs along the row Rail.
Class Cradle
    Dim Route, Rail

    Sub Spawn()
        Me.Speed = 3.2
        Me.FollowRoute Route, "back_and_forth", 50
    End Sub

    Sub Trodden()
    End Sub

    Sub Draw(x, y)
        Dim top, link
        top = World.ScreenY(Me.X, Rail)
        For link = y - 22 To top + 32 Step -32
            DrawChains x, link
        Next
        DrawChains x, top + 32
        DrawSprite "trolley", x, top
    End Sub

    Private Sub DrawChains(x, y)
        DrawSprite "chain", x - 43, y
        DrawSprite "chain", x + 43, y
    End Sub
End Class

Class Chasm
    Dim Wet

    Sub Enter(other)
        If Not other Is hero Or hero.IsFallen Then Exit Sub
        If Wet Then Burst splash, hero
        StartTask hero.Tumble()
    End Sub
End Class
