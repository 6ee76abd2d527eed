' Tweens, timers, particles and sounds in a world, and through a change of level.
Option Explicit

Class Lamp
    Public Glow
    Sub Travel() : OpenWorld "island/island.tmx" : Print "asked" : End Sub
    Sub Removed() : Burst "blood", Me : End Sub
End Class

Sub Outlast()
    Print Ticks, "outlasts"
End Sub

Sub Story()
    Dim thing, glowing, late, smoke, hum, stars, page, other
    OpenWorld "island/island.tmx"
    Set thing = World.Spawn("Lamp", 5, 5)
    thing.Body = "none"
    Camera.Follow thing
    Set glowing = Tween(thing, "Glow", 100, 100)
    Set late = Every(1000, thing, "Remove")
    Set smoke = Emit("smoke", thing)
    smoke.Rate = 0
    Set hum = thing.PlaySound("island/step.wav", , , , True)
    Wait Tween(thing, "X", 7, 2)
    Print Ticks, thing.X, Round(thing.Glow), hum.Time    '> 2 7 2 16

    World.Paused = True
    Wait 3
    Print Round(thing.Glow), hum.IsPlaying, hum.Time     '> 2 True 33
    World.Paused = False
    After 1, thing, "Remove"
    Wait late
    Print Ticks, glowing.IsDone, smoke.IsDone, hum.IsPlaying '> 6 True True False
    Print ParticleCount                                      '> 26

    ' Pictures outlive the script's hold on them.
    Set stars = NewParticles("magic")
    stars.Count = 3 : stars.Color = RGB(1, 2, 3) : stars.Spread = 0
    Print stars.Count, stars.Color = RGB(1, 2, 3), stars.Spread, stars.Shape '> 3 True 0 puff
    stars.UseSheet "island/player.json", "walk-e"
    Burst stars, 7, 5
    stars.UseSprite NewCanvas(4, 4).ToSprite()
    Burst stars, 7, 5
    stars.UseSprite LoadSheet("island/baker.json").Frame(0)
    Burst stars, 7, 5
    stars.Count = 0
    Burst stars, 7, 5
    Set stars = Nothing
    Set page = NewCanvas(2000, 2000)
    Wait 2
    Print ParticleCount                                      '> 35

    ' What belonged to one world does nothing to the next.
    Set smoke = Emit("rain")
    Set hum = World.PlaySound("island/step.wav", 7, 5, , , , , True)
    After 1, World.Spawn("Lamp", 5, 5), "Travel"
    Wait Tween(smoke, "Rate", 0, 99)                         '> asked
    Emit "fire", 5, 5
    Set other = Emit("fire", 5, 5)
    smoke.Stop
    Print Ticks, smoke.IsDone, other.IsDone, hum.IsPlaying   '> 9 True False False

    On Error Resume Next
    Burst "spark", 1, 1 : Print Left(Err.Detail, 69)
    '> there are no particles called 'spark'; the presets are sparks, smoke,
    Burst "fire" : Print Err.Detail  '> only weather needs no place; give an entity, or x and y
    NewParticles().Impact = "stick" : Print Err.Detail
    '> this must be pass, bounce or die, and not 'stick'

    After 5, GetRef("Outlast")
    LoadLevel "ticking"
    Wait 2                                                   '> 10 tick
                                                             '> 11 tick
    LoadLevel "town"                                         '> 14 outlasts
End Sub

Sub Draw()
    DrawWorld
End Sub

StartTask Story
