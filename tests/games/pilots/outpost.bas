' Walks Flare's frontier outpost by clicks: over a bridge, and round two cabins.
Include "../common.bas"

Dim share

Sub Watch()
    Dim dx, dy, reach
    reach = player.Width / 2 - 0.001
    For Each dx In Array(-reach, reach)
        For Each dy In Array(-reach, reach)
            Expect World.Map.Tile("collision", player.X + dx, player.Y + dy) < 0, "the player keeps out of collision cells"
        Next
    Next
End Sub

Sub Go(x, y)
    Click x, y, 0
    Do While player.OnItsWay : Watch : Wait : Loop
    Wait 10
    Expect player.DistanceTo(x, y, 0) < 0.2, "the player reaches " & x & ", " & y
    Picture "at" & Ticks
    Wait 2
End Sub

' Finds the share of a pose's pixels that are in the frame as they are in the sheet.
Sub Measure()
    Dim pose, page, x, y, total, shown
    Set pose = player.Sheet.Animate("jump-s")
    Set page = NewCanvas(64, 64)
    DrawOn page
    DrawSprite pose, 32, 56
    DrawOn
    Set player.Sprite = pose
    player.Facing = 0 ' or it might be mirrored
    Wait 2
    For y = 0 To 63
        For x = 0 To 63
            If page.Pixel(x, y) <> 0 Then
                total += 1
                If page.Pixel(x, y) = FramePixel(player.ScreenX + x - 32, player.ScreenY + y - 56) Then shown += 1
            End If
        Next
    Next
    Set player.Sprite = Nothing
    player.Sheet = "gfx/hero.json"
    Print player.X, player.Y, shown & " of " & total & " pixels show"
    share = shown / total
End Sub

Sub GoBehind(x, y)
    Go x, y
    Measure
    Expect share > 0.05 And share < 0.8, "a cabin hides a part of the player"
End Sub

Sub GoInFront(x, y)
    Go x, y
    Measure
    Expect share = 1, "the player is whole in front of a cabin"
End Sub

Sub Play()
    Wait 5
    Go 27.5, 28.5
    Go 25.5, 34.5
    GoBehind 21.6, 35.9
    GoInFront 21.5, 39.4
    GoInFront 23.4, 37.5
    GoBehind 19.5, 38.4
    GoInFront 18.4, 42.5
    GoBehind 15.5, 43.25
    GoInFront 16.5, 44.3
    Print "arrived"
    Quit
End Sub

StartTask Play()
