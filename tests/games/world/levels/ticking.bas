Sub Tick()
    Print Ticks, "tick"
End Sub

Every 1, GetRef("Tick")
