Option Explicit
Dim room

Sub Tell()
    Print Err.Detail : Err.Clear
End Sub

Sub Start()
    OpenWorld "room.tmx"
    Set room = World.Map
    Print World.IsSolid(2.5, 0.5), World.IsSolid(2.5, 1.5, 2), World.IsSolid(-1, 0)  '> True False False
    Print World.GroundAt(2.5, 1.5), World.GroundAt(1.5, 1.5), IsEmpty(World.GroundAt(3.5, 0.5))
    '> 1.5 0.25 True
    Print IsEmpty(World.GroundAt(2.5, 1.5, 1)), IsEmpty(World.GroundAt(1E300, -1E300))  '> True True

    room.SetTile "floor", 2, 0, 40
    Print World.IsSolid(2.5, 0.5), room.Tile("floor", 2, 0)  '> False 40
    room.SetTile "floor", 3, 0, "stairs", , "X"
    Print World.GroundAt(3.5, 0.25), room.TileFlips("floor", 3, 0)  '> 0.125 x
    room.CopyTile "floor", 3, 0, 0, 2
    Print room.TileClass("floor", 0, 2), room.TileFlips("floor", 0, 2)  '> stairs x
    room.ClearTile "floor", 0, 1 : room.SetTile "floor", 1, 0, -1 : room.ClearTile "floor", 9, 9
    Print room.Tile("floor", 0, 1), room.Tile("floor", 1, 0)  '> -1 -1
    room.ResetTile "floor", 2, 0
    Print World.IsSolid(2.5, 0.5), room.Tile("floor", 3, 0)  '> True 3
    room.Reset
    Print room.Tile("floor", 3, 0), World.GroundAt(0.5, 1.5)  '> -1 0

    On Error Resume Next
    room.SetTile "floor", 0, 0, "crat" : Tell  '> the map has no tile of the class 'crat'; did you mean 'crate'?
    room.SetTile "floor", 0, 0, 1, "grund" : Tell  '> the map has no tileset 'grund'; did you mean 'ground'?
    room.SetTile "floor", 0, 0, 1, , "up" : Tell  '> the flips are 'up', but must be letters of x, y, d and t
    room.SetTile "floor", 4, 0, 1 : Tell  '> cell 4,0 is outside the map, which runs from 0,0 to 3,2
    room.SetTile "people", 0, 0, 1 : Tell  '> layer "people" is not a tile layer
    room.SetTile "floor", 0, 0, 656 : Tell
    '> tileset "ground" has no tile 656: its picture of 1024x1312 holds 656 tiles
    room.SetTile "floor", 0, 0, Empty : Tell  '> SetTile takes a tile's id, or the name of its class
    World.Find("hero").X = 3.5 : World.Find("hero").Y = 2.5
End Sub

Sub Update()
    If Ticks = 8 Or Ticks = 20 Then Print room.TileClass("floor", 3, 2) = "", World.Find("hero").Z < 0
    '> False False
    '> True True
End Sub
