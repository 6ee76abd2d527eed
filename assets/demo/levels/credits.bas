' What became of everybody, how she did, and the credits. From the title's menu, only the last.
Option Explicit

Include "title/valley.bas"

Const Middle = 236                        ' of the sky beside the mountain, where the pages are
Const FadeTicks = 20, HurriedSpeed = 4
Const RollTop = 8, RollBottom = 222, RollStart = 130, RollSpeed = 0.75
Const FirstVillagers = "amaranta tomas pia", LastVillagers = "bruno ines mateo"

Dim valley, page, pageTicks, age, sheets, cast, startedAt

Sub Start()
    AllowSuspend False
    Set valley = New PaintedValley
    valley.Load "dawn"
    If Not Store("is_only_credits") Then LoadVillagers
    startedAt = Ticks
    page = ""
    PlayMusic "ending"
    StartTask TurnPages(CBool(Store("is_only_credits")))
    Store("is_only_credits") = False
End Sub

Sub Finish()
    AllowSuspend
End Sub

Sub TurnPages(isOnlyCredits)
    Wait 20
    If Not isOnlyCredits Then
        ShowVillagers FirstVillagers
        ShowVillagers LastVillagers
        ShowPage "tally", 210
    End If
    ShowPage "roll", (RollStart + RollHeight() - 60) / RollSpeed
    If Not isOnlyCredits Then ShowPage "end", 170
    SetOutFor "title"
End Sub

Sub LoadVillagers()
    Dim name
    Set sheets = New Dictionary
    For Each name In Split(FirstVillagers & " " & LastVillagers)
        Set sheets(name) = LoadSheet("gfx/cast/" & name & ".json", "pivots")
    Next
End Sub

Sub ShowVillagers(names)
    cast = Split(names)
    ShowPage "villagers", 330
End Sub

' A press turns the page, but only hurries the roll, for as long as it is held. Going back turns that too.
Sub ShowPage(name, duration)
    Dim isHurried, turns
    page = name : pageTicks = duration : age = 0
    Do While age < pageTicks
        Wait
        isHurried = Held("use") Or Held("down") Or KeyHeld("mouse_left")
        turns = Pressed("pause") Or Pressed("strike") Or KeyPressed("mouse_right")
        If name <> "roll" Then turns = turns Or Pressed("use") Or KeyPressed("mouse_left")
        age += Either(isHurried And name = "roll", HurriedSpeed, 1)
        If turns And age > FadeTicks Then pageTicks = Min(pageTicks, age + FadeTicks \ 2)
    Loop
    page = ""
End Sub

Sub Draw()
    Dim opacity
    valley.Draw Ticks - startedAt
    If page = "" Then Exit Sub
    opacity = Presence(age, pageTicks, FadeTicks)
    Select Case page
        Case "villagers" : DrawVillagers opacity
        Case "tally" : DrawTally opacity
        Case "roll" : DrawRoll opacity
        Case "end"
            DrawText Translate("credits.end"), Middle, 76, Faded(goldColor, opacity), largeLettering, "center"
            DrawFlourish Middle, 118, 110 * opacity, opacity
            DrawText Translate("credits.thanks"), Middle, 128, Faded(paperColor, opacity), lettering, "center"
    End Select
End Sub

Sub DrawVillagers(pageOpacity)
    Dim name, row, y, opacity, text
    For Each name In cast
        opacity = Min(pageOpacity, Presence(age - 24 * row, pageTicks, FadeTicks))
        y = 16 + 68 * row
        DrawPlate 24, y, 424, 64, opacity
        DrawSprite sheets(name).Animate("idle-se"), 58, y + 58, False, 1, 0, vbWhite, opacity
        text = "[#fcd860]" & Translate("name." & name) & "[/]" & vbLf & Translate("epilogue." & name)
        DrawTextBox text, 96, y, 344, 64, Faded(paperColor, opacity), lettering, "left middle"
        row += 1
    Next
End Sub

Sub DrawTally(opacity)
    Dim seconds
    seconds = playedTicks \ 60
    DrawPlate Middle - 170, 36, 340, 160, opacity
    DrawText Translate("tally.title"), Middle, 46, Faded(goldColor, opacity), lettering, "center"
    DrawFlourish Middle, 72, 140, opacity
    DrawTallyRow 86, "goal", "tally.time", seconds \ 60 & ":" & Right("0" & seconds Mod 60, 2), opacity
    DrawTallyRow 120, "coin", "tally.coins", coins, opacity
    DrawTallyRow 154, "charm", "tally.secret", Translate(Either(bag.Count("charm") > 0, "tally.found", "tally.missed")), opacity
End Sub

Sub DrawTallyRow(y, iconName, key, value, opacity)
    DrawSprite Icon(iconName), Middle - 150, y, False, 1, 0, vbWhite, opacity
    DrawText Translate(key), Middle - 118, y + 4, Faded(paperColor, opacity), lettering
    DrawText value, Middle + 150, y + 4, Faded(goldColor, opacity), lettering, "right"
End Sub

Function RollLines()
    RollLines = Split(Translate("credits.roll"), vbLf)
End Function

Function RollHeight()
    RollHeight = 116 + 18 * (UBound(RollLines()) + 1)
End Function

' Each line fades in above the mountains, and out at the top.
Sub DrawRoll(pageOpacity)
    Dim line, y, opacity
    y = RollStart - Int(age * RollSpeed)
    DrawSprite "logo", Middle - 196, y, False, 1, 0, vbWhite, pageOpacity
    valley.DrawFlame Middle + 4, y + 36, pageOpacity
    y += 116
    For Each line In RollLines()
        opacity = pageOpacity * Presence(y - RollTop, RollBottom - RollTop, 30)
        If opacity > 0 Then DrawText line, Middle, y, Faded(paperColor, opacity), lettering, "center"
        y += 18
    Next
End Sub
