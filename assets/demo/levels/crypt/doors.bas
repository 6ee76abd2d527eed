' The two gates, the secret door and the way out. Each one's name is its animation in doors.json.
Option Explicit

Private Sub Shut(door)
    door.Sheet = "doors"
    door.Play door.Name, True
    door.Body = "solid"
    door.Height = 2
    door.Visible = True
End Sub

Private Sub LeaveOpen(door)
    door.RemoveTag "usable"
    door.Body = "none"
    door.Visible = False
End Sub

' It sinks into the floor.
Sub Sink(door)
    Dim duration
    duration = door.Play(door.Name & "_open")
    SfxAt door, "stone_door"
    Camera.Shake 2, duration
    Burst "dust", door
    Wait duration - 2
    Burst "dust", door
    LeaveOpen door
End Sub

Class Gate
    Sub Spawn()
        Shut Me
        If WasDealtWith(Me) Then LeaveOpen Me : Exit Sub
        Me.AddTag "usable"
        Me.LightColor = RGB(150, 140, 130)
        Me.LightRadius = 2.5
    End Sub

    Function Hint()
        Hint = "hint.open"
    End Function

    Sub Use()
        If bag.Count(Me.Name & "_key") = 0 Then
            Sfx "locked"
            Wait Speak("luz", "crypt." & Me.Name & "_locked")
            Exit Sub
        End If
        bag.Remove Me.Name & "_key"
        MarkDealtWith Me
        SfxAt Me, "unlock"
        Me.LightRadius = 0
        Wait 12
        Sink Me
        ShowGoal
    End Sub

    Sub Slam()
        Shut Me
        SfxAt Me, "locked"
        Camera.Shake 5, 16
        Wait Me.Play(Me.Name & "_shut") - 1
        Shut Me
    End Sub
End Class

Class SecretDoor
    Private wind

    Sub Spawn()
        SetBody Me, "solid", 1, 1, 2
        Shut Me
        Me.Opaque = True
        If WasDealtWith(Me) Then LeaveOpen Me : Exit Sub
        Me.AddTag "usable"
        Set wind = Emit(Draught(), Me.X + 0.8, Me.Y, Me.Z)
    End Sub

    Function Hint()
        Hint = "crypt.push"
    End Function

    Sub Use()
        BeginScene
        MarkDealtWith Me
        wind.Stop
        Sink Me
        Sfx "secret"
        Notify "crypt.secret"
        hero.WalkTo Me.X - 1.3, Me.Y, Me.Z
        Wait hero, 90
        EndScene
    End Sub
End Class

' A slab that only the ember moves. Open, it is used or simply walked into.
Class WayOut
    Sub Spawn()
        SetBody Me, "solid", 1, 1, 2
        Shut Me
        Me.AddTag "usable"
        If Done("crypt.ember") Then LetThrough
    End Sub

    Sub LetThrough()
        SetBody Me, "trigger", 1, 1, 2
        Me.AddTag "usable"
        Me.Visible = True
        Me.Play "passage", True
        Me.LightColor = RGB(130, 170, 255)
        Me.LightRadius = 4
    End Sub

    Function Hint()
        If Done("crypt.ember") Then Hint = "crypt.climb" Else Hint = "crypt.push"
    End Function

    Sub Use()
        If Not Done("crypt.ember") Then Wait Speak("luz", "crypt.exit_shut") : Exit Sub
        hero.WalkTo Me.X, Me.Y, Me.Z
        Wait hero, 60
    End Sub

    Sub Enter(other)
        If other Is hero And Not InScene() Then GoToLevel "cavern"
    End Sub
End Class
