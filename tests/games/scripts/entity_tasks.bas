' An entity's tasks keep the world's time, and end with it. Other tasks go on.
Option Explicit
Dim ana, patrol

Class Guard
    Dim updates
    Sub Update()
        updates = updates + 1
    End Sub
    Sub Patrol()
        Wait 4
        Print "patrol", World.Ticks, updates
        Wait "alarm"
        Print "alarm", StateCount
        Wait 1000
        Print "never"
    End Sub
End Class

Class Menu
    Sub Update() : End Sub
End Class

Sub Story()
    Wait 1
    PushState New Menu, True
    Wait 10
    Print "paused at", World.Ticks  '> paused at 2
    PopState
    Wait 5                          '> patrol 5 5
    World.Paused = True
    Wait 1
    Signal "alarm"
    Wait 3
    Print "going on"                '> going on
    World.Paused = False
    Wait 2                          '> alarm 0
    ana.Remove
    Wait patrol
    Print "ended", patrol.IsDone    '> ended True

    ' A world that is opened under a state runs there.
    PushState New Menu
    Wait 1
    OpenWorld "yard.tmx"
    Wait 2
    Print World.Ticks               '> 2
    CloseWorld
    Print World.IsOpen              '> False
End Sub

Sub Start()
    OpenWorld "yard.tmx"
    Set ana = World.Find("Ana")
    Set patrol = StartTask(ana.Patrol)
    StartTask Story
End Sub
