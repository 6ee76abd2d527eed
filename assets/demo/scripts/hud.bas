' What is drawn over the world: her life and coins, the goal, notices and buttons.
' Its times are the game's ticks, which go on while a dialogue holds the world still.
Option Explicit

Private Const NoticeTicks = 170, MostNotices = 3, CardTicks = 200, PulseTicks = 24, GoalGlowTicks = 120
Private Const BagLeft = 564, PauseLeft = 600, ButtonTop = 6, ButtonSide = 32

Private goalKey, goalFirst, goalSecond, goalSince
Private notices, cardSince, shownLife, lifeSince, shownCoins, coinsSince
Set notices = New List

Class HudNotice
    Dim Text, IconName, Since
End Class

Sub ResetHud()
    goalKey = ""
    notices.Clear
    shownLife = life : shownCoins = coins
    lifeSince = -PulseTicks : coinsSince = -PulseTicks
    cardSince = Ticks
    If checkpointName <> "start" Then cardSince = -CardTicks
End Sub

Sub SetGoal(key, Optional first = "", Optional second = "")
    If key = goalKey And first & "" = goalFirst And second & "" = goalSecond Then Exit Sub
    If key <> goalKey And key <> "" And goalKey <> "" Then Sfx "goal"
    goalKey = key : goalFirst = first & "" : goalSecond = second & ""
    goalSince = Ticks
End Sub

Sub Notify(key, Optional first = "", Optional second = "")
    AddNotice Translate(key, first, second), ""
End Sub

Sub NotifyOfItem(item)
    AddNotice Translate("notice.got", "[#fcd860]" & Translate("item." & item) & "[/]"), item
End Sub

Private Sub AddNotice(text, iconName)
    Dim notice, index
    For index = notices.Count - 1 To 0 Step -1
        If notices(index).Text = text Then notices.RemoveAt index
    Next
    If notices.Count = MostNotices Then notices.RemoveAt 0
    Set notice = New HudNotice
    notice.Text = text : notice.IconName = iconName : notice.Since = Ticks
    notices.Add notice
End Sub

Sub UpdateHud()
    If life <> shownLife Then shownLife = life : lifeSince = Ticks
    If coins <> shownCoins And Ticks >= coinsSince + 3 Then
        shownCoins += Sgn(coins - shownCoins) * (1 + Abs(coins - shownCoins) \ 8)
        coinsSince = Ticks
    End If
    If InScene() Then goalSince = Ticks
    If notices.Count = 0 Then Exit Sub
    If Ticks >= notices(0).Since + NoticeTicks Then notices.RemoveAt 0
End Sub

' "bag", "pause" or "".
Function HudButtonAt(x, y)
    HudButtonAt = ""
    If y >= ButtonTop + ButtonSide + 2 Then Exit Function
    If x >= BagLeft - 2 Then HudButtonAt = "bag"
    If x >= PauseLeft - 2 Then HudButtonAt = "pause"
End Function

Sub DrawHud()
    If Not InScene() Then
        DrawHint
        DrawHearts
        DrawPurse 18 + 11 * MaxLife()
        DrawGoal
        DrawButton "bag", BagLeft
        DrawButton "pause", PauseLeft
    End If
    DrawNameCard
    DrawNotices
    If IsPlayingReplay Then DrawInvitation
End Sub

' They jump when her life changes, and the last one beats.
Private Sub DrawHearts()
    Dim heart, x, y, halves
    For heart = 0 To MaxLife() \ 2 - 1
        x = 8 + 22 * heart : y = 8
        halves = life - 2 * heart
        If Ticks < lifeSince + PulseTicks Then y -= Max(4 * Sin((Ticks - lifeSince) / 3 - heart), 0)
        If life <= 2 And halves > 0 And Ticks Mod 40 < 6 Then y -= 2
        If halves < 2 Then DrawSprite Icon("heart_empty"), x, y
        If halves = 1 Then SetClip x, 0, 12, 40
        If halves > 0 Then DrawSprite Icon("heart"), x, y
        ResetClip
    Next
End Sub

' Her coins, and the keys that she has.
Private Sub DrawPurse(x)
    Dim key, isCounting
    isCounting = Ticks < coinsSince + 8
    DrawSprite Icon("coin"), x, 8 + 2 * isCounting
    DrawText shownCoins, x + 25, 12, Either(isCounting, goldColor, paperColor), lettering
    x += 34 + TextWidth(shownCoins, lettering)
    For Each key In Array("crypt_key", "bronze_key", "silver_key")
        If bag.Count(key) > 0 Then DrawSprite Icon(key), x, 8 : x += 24
    Next
End Sub

Private Sub DrawGoal()
    Dim text, age
    If goalKey = "" Then Exit Sub
    text = Translate(goalKey, goalFirst, goalSecond)
    age = Ticks - goalSince
    DrawPlate 20, 38, TextWidth(text, lettering, 400) + 23, TextHeight(text, lettering, 400) + 4
    DrawSprite Icon("goal"), 8, 36
    DrawTextBox text, 35, 40, 400, 0, MixColors(goldColor, paperColor, Min(age / GoalGlowTicks, 1) ^ 3), lettering
End Sub

Private Sub DrawButton(name, x)
    Dim isUnderMouse
    isUnderMouse = device = "mouse" And HudButtonAt(MouseX, MouseY) = name
    DrawPlate x, ButtonTop, ButtonSide, ButtonSide, Either(isUnderMouse, 1.3, 0.8)
    DrawSprite Icon(name), x + 4, ButtonTop + 4 + isUnderMouse
    If Not isUnderMouse Then Exit Sub
    DrawText Translate("actions." & name), x + ButtonSide, ButtonTop + ButtonSide + 2, goldColor, lettering, "right"
End Sub

' The control to press and what it will do, over the thing that is in reach.
Private Sub DrawHint()
    Dim control, text, capWidth, width, x, y
    If inReach Is Nothing Or StateCount > 0 Then Exit Sub
    If Not inReach.Exists Then Exit Sub
    control = ControlName("use")
    text = Translate(inReach.Hint())
    capWidth = Max(TextWidth(control, lettering) + 8, 17)
    width = capWidth + TextWidth(text, lettering) + 16
    x = Max(4, Min(inReach.ScreenX - width \ 2, ScreenWidth - width - 4))
    y = Max(64, inReach.ScreenY - 92) + Ticks \ 24 Mod 2
    DrawPlate x, y, width, 23
    FillPolygon Array(inReach.ScreenX - 5, y + 23, inReach.ScreenX + 5, y + 23, inReach.ScreenX, y + 28), RGBA(16, 12, 32, 176)
    FillRect x + 3, y + 4, capWidth, 16, RGB(192, 144, 48)
    FillRect x + 3, y + 3, capWidth, 15, goldColor
    DrawText EscapeMarkup(control), x + 4 + capWidth \ 2, y + 3, inkColor, lettering.Font, "center"
    DrawText text, x + capWidth + 9, y + 3, paperColor, lettering
End Sub

Private Sub DrawNotices()
    Dim notice, y, opacity, width, x
    y = 72
    If Ticks < cardSince + CardTicks Then y = 170
    For Each notice In notices
        opacity = Presence(Ticks - notice.Since, NoticeTicks, 12)
        width = TextWidth(notice.Text, lettering, 560) + 24
        If notice.IconName <> "" Then width += 26
        x = (ScreenWidth - width) \ 2
        y -= 6 * (1 - opacity)
        DrawPlate x, y, width, TextHeight(notice.Text, lettering, 560) + 13, opacity
        FillRect x + 2, y, width - 4, 1, Faded(goldColor, opacity)
        If notice.IconName <> "" Then DrawSprite Icon(notice.IconName), x + 8, y + 3, False, 1, 0, vbWhite, opacity : x += 26
        DrawTextBox notice.Text, x + 12, y + 7, 560, 0, Faded(paperColor, opacity), lettering
        y += (TextHeight(notice.Text, lettering, 560) + 17) * opacity
    Next
End Sub

Private Sub DrawInvitation()
    Dim width
    width = TextWidth(Translate("title.press_key"), lettering) + 28
    DrawPlate 320 - width \ 2, 446, width, 26
    DrawText Translate("title.press_key"), 320, 450, MixColors(paperColor, goldColor, 0.5 + 0.5 * Sin(Ticks / 12)), lettering, "center"
End Sub

Private Sub DrawNameCard()
    Dim opacity, name, note, width
    opacity = Presence(Ticks - cardSince - 20, CardTicks - 20, 30)
    If opacity = 0 Or Not CanTranslate("place." & LevelName) Then Exit Sub
    name = Translate("place." & LevelName)
    note = Translate("place." & LevelName & "_note")
    width = Max(TextWidth(name, largeLettering), TextWidth(note, lettering)) + 56
    DrawPlate 320 - width \ 2, 76, width, 86, 1.15 * opacity
    DrawText name, 320, 84, Faded(goldColor, opacity), largeLettering, "center"
    DrawFlourish 320, 126, (width \ 2 - 16) * Ease("out", opacity), opacity
    DrawText note, 320, 136, Faded(paperColor, opacity), lettering, "center"
End Sub
