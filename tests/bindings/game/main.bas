' A small game with one of everything, for calls.bas to call the bindings on. sampler.c writes that.
' Each class has a variable, as Menu has aMenu, and a Sub that fills it if the calls mention it.
Dim aLineEditor, aSprite, aSheet, aFont, aTextStyle, aMenu, aPrompt, aInventory, aPanel
Dim aWidgetTheme, aCanvas, aMesh, aTexture, aModel, aFigure, aMap, aMapObject, aWorld, aEntity
Dim aCamera, aHit, aPick, aPath, aTimer, aParticles, aEmitter, aSound, aVoice, aVideo, aStore
Dim aList, aDictionary, aTask, aErr, aWScript
Dim thing, other, gone, kept, board
Include "calls.bas"

Class Hero
    Sub Spawn
        Set aEntity = Me
        Me.Sheet = "sheet.json"
        Me.LightRadius = 2
        Camera.Follow Me
    End Sub
    Sub Update
        If Not Me.OnItsWay And Ticks Mod 2 = 0 Then Me.Walk 1, 0.5
    End Sub
    Sub Fall : End Sub
End Class

Class Guard
    Sub Spawn
        Set other = Me
        Me.Sprite = "picture.png"
        Me.Chase World.Find("hero")
    End Sub
End Class

Class Gadget
    Public X
    Sub Update : X = 1 : End Sub
    Sub Draw : DrawWorld : End Sub
End Class

Sub Idle(Optional first, Optional second) : End Sub
Sub Loiter : Do : Wait 2 : Loop : End Sub
Sub Use(value) : End Sub
Sub Keep(value) : If IsObject(value) Then Set kept = value Else kept = value
End Sub

Sub MakeLineEditor : Set aLineEditor = New LineEditor : aLineEditor.Text = "año" : End Sub
Sub MakeSprite : Set aSprite = LoadSprite("picture.png") : End Sub
Sub MakeSheet : Set aSheet = LoadSheet("sheet.json") : End Sub
Sub MakeFont : Set aFont = LoadGridFont("picture.png", 6, 6) : End Sub
Sub MakeTextStyle : Set aTextStyle = New TextStyle : aTextStyle.Markup = True : End Sub
Sub MakePrompt : Set aPrompt = Ask("Ana", "Well?", "Yes", "No") : End Sub
Sub MakePanel : Set aPanel = NewPanel("picture.png", True) : End Sub
Sub MakeWidgetTheme : Set aWidgetTheme = Theme : MakeMenu : MakeInventory : End Sub
Sub MakeCanvas : Set aCanvas = NewCanvas(9, 7) : End Sub
Sub MakeMesh : Set aMesh = NewBox() : End Sub
Sub MakeTexture : Set aTexture = LoadTexture("picture.png") : End Sub
Sub MakeModel : Set aModel = LoadModel("figure.glb") : End Sub
Sub MakeFigure : Set aFigure = NewFigure("figure.glb") : aFigure.Play "walk" : End Sub
Sub MakeMap : Set aMap = World.Map : End Sub
Sub MakeMapObject : Set aMapObject = World.Map.FindObject("beat") : End Sub
Sub MakeWorld : Set aWorld = World : End Sub
Sub MakeEntity : End Sub
Sub MakeCamera : Set aCamera = Camera : End Sub
Sub MakeHit : Set aHit = World.CastRay(0.5, 1.5, 0.5, 5.5, 1.5, 0.5) : End Sub
Sub MakePick : Set aPick = World.Pick(40, 30) : End Sub
Sub MakePath : Set aPath = World.FindPath(0.5, 0.5, 4.5, 2.5) : End Sub
Sub MakeTimer : Set aTimer = Every(2, GetRef("Idle")) : End Sub
Sub MakeParticles : Set aParticles = NewParticles("sparks") : End Sub
Sub MakeEmitter : Set aEmitter = Emit("fire", aEntity) : End Sub
Sub MakeSound : Set aSound = LoadSound("sound.wav") : End Sub
Sub MakeVoice : Set aVoice = PlaySound("sound.wav", , , , True) : End Sub
Sub MakeVideo : Set aVideo = LoadVideo("video.ogv") : aVideo.Play : End Sub
Sub MakeStore : Set aStore = Store : Store("gold") = 3 : End Sub
Sub MakeList : Set aList = New List : aList.Add 3 : aList.Add 1 : aList.Add 2 : End Sub
Sub MakeDictionary : Set aDictionary = New Dictionary : aDictionary(1) = 2 : End Sub
Sub MakeTask : Set aTask = StartTask(Loiter) : End Sub
Sub MakeErr : Set aErr = Err : End Sub
Sub MakeWScript : Set aWScript = WScript : End Sub

Sub MakeMenu
    Set aMenu = New Menu
    aMenu.AddButton "Play", "Begins"
    aMenu.AddSlider "Volume", 5
    aMenu.AddChoice "Level", Array("easy", "hard")
    aMenu.AddToggle "Hints"
End Sub

Sub MakeInventory
    Set aInventory = NewInventory(2, 2)
    aInventory.Define "coin", "picture.png"
    aInventory.Add "coin", 3
End Sub

Sub Start
    OpenWorld "isometric.tmx"
    Set thing = New Gadget
    Set board = NewCanvas(24, 16)
    Set gone = World.Spawn("", 1, 1)
    gone.Remove
    AddConsoleVariable "gold", 1
    MakeMentioned
End Sub

' The calls come after one of these two, or after neither.
Sub BeginOnCanvas : DrawOn board : End Sub
Sub BeginScene : Begin3D : End Sub

' They are followed by something that shows what they have set.
Sub Conclude
    On Error Resume Next
    DrawVertices Array(-1, 0, 0, 1, 0, 0, 0, 1, 0)
    If IsObject(aMesh) Then DrawMesh aMesh
    If IsObject(aFigure) Then DrawFigure aFigure
    End3D
    FillCircle 5, 5, 3
    DrawText "A [red]b[/]", 1, 1, , aTextStyle
End Sub

Sub Update
    On Error Resume Next
    If IsObject(aMenu) Then aMenu.Update
    If IsObject(aInventory) Then aInventory.Update
    If IsObject(aLineEditor) Then aLineEditor.Update
    If IsObject(aFigure) Then aFigure.Advance
    If IsObject(aParticles) Then Burst aParticles, 1, 1
End Sub

Sub Draw
    On Error Resume Next
    DrawWorld
    If IsObject(aMenu) Then aMenu.Draw
    If IsObject(aInventory) Then aInventory.Draw
    If IsObject(aVideo) Then DrawVideo aVideo
End Sub
