' Declaring, resizing and erasing.
Option Explicit
Const LAST = 2
Dim fixed(LAST * 2), cube(1, 2, 3), loose(), plain, v, s
Print UBound(fixed), UBound(cube, 3), IsArray(loose), IsArray(plain), UBound(later)  '> 4 3 True False 1
Dim later(1)
cube(1, 2, 3) = "far" : fixed(1.5) = "two" : fixed("3") = "three" : fixed(False) = "zero"
Print cube(1, 2, 3), Join(fixed, ",")  '> far zero,,two,three,
ReDim loose(1), plain(0, 1), undeclared(LAST + 1)
plain(0, 1) = "kept"
ReDim Preserve plain(0, 5), loose(-1)
Print plain(0, 1), UBound(plain, 2), UBound(loose), UBound(undeclared)  '> kept 5 -1 3
ReDim Preserve loose(UBound(loose) + 1)
loose(0) = 1
ReDim Preserve loose(3) : loose(3) = 4
ReDim Preserve loose(1) : ReDim Preserve loose(3)
Print Join(loose, ",")  '> 1,,,
Erase fixed : Erase loose, cube
Print Join(fixed, ","), IsArray(loose), IsEmpty(cube(1, 2, 3))  '> ,,,, True True
ReDim Preserve loose(1, 1)
v = fixed
ReDim v(9)
Print UBound(v), UBound(fixed)  '> 9 4
'---
' An array is a value, at any depth.
Class Box
    Public Items
    Function Copy() : Copy = Items : End Function
    Property Get View() : View = Items : End Property
End Class
Sub Spoil(ByVal a) : a(0)(0) = "spoilt" : End Sub
Function Same(a) : Same = a : End Function
row = Array(1, 2)
grid = Array(row, row)
grid(0)(0) = 9
other = grid
other(1)(1) = 8
Spoil grid
Print Join(row), Join(grid(0)), Join(grid(1)), Join(other(1))  '> 1 2 9 2 1 2 1 8
row(0) = row
row(0)(1) = 7
Print row(0)(0), row(0)(1), row(1)  '> 1 7 2
Set b = New Box
b.Items = Array(1, 2)
mine = b.Copy() : mine(0) = 5
again = Same(mine) : again(1) = 6
b.Items(1) = 3
Print Join(b.Items), Join(mine), Join(again), b.View(1), b.Copy()(0)  '> 1 3 5 2 5 6 3 1
ReDim Preserve b.Items(2)
ReDim Preserve grid(1)(3)
Print UBound(b.Items), UBound(grid(1)), UBound(other(1))  '> 2 3 1
Set d = New Dictionary
d("k") = mine
Print d("k")(0)  '> 5
d("k")(0) = "lost"  '! this array is only a copy
'---
' An array that something gives is a copy, and an element of one cannot be assigned to.
Include "included/helpers.bas"
Class Box
    Property Get View : View = Array(1, 2) : End Property
End Class
Function Made : Made = Array(Array(1)) : End Function
Set bag = ListOf(Array(Array(Array(1), New Dictionary)))
Set b = New Box
On Error Resume Next
bag(0)(1) = 5 : Fault "list"  '> list 501
bag.Item(0)(0)(0) += 5 : Fault "nested"  '> nested 501
b.View(0) = 5 : Fault "property"  '> property 501
Made()(0)(0) = 5 : Fault "function"  '> function 501
bag(0)(1)("key") = 5 : Print Err.Number, bag(0)(1)("key")  '> 0 5
'---
' += reaches an element through what might have been a call, and works each part out once.
Class Board : Public Cells : End Class
Class Other : Sub Cells : End Sub : End Class
Function Counted : calls += 1 : Counted = 0 : End Function
Dim calls
Set b = New Board
b.Cells = Array(Array(1))
deep = Array(Array(Array(1)))
copy = deep
Set unused = GetRef("Counted")
b.Cells(Counted)(0) += 2
deep(Counted)(Counted)(0) += 4
Print b.Cells(0)(0), deep(0)(0)(0), copy(0)(0)(0), calls  '> 3 5 1 3
'---
' Objects in arrays are shared.
Class Box : Public Size : End Class
Dim a(1), g(1, 1)
Set a(0) = New Box
Set g(1, 1) = a(0)
b = a
b(0).Size = 3
With g(1, 1) : .Size = .Size + 1 : End With
Print a(0).Size, a(0) Is b(0), IsObject(a(1))  '> 4 True False
'---
' The value is worked out before the element, and an array may change under either.
Dim a()
Function Grown() : ReDim Preserve a(UBound(a) + 1) : Grown = UBound(a) : End Function
ReDim a(0)
a(Grown()) = "x"
a(0) = Grown()
Print Join(a, ",")  '> 2,x,
