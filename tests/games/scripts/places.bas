' What will do as a place, and what may follow one.
Option Explicit

Class Guard
End Class

Sub Tell()
    Print Err.Detail
    Err.Clear
End Sub

Sub Story()
    Dim ana, mark, before, stray
    Set ana = World.Find("ana")
    Set mark = World.Spawn("", World.CastRay(3.5, 0.5, 1, 0, 0.5, 1))
    Print mark.X, mark.Z   '> 0.75 1
    mark.Sheet = ana.Sheet
    Print TypeName(mark.Sheet), mark.Animation   '> Sheet idle
    ana.Sheet = Nothing
    Print TypeName(ana.Sheet)   '> Nothing

    Camera.SetBounds 0, 0, 0, 0
    before = Camera.Left
    mark.X = 3
    Camera.LookAt mark, 5
    Print Camera.Left = before   '> True
    Wait 6
    Print mark.ScreenX = ScreenWidth / 2   '> True

    On Error Resume Next
    Burst "dust", ana, 5 : Tell   '> this Guard is the whole place, so leave y and z empty
    Set stray = New Guard
    stray.X = 1 : Tell
    '> this Guard was made with New, so it has none of Entity's members, such as 'X'
End Sub

Sub Start()
    OpenWorld "yard.tmx"
    StartTask Story
End Sub
