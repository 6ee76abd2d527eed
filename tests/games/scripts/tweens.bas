' Tweens, timers and fades, with no world.
Option Explicit

Class Box
    Public X, Tint, Name
    Private kept
    Property Get Size() : Size = kept : End Property
    Property Let Size(value) : kept = value : Print Ticks, "size " & value : End Property
    Property Get Area() : Area = 1 : End Property
    Sub Ring() : Print Ticks, "ring" : End Sub
    Sub Hit(power) : End Sub
End Class

Sub Beat()
    Print Ticks, "beat"
End Sub

Sub Story()
    Dim thing, old, beats
    Set thing = New Box
    Wait Tween(thing, "size", 10, 2)           '> 1 size 5
                                               '> 2 size 10
    Print Ticks, TypeName(thing.Size)          '> 2 Long

    Set old = Tween(thing, "X", 100, 4)
    Wait 1
    Tween thing, "x", 0, 2, "in", 1
    Print old.IsDone, thing.X                  '> True 25
    Wait old
    Wait 2
    Print Ticks, thing.X                       '> 5 18.75

    thing.Tint = RGB(0, 200, 0)
    TweenColor thing, "Tint", RGBA(100, 0, 0, 55), 2, , , 1, True
    Wait 1
    Print thing.X, thing.Tint = RGBA(50, 100, 0, 155) '> 0 True
    Wait 3
    Print thing.Tint = RGB(0, 200, 0)          '> True

    Set beats = Every(2, GetRef("Beat"))
    Wait After(4, thing, "Ring")               '> 11 beat
                                               '> 13 beat
                                               '> 13 ring
    beats.Stop
    Wait Every(1, GetRef("Ring", thing), , 2)  '> 14 ring
                                               '> 15 ring
    FadeOut 3
    Print IsFading                             '> True
    Wait FadeOut(4)
    Print Ticks, IsFading                      '> 19 False
    Wait FadeIn(0)
    Print Ticks                                '> 19
End Sub

Sub Mistakes()
    Dim thing
    Set thing = New Box
    thing.Name = "crate"
    On Error Resume Next
    Tween thing, "Sise", 1, 1 : Print Err.Detail
    '> Box has no member 'Sise'; did you mean 'Size'?
    Tween thing, "Area", 1, 1 : Print Err.Detail          '> Box.Area cannot be assigned to
    Tween thing, "Name", 1, 1 : Print Err.Detail
    '> a tween needs a number, and Box.Name is String
    Tween thing, "X", 1, 1, "soft" : Print Left(Err.Detail, 25) '> there is no easing 'soft'
    Tween thing, "X", 1, 1, "in", 0, 0 : Print Err.Detail
    '> times must be 1 or more, or Forever, and not 0
    After 1, thing : Print Left(Err.Detail, 19)           '> a timer calls a Sub
    After 1, thing, "Hit" : Print Err.Detail
    '> a timer gives no arguments, and Hit needs some
    Print Ease("out", 0.5), Ease("elastic", 1), MixColors(0, RGB(8, 8, 8), 0.5) = RGB(4, 4, 4)
    '> 0.75 1 True
End Sub

Sub Draw()
    If Ticks <> 25 Then Exit Sub
    On Error Resume Next
    FadeOut : Print Left(Err.Detail, 24)                  '> Draw cannot start a fade
End Sub

Sub Finish()
    Tween New Box, "X", 1e300, 1e300, "back", -5, Forever, True
End Sub

StartTask Story
After 22, GetRef("Mistakes")
