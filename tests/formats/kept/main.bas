' version1.snapshot was taken of this game after 10 ticks. Neither may ever be changed.
Dim ana, tally(1), notes, page, bag, voice, slide, beats, word

Class Walker
    Dim Glow
    Sub Spawn()
        Glow = 0
    End Sub
    Sub Roam()
        Me.WalkTo 3.5, 0.5
        Wait Me
        Print "arrived", Me.X, Me.Y, Me.LightRadius, Me.HasTag("walker"), Me.HasTag("tired")
    End Sub
End Class

Class Quiet
    Dim Since
    Sub Update() : End Sub
    Sub Leave()
        Print "quiet since", Since
    End Sub
End Class

Sub Count(total)
    Dim item
    For Each item In Array(1, 20, 300)
        Wait 6
        total = total + item
    Next
End Sub

Sub Beat()
    beats = beats + 1
End Sub

' All that is checked is made here, so none of it comes from the run that resumes.
Sub Story()
    Dim hush
    Set hush = New Quiet
    hush.Since = Ticks
    PushState hush, True
    Wait 1
    OpenWorld "room.tmx"
    World.Map.ClearTile "ground", 1, 2
    Set ana = World.Find("Ana")
    ana.Sprite = "tile.png" : ana.LightRadius = 2 : ana.AddTag "tired"
    Camera.Follow ana
    Emit "sparks", ana
    StartTask ana.Roam()
    Set slide = Tween(ana, "Glow", 8, 20)
    Every 4, GetRef("Beat"), "", 5
    Set notes = New Dictionary : Set notes("self") = notes : notes("año") = 2.5
    Set page = NewCanvas(4, 4) : DrawOn page : Cls RGB(255, 0, 0) : DrawOn
    Set bag = NewInventory(2, 2) : bag.Define "key" : bag.Add "key", 3
    Set voice = PlaySound("hum.wav", 1, 0, 1, True)
    Store("gold") = 12
    word = String(300, "x")
    Count tally(1)
    Wait 90
    Print tally(1), beats, ana.Glow, slide.IsDone, notes("self")("año"), Store("gold"), Len(word)
    Print World.Map.Tile("ground", 1, 2), page.Pixel(1, 1), bag.Count("key"), voice.IsPlaying
    PopState
End Sub

StartTask Story
