' The pause menu, the options and the bag. Each runs as a task, so it starts after the world's
' update, in which she may have fallen or gone through a door.
Option Explicit

Sub ShowPauseMenu()
    Dim menu
    If Not IsFree() Then Exit Sub
    Do
        Set menu = ShowMenu(Translate("menu.paused"), Translate("menu.resume"), Translate("menu.save"), _
            Translate("interface.options"), Translate("menu.leave"))
        Wait menu
        If menu.Index = 2 Then Wait ShowGameOptions()
    Loop While menu.Index = 2

    If menu.Index = 1 Then
        If SaveProgress() Then Sfx "checkpoint" : Notify "notice.saved"
    ElseIf menu.Index = 3 Then
        If Not SaveProgress() Then Wait Speak("", "notice.not_saved")
        SetOutFor "title"
    End If
End Sub

Function ShowGameOptions()
    Set ShowGameOptions = ShowOptions("left, right, up, down, use, strike, bag, pause")
End Function

Sub ShowBag()
    Dim used
    If Not IsFree() Then Exit Sub
    DefineItems
    Set used = bag.Show()
    Wait used
    If used.Choice <> "" Then UseItem used.Choice
End Sub
