' What SaveData makes of the engine's objects. Each copy that could run has ended, and stopping it
' leaves the original alone.
Include "talk.bas"

Sub Nap() : End Sub

Dim was, copy
DrawOn tile
Plot 0, 0, 255
settings.Value("Mood") = "wild"
Store("gold") = 5
was = Array(PlayMusic("island/waltz.opus"), After(99, GetRef("Nap")), bag.Show, tile, faces(2), _
            bag, settings, Store, Theme, tile.ToSprite(0, 8, 0))
SaveData "all", was
copy = LoadData("all")
copy(0).Stop : copy(1).Stop : copy(2).Close
Print "voice", copy(0).IsPlaying, was(0).IsPlaying
Print "timer", copy(1).IsDone, was(1).IsDone
Print "prompt", copy(2).IsDone, was(2).IsDone
Print "canvas", copy(3).Pixel(0, 0), copy(9).OriginX, copy(4).Width
Print "bag", copy(5).Count("coin"), copy(5).ItemAt(1)
Print "menu", copy(6).Value("Mood")
Print "store", copy(7).Item("gold")
copy(8).Panel = NewPanel(copy(9))
copy = Empty
