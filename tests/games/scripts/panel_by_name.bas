' Making a game's first picture collects, which must spare the sprite that the panel is cut from.
Dim frame

Sub Start()
    Set frame = NewPanel("island/baker.png")
End Sub

Sub Update()
    If Ticks = 2 Then QuickSave
    If Ticks = 4 Then Print QuickSaveExists    '> True
End Sub
