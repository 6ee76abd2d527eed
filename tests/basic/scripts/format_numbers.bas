' FormatNumber, FormatPercent and FormatCurrency.
Option Explicit

Include "included/helpers.bas"

Dim result

Print FormatNumber(0), FormatNumber(5), FormatNumber(-1234.5), FormatNumber(1234567.891)
'> 0.00 5.00 -1,234.50 1,234,567.89
Print FormatNumber(999, 0), FormatNumber(999.5, 0), FormatNumber(123456, 1), FormatNumber(1.5, -1)
'> 999 1,000 123,456.0 1.50
Print FormatNumber(0.5, 0), FormatNumber(2.5, 0), FormatNumber(-0.125), FormatNumber(1.005)
'> 1 3 -0.13 1.01
Print FormatNumber(0.004), FormatNumber(0.005), FormatNumber(-0.004), FormatNumber(1E-300)
'> 0.00 0.01 0.00 0.00
Print FormatNumber(1E+20, 0), FormatNumber(1 / 3, 18)
'> 100,000,000,000,000,000,000 0.333333333333333000
Print Len(FormatNumber(1E+308)), Len(FormatNumber(1, 1000))  '> 414 1002
Print FormatNumber("12.345", 1), FormatNumber(True), FormatNumber(Empty)  '> 12.3 -1.00 0.00

Print FormatNumber(0.25, 2, vbFalse), FormatNumber(-0.25, 2, False), FormatNumber(0.25, 0, False)
'> .25 -.25 0
Print FormatNumber(0, 2, False), FormatNumber(0.025, 3, False), FormatNumber(0.999, 2, False)
'> .00 .025 1.00
Print FormatNumber(-5, 1, True, vbTrue), FormatNumber(5, 1, True, True)  '> (5.0) 5.0
Print FormatNumber(12345, 0, , , vbFalse), FormatNumber(-0.5, , , True)  '> 12345 (0.50)
Print FormatNumber(-1234.5, 1, vbUseDefault, vbUseDefault, vbUseDefault)  '> -1,234.5

Print FormatPercent(0.256), FormatPercent(0.256, 0), FormatPercent(0), FormatPercent(12.5, 1)
'> 25.60% 26% 0.00% 1,250.0%
Print FormatPercent(-0.07), FormatPercent(-0.005, 1, False, True)  '> -7.00% (.5%)
Print Len(FormatPercent(1E+308, 0, True, False, False))  '> 312

Print FormatCurrency(1234.5), FormatCurrency(0.5, 1, False), FormatCurrency(1000, 0, , , False)
'> $1,234.50 $.5 $1000
Print FormatCurrency(-3), FormatCurrency(-3, , , vbUseDefault), FormatCurrency(-3, , , False)
'> ($3.00) ($3.00) -$3.00

On Error Resume Next
result = FormatNumber(Null) : Fault "Null"  '> Null 13
result = FormatPercent("half") : Fault "a word"  '> a word 13
result = FormatCurrency(Array(1)) : Fault "an array"  '> an array 13
result = FormatNumber(1, -2) : Fault "negative places"  '> negative places 5
result = FormatNumber(1, Null) : Fault "Null places"  '> Null places 94
result = FormatNumber(1, 2147483647) : Fault "too many places"  '> too many places 7
