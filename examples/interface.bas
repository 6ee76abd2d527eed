' Dialogue, a menu, an inventory and the options screen, with no art.
' Walk with the arrows. Z talks, C opens the bag, and Enter or a tap on the corner pauses.
Dim x, bag

Sub Start()
    x = 40
    Set bag = NewInventory(5, 3, "Bag")
    bag.Define "Apple", Ball(RGB(220, 60, 50)), "Crisp, and only slightly stolen.", 10
    bag.Define "Coin", Ball(RGB(250, 200, 60)), "The baker takes these."
    bag.Define "Key", , "It opens [yellow]something[/].", 1
    bag.Add "Coin", 12
    bag.Add "Key"
    SetPortrait "Ana", Ball(RGB(240, 170, 130))
    StartTask Talk
End Sub

Function Ball(color)
    Dim picture
    Set picture = NewCanvas(16, 16)
    DrawOn picture
    FillCircle 8, 8, 6, color
    FillCircle 6, 6, 1, RGB(255, 255, 255)
    DrawOn
    Set Ball = picture.ToSprite(RGB(0, 0, 0))
End Function

Sub Talk()
    Dim answer
    Wait Say("Ana", "Good morning! I have [red]apples[/] today, three for a [yellow]coin[/].")
    Set answer = Ask("Ana", "Will you have some?", "Yes, please", "Not today")
    Wait answer
    If answer.Index = 1 Then
        Wait Say("Ana", "Tomorrow, then.")
    ElseIf bag.Room("Apple") >= 3 And bag.Count("Coin") > 0 Then
        bag.Remove "Coin"
        bag.Add "Apple", 3
        Wait Say("", "You put three apples in your bag.")
    End If
End Sub

Sub OpenBag()
    Dim used
    Set used = bag.Show()
    Wait used
    If used.Choice = "Apple" Then
        bag.Remove "Apple"
        Wait Say("", "Delicious.")
    End If
End Sub

Sub PauseGame()
    Dim pick
    Do
        Set pick = ShowMenu("Paused", "Resume", "Talk", "Bag", "Options", "Quit")
        Wait pick
        Select Case pick.Choice
            Case "Talk" : Talk
            Case "Bag" : OpenBag
            Case "Options" : Wait ShowOptions("left, right, a=Talk, x=Bag, start=Pause")
            Case "Quit" : Quit
        End Select
    Loop While pick.Choice = "Options"
End Sub

Sub Update()
    x = x + 2 * Axis("left", "right")
    If Pressed("a") Then StartTask Talk
    If Pressed("x") Then StartTask OpenBag
    If Pressed("start") Or (KeyPressed("mouse_left") And MouseX < 96 And MouseY < 40) Then
        StartTask PauseGame
    End If
End Sub

Sub Draw()
    FillRect 0, 0, ScreenWidth, ScreenHeight, RGB(110, 170, 220)
    FillRect 0, ScreenHeight / 2, ScreenWidth, ScreenHeight / 2, RGB(80, 140, 70)
    FillRect x, ScreenHeight / 2 - 24, 16, 24, RGB(60, 50, 90)
    DrawPanel 8, 8, 80, 32
    DrawText "Pause", 28, 16
End Sub
