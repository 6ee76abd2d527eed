' How the pilots work the game: each call here does the same by keyboard, by pad or by mouse alone.
' They read the game and never change it, so that a recording of their input plays without them.
Option Explicit

Dim hands, keysDown
hands = Setting("hands", "keyboard")
Set keysDown = New Dictionary

Sub Expect(truth, what)
    If truth Then Exit Sub
    Print "not so at tick " & Ticks & " in " & LevelName & ": " & what
    If Not hero Is Nothing Then Print "she is at", hero.X, hero.Y, hero.Z
    RunCommand "screenshot failure.png"
    Wait 2
    Quit 1
End Sub

' A moment whose frame the playthrough compares: its middle, or for one in each level all of it.
Sub Picture(name)
    Const Whole = " title-menu village-plaza crypt-cistern cavern-waterfall beacon-fist credits-villagers "
    Dim extent
    If InStr(Whole, " " & LevelName & "-" & name & " ") > 0 Then extent = "whole"
    Print "frame", Ticks, LevelName & "-" & name, extent
    If FileExists("pictures") Then RunCommand "screenshot " & LevelName & "-" & name & ".png"
End Sub

' A control is left, right, up, down, use, strike, bag, pause, choose, back, or a key's own name.
Private Function KeyOf(control)
    KeyOf = control
    Select Case hands & " " & control
        Case "keyboard use" : KeyOf = "z"
        Case "keyboard strike" : KeyOf = "x"
        Case "keyboard bag" : KeyOf = "tab"
        Case "keyboard pause", "keyboard back" : KeyOf = "escape"
        Case "keyboard choose" : KeyOf = "enter"
        Case "pad left", "pad right", "pad up", "pad down" : KeyOf = "pad_" & control
        Case "pad use", "pad choose" : KeyOf = "pad_a"
        Case "pad strike" : KeyOf = "pad_x"
        Case "pad bag" : KeyOf = "pad_y"
        Case "pad pause" : KeyOf = "pad_start"
        Case "pad back" : KeyOf = "pad_b"
        Case "mouse choose" : KeyOf = "mouse_left"
        Case "mouse back", "mouse strike" : KeyOf = "mouse_right"
    End Select
End Function

Sub Hold(control, Optional isDown = True)
    Dim key
    key = KeyOf(control)
    If isDown Then Assert Left(key, 6) = "mouse_" Eqv hands = "mouse", key & " is not on the " & hands
    If isDown Then Assert Left(key, 4) = "pad_" Eqv hands = "pad", key & " is not on the " & hands
    If keysDown.Exists(key) = isDown Then Exit Sub
    If isDown Then keysDown(key) = True Else keysDown.Remove key
    SetKey key, isDown
End Sub

Sub LetGo()
    Dim key
    For Each key In keysDown.Keys()
        Hold key, False
    Next
End Sub

Sub Tap(control)
    Hold control
    Wait 2
    Hold control, False
    Wait 2
End Sub

' Opens the "bag" or the "pause" menu.
Sub Open(what)
    Dim x
    If hands = "mouse" Then
        For x = ScreenWidth - 1 To 0 Step -1
            If HudButtonAt(x, 20) = what Then Exit For
        Next
        MoveMouse x - 8, 20
        Tap "choose"
    Else
        Tap what
    End If
    Wait 10
End Sub

' Chooses an item of the menu, the question or the first row of the bag that is shown.
Sub Pick(index)
    Dim prompt, tries
    prompt = PromptKind
    Expect OfferCursor >= 0, "something is on offer"
    Wait 20
    If prompt = 0 Then Wait 130           ' until the question has been typed
    If hands = "mouse" Then PointAtOffer index : Wait 8
    Do Until OfferCursor = index
        If prompt = 2 Then Tap "right" Else Tap "down"
        Wait 4
        tries += 1 : Expect tries < 20, "item " & index & " can be chosen"
    Loop
    Tap "choose"
    If prompt = 2 And hands = "mouse" And PromptKind = 2 Then Tap "choose"
End Sub

' Reads what is said, up to a question, a menu or the end.
Sub ReadOn()
    Do While PromptKind = 0 And OfferCursor < 0
        Wait 14
        If PromptKind = 0 And OfferCursor < 0 Then Tap "choose"
    Loop
End Sub

' Reads on and waits, until she is free or something is on offer.
Sub WaitUntilFree()
    Dim since
    since = Ticks
    LetGo
    Do Until (IsFree() And PromptKind < 0) Or OfferCursor >= 0 Or hero Is Nothing
        ReadOn
        Wait
        Expect Ticks < since + 3600, "the scene ends"
    Loop
End Sub

Sub WaitForLevel(name)
    Dim since
    since = Ticks
    LetGo
    Do Until LevelName = name
        ReadOn
        Wait
        Expect Ticks < since + 3600, "the level " & name & " begins"
    Loop
    Wait 2
End Sub
