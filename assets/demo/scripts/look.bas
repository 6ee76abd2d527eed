' The lettering, the icons and the theme of the menus.
Option Explicit

Dim lettering
Private icons

Sub SetUpLook()
    Set icons = LoadSheet("gfx/ui/icons.json")
    Set lettering = New TextStyle
    lettering.Outline = RGB(26, 20, 40)
    Theme.SetSounds "sound/ui_move.opus", "sound/ui_choose.opus", "sound/ui_cancel.opus", "sound/ui_type.opus"
End Sub

Function Icon(name)
    Set Icon = icons.Frame(name)
End Function
