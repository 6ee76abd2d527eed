' The summit: the Guardian, its three braziers and the beacon. Only the lit braziers are saved.
Option Explicit

Include "beacon/sky.bas"
Include "beacon/effects.bas"
Include "beacon/summit.bas"
Include "beacon/guardian.bas"
Include "beacon/dangers.bas"
Include "beacon/attacks.bas"
Include "beacon/fight.bas"
Include "beacon/ending.bas"

Const MiddleX = 9, MiddleY = 9            ' of the terrace

Dim sentinel, duel, heavens

Sub Start()
    MakeParticles
    Set heavens = New Sky
    EnterWorld "summit"
    World.Spawn "Paving", 4, 4, 0
    Set sentinel = World.Spawn("Guardian", World.Find("lair"))
    Set duel = World.Spawn("Contest", MiddleX, MiddleY)
    Camera.SetBounds -630, -250, 1040, 920
    Camera.SetLead 0, -90
    Emit snowflakes
    PlaySound "wind", 0.5, 0, 1, True
    SetGoal "beacon.goal_tower"
End Sub

Sub Draw()
    If hero Is Nothing Then Exit Sub
    World.Find("Tower").DrawBlaze
    duel.DrawBar
    SetLayer -1
    heavens.Paint
End Sub

Function FromMiddle(place)
    FromMiddle = place.DistanceTo(MiddleX, MiddleY, place.Z)
End Function

' From one place to another, in radians from +x towards +y.
Function Bearing(from, place)
    Bearing = Atn2(place.Y - from.Y, place.X - from.X)
End Function

' The same angle, from -Pi to Pi.
Function Wrapped(angle)
    Wrapped = angle - 2 * Pi * Round(angle / (2 * Pi))
End Function
