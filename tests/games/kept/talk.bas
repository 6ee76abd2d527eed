' Goes through every kind of prompt, under a theme of its own.
Dim faces, bag, settings, side, tile
Set faces = LoadSheet("island/player.json")
Set tile = NewCanvas(12, 12)
DrawOn tile
Cls RGB(200, 120, 0)
FillRect 3, 3, 6, 6, RGB(0, 40, 40)
Set bag = NewInventory(3, 2, "Bag")
bag.Define "coin", faces(3), "Shiny.", 5
bag.Define "key"
bag.Add "coin", 7
bag.Add "key", 1
Set settings = New Menu
settings.AddSlider "Speed", 3, 0, 10
settings.AddChoice "Mood", Array("calm", "wild")
settings.AddButton "Done", "Leaves."

Sub Story()
    Dim line, answer
    Wait 2
    Theme.Panel = NewPanel(tile.ToSprite, True, 3)
    Theme.Cursor = tile.ToSprite
    Theme.Pointer = tile.ToSprite
    Theme.SetSounds "island/step.wav", "island/step.wav", Nothing, "island/step.wav"
    Theme.AccentColor = RGB(0, 255, 128)
    Theme.LettersPerSecond = 100
    SetPortrait "Ana", faces(1)
    Say "Ana", "[red]One" & vbLf & "two" & vbLf & "three" & vbLf & "four[/] and five"
    For line = 1 To 14
        Set answer = Say("Bo", "Line " & line, LoadSheet("island/baker.json").Frame(line Mod 3))
    Next
    Set answer = Ask("Ana", "Well?", "Yes", "No")
    Wait answer
    Print "asked", answer.Choice
End Sub

Sub Rummage()
    Dim shown
    Wait 2
    Set shown = bag.Show
    Wait shown
    Print "bag", bag.ItemAt(0), bag.ItemAt(5), shown.Index
    Wait settings.Show
    Print "menu", settings.Value("Speed"), settings.Value("Mood")
    DefineAction "dash", "j"
    Wait ShowOptions("dash = Dash, a", "none")
    Print "options"
End Sub
