' The first lamplighter's tomb: the last fight, and the ember.
Option Explicit

Class Tomb
    Sub Spawn()
        SetBody Me, "solid", 1.6, 0.85, 0.9
        Me.Sheet = "tomb"
        If Done("crypt.ember") Then Exit Sub
        Me.AddTag "usable"
        Me.AddTag "shines"
        Me.Play "lit", True
        Me.LightColor = RGB(200, 105, 40)
        Me.LightRadius = 5
    End Sub

    Function Hint()
        Hint = "crypt.take"
    End Function

    ' After a defeat she asks again, and only those guards that are left get up.
    Sub Use()
        Me.RemoveTag "usable"
        life = MaxLife()
        MarkDone "crypt.chamber_shrine"
        Checkpoint "chamber_shrine"
        Wait Speak("luz", "crypt.borrow")
        StartTask Vigil()
    End Sub

    Private Sub Vigil()
        Dim gate
        Set gate = World.Find("silver")
        SetGoal "crypt.goal_fight"
        gate.Slam
        Spring "guards"
        World.Spawn "Bat", World.Find("roost")
        WaitForPeace
        Spring "sexton"
        Burst Wisps(), World.Spawn("Shade", World.Find("roost"))
        If Not Done("crypt.sexton") Then Notify "crypt.sexton"
        WaitForPeace
        Wait 30
        If InScene() Then Exit Sub        ' she has fallen, or is leaving
        BeginScene
        HandOver
        StartTask Sink(gate)
        Sink World.Find("exit")
        World.Find("exit").LetThrough
        Camera.Follow hero, 30
        EndScene
        ShowGoal
    End Sub

    ' Whatever she left outside the gate does not count.
    Private Sub WaitForPeace()
        Dim gate
        Set gate = World.Find("silver")
        Do
            Wait 10
        Loop While UBound(World.InBox("foe", gate.X + 0.2, Me.Y - 3, Me.X + 5, Me.Y + 7, Me.Z, Me.Z + 2)) >= 0
    End Sub

    Private Sub HandOver()
        Dim brazier, founder, name
        Camera.LookAt Me.X, Me.Y + 1, Me.Z, 40
        hero.WalkTo Me.X + 0.9, Me.Y + 2.3, Me.Z
        For Each brazier In World.FindAll("vigil")
            If Not brazier.HasTag("lit") Then brazier.Kindle : Wait 14
        Next
        Set founder = World.Spawn("Founder", Me.X - 1.1, Me.Y + 2.5, Me.Z)
        Wait 40
        hero.Face founder
        name = Translate("name.founder")
        SetPortrait name, "founder"
        Wait Say(name, Translate("crypt.founder_wakes"))
        Wait Speak("luz", "crypt.likeness")
        Wait Say(name, Translate("crypt.founder_shrugs"))
        Wait Speak("luz", "crypt.beacon_out")
        Wait Say(name, Translate("crypt.founder_gives"))

        MarkDone "crypt.ember"
        Burst Embers(), Me
        Me.RemoveTag "shines"
        Me.Play "idle", True
        Tween Me, "LightRadius", 0, 30
        Flash 20, RGBA(252, 216, 96, 150)
        hero.Play "raise"
        Give "ember"
        life = MaxLife()
        Checkpoint "chamber_shrine"
        founder.Depart
        Wait 20
    End Sub

    Sub Shine(x, y)
        DrawHalo x, y - 40, FireColor, 0.4
    End Sub
End Class

Class Founder
    Sub Spawn()
        SetBody Me, "none", 0.4, 0.4, 1.8
        Me.Sheet = "spirits"
        Me.AddTag "shines"
        Me.Play "founder", True
        Me.Opacity = 0
        Tween Me, "Opacity", 0.9, 36
        Tween Me, "OffsetY", -10, 36, "out"
        SfxAt Me, "secret"
        Burst Wisps(), Me
    End Sub

    Sub Depart()
        Burst Wisps(), Me
        Tween Me, "OffsetY", -40, 50, "in"
        Tween Me, "Opacity", 0, 50
        After 50, Me, "Remove"
    End Sub

    Sub Shine(x, y)
        DrawHalo x, y - 34 + Me.OffsetY, SpiritColor, 0.35 * Me.Opacity
    End Sub
End Class
