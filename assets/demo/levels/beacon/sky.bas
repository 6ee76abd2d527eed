' The view behind the summit. Its stars and the village's lights are layers of the map, with the
' same parallax, because only what the world adds shines through the night's ambient light.
Option Explicit

Class Sky
    Dim Dawn                              ' from 0 to 1
    Private pictures, heights

    Private Sub Class_Initialize()
        Dawn = 0
        Set pictures = New Dictionary
        heights = Array(96, 116, 206, 236, 270, 340)    ' of the clouds, which miss the village
        Prepare "night"
        Prepare "dawn"
    End Sub

    Private Sub Prepare(hour)
        Dim part
        For Each part In Split("sky land cloud0 cloud1 cloud2")
            Set pictures(hour & part) = LoadSprite("gfx/beacon/" & hour & "_" & part & ".png")
        Next
    End Sub

    Sub Paint()
        Dim x, y, index, drift
        x = Camera.Left + 320 : y = Camera.Top + 240 - 208
        Show "sky", -44 - x / 16, -150 - y / 4
        If Dawn > 0 Then DrawSprite "sun", 166 - x / 16, 140 - 88 * Dawn - y / 4
        Show "land", -80 - x / 8, 62 - y * 0.375
        For index = 0 To 5
            drift = (index * 397 + World.Ticks * (3 + index) \ 60) Mod 1100
            Show "cloud" & (2 - index \ 2), drift - 400 - x / 4, heights(index) - y * 0.375
        Next
    End Sub

    Private Sub Show(part, x, y)
        If Dawn < 1 Then DrawSprite pictures("night" & part), x + 0.5, y + 0.5
        If Dawn > 0 Then DrawSprite pictures("dawn" & part), x + 0.5, y + 0.5, , , , , Dawn
    End Sub
End Class
