' The game that the engine's fuzzers play. It starts with little, and each scene adds a kind of
' state. Its pictures, sounds and models are in the folders that played.c mounts.
Dim x, things, ana, bag, entry

Class Ball
    Public X, Tint, Friend
    Sub Bounce() : X = X + 3 : End Sub
End Class

Class Walker
    Dim Glow
    Sub Roam()
        Do
            Me.WalkTo Rnd * 4, Rnd * 3
            Wait Me
        Loop
    End Sub
    Sub Update() : Glow = Glow + 1 : End Sub
End Class

Class Quiet
    Dim Age
    Sub Update() : Age = Age + 1 : End Sub
    Sub Draw() : FillRect 0, 0, Age, 3, 255 : End Sub
End Class

Sub Beat() : x = x + 1 : End Sub

Sub Count(total, list)
    Dim item, round
    For round = 1 To 99
        For Each item In list
            With New Ball
                Wait 1
                .X = item : total = total + .X
            End With
        Next
    Next
End Sub

Sub Counting()
    Dim tally(1)
    Count tally(1), Array(1, 2.5, 300)
End Sub

Function Values()
    Dim notes, grid(1, 2), list, thing
    Set notes = New Dictionary : Set list = New List : Set thing = New Ball
    Set notes("self") = notes : notes("año") = 2.5 : notes(7) = Null
    list.Add "a" : list.Add Nothing : list.Add thing
    Set thing.Friend = thing : grid(1, 2) = True
    Values = Array(notes, grid, list, String(40, "x"), -5, GetRef("Beat"))
End Function

Function Widgets()
    Dim page, settings, style
    Set page = NewCanvas(4, 4) : DrawOn page : Cls RGB(255, 0, 0) : DrawOn
    Set bag = NewInventory(2, 2, "Bag") : bag.Define "key", page.ToSprite : bag.Add "key", 3
    Set settings = New Menu
    settings.AddSlider "Speed", 3, 0, 10 : settings.AddChoice "Mood", Array("calm", "wild")
    Set style = New TextStyle : style.Scale = 2
    Set entry = New LineEditor : entry.Text = "añ"
    Widgets = Array(settings, page, bag, style, entry, NewPanel(page.ToSprite), LoadSprite("tile.png"), _
                    NewParticles("magic"), Store, Theme)
End Function

Sub Scripts()
    things = Values()
    Store("gold") = 12 : Store("list") = Array(1, "two")
    StartTask Counting
    AddProcess GetRef("Beat")
    PushState New Quiet, True
    AddCommand "beat", GetRef("Beat"), "Beats.", Array("once")
    AddConsoleVariable "gravity", 3
    RunCommand "alias twice ""beat; beat""; bind k twice; wait 6; twice"
End Sub

Sub Effects()
    Dim thing
    Set thing = New Ball : thing.X = 0 : thing.Tint = 255
    things = Array(Tween(thing, "X", 90, 17, "bounce-out", 2, 2, True), Every(2, thing, "Bounce"), _
                   PlaySound("hum.wav", 1, 0, 1, True), PlayMusic("hum.wav", 0.8, 200))
    TweenColor thing, "Tint", RGB(0, 99, 255), 40
    FadeOut 19 : Flash 16 : WriteLine "héllo"
    DefineAction "dash", "j"
    LoadLevel "cave"
End Sub

Sub Walk()
    OpenWorld "room.tmx"
    Set ana = World.Find("Ana")
    ana.Sprite = "tile.png" : ana.AddTag "tired"
    Camera.Follow ana
    StartTask ana.Roam()
End Sub

Sub Crowd()
    Walk
    World.Map.ClearTile "ground", 1, 2
    ana.LightRadius = 2
    Camera.Shake 3, 20
    World.Spawn("Walker", 2.5, 0.5).Remove
    Tween World.Spawn("", 0.5, 1.5), "Z", 2, 20
    Burst NewParticles("magic"), ana
    things = Array(Emit("sparks", ana), ana.PlaySound("hum.wav"), World.FindPath(0.5, 0.5, 3.5, 2.5), _
                   World.CastRay(1, 1, 5, 1, 1, -1), World.Pick(9, 9), World.Map.Objects()(0))
End Sub

Sub Bodies()
    Dim crate, lift
    Walk
    ana.Body = "actor" : ana.Sight = 2 : ana.Jump True : ana.Ignore "lift"
    Set crate = World.Spawn("", 0.6, 0.6, 1)
    crate.Body = "actor" : crate.Bounce = 0.5 : crate.Chase ana, 1
    Set lift = World.Spawn("", 2.5, 2.5)
    lift.Body = "solid" : lift.AddTag "lift" : lift.FollowRoute "track"
    World.Fog = True : World.PathBudget = 1 : World.FadeAmbient 99, 30
    Camera.LookAt 3, 2, 0, 20
End Sub

Sub Puppet()
    Walk
    ana.Model = "hero.glb" : ana.Scale = 0.3
    ana.Reach "Hand.L", 1, 1, 0, 2, 1, 200
    ana.Figure.Hold "Hand.R", "torch.glb"
    ana.Figure.LimitCone "Hand.L", 40
End Sub

Sub Shapes()
    things = Array(NewPlane(1, 1, 1), NewFigure("torch.glb"), LoadVideo("still.ogv"))
End Sub

Sub Talk()
    Theme.Panel = Widgets()(5)
    Say "Ana", "[red]One[/] and two"
    Ask "Ana", "Well?", "Yes", "No"
End Sub

Sub Rummage()
    things = Widgets()
    bag.Show : things(0).Show : ShowOptions
End Sub

' Does with a value what a game would, whatever it has turned into.
Sub Use(value, depth)
    Dim item
    On Error Resume Next
    Select Case TypeName(value)
    Case "Sprite", "Canvas", "Video" : DrawSprite value, 0, 0
    Case "Mesh" : Begin3D : DrawMesh value : End3D
    Case "Figure" : Begin3D : DrawFigure value : End3D
    Case "TextStyle" : DrawText "a b", 0, 0, 255, value
    Case "Menu", "Inventory" : value.Draw
    Case "Panel" : DrawPanel 0, 0, 20, 20, value
    Case "LineEditor" : DrawText value.Text, value.Cursor, 0
    Case "Dictionary" : If depth < 2 Then Use value.Items, depth + 1
    Case "List", "Variant()" : If depth < 2 Then For Each item In value : Use item, depth + 1 : Next
    End Select
End Sub

Sub Start()
    things = LoadData(1)
End Sub

Sub Keep()
    SaveData 1, things
End Sub

Sub Update()
    If Held("right") Then x = x + 1
End Sub

Sub Draw()
    DrawWorld
    Plot x, MouseY, 255
    Use things, 0
End Sub
