' The opening video. It is drawn here, and not by PlayVideo, so that it can have captions.
Option Explicit

Class IntroFilm
    Private video

    ' A task. It ends at once in a build that cannot play video.
    Sub Play()
        On Error Resume Next
        Set video = LoadVideo("video/intro.ogv")
        If Err.Number <> 0 Then LogDebug Err.Description : Exit Sub
        On Error GoTo 0
        video.Play
        Do Until video.IsDone Or AnyKey <> ""
            Wait
        Loop
        video.Stop
        video = Empty
    End Sub

    Sub Draw()
        If IsEmpty(video) Then Exit Sub
        DrawVideo video, 0, 28, 640, 384
        DrawCaption "intro.burning", 300, 3700
        DrawCaption "intro.out", 4000, 6400
        DrawCaption "intro.dark", 6600, 8900
        DrawCaption "intro.lantern", 9100, 11900
        DrawText Translate("intro.skip"), 632, 6, Faded(mutedColor, 0.6 * Presence(video.Time - 600, 3400, 400)), lettering.Font, "right"
    End Sub

    ' The times are milliseconds into the video.
    Private Sub DrawCaption(key, start, finish)
        Dim opacity
        opacity = Presence(video.Time - start, finish - start, 250)
        If opacity > 0 Then DrawTextBox Translate(key), 20, 412, 600, 68, Faded(paperColor, opacity), lettering, "center middle"
    End Sub
End Class
