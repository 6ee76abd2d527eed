' The street lamps, and the dusk that deepens as they are lit.
Option Explicit

Const LampRadius = 6, FlameHeight = 2.4

Function DuskColor()
    DuskColor = MixColors(RGB(196, 156, 184), RGB(122, 114, 180), LitLamps() / LampCount)
End Function

Class Lamp
    Private halo

    Sub Spawn()
        Me.Sheet = "gfx/village/lamp.json"
        Set halo = Me.Sheet.Animate("halo", 0)
        Me.Body = "solid"
        Me.Width = 0.3 : Me.Depth = 0.3 : Me.Height = 2.6
        If Done("village." & Me.Name) Then
            Burn LampRadius
        Else
            Me.AddTag "usable"
            Me.AddTag "unlit"
        End If
    End Sub

    Function Hint()
        Hint = "hint.light"
    End Function

    Sub Use()
        If Not Done("village.oil") Then Wait Speak("luz", "village.lamp_dry") : Exit Sub
        Dim raising
        raising = hero.Play("raise")
        Wait raising \ 2
        Flare
        Wait raising - raising \ 2
        If LitLamps() = LampCount Then Celebrate
        SaveProgress
    End Sub

    Private Sub Flare()
        MarkDone "village." & Me.Name
        Me.RemoveTag "usable"
        Me.RemoveTag "unlit"
        Burn 1
        Tween Me, "LightRadius", LampRadius, 30, "back"
        Burst LampSparks(), Me
        SfxAt Me, "lamp"
        World.FadeAmbient DuskColor(), 150
    End Sub

    Private Sub Burn(radius)
        Me.AddTag "lit"
        Me.Play "lit", True
        Me.LightColor = RGB(255, 184, 84)
        Me.LightRadius = radius
        Emit Moths(), Me
    End Sub

    Sub Draw(x, y)
        If Me.LightRadius > 0 Then DrawGlow halo, x, y
    End Sub
End Class

' Amaranta has left her bed to see it.
Private Sub Celebrate()
    Dim amaranta
    Set amaranta = World.Find("amaranta")
    BeginScene
    bag.Remove "oil"
    Sfx "goal"
    amaranta.ComeOut
    Camera.LookAt amaranta, 80
    Wait 100
    Wait Speak("amaranta", "village.amaranta_calls")
    Camera.Follow hero, 40
    Wait 40
    EndScene
End Sub
