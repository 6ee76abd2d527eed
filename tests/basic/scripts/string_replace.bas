' Replace.
Option Explicit

Include "included/helpers.bas"

Dim result

Print Replace("banana", "a", "o"), Replace("banana", "an", ""), Replace("banana", "n", "nn")
'> bonono ba bannanna
Print Replace("aaaaa", "aa", "b"), Replace("abc", "x", "y"), Replace("abc", "", "y")  '> bba abc abc
Print Replace("banana", "a", "o", 3), Replace("banana", "x", "o", 3)  '> nono nana
Print Replace("banana", "a", "o", 1, 2), Replace("banana", "a", "o", 1, 0)  '> bonona banana
Print Replace("banana", "a", "o", , 1), Replace("bAnana", "a", "o", , , vbTextCompare)
'> bonana bonono
Print "[" & Replace("", "a", "b") & Replace("abc", "a", "b", 4) & Replace("aa", "a", "") & "]"  '> []
Print Replace(1213, 1, 0), Replace("a-b", "-", Empty)  '> 0203 ab

result = Replace("é-É-e", "é", "😀😀", 1, -1, vbTextCompare)
Print result, Len(result)  '> 😀😀-😀😀-e 7
result = Replace("€€x€", "€", "e", 2)
Print result, Len(result)  '> exe 3
' The Kelvin sign is a capital of k that takes three bytes.
result = Replace("k" & ChrW(&H212A) & "K!", "k", "é", 1, -1, vbTextCompare)
Print result, Len(result)  '> ééé! 4

On Error Resume Next
result = Replace(Null, "a", "b") : Fault "Null text"  '> Null text 94
result = Replace("a", Null, "b") : Fault "Null sought"  '> Null sought 94
result = Replace("a", "a", Null) : Fault "Null replacement"  '> Null replacement 94
result = Replace("a", "a", "b", 0) : Fault "start"  '> start 5
result = Replace("a", "a", "b", 1, -2) : Fault "count"  '> count 5
result = Replace("a", "a", "b", 1, 1, 2) : Fault "mode"  '> mode 5
result = Replace(String(70000, "a"), "a", Space(70000)) : Fault "too long"  '> too long 7
