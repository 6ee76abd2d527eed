' The intro, the title's menu, and the recording that plays when it is left alone.
Option Explicit

Include "title/valley.bas"
Include "title/intro.bas"

Const IdleTicks = 900, Recording = "attract.replay"
Const LogoX = 54, LogoY = 26

Dim intro, valley, logo, shownSince
Dim choice                                ' the menu's last, or "idle"

' The level lists nothing and the pictures are loaded after the intro, so that the game starts at once.
Sub Start()
    AllowSuspend False
    Set intro = New IntroFilm
    StartTask RunTitle()
End Sub

Sub Finish()
    AllowSuspend
End Sub

Sub RunTitle()
    If Not Store("has_opened") Then
        Store("has_opened") = True
        Wait 1
        intro.Play
    End If
    Set logo = LoadSprite("gfx/title/logo.png")
    Set valley = New PaintedValley
    valley.Load "dusk"
    shownSince = Ticks
    PlayMusic "music/title.opus"
    Wait FadeIn(40)
    Do
        OfferMenu
        Obey
    Loop Until InScene()                  ' which going to another level begins
End Sub

Function MenuItems()
    MenuItems = Split(Either(HasSave(), "continue ", "") & "new options language credits quit")
End Function

Function LabelOf(item)
    If item <> "language" Then LabelOf = Translate("title." & item) : Exit Function
    LabelOf = NextLanguage()
    If CanTranslate("languages." & LabelOf) Then LabelOf = Translate("languages." & LabelOf)
End Function

' The cursor starts on what was chosen before.
Sub OfferMenu()
    Dim items, menu, index, shade, prompt
    items = MenuItems()
    Set menu = New Menu
    menu.CanCancel = False
    menu.Place 626, 466, "right bottom"
    For index = 0 To UBound(items)
        menu.AddButton LabelOf(items(index))
        If items(index) = choice Then menu.Cursor = index
    Next

    shade = Theme.ShadeColor
    Theme.ShadeColor = RGBA(0, 0, 0, 0)
    Set prompt = menu.Show()
    CloseWhenIdle prompt
    Theme.ShadeColor = shade
    If prompt.Index < 0 Then choice = "idle" Else choice = items(prompt.Index)
End Sub

Sub CloseWhenIdle(prompt)
    Dim since, x, y
    since = Ticks
    Do Until prompt.IsDone
        If AnyKey <> "" Or MouseX <> x Or MouseY <> y Then since = Ticks
        x = MouseX : y = MouseY
        If Ticks >= since + IdleTicks And FileExists(Recording) Then prompt.Close Else Wait
    Loop
End Sub

Sub Obey()
    Select Case choice
        Case "continue" : If Not ContinueGame() Then Wait Speak("", "title.unreadable")
        Case "new" : StartAfresh
        Case "options" : Wait ShowGameOptions()
        Case "language" : SetLanguage NextLanguage()
        Case "credits"
            Store("is_only_credits") = True
            SetOutFor "credits"
        Case "quit"
            StopMusic 300
            Wait FadeOut(20)
            Quit
        Case "idle"
            Wait FadeOut(20)
            Wait PlayReplay(Recording)
            Wait FadeIn(20)
    End Select
End Sub

Sub StartAfresh()
    Dim question
    If Not HasSave() Then NewGame : Exit Sub
    Set question = ShowMenu(Translate("title.replace"), Translate("title.keep"), Translate("title.start_again"))
    Wait question
    If question.Index = 1 Then NewGame
End Sub

' A mod may have added more.
Function NextLanguage()
    Dim codes, index
    Set codes = Languages
    NextLanguage = codes(0)
    For index = 0 To codes.Count - 2
        If codes(index) = Left(Language, Len(codes(index))) Then NextLanguage = codes(index + 1)
    Next
End Function

Sub Draw()
    Dim age, opacity
    If IsEmpty(valley) Then intro.Draw : Exit Sub
    age = Ticks - shownSince
    valley.Draw age
    opacity = Min(age / 50, 1)
    DrawSprite logo, LogoX, LogoY, False, 1, 0, vbWhite, opacity
    valley.DrawFlame LogoX + 200, LogoY + 36, opacity
    DrawText Translate("title.tagline"), LogoX + 196, LogoY + 112, Faded(paperColor, opacity), lettering, "center"
End Sub
