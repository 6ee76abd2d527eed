' Runs until hero.glb has become a model with no clips.
Dim greeter, own

Sub Start()
    OpenWorld "yard.tmx"
    Set greeter = World.Find("greeter")
    greeter.Reach "Hand.R", 4.7, 2.7, 0.7
    greeter.Figure.Hold "Grip.L", "torch.glb"
    Set own = NewFigure("hero.glb")
    own.Play "walk"
End Sub

Sub Update()
    If World.Ticks = 5 Then LogWarning "ready"
    If UBound(greeter.Model.Clips) < 0 And UBound(own.Model.Clips) < 0 Then Print "swapped" : Quit
End Sub

Sub Draw()
    DrawWorld
End Sub
