' Ambient light, the lights that entities carry, and how lit a place is.
Option Explicit
Dim lantern, spot, ticks

Sub Start()
    OpenWorld "yard.tmx"
    Print World.Ambient = RGB(255, 255, 255), World.LightAt(0, 0)  '> True 1
    World.Ambient = RGB(0, 0, 0)
    Set lantern = World.Spawn("", 0.5, 1.5)
    Print lantern.LightRadius, World.LightAt(lantern)  '> 0 0
    lantern.LightColor = RGB(255, 128, 0)
    Print lantern.LightRadius, lantern.LightColor = RGB(255, 128, 0)  '> 4 True
    Print World.LightAt(lantern) > World.LightAt(2.5, 1.5), World.LightAt(2.5, 1.5) > 0  '> True True
    Set spot = World.Pick(World.ScreenX(2.5, 1.5), World.ScreenY(2.5, 1.5))
    Print World.LightAt(spot) = World.LightAt(spot.X, spot.Y, spot.Z)  '> True
    lantern.LightRadius = 0
    lantern.LightFlicker = 7
    Print World.LightAt(lantern), lantern.LightFlicker, lantern.LightColor = RGB(255, 128, 0)  '> 0 1 True
    lantern.LightRadius = 1E+30
    Print lantern.LightRadius  '> 24
    World.FadeAmbient RGB(100, 100, 100), 10
End Sub

Sub Update()
    ticks = ticks + 1
    If ticks = 6 Then Print World.Ambient = RGB(50, 50, 50)  '> True
    If ticks = 12 Then Print World.Ambient = RGB(100, 100, 100)  '> True
End Sub

Sub Draw()
    DrawWorld
    If ticks <> 20 Then Exit Sub
    Print World.LightAt(lantern) > 0.5  '> True
    On Error Resume Next
    lantern.LightRadius = 2
    Print Err.Number <> 0, lantern.LightRadius  '> True 24
    Err.Clear
    World.Ambient = 0
    Print Err.Number <> 0  '> True
End Sub
