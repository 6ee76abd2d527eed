Dim drips
Sub Drip() : drips = drips + 1 : PlaySound "step" : Print LevelName, drips : End Sub
Sub Idle() : Print "idle", drips : End Sub

Every 4, GetRef("Drip")
AddProcess GetRef("Idle")
AddCommand "drip", GetRef("Drip")

Sub Update()
    If Ticks Mod 6 = 0 Then RunCommand "drip"
End Sub

Sub Draw() : DrawSprite "view", drips, 0 : End Sub
