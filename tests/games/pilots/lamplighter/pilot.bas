' The add-on that plays Lamplighter, from the level that it starts in to the option "until".
Option Explicit
Include "hands.bas"
Include "walking.bas"
Include "front.bas"
Include "village.bas"
Include "crypt.bas"
Include "cavern.bas"
Include "beacon.bas"

Sub Play()
    Dim route, index, hasBegun
    route = Split("title village crypt cavern beacon credits title")
    Wait 2
    For index = 0 To UBound(route) - 1
        hasBegun = hasBegun Or LevelName = route(index)
        If Not hasBegun Then Continue
        Call GetRef("Play" & route(index))()
        WaitForLevel route(index + 1)
        Print "reached", Ticks, LevelName
        If route(index) = Setting("until", "credits") Then Exit For
    Next
    Wait 2
    Quit
End Sub

' A pilot that is stuck where it expects nothing must fail too.
Sub Watch()
    Wait 36000
    Expect False, "the game is over within ten minutes"
End Sub

StartTask Play()
StartTask Watch()
