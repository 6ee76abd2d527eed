' The summit's particles and flames.
Option Explicit

Dim snowflakes, dustCloud, chips, spiritSparks, embers, Teal, Gold

Sub MakeParticles()
    Teal = RGB(120, 228, 208)
    Gold = RGB(252, 216, 96)

    Set snowflakes = NewParticles("snow")
    snowflakes.Rate = 9
    snowflakes.Direction = 0 : snowflakes.Spread = 20 : snowflakes.Speed = 1.2

    Set dustCloud = NewParticles("dust")
    With dustCloud
        .Count = 18 : .Life = 36 : .Speed = 5 : .Drag = 4 : .Width = 0.8 : .Size = 0.4
        .SetColors RGBA(240, 220, 180, 190), RGBA(208, 200, 192, 0)
    End With

    Set chips = NewParticles()
    With chips
        .Count = 14 : .Life = 40 : .Speed = 3 : .Spread = 360 : .Rise = 9 : .Gravity = 30
        .Variety = 0.6 : .Size = 0.11 : .Impact = "bounce" : .Bounce = 0.4 : .Lift = 0.2
        .SetColors RGB(208, 200, 192), RGB(120, 116, 136)
    End With

    Set spiritSparks = NewParticles("sparks")
    spiritSparks.Count = 22
    spiritSparks.SetColors vbWhite, Teal, RGBA(32, 108, 132, 0)

    Set embers = NewParticles()
    With embers
        .Count = 40 : .Rate = 5 : .Life = 70 : .Width = 0.5 : .Rise = 2.4 : .Sway = 0.15
        .Speed = 0.4 : .Spread = 360 : .Variety = 0.6 : .Size = 0.06 : .Glows = True : .BodyShare = 1
        .SetColors Gold, RGB(232, 100, 32), RGBA(168, 48, 32, 0)
    End With
End Sub

' For an entity's Draw. It is added, so that the night does not dim it.
Sub DrawFlame(kind, x, y, Optional size = 1)
    Dim picture
    Set picture = LoadSheet("flames").Animate(kind, World.Ticks * 17)
    DrawSprite picture, x, y, False, size
    SetBlend BlendAdd
    DrawSprite picture, x, y, False, size, 0, vbWhite, 0.35
    If kind = "fire" Then DrawSprite "warm_glow", x, y - 12 Else DrawSprite "spirit_glow", x, y - 8
    SetBlend BlendNormal
End Sub

' The pixels of an arc on the ground, for FillPolygon. With `isWedge` the middle is one of them.
Function ArcCorners(x, y, radius, Optional from = 0, Optional span = 6.2832, Optional isWedge = False)
    Const Steps = 24
    Dim corners(), index, across, down, angle
    ReDim corners(2 * Steps + 1)
    across = World.ScreenX(x, y, 0) : down = World.ScreenY(x, y, 0)
    For index = 0 To Steps
        angle = from + Pi / 4 + span * index / (Steps + isWedge)
        corners(2 * index) = across + 45.25 * radius * Cos(angle)
        corners(2 * index + 1) = down + 22.63 * radius * Sin(angle)
    Next
    If isWedge Then corners(2 * Steps) = across : corners(2 * Steps + 1) = down
    ArcCorners = corners
End Function

' Two pixels thick.
Sub DrawOutline(corners, color)
    Dim index, following, down
    For index = 0 To UBound(corners) Step 2
        following = (index + 2) Mod (UBound(corners) + 1)
        For down = 0 To 1
            DrawLine corners(index), corners(index + 1) + down, corners(following), corners(following + 1) + down, color
        Next
    Next
End Sub
