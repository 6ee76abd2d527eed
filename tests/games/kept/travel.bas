' Changes level behind a loading screen, with states, processes and timers coming and going.
Dim beats, beat

Class Pause
    Dim age
    Sub Enter() : Print "enter" : End Sub
    Sub Update()
        age = age + 1
        If age = 5 Then PopState
    End Sub
    Sub Draw() : FillRect 0, 0, 9 * age, 9, RGB(0, 0, 255) : End Sub
    Sub Leave() : Print "leave" : End Sub
End Class

Sub Pulse() : beats = beats + 1 : Print "pulse", beats : End Sub

Sub Update()
    Select Case Ticks
    Case 2 : beat = AddProcess(GetRef("Pulse"))
    Case 4, 38 : LoadLevel "cave"
    Case 14 : PushState New Pause, True
    Case 24 : LoadLevel "field" : Print RemoveProcess(beat), AddProcess(GetRef("Pulse"))
    End Select
End Sub

Sub LevelStarted(name) : Print "started", name : End Sub
Sub LevelEnded(name) : Print "ended", name : End Sub
Sub DrawLoading(share) : FillRect 0, 20, 10 + 100 * share, 5, RGB(255, 255, 0) : End Sub
