' Luz, from the side.
Option Explicit

Const PoleReach = 1.5                     ' round a point just in front of her chest
Const ClickReach = 1.2                    ' how near to a thing a click must be
Const HangTicks = 14                      ' before pushing at a ledge pulls her up
Const UsualFallSpeed = 18

Class Climber
    Dim IsFallen                          ' from a chasm's catching her until she is back
    Private steerX, steerY, errand
    Private safeX, safeY, busyUntil, swingUntil, hungAt, lastFall

    Sub Spawn()
        Set errand = Nothing
        Me.Body = "actor"
        Me.Sheet = "gfx/cast/luz_side.json"
        Me.Width = 0.6 : Me.Height = 1.45
        Me.Speed = 6 : Me.ClimbSpeed = 4.5 : Me.FallSpeed = UsualFallSpeed
        Me.JumpHeight = 2.4 : Me.CoyoteTicks = 8 : Me.JumpBufferTicks = 8
        Me.AirAcceleration = 55
        Me.GrabsLedges = True
        Me.DrawOrder = 1
        safeX = Me.X : safeY = Me.Y
    End Sub

    Sub Update()
        If Me.OnGround Then FeelGround Else lastFall = Me.VelocityY
        If Not IsFree() Or IsFallen Or World.Ticks < busyUntil Then
            Set errand = Nothing
            Me.Walk 0, 0
            Me.Jump False
            Exit Sub
        End If
        LookAround
        steerX = Axis("left", "right") : steerY = Axis("up", "down")
        If Abs(steerY) < Abs(steerX) * 0.7 Then steerY = 0
        If steerX <> 0 Then Set errand = Nothing
        ObeyMouse
        If Not errand Is Nothing Then RunErrand
        If Me.OnLedge And steerX * Me.FacingX > 0 And World.Ticks > hungAt + HangTicks Then steerY = -1
        If Me.OnLadder And Abs(steerY) >= Abs(steerX) Then steerX = 0
        Me.Walk steerX, steerY

        If Pressed("use") And Me.OnGround And Not inReach Is Nothing Then
            StartUsing inReach
        Else
            Me.Jump Held("use") Or KeyHeld("mouse_right")
            If Held("strike") Then Swing
        End If
    End Sub

    ' She cannot be steered for so long.
    Sub Stagger(duration)
        busyUntil = World.Ticks + duration
    End Sub

    ' She runs towards the pointer, and climbs if it is more above or below her than beside her.
    Private Sub ObeyMouse()
        Dim across, down
        If Not PointsAtWorld() Then Exit Sub
        If KeyPressed("mouse_left") Then Set errand = ClickedThing()
        If Not errand Is Nothing Then Exit Sub
        across = MouseX - Me.ScreenX : down = MouseY - (Me.ScreenY - 24)
        If Abs(across) > 6 Then steerX = Clamp(across / 28, -1, 1)
        If Abs(down) > Max(Abs(across), 30) Then steerY = Sgn(down)
    End Sub

    ' Only what is near her counts, so that a click never leads her over an edge.
    Private Function ClickedThing()
        Dim spot
        Set spot = World.Pick(MouseX, MouseY)
        Set ClickedThing = NearestTo(spot, "target", ClickReach)
        If ClickedThing Is Nothing Then Set ClickedThing = NearestTo(spot, "usable", ClickReach / 2)
        If ClickedThing Is Nothing Then Exit Function
        If Me.DistanceTo(ClickedThing) > 5 Then Set ClickedThing = Nothing
    End Function

    Private Sub RunErrand()
        Dim thing, across
        Set thing = errand
        Set errand = Nothing
        If Not thing.Exists Then Exit Sub
        across = thing.X - Me.X
        If inReach Is thing Then
            StartUsing thing
        ElseIf thing.HasTag("target") And (Abs(across) < PoleReach Or thing.HasTag("CaveBat")) Then
            If Not Me.OnLedge Then Me.Facing = 90 - 90 * Sgn(across)
            Swing
        ElseIf Abs(across) > 0.3 And Not Me.AtWall And HasFooting(Me.X + Sgn(across) * 0.5) Then
            steerX = Sgn(across)
            Set errand = thing
        End If
    End Sub

    Private Sub Swing()
        If World.Ticks < swingUntil Or Me.OnLadder Or Me.OnLedge Then Exit Sub
        swingUntil = World.Ticks + Me.Play("attack")
        Sfx "swing"
    End Sub

    Sub AnimationFrame(name, frame)
        Dim target
        If name = "walk" And frame Mod 4 = 1 Then Sfx "step"
        If name = "climb" And frame Mod 3 = 1 Then Sfx "step"
        If name <> "attack" Or frame < 2 Or frame > 3 Then Exit Sub
        For Each target In World.InRadius("target", PoleReach, Me.X + Me.FacingX * 0.6, Me.Y - 1)
            target.Struck Me
        Next
    End Sub

    Sub Jumped()
        Sfx "jump"
        Burst puff, Me
        Squash 0.82
    End Sub

    Sub Bump(side)
        If side = "ground" And lastFall > 5 Then
            Sfx "land"
            Burst puff, Me
            Squash 1.1 + lastFall / 90
            lastFall = 0
        ElseIf side = "ledge" Or side = "ladder" Then
            hungAt = World.Ticks
            Sfx "grab"
        End If
    End Sub

    ' Makes her so many times as wide for a moment, and shorter to match.
    Sub Squash(width)
        Me.ScaleX = width : Me.ScaleY = 1 / width
        Tween Me, "ScaleX", 1, 10, "out"
        Tween Me, "ScaleY", 1, 10, "out"
    End Sub

    ' A place is safe if it is part of the map, with room to come to her senses.
    Private Sub FeelGround()
        If Not Me.Ground Is Nothing Then
            Me.Ground.Trodden
        ElseIf World.Ticks Mod 4 = 0 And Not IsFallen Then
            If HasFooting(Me.X - 0.9) And HasFooting(Me.X + 0.9) Then safeX = Me.X : safeY = Me.Y
        End If
    End Sub

    Private Function HasFooting(x)
        Dim level
        level = World.GroundAt(x, Me.Y - 0.6)
        HasFooting = Not IsEmpty(level) And level < Me.Y + 1
    End Function

    ' A task: it costs half a heart, and puts her back where she last stood safely.
    Sub Tumble()
        IsFallen = True
        Me.FallSpeed = 1.5 : Me.VelocityY = 1.5
        Sfx "fall"
        HurtHero 1, Nothing
        If life = 0 Then Exit Sub
        Wait 8
        Wait FadeOut(10)
        Me.MoveTo safeX, safeY
        Me.FallSpeed = UsualFallSpeed
        Burst "magic", Me
        Wait FadeIn(14)
        IsFallen = False
    End Sub

    ' Without this, the world would remove her if she sank out of the map.
    Sub Fall()
        Me.Gravity = 0 : Me.VelocityY = 0
    End Sub
End Class
