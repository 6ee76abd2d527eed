' What she can stand on besides rock, and what she can fall into. Each tick that she stands on
' one of these, it hears Trodden.
Option Explicit

Const TrembleTicks = 54, RegrowTicks = 110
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
            Me.OffsetX = (1 + tick \ 32) * (tick Mod 4 - 1)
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
        World.Spawn("Hoist", Me).Carry Me
    End Sub

    Sub Trodden()
    End Sub
End Class

' Draws a cradle's chains and trolley. Its box holds all their travel, so that they show while the
' cradle is off the screen.
Class Hoist
    Private load

    Sub Carry(cradle)
        Set load = cradle
        Me.Body = "none"
        Me.Width = 24 : Me.Height = cradle.Y - cradle.Rail + 1
    End Sub

    Sub Draw()
        Dim top, link
        top = World.ScreenY(load.X, load.Rail)
        For link = load.ScreenY - 22 To top + 32 Step -32
            DrawChains load.ScreenX, link
        Next
        DrawChains load.ScreenX, top + 32
        DrawSprite "trolley", load.ScreenX, top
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
