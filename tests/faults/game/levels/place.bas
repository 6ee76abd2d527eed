Option Explicit

Sub Start()
    OpenWorld "ground"
    PlayMusic "theme"
End Sub
