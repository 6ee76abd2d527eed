' The houses that can be entered, the graveyard's gate and the crypt's door.
Option Explicit

Private roomEntered                       ' its name, or ""

' The world fades the roof by itself. The glow and the smoke have to go with it.
Class Room
    Function Holds(thing)
        Holds = Abs(thing.X - Me.X) < Me.Width / 2 And Abs(thing.Y - Me.Y) < Me.Depth / 2
    End Function

    Sub Enter(other)
        If other Is hero Then PassDoor Me.Name
    End Sub

    Sub Leave(other)
        If other Is hero Then PassDoor ""
    End Sub

    Private Sub PassDoor(room)
        roomEntered = room
        World.Find(Me.Name & " chimney").Smoke room = ""
        If World.Ticks > 5 Then Sfx "door"
    End Sub
End Class

' A lit window or doorway. It is added to the picture, so dusk does not dim it.
Class Glow
    Dim House, Shape
    Private picture

    Sub Spawn()
        Set picture = LoadSheet("gfx/village/glows.json", "pivots").Animate(Shape, 0)
        Me.Width = 0.1 : Me.Depth = 0.1 : Me.Height = 0.8
    End Sub

    Sub Draw(x, y)
        If House <> roomEntered Then DrawGlow picture, x, y
    End Sub
End Class

Sub DrawGlow(picture, x, y)
    SetBlend BlendAdd
    DrawSprite picture, x, y
    SetBlend BlendNormal
End Sub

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
