' The crypt: two keys, two gates, a secret, and the first lamplighter's ember.
Option Explicit

Include "crypt/effects.bas"
Include "crypt/foes.bas"
Include "crypt/skeleton.bas"
Include "crypt/fliers.bas"
Include "crypt/fixtures.bas"
Include "crypt/doors.bas"
Include "crypt/tomb.bas"

Sub Start()
    EnterWorld "maps/crypt/crypt.tmx"
    World.Ambient = Gloom()
    hero.LightColor = RGB(255, 240, 196)
    PlayMusic "theme"
    PlaySound "drips", 0.6, 0, 1, True
    Emit Motes()
    ShowGoal
    If Not Done("crypt.entered") Then StartTask Arrival()
End Sub

' Glows and warnings lie over the scene, so that no pillar hides one. What has any is tagged.
Sub Draw()
    Dim thing
    If hero Is Nothing Then Exit Sub
    DrawMoonbeams
    For Each thing In World.InRadius("shines", 12, hero)
        thing.Shine thing.ScreenX, thing.ScreenY
    Next
End Sub

Sub Arrival()
    MarkDone "crypt.entered"
    BeginScene
    hero.WalkTo 12.2, 32
    Wait 45
    Wait Speak("luz", "crypt.arrival")
    EndScene
End Sub

Sub ShowGoal()
    If Done("crypt.ember") Then
        SetGoal "crypt.goal_leave"
    ElseIf Done("crypt.silver") Then
        SetGoal "crypt.goal_tomb"
    ElseIf Done("crypt.silver_key") Then
        SetGoal "crypt.goal_silver_gate"
    ElseIf Done("crypt.bronze") Then
        SetGoal "crypt.goal_silver_key"
    ElseIf Done("crypt.bronze_key") Then
        SetGoal "crypt.goal_bronze_gate"
    Else
        SetGoal "crypt.goal_bronze_key"
    End If
End Sub

Sub SetBody(thing, body, width, depth, height)
    thing.Body = body
    thing.Width = width : thing.Depth = depth : thing.Height = height
End Sub
