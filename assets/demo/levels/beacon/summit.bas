' The things in the summit's map.
Option Explicit

' It draws what is on the ground. It stands behind the terrace, so that all else is drawn after it.
Class Paving
    Const MostCraters = 5
    Private craters

    Sub Spawn()
        Me.Body = "none"
        Set craters = New List
    End Sub

    Sub Crack(x, y)
        If craters.Count = MostCraters Then craters.RemoveAt 0
        craters.Add Array(x, y)
    End Sub

    Sub Draw()
        Dim place, mark
        For Each place In craters
            DrawSprite "crater", World.ScreenX(place(0), place(1), 0), World.ScreenY(place(0), place(1), 0)
        Next
        For Each mark In World.FindAll("painted")
            mark.Paint
        Next
    End Sub
End Class

' The cold fire that closes the bridge during the fight.
Class Ward
    Sub Spawn()
        Me.Body = "none"
        Me.Width = 2.2 : Me.Depth = 0.3 : Me.Height = 1
    End Sub

    Sub Raise()
        Me.Body = "solid"
        SfxAt Me, "orb"
        Burst spiritSparks, Me
    End Sub

    Sub Draw(x, y)
        Dim index
        If Me.Body = "none" Then Exit Sub
        For index = -2 To 2
            DrawFlame "spirit", x + 13 * index, y + 6.5 * index
        Next
    End Sub
End Class

Class Brazier
    Sub Spawn()
        If Done(Me.Name) Then Kindle Else Me.AddTag "cold"
    End Sub

    Function Hint()
        Hint = "hint.light"
    End Function

    Sub Use()
        duel.LightBrazier Me
    End Sub

    Sub Kindle()
        MarkDone Me.Name
        Me.RemoveTag "cold"
        Me.LightColor = RGB(255, 176, 96)
        Me.LightRadius = 4.2
        Emit embers, Me
    End Sub

    Sub Draw(x, y)
        If Not Me.HasTag("cold") Then DrawFlame "fire", x, y - 28
        If Me.HasTag("usable") And Not inReach Is Me Then DrawPointer x, y - 44
    End Sub
End Class

' A bobbing arrow, over what she should go to.
Sub DrawPointer(x, y)
    Dim tip
    tip = y - Abs(6 * Sin(World.Ticks / 8))
    FillPolygon Array(x, tip + 3, x - 11, tip - 13, x + 11, tip - 13), RGB(26, 20, 40)
    SetBlend BlendAdd
    FillPolygon Array(x, tip, x - 8, tip - 11, x + 8, tip - 11), Gold
    SetBlend BlendNormal
End Sub

Class Tower
    Const BowlHeight = 7
    Dim Blaze                             ' the size of its fire, where 1 is full

    Sub Spawn()
        Blaze = 0
    End Sub

    Sub Ignite()
        Dim sparks
        Tween Me, "Blaze", 1, 50, "back"
        Set sparks = NewParticles("sparks")
        sparks.Count = 90 : sparks.Speed = 9 : sparks.Life = 80 : sparks.Rise = 7 : sparks.Gravity = 9
        Burst sparks, Me.X, Me.Y, BowlHeight + 0.5
        embers.Width = 1.5 : embers.Rate = 30 : embers.Rise = 4 : embers.Life = 110
        Emit embers, Me.X, Me.Y, BowlHeight + 1
    End Sub

    ' Over the whole world, since it is the brightest thing there.
    Sub DrawBlaze()
        Dim x, y
        If Blaze <= 0 Then Exit Sub
        x = Me.ScreenX : y = Me.ScreenY
        DrawSprite LoadSheet("blaze").Animate("fire", World.Ticks * 17), x, y - 32 * BowlHeight - 4, False, Blaze
        SetBlend BlendAdd
        DrawSprite "great_glow", x, y - 32 * BowlHeight - 40, False, 1, 0, vbWhite, Min(Blaze, 1)
        SetBlend BlendNormal
    End Sub
End Class
