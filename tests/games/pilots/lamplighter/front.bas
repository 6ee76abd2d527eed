Sub PlayTitle()
End Sub

Sub PlayCredits()
End Sub
