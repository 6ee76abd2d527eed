' What is drawn over the world: her life and coins, the goal, notices and buttons.
Option Explicit

Private goalKey, goalFirst, goalSecond, notice, noticeTicks

Sub ResetHud()
    goalKey = ""
    noticeTicks = 0
End Sub

Sub SetGoal(key, Optional first = "", Optional second = "")
    goalKey = key : goalFirst = first : goalSecond = second
End Sub

Sub Notify(key, Optional first = "", Optional second = "")
    notice = Translate(key, first, second)
    noticeTicks = 150
End Sub

Sub UpdateHud()
    noticeTicks = Max(noticeTicks - 1, 0)
End Sub

' "bag", "pause" or "".
Function HudButtonAt(x, y)
    HudButtonAt = ""
    If y < 40 And x >= 560 Then HudButtonAt = "bag"
    If y < 40 And x >= 600 Then HudButtonAt = "pause"
End Function

Sub DrawHud()
    If InScene() Then Exit Sub
    DrawText life & "/" & MaxLife() & "  " & coins, 8, 8, vbWhite, lettering
    If goalKey <> "" Then DrawText Translate(goalKey, goalFirst, goalSecond), 8, 28, vbWhite, lettering
    If noticeTicks > 0 Then DrawText notice, 320, 420, vbWhite, lettering, "center"
    If inReach Is Nothing Then Exit Sub
    If inReach.Exists Then DrawText Translate(inReach.Hint()), inReach.ScreenX, inReach.ScreenY - 70, vbWhite, lettering, "center"
End Sub
