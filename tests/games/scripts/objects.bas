' Objects are where Tiled shows them, in a layer with an offset or when they are flipped.
Option Explicit

Sub Show(name)
    With World.Find(name)
        Print .X, .Y, .Z, .Facing
    End With
End Sub

Sub Story()
    Dim zone
    Show "zone"      '> 2.5 0.5 0 90
    Show "plain"     '> 1 1 1 90
    Show "flipped"   '> 1.25 0.75 1 135
    Set zone = World.Find("zone")
    zone.Speed = 60 : zone.Acceleration = 30000
    zone.FollowRoute "line", "once"
    Wait zone
    Print zone.X, zone.Y   '> 3 0
End Sub

Sub Start()
    OpenWorld "shifted.tmx"
    StartTask Story
End Sub
