' Runs from the start to the goal by every kind of ground, and falls into the pit on the way.
Include "../common.bas"

Sub RunTo(x)
    Dim key
    If x > player.X Then key = "right" Else key = "left"
    SetKey key, True
    Do While (x > player.X) = (key = "right") : Wait : Loop
    SetKey key, False
End Sub

Sub Land()
    Wait 3
    Do Until player.OnGround Or player.OnLedge : Wait : Loop
    SetKey "space", False
    Wait 2
End Sub

Sub JumpTo(x)
    SetKey "space", True
    RunTo x
    Land
End Sub

' Hops as the beetle comes, so as to land on it.
Sub Squash(beetle)
    Do Until beetle.VelocityX < 0 And beetle.X - player.X < 1.4 : Wait : Loop
    SetKey "space", True
    Land
    Expect Not beetle.Exists, "a beetle is squashed from above"
End Sub

Sub Play()
    Dim ferry
    Set ferry = World.Find("Ferry")
    Wait 2
    VisitOptions
    RunTo 16
    Picture "slope"
    Expect player.Y = 13, "the slope leads up"
    RunTo 21.8
    Squash World.Find("Beetle")
    RunTo 24
    SetKey "space", True
    Land
    Expect player.Y = 12, "a board is passed from below and stood on"
    RunTo 25.3
    JumpTo 27.5
    Picture "boards"

    RunTo 32.3
    Land
    SetKey "right", True : SetKey "space", True
    Land
    Picture "ledge"
    Expect player.OnLedge, "the wall's top is grabbed"
    SetKey "right", False : SetKey "up", True
    Wait 12
    Picture "pull"
    Do While player.OnLedge : Wait : Loop
    SetKey "up", False

    RunTo 38
    Do Until ferry.X > 43 And ferry.VelocityX > 0 : Wait : Loop
    RunTo 39.5
    Do While player.X > 37 : Wait : Loop
    Expect Abs(player.X - World.Find("Checkpoint").X) < 0.1, "the pit leads back to the flag"
    RunTo 38
    Do Until ferry.X < 41 And ferry.VelocityX < 0 : Wait : Loop
    RunTo 40.5
    Do Until player.X > 42.5 : Wait : Loop
    Picture "ferry"
    Expect player.Ground Is ferry, "the ferry carries the player"
    Do Until ferry.X > 45.2 : Wait : Loop
    JumpTo 48

    RunTo 52.2
    SetKey "up", True
    Wait 40
    Picture "ladder"
    Do Until player.Y = 5 And player.OnGround : Wait : Loop
    SetKey "up", False
    RunTo 65.2
    Picture "crumbling"
    Expect player.Y = 5 And World.Map.Tile("ground", 59, 5) < 0, "the floor crumbles behind"

    RunTo 78.2
    Squash World.Find("Beetle")
    SetKey "right", True
    Do Until StateCount = 1 : Wait : Loop
    SetKey "right", False
    Wait 2
    Picture "end"
    Expect coins > 8, "coins are collected"
    Tap "enter"
    Wait 5
    Expect coins = 0 And player.X < 5, "the game starts again"
    Print "won"
    Quit
End Sub

StartTask Play()
