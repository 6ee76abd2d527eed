' Making a game's first picture collects, which must spare the sprite that the panel is cut from.
Sub Start()
    Theme.Panel = NewPanel("island/baker.png")
    EnableRewind
End Sub

Sub Update()
    If Ticks = 8 And RewoundTicks = 0 Then Rewind 4
    If Ticks = 12 Then Print RewoundTicks    '> 4
End Sub
