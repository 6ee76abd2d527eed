' Each member of List, but for Sort.
Option Explicit
Dim a, b, x, hero, text

Class Actor
    Public Name
End Class

Include "included/helpers.bas"

Set a = New List
Print TypeName(a), a.Count, UBound(a.ToArray())
'> List 0 -1
Print a.Add("axe"), a.Add("bow"), a.Count, a(0), a.Item(1), a("1"), a(0.5)
'> 0 1 2 axe bow bow axe
a(0) = "ale" : a.Item(1) = "bun" : a(1) &= "s" : Show a
'> [ale buns]
a.Insert 0, "first" : a.Insert 3, "last" : a.Insert 2, "middle" : Show a
'> [first ale middle buns last]
a.RemoveAt 1 : a.RemoveAt 2 : Show a
'> [first middle last]
Print a.Peek, a.Count, a.Pop, a.Pop(0), a.Count
'> last 3 last first 1
a.Clear : Show a
'> []

a.AddRange Array(1, 2) : a.AddRange ListOf(Array(3)) : a.AddRange Array() : a.AddRange New List
a.AddRange a : Show a
'> [1 2 3 1 2 3]
a.InsertRange 1, Array("x", "y") : a.InsertRange 8, Array("z") : Show a
'> [1 x y 2 3 1 2 3 z]
a.RemoveRange 3, 5 : a.RemoveRange 4, 0 : a.InsertRange 1, a : Show a
'> [1 1 x y z x y z]
Show a.GetRange(2, 3) : Show a.GetRange(8, 0)
'> [x y z]
'> []
Set b = a.Clone : b.Reverse : b.Pop : Show b : b.Reverse : Show b : Show a
'> [z y x z y x 1]
'> [1 x y z x y z]
'> [1 1 x y z x y z]

Print a.IndexOf("y"), a.IndexOf("y", 4), a.IndexOf("y", 8), a.IndexOf("Y")
'> 3 6 -1 -1
Print a.LastIndexOf("y"), a.LastIndexOf("y", 5), a.LastIndexOf("y", 2)
'> 6 3 -1
Print a.Contains(1), a.Contains(CDbl(1)), a.Contains("1"), a.Contains(2)
'> True True False False
Print a.Remove("x"), a.Remove("w") : Show a
'> True False
'> [1 1 y z x y z]
Set b = New List
Print b.IndexOf(1), b.LastIndexOf(1), b.Contains(1), b.Remove(1)
'> -1 -1 False False
b.Reverse : b.Shuffle : Show b.Clone
'> []

' Objects are found by identity.
Set hero = New Actor
Set b = ListOf(Array(Array(1), New Actor, Null, Nothing, hero, 5))
Print b.IndexOf(hero), b.IndexOf(New Actor), b.IndexOf(Null), b.IndexOf(Nothing), b.IndexOf(5)
'> 4 -1 2 3 5
Set b(1) = hero
b(1).Name = "Ana"
Print b.Clone.Item(4).Name
'> Ana

' An array goes in and comes out as a copy.
x = Array(1, 2)
b.Clear : b.Add x : x(0) = 8
x = b(0) : x(1) = 9
Print b(0)(0), b(0)(1)
'> 1 2
x = a.ToArray() : x(0) = "changed"
Print a(0)
'> 1

Dim grid(1, 1)
grid(0, 0) = "a" : grid(1, 0) = "b" : grid(0, 1) = "c" : grid(1, 1) = "d"
For Each x In ListOf(grid) : text = text & x : Next
Print text
'> abcd

' Shuffle follows Rnd, and loses nothing.
Set a = ListOf(Array(1, 2, 3, 4, 5, 6, 7, 8, 9))
Set b = a.Clone
x = Rnd(-1) : a.Shuffle
x = Rnd(-1) : b.Shuffle
Print Join(a.ToArray()) = Join(b.ToArray()), Join(a.ToArray()) = "1 2 3 4 5 6 7 8 9"
'> True False
a.Sort : Show a
'> [1 2 3 4 5 6 7 8 9]
