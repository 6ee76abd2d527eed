' A platformer. The level is maps/ruins.tmx: open it in Tiled (mapeditor.org) and draw.
' Its tiles say what is solid, a slope, a ladder or crumbling. Each of its objects has a
' class, and becomes one of the Class of that name below, so this file holds only behaviour.
' `lucero explain Entity.Walk` describes a call. Lengths are in cells and times in ticks.
Option Explicit

Dim player, coins, allCoins, lettering

Class Hero
    Dim SafeX, SafeY                      ' where to come back after a mishap

    Sub Spawn()                           ' once, as it enters the world
        Set player = Me
        Me.Speed = 6.5
        Me.JumpHeight = 2.4
        Me.GrabsLedges = True
        SafeX = Me.X : SafeY = Me.Y
        Camera.Follow Me
        Camera.SetDeadZone 48, 96
    End Sub

    Sub Update()                          ' 60 times a second
        Me.Walk Axis("left", "right"), Axis("up", "down")
        Me.Jump Held("a")                 ' the longer it is held, the higher
    End Sub

    Sub Jumped()
        PlaySound "sounds/jump.wav"
    End Sub

    Sub Bump(side)
        If side = "ground" Then Burst "dust", Me
    End Sub

    Sub Fall()                            ' out of the map
        Hurt
    End Sub

    Sub Hurt()
        PlaySound "sounds/hurt.wav"
        Camera.Shake
        FadeIn 30
        Me.MoveTo SafeX, SafeY
    End Sub
End Class

' Route is a property in Tiled, which points at a line drawn there.
Class Beetle
    Dim Route

    Sub Spawn()
        Me.FollowRoute Route
    End Sub

    Sub Touch(other)
        If Not other Is player Then Exit Sub
        If player.Y < Me.Y - Me.Height / 2 Then   ' from above: y grows downwards
            player.VelocityY = -12
            PlaySound "sounds/jump.wav", 1, 0, 0.6
            Burst "smoke", Me
            Me.Remove
        Else
            player.Hurt
        End If
    End Sub
End Class

' Its tile gives it the body "platform", so it carries what stands on it.
Class Ferry
    Dim Route

    Sub Spawn()
        Me.FollowRoute Route
    End Sub
End Class

Class Coin
    Sub Touch(other)
        If Not other Is player Then Exit Sub
        coins += 1
        PlaySound "sounds/collect.wav"
        Burst "sparks", Me
        Me.Remove
    End Sub
End Class

' The flags have the body "trigger": they stop nothing, and hear who enters.
Class Checkpoint
    Sub Enter(other)
        If Not other Is player Then Exit Sub
        player.SafeX = Me.X : player.SafeY = Me.Y
        Burst "magic", Me
    End Sub
End Class

Class Goal
    Sub Enter(other)
        If other Is player Then StartTask Win()
    End Sub
End Class

Sub Start()
    Set lettering = New TextStyle
    lettering.Outline = RGB(40, 32, 64)
    OpenWorld "maps/ruins.tmx"
    coins = 0
    allCoins = World.Count("Coin")
    FadeIn
End Sub

Sub Update()
    If Pressed("pause") Then StartTask Pause()
End Sub

Sub Draw()
    DrawWorld
    DrawText "Coins " & coins & " of " & allCoins, 8, 8, vbWhite, lettering
    If World.Ticks < 400 Then DrawText "Arrows move, Space jumps", 8, 28, vbWhite, lettering
End Sub

' These two run as tasks, so they can Wait for the player. The world stands still meanwhile.
Sub Pause()
    Dim menu
    Set menu = ShowMenu("Paused", "Continue", "Options", "Quit")
    Wait menu
    If menu.Choice = "Options" Then ShowOptions "left, right, up, down, a=Jump"
    If menu.Choice = "Quit" Then Quit
End Sub

Sub Win()
    Dim menu
    PlaySound "sounds/win.wav"
    Set menu = ShowMenu("You made it, with " & coins & " coins!", "Play again", "Quit")
    Wait menu
    If menu.Choice = "Quit" Then Quit Else Start
End Sub
