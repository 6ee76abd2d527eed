' What the Guardian does in the fight. Each Sub waits until it is over.
Option Explicit

Const NearestSlam = 1.9, FurthestSlam = 2.8, SlamRadius = 1.05
Const SweepRadius = 3.2, SweepSpan = 2.5, StompRadius = 2.4

' It turns to her, and walks until she is within reach.
Sub Approach()
    Dim tick
    sentinel.Pose "walk"
    For tick = 1 To 150
        sentinel.TurnTowards hero
        If Abs(sentinel.AngleTo(hero)) < 0.4 Then
            If sentinel.DistanceTo(hero) <= FurthestSlam Then Exit For
            If Not sentinel.StepForwards() Then Exit For
        End If
        Wait
    Next
End Sub

' A fist hangs over her and follows her, more slowly than she runs; then it stops, and falls.
Sub Slam(hand, followTicks, warningTicks)
    Dim mark, tick
    sentinel.Pose "windUp" & SideName(hand.Side)
    Set mark = MarkDanger(hero, SlamRadius)
    hand.Steer
    For tick = 1 To followTicks
        Stalk mark
        sentinel.TurnTowards mark
        hand.X += (mark.X - hand.X) / 8
        hand.Y += (mark.Y - hand.Y) / 8
        hand.Z += (4.6 - hand.Z) / 9
        Wait
    Next
    mark.CountDown warningTicks
    hand.Glide sentinel.PlaceX(1.2, hand.Side), sentinel.PlaceY(1.2, hand.Side), 6.4, warningTicks - 10, "out"
    Wait warningTicks - 9
    sentinel.Pose "slam" & SideName(hand.Side), 140
    hand.Glide mark.X, mark.Y, 0, 9, "out"
    Wait Tween(hand, "Z", 0, 9, "in")
    World.Find("Paving").Crack mark.X, mark.Y
    Quake mark, "slam", 2
End Sub

Private Sub Stalk(mark)
    Const Pace = 0.04
    Dim angle, distance
    angle = Bearing(mark, hero)
    distance = Min(Pace, mark.DistanceTo(hero))
    mark.X += distance * Cos(angle) : mark.Y += distance * Sin(angle)
    angle = Bearing(sentinel, mark)
    distance = Clamp(sentinel.DistanceTo(mark), NearestSlam, FurthestSlam)
    mark.X = sentinel.X + distance * Cos(angle) : mark.Y = sentinel.Y + distance * Sin(angle)
End Sub

Private Sub Quake(mark, sound, damage)
    Sfx sound
    Burst dustCloud, mark
    Burst chips, mark
    Camera.Shake 8, 20
    mark.Land damage
End Sub

' A fist is drawn back, and dragged through all that is in front.
Sub Sweep(hand)
    Const WarningTicks = 74, SweepTicks = 20, ArmLength = 2.6
    Dim mark, tick, angle
    Set mark = MarkDanger(sentinel, SweepRadius)
    mark.Heading = sentinel.Heading : mark.Span = SweepSpan
    mark.CountDown WarningTicks
    sentinel.Pose "crouch", 500
    angle = sentinel.Heading - hand.Side * SweepSpan / 2
    hand.Glide sentinel.X + ArmLength * Cos(angle), sentinel.Y + ArmLength * Sin(angle), 0.5, WarningTicks - 20
    For tick = 1 To WarningTicks
        sentinel.Twist = 40 * hand.Side * Ease("out", tick / WarningTicks)
        Wait
    Next
    PlaySound "sound/swing.opus", 2, 0, 0.45
    For tick = 1 To SweepTicks
        angle += hand.Side * SweepSpan / SweepTicks
        hand.MoveTo sentinel.X + ArmLength * Cos(angle), sentinel.Y + ArmLength * Sin(angle), 0.2
        sentinel.Twist = hand.Side * (40 - 100 * tick / SweepTicks)
        If tick Mod 2 = 0 Then Burst "dust", hand.X, hand.Y, 0
        If mark.Covers(hero) And Abs(Wrapped(Bearing(sentinel, hero) - angle)) < 0.25 Then HurtHero 1, sentinel
        Wait
    Next
    mark.Remove
    Camera.Shake 4, 12
    hand.Relax
    sentinel.Pose "idle", 400
    For tick = 23 To 0 Step -1
        sentinel.Twist = -60 * hand.Side * Ease("smooth", tick / 24)
        Wait
    Next
End Sub

' For when she is too near for its fists.
Sub Stomp(side)
    Const WarningTicks = 64
    Dim mark, sole, tick
    Set mark = MarkDanger(sentinel, StompRadius)
    Set sole = sentinel.FootOn(side)
    mark.CountDown WarningTicks
    sentinel.Pose "windUp" & SideName(side), 500
    For tick = 1 To WarningTicks
        sole.Lift = 1.1 * Min(Ease("out", tick / WarningTicks), (WarningTicks - tick) / 5)
        If tick = WarningTicks - 5 Then sentinel.Pose "crouch", 100
        Wait
    Next
    Quake mark, "stomp", 1
    Wait 20
    sentinel.Pose "idle"
End Sub

Sub Roar()
    sentinel.Pose "roar"
    Sfx "roar"
    Camera.Shake 5, 60
    Wait 40
End Sub

Sub ThrowOrbs(count)
    Dim index
    Roar
    For index = 1 To count
        World.Spawn "Orb", sentinel.PlaceX(1, 0), sentinel.PlaceY(1, 0), sentinel.BoneZ("Heart")
        Wait 26
    Next
    sentinel.Pose "idle"
    Wait 30
End Sub
