' The game of tests/version1.test.
Dim x

Sub Update()
    If Held("right") Then x = x + 1
    If KeyPressed("space") Then Quit 3
End Sub

Sub Draw()
    Cls RGB(0, 0, 255)
    DrawText "x=" & x, 0, 0
End Sub
