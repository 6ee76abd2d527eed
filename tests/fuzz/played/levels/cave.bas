Dim drips
Sub Drip() : drips = drips + 1 : End Sub
Sub Draw() : DrawSprite "view", drips, 0 : End Sub

Every 2, GetRef("Drip")
AddProcess GetRef("Drip")
AddCommand "drip", GetRef("Drip")
