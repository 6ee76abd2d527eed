' The rules of the fight. Blows on a fist that is stuck bring the Guardian to its knees, and then
' she can light a brazier. Each of the three that burns makes it fiercer, until the last.
Option Explicit

Const BlowsToDaze = 4, BlowsToFree = 2, StuckTicks = 170, DazedTicks = 540

' It is an entity so that its tasks stand still with the world.
Class Contest
    Dim Blows                             ' since the last brazier
    Dim Shown                             ' the share of the bar that is drawn full
    Private bout, hasBegun, blowsOnFist, dazedUntil

    Sub Spawn()
        Me.Body = "none"
        Blows = 0 : dazedUntil = 0 : hasBegun = False
        Shown = Remaining()
    End Sub

    ' How many braziers burn.
    Function Phase()
        Phase = 3 - World.Count("cold")
    End Function

    Private Function Remaining()
        Remaining = 1 - (Phase() + Blows / (BlowsToDaze + 1)) / 3
    End Function

    Sub Update()
        If hasBegun Or FromMiddle(hero) > 4.6 Then Exit Sub
        hasBegun = True
        If Phase() = 3 Then StartTask PlayEnding() Else Set bout = StartTask(Begin())
    End Sub

    Sub Begin()
        If Done("guardian_met") Then Rouse Else Introduce
        PlayMusic "guardian_music"
        Camera.SetBounds -380, -60, 760, 550
        Battle
    End Sub

    Private Sub Introduce()
        BeginScene
        Camera.LookAt World.Find("Tower").X - 1, World.Find("Tower").Y + 2, 2.2, 70
        Wait 85
        Wait Speak("luz", "beacon.arrival")
        Camera.LookAt sentinel.X, sentinel.Y, 0, 40
        Wait 20
        Rouse
        Wait Speak("guardian", "beacon.who_goes")
        Wait Speak("luz", "beacon.apprentice")
        Wait Speak("guardian", "beacon.thief")
        Roar
        MarkDone "guardian_met"
        Camera.Follow hero, 30
        EndScene
    End Sub

    Private Sub Rouse()
        World.Find("Ward").Raise
        Sfx "stomp"
        Camera.Shake 3, 80
        Burst chips, sentinel.X, sentinel.Y, 3.5
        Tween sentinel, "Glow", 1, 40
        sentinel.LightColor = RGB(170, 230, 200)
        sentinel.LightRadius = 4.5
        sentinel.Pose "wake", 100, False
        Wait 88
        sentinel.Pose "idle"
        sentinel.PlantFeet
        Set sentinel.Gaze = hero
    End Sub

    Sub Battle()
        Do
            SetGoal "beacon.goal_fist"
            sentinel.Legs.AddTag "target"
            Do While Blows < BlowsToDaze
                Attack
            Loop
            Collapse
            Wait DazedTicks
            OfferBraziers False
            Blows = BlowsToDaze - 1
            ShowProgress
            Notify "beacon.too_late"
            Rise
        Loop
    End Sub

    ' Every round ends with a fist stuck in the ground.
    Private Sub Attack()
        Dim side
        side = 2 * Random(0, 1) - 1
        If Phase() = 2 And Blows < BlowsToFree Then ThrowOrbs 4
        Approach
        If sentinel.DistanceTo(hero) < NearestSlam - 0.3 Then
            Stomp side
            Approach
        ElseIf Phase() = 1 Then
            Sweep sentinel.FistOn(-side)
            Approach
        ElseIf sentinel.DistanceTo(hero) > FurthestSlam + SlamRadius Then
            ThrowOrbs 2
        End If
        If Phase() = 2 Then
            Slam sentinel.FistOn(-side), 24, 48
            Wait 8
            sentinel.FistOn(-side).Relax
        End If
        Slam sentinel.FistOn(side), 50 - 12 * Phase(), 54 - 3 * Phase()
        StayStuck sentinel.FistOn(side)
    End Sub

    Private Sub StayStuck(hand)
        sentinel.Legs.RemoveTag "target"
        hand.Stick
        blowsOnFist = 0
        Wait "fist freed", StuckTicks
        hand.Relax
        Burst chips, hand
        If Blows = BlowsToDaze Then Exit Sub
        sentinel.Legs.AddTag "target"
        sentinel.Pose "idle", 400
        Wait 24
    End Sub

    Sub CountBlow(hand)
        Blows += 1 : blowsOnFist += 1
        ShowHit hand, hero, 0
        SfxAt hand, "clang"
        Burst spiritSparks, hand
        sentinel.Tint = RGB(255, 130, 110)
        TweenColor sentinel, "Tint", vbWhite, 16
        ShowProgress
        If Blows < BlowsToDaze And blowsOnFist < BlowsToFree Then Exit Sub
        hand.RemoveTag "target"
        Signal "fist freed"
    End Sub

    Private Sub ShowProgress()
        Tween Me, "Shown", Remaining(), 20, "linear", 12
    End Sub

    Private Sub Collapse()
        Set sentinel.Gaze = Nothing
        sentinel.GoLimp
        sentinel.Pose "stagger", 150, False
        PlaySound "roar", 0.7, 0, 1.3
        Tween sentinel, "Glow", 0, 40
        Wait 48
        sentinel.Pose "dazed", 100
        Sfx "slam"
        Camera.Shake 7, 18
        Burst dustCloud, sentinel.X, sentinel.Y, 0
        dazedUntil = World.Ticks + DazedTicks
        OfferBraziers True
        SetGoal "beacon.goal_brazier", Phase(), 3
    End Sub

    Private Sub OfferBraziers(isOffered)
        Dim bowl
        If Not isOffered Then dazedUntil = 0
        For Each bowl In World.FindAll("cold")
            If isOffered Then bowl.AddTag "usable" Else bowl.RemoveTag "usable"
        Next
    End Sub

    Private Sub Rise()
        Tween sentinel, "Glow", 1, 30
        sentinel.Pose "idle", 500
        Wait 30
        sentinel.PlantFeet
        Set sentinel.Gaze = hero
    End Sub

    Sub LightBrazier(bowl)
        bout.Stop
        OfferBraziers False
        hero.Play "raise"
        Wait 22
        bowl.Kindle
        Sfx "ignite"
        Burst embers, bowl
        Flash 14, RGBA(252, 164, 48, 110)
        Blows = 0
        ShowProgress
        If life < MaxLife() Then HealHero 4
        SaveProgress
        Wait 30
        If Phase() = 3 Then StartTask PlayEnding() : Exit Sub
        Wait Speak("guardian", "beacon.doubt" & Phase())
        Set bout = StartTask(FightOn())
    End Sub

    Sub FightOn()
        Rise
        Battle
    End Sub

    ' The darkness that is left in the Guardian, with a flame for each brazier.
    Sub DrawBar()
        Const X = 170, Y = 456, Length = 300
        Dim part
        If Not hasBegun Or InScene() Or StateCount > 0 Then Exit Sub
        DrawText Translate("name.guardian"), X + Length + 3, Y - 3, RGB(216, 252, 240), lettering, "right bottom"
        FillRect X - 3, Y - 3, Length + 6, 16, RGB(26, 20, 40)
        DrawRect X - 2, Y - 2, Length + 4, 14, RGB(192, 144, 48)
        FillRect X, Y, Length * Shown, 10, RGB(255, 248, 200)
        FillRect X, Y, Length * Remaining(), 10, RGB(32, 108, 132)
        FillRect X, Y, Length * Remaining(), 7, RGB(48, 172, 176)
        FillRect X, Y + 1, Length * Remaining(), 2, Teal
        For part = 0 To 2
            DrawSocket X + Length * (2 - part) / 3, Y + 5, part < Phase()
        Next
        If dazedUntil > 0 Then FillRect X, Y + 14, Length * (dazedUntil - World.Ticks) / DazedTicks, 3, Gold
    End Sub

    Private Sub DrawSocket(x, y, isLit)
        FillCircle x, y, 8, RGB(26, 20, 40)
        DrawCircle x, y, 7, RGB(232, 192, 80)
        If isLit Then DrawSprite LoadSheet("flames").Animate("fire"), x, y + 2, False, 0.6
    End Sub
End Class
