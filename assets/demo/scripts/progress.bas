' What the player has achieved, and its save. A level rebuilds itself from the flags.
Option Explicit

Const SaveSlot = "journey", SaveFormat = 1
Const FirstMaxLife = 8                    ' in half hearts

Dim coins, life, bag, playedTicks, checkpointName, checkpointLevel
Private flags

Sub ForgetProgress()
    Set flags = New Dictionary
    Set bag = NewInventory(5, 2)
    DefineItems
    coins = 0
    playedTicks = 0
    life = FirstMaxLife
    checkpointLevel = ""
    checkpointName = "start"
End Sub

Function Done(flag)
    Done = flags.Exists(flag)
End Function

Sub MarkDone(flag)
    flags(flag) = True
End Sub

Function MaxLife()
    MaxLife = FirstMaxLife
    If bag.Count("charm") > 0 Then MaxLife += 2
End Function

Function HasSave()
    HasSave = DataExists(SaveSlot)
End Function

Sub ForgetSave()
    On Error Resume Next
    DeleteData SaveSlot
    If Err.Number <> 0 Then LogWarning Err.Detail
End Sub

' Says whether it worked. A full disk is no reason to stop playing.
Function SaveProgress()
    Dim saved, items, item
    Set items = New Dictionary
    For Each item In itemNames
        items(item) = bag.Count(item)
    Next
    Set saved = New Dictionary
    saved("format") = SaveFormat
    saved("level") = checkpointLevel
    saved("checkpoint") = checkpointName
    saved("coins") = coins
    saved("ticks") = playedTicks
    saved("flags") = flags.Keys()
    Set saved("items") = items

    On Error Resume Next
    SaveData SaveSlot, saved
    SaveProgress = Err.Number = 0
    If SaveProgress Then Exit Function
    LogWarning Err.Detail
    Notify "notice.not_saved"
End Function

' Says whether it worked. If not, the save stays as it is.
Function LoadProgress()
    Dim saved, name
    On Error Resume Next
    Set saved = LoadData(SaveSlot)
    If Err.Number <> 0 Then LogWarning Err.Detail : LoadProgress = False : Exit Function
    On Error GoTo 0
    LoadProgress = saved("format") <= SaveFormat
    If LoadProgress Then LoadProgress = FileExists("levels/" & saved("level") & ".level")
    If Not LoadProgress Then Exit Function

    ForgetProgress
    checkpointLevel = saved("level")
    checkpointName = saved("checkpoint")
    coins = saved("coins")
    playedTicks = saved("ticks")
    For Each name In saved("flags")
        MarkDone name
    Next
    For Each name In itemNames
        If saved("items").Exists(name) Then bag.Add name, saved("items")(name)
    Next
    life = MaxLife()
End Function
