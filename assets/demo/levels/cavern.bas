' The cavern: seen from the side, up through the mountain to the open air.
Option Explicit

Include "cavern/particles.bas"
Include "cavern/climber.bas"
Include "cavern/footing.bas"
Include "cavern/bat.bas"
Include "cavern/lessons.bas"

Sub Start()
    DescribeParticles
    EnterWorld "map", "Climber"
    World.Gravity = 44
    Camera.SetDeadZone 32, 56
    Camera.SetLead 0, -52
    Emit motes
    PlayMusic "theme"
    SetGoal "cavern.goal"
    World.Find("view").PlaySound "wind", 0.8, 40, 1, True
    If Not Done("cavern.entered") Then StartTask Arrive()
End Sub

Sub Draw()
    If IsFree() Then DrawLesson
End Sub

Private Sub Arrive()
    BeginScene
    Wait 45
    Wait Speak("luz", "cavern.arrival")
    MarkDone "cavern.entered"
    EndScene
End Sub

' Where she comes out under the stars, and sees the beacon.
Class Summit
    Sub Enter(other)
        If other Is hero And Not Done("cavern.summit") Then StartTask Admire()
    End Sub

    Private Sub Admire()
        MarkDone "cavern.summit"
        BeginScene
        Camera.LookAt World.Find("view"), , , 70
        Wait 70
        Wait Speak("luz", "cavern.summit")
        Camera.Follow hero, 40
        SetGoal "cavern.goal_beacon"
        EndScene
    End Sub
End Class

' An area that is darker or lighter than the rest.
Class Ambience
    Dim Color

    Sub Enter(other)
        If other Is hero Then World.FadeAmbient Color, 70
    End Sub

    Sub Leave(other)
        If other Is hero Then World.FadeAmbient World.Map.Property("ambient"), 70
    End Sub
End Class

Class Drip
    Sub Spawn()
        Emit(drops, Me).Rate = RandomNumber(0.5, 0.9)
    End Sub
End Class

' The foot of the waterfall.
Class Spray
    Sub Spawn()
        Emit mist, Me
        Me.PlaySound "river", 1, 26, 1, True
    End Sub
End Class
