' A List that refuses a call stays as it was.
Option Explicit
Dim a, none, x

Include "included/helpers.bas"

Set a = ListOf(Array(1, 2, 3))
Set none = New List
On Error Resume Next
x = a(3) : Fault "read past"
'> read past 9
x = a(-1) : Fault "read before"
'> read before 9
x = none(0) : Fault "read empty"
'> read empty 9
a(3) = 0 : Fault "write past"
'> write past 9
a.Insert 4, 0 : Fault "Insert"
'> Insert 9
a.InsertRange -1, Array(0) : Fault "InsertRange"
'> InsertRange 9
a.RemoveAt 3 : Fault "RemoveAt"
'> RemoveAt 9
a.RemoveRange 1, 3 : Fault "RemoveRange long"
'> RemoveRange long 9
a.RemoveRange 1, -1 : Fault "RemoveRange negative"
'> RemoveRange negative 9
Set x = a.GetRange(4, 0) : Fault "GetRange"
'> GetRange 9
Set x = a.GetRange(1, 2147483647) : Fault "GetRange huge"
'> GetRange huge 9
x = none.Pop : Fault "Pop empty"
'> Pop empty 9
x = a.Pop(3) : Fault "Pop past"
'> Pop past 9
x = none.Peek : Fault "Peek"
'> Peek 9
x = a.IndexOf(1, 4) : Fault "IndexOf"
'> IndexOf 9
x = a.LastIndexOf(1, 3) : Fault "LastIndexOf"
'> LastIndexOf 9

x = a("first") : Fault "text index"
'> text index 13
x = a(Null) : Fault "Null index"
'> Null index 94
a.AddRange 5 : Fault "AddRange number"
'> AddRange number 13
a.AddRange New Dictionary : Fault "AddRange Dictionary"
'> AddRange Dictionary 13
x = a.Contains(Array(1)) : Fault "Contains array"
'> Contains array 13
a.Push 4 : Fault "no such member"
'> no such member 438
a.Add 4, 5 : Fault "two items"
'> two items 450
Show a
'> [1 2 3]
