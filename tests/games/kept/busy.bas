' Keeps sound, input, tweens, fades, text, pictures and the console busy at once.
Class Ball
    Public X, Y, Tint
    Sub Bounce() : Y = Y + 3 : PlaySound "island/step.wav", 0.4, Rnd * 2 - 1, 0.5 + Rnd : End Sub
End Class

Dim thing, page, trail, stamp, walker, pose, style, entry, tune, hum, slide, shelf, count
Set thing = New Ball
thing.X = 0 : thing.Y = 10 : thing.Tint = RGB(255, 0, 0)
Set page = NewCanvas(24, 16)
Set trail = NewCanvas(100, 4)
Set walker = LoadSheet("island/player.json")
Set style = New TextStyle
Set entry = New LineEditor
AddConsoleVariable "gravity", 3, "Pulls."

Sub Shout(word) : Print "shout", word : count = count + 1 : End Sub

Sub Story()
    Set slide = Tween(thing, "X", 90, 17, "bounce-out", 2, 2, True)
    Wait FadeOut(9, RGB(0, 0, 90))
    Print "dark"
    Wait FadeIn(7)
    Flash 6
    Tween thing, "X", 5, 11, "sine"
    Print "replaced", slide.IsDone
    Wait After(5, thing, "Bounce")
    Print "rang"
End Sub

Sub Update()
    Select Case Ticks
    Case 1
        Set tune = PlayMusic("island/step.wav", 0.8, 200)
        Set hum = PlaySound(LoadSound("island/step.wav", "loop=10,900"), 0.5, 0, 0.7, True)
        StartTask Story
    Case 3 : Every 7, thing, "Bounce", 6 : TweenColor thing, "Tint", RGB(0, 99, 255), 40
    Case 5
        DefineAction "dash", "j"
        AddCommand "shout", GetRef("Shout"), "Shouts.", Array("hey")
        RunCommand "alias twice ""shout a; shout b""; bind k twice; wait 6; twice"
    Case 8
        DrawOn page
        FillRect 2, 2, 9, 9, RGB(9, 200, 90)
        Set stamp = page.ToSprite(0, 3, 4)
    Case 12 : hum.SetVolume 1.5, 130 : SetMusicVolume 0.3, 250 : Set shelf = Store
    Case 15 : style.Scale = 2 : style.Shadow = RGB(80, 0, 0) : entry.MaxCharacters = 6
    Case 20 : hum.Pause : SetTextColor RGB(255, 255, 0), RGB(0, 0, 99) : WriteLine "héllo"
    Case 26 : hum.Pause False : hum.SetPitch 1.3 : SetConsoleVariable "gravity", 9
    Case 33 : SetTextLayerFont Nothing, 2 : Write "big" : Set hum = Nothing
    Case 40 : PlayMusic "island/step.wav", 1, 100 : Store("list") = Array(1, thing)
    Case 50 : StopSounds 90 : RemoveCommand "twice" : DefineAction "a", "z, j"
    End Select
    Set pose = walker.Frame(Ticks Mod 7)
    entry.Update
    If Ticks > 5 Then Print Held("dash"), Pressed("dash"), Released("dash"), Repeated("down")
    If Ticks > 1 Then Print tune.IsPlaying, tune.Time, ConsoleVariable("gravity"), count
    If Ticks > 12 Then Print shelf Is Store, page.Pixel(3, 3), entry.Text, entry.Cursor
End Sub

Sub Draw()
    DrawOn trail
    FillRect Ticks, 0, 1, 4, RGB(Ticks * 3, 200, 0)
    DrawOn
    DrawSprite trail, 0, 100
    FillRect thing.X, thing.Y, 5, 5, thing.Tint
    If IsObject(pose) Then DrawSprite pose, 100, 40
    If IsObject(stamp) Then DrawSprite stamp, 8, 8 : DrawSprite page, MouseX, MouseY
    DrawText entry.Text & Store.Exists("list") & TextRows & Theme.Scale, 0, 60, RGB(255, 255, 255), style
End Sub
