' The cavern's dust and water.
Option Explicit

Dim motes, drops, mist, splash, puff, grit, spores

Sub DescribeParticles()
    Set motes = Specks(RGB(120, 228, 208), 200, 0.07)
    motes.SetColors RGBA(120, 228, 208, 0), RGB(120, 228, 208), RGB(48, 172, 176), RGBA(48, 172, 176, 0)
    motes.FillsView = True : motes.Glows = True
    motes.Rate = 12 : motes.Speed = 0.25 : motes.Sway = 0.3

    Set drops = Specks(RGB(176, 224, 224), 70, 0.08)
    drops.Shape = "streak" : drops.Impact = "die"
    drops.Gravity = 16 : drops.Variety = 0

    Set mist = Specks(RGB(216, 252, 240), 50, 0.09)
    mist.Rate = 40 : mist.Width = 3.4 : mist.Speed = 1.6 : mist.Rise = 4.5 : mist.Gravity = 8

    Set splash = Specks(RGB(216, 252, 240), 40, 0.14)
    splash.Count = 40 : splash.Width = 0.8 : splash.Speed = 3 : splash.Rise = 8 : splash.Gravity = 26

    Set puff = Specks(RGBA(200, 184, 200, 170), 22, 0.3)
    puff.Shape = "puff"
    puff.Count = 5 : puff.Width = 0.6 : puff.Speed = 1.8 : puff.Rise = 0.8 : puff.Drag = 4 : puff.Growth = 0.8

    Set grit = Specks(RGB(212, 180, 144), 45, 0.1)
    grit.Count = 7 : grit.Width = 1.8 : grit.Lift = 0.3 : grit.Speed = 0.8 : grit.Gravity = 14

    Set spores = Specks(RGB(252, 216, 96), 45, 0.1)
    spores.Glows = True
    spores.Count = 22 : spores.Width = 1.6 : spores.Lift = 0.6 : spores.Speed = 4 : spores.Rise = 3 : spores.Drag = 3
End Sub

' Dots that hang where they start, and fade.
Private Function Specks(color, duration, size)
    Set Specks = NewParticles("dust")
    With Specks
        .Shape = "dot" : .Impact = "pass"
        .Color = color
        .Life = duration : .Size = size : .Growth = 0
        .Width = 0 : .Height = 0 : .Lift = 0 : .BodyShare = 0
        .Speed = 0 : .Spread = 360 : .Rise = 0 : .Gravity = 0 : .Drag = 0
    End With
End Function
