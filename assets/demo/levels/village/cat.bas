' Pia, and her cat, who is under the bridge.
Option Explicit

Const CatReward = 10

Function IsCatFollowing()
    IsCatFollowing = Done("village.cat_found") And Not Done("village.cat_home")
End Function

Class Pia
    Sub Spawn()
        SetUpPerson Me, 0.9
        Me.Height = 1.25
        Me.Speed = 1.8
    End Sub

    Function Hint()
        Hint = "hint.talk"
    End Function

    Sub Use()
        If IsCatFollowing() Then
            MarkDone "village.cat_home"
            World.Find("cat").Follow Me
            Sfx "cat"
            Tell Me, "thanks"
            DropCoins Me, CatReward
            SaveProgress
        ElseIf Done("village.cat_home") Then
            Tell Me, Stage()
        Else
            Tell Me, "asks"
            MarkDone "village.cat_wanted"
        End If
    End Sub
End Class

Class Cat
    Sub Spawn()
        Me.Sheet = "gfx/cast/cat.json"
        Me.Width = 0.3 : Me.Depth = 0.3 : Me.Height = 0.5
        Me.Speed = 3.7
        Me.Facing = 110
        StartTask Me.Settle()
    End Sub

    Sub Settle()
        Dim friend
        Wait                              ' until Luz has been spawned
        If Done("village.cat_found") Then
            If IsCatFollowing() Then Set friend = hero Else Set friend = World.Find("pia")
            Me.MoveTo friend
            Follow friend
            Exit Sub
        End If
        Me.AddTag "usable"
        Do Until Done("village.cat_found")
            Me.PlaySound "sound/cat.opus", 0.7, 8
            Wait 300
        Loop
    End Sub

    Sub Follow(friend)
        Me.RemoveTag "usable"
        Me.Ignore "hero"                  ' so that it never blocks the bank or a door
        Me.Ignore "usable"
        Me.Chase friend, 0.5
    End Sub

    Function Hint()
        Hint = "village.hint_cat"
    End Function

    Sub Use()
        Me.Face hero
        SfxAt Me, "cat"
        Wait Speak("luz", "village.cat_found")
        MarkDone "village.cat_found"
        Follow hero
    End Sub
End Class
