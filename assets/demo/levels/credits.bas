Option Explicit

Sub Start()
    GoToLevel "title"
End Sub
