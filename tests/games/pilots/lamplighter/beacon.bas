Sub PlayBeacon()
End Sub
