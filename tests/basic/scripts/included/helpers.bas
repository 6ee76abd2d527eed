Sub Fault(label)
    Print label, Err.Number
    Err.Clear
End Sub

Sub Show(list)
    Print "[" & Join(list.ToArray(), " ") & "]"
End Sub

Function ListOf(items)
    Set ListOf = New List
    ListOf.AddRange items
End Function
