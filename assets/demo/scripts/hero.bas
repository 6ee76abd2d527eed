' Luz, in the isometric levels.
Option Explicit

Const StrikeReach = 1.25, AimReach = 2

Class Heroine
    Private errand                        ' what the mouse has sent her to use or to strike
    Private busyUntil, isLedByMouse
    Private wantsToUse                    ' a press during a swing waits for its end

    Sub Spawn()
        Set errand = Nothing
        Me.Body = "actor"
        Me.Sheet = "gfx/cast/luz.json"
        Me.Width = 0.45 : Me.Depth = 0.45 : Me.Height = 1.3
        Me.Speed = 3.6
        Me.Facing = 90
    End Sub

    Sub Update()
        wantsToUse = IsFree() And (wantsToUse Or Pressed("use"))
        If Not IsFree() Or World.Ticks < busyUntil Then
            Set errand = Nothing
            Me.Walk 0, 0
            Exit Sub
        End If
        LookAround
        If Not errand Is Nothing Then
            If Not errand.Exists Then Set errand = Nothing
        End If
        ObeyMouse
        Dim x, y
        x = Axis("left", "right") : y = Axis("up", "down")
        If x <> 0 Or y <> 0 Then Set errand = Nothing
        Me.Walk x, y
        If Held("strike") Or Pressed("strike") Then
            Swing
        ElseIf wantsToUse And Not inReach Is Nothing Then
            StartUsing inReach
            Set errand = Nothing
        ElseIf Not errand Is Nothing Then
            RunErrand
        End If
        wantsToUse = False
    End Sub

    ' She cannot be steered for so long.
    Sub Stagger(duration)
        busyUntil = World.Ticks + duration
    End Sub

    ' A click sends her to a place, or to use or strike what is there. Holding leads her about.
    Private Sub ObeyMouse()
        Dim spot
        If KeyHeld("mouse_right") Or KeyPressed("mouse_right") Then
            Me.Face World.Pick(MouseX, MouseY + 16)
            Swing
        ElseIf PointsAtWorld() Then
            Set spot = World.Pick(MouseX, MouseY)
            If KeyPressed("mouse_left") Then
                Set errand = ErrandAt(spot)
                isLedByMouse = errand Is Nothing
                If isLedByMouse Then ShowEffect "marker", spot
                If isLedByMouse Then Me.WalkTo spot Else Me.WalkTo errand, 0.3
            ElseIf Not isLedByMouse Then
                If errand Is Nothing Then Set errand = ErrandAt(spot, "target")
                If Not errand Is Nothing Then Me.WalkTo errand, 0.3
            ElseIf World.Ticks Mod 6 = 0 Then
                Me.WalkTo spot.X, spot.Y, spot.Z
            End If
        End If
    End Sub

    ' What a click means. Near enough will do, since enemies move. A click on something
    ' that is "vulnerable" means its weak point, wherever on its body that is.
    Private Function ErrandAt(spot, Optional otherTag = "usable")
        Dim nearEnough
        nearEnough = 0.5
        Set ErrandAt = spot.Entity
        If Not ErrandAt Is Nothing Then
            If ErrandAt.HasTag("target") Or ErrandAt.HasTag(otherTag) Then Exit Function
            If ErrandAt.HasTag("vulnerable") Then nearEnough = ErrandAt.Height
        End If
        Set ErrandAt = NearestTo(spot, "target", nearEnough)
    End Function

    Private Sub RunErrand()
        If errand.HasTag("target") And IsWithin(errand, StrikeReach - 0.25) Then
            Me.Face errand
            Swing
        ElseIf errand.HasTag("usable") And IsWithin(errand, UseReach) Then
            StartUsing errand
            Set errand = Nothing
        ElseIf Not Me.OnItsWay Then
            Set errand = Nothing
        End If
    End Sub

    Private Function IsWithin(thing, distance)
        Dim other
        IsWithin = False
        For Each other In Me.Near(distance)
            If other Is thing Then IsWithin = True
        Next
    End Function

    ' She turns to whatever is in front of her or beside her.
    Private Sub Swing()
        Dim target
        For Each target In Me.Near(AimReach, "target")
            If IsInFront(target) Then Me.Face target : Exit For
        Next
        Me.StopWalking
        Stagger Me.Play("attack")
        Sfx "swing"
    End Sub

    Private Function IsInFront(target)
        IsInFront = (target.X - Me.X) * Me.FacingX + (target.Y - Me.Y) * Me.FacingY > -0.15
    End Function

    Sub AnimationFrame(name, frame)
        If Left(name, 4) = "walk" And frame Mod 4 = 1 Then Sfx "step"
        If Left(name, 6) = "attack" And frame = 2 Then LandBlow
    End Sub

    Private Sub LandBlow()
        Dim target
        For Each target In Me.Near(StrikeReach, "target")
            If IsInFront(target) Then target.Struck Me
        Next
    End Sub
End Class
