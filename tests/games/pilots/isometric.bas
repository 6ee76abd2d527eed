' Fetches the five stars by mouse and keys, and takes them to the keeper.
Include "../common.bas"

Sub Reach(x, y, z)
    Click x, y, z
    Do While player.OnItsWay : Wait : Loop
    Expect player.DistanceTo(x, y, z) < 0.6, "the player reaches " & x & ", " & y
End Sub

' Takes x, y and z for each place to click on.
Sub Go(places)
    Dim index
    For index = 0 To UBound(places) Step 3
        Reach places(index), places(index + 1), places(index + 2)
    Next
End Sub

' Clicks on the star that floats over a place.
Sub Fetch(x, y, z)
    Dim before
    before = stars
    Click x, y, z + 0.55
    Do While player.OnItsWay : Wait : Loop
    Wait 2
    Expect stars = before + 1, "there is a star at " & x & ", " & y
End Sub

Sub TouchKeeper()
    Dim keeper
    Set keeper = World.Find("Keeper")
    Click keeper.X, keeper.Y, 0.5
    Do Until StateCount = 1 : Wait : Loop
End Sub

Sub ReadAll()
    Do While StateCount > 0 : Tap "enter" : Loop
End Sub

Sub Play()
    Wait 2
    VisitOptions
    Click player.X, player.Y, 0.5
    TouchKeeper
    Wait 100
    Picture "talk"
    ReadAll

    Go Array(19.5, 16.5, 0, 19.5, 15.1, 0)
    SetKey "up", True : SetKey "right", True
    Wait 25
    SetKey "up", False : SetKey "right", False
    Wait 25
    Picture "house"
    Fetch 20.2, 12.7, 0

    Go Array(19.5, 16.5, 0, 15.5, 15, 0, 14, 12, 0, 13.5, 9.5, 0, 13.5, 6.5, 0)
    Picture "under"
    Fetch 12.5, 3.5, 0

    Go Array(13, 8, 0, 13.5, 11.5, 0, 10.5, 12, 1)
    Picture "ramp"
    Go Array(7.5, 11.5, 1, 7, 8, 2)
    Fetch 4.5, 5.5, 2
    Go Array(8.5, 6.5, 2, 13.5, 6.3, 2)
    Picture "over"
    Fetch 17.7, 6.5, 2

    Go Array(13.5, 6.3, 2, 9.5, 7, 2, 7, 8, 2, 7.5, 11.5, 1)
    Do While player.Z > 0.5 : Wait : Loop
    Expect player.DistanceTo(player.StartX, player.StartY) < 1, "a slime sends the player home"

    Wait 2
    Go Array(12, 19.5, 0, 9, 22, 0, 6.5, 22.4, 0)
    SetKey "up", True : SetKey "right", True
    Wait 20
    Expect player.Z = 0, "the crate takes a jump"
    Do Until player.Z = 1 And player.OnGround
        SetKey "space", Ticks Mod 30 < 20
        Wait
    Loop
    SetKey "up", False : SetKey "right", False : SetKey "space", False
    Wait 2
    Picture "crate"
    Fetch 5.7, 19.7, 1

    Go Array(8.5, 19, 0, 12, 18, 0, 15.5, 18, 0)
    TouchKeeper
    ReadAll
    Do Until StateCount = 1 : Wait : Loop
    Wait 2
    Picture "end"
    Expect World.Ambient = vbWhite, "the day breaks"
    Tap "enter"
    Wait 5
    Expect stars = 0 And World.Count("Star") = 5, "the game starts again"
    Print "won"
    Quit
End Sub

StartTask Play()
