' The crypt's glows and particles.
Option Explicit

Const FireColor = &H30A4FC, SpiritColor = &HB0AC30

Sub DrawHalo(x, y, color, strength)
    SetBlend BlendAdd
    DrawSprite "halo", x, y, False, 1, 0, color, strength
    SetBlend BlendNormal
End Sub

' They lie over the whole scene, since she walks through them.
Sub DrawMoonbeams()
    Dim beam
    SetBlend BlendAdd
    For Each beam In World.FindAll("moonbeam")
        DrawSprite "moonbeam", beam.ScreenX, beam.ScreenY, False, 1, 0, RGB(90, 140, 230), 0.42
    Next
    SetBlend BlendNormal
End Sub

Function Motes()
    Set Motes = NewParticles()
    With Motes
        .FillsView = True : .Glows = True
        .Rate = 9 : .Life = 200 : .Variety = 0.5
        .Speed = 0.1 : .Rise = 0.25 : .Gravity = 0 : .Sway = 0.2 : .Size = 0.07
        .SetColors RGBA(120, 228, 208, 0), RGB(120, 228, 208), RGB(48, 172, 176), RGBA(48, 172, 176, 0)
    End With
End Function

Function Embers()
    Set Embers = NewParticles()
    With Embers
        .Glows = True
        .Rate = 4 : .Count = 26 : .Life = 70 : .Variety = 0.6
        .BodyShare = 1 : .Width = 0.3
        .Speed = 0.3 : .Rise = 1.5 : .Gravity = 0 : .Sway = 0.1 : .Size = 0.06
        .SetColors RGB(255, 248, 200), RGB(252, 164, 48), RGBA(232, 100, 32, 0)
    End With
End Function

Function Wisps()
    Set Wisps = NewParticles("magic")
    Wisps.SetColors RGB(216, 252, 240), RGB(120, 228, 208), RGBA(32, 108, 132, 0)
End Function

Function Splinters()
    Set Splinters = NewParticles()
    With Splinters
        .Count = 9 : .Life = 50 : .Variety = 0.6 : .BodyShare = 0.6
        .Speed = 2.5 : .Spread = 360 : .Rise = 4 : .Gravity = 20 : .Size = 0.09
        .Impact = "bounce" : .Bounce = 0.4
        .SetColors RGB(248, 244, 224), RGB(220, 212, 192), RGBA(184, 176, 172, 0)
    End With
End Function

' What blows from under the secret door.
Function Draught()
    Set Draught = NewParticles()
    With Draught
        .Glows = True : .Shape = "puff"
        .Rate = 14 : .Life = 80 : .Variety = 0.4 : .Width = 0.5 : .Lift = 0.1 : .Height = 0.7
        .Speed = 1.3 : .Direction = 27 : .Spread = 30 : .Gravity = 0 : .Size = 0.28 : .Growth = 2
        .SetColors RGBA(120, 228, 208, 170), RGBA(120, 228, 208, 0)
    End With
End Function
