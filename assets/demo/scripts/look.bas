' The lettering, the icons, the theme of the menus and the loading screen.
Option Explicit

Dim inkColor, paperColor, goldColor, mutedColor
inkColor = RGB(26, 20, 40)
paperColor = RGB(252, 244, 224)
goldColor = RGB(252, 216, 96)
mutedColor = RGB(184, 164, 212)

Dim lettering, largeLettering             ' outlined, to be read over anything
Private icons, lastMouseX, lastMouseY

Sub SetUpLook()
    Dim font
    Set font = LoadGridFont("gfx/ui/font.png", 14, 17, ReadText("gfx/ui/font.txt"), "proportional space=5")
    Set icons = LoadSheet("gfx/ui/icons.json")
    Set lettering = NewLettering(font, 1)
    Set largeLettering = NewLettering(font, 2)

    Theme.Font = font
    Theme.Panel = NewPanel("gfx/ui/panel.png", True, 10)
    Theme.Cursor = LoadSprite("gfx/ui/cursor.png")
    Theme.TextColor = paperColor
    Theme.AccentColor = goldColor
    Theme.BorderColor = mutedColor
    Theme.DisabledColor = RGB(108, 92, 156)
    Theme.HighlightColor = RGB(76, 44, 104)
    Theme.BackgroundColor = RGB(16, 12, 32)
    Theme.ShadeColor = RGBA(16, 12, 32, 150)
    Theme.LettersPerSecond = 55
    Theme.SetSounds "sound/ui_move.opus", "sound/ui_choose.opus", "sound/ui_cancel.opus", "sound/ui_type.opus"
    Theme.Pointer = Icon("no_pointer")
    lastMouseX = MouseX : lastMouseY = MouseY
    AddProcess GetRef("ShowPointerInUse")
End Sub

' It appears when the mouse is moved or clicked, and goes when anything else is pressed.
Sub ShowPointerInUse()
    If MouseX <> lastMouseX Or MouseY <> lastMouseY Or Left(AnyKey, 6) = "mouse_" Then
        Theme.Pointer = Icon("pointer")
    ElseIf AnyKey <> "" Then
        Theme.Pointer = Icon("no_pointer")
    End If
    lastMouseX = MouseX : lastMouseY = MouseY
End Sub

Private Function NewLettering(font, scale)
    Dim style
    Set style = New TextStyle
    style.Font = font
    style.Scale = scale
    style.Outline = inkColor
    style.Markup = True
    Set NewLettering = style
End Function

Function Icon(name)
    Set Icon = icons.Frame(name)
End Function

Function Either(condition, first, second)
    If condition Then Either = first Else Either = second
End Function

Function Faded(color, opacity)
    Faded = MixColors(RGBA(color And 255, color \ 256 And 255, color \ 65536 And 255, 0), color, opacity)
End Function

' From 0 to 1 and back, for what is shown for a while and takes so long to come and to go.
Function Presence(age, duration, fade)
    Presence = Max(Min(1, Min(age, duration - age) / fade), 0)
End Function

' A dark backing for text, with its corners off.
Sub DrawPlate(x, y, width, height, Optional opacity = 1)
    Dim color
    color = RGBA(16, 12, 32, 176 * opacity)
    FillRect x + 2, y, width - 4, 1, color
    FillRect x + 1, y + 1, width - 2, 1, color
    FillRect x, y + 2, width, height - 4, color
    FillRect x + 1, y + height - 2, width - 2, 1, color
    FillRect x + 2, y + height - 1, width - 4, 1, color
End Sub

' A gold line with a diamond in its middle.
Sub DrawFlourish(x, y, reach, Optional opacity = 1)
    FillRect x - reach, y + 1, 2 * reach, 1, Faded(inkColor, opacity)
    FillRect x - reach, y, 2 * reach, 1, Faded(goldColor, opacity)
    FillPolygon Array(x - 7, y + 1, x, y - 6, x + 7, y + 1, x, y + 7), Faded(inkColor, opacity)
    FillPolygon Array(x - 4, y + 1, x, y - 3, x + 4, y + 1, x, y + 4), Faded(goldColor, opacity)
End Sub

' Five lamps light one by one. The game itself opens on black.
Sub DrawLoading(progress)
    Dim lamp, tint
    If LevelName = "" And Not hasLeftALevel Then Exit Sub
    For lamp = 0 To 4
        tint = RGB(60, 56, 110)
        If progress * 5 >= lamp Then tint = vbWhite
        DrawSprite Icon("goal"), 252 + 28 * lamp, 212, False, 1, 0, tint
    Next
    DrawText Translate("hud.loading"), 320, 246, mutedColor, lettering, "center"
End Sub
