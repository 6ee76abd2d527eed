' The villagers. What each says is village.NAME_STAGE, unless there is business to do.
Option Explicit

Const NoticeDistance = 2.2

Sub SetUpPerson(person, roaming, Optional facing = 100)
    person.Sheet = "gfx/cast/" & person.Name & ".json"
    person.Body = "actor"
    person.Width = 0.9 : person.Depth = 0.9   ' wide, so that Luz stops short of hiding them
    person.Height = 1.6
    person.Speed = 1.1
    person.Facing = facing
    person.AddTag "usable"
    StartTask Potter(person, person.X, person.Y, facing, roaming)
End Sub

' They stroll about their places, and stop to look at Luz when she is near.
Private Sub Potter(person, x, y, facing, roaming)
    Do
        Wait 12
        If person.DistanceTo(hero) < NoticeDistance Then
            person.StopWalking
            person.Face hero
        ElseIf roaming = 0 Then
            person.Facing = facing
        ElseIf Not person.OnItsWay And Random(1, 10) = 1 Then
            person.WalkTo x + RandomNumber(-roaming, roaming), y + RandomNumber(-roaming, roaming), person.Z
        End If
    Loop
End Sub

Sub Tell(person, line)
    person.Face hero
    Wait Speak(person.Name, "village." & person.Name & "_" & line)
End Sub

Class Amaranta
    Sub Spawn()
        SetUpPerson Me, 0
        If Done("village.amaranta_out") Then ComeOut
    End Sub

    Sub ComeOut()
        MarkDone "village.amaranta_out"
        Me.MoveTo World.Find("plaza")
    End Sub

    Function Hint()
        Hint = "hint.talk"
    End Function

    Sub Use()
        If Stage() <> "reward" Then Tell Me, Stage() : Exit Sub
        Tell Me, "wick"
        Give "wick"
        Wait 30
        Tell Me, "key"
        Give "crypt_key"
        MarkDone "village.rewarded"
        Checkpoint "fountain"
    End Sub
End Class

Class Ines
    Sub Spawn()
        SetUpPerson Me, 0.4
    End Sub

    Function Hint()
        Hint = "hint.talk"
    End Function

    Sub Use()
        If Done("village.plaza lamp") And Not Done("village.loaf") Then
            Tell Me, "gift"
            MarkDone "village.loaf"
            Give "bread"
        ElseIf Done("village.loaf") And Stage() = "lamps" Then
            Tell Me, "crypt"
        Else
            Tell Me, Stage()
        End If
    End Sub
End Class

Class Bruno
    Sub Spawn()
        SetUpPerson Me, 0, 30
    End Sub

    Function Hint()
        Hint = "hint.talk"
    End Function

    Sub Use()
        Tell Me, Stage()
        If Not Done("village.waterfall chest") Then Tell Me, "secret"
    End Sub
End Class

Class Mateo
    Sub Spawn()
        SetUpPerson Me, 0.4
    End Sub

    Function Hint()
        Hint = "hint.talk"
    End Function

    Sub Use()
        If Stage() = "lamps" And Done("village.gate lamp") Then Tell Me, "lit" : Exit Sub
        If Stage() <> "crypt" Or Done("village.gate") Then Tell Me, Stage() : Exit Sub
        Tell Me, "opens"
        MarkDone "village.gate"
        ClearGate
        Sfx "gate"
        Burst "dust", World.Find("gateway")
        Checkpoint "gateway"
    End Sub
End Class
