' Array, LBound and UBound.
Option Explicit
Dim a, b, grid(2, 4, 0), unsized(), stuff

Include "included/helpers.bas"

a = Array(10, "two", 3.5, Null, Empty)
Print LBound(a), UBound(a), a(0), a(1), a(2), IsNull(a(3)), IsEmpty(a(4))
'> 0 4 10 two 3.5 True True
Print LBound(Array()), UBound(Array()), TypeName(Array()), TypeName(UBound(a))
'> 0 -1 Variant() Long

' An array that is given to Array is copied, and an object is not.
Set stuff = New List
b = Array(a, stuff, Nothing)
a(0) = 11
stuff.Add "rope"
Print b(0)(0), b(1).Count, b(2) Is Nothing
'> 10 1 True

' What Array makes can be resized.
ReDim Preserve a(6)
Print UBound(a), a(1)
'> 6 two

Print UBound(grid), UBound(grid, 1), UBound(grid, 2), UBound(grid, 3), LBound(grid, 3)
'> 2 2 4 0 0
Print UBound(grid, "2"), UBound(grid, 1.5), UBound(grid, 2.5)
'> 4 4 4

On Error Resume Next
a = UBound(grid, 0) : Fault "dimension 0"
'> dimension 0 9
a = UBound(grid, 4) : Fault "dimension 4"
'> dimension 4 9
a = LBound(grid, -1) : Fault "dimension -1"
'> dimension -1 9
a = UBound(unsized) : Fault "UBound unsized"
'> UBound unsized 9
a = LBound(unsized) : Fault "LBound unsized"
'> LBound unsized 9
a = UBound(5) : Fault "a number"
'> a number 13
a = LBound("text") : Fault "a string"
'> a string 13
a = UBound(Empty) : Fault "Empty"
'> Empty 13
a = UBound(grid, Null) : Fault "Null dimension"
'> Null dimension 94
