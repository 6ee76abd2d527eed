' What the pilots share. Each is an add-on that plays by keys and mouse alone.
Sub Expect(truth, what)
    If truth Then Exit Sub
    Print "not so at tick " & Ticks & ": " & what & "; the player is at", player.X, player.Y, player.Z
    Quit 1
End Sub

Sub Tap(key)
    SetKey key, True
    Wait
    SetKey key, False
    Wait
End Sub

' It keeps the frame if the game has a file called pictures.
Sub Picture(name)
    If FileExists("pictures") Then RunCommand "screenshot " & name & ".png"
End Sub

Sub Click(x, y, z)
    MoveMouse World.Map.XOf(x, y) - Camera.Left, World.Map.YOf(x, y) - z * World.Map.CellHeight - Camera.Top
    Tap "mouse_left"
End Sub

' Goes through the pause menu to the options screen, and back to the game.
Sub VisitOptions()
    Dim stoppedAt
    Wait 30
    Tap "escape"
    Wait 2
    stoppedAt = World.Ticks
    Picture "pause"
    Tap "down"
    Tap "enter"
    Wait 5
    Picture "options"
    Expect StateCount = 1 And World.Ticks < stoppedAt + 4, "the options screen stops the world"
    Tap "escape"
    Wait 5
    Expect StateCount = 0, "Escape leaves the options screen"
End Sub
