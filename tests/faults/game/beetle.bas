Option Explicit

Class Beetle
    Dim Hunger

    Sub Spawn()
        Me.Gravity = 0
        Me.Sheet = "beetle"
        Me.Play "idle"
    End Sub
End Class
