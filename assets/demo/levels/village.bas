' Valdeluz at dusk. Luz buys oil, lights the five street lamps, and earns the key to the crypt.
Option Explicit

Include "village/quest.bas"
Include "village/guide.bas"
Include "village/lamps.bas"
Include "village/people.bas"
Include "village/cat.bas"
Include "village/shop.bas"
Include "village/places.bas"
Include "village/weather.bas"

Sub Start()
    EnterWorld "maps/village/village.tmx"
    With World.Map
        Camera.SetBounds .Property("view_left"), .Property("view_top"), .Property("view_width"), .Property("view_height")
    End With
    Camera.SetLead 0, -36                 ' the houses are tall
    PlayMusic "music/village.opus"
    StartWeather
    World.Ambient = DuskColor()
    If Done("village.gate") Then ClearGate
    If Not Done("village.briefed") Then StartTask Opening()
    StartTask KeepGoal()
End Sub

Sub Draw()
    DrawGuide
End Sub

' From the dark plaza to Amaranta's bedside.
Private Sub Opening()
    Dim amaranta
    Set amaranta = World.Find("amaranta")
    BeginScene
    hero.Face amaranta
    Camera.LookAt World.Find("bridge lamp")
    Wait 20
    Camera.Follow hero, 150
    Wait 160
    Wait Speak("amaranta", "village.opening_beacon")
    Wait Speak("luz", "village.opening_luz")
    Wait Speak("amaranta", "village.opening_task")
    Wait Speak("", "village.controls_" & device, ControlName("use"), ControlName("strike"))
    MarkDone "village.briefed"
    Checkpoint "start"
    EndScene
End Sub
