' Each tick changes a few small places for good, so a buffer that misses one stays wrong.
Dim ticks

Sub Update()
    If ticks < 40 Then ticks = ticks + 1
End Sub

Sub Draw()
    Dim i
    Cls RGB(20, 40, 80)
    For i = 1 To ticks
        FillRect (i * 97) Mod 460, (i * 61) Mod 460, 5 + i Mod 11, 9, RGB(i * 6, 255 - i * 5, 200)
    Next
    FillRect ticks * 11, 470 - ticks * 7, 7, 7, RGB(255, 255, 255)
End Sub
