' Getting about, using things and fighting in the isometric levels.
Option Explicit

' Call these three in every tick, and LetGo afterwards.
Sub SteerTowards(x, y, z)
    Dim way
    Set way = hero.PathTo(x, y, z)
    If way.Count = 0 Then
        LetGo
    ElseIf hands = "mouse" Then
        ClickAlong way
    ElseIf IsBlockedByPerson() Then
        SteerBy way.Y(0) - hero.Y, hero.X - way.X(0)
        Wait 8
    ElseIf way.Count > 1 And hero.DistanceTo(way.X(0), way.Y(0), way.Z(0)) < 0.2 Then
        SteerBy way.X(1) - hero.X, way.Y(1) - hero.Y
    Else
        SteerBy way.X(0) - hero.X, way.Y(0) - hero.Y
    End If
End Sub

' A path takes no account of actors.
Private Function IsBlockedByPerson()
    Dim other
    IsBlockedByPerson = False
    For Each other In hero.Touching("usable")
        If other.Body = "actor" Then IsBlockedByPerson = True
    Next
End Function

' Straight along a direction of the map.
Sub SteerBy(x, y)
    Dim across, down, length
    across = x - y : down = x + y
    length = Sqr(across * across + down * down)
    If hands = "mouse" Then
        PointAt hero.X + 2 * x / length, hero.Y + 2 * y / length, hero.Z
        Hold "choose"
        Exit Sub
    End If
    Hold "left", across < -0.38 * length : Hold "right", across > 0.38 * length
    Hold "up", down < -0.38 * length : Hold "down", down > 0.38 * length
End Sub

Sub StrikeAt(thing)
    If hands = "mouse" Then
        Hold "choose", False
        MoveMouse thing.ScreenX, thing.ScreenY - 16
    Else
        SteerBy thing.X - hero.X, thing.Y - hero.Y
    End If
    Hold "strike", Ticks Mod 8 >= 2
End Sub

Private Sub PointAt(x, y, z)
    MoveMouse World.ScreenX(x, y, z), World.ScreenY(x, y, z)
End Sub

' Clicks on the furthest place of the way that shows, with nothing on it to use or to strike.
Private Sub ClickAlong(way)
    Dim index, share, x, y, z, fromX, fromY, fromZ
    If keysDown.Exists("mouse_left") Or (hero.OnItsWay And Ticks Mod 40 >= 6) Then LetGo : Exit Sub
    For index = way.Count - 1 To 0 Step -1
        fromX = hero.X : fromY = hero.Y : fromZ = hero.Z
        If index > 0 Then fromX = way.X(index - 1) : fromY = way.Y(index - 1) : fromZ = way.Z(index - 1)
        For share = 1 To 0.1 Step -0.125
            x = fromX + (way.X(index) - fromX) * share
            y = fromY + (way.Y(index) - fromY) * share
            z = fromZ + (way.Z(index) - fromZ) * share
            If IsClearToClick(x, y, z) Then PointAt x, y, z : Hold "choose" : Exit Sub
        Next
    Next
End Sub

Private Function IsClearToClick(x, y, z)
    Dim screenX, screenY, spot
    screenX = World.ScreenX(x, y, z) : screenY = World.ScreenY(x, y, z)
    IsClearToClick = screenX >= 0 And screenX < ScreenWidth And screenY >= 48 And screenY < ScreenHeight
    If Not IsClearToClick Then Exit Function
    Set spot = World.Pick(screenX, screenY)
    IsClearToClick = Abs(spot.X - x) + Abs(spot.Y - y) < 0.3 And NearestTo(spot, "target", 0.7) Is Nothing
    If spot.Entity Is Nothing Then Exit Function
    If spot.Entity.HasTag("usable") Or spot.Entity.HasTag("target") Then IsClearToClick = False
End Function

' It ends early if a scene or another level begins.
Sub GoToPlace(x, y, z, Optional within = 0.35)
    Dim since
    since = Ticks
    Do While IsFree() And PromptKind < 0
        If hero.DistanceTo(x, y, z) <= within Then Exit Do
        SteerTowards x, y, z
        Wait 3
        Expect Ticks < since + 1500, "she reaches " & x & ", " & y & ", " & z
    Loop
    LetGo
End Sub

' Goes up to a usable entity and uses it. Follow with ReadOn, Pick or WaitUntilFree.
Sub UseThing(thing)
    Dim since, isPointedAt
    since = Ticks
    Do While IsFree() And PromptKind < 0
        isPointedAt = False
        If hands = "mouse" And hero.DistanceTo(thing) < 2.5 Then isPointedAt = PointAtEntity(thing)
        If isPointedAt Then
            LetGo
            Wait
            Tap "choose"
            Do While hero.OnItsWay And IsFree() : Wait : Loop
        ElseIf hands <> "mouse" And inReach Is thing Then
            LetGo
            Tap "use"
            Exit Do
        Else
            SteerTowards thing.X, thing.Y, thing.Z
        End If
        Wait 3
        Expect Ticks < since + 1500, "she uses " & TypeName(thing) & " " & thing.Name
    Loop
    LetGo
End Sub

Private Function PointAtEntity(thing)
    Dim aside, lift
    PointAtEntity = False
    For Each aside In Array(0, 12, -12)
        For lift = 8 To 64 Step 4
            If World.Pick(thing.ScreenX + aside, thing.ScreenY - lift).Entity Is thing Then
                MoveMouse thing.ScreenX + aside, thing.ScreenY - lift
                PointAtEntity = True
                Exit Function
            End If
        Next
    Next
End Function

' Goes up to an entity, and strikes until it is no longer a target.
Sub Fight(thing)
    Dim since
    since = Ticks
    Do While thing.Exists And Not InScene()
        If Not thing.HasTag("target") Then Exit Do
        If hero.DistanceTo(thing) < 0.9 + thing.Width / 2 Then
            StrikeAt thing
            Wait
        Else
            Hold "strike", False
            SteerTowards thing.X, thing.Y, thing.Z
            If hands = "mouse" And Not hero.OnItsWay And keysDown.Count = 0 Then
                If PointAtEntity(thing) Then Tap "choose"
            End If
            Wait 3
        End If
        Expect life > 0 And Ticks < since + 1500, "she defeats " & TypeName(thing)
    Loop
    LetGo
End Sub
