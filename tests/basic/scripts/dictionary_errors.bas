' A Dictionary that refuses a call stays as it was.
Option Explicit
Dim d, x

Include "included/helpers.bas"

Set d = New Dictionary
d.Add "axe", 1 : d.Add "bow", 2
On Error Resume Next
d.Add "axe", 3 : Fault "Add twice"
'> Add twice 457
d.Remove "cap" : Fault "Remove missing"
'> Remove missing 32811
d.Key("cap") = "hat" : Fault "rename missing"
'> rename missing 32811
d.Key("axe") = "bow" : Fault "rename to taken"
'> rename to taken 457
d.CompareMode = vbTextCompare : Fault "mode when filled"
'> mode when filled 5
Set x = New Dictionary
x.CompareMode = -1 : Fault "negative mode"
'> negative mode 5

d.Add Array(1), 0 : Fault "Add array"
'> Add array 5
d(Array(1)) = 0 : Fault "write array"
'> write array 5
x = d(Array(1)) : Fault "read array"
'> read array 5
x = d.Exists(Array(1)) : Fault "Exists array"
'> Exists array 5
d.Remove Array(1) : Fault "Remove array"
'> Remove array 5
d.Key("axe") = Array(1) : Fault "rename to array"
'> rename to array 5

d.Add "cap" : Fault "no item"
'> no item 450
d.Clear : Fault "no such member"
'> no such member 438
Print Join(d.Keys), Join(d.Items), d.CompareMode
'> axe bow 1 2 0
