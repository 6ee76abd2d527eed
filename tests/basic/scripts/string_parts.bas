' Len, Left, Right, Mid and the trims count characters, not bytes.
Option Explicit

Include "included/helpers.bas"

Dim text, index, walked, result

Print Len(""), Len("dragon"), Len("né€😀"), Len("a" & vbNullChar & "b")  '> 0 6 4 3
Print Len(Empty), Len(True), Len(-12.5)  '> 0 4 5

Print Left("dragon", 4), Left("dragon", 6), Left("dragon", 2147483647)  '> drag dragon dragon
Print Right("dragon", 2), Right("dragon", 6), Right("dragon", 99)  '> on dragon dragon
Print "[" & Left("dragon", 0) & Right("dragon", 0) & Left("", 3) & Right(Empty, 3) & "]"  '> []
Print Left("né€😀", 2), Right("né€😀", 2)  '> né €😀
Print Left(12345, "2"), Right(True, 2.5), Left("dragon", 3.5)  '> 12 ue drag

Print Mid("dragon", 2, 3), Mid("dragon", 4), Mid("dragon", 6, 2147483647)  '> rag gon n
Print "[" & Mid("dragon", 7) & Mid("dragon", 2147483647, 9) & Mid("dragon", 2, 0) & "]"  '> []
Print Mid("né€😀x", 2, 1), Mid("né€😀x", 3, 2), Mid("né€😀x", 4)  '> é €😀 😀x

' Forwards, backwards and by jumps, in several strings at once.
text = "aé€😀zß"
For index = 1 To 6
    walked = walked & Mid(text, index, 1) & Mid(text, 7 - index, 1) & Mid("αβγδεζ", index, 1) & _
        Mid("абвгде", index * 5 Mod 7, 1) & "."
Next
Print walked  '> aßαд.ézβв.€😀γа.😀€δе.zéεг.ßaζб.

Print "[" & Trim("  a b  ") & "][" & LTrim("  a b  ") & "][" & RTrim("  a b  ") & "]"
'> [a b][a b  ][  a b]
Print "[" & Trim("   ") & LTrim("   ") & RTrim("   ") & Trim("") & "]"  '> []
Print Len(Trim(" é ")), Len(Trim(vbTab & "a" & vbLf)), Len(Trim(ChrW(160)))  '> 1 3 1

Print IsNull(Len(Null)), IsNull(Left(Null, 1)), IsNull(Right(Null, 1)), IsNull(Mid(Null, 1))
'> True True True True
Print IsNull(Trim(Null)), IsNull(LTrim(Null)), IsNull(RTrim(Null))  '> True True True

On Error Resume Next
result = Left("a", -1) : Fault "Left of -1"  '> Left of -1 5
result = Right("a", -1) : Fault "Right of -1"  '> Right of -1 5
result = Mid("a", 0) : Fault "Mid from 0"  '> Mid from 0 5
result = Mid("a", 1, -1) : Fault "Mid of -1"  '> Mid of -1 5
result = Left("a", Null) : Fault "Null length"  '> Null length 94
result = Mid("a", Null) : Fault "Null start"  '> Null start 94
result = Mid("a", 1, Null) : Fault "Null optional length"  '> Null optional length 94
result = Mid("a", "first") : Fault "word for start"  '> word for start 13
result = Left("a", 3E9) : Fault "huge length"  '> huge length 6
result = Len(Array(1)) : Fault "Len of an array"  '> Len of an array 13
result = Trim(Nothing) : Fault "Trim of Nothing"  '> Trim of Nothing 91
