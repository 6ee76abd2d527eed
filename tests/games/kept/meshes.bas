' Meshes that are made, changed and dropped, and a canvas with a scene on it.
Dim sheet, shape, page

Sub Start()
    Set sheet = NewPlane(4, 4, 3)
    Set page = NewCanvas(16, 16)
End Sub

Sub Update()
    sheet.SetPosition Ticks, sheet.X(Ticks), Rnd, sheet.Z(Ticks)
    sheet.SetColor Ticks, RGB(255, 20 * Ticks, 0)
    Select Case Ticks
    Case 2 : Set shape = NewMesh(Array(0, 0, 0, 1, 0, 0, 0, 2, 0)) : Print "loose", shape.TriangleCount
    Case 4 : sheet.Smooth : DrawOn page : Begin3D : DrawMesh sheet : End3D
    Case 6 : Set shape = NewMesh(Array(), Array()) : Print "empty", shape.VertexCount
    Case 8 : Set shape = NewSphere(1, 4) : Print "ball", shape.VertexCount
    End Select
End Sub

Sub Draw()
    Begin3D
    DrawMesh sheet
    If IsObject(shape) Then DrawMesh shape
    End3D
    DrawSprite page, 0, 0
End Sub
