' Braziers, and the stands that hold the keys.
Option Explicit

' The ambient light, which warms a little with each brazier.
Function Gloom()
    Gloom = MixColors(World.Map.Property("ambient"), RGB(96, 80, 116), World.Count("lit") / World.Count("Brazier"))
End Function

Class Brazier
    Dim Reach                             ' of its light

    Sub Class_Initialize()
        Reach = 5
    End Sub

    Sub Spawn()
        SetBody Me, "solid", 0.5, 0.5, 1.1
        Me.Sheet = "brazier"
        If WasDealtWith(Me) Then Burn Else Me.AddTag "usable"
    End Sub

    Function Hint()
        Hint = "hint.light"
    End Function

    Sub Use()
        Wait hero.Play("raise") \ 2
        Kindle
        If life < MaxLife() Then HealHero 1
        Notify "crypt.braziers", World.Count("lit"), World.Count("Brazier")
        Wait 10
    End Sub

    Sub Kindle()
        MarkDealtWith Me
        Me.RemoveTag "usable"
        Burn
        SfxAt Me, "lamp"
        Burst Embers(), Me
        Me.LightRadius = 1
        Tween Me, "LightRadius", Reach, 24, "back"
        World.FadeAmbient Gloom(), 40
    End Sub

    Private Sub Burn()
        Me.AddTag "lit"
        Me.AddTag "shines"
        Me.Play "lit", True
        Me.LightColor = RGB(235, 130, 45)
        Me.LightRadius = Reach
        Emit Embers(), Me
    End Sub

    Sub Shine(x, y)
        DrawHalo x, y - 40, FireColor, 0.35
    End Sub
End Class

' Its name is the key's. Taking that may spring an ambush.
Class KeyStand
    Dim Ambush

    Sub Spawn()
        SetBody Me, "solid", 0.45, 0.45, 1.2
        Me.Sheet = "keys"
        If WasDealtWith(Me) Then Exit Sub
        Me.AddTag "usable"
        Me.AddTag "shines"
        Me.Play Me.Name, True
        Me.LightColor = RGB(110, 110, 120)
        Me.LightRadius = 2.5
    End Sub

    Function Hint()
        Hint = "crypt.take"
    End Function

    Sub Use()
        Wait hero.Play("raise") \ 2
        MarkDealtWith Me
        Me.RemoveTag "usable"
        Me.RemoveTag "shines"
        Me.Play "idle", True
        Me.LightRadius = 0
        Burst "magic", Me
        Give Me.Name
        ShowGoal
        If Ambush <> "" Then Camera.Shake 3, 30 : Spring Ambush
    End Sub

    Sub Shine(x, y)
        DrawHalo x, y - 46, RGB(255, 230, 160), 0.25
    End Sub
End Class
