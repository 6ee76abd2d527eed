' A world with all of its classes in use, which is paused, closed and opened again.
Const FOLDER = "templates/isometric/"
Dim hero, plain, smoke, stars, dots, way, ray, spot, mark, hum, lens, old

Class Rover
    Dim laps
    Sub Spawn()
        Me.Sheet = FOLDER & "gfx/slime.json"
        Me.Speed = 9
        StartTask Roam
    End Sub
    Sub Roam()
        Do
            Me.WalkTo hero.X + Rnd * 4 - 2, hero.Y + Rnd * 4 - 2
            Wait Me
            laps = laps + 1
        Loop
    End Sub
    Sub Removed()
        Print "removed"
    End Sub
End Class

Sub Populate()
    OpenWorld FOLDER & "maps/hill.tmx"
    Set hero = World.Find("hero")
    hero.Sheet = FOLDER & "gfx/hero.json"
    Camera.Follow hero
    World.Spawn "Rover", hero.X + 1, hero.Y
    World.Spawn "Rover", hero.X, hero.Y + 1
    Set plain = World.Spawn("", hero.X - 1, hero.Y)
    plain.Sprite = LoadSheet(FOLDER & "gfx/keeper.json").Frame(1)
    Tween plain, "Z", plain.Z + 2, 20
    Set smoke = Emit("smoke", hero)
    Set hum = plain.PlaySound("templates/sounds/win.wav")
End Sub

Sub Start()
    Populate
    Set lens = Camera
    Set stars = NewParticles("magic")
    stars.UseSheet FOLDER & "gfx/hero.json"
    Dim page : Set page = NewCanvas(3, 3)
    DrawOn page : Cls RGB(255, 0, 255) : DrawOn
    Set dots = NewParticles("sparks")
    dots.UseSprite page.ToSprite()
    Set mark = World.Map.Objects()(0)
End Sub

Sub Update()
    Select Case Ticks
    Case 2
        Burst stars, hero
        Burst dots, hero
        Set dots = Nothing
        Set way = World.FindPath(hero.X, hero.Y, hero.X + 3, hero.Y)
        Set ray = World.CastRay(hero.X, hero.Y, hero.Z + 5, hero.X, hero.Y, -1)
        Set spot = World.Pick(160, 140)
    Case 6
        hero.WalkTo spot
        World.Map.SetTile 0, Int(hero.X) + 2, Int(hero.Y), 0, "ground"
        Camera.Shake 3, 10
    Case 10, 13
        World.Paused = Not World.Paused
    Case 15
        World.Find("Rover").Remove
        smoke.Stop
        Print way.Count, way.X(0), ray.Distance, ray.Entity Is hero, spot.X, mark.Id
        Print "single", lens Is Camera, plain Is World.FindAll()(UBound(World.FindAll()))
    Case 20
        Set old = hero
        CloseWorld
    Case 22
        Populate
    Case 25
        Burst stars, hero
        Print "stale", old.Exists, hero.Exists
    End Select
End Sub

Sub Draw()
    DrawWorld
    If World.IsOpen Then DrawText UBound(World.FindAll()), 2, 2
End Sub
