' The Guardian comes to its senses, and lifts her flame to the beacon.
Option Explicit

' The flame on its way. It rides over a fist until it is let go.
Class Gift
    Dim Bearer

    Sub Spawn()
        Me.Body = "none"
        Me.Gravity = 0
        Me.LightColor = RGB(255, 190, 110)
        Me.LightRadius = 4
        Set Bearer = Nothing
        Emit embers, Me
    End Sub

    Sub Update()
        If Bearer Is Nothing Then Exit Sub
        Me.X += (sentinel.BoneX(Bearer.Bone()) + 0.3 - Me.X) / 3
        Me.Y += (sentinel.BoneY(Bearer.Bone()) + 0.3 - Me.Y) / 3
        Me.Z += (sentinel.BoneZ(Bearer.Bone()) + 0.8 - Me.Z) / 3
    End Sub

    Sub Draw(x, y)
        DrawFlame "fire", x, y, 0.8
    End Sub
End Class

Sub PlayEnding()
    BeginScene
    StopMusic 900
    Wait FadeOut(30, RGB(255, 236, 190))
    SetTheStage
    Wait FadeIn(40)
    Wait Speak("guardian", "beacon.sees")
    Wait Speak("luz", "beacon.told_you")
    Wait Speak("guardian", "beacon.sorry")
    Wait Speak("luz", "beacon.too_high")
    Wait Speak("guardian", "beacon.allow_me")
    PlayMusic "ending_music", 1, 600
    CarryTheFlame
    BreakDay
    Wait Speak("guardian", "beacon.morning")
    Wait Speak("luz", "beacon.breakfast")
    Wait 70
    EndJourney
End Sub

Private Sub SetTheStage()
    World.Find("Ward").Remove
    sentinel.MoveTo World.Find("throne")
    sentinel.TurnTo 0.85
    sentinel.Pose "kneel", 0
    sentinel.Glow = 1
    sentinel.LightColor = RGB(230, 200, 150)
    Set sentinel.Gaze = hero
    hero.MoveTo World.Find("audience")
    hero.Facing = 180
    Camera.SetBounds -630, -300, 1040, 920
    Camera.LookAt sentinel.X + 1, sentinel.Y, 0.6
End Sub

Private Sub CarryTheFlame()
    Dim hand, flame, beacon, x, y
    Set hand = sentinel.FistOn(1)
    Set beacon = World.Find("Tower")
    x = hero.X + 0.4 * hero.FacingX : y = hero.Y + 0.4 * hero.FacingY
    hand.Glide x - 0.5, y + 0.1, 1.1, 60
    Wait 40
    hero.Play "raise"
    Wait 24
    Sfx "lamp"
    Set flame = World.Spawn("Gift", x, y, 2.1)
    Tween hero, "LightRadius", 1.5, 30
    Wait 12
    Set flame.Bearer = hand
    Set sentinel.Gaze = flame
    Wait 24

    sentinel.Pose "lift", 1200
    Camera.LookAt sentinel.X + 1, sentinel.Y, 5.2, 130
    hand.Glide sentinel.PlaceX(1.5, 1.4), sentinel.PlaceY(1.5, 1.4), 3.7, 60, "in"
    Wait 60
    sentinel.PlantFeet
    hand.Glide beacon.X - 0.4, beacon.Y + 1.1, 6.6, 60, "out"
    Wait 75

    Set flame.Bearer = Nothing
    Tween flame, "X", beacon.X, 26
    Tween flame, "Y", beacon.Y, 26
    Wait Tween(flame, "Z", flame.Z + 0.6, 13, "out", 0, 1, True)
    flame.Remove
    beacon.Ignite
    Sfx "beacon"
    Flash 40, RGB(255, 214, 130)
    Camera.Shake 6, 40
    World.Map.LayerVisible("stars") = False
    Set sentinel.Gaze = beacon
    Wait 50
    hand.Relax
    sentinel.Pose "idle", 900
End Sub

Private Sub BreakDay()
    Const DawnTicks = 220
    World.FadeAmbient RGB(255, 236, 216), DawnTicks
    Wait Tween(heavens, "Dawn", 1, DawnTicks, "smooth")
    Set sentinel.Gaze = hero
    Wait 60
    Camera.LookAt sentinel.X + 1, sentinel.Y, 2.6, 50
    Wait 50
End Sub
