' The cavern, by every kind of footing, with one fall into the lake on the way.
Option Explicit

Sub PlayCavern()
    Wait 5
    WaitUntilFree
    CrossTheLake
    ClimbTheMine
    CrossTheCrystals
    ReachTheSummit
End Sub

Private Sub CrossTheLake()
    Dim lifeBefore
    RunTo 9
    Picture "entrance"
    RunTo 14.6 : LeapTo 17
    RunTo 19.6 : LeapTo 23
    RunTo 25.8 : LeapTo 29.8
    RunTo 36.6 : ScaleLedge 1, 55
    RunTo 42.4
    Expect checkpointName = "shrine1", "the shrine is lit"

    lifeBefore = life
    RunTo 45
    Do Until hero.IsFallen : Pass "a slab gives way" : Loop
    Do While hero.IsFallen : Pass "she comes back" : Loop
    Expect life = lifeBefore - 1 And hero.Y = 55 And hero.X < 44, "a fall costs half a heart"
    Do Until World.Find("Slab").Body = "platform" : Pass "the slab grows back" : Loop
    RunTo 52.4

    Board 0, 54.7, 56
    Do Until hero.X > 57 : Pass "the cradle carries her" : Loop
    Picture "waterfall"
    Do Until hero.X > 62.6 : Pass "the cradle crosses" : Loop
    LeapTo 66
End Sub

Private Sub ClimbTheMine()
    RunTo 71.6
    FightBat "cavebat1"
    RunTo 77.8
    Smash World.Find("pot1")
    RunTo 84.4 : ClimbTo 48
    RunTo 80.6 : ClimbTo 41
    RunTo 74.6
    Picture "mine"
End Sub

Private Sub CrossTheCrystals()
    RunTo 66.3 : LeapTo 63.4
    RunTo 62.3 : LeapTo 59.4
    RunTo 58.2 : LeapTo 55.4
    RunTo 54.2 : LeapTo 51
    FightBat "cavebat2"
    RunTo 43 : Bounce 40.6, 43.8
    Expect hero.Y = 34, "the mushroom throws her up to the boards"
    OpenChest World.Find("chest")
    RunTo 43.3 : Bounce 40.6, 37.2
    RunTo 33.6
    Board 1, 31.3, 35
    Do Until hero.X < 29 : Pass "the cradle carries her" : Loop
    Picture "crystals"
    Do Until hero.X < 27.4 : Pass "the cradle crosses" : Loop
    LeapTo 24
    RunTo 22.6 : LeapTo 20
    RunTo 17.8 : ScaleLedge -1, 31
    FightBat "cavebat3"
    RunTo 9.6
    Board 2, 7.3, 31
    Do Until hero.Y < 20.2 : Pass "the cradle lifts her" : Loop
    LeapTo 10
End Sub

Private Sub ReachTheSummit()
    RunTo 24.8 : Bounce 29.3, 33.8
    RunTo 40
    Picture "windows"
    RunTo 41.8 : LeapTo 44.8
    RunTo 46 : LeapTo 49.4
    RunTo 50.6
    FightBat "cavebat4"
    RunTo 65
    Do Until PromptKind = 0 : Pass "she sees the beacon" : Loop
    Wait 130
    Picture "summit"
    WaitUntilFree
    Expect coins >= 50, "the coins trace her way"
    RunTo 77
End Sub

Private waitingFor, waitingSince

' One tick of waiting for something, which must not take long.
Private Sub Pass(what)
    If what <> waitingFor Then waitingFor = what : waitingSince = Ticks
    Expect Ticks < waitingSince + 700 And life > 0, what
    Wait
End Sub

' Each of the two is -1, 0 or 1.
Private Sub Push(across, down)
    If hands = "mouse" Then
        MoveMouse Clamp(hero.ScreenX + across * 230, 0, ScreenWidth - 1), hero.ScreenY - 24 + down * 110
        Hold "choose", across <> 0 Or down <> 0
    Else
        Hold "left", across < 0 : Hold "right", across > 0
        Hold "up", down < 0 : Hold "down", down > 0
    End If
End Sub

Private Sub HoldJump(isDown)
    If hands = "mouse" Then Hold "mouse_right", isDown Else Hold "use", isDown
End Sub

Private Sub RunTo(x)
    Dim way
    way = Sgn(x - hero.X)
    Do While (x - hero.X) * way > 0.1 And IsFree()
        Expect Not hero.IsFallen, "she keeps her footing on the way to " & x
        Push way, 0
        Pass "she reaches " & x
    Loop
    Push 0, 0
End Sub

Private Sub Alight()
    Do Until hero.OnGround : Pass "she lands" : Loop
    HoldJump False
    Expect Not hero.IsFallen, "she lands safely"
End Sub

Private Sub LeapTo(x)
    HoldJump True
    RunTo x
    Alight
End Sub

Private Sub Bounce(springX, x)
    HoldJump True
    RunTo springX
    Do Until hero.VelocityY < -16 : Pass "the mushroom throws her" : Loop
    RunTo x
    Alight
End Sub

Private Sub ScaleLedge(way, top)
    HoldJump True
    Do Until hero.OnLedge : Push way, 0 : Pass "she grabs the ledge" : Loop
    HoldJump False
    Do While hero.OnLedge : Push way, 0 : Pass "she pulls herself up" : Loop
    Push 0, 0
    Expect hero.Y = top, "she is on the ledge"
End Sub

Private Sub ClimbTo(y)
    Do Until hero.Y = y And hero.OnGround : Push 0, -1 : Pass "she climbs to " & y : Loop
    Push 0, 0
End Sub

' Steps on a cradle, as it comes to the end of its way that is at x and y.
Private Sub Board(index, x, y)
    Dim cradle
    Set cradle = World.FindAll("Cradle")(index)
    Do Until cradle.DistanceTo(x, y + cradle.Height) > 0.5 : Pass "the cradle leaves" : Loop
    Do Until cradle.DistanceTo(x, y + cradle.Height) < 0.2 : Pass "the cradle comes" : Loop
    RunTo x
    Expect hero.Ground Is cradle, "she is on the cradle"
End Sub

Private Sub ClickOn(thing)
    MoveMouse thing.ScreenX, thing.ScreenY - 10
    Tap "choose"
End Sub

Private Sub Smash(thing)
    If hands = "mouse" Then
        Wait 2
        ClickOn thing
    Else
        Push Sgn(thing.X - hero.X), 0
        Wait 2
        Push 0, 0
        Tap "strike"
    End If
    Wait 16
End Sub

Private Sub FightBat(name)
    Dim bat
    Set bat = World.Find(name)
    Do Until Done("cavern." & name)
        If bat.DistanceTo(hero.X, hero.Y - 1) < 2.3 Then Smash bat
        Pass "she drives off " & name
    Loop
End Sub

Private Sub OpenChest(chest)
    If hands = "mouse" Then Wait 2 : ClickOn chest Else RunTo chest.X - 0.6 : Tap "use"
    Do While chest.HasTag("usable") : Pass "she opens the chest" : Loop
    WaitUntilFree
End Sub
