' Split, Join and Filter.
Option Explicit

Include "included/helpers.bas"

Dim trees, grid(1, 1), unsized(), holes(2), mixed, result

Function Shown(items)
    Dim item
    Shown = UBound(items) + 1 & ":"
    For Each item In items
        Shown = Shown & "<" & item & ">"
    Next
End Function

' Reading its value empties the array that is being joined.
Class Meddler
    Public Default Property Get Value
        mixed = Array()
        Value = "m" & Len(Space(500))
    End Property
End Class

Print Shown(Split("a b  c")), Shown(Split(",a,", ","))  '> 4:<a><b><><c> 3:<><a><>
Print Shown(Split("")), Shown(Split("a b", "")), Shown(Split("a", "abc"))  '> 0: 1:<a b> 1:<a>
Print Shown(Split("a:::b", "::")), Shown(Split(12321, 2))  '> 2:<a><:b> 3:<1><3><1>
Print Shown(Split("a-b-c", "-", 0)), Shown(Split("a-b-c", "-", 1))  '> 0: 1:<a-b-c>
Print Shown(Split("a-b-c", "-", 2)), Shown(Split("a-b-c", "-", 9))  '> 2:<a><b-c> 3:<a><b><c>
Print Shown(Split("1x2X3", "x")), Shown(Split("1x2X3", "x", -1, vbTextCompare))
'> 2:<1><2X3> 3:<1><2><3>
result = Split("é😀€€😀", "😀")
Print Shown(result), Len(result(1)), TypeName(result(2))  '> 3:<é><€€><> 2 String

trees = Array("oak", "ash", "Oak gall")
Print Join(trees), Join(trees, ""), Join(trees, ", ")
'> oak ash Oak gall oakashOak gall oak, ash, Oak gall
Print Join(Array(1, 2.5, True, Empty, "x"), "|"), Join(holes, "-")  '> 1|2.5|True||x --
Print "[" & Join(Array(), ",") & Join(unsized, ",") & "]", Join(Array("a"), ",")  '> [] a
Print Len(Join(Array("é", "😀"), "€€")), Join(Array(1, 2), 0)  '> 4 102

mixed = Array(1, 2)
Print Join(mixed), TypeName(mixed(0))  '> 1 2 Long
mixed = Array(1.5, New Meddler, 2.5, New Meddler)
Print Join(mixed), UBound(mixed)  '> 1.5 m500 2.5 m500 -1

Print Shown(Filter(trees, "oak")), Shown(Filter(trees, "oak", False))
'> 1:<oak> 2:<ash><Oak gall>
Print Shown(Filter(trees, "OAK", True, vbTextCompare)), Shown(Filter(trees, "elm"))
'> 2:<oak><Oak gall> 0:
Print Shown(Filter(trees, "")), Shown(Filter(trees, "", False)), Shown(Filter(Array(), "a"))
'> 3:<oak><ash><Oak gall> 0: 0:
result = Filter(Array(10, 25, 31), 1)
Print Shown(result), TypeName(result(0))  '> 2:<10><31> String
result = Filter(trees, "a")
result(0) = "elm"
Print trees(0)  '> oak

On Error Resume Next
result = Split(Null) : Fault "Split Null"  '> Split Null 94
result = Split("a", Null) : Fault "Split at Null"  '> Split at Null 94
result = Split("a", ",", -2) : Fault "Split count"  '> Split count 5
result = Split("a", ",", -1, 2) : Fault "Split mode"  '> Split mode 5
result = Join("a") : Fault "Join text"  '> Join text 13
result = Join(grid) : Fault "Join a grid"  '> Join a grid 13
result = Join(Array("a", Null)) : Fault "Join a Null item"  '> Join a Null item 13
result = Join(Array(Array())) : Fault "Join an array item"  '> Join an array item 13
result = Join(Array(Nothing)) : Fault "Join Nothing"  '> Join Nothing 91
result = Join(trees, Null) : Fault "Join with Null"  '> Join with Null 94
result = Filter("a", "a") : Fault "Filter text"  '> Filter text 13
result = Filter(grid, "a") : Fault "Filter a grid"  '> Filter a grid 13
result = Filter(trees, Null) : Fault "Filter for Null"  '> Filter for Null 94
result = Filter(trees, "a", True, 2) : Fault "Filter mode"  '> Filter mode 5
