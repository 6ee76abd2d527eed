' The miners' signs. One shows its text while she is near, so that reading never stops her.
Option Explicit

Const LessonWidth = 300, LessonMargin = 10

Private shownLesson
Set shownLesson = Nothing

Class Lesson
    Dim Text                              ' its key; with "_mouse" added, the key for the mouse

    Sub Spawn()
        Me.Sheet = ThingsSheet
        Me.Play "sign", True
        Me.Body = "trigger"
        Me.Width = 4 : Me.Height = 3
    End Sub

    Sub Enter(other)
        If other Is hero Then Set shownLesson = Me
    End Sub

    Sub Leave(other)
        If other Is hero And shownLesson Is Me Then Set shownLesson = Nothing
    End Sub

    Function Wording()
        Dim key
        key = Text
        If device = "mouse" And CanTranslate(Text & "_mouse") Then key = Text & "_mouse"
        Wording = Translate(key, ControlName("use"), ControlName("strike"))
    End Function
End Class

' It lies over the rock under the sign, where it hides nothing of the way ahead.
Sub DrawLesson()
    Dim text, width, height, x, y
    If shownLesson Is Nothing Then Exit Sub
    text = shownLesson.Wording()
    width = TextWidth(text, lettering.Font, LessonWidth) + 2 * LessonMargin
    height = TextHeight(text, lettering.Font, LessonWidth) + 2 * LessonMargin
    x = Clamp(shownLesson.ScreenX - width \ 2, 8, ScreenWidth - width - 8)
    y = Min(shownLesson.ScreenY + 40, ScreenHeight - height - 8)
    DrawPanel x, y, width, height
    DrawTextBox text, x + LessonMargin, y + LessonMargin, LessonWidth, height, Theme.TextColor, lettering.Font
End Sub
