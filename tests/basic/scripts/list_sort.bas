' List.Sort, with and without a comparer.
Option Explicit
Dim a, i, calls, seed, isOrdered

Include "included/helpers.bas"

Function Descending(x, y)
    Descending = y - x
End Function

Function Shorter(x, y)
    calls = calls + 1
    Shorter = Len(x) < Len(y)
End Function

Class ByLetter
    Public Place
    Public Default Function Compare(x, y)
        Compare = StrComp(Mid(x, Place, 1), Mid(y, Place, 1))
    End Function
End Class

Set a = ListOf(Array(3, -1.5, 10, 2, 3000000000)) : a.Sort : Show a
'> [-1.5 2 3 10 3000000000]
a.Sort GetRef("Descending") : Show a
'> [3000000000 10 3 2 -1.5]
Set a = ListOf(Array("pear", "Zinc", "", "élan", "apple", 20, "10")) : a.Sort : Show a
'> [20  10 Zinc apple pear élan]
Set a = New List : a.Sort : a.Add Null : a.Sort : Print a.Count
'> 1

' Ties keep their order.
Set a = ListOf(Split("ccc b aaa dd a bb c")) : a.Sort GetRef("Shorter") : Show a
'> [b a c dd bb ccc aaa]

Dim second
Set second = New ByLetter
second.Place = 2
Set a = ListOf(Split("az by cx")) : a.Sort second : Show a
'> [cx by az]

' A list that is in order costs about one call an item.
a.Clear
For i = 1 To 64 : a.Add String(i, "x") : Next
calls = 0 : a.Sort GetRef("Shorter")
Print calls < 2 * a.Count
'> True

a.Clear : seed = 1
For i = 1 To 500
    seed = seed * 75 Mod 65537
    a.Add seed Mod 100
Next
a.Sort
isOrdered = True
For i = 1 To a.Count - 1
    If a(i - 1) > a(i) Then isOrdered = False
Next
Print a.Count, isOrdered
'> 500 True

' A comparer may allocate, sort another list, assign to its parameters or contradict itself.
Function Busy(x, y)
    Dim both
    Set both = ListOf(Array(x & "", y & ""))
    both.Sort
    Busy = both(0) = x
    x = "spoilt"
End Function
Function Fickle(x, y)
    Fickle = Rnd - 0.5
End Function
Set a = ListOf(Split("ee bb ff aa dd cc")) : a.Sort GetRef("Busy") : Show a
'> [aa bb cc dd ee ff]
a.Sort GetRef("Fickle") : a.Sort : Show a
'> [aa bb cc dd ee ff]

Function Failing(x, y)
    calls = calls + 1
    If calls = 3 Then Err.Raise 1234
    Failing = x - y
End Function
Function Clearing(x, y)
    a.Clear
    Clearing = x - y
End Function
Function Wordy(x, y)
    Wordy = "before"
End Function
Function Lonely(x)
End Function

On Error Resume Next
Set a = ListOf(Array(4, 3, 2, 1))
calls = 0 : a.Sort GetRef("Failing") : Fault "comparer fails" : Show a
'> comparer fails 1234
'> [4 3 2 1]
a.Sort GetRef("Wordy") : Fault "answer is text"
'> answer is text 13
a.Sort GetRef("Lonely") : Fault "one parameter"
'> one parameter 450
a.Sort "Descending" : Fault "a name"
'> a name 424
a.Sort GetRef("Clearing") : Fault "comparer clears" : Show a
'> comparer clears 5
'> []
ListOf(Array(1, Null)).Sort : Fault "Null"
'> Null 94
ListOf(Array(1, second)).Sort : Fault "object"
'> object 13
ListOf(Array(1, Array())).Sort : Fault "array"
'> array 13
