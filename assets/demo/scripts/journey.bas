' Going from level to level, and back to a checkpoint.
Option Explicit

Dim hero                                  ' Nothing on the title screen and in the credits
Set hero = Nothing
Dim hasLeftALevel

Sub NewGame()
    ForgetProgress
    GoToLevel "village"
End Sub

' Says whether the save could be read.
Function ContinueGame()
    ContinueGame = LoadProgress()
    If ContinueGame Then SetOutFor checkpointLevel
End Function

Sub GoToLevel(name)
    checkpointLevel = name
    checkpointName = "start"
    SaveProgress
    SetOutFor name
End Sub

' A journey that is over cannot be continued.
Sub EndJourney()
    ForgetSave
    SetOutFor "credits"
End Sub

' It saves nothing, so it also leads to the title and the credits.
Sub SetOutFor(name)
    BeginScene
    StartTask Travel(name)
End Sub

Private Sub Travel(name)
    StopMusic 500
    StopSounds 500
    Wait FadeOut(30)
    LoadLevel name
    FadeIn 40
End Sub

' A level calls this from its Start. The map needs a point called "start", of the class Place.
Sub EnterWorld(map, Optional heroClass = "Heroine")
    If checkpointLevel <> LevelName Then StartOutOfTurn
    LoadCommonSounds
    OpenWorld map
    Set hero = World.Spawn(heroClass, CheckpointPlace())
    If TypeName(CheckpointPlace()) = "Shrine" Then StepAside
    hero.AddTag "hero"
    TrimLantern
    Camera.Follow hero
    ResetHud
End Sub

Sub LeaveWorld()
    hasLeftALevel = True
    Set hero = Nothing
    ForgetScenes
    ForgetWounds
End Sub

Private Function CheckpointPlace()
    Set CheckpointPlace = World.Find(checkpointName)
    If CheckpointPlace Is Nothing Then Set CheckpointPlace = World.Find("start")
End Function

' So that she does not stand in the shrine's picture.
Private Sub StepAside()
    If IsSideView() Then hero.X = hero.X + 0.8 Else hero.Y = hero.Y + 0.8
End Sub

' For `--set game.level=crypt`: she gets what she would have by then.
Private Sub StartOutOfTurn()
    checkpointLevel = LevelName
    checkpointName = "start"
    If LevelName = "village" Then Exit Sub
    bag.Add "wick"
    bag.Add "bread"
    If LevelName <> "crypt" Then bag.Add "ember"
End Sub

' She will come back to the entity of that name, after a defeat or on Continue.
Sub Checkpoint(name)
    checkpointName = name
    SaveProgress
End Sub

Sub TrimLantern()
    hero.LightColor = RGB(255, 216, 150)
    hero.LightRadius = LevelData("lantern", 5)
    If bag.Count("lens") > 0 Then hero.LightRadius = hero.LightRadius + 1.5
End Sub
