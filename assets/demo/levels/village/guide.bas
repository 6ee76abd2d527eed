' The arrow that shows the way: over the goal, or at the screen's edge while that is out of sight.
Option Explicit

Const GuideMargin = 28, GuideTop = 84     ' in pixels; the HUD is at the top

Private aim
Set aim = Nothing

' Between the village and the river it goes by the stairs, and into a house by its door.
Sub GuideTo(goal)
    Dim room
    Set aim = goal
    If goal Is Nothing Then Exit Sub
    If goal.Z < 1 And hero.Z > 2.4 Then Set aim = World.Find("stair top")
    If goal.Z > 1 And hero.Z < 0.1 Then Set aim = World.Find("stair foot")
    If Not aim Is goal And hero.DistanceTo(aim) < 1.5 Then Set aim = goal
    For Each room In World.FindAll("Room")
        If room.Holds(hero) <> room.Holds(goal) Then
            Set aim = World.Find(room.Name & " door")
            If room.Holds(hero) Then Exit For
        End If
    Next
End Sub

Sub DrawGuide()
    Dim x, y, shownX, shownY, bob
    If aim Is Nothing Or Not IsFree() Then Exit Sub
    If Not aim.Exists Or Not inReach Is Nothing Then Exit Sub
    x = aim.ScreenX : y = aim.ScreenY - aim.Height * 32 - 24
    shownX = Clamp(x, GuideMargin, ScreenWidth - GuideMargin)
    shownY = Clamp(y, GuideTop, ScreenHeight - GuideMargin)
    bob = Abs(World.Ticks \ 4 Mod 10 - 5)
    If shownX = x And shownY = y Then
        DrawArrow x, y, 0, 1, bob
    Else
        DrawArrow shownX, shownY, aim.ScreenX - shownX, aim.ScreenY - shownY, bob
    End If
End Sub

Private Sub DrawArrow(ByVal x, ByVal y, ByVal across, ByVal down, bob)
    Dim length
    length = Max(Sqr(across * across + down * down), 1)
    across /= length : down /= length
    x += across * bob : y += down * bob
    FillPolygon Dart(x, y, across * 11, down * 11), RGB(26, 20, 40)
    FillPolygon Dart(x, y, across * 7, down * 7), RGB(252, 216, 96)
End Sub

Private Function Dart(x, y, across, down)
    Dart = Array(x + across, y + down, x - 0.7 * across - 0.9 * down, y - 0.7 * down + 0.9 * across, _
        x - 0.45 * across, y - 0.45 * down, x - 0.7 * across + 0.9 * down, y - 0.7 * down - 0.9 * across)
End Function
