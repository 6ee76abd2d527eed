' Each tick's picture depends on all that it has ever read from outside the game.
Dim sum

Sub Mix(n)
    sum = (sum * 31 + n) Mod 1000003
End Sub

Sub Update()
    Print "tick " & Ticks
    Mix Setting("gain", 1)
    Mix PastTicks() + RewoundTicks()
    If Held("x") Then Mix 7
    If Ticks Mod 7 = 3 Then SaveData "count", LoadData("count") + 1
    If Ticks Mod 11 = 5 Then Mix LoadData("count")
    If Ticks = 20 Then SetSetting "gain", 5
    If Ticks = 27 Then RunCommand "echo commanded"
    If Ticks = 33 Then RemapAction "x", "j"
End Sub

Sub Draw()
    DrawText sum, 8, 8
End Sub
