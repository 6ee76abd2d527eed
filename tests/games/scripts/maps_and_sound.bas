Option Explicit
Dim island, player, voice, count, thing, lowest, highest, turn

Set island = LoadMap("island/island.tmx")
Print island.Columns, island.Rows, island.CellWidth, island.Left, Join(island.Layers)
'> 44 44 64 -1408 ground props people
Print island.XOf(2.5, 1.5), island.YOf(2.5, 1.5), island.ColumnAt(32, 64), island.RowAt(32, 64)
'> 32 64 2 1
Print island.Tile("ground", 0, 0) >= 0, island.Tile(0, -1, 0), island.TileProperty("ground", 0, 0, "water")
'> True -1 15
Print island.Property("none", "otherwise"), island.FindObject("nobody") Is Nothing  '> otherwise True
Set player = island.FindObject("player")
Print player.Shape, island.FindObject(player.Id).Name, Abs(island.XOf(player.Column, player.Row) - player.X) <= 1
'> point player True
For Each thing In island.Objects("people")
    If thing.Shape = "polygon" And UBound(thing.Points) >= 5 Then count = count + 1
Next
Print count > 0, UBound(island.Objects) >= count  '> True True
player.Visible = False : island.LayerVisible("props") = False
Print player.Visible, island.LayerVisible(1)  '> False False
island.Reset
Print player.Visible, island.LayerVisible(1)  '> True True

SeedRandom 7 : turn = Random(1, 1000000) : SeedRandom 7
Print turn = Random(1, 1000000), Chance(0), Chance(1)  '> True False True
lowest = 9
For turn = 1 To 200
    thing = Random(2, 4) : lowest = Min(lowest, thing) : highest = Max(highest, thing)
    If Abs(RandomNumber(-1, 1)) > 1 Then Print "outside"
Next
Print lowest, highest  '> 2 4

Set voice = PlayMusic("island/waltz.opus")
PlaySound LoadSound("island/step.wav"), 0.5, -1, 2

Sub Update()
    Select Case Ticks
        Case 6 : Print GameTime, voice.Time, MusicIsPlaying : voice.Pause  '> 100 100 True
        Case 12 : Print voice.Time < 120, voice.IsPlaying : StopMusic  '> True True
        Case 14 : Print voice.IsPlaying, MusicIsPlaying  '> False False
        Case 15
            On Error Resume Next
            island.Tile "grund", 0, 0
            Print Err.Detail  '> the map has no layer 'grund'; did you mean 'ground'?
            Quit
    End Select
End Sub
