' Which of the keyboard, the pad and the mouse the player has in hand. Each is enough alone.
Option Explicit

Dim device                                ' "keyboard", "pad" or "mouse"
device = "keyboard"

Sub NoticeDevice()
    Dim key
    key = AnyKey
    If key <> "" Then device = DeviceOf(key)
End Sub

Private Function DeviceOf(key)
    DeviceOf = "keyboard"
    If Left(key, 3) = "pad" Then DeviceOf = "pad"
    If Left(key, 6) = "mouse_" Then DeviceOf = "mouse"
End Function

' What to tell the player to press for an action, such as "Z", "A" or "Click".
Function ControlName(action)
    Dim key
    ControlName = Translate("control.click")
    For Each key In ActionKeys(action)
        If DeviceOf(key) = device Then
            ControlName = UCase(Replace(Replace(key, "pad_", ""), "_", " "))
            If CanTranslate("keys." & key) Then ControlName = Translate("keys." & key)
            Exit For
        End If
    Next
End Function

' Whether an action was pressed, or its button on the screen was clicked.
Function Wants(action)
    Wants = Pressed(action)
    If KeyPressed("mouse_left") Then Wants = Wants Or HudButtonAt(MouseX, MouseY) = action
End Function

' Whether the left button is down on the world, and not on one of those buttons.
Function PointsAtWorld()
    PointsAtWorld = KeyHeld("mouse_left") Or KeyPressed("mouse_left")
    If PointsAtWorld Then PointsAtWorld = HudButtonAt(MouseX, MouseY) = ""
End Function
