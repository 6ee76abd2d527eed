' A barrel of rockets in the plaza. This runs in the village only, after the level's own script, and
' calls the game's Subs as that does.
Option Explicit

Const RocketCount = 7, RocketTicks = 34

Sub Start()
    Dim plaza
    Set plaza = World.Find("plaza")
    World.Spawn "RocketBarrel", plaza.X + 1, plaza.Y + 1.2, plaza.Z
End Sub

' The game lets Luz use whatever has the tag "usable", a Hint and a Use.
Class RocketBarrel
    Sub Spawn()
        Me.Sheet = "gfx/barrel.json"
        Me.Body = "solid"
        Me.Width = 0.5 : Me.Depth = 0.5 : Me.Height = 1
        Me.AddTag "usable"
    End Sub

    Function Hint()
        Hint = "fireworks.hint"
    End Function

    Sub Use()
        Dim number, shot, dusk
        If Not Done("fireworks.seen") Then Wait Speak("", "fireworks.label")
        dusk = World.Ambient
        World.FadeAmbient RGB(52, 48, 100), 40
        Wait hero.Play("raise") \ 2
        For number = 1 To RocketCount
            Set shot = World.Spawn("Rocket", Me)
            StartTask shot.Fly(number)
            Wait 14
        Next
        Wait 2 * RocketTicks
        World.FadeAmbient dusk, 20
        Wait 20
        If Done("fireworks.seen") Then Exit Sub

        Wait Speak("luz", "fireworks.luz")
        MarkDone "fireworks.seen"         ' the game saves it with its own flags
        DropCoins Me, 5
    End Sub
End Class

Class Rocket
    Sub Fly(number)
        Dim color, sideways
        color = Array(RGB(255, 48, 48), RGB(32, 240, 160), RGB(255, 200, 32), RGB(200, 64, 255))(number Mod 4)
        Me.Body = "none"
        Me.Gravity = 0
        Me.Sheet = "gfx/rocket.json"
        Emit Trail(), Me
        SfxAt Me, "swing"

        sideways = RandomNumber(-3, 3)
        Tween Me, "X", Me.X + sideways, RocketTicks, "in"
        Tween Me, "Y", Me.Y - sideways, RocketTicks, "in"
        Wait Tween(Me, "Z", Me.Z + RandomNumber(4, 6), RocketTicks, "out")

        Me.Visible = False
        Bloom Me, color
        SfxAt Me, "ignite"
        Camera.Shake 2, 6
        Me.LightColor = color
        Me.LightRadius = 7
        Wait Tween(Me, "LightRadius", 0, 12)
        Me.Remove
    End Sub
End Class

Private Function Trail()
    Dim sparks
    Set sparks = NewParticles()
    With sparks
        .Glows = True
        .Rate = 60 : .Life = 20 : .Size = 0.07 : .BodyShare = 0
        .Speed = 0.3 : .Spread = 360 : .Gravity = 3
        .SetColors RGB(255, 248, 200), RGBA(232, 100, 32, 0)
    End With
    Set Trail = sparks
End Function

' Particles fly along the ground, so a ball of them is a stack of rings.
Private Sub Bloom(place, color)
    Dim stars, ring
    Set stars = NewParticles()
    With stars
        .Glows = True
        .Life = 70 : .Variety = 0.15 : .Size = 0.13 : .BodyShare = 0
        .Spread = 360 : .Drag = 2.5 : .Gravity = 1.2
        .SetColors color, color, color, RGBA(232, 100, 32, 0)
        For ring = -2 To 2
            .Count = 26 - 6 * Abs(ring)
            .Speed = 5.5 * Cos(0.6 * ring)
            .Rise = 6.5 * Sin(0.6 * ring)
            Burst stars, place
        Next
    End With
End Sub
