' UCase, LCase, StrReverse, Escape and Unescape.
Option Explicit

Include "included/helpers.bas"

Dim code, ascii, result

Print UCase("Sir Percy, 3rd"), LCase("Sir Percy, 3RD")  '> SIR PERCY, 3RD sir percy, 3rd
Print UCase("@AZ[`az{@AZ[`az{`az{"), LCase("@AZ[`az{@AZ[`az{@AZ[")
'> @AZ[`AZ{@AZ[`AZ{`AZ{ @az[`az{@az[`az{@az[
Print UCase("été ÿ ж ς ß 😀"), LCase("ÉTÉ Ÿ Ж Σ")  '> ÉTÉ Ÿ Ж Σ ß 😀 été ÿ ж σ
Print UCase(True), LCase(1E+20), Len(UCase(Empty))  '> TRUE 1e+20 0
Print IsNull(UCase(Null)), IsNull(LCase(Null))  '> True True

' The other case of these has another size in UTF-8.
Print UCase("ıɐ"), Len(UCase("ıɐ")), LCase(ChrW(&H212A) & "Ⱥ")  '> IⱯ 2 kⱥ

' Text that is all ASCII takes a faster path, to the same result.
For code = 0 To 127
    ascii = ascii & Chr(code)
Next
Print UCase(ascii) & "É" = UCase(ascii & "é"), LCase(ascii) & "é" = LCase(ascii & "É")  '> True True

Print StrReverse("live"), StrReverse("aé€😀"), StrReverse(120), Len(StrReverse(""))
'> evil 😀€éa 021 0

Print Escape("azAZ09@*_+-./"), Escape("a b%~é€😀")  '> azAZ09@*_+-./ a%20b%25%7E%E9%u20AC%uD83D%uDE00
Print Unescape("a%20b%e9%u20ac%uD83D%uDE00€"), Len(Unescape("%E9%uD83D%uDE00"))  '> a bé€😀€ 2
Print Unescape("%zz%u12g4%%41%u12"), Unescape("100%"), Unescape("%4")  '> %zz%u12g4%A%u12 100% %4
Print Escape(Unescape("%uD83D.%uDE00%uD83D%41"))  '> %uFFFD.%uFFFD%uFFFDA
Print Unescape(Escape(ascii)) = ascii  '> True

On Error Resume Next
result = StrReverse(Null) : Fault "StrReverse"  '> StrReverse 94
result = Escape(Null) : Fault "Escape"  '> Escape 94
result = Unescape(Null) : Fault "Unescape"  '> Unescape 94
result = UCase(Array("a")) : Fault "UCase"  '> UCase 13
