' What a pixel shows, before anything has been drawn, and a pick as a place.
Option Explicit

Sub Start()
    Dim ana, spot, marker
    OpenWorld "yard.tmx"
    Set ana = World.Find("Ana")
    Set spot = World.Pick(World.ScreenX(2.5, 1.5), World.ScreenY(2.5, 1.5))
    Print spot.Column, spot.Row, Round(spot.X, 1), Round(spot.Y, 1), spot.Z   '> 2 1 2.5 1.5 0
    Print spot.IsOnMap, spot.IsSide, spot.Entity Is Nothing   '> True False True
    Set marker = World.Spawn("", spot)
    Print marker.X = spot.X, marker.Y = spot.Y   '> True True
    marker.DrawOrder = 3
    Print marker.DrawOrder   '> 3

    Set spot = World.Pick(World.ScreenX(ana), World.ScreenY(ana) - 20)
    Print spot.Entity Is ana, spot.IsOnMap, spot.Column   '> True False -1
    Print World.Pick(1E300, -1E300).IsOnMap   '> False
    StartTask Approach(marker, spot, ana)
End Sub

' The place of this pick is off the map, behind Ana.
Sub Approach(walker, spot, ana)
    walker.Speed = 60 : walker.Acceleration = 30000
    walker.WalkTo spot, 1
    Wait walker
    Print walker.X > ana.X + 1, walker.X < 2.5   '> True True
    ana.Remove
    walker.WalkTo spot
    Wait walker
    Print walker.X = spot.X   '> True
End Sub

Sub Draw()
    DrawWorld
    World.DrawBoxes
    DrawText World.Pick(MouseX, MouseY).Column, 0, 0
End Sub
