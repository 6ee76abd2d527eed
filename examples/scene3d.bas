' A first 3D scene. The arrows move the camera.
'   lucero examples/scene3d.bas
Option Explicit

Dim ground, box, ball, yaw, pitch

Sub Start()
    Dim vertex
    Set box = NewBox(1)
    Set ball = NewSphere(0.4)
    Set ground = NewPlane(40, 40, 40)
    For vertex = 0 To ground.VertexCount - 1
        If vertex Mod 2 = 0 Then ground.SetColor vertex, RGB(150, 190, 150)
    Next
    yaw = 25 : pitch = 20
End Sub

Sub Update()
    yaw = yaw + 2 * Axis("left", "right")
    pitch = pitch + Axis("down", "up")
End Sub

Sub Draw()
    Dim sky, moon
    sky = RGB(110, 150, 220)
    Cls sky

    Begin3D
    SetOrbitCamera yaw, pitch, 5, 0, 0.8, 0
    SetFog sky, 6, 20
    SetDither

    SetMaterial RGB(120, 200, 100)
    DrawMesh ground

    Move3D 0, 1, 0
    Turn3D 0, Ticks
    SetMaterial RGB(240, 160, 50)
    DrawMesh box
    SetMaterial RGB(220, 70, 90)
    For moon = 1 To 3
        Push3D
        Turn3D 0, 120 * moon, 15
        DrawMesh ball, 1.8, 0, 0
        Pop3D
    Next
    End3D

    DrawText "A box", ScreenX3D(0, 1.9, 0) - 20, ScreenY3D(0, 1.9, 0)
End Sub
