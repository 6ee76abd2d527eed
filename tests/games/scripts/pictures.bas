' Drawing, checked by reading a canvas back.
Option Explicit
Dim page, hero, walker, dot

Function Row(y, count)
    Dim x
    For x = 0 To count - 1
        Select Case page.Pixel(x, y)
            Case vbBlack : Row = Row & "."
            Case vbWhite : Row = Row & "W"
            Case vbRed : Row = Row & "R"
            Case vbYellow : Row = Row & "Y"
            Case Else : Row = Row & "?"
        End Select
    Next
End Function

Sub Tell()
    Print Err.Number, Err.Detail
    Err.Clear
End Sub

Set page = NewCanvas(8, 8)
DrawOn page
Plot 0.9, 0 : DrawLine 2, 0, 4, 0, vbRed : Print Row(0, 8)  '> W.RRR...
Cls : DrawRect 0, 0, 4, 3 : FillRect 5, 1, 2, 1, vbRed : Print Row(1, 8)  '> W..W.RR.
Cls : FillCircle 2, 2, 1 : DrawCircle 6, 2, 1, vbRed : Print Row(2, 8)  '> .WWW.R.R
Cls : FillPolygon Array(1, 0, 5, 0, 5, 2, 1, 2) : Print Row(0, 8)  '> .WWWW...
Cls : SetClip 2, 0, 2, 8 : Cls vbRed : ResetClip : Print Row(0, 8)  '> ..RR....
SetBlend BlendAdd : FillRect 3, 0, 1, 1, vbGreen : SetBlend BlendNormal
FillRect 0, 0, 1, 1, RGBA(255, 255, 255, 128) : FillRect 1, 0, 1, 1, RGBA(255, 255, 255, 0)
Print Row(0, 8)  '> ?.RY....
FillRect -1E300, 1E300, 1E300, 1E300 : DrawLine -1E300, -9, 1E300, -9

Set dot = NewCanvas(3, 1)
DrawOn dot : Plot 0, 0 : Plot 1, 0, vbRed
Set hero = dot.ToSprite(vbBlack)
DrawOn page : Cls vbYellow
DrawSprite hero, 0, 0 : DrawSprite hero, 4, 0, True : Print Row(0, 8)  '> WRYYYRWY
DrawSprite dot, 0, 1 : Print Row(1, 4)  '> WR.Y
DrawSprite hero, 0, 2, , 2 : Print Row(3, 8)  '> WWRRYYYY
DrawSprite hero, 0, 4, , , , vbRed : DrawSprite hero, 4, 4, , 0 : Print Row(4, 8)  '> RRYYYYYY
DrawSprite hero, 0, 5, , , , , 0 : DrawSprite hero, 7, 5, , , 450 : Print Row(6, 8)  '> YYYYYYRY

Set hero = LoadSprite("GFX\Hero.png", "origin=3,4")
Print TypeName(hero), hero.Width > 8, hero.OriginX, hero.OriginY  '> Sprite True 3 4
Set walker = LoadSheet("island/player.json")
Print UBound(walker.Animations), walker(0).Width = walker.Animate("walk-e").Width  '> 15 True
Print walker.FrameAt("walk-e", 0) = walker.FrameAt("walk-e", walker.Duration("walk-e"))  '> True
Print walker.FrameAt("walk-e", walker.Duration("walk-e") - 1) > walker.FrameAt("walk-e", 0)  '> True
Print LoadSheet("gfx/hero.png", "cell=4x4 duration=10").FrameAt("", 25)  '> 2

On Error Resume Next
walker.Frame 999 : Print Err.Number : Err.Clear  '> 9
walker.Animate "fly" : Print Err.Number, InStr(Err.Detail, "walk-e") > 0 : Err.Clear  '> 5 True
DrawSprite walker, 0, 0 : Tell  '> 13 this is a Sheet; choose a picture with its Frame or Animate
DrawSprite Empty, 0, 0 : Tell
'> 424 this needs a Sprite or the name of one, not Empty; load it first, with Set
DrawSprite page, 0, 0 : Tell  '> 5 a canvas cannot be drawn on itself
LoadSprite "gfx/hero.png", "cell=2x2" : Tell
'> 5 gfx/hero.png: it takes no option 'cell'; its options are: origin key alpha-cut dither
NewCanvas 0, 5 : Tell  '> 5 a canvas's sides are from 1 to 16384, not 0 and 5
NewCanvas 16384, 16384 : Print Err.Number : Err.Clear  '> 7
DrawOn
Cls : Tell  '> 17 only Sub Draw can draw on the screen; elsewhere, choose a canvas with DrawOn
On Error GoTo 0

' Canvases that nobody holds do not add up to the limit.
Dim turn
For turn = 1 To 200 : Set dot = NewCanvas(512, 512) : Next
Quit
