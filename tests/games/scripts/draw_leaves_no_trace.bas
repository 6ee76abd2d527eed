' Update cannot find out by a roundabout way whether Draw has run.
Option Explicit
Dim page, copy, third, n

Set page = NewCanvas(4, 4) : Set copy = NewCanvas(4, 4) : Set third = NewCanvas(4, 4)

Sub Draw()
    DrawOn page : Cls vbRed
End Sub

Sub Update()
    On Error Resume Next
    Select Case Ticks
        Case 0
            ' Nothing refers to this map afterwards, and large canvases make the collector run.
            LoadMap("island/island.tmx").LayerVisible("props") = False
            For n = 1 To 4 : NewCanvas 2000, 2000 : Next
        Case 1
            DrawOn copy : DrawSprite page, 0, 0
            n = copy.Pixel(0, 0) : Print Err.Number : Err.Clear  '> 17
            DrawOn third : DrawSprite page.ToSprite(), 0, 0
            n = third.Pixel(0, 0) : Print Err.Number  '> 17
            Print LoadMap("island/island.tmx").LayerVisible("props")  '> False
            Quit
    End Select
End Sub
