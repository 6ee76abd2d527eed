' A script's classes as entities: what they are given, what they hear, and their end.
Option Explicit
Dim ana, visits

Class Guard
    Dim MaxLife, Speed
    Sub Class_Initialize()
        MaxLife = 1
    End Sub
    Sub Spawn()
        Speed = "its own"
    End Sub
    Sub Enter(trigger)
        Print Me.Name & " enters " & trigger.Tags()(0)
    End Sub
    Sub Removed()
        Print "gone from", Me.X, Me.Exists
    End Sub
End Class

Class Plate
    Dim Opens
    Sub Spawn()
        Print TypeName(Opens), Opens.MaxLife, Opens.JumpHeight, Opens.Property("mood")
    End Sub
    Sub Enter(visitor)
        visits = visits + 1
        Print visitor Is Opens, Me.Touches("guard"), UBound(Me.Near(9))
    End Sub
    Sub Leave()
        Print "left"
        OpenWorld "yard.tmx"
        Print "still here", Me.Exists
    End Sub
End Class

Class Dud
    Sub Spawn()
        Me.Remove
        Err.Raise 1000, "", "no powder"
    End Sub
End Class

Class Eager
    Sub Update(dt) : End Sub
End Class

Sub Tell()
    Print Err.Number, Err.Detail
    Err.Clear
End Sub

Sub Start()
    On Error Resume Next
    World.Find "x" : Tell  '> 17 no world is open; open one with OpenWorld "maps/NAME.tmx"
    OpenWorld "yard.tmx"   '> Guard 7 2.5 cross
    Set ana = World.Find("ana")
    Print ana.Speed, World.Count, TypeName(World.Find("puddle"))  '> its own 3 Entity
    Print ana.DistanceTo(World.Find("plate")), World.Find("nobody") Is Nothing  '> 2 True
    Print World.CastRay(3.5, 0.5, 1, 0, 0.5, 1).Distance  '> 2.75
    Print UBound(World.InBox("", 0, 0, 3, 1)), UBound(World.InRadius("plate", 1, ana))  '> 1 -1
    World.Spawn "Gaurd", 1, 1 : Tell  '> 506 no script has a class 'Gaurd'; did you mean 'Guard'?
    World.Spawn "Eager", 1, 1 : Print Split(Err.Detail, ";")(0)
    '> the world calls Eager.Update, and gives it nothing for 'dt'
    World.Spawn "Dud", 1, 1 : Print Err.Description  '> no powder
    ana.MoveTo "home" : Tell  '> 13 a place is an entity, a Pick, or the numbers x and y
    ana.Body = "ghost" : Print Err.Number  '> 5
    ana.MoveTo 2.5, 0.5
    '> Ana enters Plate
    '> True True 1
End Sub

Sub Update()
    If Ticks = 3 Then ana.Remove
    '> gone from 2.5 False
    '> left
    '> still here True
    '> Guard 7 2.5 cross
    If Ticks = 5 Then
        On Error Resume Next
        Print ana.MaxLife, ana.Exists, World.Find("Ana") Is ana, visits  '> 7 False False 1
        ana.X = 1 : Tell
        '> 91 this Guard has been removed; its Exists tells whether it is still there
        Quit
    End If
End Sub

Sub Draw()
    DrawWorld
    On Error Resume Next
    If Ticks = 5 Then World.Find("Ana").X = 2 : Print Split(Err.Detail, ",")(0)
    '> Draw cannot change an entity
End Sub
