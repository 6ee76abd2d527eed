' CBool, CByte, CInt, CLng, CSng, CDbl, CStr, Hex and Oct.
Option Explicit

Include "included/helpers.bas"

Dim boxed, result

Class Box
    Public Contents
    Public Default Property Get Value
        Value = Contents
    End Property
End Class

Class Plain
End Class

Print CBool(0), CBool(2), CBool(-0.1), CBool(Empty)  '> False True True False
Print CBool("true"), CBool("FALSE"), CBool("0"), CBool(" 1.5 ")  '> True False False True

Print CLng(0.5), CLng(1.5), CLng(2.5), CLng(-2.5), CLng(2.51), CLng(-0.4)  '> 0 2 2 -2 3 0
Print CLng(2147483647.4), CLng(-2147483648.5), CLng(True), CLng(Empty)
'> 2147483647 -2147483648 -1 0
Print CLng(" 12 "), CLng("1,234"), CLng("&HFF"), CLng("&O17"), CLng("1e3"), CLng("(5)")
'> 12 1234 255 15 1000 -5
Print CInt(32767.4), CInt(-32768.5), CInt("7.5"), CInt(True)  '> 32767 -32768 8 -1
Print CByte(255.4), CByte(-0.5), CByte("12"), CByte(True), CByte(False)  '> 255 0 12 255 0

Print CDbl("2.5"), CDbl(".5"), CDbl("-1E-3"), CDbl(True), CDbl(Empty)  '> 2.5 0.5 -0.001 -1 0
Print CSng(1 / 3), CSng(0.1), CSng(-1234.56789), CSng(1E-50), CSng("3.4E38")
'> 0.3333333 0.1 -1234.568 0 3.4E+38
Print TypeName(CByte(1)), TypeName(CInt(1)), TypeName(CLng(1.5)), TypeName(CSng(1)), TypeName(CDbl(1))
'> Long Long Long Double Double

Print CStr(12), CStr(-0.5), CStr(1E+15), CStr(0.00001), CStr(True), "[" & CStr(Empty) & "]"
'> 12 -0.5 1E+15 1E-05 True []
Print TypeName(CStr(1)), TypeName(CBool(1))  '> String Boolean

Print Hex(0), Hex(255), Hex(2147483647), Hex(-1), Hex(-2147483648)  '> 0 FF 7FFFFFFF FFFFFFFF 80000000
Print Hex(10.5), Hex("17"), Hex(Empty), IsNull(Hex(Null))  '> A 11 0 True
Print Oct(0), Oct(9), Oct(-1), Oct(Empty), IsNull(Oct(Null))  '> 0 11 37777777777 0 True

Set boxed = New Box
boxed.Contents = "2.5"
Print CBool(boxed), CByte(boxed), CInt(boxed), CLng(boxed), CSng(boxed), CDbl(boxed), CStr(boxed)
'> True 2 2 2 2.5 2.5 2.5
boxed.Contents = Null
Print IsNull(Hex(boxed)), IsNull(Len(boxed))  '> True True

On Error Resume Next
result = CBool("yes") : Fault "CBool of a word"  '> CBool of a word 13
result = CBool("") : Fault "CBool of no text"  '> CBool of no text 13
result = CBool(Null) : Fault "CBool of Null"  '> CBool of Null 94
result = CByte(255.5) : Fault "CByte above"  '> CByte above 6
result = CByte(-1) : Fault "CByte below"  '> CByte below 6
result = CByte(Null) : Fault "CByte of Null"  '> CByte of Null 94
result = CInt(32767.5) : Fault "CInt above"  '> CInt above 6
result = CInt(-32769) : Fault "CInt below"  '> CInt below 6
result = CLng(2147483647.5) : Fault "CLng above"  '> CLng above 6
result = CLng("") : Fault "CLng of no text"  '> CLng of no text 13
result = CLng("12 gold") : Fault "CLng of words"  '> CLng of words 13
result = CLng("True") : Fault "CLng of True as text"  '> CLng of True as text 13
result = CSng(-1E+39) : Fault "CSng below"  '> CSng below 6
result = CDbl("1E400") : Fault "CDbl above"  '> CDbl above 6
result = CDbl(Null) : Fault "CDbl of Null"  '> CDbl of Null 94
result = CStr(Null) : Fault "CStr of Null"  '> CStr of Null 94
result = CStr(Array()) : Fault "CStr of an array"  '> CStr of an array 13
result = CStr(Nothing) : Fault "CStr of Nothing"  '> CStr of Nothing 91
result = CStr(New Plain) : Fault "CStr of an object"  '> CStr of an object 438
result = Hex(2147483648) : Fault "Hex above"  '> Hex above 6
result = Oct("eight") : Fault "Oct of a word"  '> Oct of a word 13
'---
Print IsNumeric("1,5"), IsNumeric("1,500")  '> False True
Print "2,5" * 2  '! the text "2,5" is not a number; write a decimal point, not a comma
