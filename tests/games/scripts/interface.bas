' Menus, inventories, prompts and the theme as a script changes them, and its mistakes.
Option Explicit
Dim choices, list, bag, speech

Sub Tell()
    Print Err.Number, Err.Detail
    Err.Clear
End Sub

Sub Listen()
    Wait speech
    Print "closed", speech.IsDone, speech.Index, StateCount
End Sub

Sub Start()
    Set choices = New List
    choices.Add "Easy" : choices.Add "Hard"
    Set list = New Menu
    list.Title = "Game"
    list.AddLabel "Rules"
    list.AddChoice "Level", choices
    list.AddSlider "Lives", 50, 1, 9
    list.AddToggle "Hints", True, "Shows the way"
    list.AddButton "Go"
    list.Value("level") = "hard" : list.Value(3) = False
    list.Text("Go") = "Begin" : list.Detail("Begin") = "now" : list.Enabled("Level") = False
    list.Place ScreenWidth, 1E30, "right bottom"
    Print list.Count, list.Cursor, list.Value(1), list.Value("Lives"), list.Value(3), list.Text(4)
    '> 5 2 Hard 9 False Begin

    Set bag = NewInventory(2, 1)
    bag.Define "apple", Nothing, "Red", 5
    Print bag.Add("Apple", 12), bag.Remove("apple", 2), bag.Count("apple"), bag.Room("apple")
    '> 10 2 8 2
    bag.SetSlot 0, "" : bag.Move 1, 0
    Print bag.ItemAt(0), bag.CountAt(0), Len(bag.ItemAt(1)), bag.SlotCount '> apple 5 0 2

    Theme.AccentColor = RGB(1, 2, 3)
    Theme.SetSounds "island/step.wav", , Nothing, "island/step.wav"
    Print Theme.AccentColor = RGB(1, 2, 3), Theme.LettersPerSecond '> True 45
    Set speech = Say("Ana", "Hello")
    StartTask Listen
    Mistakes
End Sub

Sub Mistakes()
    On Error Resume Next
    list.Value("Live") = 1 : Tell '> 5 the menu has no item 'Live'; did you mean 'Lives'?
    list.Value("Level") = "Harf" : Tell '> 5 'Harf' is not among the choices; did you mean 'Hard'?
    list.Cursor = 5 : Tell '> 5 the menu has no item '5'
    list.AddButton Space(2000) : Tell '> 5 a text in a widget has at most 1024 bytes, and this has 2000
    bag.Add "aple" : Tell '> 5 there is no item called 'aple'; did you mean 'apple'?
    bag.Cursor = 2 : Tell '> 9 the slots go from 0 to 1, not 2
    Ask "Ana", "Well?" : Tell '> 5 Ask needs choices, as in Ask("Ana", "Ready?", "Yes", "No")
    Theme.Panel = 3 : Tell '> 13 this needs a Panel, from NewPanel, not Long
    ShowOptions "strat" : Tell '> 5 there is no action called 'strat'; did you mean 'start'?
End Sub

Sub Draw()
    list.Draw : bag.Draw : DrawPanel -1E30, 0, 1E30, 1E30
    If Ticks <> 1 Then Exit Sub
    On Error Resume Next
    list.Update : Print Err.Number : Err.Clear '> 17
    bag.Add "apple" : Print Err.Number : Err.Clear '> 17
    Theme.Scale = 2 : Print Err.Number : Err.Clear '> 17
    Say "", "" : Print Err.Number : Err.Clear '> 17
End Sub

Sub Interrupt()
    Wait 9
    speech.Close
End Sub
StartTask Interrupt '> closed True -1 1

Sub Finish()
    Say "Ana", "Too late"
End Sub
