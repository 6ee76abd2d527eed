Sub PlayCavern()
End Sub
