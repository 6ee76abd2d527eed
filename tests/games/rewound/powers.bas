' A game that rewinds by itself, and can be made to fail.
Dim x, broken

Sub Start()
    EnableRewind
    RemapAction "rewind", "t"
End Sub

Sub Update()
    x = x + 1
    If Pressed("a") Then Print "undo " & Rewind(10, 2)
    If Pressed("b") Then Rewind 20 - RewoundTicks(), 1, "b"
    If Pressed("x") Then ForgetPast
    If Pressed("y") Then EnableRewind False
    If Held("l") Then Print 1 \ 0
    If Held("left") Then x = x + 100
    If Held("up") Then Print TypedText()
End Sub

Sub Draw()
    DrawText x, 8, 8
End Sub
