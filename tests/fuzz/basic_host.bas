' A seed that uses several units, and the natives of tests/basic/callbacks.c.
Dim kept, hook, job, grid(3, 2)
Include "a.bas"
Function Twice(n) : Twice = 2 * n : End Function
Sub Step1(cell)
    Wait
    cell = cell & "x"
End Sub
Sub Walk(items)
    Dim item
    On Error Resume Next
    For Each item In items
        With kept
            Step1 .Cells(1)
        End With
        Step1 grid(1, item)
        Wait "go", 1
    Next
    UnloadUnit 1
End Sub
Sub Update
    Print CallBack(GetRef("Twice"), 4), TryCalling(hook, "a"), kept(), Signal("go")
    RunText "Bump included : Set hook = GetRef(""F"")" & vbLf & "Function F(x) : F = x & 1 : End Function"
End Sub
Set job = StartTask(Walk(Array(0, 1, 2)))
'---
Class Box
    Public Cells(2)
    Public Default Property Get Size : Size = UBound(Cells) : End Property
    Sub Spin : Do : Wait job, 1 : Loop : End Sub
End Class
Set kept = New Box
StartTask kept.Spin
Sub Update : If Ticks = 3 Then job.Stop
End Sub
