Sub PlayCrypt()
End Sub
