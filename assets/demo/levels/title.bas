Option Explicit

Sub Start()
    StartTask Offer()
End Sub

Sub Offer()
    Wait ShowMenu("Lamplighter", "New game")
    NewGame
End Sub
