' A heap of bones, until its ambush is sprung. The sexton is a larger one, who does not flinch.
Option Explicit

Const RiseTicks = 44

Class Skeleton
    Dim Ambush, IsSexton, Health, FullHealth, Mind, IsWindingUp
    Private isAwake, reach

    Sub Spawn()
        If WasDealtWith(Me) Then Me.Remove : Exit Sub
        FullHealth = 3 : reach = 1.05
        Me.Speed = 1.9
        If IsSexton Then
            FullHealth = 8 : reach = 1.4
            Me.Speed = 1.6
            Me.Scale = 1.35
        End If
        Health = FullHealth
        SetBody Me, "none", 0.45, 0.45, 0.2
        Me.Facing = 45 * Random(1, 3)
        Me.Sprite = DeathFrame(Me, 1)
    End Sub

    Sub Wake(delay)
        If isAwake Then Exit Sub
        isAwake = True
        Me.AddTag "foe"
        StartTask Rise(delay)
    End Sub

    ' Its death, backwards.
    Private Sub Rise(delay)
        Dim tick
        Wait delay
        SfxAt Me, "bones"
        Burst Wisps(), Me
        Burst "dust", Me
        Me.Height = 1.3 * Me.Scale
        For tick = 0 To RiseTicks
            Me.Sprite = DeathFrame(Me, 1 - tick / RiseTicks)
            Me.OffsetX = tick \ 2 Mod 2
            Wait
        Next
        Me.Sheet = "skeleton"
        Me.Body = "actor"
        JoinFight Me
    End Sub

    Sub Think(delay)
        Wait delay
        Do
            Do Until IsNearHero(Me, reach) And Not InScene()
                If Not Me.OnItsWay Then Me.Chase hero, 0.2
                Wait 4
            Loop
            Me.StopWalking
            Me.Face hero
            IsWindingUp = True
            If IsSexton Then SfxAt Me, "bones" : Wait 22
            Wait Me.Play("attack")
            Wait 30
        Loop
    End Sub

    ' It strikes where she was, so a step back or aside is enough.
    Sub AnimationFrame(name, frame)
        Dim isInFront
        If Left(name, 6) <> "attack" Or frame <> 3 Then Exit Sub
        IsWindingUp = False
        SfxAt Me, "swing"
        If IsSexton Then Camera.Shake 4, 10 : Burst "dust", Me.X + Me.FacingX, Me.Y + Me.FacingY, Me.Z
        isInFront = (hero.X - Me.X) * Me.FacingX + (hero.Y - Me.Y) * Me.FacingY > 0.2
        If isInFront And IsNearHero(Me, reach + 0.25) Then HurtHero 1 + Abs(IsSexton), Me
    End Sub

    Sub Struck(by)
        Burst Splinters(), Me
        Wound Me, by, Not IsSexton
    End Sub

    Sub Expire()
        Me.Sprite = DeathFrame(Me, 1)
        Me.Body = "none"
        Tween Me, "Opacity", 0, 40, "in", 60
        After 100, Me, "Remove"
    End Sub

    Sub Shine(x, y)
        If IsSexton And Health > 0 Then DrawHalo x, y - 56, SpiritColor, 0.6
        DrawWarnings Me, x, y - 58 * Me.Scale
    End Sub
End Class
