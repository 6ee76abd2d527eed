' What drifts through the evening air, and what is heard in it.
Option Explicit

Sub StartWeather()
    Dim place
    For Each place In World.FindAll("leaves")
        Emit FallingLeaves(), place
    Next
    For Each place In World.FindAll("fireflies")
        Emit Fireflies(), place
    Next
    For Each place In World.FindAll("river")
        place.PlaySound "sound/river.opus", 0.7, 11, 1, True
    Next
    Emit Spray(), World.Find("waterfall")
    World.Find("fountain").PlaySound "sound/crickets.opus", 0.6, 60, 1, True
End Sub

Private Function FallingLeaves()
    Dim leaves
    Set leaves = NewParticles()
    With leaves
        .UseSheet "gfx/village/leaf.json", "fall"
        .Width = 12
        .Rate = 2.5 : .Life = 260 : .Variety = 0.3
        .Lift = 2.5 : .Height = 2 : .Rise = -0.7
        .Speed = 0.7 : .Direction = 0 : .Spread = 40 : .Sway = 0.4
        .Impact = "die"
        .SetColors RGBA(248, 204, 104, 0), RGB(248, 180, 80), RGB(232, 120, 60), RGBA(200, 104, 48, 160)
    End With
    Set FallingLeaves = leaves
End Function

Private Function Fireflies()
    Dim swarm
    Set swarm = NewParticles()
    With swarm
        .UseSheet "gfx/village/leaf.json", "firefly"
        .Glows = True
        .Rate = 2.5 : .Life = 200 : .Variety = 0.4
        .Width = 5 : .Lift = 0.3 : .Height = 1.4
        .Speed = 0.3 : .Spread = 360 : .Rise = 0.1 : .Sway = 0.3
        .SetColors RGBA(200, 240, 96, 0), RGB(232, 255, 128), RGB(200, 240, 96), RGBA(164, 200, 96, 0)
    End With
    Set Fireflies = swarm
End Function

Private Function Spray()
    Dim mist
    Set mist = NewParticles()
    With mist
        .Shape = "puff"
        .Rate = 7 : .Life = 70 : .Variety = 0.4 : .Width = 2.6
        .Size = 0.5 : .Growth = 1 : .Rise = 0.7
        .SetColors RGBA(216, 252, 240, 0), RGBA(216, 252, 240, 130), RGBA(216, 252, 240, 0)
    End With
    Set Spray = mist
End Function

Function LampSparks()
    Dim sparks
    Set sparks = NewParticles("sparks")
    With sparks
        .Count = 40 : .Life = 50 : .Speed = 2.5
        .BodyShare = 0 : .Lift = FlameHeight
    End With
    Set LampSparks = sparks
End Function

Function Moths()
    Dim specks
    Set specks = NewParticles()
    With specks
        .Glows = True
        .Rate = 2.5 : .Life = 90 : .Size = 0.05
        .BodyShare = 0 : .Lift = FlameHeight - 0.4 : .Height = 0.7 : .Width = 0.8
        .Speed = 0.3 : .Spread = 360 : .Sway = 0.25
        .SetColors RGBA(252, 216, 96, 0), RGB(255, 248, 200), RGBA(252, 164, 48, 0)
    End With
    Set Moths = specks
End Function

Class Chimney
    Private plume

    Sub Spawn()
        Dim puffs
        Set puffs = NewParticles()
        With puffs
            .Shape = "puff"
            .Life = 170 : .Variety = 0.3 : .BodyShare = 0
            .Size = 0.45 : .Growth = 1.8
            .Rise = 0.65 : .Speed = 0.3 : .Direction = 0 : .Spread = 40 : .Sway = 0.1
            .SetColors RGBA(252, 244, 224, 230), RGBA(252, 236, 228, 170), RGBA(204, 188, 200, 0)
        End With
        Set plume = Emit(puffs, Me)
        Smoke True
    End Sub

    Sub Smoke(isOn)
        If isOn Then plume.Rate = 3 Else plume.Rate = 0
    End Sub
End Class
