' Paths, routes, sight and fog. A wall stands between the hero and the guard.
Option Explicit
Dim ana, bob

Class Hero
    Sub Spawn()
        Me.Acceleration = 30000
    End Sub
    Sub Arrive(reached)
        Print "arrived", reached, Me.X, Me.Y
    End Sub
End Class

Sub Halt()
    ana.StopWalking
End Sub

Sub Story()
    Dim way
    Set way = World.FindPath(0.5, 0.5, 4.5, 0.5)
    Print way.ReachesGoal, way.Count, way.X(way.Count - 1), way.Y(0)    '> True 3 4.5 2.5
    Print ana.PathTo(2.5, 0.5).ReachesGoal, World.FindPath(ana, 0.5, 2.5).Cost  '> False 2
    Print ana.CanSee(bob), World.CanSee(0.5, 2.5, 4.5, 2.5), ana.CanSeePlace(1, 2)  '> False True True
    Wait 1
    Print World.FogAt(2, 0), World.FogAt(4, 0), ana.Sight    '> clear unknown 6

    ana.WalkTo 3.5, 0.5
    Wait ana                                                '> arrived True 3.5 0.5
    Print ana.OnItsWay, World.FogAt(0, 0), World.FogAt(4, 0)  '> False remembered clear
    ana.Face bob
    Print ana.CanSee(bob, 2, 30), ana.CanSee(bob, 0.5), ana.CanSee(bob, 0)  '> True False False
    World.Conceal
    World.Reveal 1, 0
    Print World.FogAt(0, 0), World.FogAt(1, 0)              '> unknown remembered
    World.Fog = False
    Print World.FogAt(0, 0)                                 '> clear

    ana.WalkTo bob, 0.25
    Wait ana                                                '> arrived True 3.75 0.5
    bob.Speed = 60
    bob.Acceleration = 30000
    bob.FollowRoute World.Map.FindObject("beat"), "once"
    Wait bob
    Print bob.Y, bob.OnItsWay                               '> 1.5 False

    ' Stopping ends a Wait, and is no arrival.
    ana.WalkTo 0.5, 0.5
    Wait 1
    Print ana.OnItsWay, ana.Waypoints.Count > 1             '> True True
    StartTask Halt
    Wait ana
    Print "stopped", ana.OnItsWay                           '> stopped False
    Wait ana : Wait ana, 5
    Print "going nowhere", TimedOut                         '> going nowhere False
    ana.WalkTo 0.5, 0.5
    ana.MoveTo 3.5, 2.5
    Wait 2
    Print ana.OnItsWay, ana.X, ana.Y                        '> False 3.5 2.5
    World.FindPath -1E9, 1E9, 1E9, 1E9, -1E9, 0
    World.Reveal -1E9, -1E9, 1E12, 1E12
    Mistakes
End Sub

Sub Refused(what)
    Print what, Err.Number
    Err.Clear
End Sub

Sub Mistakes()
    On Error Resume Next
    ana.FollowRoute "guard" : Refused "not a line"          '> not a line 5
    ana.FollowRoute "beat", "twice" : Refused "mode"        '> mode 5
    ana.Chase ana : Refused "itself"                        '> itself 5
    World.FindPath 1, 2, 3 : Refused "places"               '> places 13
    World.FindPath "a", "b", 3, 4 : Refused "text"          '> text 13
    Print ana.Waypoints.X(0) : Refused "point"              '> point 9
    Set ana.Sheet = "island/player.json"
    Print Right(Err.Detail, 13) : Err.Clear                 '> leave Set out
    ana.Sheet = LoadSheet("island/player.json") : Set ana.Sheet = ana.Sheet
    Refused "a sheet, with Set or without"                  '> a sheet, with Set or without 0
    World.Reveal 1 : Refused "cell"                         '> cell 449
End Sub

Sub Start()
    OpenWorld "lane.tmx"
    Set ana = World.Find("hero")
    Set bob = World.Find("guard")
    StartTask Story
End Sub
