' Walking, jumping, climbing and riding, from the side.
Option Explicit
Dim runner, tapper, leaper, climber, hanger, lift, rider, ticks

Class Person
    Dim Top, Jumps
    Sub Spawn()
        Top = Me.Y : Me.Ignore "person"
    End Sub
    Sub Update()
        Top = Min(Top, Me.Y)
    End Sub
    Sub Jumped()
        Jumps = Jumps + 1
    End Sub
End Class

Class Elevator
    Sub Spawn()
        Me.Body = "platform" : Me.Height = 0.5
    End Sub
End Class

Sub Start()
    OpenWorld "tower.tmx"
    Set runner = World.Spawn("Person", 2, 5) : runner.Speed = 20 : runner.Acceleration = 1000
    Set tapper = World.Spawn("Person", 2, 5) : tapper.JumpHeight = 2
    Set leaper = World.Spawn("Person", 2, 5) : leaper.JumpHeight = 2
    Set climber = World.Spawn("Person", 0.5, 5) : climber.ClimbSpeed = 3
    Set hanger = World.Spawn("Person", 4.625, 3) : hanger.GrabsLedges = True
    Set lift = World.Spawn("Elevator", 3.25, 1)
    Set rider = World.Spawn("Person", 3.25, 0.5)
    Print rider.Speed, rider.FallSpeed, rider.CoyoteTicks, rider.ClimbsLadders, rider.GrabsLedges
    '> 7 30 6 True False
End Sub

Sub Update()
    ticks = ticks + 1
    runner.Walk 1
    climber.Walk 0, -1
    hanger.Walk 1
    tapper.Jump ticks = 2
    If ticks = 2 Then leaper.Jump
    If ticks = 5 Then leaper.Jump   ' in the air, and long before it lands
    If ticks = 25 Then hanger.Jump
    If ticks = 25 Then Print hanger.OnLedge, hanger.Y   '> True 3.5
    If ticks > 2 And ticks < 11 Then lift.X = lift.X - 0.125
    If ticks < 26 Then Exit Sub
    Print runner.X, runner.OnGround, runner.AtWall, runner.Ground Is Nothing  '> 4.625 True True True
    Print leaper.Top, leaper.OnGround, tapper.Top > 4 And tapper.Top < 4.5  '> 3 False True
    Print climber.OnLadder, Round(climber.Y, 2), hanger.OnLedge  '> True 3.75 False
    Print leaper.Jumps, tapper.Jumps, hanger.Jumps, runner.Jumps + 0  '> 1 1 1 0
    Print rider.X, rider.Ground Is lift, rider.Crushed  '> 2.25 True False
    Quit
End Sub
