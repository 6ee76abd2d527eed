' Where each kind of statement goes on.
Function Bad() : Err.Raise 1000 : End Function
On Error Resume Next
x = 1 : x = Bad() : Print x, Err.Number  '> 1 1000
Print "lost", Bad()
If Bad() Then Print "then" Else Print "else"  '> then
If False Then
ElseIf Bad() Then
    Print "elseif"  '> elseif
Else
    Print "else"
End If
If True Then
    Bad
Else
    Print "else"
End If
If True Then Bad : Print "same line"  '> same line
Do While Bad()
    Print "do"  '> do
    Exit Do
Loop
Do Until Bad()
    Print "until"  '> until
    Exit Do
Loop
Do
    Print "once"  '> once
Loop While Bad()
Select Case Bad()
    Case Empty : Print "empty"
    Case Else : Print "else"
End Select
Select Case 1
    Case Bad() : Print "case"  '> case
    Case 1 : Print "one"
End Select
For i = 1 To 2
    Bad
Next
Print i  '> 3
With Bad()
    Print "with", Err.Number  '> with 1000
    .Size = 1
    Print Err.Number          '> 424
End With
'---
' A loop that fails to start runs its body once, and then its Next fails.
Sub Loops()
    On Error Resume Next
    For turn = 1 To 2
        i = "old"
        For i = 1 To 4 / (2 - turn) Step 3
            Print i, Err.Number
        Next
    Next
    Print i, Err.Number
    i = 1
    For i = 1 To "many" : Print i, Err.Number : Next
    For Each i In 5 : Print i, Err.Number : Err.Clear : Next
    Print i, Err.Number
End Sub
Loops
'> 1 0
'> 4 0
'> old 11
'> old 92
'> 1 13
'> 1 451
'> 1 451
'---
' The mode belongs to one call of one procedure, and Err to the whole script.
Sub Fails(depth)
    If depth = 2 Then On Error Resume Next
    If depth = 0 Then Err.Raise 5 Else Fails depth - 1
    Print "back in", depth, Err.Number
End Sub
Function Leaves()
    On Error Resume Next
    Leaves = 1 / 0
    Exit Function
End Function
Fails 3
'> back in 2 5
'> back in 3 5
Leaves
Print Err.Number  '> 11
On Error Resume Next
Print Err.Number  '> 0
On Error GoTo 0
Err.Raise vbObjectError + 1, "Game", "the bridge is out"
'! the bridge is out (error -2147221503)
'---
' Err's properties.
Class Fragile
    Sub Class_Initialize() : Err.Raise 1001, "Fragile", "it broke" : End Sub
End Class
Sub Passes()
    On Error Resume Next
    Set f = New Fragile
    number = Err.Number : source = Err.Source : text = Err.Description
    On Error GoTo 0
    Err.Raise number, source, text & " again"
End Sub
On Error Resume Next
Print Err, Err.Number, "[" & Err.Description & Err.Source & "]", IsObject(Err)  '> 0 0 [] True
Passes
If Err Then Print Err, Err.Source, Err.Description  '> 1001 Fragile it broke again
Err.Raise 1002
Print Err.Description  '> it broke again
x = 1 / 0
Print Err.Description, "/", Err.Detail  '> Division by zero / the number 1 cannot be divided by 0
Err.Clear : Err.Raise 9 : Print Err.Description                   '> Subscript out of range
Err.Clear : Err.Raise 999 : Print Err.Description                 '> Unknown runtime error
Err.Clear : Err.Raise 7, , "own" : Print Err.Description          '> own
Err.Clear : Call Err.Raise(1, "s", "d", "h", 2)
With Err : Print .Number, .Source, .Description, .HelpFile, .HelpContext : End With  '> 1 s d h 2
Err.Number = 3 : Err.Description = "set" : Print Err, Err.Description  '> 3 set
Err = 0 : Print Err.Number     '> 0
Err.Raise 0 : Print Err.Number '> 5
'---
' Leaving a procedure early keeps the error, for its caller to read.
Sub Attempt
    On Error Resume Next
    Err.Raise 1234
    Exit Sub
End Sub
Attempt
Print Err.Number  '> 1234
