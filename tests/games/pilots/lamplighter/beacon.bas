' The summit. The pilot goes by what a player sees: the marks on the ground, and the arrows.
Option Explicit

Private beaconPictures

Sub PlayBeacon()
    Dim since
    Set beaconPictures = New Dictionary
    Wait 40
    GoToPlace 8.6, 20.2, 0
    Expect checkpointName = "summit_shrine", "the shrine is lit"
    Wait 170                              ' until the level's name has gone
    Picture "bridge"
    GoToPlace 9, 12, 0
    WaitUntilFree
    since = Ticks
    Do While World.Count("cold") > 0
        FaceGuardian
        Expect life > 0 And Ticks < since + 7200, "she lights the three braziers"
    Loop
    LetGo
    WatchEnding
End Sub

Private Sub PictureOnce(name)
    If beaconPictures.Exists(name) Then Exit Sub
    beaconPictures(name) = True
    Picture name
End Sub

Private Sub FaceGuardian()
    Dim mark, hand, bowl, giant
    Set mark = World.Find("Danger")
    Set hand = World.Find("target")
    Set bowl = NearestTo(hero, "usable", 20)
    Set giant = World.Find("Guardian")
    If Not bowl Is Nothing Then
        UseThing bowl
        Wait 30
        If World.Count("cold") > 0 Then WaitUntilFree
    ElseIf TypeName(hand) = "Fist" Then
        Wait 6
        PictureOnce "fist"
        If hands = "mouse" Then ClickOnFist hand Else Fight hand
    ElseIf Not mark Is Nothing Then
        If mark.Span < 6 And mark.Filled > 0.9 Then PictureOnce "sweep"
        If World.Count("Orb") > 2 Then PictureOnce "orbs"
        KeepSafe giant
    Else
        LetGo
    End If
    Wait 2
End Sub

Private Sub ClickOnFist(hand)
    LetGo
    Wait
    MoveMouse hand.ScreenX, hand.ScreenY - 24
    Tap "choose"
End Sub

' How good a place is to stand in: out of every mark, near her, and in front of the Guardian.
Private Function SafetyAt(x, y, giant)
    Dim mark, fromGiant
    fromGiant = giant.DistanceTo(x, y, 0)
    SafetyAt = -0.3 * hero.DistanceTo(x, y, 0) + 0.12 * (x + y) - 9 * Max(0, 2.2 - fromGiant)
    SafetyAt -= 9 * Max(0, Sqr((x - 9) ^ 2 + (y - 9) ^ 2) - 4.6)
    For Each mark In World.FindAll("Danger")
        If mark.Filled > 0 Then SafetyAt -= 6 * Max(0, mark.Radius + 0.5 - mark.DistanceTo(x, y, 0))
    Next
End Function

Private Sub KeepSafe(giant)
    Dim way, x, y, best, bestX, bestY
    best = SafetyAt(hero.X, hero.Y, giant) + 0.2
    bestX = 0 : bestY = 0
    For way = 0 To 15
        x = 0.7 * Cos(way * Pi / 8) : y = 0.7 * Sin(way * Pi / 8)
        If SafetyAt(hero.X + x, hero.Y + y, giant) > best Then
            best = SafetyAt(hero.X + x, hero.Y + y, giant)
            bestX = x : bestY = y
        End If
    Next
    If bestX = 0 And bestY = 0 Then LetGo Else SteerBy bestX, bestY
End Sub

Private Sub WatchEnding()
    Dim since
    since = Ticks
    Do While World.Find("Tower").Blaze = 0
        ReadOn
        If World.Count("Gift") > 0 Then If World.Find("Gift").Z > 7.4 Then PictureOnce "flame"
        Wait
        Expect Ticks < since + 3600, "the beacon is lit"
    Loop
    Wait 265
    Picture "dawn"
End Sub
