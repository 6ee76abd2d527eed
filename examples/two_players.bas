' Tag for two, each with a pad or a side of the keyboard. Run it with: lucero two_players.bas
Option Explicit

Const SIDE = 24
Dim x(2), y(2), colors, chaser, truce

Sub Start()
    ' The first player keeps W, A, S and D, and the second gets the arrows.
    Dim way, letters, index
    letters = Array("a", "d", "w", "s")
    For Each way In Array("left", "right", "up", "down")
        DefineAction way, letters(index) & ", pad_" & way & ", pad_left_stick_" & way
        DefineAction way & "_2", way
        index = index + 1
    Next
    colors = Array(0, RGB(255, 120, 80), RGB(80, 200, 255))
    x(1) = 160 : y(1) = 228 : x(2) = 456 : y(2) = 228
    chaser = 1
End Sub

Sub Update()
    Dim player, speed
    For player = 1 To 2
        If player = chaser Then speed = 4 Else speed = 3
        x(player) = Clamp(x(player) + speed * Axis("left", "right", player), 0, 640 - SIDE)
        y(player) = Clamp(y(player) + speed * Axis("up", "down", player), 48, 480 - SIDE)
    Next
    truce = Max(truce - 1, 0)
    If truce = 0 And Abs(x(1) - x(2)) < SIDE And Abs(y(1) - y(2)) < SIDE Then
        chaser = 3 - chaser
        truce = 60
    End If
End Sub

Sub Draw()
    Dim player, device
    Cls RGB(20, 20, 40)
    For player = 1 To 2
        FillRect x(player), y(player), SIDE, SIDE, colors(player)
        If player = chaser Then DrawText "It", x(player) + 4, y(player) - 18
        If HasPad(player) Then device = "pad" Else device = "keys"
        DrawText "Player " & player & ": " & device, 320 * player - 240, 8, colors(player)
    Next
End Sub
