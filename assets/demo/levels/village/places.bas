' The houses that can be entered, the graveyard's gate and the crypt's door.
Option Explicit

' The world fades the roof by itself. The smoke has to go with it.
Class Room
    Sub Spawn()
        StartTask Me.AdmitMouse()
    End Sub

    ' A click on the house points at the top of its wall or its roof, and means "go in".
    Sub AdmitMouse()
        Dim spot
        Do
            Wait
            If PointsAtWorld() And IsFree() Then
                Set spot = World.Pick(MouseX, MouseY)
                If spot.Z > Me.Z + 2 And spot.Entity Is Nothing And Holds(spot, 0.5) Then GoIn
            End If
        Loop
    End Sub

    Private Sub GoIn()
        With World.Find(Me.Name & " door")
            hero.WalkTo (.X + Me.X) / 2, (.Y + Me.Y) / 2, .Z
        End With
    End Sub

    Function Holds(thing, Optional margin = 0)
        Holds = Abs(thing.X - Me.X) < Me.Width / 2 + margin And Abs(thing.Y - Me.Y) < Me.Depth / 2 + margin
    End Function

    Sub Enter(other)
        If other Is hero Then PassDoor False
    End Sub

    Sub Leave(other)
        If other Is hero Then PassDoor True
    End Sub

    Private Sub PassDoor(isLeaving)
        World.Find(Me.Name & " chimney").Smoke isLeaving
        If World.Ticks > 5 Then Sfx "door"
    End Sub
End Class

Sub ClearGate()
    With World.Map
        .ClearTile "walls along x", .Property("gate_column"), .Property("gate_row")
    End With
End Sub

Class CryptDoor
    Sub Spawn()
        Me.Body = "trigger"
        Me.Width = 1 : Me.Depth = 0.3 : Me.Height = 1.8
        Me.Sheet = "gfx/village/door.json"
        Me.AddTag "usable"
    End Sub

    Function Hint()
        Hint = "hint.open"
    End Function

    Sub Use()
        Sfx "unlock"
        Wait 20
        Sfx "stone_door"
        Camera.Shake 2, 40
        Burst "dust", Me
        Wait Me.Play("opening") - 1
        Me.Play "open", True
        Wait Speak("luz", "village.crypt_door")
        bag.Remove "crypt_key"
        GoToLevel "crypt"
    End Sub
End Class
