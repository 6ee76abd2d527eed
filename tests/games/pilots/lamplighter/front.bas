' The intro, the title and the credits.
Option Explicit

' The title's menu when there is no save.
Private Const NewGameItem = 0, OptionsItem = 1, LanguageItem = 2

Private Sub WaitForMenu()
    Dim since
    since = Ticks
    Do Until PromptKind = 1
        Wait
        Expect Ticks < since + 900, "the title's menu is shown"
    Loop
End Sub

Sub PlayTitle()
    Dim first
    Expect Not HasSave(), "the journey starts with no save"
    first = Language
    Wait 130 : Picture "intro-beam"
    Wait 210 : Picture "intro-out"
    Wait 300 : Picture "intro-lantern"
    WaitForMenu
    Wait 30 : Picture "menu"

    Pick LanguageItem
    WaitForMenu
    Expect Language <> first, "the language changes"
    Pick OptionsItem
    Wait 20 : Picture "options"
    Expect PromptKind = 3, "the options are shown"
    Tap "back"
    WaitForMenu
    Pick LanguageItem
    WaitForMenu
    Expect Language = first, "the language changes back"
    Pick NewGameItem
End Sub

' She reads the first page, turns the next two, hurries the roll and lets the end go by.
Sub PlayCredits()
    Wait 150 : Picture "villagers"
    Wait 300 : Picture "more-villagers"
    Tap "choose"
    Wait 60 : Picture "tally"
    Tap "choose"
    Wait 200 : Picture "roll"
    Hold "choose"
    Wait 100
    LetGo
    Wait 30 : Picture "end"
    Expect LevelName = "credits", "the end is still shown"
End Sub
