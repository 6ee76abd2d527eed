' InStr, InStrRev and StrComp.
Option Explicit

Include "included/helpers.bas"

Const KELVIN = &H212A
Dim longer, result

Print InStr("banana", "an"), InStr(3, "banana", "an"), InStr(5, "banana", "an")  '> 2 4 0
Print InStr("banana", "banana"), InStr("banana", "bananas"), InStr("banana", "A")  '> 1 0 0
Print InStr("abc", ""), InStr(3, "abc", ""), InStr(4, "abc", ""), InStr("", "")  '> 1 3 0 0
Print InStr(12345, 34), InStr("2", 12345, 4.0), InStr(True, "ue"), InStr(Empty, "a")  '> 3 4 3 0
Print InStr("é€😀x😀", "😀"), InStr(4, "é€😀x😀", "😀"), InStr("é€", "è")  '> 3 5 0
Print InStr("a" & vbNullChar & "b", "b"), InStr("a" & vbNullChar & "b", vbNullChar)  '> 3 2
Print InStr(1, "bAnAna", "AN", vbTextCompare), InStr(1, "bAnAna", "AN", vbBinaryCompare)  '> 2 0
Print InStr(1, "un ÉTÉ", "été", 1), InStr(1, "aaabaaaab", "AAAAB", 1), InStr(1, "[", "{", 1)
'> 4 5 0
Print InStr(1, "5 " & ChrW(KELVIN) & "m", "KM", 1)  '> 3
Print IsNull(InStr(Null, "a")), IsNull(InStr("a", Null)), IsNull(InStr(1, Null, "a", 1))
'> True True True

Print InStrRev("banana", "an"), InStrRev("banana", "an", 4), InStrRev("banana", "an", 2)  '> 4 2 0
Print InStrRev("banana", "a", -1), InStrRev("banana", "a", 6), InStrRev("banana", "a", 7)  '> 6 6 0
Print InStrRev("abc", ""), InStrRev("abc", "", 2), InStrRev("", "a"), InStrRev("", "")  '> 3 2 0 0
Print InStrRev("😀é😀é", "😀"), InStrRev("😀é😀é", "é", 3), InStrRev("baaaabaaa", "baaaa")  '> 3 2 1
Print InStrRev("ÉtéÉTÉ", "été", -1, vbTextCompare), InStrRev("ÉtéÉTÉ", "été")  '> 4 0
Print IsNull(InStrRev(Null, "a")), IsNull(InStrRev("a", Null))  '> True True

' What is sought may be long, and may nearly match everywhere.
longer = String(300, "a") & "b" & String(300, "a")
Print InStr(1, longer, String(100, "A") & "B", 1), InStrRev(longer, "b" & String(100, "a"))
'> 201 301

Print StrComp("a", "b"), StrComp("b", "a"), StrComp("a", "a"), StrComp("a", "B")  '> -1 1 0 1
Print StrComp("ab", "abc"), StrComp("", "a"), StrComp(Empty, ""), StrComp(10, 9)  '> -1 -1 0 -1
Print StrComp("a", "B", 1), StrComp("ÉTÉ", "été", 1), StrComp("ABC", "ab", 1)  '> -1 0 1
Print StrComp("ΟΔΟΣ", "οδος", 1), StrComp("é", "f", 1), StrComp(ChrW(&HFFFD), "😀")  '> 0 1 -1
Print IsNull(StrComp(Null, "a")), IsNull(StrComp("a", Null))  '> True True

On Error Resume Next
result = InStr(0, "a", "a") : Fault "InStr from 0"  '> InStr from 0 5
result = InStr(Null, "a", "a") : Fault "InStr from Null"  '> InStr from Null 94
result = InStr("abc", "b", 1) : Fault "compare without start"  '> compare without start 13
result = InStr(1, "a", "a", vbDatabaseCompare) : Fault "InStr mode"  '> InStr mode 5
result = InStr(1, "a", "a", Null) : Fault "Null mode"  '> Null mode 94
result = InStr(Array("a"), "a") : Fault "InStr in an array"  '> InStr in an array 13
result = InStr("a", Array("a")) : Fault "InStr for an array"  '> InStr for an array 13
result = InStrRev("a", "a", 0) : Fault "InStrRev from 0"  '> InStrRev from 0 5
result = InStrRev("a", "a", -2) : Fault "InStrRev from -2"  '> InStrRev from -2 5
result = InStrRev("a", "a", Null) : Fault "InStrRev from Null"  '> InStrRev from Null 94
result = InStrRev("a", "a", 1, -1) : Fault "InStrRev mode"  '> InStrRev mode 5
result = StrComp("a", "a", 2) : Fault "StrComp mode"  '> StrComp mode 5
