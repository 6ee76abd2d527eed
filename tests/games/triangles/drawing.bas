' 3D scenes, checked by reading a canvas back.
Option Explicit
Dim page, places, corners, colors, points, normals, wanted, agreed, box, mesh, shading

Function Row(y)
    Dim x
    For x = 0 To 15
        Select Case page.Pixel(x, y)
            Case vbBlack : Row = Row & "."
            Case vbWhite : Row = Row & "W"
            Case vbRed : Row = Row & "R"
            Case vbYellow : Row = Row & "Y"
            Case Else : Row = Row & "?"
        End Select
    Next
End Function

Function Picture()
    Dim x, y
    For y = 0 To 15
        For x = 0 To 15 : Picture = Picture & Hex(page.Pixel(x, y)) & " " : Next
    Next
End Function

' A unit is two pixels, and 0, 0 is in the middle.
Sub BeginFlat()
    Cls : Begin3D : SetCamera3D 0, 0, 9 : SetFlatLens 2
    SetMaterial vbWhite, , ShadeUnlit
End Sub

Set page = NewCanvas(16, 16)
Set box = NewBox(1)
DrawOn page

BeginFlat
DrawMesh box, -3.5, 0, 0
Push3D : Move3D 2, 0, 0 : Turn3D 0, 0, 90 : Scale3D 1, -3, 1
Print ScreenX3D(0, 0.5, 0), ScreenY3D(0, 0.5, 0)  '> 15 8
DrawMesh box
Pop3D
SetMaterial vbRed, , ShadeUnlit
DrawMesh box, 0.5, 0, 1 : DrawMesh box, 3.5, 0, -2
SetBlend BlendAdd : SetMaterial vbGreen, , ShadeUnlit : DrawMesh box, 0, 0, 3 : SetBlend BlendNormal
End3D
Print Row(8)  '> WW.....?YRWWWWWR
Print ScreenX3D(1, 2, 0), ScreenY3D(1, 2, 0)  '> 10 4

Begin3D 4, 4, 8, 8 : Print ScreenX3D(0, 0, 0), ScreenX3D(0, 0, 99) : End3D  '> 8 -1000000
Begin3D : SetIsoCamera 8, 5, 0, 5 : Print ScreenX3D(6, 0, 5), ScreenY3D(6, 0, 5) : End3D  '> 12 10
BeginFlat : SetFog vbRed, 8, 10 : DrawMesh box, -1.5, 0, 3 : DrawMesh box, 1.5, 0, -3 : End3D
Print Row(8)  '> ....WW....RR....
BeginFlat : SetSun 1, 0, 0, vbRed, vbBlack : SetMaterial : Turn3D 0, -90 : DrawMesh box : End3D
Print Row(8)  '> ................
BeginFlat : SetSun 0, 0, 7, vbRed, vbBlack : SetMaterial : DrawMesh NewSphere(1, 4), 0, 9, 0
DrawMesh NewBox(2, 1, 5) : End3D
Print Row(8)  '> ......RRRR......

' The four ways.
places = Array(-2, -2, 0, 2, -2, 0, 2, 2, -1, -2, 2, 1)
corners = Array(0, 1, 2, 0, 2, 3)
points = Array(0, 1, 1, 1, 1, 0, 0, 0)
colors = Array(vbRed, vbWhite, vbYellow, vbWhite)
normals = Array(0, 0, 5, 1, 0, 1, 0, 1, 1, -1, 0, 2)

Sub BeginQuad()
    Cls : Begin3D : SetMaterial vbWhite, LoadTexture("hero.png", "clamp opaque"), shading
End Sub

Sub EndQuad()
    End3D
    If Picture = wanted Then agreed = agreed + 1
End Sub

Dim at, numbers(35)
BeginFlat
For Each at In Array(Array(-9, -9), Array(30, -9), Array(-9, 30))
    DrawVertex at(0), at(1), 0, 0, 0, RGBA(255, 0, 0, 128)
Next
End3D : Print Row(8)  '> RRRRRRRRRRRRRRRR

For shading = ShadeSmooth To ShadeUnlit
    BeginQuad : DrawTriangles places, corners, points, colors, normals : End3D
    If Picture <> wanted Then agreed = agreed + 1
    wanted = Picture
    BeginQuad : DrawMesh NewMesh(places, corners, points, colors, normals) : EndQuad
    BeginQuad
    For Each at In corners
        DrawVertex places(3 * at), places(3 * at + 1), places(3 * at + 2), points(2 * at), _
            points(2 * at + 1), colors(at), normals(3 * at), normals(3 * at + 1), normals(3 * at + 2)
    Next
    EndQuad
    For at = 0 To 11
        numbers((at \ 3) * 9 + at Mod 3 + 1) = places(at)
        numbers((at \ 3) * 9 + at Mod 3 + 4) = normals(at)
        If at < 8 Then numbers((at \ 2) * 9 + at Mod 2 + 7) = points(at)
        If at < 4 Then numbers(at * 9) = colors(at)
    Next
    BeginQuad : DrawVertices numbers, "Color, XYZ normal uv", corners : EndQuad
Next
Print agreed  '> 12

Set mesh = NewPlane(4, 2, 2)
Print mesh.VertexCount, mesh.TriangleCount, mesh.X(2), mesh.Z(2)  '> 9 8 2 -1
mesh.SetPosition 2, 0.5, 3, 0 : Print mesh.Y(2)  '> 3

Sub Tell()
    Print Err.Detail
    Err.Clear
End Sub

On Error Resume Next
DrawMesh box : Tell  '> this belongs between Begin3D and End3D
End3D : Tell  '> End3D needs a Begin3D before it
mesh.SetColor 9, vbRed : Tell  '> the mesh's vertices go from 0 to 8, not to 9
Set mesh = NewSphere(1, 2) : Tell  '> the slices go from 3 to 256, not 2
Set mesh = NewMesh(places, Array(0, 1, 4)) : Tell  '> item 2 of indices is 4, but the vertices go from 0 to 3
Set mesh = NewMesh(places, corners, colors) : Tell  '> texturePoints has 4 numbers, but 4 vertices need 8
Set mesh = NewMesh(Array(1, "2", 3)) : Tell  '> item 1 of positions is String, not a number
Set mesh = NewMesh(colors) : Tell  '> positions has 4 numbers, which is not 3 for each vertex; Dim a(n) makes n + 1
Begin3D
Begin3D : Tell  '> the last Begin3D has had no End3D
DrawOn : Tell  '> DrawOn belongs before Begin3D or after End3D
Pop3D : Tell  '> Pop3D needs a Push3D before it
DrawVertices places, "uv" : Tell  '> a layout has xyz, and may have uv, color and normal, once each and in any order; "uv" will not do
DrawVertex 0, 0, 0
SetLens 90 : Tell  '> set the camera, lens, sun, fog and dither before the scene's first triangle
End3D : Tell  '> the last triangle has only 1 of its 3 corners; give corners in threes, with no change of material or transform within one
Begin3D -1E300, 1E300, 1E300 : SetCamera3D 1E300, 0, 0 : Scale3D 1E300 : Turn3D 1E300, 0
DrawMesh box, 1E300 : End3D : Print Err.Number  '> 0
