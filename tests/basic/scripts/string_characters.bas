' Asc, Chr, Space, String and the constants that hold characters.
Option Explicit

Include "included/helpers.bas"

Dim code, codes, result

Print Asc("A"), Asc("az"), Asc(7), Asc("é"), Asc("€"), Asc("😀")  '> 65 97 55 233 8364 128512
Print AscW("A"), AscW("€"), AscW(ChrW(&HFFFD))  '> 65 8364 65533
Print Chr(65), Chr("66"), Chr(66.5), Chr(233), ChrW(8364), ChrW(&H1F600)  '> A B B é € 😀
Print AscW(ChrW(-1)), AscW(ChrW(-32768))  '> 65535 32768

' The first and last of each size in UTF-8, and those beside the surrogates.
For Each code In Array(0, &H7F, &H80, &H7FF, &H800, &HD7FF, &HE000, &HFFFF, &H10000, &H10FFFF)
    codes = codes & Hex(Asc(Chr(code))) & "/" & Len(Chr(code)) & ";"
Next
Print codes  '> 0/1;7F/1;80/1;7FF/1;800/1;D7FF/1;E000/1;FFFF/1;10000/1;10FFFF/1;

Print "[" & Space(0) & "][" & Space(3) & "][" & Space(1.5) & "]"  '> [][   ][  ]
Print String(3, "*"), String(2, "xyz"), String(3, 65), String(2, 256 + 66), String(2, "65")
'> *** xx AAA BB 66
Print String(3, "😀"), Len(String(3, "😀")), String(2, 233), Len(String(0, "a"))  '> 😀😀😀 3 éé 0
Print IsNull(String(Null, "a")), IsNull(String(2, Null))  '> True True

Print Escape(vbCr & vbLf & vbTab & vbVerticalTab & vbFormFeed & vbNullChar)  '> %0D%0A%09%0B%0C%00
Print Escape(vbCrLf), Escape(vbNewLine), Len(vbNullString), TypeName(vbNullString)
'> %0D%0A %0D%0A 0 String
Print vbBinaryCompare, vbTextCompare, vbDatabaseCompare  '> 0 1 2

On Error Resume Next
result = Asc("") : Fault "Asc of no text"  '> Asc of no text 5
result = AscW(Empty) : Fault "AscW of Empty"  '> AscW of Empty 5
result = Asc(Null) : Fault "Asc of Null"  '> Asc of Null 94
result = Chr(-1) : Fault "Chr below"  '> Chr below 5
result = Chr(&H110000) : Fault "Chr above"  '> Chr above 5
result = ChrW(-32769) : Fault "ChrW below"  '> ChrW below 5
result = ChrW(&HD800) : Fault "first surrogate"  '> first surrogate 5
result = ChrW(&HDFFF) : Fault "last surrogate"  '> last surrogate 5
result = Chr("A") : Fault "Chr of a letter"  '> Chr of a letter 13
result = Chr(Null) : Fault "Chr of Null"  '> Chr of Null 94
result = Space(-1) : Fault "Space of -1"  '> Space of -1 5
result = Space(Null) : Fault "Space of Null"  '> Space of Null 94
result = String(-1, "a") : Fault "String of -1"  '> String of -1 5
result = String(1, "") : Fault "String of no text"  '> String of no text 5
result = String(1, -1) : Fault "String of code -1"  '> String of code -1 5
result = String(1, Array()) : Fault "String of an array"  '> String of an array 13
result = Space(2147483647) : Fault "too many spaces"  '> too many spaces 7
result = String(2147483647, "😀") : Fault "too many faces"  '> too many faces 7
