' What any map can hold. A thing's name in the map is the flag that says it has been dealt with.
Option Explicit

Const ThingsSheet = "gfx/ui/things.json"

Private Function FlagOf(thing)
    FlagOf = LevelName & "." & thing.Name
End Function

Function WasDealtWith(thing)
    WasDealtWith = thing.Name <> "" And Done(FlagOf(thing))
End Function

Sub MarkDealtWith(thing)
    If thing.Name <> "" Then MarkDone FlagOf(thing)
End Sub

Function IsSideView()
    IsSideView = World.Map.Property("view") = "side"
End Function

Private Sub SetUpThing(thing, ByVal animation, body, size)
    thing.Sheet = ThingsSheet
    If IsSideView() And (animation = "coin" Or animation = "heart") Then animation &= "_side"
    thing.Play animation, True
    thing.Body = body
    thing.Width = size : thing.Depth = size : thing.Height = 0.75
    If IsSideView() And body = "solid" Then thing.Body = "trigger"
End Sub

' They are hers at once, so that none can be lost. What flies out is only for show.
Sub DropCoins(entity, count)
    Dim index, coin
    coins += count
    For index = 1 To Min(count, 6)
        Set coin = World.Spawn("FlyingCoin", entity)
        StartTask coin.Fly(index)
    Next
End Sub

Class FlyingCoin
    Sub Fly(number)
        SetUpThing Me, "coin", "none", 0.2
        Tween Me, "OffsetX", Random(-28, 28), 24, "out"
        Wait Tween(Me, "OffsetY", -Random(24, 44), 12 + 2 * number, "out")
        Tween Me, "OffsetX", 0, 12, "in"
        Tween Me, "OffsetY", -20, 12, "in"
        Tween Me, "X", hero.X, 12, "in"
        Wait Tween(Me, "Y", hero.Y, 12, "in")
        Sfx "coin"
        Me.Remove
    End Sub
End Class

Class Coin
    Sub Spawn()
        If WasDealtWith(Me) Then Me.Remove Else SetUpThing Me, "coin", "trigger", 0.7
    End Sub

    Sub Enter(other)
        If Not other Is hero Then Exit Sub
        coins += 1
        MarkDealtWith Me
        Sfx "coin"
        Burst "sparks", Me
        Me.Remove
    End Sub
End Class

Class Heart
    Sub Spawn()
        If WasDealtWith(Me) Then Me.Remove Else SetUpThing Me, "heart", "trigger", 0.7
    End Sub

    Sub Enter(other)
        If Not other Is hero Or life = 0 Then Exit Sub
        HealHero 2
        MarkDealtWith Me
        Me.Remove
    End Sub
End Class

Class Pot
    Sub Spawn()
        If WasDealtWith(Me) Then Me.Remove : Exit Sub
        SetUpThing Me, "pot", "solid", 0.45
        Me.AddTag "target"
    End Sub

    Sub Struck(by)
        MarkDealtWith Me
        Me.RemoveTag "target"
        Me.Body = "none"
        SfxAt Me, "pot"
        Burst "dust", Me
        Camera.Shake 2, 6
        DropCoins Me, Me.Property("coins", 2)
        After Me.Play("pot_break"), Me, "Remove"
    End Sub
End Class

Class Chest
    Dim Item

    Sub Spawn()
        SetUpThing Me, "chest", "solid", 0.65
        If WasDealtWith(Me) Then ShowOpen Else Me.AddTag "usable"
    End Sub

    Function Hint()
        Hint = "hint.open"
    End Function

    Sub Use()
        MarkDealtWith Me
        Me.RemoveTag "usable"
        DropCoins Me, Me.Property("coins", 0)
        If Item <> "" Then Give Item
        SfxAt Me, "chest"
        Burst "magic", Me
        Wait Me.Play("chest_open") - 1
        ShowOpen
    End Sub

    Private Sub ShowOpen()
        Dim things
        Set things = Me.Sheet
        Me.Sprite = things.Animate("chest_open", things.Duration("chest_open") - 1)
    End Sub
End Class

Class Sign
    Dim Text                              ' its key

    Sub Spawn()
        SetUpThing Me, "sign", "solid", 0.3
        Me.AddTag "usable"
    End Sub

    Function Hint()
        Hint = "hint.read"
    End Function

    ' The text may name the controls for "use" and "strike" as {1} and {2}.
    Sub Use()
        Wait Speak("", Text, ControlName("use"), ControlName("strike"))
    End Sub
End Class

' A checkpoint. It lights as she passes.
Class Shrine
    Sub Spawn()
        SetUpThing Me, "shrine", "trigger", 2
        Me.Height = 2
        If WasDealtWith(Me) Then Kindle
    End Sub

    Sub Enter(other)
        If Not other Is hero Or life = 0 Or checkpointName = Me.Name Then Exit Sub
        MarkDealtWith Me
        Kindle
        life = MaxLife()
        Sfx "checkpoint"
        Burst "magic", Me
        Notify "notice.checkpoint"
        Checkpoint Me.Name
    End Sub

    Private Sub Kindle()
        Me.Play "shrine_lit", True
        Me.LightColor = RGB(255, 190, 110)
        Me.LightRadius = 3.5
    End Sub
End Class

Class Doorway
    Dim Level

    Sub Enter(other)
        If other Is hero And Not InScene() Then GoToLevel Level
    End Sub
End Class
