' Draw may use scratch variables and what it makes itself, and cannot change anything else.
Option Explicit
Dim i, shade, across, score, frames, cells(3), buffer(3), bag, prices, hero, late

Class Actor
    Public X, Path(1)
    Sub Nudge() : X = X + 1 : End Sub
    Sub Pass() : Bump X : End Sub
End Class

Sub Bump(n) : n = n + 1 : End Sub
Sub Idle() : End Sub

Sub Show()
    Print "at", across
End Sub

Sub Tell(what)
    Print what, Err.Number, Split(Err.Detail & ",", ",")(0)
    Err.Clear
End Sub

Sub Start()
    Set bag = New List : Set prices = New Dictionary : Set hero = New Actor
    i = "kept"
End Sub

Sub Update()
    If Ticks = 1 Then Print Err.Number, prices.Count, bag.Count, hero.X, score, cells(0), Rnd : Quit
    If Ticks = 0 Then Err.Number = 99
    For i = 0 To 1 : Next
    If score > 0 Or cells(0) Then late = 1
End Sub

Sub Draw()
    If Ticks > 0 Then Exit Sub
    For i = 0 To 1
        Select Case i
            Case 0 : shade = "dark"
            Case 1 : shade = "light"
        End Select
        across = i * 10 : buffer(i) = shade
        Show
    Next
    Print Join(buffer, "."), Rnd < 1, IsEmpty(prices("axe"))
    '> at 0
    '> at 10
    '> dark.light.. True True
    Dim own, ghost, sizes(1)
    Set own = New List : own.Add 1 : own(0) = 2
    Set ghost = New Actor : ghost.Nudge : ghost.Pass : ghost.Path(1) = 3 : sizes(0) = 4
    Print own(0), ghost.X, ghost.Path(1), sizes(0)  '> 2 2 3 4

    On Error Resume Next
    score = 5 : Tell "global"  '> global 17 Draw cannot change 'score'
    frames = frames + 1 : Tell "counter"  '> counter 17 Draw cannot change 'frames'
    Bump score : Tell "ByRef"  '> ByRef 17 Draw cannot change 'score'
    cells(0) = 1 : Tell "element"  '> element 17 Draw cannot change 'cells'
    Erase cells : Tell "Erase"  '> Erase 17 Draw cannot change 'cells'
    hero.X = 1 : Tell "field"  '> field 17 Draw cannot change Actor.X
    hero.Path(0) = 1 : Tell "field's element"  '> field's element 17 Draw cannot change Actor.Path
    hero.Nudge : Tell "method"  '> method 17 Draw cannot change Actor.X
    hero.Pass : Tell "field ByRef"  '> field ByRef 17 Draw cannot change Actor.X
    bag.Add 1 : Tell "List"  '> List 17 Draw cannot change this List
    prices("axe") = 1 : Tell "Dictionary"  '> Dictionary 17 Draw cannot change this Dictionary
    StartTask Idle : Tell "task"  '> task 17 Draw cannot start a task
    Signal "go" : Tell "signal"  '> signal 17 Draw cannot send a signal
    Quit : Tell "Quit"  '> Quit 17 Draw cannot quit
    PlaySound "island/step.wav" : Tell "sound"  '> sound 17 Draw cannot play a sound
    Store("x") = 1 : Tell "Store"  '> Store 17 Draw cannot change the Store
    LoadLevel "town" : Tell "level"  '> level 17 Draw cannot load a level
    PopState : Tell "state"  '> state 17 Draw cannot change the state
End Sub

' The first number of Rnd shows that Draw took none.
'> 99 0 0    0.705547511577606
