' A bat flutters about its roost. When she comes near it rears, and swoops at where she was.
Option Explicit

Const BatNotices = 4.6

Class CaveBat
    Private roostX, roostY, isSwooping, isDead

    Sub Spawn()
        If WasDealtWith(Me) Then Me.Remove : Exit Sub
        Me.Sheet = "gfx/cast/bat_side.json"
        Me.Body = "trigger"
        Me.Width = 0.7 : Me.Height = 0.7
        Me.DrawOrder = 2
        Me.AddTag "target"
        roostX = Me.X : roostY = Me.Y
        StartTask Haunt()
    End Sub

    Private Sub Haunt()
        Dim side
        side = 1
        Do Until isDead
            side = -side
            Me.Play "walk", True
            Wait FlyTo(roostX + side * 0.8, roostY + side * 0.2, 45)
            If Not isDead And IsFree() And hero.OnGround And Me.DistanceTo(hero) < BatNotices Then Swoop
        Loop
    End Sub

    Private Sub Swoop()
        Me.Facing = 90 - 90 * Sgn(hero.X - Me.X)
        SfxAt Me, "bat"
        Me.Play "attack"
        Wait Tween(Me, "Y", Me.Y - 0.5, 26, "out")
        If isDead Then Exit Sub
        isSwooping = True
        Wait FlyTo(hero.X, hero.Y - 0.5, 42)
        isSwooping = False
    End Sub

    Private Function FlyTo(x, y, duration)
        Me.Facing = 90 - 90 * Sgn(x - Me.X)
        Tween Me, "X", x, duration, "sine"
        Set FlyTo = Tween(Me, "Y", y, duration, "sine")
    End Function

    Sub Enter(other)
        If other Is hero And isSwooping And Not isDead Then HurtHero 1, Me
    End Sub

    Sub Struck(by)
        isDead = True
        MarkDealtWith Me
        Me.RemoveTag "target"
        ShowHit Me, by, 0
        SfxAt Me, "enemy_die"
        DropCoins Me, 2
        Tween Me, "X", Me.X + Sgn(Me.X - by.X) * 1.2, 24, "out"
        Tween Me, "Y", Me.Y - 0.3, 24, "out"
        After Me.Play("die"), Me, "Remove"
    End Sub
End Class
