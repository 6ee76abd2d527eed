Sub PlayVillage()
End Sub
