' The Guardian's body. Clips hold its trunk, and its fists, feet and head are steered over them.
' A side is 1 for its left and -1 for its right.
Option Explicit

Const FistRadius = 0.5                    ' from a Fist's Z up to its bone

Function SideName(side)
    If side = 1 Then SideName = "L" Else SideName = "R"
End Function

' Where a fist is sent. As an entity it can be tweened in the world's time, and struck.
Class Fist
    Dim Side, IsSteered

    Sub Spawn()
        Me.Body = "trigger"
        Me.Width = 1.2 : Me.Depth = 1.2 : Me.Height = 1
        IsSteered = False
    End Sub

    Function Bone()
        Bone = "Fist." & SideName(Side)
    End Function

    ' Takes it from the clip, where it is now.
    Sub Steer()
        Me.MoveTo sentinel.BoneX(Bone()), sentinel.BoneY(Bone()), sentinel.BoneZ(Bone()) - FistRadius
        IsSteered = True
    End Sub

    Sub Glide(x, y, z, duration, Optional easing = "smooth")
        If Not IsSteered Then Steer
        Tween Me, "X", x, duration, easing
        Tween Me, "Y", y, duration, easing
        Tween Me, "Z", z, duration, easing
    End Sub

    Sub Stick()
        Me.AddTag "target"
        sentinel.AddTag "vulnerable"
        Me.LightColor = Gold
        Me.LightRadius = 2.2
    End Sub

    Sub Relax()
        IsSteered = False
        Me.RemoveTag "target"
        sentinel.RemoveTag "vulnerable"
        Me.LightRadius = 0
        sentinel.Release Bone(), 400
    End Sub

    Sub Struck(by)
        duel.CountBlow Me
    End Sub
End Class

' It stays where it is planted until the body has left it behind, and then takes a step.
Class Foot
    Const Apart = 0.6, AnkleHeight = 0.42, ToeLength = 0.63, StepTicks = 16
    Dim Side, X, Y, Lift
    Private heading, stepsLeft

    Sub Plant()
        heading = sentinel.Heading
        X = sentinel.PlaceX(0, Side * Apart) : Y = sentinel.PlaceY(0, Side * Apart)
        Lift = 0 : stepsLeft = 0
    End Sub

    Function IsStepping()
        IsStepping = stepsLeft > 0
    End Function

    Function Lag()
        Lag = Sqr((sentinel.PlaceX(0, Side * Apart) - X) ^ 2 + (sentinel.PlaceY(0, Side * Apart) - Y) ^ 2)
    End Function

    Sub BeginStep()
        stepsLeft = StepTicks
    End Sub

    Sub Advance(stride)
        If Not IsStepping() Then Exit Sub
        X += (sentinel.PlaceX(stride, Side * Apart) - X) / stepsLeft
        Y += (sentinel.PlaceY(stride, Side * Apart) - Y) / stepsLeft
        heading += Wrapped(sentinel.Heading - heading) / stepsLeft
        stepsLeft -= 1
        Lift = 0.45 * Sin(Pi * stepsLeft / StepTicks)
        If stepsLeft = 0 Then Land
    End Sub

    ' The toe keeps the sole level.
    Sub Show()
        Dim name
        name = SideName(Side)
        sentinel.Reach "Foot." & name, X, Y, AnkleHeight + Lift, 2, 1, 200
        sentinel.Reach "Toe." & name, X + ToeLength * Cos(heading), Y + ToeLength * Sin(heading), AnkleHeight + Lift, 1, 1, 200
    End Sub

    Private Sub Land()
        World.PlaySound "stomp", X, Y, 0, 0.45
        Burst "dust", X, Y, 0
        Camera.Shake 2, 6
    End Sub
End Class

' What her pole glances off. Were the whole Guardian a target, a click to flee past it would attack.
Class Shins
    Sub Spawn()
        Me.Body = "trigger"
    End Sub

    Sub Struck(by)
        SfxAt Me, "clang"
        Burst chips, (Me.X + by.X) / 2, (Me.Y + by.Y) / 2, 0.7
        Camera.Shake 2, 6
        Notify "beacon.too_hard"
    End Sub
End Class

Class Guardian
    Const TurnSpeed = 0.035, WalkSpeed = 0.028, Leash = 2.4, HomeX = 8.3, HomeY = 8.3
    Const PoseTicks = 3
    Dim Twist                             ' of its chest, in degrees to its left
    Dim Heading                           ' in radians, from +x towards +y
    Dim Gaze                              ' the entity that its head follows, or Nothing
    Dim Glow                              ' of its eyes and its heart, from 0 to 1
    Dim Legs
    Private fists, feet, isStanding, stride, walked, headTurn

    Sub Spawn()
        Me.Body = "solid"
        Me.Width = 1.5 : Me.Depth = 1.5 : Me.Height = 3
        Me.Model = "guardian"
        Me.ModelOutline = True
        Me.ModelShadow = False            ' Paint's is far cheaper
        Me.ModelPoseTicks = PoseTicks
        Me.ModelTurnSpeed = 0
        Me.AddTag "painted"
        Me.Play "sleep", True
        Me.Figure.Speed = 0
        fists = Array(World.Spawn("Fist", Me), World.Spawn("Fist", Me))
        Set Legs = World.Spawn("Shins", Me)
        feet = Array(New Foot, New Foot)
        fists(0).Side = -1 : fists(1).Side = 1
        feet(0).Side = -1 : feet(1).Side = 1
        Set Gaze = Nothing
        Glow = 0 : Twist = 0 : headTurn = 0 : stride = 0 : walked = 0 : isStanding = False
        TurnTo 1.2
    End Sub

    Function FistOn(side)
        Set FistOn = fists((side + 1) \ 2)
    End Function

    Function FootOn(side)
        Set FootOn = feet((side + 1) \ 2)
    End Function

    ' A place so far ahead of it and to its left.
    Function PlaceX(ahead, aside)
        PlaceX = Me.X + ahead * Cos(Heading) + aside * Sin(Heading)
    End Function

    Function PlaceY(ahead, aside)
        PlaceY = Me.Y + ahead * Sin(Heading) - aside * Cos(Heading)
    End Function

    ' How far to its right a place is, in radians.
    Function AngleTo(place)
        AngleTo = Wrapped(Bearing(Me, place) - Heading)
    End Function

    Sub TurnTo(angle)
        Heading = angle
        Me.Face PlaceX(8, 0), PlaceY(8, 0)
    End Sub

    ' These two are for one tick.
    Sub TurnTowards(place)
        TurnTo Heading + Clamp(AngleTo(place), -TurnSpeed, TurnSpeed)
    End Sub

    ' Says whether it moved: it keeps to the back of the terrace, where it hides little.
    Function StepForwards()
        Dim x, y
        x = PlaceX(walked + WalkSpeed, 0) : y = PlaceY(walked + WalkSpeed, 0)
        StepForwards = (x - HomeX) ^ 2 + (y - HomeY) ^ 2 < Leash ^ 2
        If StepForwards Then walked += WalkSpeed : stride = 0.4
    End Function

    Sub Pose(clip, Optional fadeMs = 300, Optional loops = True)
        Me.ModelFade = fadeMs
        If Me.Animation <> clip Then Me.Play clip, loops
    End Sub

    Sub PlantFeet()
        feet(0).Plant : feet(1).Plant
        isStanding = True
    End Sub

    ' Gives all four limbs back to the clip, as kneeling needs.
    Sub GoLimp()
        Dim bone
        isStanding = False
        fists(0).Relax : fists(1).Relax
        For Each bone In Array("Foot.L", "Foot.R", "Toe.L", "Toe.R")
            Me.Release bone, 400
        Next
    End Sub

    Sub Update()
        If World.Ticks Mod (4 * PoseTicks) = 1 Then LetHerShow
        If isStanding Then MoveFeet
        If World.Ticks Mod PoseTicks = 0 Then TakePose
    End Sub

    ' All that changes its picture happens here, so that the picture serves for several frames.
    Private Sub TakePose()
        Dim hand, wanted, x, y
        x = PlaceX(walked, 0) : y = PlaceY(walked, 0)
        If walked > 0 Then Me.X = x : Me.Y = y : walked = 0 : Legs.MoveTo Me
        If isStanding Then feet(0).Show : feet(1).Show
        For Each hand In fists
            If hand.IsSteered Then ReachWith hand
        Next
        wanted = 0
        If Not Gaze Is Nothing Then wanted = Clamp(-AngleTo(Gaze) * 180 / Pi, -60, 60)
        headTurn += Clamp(wanted - headTurn, -9, 9)
        Me.Figure.TurnBone "Chest", 0, Twist
        Me.Figure.TurnBone "Head", 0, headTurn
    End Sub

    ' Fades would leave too little of it to be read in a fight.
    Private Sub LetHerShow()
        If World.Pick(hero.ScreenX, hero.ScreenY - 28).Entity Is Me And Not InScene() Then
            Tween Me, "Opacity", 0.68, 10
        Else
            Tween Me, "Opacity", 1, 10
        End If
    End Sub

    ' Its elbow points outwards and back.
    Private Sub ReachWith(hand)
        Me.Reach hand.Bone(), hand.X, hand.Y, hand.Z + FistRadius, 2, 1, 100, _
            PlaceX(-1, 5 * hand.Side), PlaceY(-1, 5 * hand.Side), 3
    End Sub

    Private Sub MoveFeet()
        Dim behind
        If feet(0).Lag() > feet(1).Lag() Then Set behind = feet(0) Else Set behind = feet(1)
        If behind.Lag() > 0.25 And Not (feet(0).IsStepping() Or feet(1).IsStepping()) Then behind.BeginStep
        feet(0).Advance stride : feet(1).Advance stride
        stride = 0
    End Sub

    Sub Paint()
        DrawSprite "shadow", Me.ScreenX + 14, Me.ScreenY
    End Sub

    Sub Draw()
        Dim hand
        If Glow > 0 And Cos(Heading - Pi / 4) > 0.2 Then Shine "Heart"
        If Glow > 0 And Cos(Heading - headTurn * Pi / 180 - Pi / 4) > 0.2 Then Shine "Eye.L" : Shine "Eye.R"
        For Each hand In fists
            If hand.HasTag("target") Then DrawPointer hand.ScreenX, hand.ScreenY - 44
        Next
    End Sub

    Private Sub Shine(bone)
        Dim x, y, z
        x = Me.BoneX(bone) : y = Me.BoneY(bone) : z = Me.BoneZ(bone)
        SetBlend BlendAdd
        DrawSprite "spirit_glow", World.ScreenX(x, y, z), World.ScreenY(x, y, z), False, 1, 0, vbWhite, Glow
        SetBlend BlendNormal
    End Sub
End Class
