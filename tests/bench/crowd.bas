' The entities of `make bench-entities`: each walks until it meets a wall or another, and turns.
Option Explicit
Dim meetings

Class Walker
    Dim towardsX, towardsY, patience

    Sub Spawn()
        Me.Sheet = "player.json"
        Me.Height = 0.9
        Turn
    End Sub

    Sub Turn()
        towardsX = Rnd * 2 - 1
        towardsY = Rnd * 2 - 1
        patience = Random(30, 90)
    End Sub

    Sub Update()
        patience = patience - 1
        If patience = 0 Then
            Turn
            Me.Jump
        End If
        Me.Walk towardsX, towardsY
    End Sub

    Sub Touch(other)
        meetings = meetings + 1
        Turn
    End Sub

    Sub Bump(side)
        If side = "wall" Then Turn
    End Sub
End Class

Sub Start()
    OpenWorld "crowd.tmx"
End Sub

Sub Finish()
    Report World.Count("Walker"), meetings
End Sub
