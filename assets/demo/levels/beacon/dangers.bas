' Every attack first marks the ground that it will hit, and hurts nowhere else.
Option Explicit

' A disc, or with a Span a wedge about its Heading. It fills up as the blow comes.
Class Danger
    Dim Radius, Heading, Span, Filled

    Sub Spawn()
        Me.Body = "none"
        Me.AddTag "painted"
        Heading = 0 : Span = 2 * Pi : Filled = 0
    End Sub

    Function Covers(place)
        Covers = place.DistanceTo(Me.X, Me.Y, place.Z) < Radius And Abs(Wrapped(Bearing(Me, place) - Heading)) <= Span / 2
    End Function

    Sub CountDown(duration)
        Tween Me, "Filled", 1, duration
    End Sub

    Sub Land(damage)
        If Covers(hero) Then HurtHero damage, Me
        World.Spawn("ShockRing", Me).Radius = Radius
        Me.Remove
    End Sub

    Sub Paint()
        Dim corners
        corners = Shape(Radius)
        FillPolygon corners, RGBA(220, 30, 50, 100)
        If Filled > 0 Then FillPolygon Shape(Radius * Filled), RGBA(255, 120, 40, 150)
        DrawOutline corners, MixColors(RGB(255, 170, 110), RGB(255, 248, 200), Filled)
    End Sub

    Private Function Shape(size)
        Shape = ArcCorners(Me.X, Me.Y, size, Heading - Span / 2, Span, Span < 2 * Pi)
    End Function
End Class

Function MarkDanger(place, radius)
    Set MarkDanger = World.Spawn("Danger", place.X, place.Y, 0)
    MarkDanger.Radius = radius
End Function

' It is only a sight.
Class ShockRing
    Dim Radius, Age

    Sub Spawn()
        Me.Body = "none"
        Me.AddTag "painted"
        Age = 0
        Tween Me, "Age", 1, 20, "out"
        After 20, Me, "Remove"
    End Sub

    Sub Paint()
        DrawOutline ArcCorners(Me.X, Me.Y, Radius + Age), RGBA(255, 248, 220, 255 * (1 - Age * Age))
        DrawOutline ArcCorners(Me.X, Me.Y, Radius + Age - 0.2), RGBA(120, 228, 208, 200 * (1 - Age))
    End Sub
End Class

' Cold fire, thrown from the Guardian's heart to where she stands.
Class Orb
    Const FlightTicks = 64

    Sub Spawn()
        Me.Body = "none"
        Me.Gravity = 0
        SfxAt Me, "orb"
        StartTask Fly()
    End Sub

    Sub Fly()
        Dim mark
        Set mark = MarkDanger(hero, 0.8)
        mark.CountDown FlightTicks
        Tween Me, "X", mark.X, FlightTicks
        Tween Me, "Y", mark.Y, FlightTicks
        Wait Tween(Me, "Z", 6.5, FlightTicks * 3 \ 8, "out")
        Wait Tween(Me, "Z", 0, FlightTicks * 5 \ 8, "in")
        World.PlaySound "stomp", Me.X, Me.Y, 0, 0.6, 0, 1.7
        Burst spiritSparks, Me
        mark.Land 1
        Me.Remove
    End Sub

    Sub Draw(x, y)
        DrawFlame "spirit", x, y
    End Sub
End Class
