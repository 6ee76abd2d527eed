' A little of everything, standing still, so that any two runs can be compared at any tick.
Option Explicit

Include "beetle.bas"

Dim coins, bag, chime, lettering, prices

Sub Start()
    coins = 1
    Set bag = New Dictionary
    bag("rope") = Array(1, 2.5, "long")
    Set prices = ReadCsv("prices.csv")
    Set chime = LoadSound("jump.wav")
    If FileExists("letters.ttf") Then Set lettering = LoadFont("letters.ttf", 12)
End Sub

Sub Draw()
    DrawWorld
    DrawText Translate("hud.coins", coins), 0, 0
    If IsObject(lettering) Then DrawText "AV", 0, 16, vbWhite, lettering
End Sub

Sub Save(amount)
    SaveData "progress", Array(amount, bag)
End Sub

Sub Restore()
    Dim saved
    If Not DataExists("progress") Then Exit Sub
    saved = LoadData("progress")
    coins = saved(0)
    Set bag = saved(1)
End Sub

Sub Describe()
    Dim saved
    saved = LoadData("progress")
    If IsArray(saved) Then saved = saved(0)
    Print "level=" & LevelName & " edition=1 coins=" & coins & " saved=" & saved & _
        " rope=" & bag("rope")(2) & " price=" & prices(0)("price") & _
        " beetles=" & World.Count("Beetle") & " hunger=" & World.Find("Beetle").Hunger & _
        " depth=" & LevelData("depth") & " music=" & MusicIsPlaying() & _
        " chime=" & chime.Duration & " font=" & IsObject(lettering) & _
        " lives=" & Setting("lives") & " volume=" & Setting("audio.volume")
End Sub
