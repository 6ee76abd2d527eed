' Shades, which keep their distance and spit, and bats, which circle and swoop.
' Both stay over the floor, where her pole can always reach them.
Option Explicit

Const BoltSpeed = 2.6, BoltTicks = 170

Private Sub SetUpFlier(foe, sheet, health)
    foe.Sheet = sheet
    foe.Health = health : foe.FullHealth = health
    SetBody foe, "actor", 0.4, 0.4, 1.3
    JoinFight foe
End Sub

Private Function Notices(foe, distance)
    Notices = IsNearHero(foe, distance) And Not InScene()
    If Notices Then Notices = foe.CanSee(hero)
End Function

' Sends it some degrees round her, to that distance. It stays put if there is no floor there.
Private Sub CircleHero(foe, degrees, distance)
    Dim angle, x, y
    angle = Atn2(foe.Y - hero.Y, foe.X - hero.X) + degrees * Pi / 180
    x = hero.X + distance * Cos(angle) : y = hero.Y + distance * Sin(angle)
    If World.IsSolid(x, y, foe.Z + 0.5) Then Exit Sub
    If World.GroundAt(x, y) = foe.Z Then foe.WalkTo x, y, foe.Z
End Sub

Class Shade
    Dim Health, FullHealth, Mind, IsWindingUp

    Sub Spawn()
        If WasDealtWith(Me) Then Me.Remove : Exit Sub
        Me.Speed = 1.2
        SetUpFlier Me, "shade", 2
    End Sub

    Sub Think(delay)
        Wait delay
        Do
            If Not Notices(Me, 6) Then Wait 15 : Continue
            Me.StopWalking
            Me.Face hero
            IsWindingUp = True
            SfxAt Me, "shade"
            Wait Me.Play("attack")
            CircleHero Me, Random(-35, 35), 3.2
            Wait 100
        Loop
    End Sub

    Sub AnimationFrame(name, frame)
        If Left(name, 6) <> "attack" Or frame <> 3 Then Exit Sub
        IsWindingUp = False
        World.Spawn "Bolt", Me.X + 0.4 * Me.FacingX, Me.Y + 0.4 * Me.FacingY, Me.Z + 0.6
    End Sub

    Sub Struck(by)
        Burst Wisps(), Me
        Wound Me, by
    End Sub

    Sub Expire()
        Me.Remove
    End Sub

    Sub Shine(x, y)
        If Health > 0 Then DrawHalo x, y - 30, SpiritColor, 0.5
        DrawWarnings Me, x, y - 62
    End Sub
End Class

' Slow enough to step round, or to swat.
Class Bolt
    Sub Spawn()
        SetBody Me, "trigger", 0.25, 0.25, 0.3
        Me.Sheet = "spirits"
        Me.Play "bolt", True
        Me.AddTag "target"
        Me.AddTag "shines"
        Me.Launch BoltSpeed, hero.X, hero.Y, Me.Z
        Emit Wisps(), Me
        After BoltTicks, Me, "Struck"
    End Sub

    ' Walls, pillars and tombs stop it. The lake does not.
    Sub Update()
        If Not World.CanSee(Me.X, Me.Y, Me.Z, Me.X + Me.VelocityX / 20, Me.Y + Me.VelocityY / 20, Me.Z) Then Struck
    End Sub

    Sub Enter(other)
        If other Is hero Then HurtHero 1, Me : Struck
    End Sub

    Sub Struck(Optional by)
        If IsObject(by) Then SfxAt Me, "hit"
        Burst Wisps(), Me
        Me.Remove
    End Sub

    Sub Shine(x, y)
        DrawHalo x, y - 4, SpiritColor, 0.8
    End Sub
End Class

Class Bat
    Dim Health, FullHealth, Mind, IsWindingUp

    Sub Spawn()
        If WasDealtWith(Me) Then Me.Remove : Exit Sub
        Me.Ignore "hero"
        Me.Ignore "foe"
        SetUpFlier Me, "bat", 1
    End Sub

    Sub Think(delay)
        Dim turn
        Do
            If Not Notices(Me, 5) Then Wait 15 : Continue
            Me.Speed = 2.6
            For turn = 1 To Random(2, 4)
                CircleHero Me, 40, 2
                Wait 24
            Next
            If Notices(Me, 3.2) Then Swoop
        Loop
    End Sub

    ' Straight through where she stood as it began.
    Private Sub Swoop()
        Dim tick
        Me.StopWalking
        Me.Face hero
        SfxAt Me, "bat"
        IsWindingUp = True
        Wait 16
        Me.Play "attack"
        Do While IsWindingUp : Wait : Loop
        For tick = 1 To 24
            Me.Launch 7, Me.X + Me.FacingX, Me.Y + Me.FacingY, Me.Z
            If IsNearHero(Me, 0.5) Then HurtHero 1, Me
            Wait
        Next
        Wait 40
    End Sub

    Sub AnimationFrame(name, frame)
        If Left(name, 6) = "attack" And frame = 3 Then IsWindingUp = False
    End Sub

    Sub Struck(by)
        Wound Me, by
    End Sub

    Sub Expire()
        Me.Remove
    End Sub

    Sub Shine(x, y)
        DrawWarnings Me, x, y - 52
    End Sub
End Class
