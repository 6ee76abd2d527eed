' The street lamps, and the dusk that deepens as they are lit.
Option Explicit

Const LampRadius = 6, FlameHeight = 2.4

Function DuskColor()
    DuskColor = MixColors(RGB(168, 128, 172), RGB(122, 114, 180), LitLamps() / LampCount)
End Function

Class Lamp
    Sub Spawn()
        Me.Sheet = "gfx/village/lamp.json"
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
        AddHalo "lamp", Me.X, Me.Y, Me.Z + FlameHeight
    End Sub
End Class

Class PaperLantern
    Sub Spawn()
        AddHalo "lantern", Me.X, Me.Y, Me.Z
    End Sub
End Class

' Glowing particles that swell and die in turn, so that it breathes. Half a cell nearer the eye,
' they are in the same place on the screen and in front of what shines.
Private Sub AddHalo(shape, x, y, z)
    Dim halo
    Set halo = NewParticles()
    With halo
        .UseSheet "gfx/village/halos.json", shape
        .Glows = True
        .Count = 1 : .Rate = 1 : .Life = 120
        .Speed = 0 : .Variety = 0 : .Width = 0
        .SetColors vbWhite, RGBA(255, 255, 255, 0)
        Burst halo, x + 0.5, y + 0.5, z + 0.5
        .SetColors RGBA(255, 255, 255, 0), vbWhite, RGBA(255, 255, 255, 0)
    End With
    Emit halo, x + 0.5, y + 0.5, z + 0.5
End Sub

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
