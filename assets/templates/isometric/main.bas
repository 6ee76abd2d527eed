' An isometric adventure. The level is maps/hill.tmx: open it in Tiled (mapeditor.org) and draw.
' Its tiles say what is a cliff, a stair, a roof or a lamp. Each of its objects that has a
' class becomes one of the Class of that name below, so this file holds only behaviour.
' `lucero explain Entity.Walk` describes a call. Lengths are in cells and times in ticks.
Option Explicit

Dim player, stars, allStars, lettering

Class Hero
    Dim StartX, StartY

    Sub Spawn()                           ' once, as it enters the world
        Set player = Me
        Me.Speed = 3.5
        Me.JumpHeight = 0.75              ' onto a crate, but not up a cliff
        StartX = Me.X : StartY = Me.Y
        Camera.Follow Me
    End Sub

    Sub Update()                          ' 60 times a second
        Me.Walk Axis("left", "right"), Axis("up", "down")
        Me.Jump Held("a")
        If KeyPressed("mouse_left") Then GoToPointer
    End Sub

    Sub Jumped()
        PlaySound "sounds/jump.wav"
    End Sub

    Sub GoToPointer()
        Dim spot
        Set spot = World.Pick(MouseX, MouseY)
        Me.WalkTo spot                    ' to the entity or the place there, by the best way
        If spot.Entity Is Nothing Then Burst "dust", spot
        If spot.Entity Is World.Find("Keeper") And Me.Touches("Keeper") Then StartTask Talk()
    End Sub

    Sub Hurt()
        PlaySound "sounds/hurt.wav"
        Camera.Shake
        FadeIn 30
        Me.MoveTo StartX, StartY
    End Sub
End Class

Class Keeper
    Sub Touch(other)                      ' once for each meeting
        Me.Face other
        If other Is player Then StartTask Talk()
    End Sub
End Class

Class Slime
    Sub Spawn()
        StartTask Me.Guard(Me.X, Me.Y, Me.Z)
    End Sub

    ' It hunts the player near its home, and otherwise goes back there.
    Sub Guard(x, y, z)
        Do
            If player.DistanceTo(x, y, z) < 4 Then Me.WalkTo player Else Me.WalkTo x, y, z
            Wait 30
        Loop
    End Sub

    Sub Touch(other)
        If other Is player Then player.Hurt
    End Sub
End Class

Class Star
    Sub Spawn()
        Emit "magic", Me
    End Sub

    Sub Touch(other)
        If Not other Is player Then Exit Sub
        stars += 1
        PlaySound "sounds/collect.wav"
        Burst "sparks", Me
        Me.Remove
    End Sub
End Class

Sub Start()
    Set lettering = New TextStyle
    lettering.Outline = RGB(40, 32, 64)
    OpenWorld "maps/hill.tmx"
    stars = 0
    allStars = World.Count("Star")
    FadeIn
End Sub

Sub Update()
    If Pressed("pause") Then StartTask Pause()
End Sub

Sub Draw()
    DrawWorld
    DrawText "Stars " & stars & " of " & allStars, 8, 8, vbWhite, lettering
    If World.Ticks < 400 Then DrawText "Arrows or click, Space jumps", 8, 28, vbWhite, lettering
End Sub

' These run as tasks, so they can Wait for the player. The world stands still meanwhile.
Sub Talk()
    Dim answer
    If stars = allStars Then Win : Exit Sub
    Set answer = Ask("Keeper", "The stars fell on our hill! Will you fetch them?", "Yes", "Where?")
    Wait answer
    If answer.Index = 1 Then Say "Keeper", "Try my house, the rocks, and both sides of the bridge."
End Sub

Sub Win()
    Dim menu
    player.Ignore "Keeper"                ' so that this happens only once
    Wait Say("Keeper", "Every one! Now the night can end.")
    PlaySound "sounds/win.wav"
    World.FadeAmbient vbWhite, 90
    Wait 120
    Set menu = ShowMenu("You brought the stars home", "Play again", "Quit")
    Wait menu
    If menu.Choice = "Quit" Then Quit Else Start
End Sub

Sub Pause()
    Dim menu
    Set menu = ShowMenu("Paused", "Continue", "Options", "Quit")
    Wait menu
    If menu.Choice = "Options" Then ShowOptions "left, right, up, down, a=Jump"
    If menu.Choice = "Quit" Then Quit
End Sub
