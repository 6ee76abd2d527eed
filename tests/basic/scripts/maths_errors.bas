' The error numbers of the maths functions.
Option Explicit
Dim x

Include "included/helpers.bas"

On Error Resume Next
x = Sqr(-1) : Fault "Sqr negative"
'> Sqr negative 5
x = Log(0) : Fault "Log 0"
'> Log 0 5
x = Log(-1) : Fault "Log negative"
'> Log negative 5
x = Exp(710) : Fault "Exp large"
'> Exp large 6
x = Round(1.5, -1) : Fault "Round places"
'> Round places 5
x = Clamp(1, 5, 4) : Fault "Clamp reversed"
'> Clamp reversed 5
x = RGB(-1, 0, 0) : Fault "RGB red"
'> RGB red 5
x = RGB(0, 0, -1) : Fault "RGB blue"
'> RGB blue 5
x = Rnd(1E+39) : Fault "Rnd large"
'> Rnd large 6

x = Sgn(Null) : Fault "Sgn Null"
'> Sgn Null 94
x = Sqr(Null) : Fault "Sqr Null"
'> Sqr Null 94
x = Sin(Null) : Fault "Sin Null"
'> Sin Null 94
x = Round(1.5, Null) : Fault "Round Null places"
'> Round Null places 94
x = RGB(Null, 0, 0) : Fault "RGB Null"
'> RGB Null 94
Randomize Null : Fault "Randomize Null"
'> Randomize Null 94

x = Abs("sword") : Fault "Abs text"
'> Abs text 13
x = Int("") : Fault "Int empty text"
'> Int empty text 13
x = Round("sword") : Fault "Round text"
'> Round text 13
x = Cos(Array(1)) : Fault "Cos array"
'> Cos array 13
x = Max(1, 2, "three") : Fault "Max text"
'> Max text 13
Print IsEmpty(x)
'> True
