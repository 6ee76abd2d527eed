' Blows, wounds, and how they are shown.
Option Explicit

Const SafeTicks = 70                      ' after a wound

Private safeUntil

Sub ForgetWounds()
    safeUntil = 0
End Sub

' For every blow that lands: a flash, sparks, a jolt, and a push away from its source.
Sub ShowHit(entity, source, Optional push = 7)
    SfxAt entity, "hit"
    Burst "sparks", entity
    ShowEffect "slash", entity, 0.6
    Camera.Shake 3, 8
    Recoil entity, source, push
    StartTask HoldStill(3)
End Sub

Private Sub Recoil(entity, source, push)
    entity.Tint = RGB(255, 90, 70)
    TweenColor entity, "Tint", vbWhite, 18
    If push = 0 Or source Is Nothing Then Exit Sub
    entity.StopWalking
    entity.Launch -push, source.X, source.Y, entity.Z
End Sub

' A blow feels heavier when the world catches on it.
Private Sub HoldStill(duration)
    World.Paused = True
    Wait duration
    World.Paused = False
End Sub

' The amount is in half hearts. The source pushes her away, unless it is Nothing.
' Says whether it hurt her.
Function HurtHero(amount, source)
    HurtHero = World.Ticks >= safeUntil And Not InScene()
    If Not HurtHero Then Exit Function
    safeUntil = World.Ticks + SafeTicks
    life = Max(life - amount, 0)
    Sfx "hurt"
    Burst "sparks", hero
    Camera.Shake 6, 16
    Recoil hero, source, 8
    If life = 0 Then
        BeginScene
        StartTask Defeat()
    Else
        hero.Stagger hero.Play("hurt")
        Tween hero, "Opacity", 0.35, 5, "linear", 0, SafeTicks \ 10, True
    End If
End Function

Sub HealHero(amount)
    life = Min(life + amount, MaxLife())
    Sfx "heal"
    Burst "magic", hero
End Sub

' She keeps all that she has found, and starts again at the last checkpoint.
Private Sub Defeat()
    StopMusic 300
    Sfx "defeat"
    If TypeName(hero) = "Heroine" Then hero.Play "die" Else hero.Play "hurt"
    Tween hero, "LightRadius", 1, 50
    Wait 20
    Wait FadeOut(25)
    Wait Speak("", "story.defeat")
    life = MaxLife()
    StopSounds 300                        ' the level starts its loops again
    LoadLevel checkpointLevel
    FadeIn 40
End Sub

' Plays one of the animations in things.json once, so far above a place.
Sub ShowEffect(animation, place, Optional lift = 0)
    Dim effect
    Set effect = World.Spawn("", place.X, place.Y, place.Z)
    effect.Body = "none"
    effect.Gravity = 0
    effect.OffsetY = -lift * 32
    effect.Sheet = ThingsSheet
    After effect.Play(animation), effect, "Remove"
End Sub
