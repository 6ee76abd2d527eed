' What the crypt's enemies share. Each has a Health, a FullHealth, a Mind, which is the task that
' its Sub Think runs in, and IsWindingUp.
Option Explicit

Const DropHeartBelow = 5                  ' half hearts

Sub JoinFight(foe)
    foe.AddTag "target"
    foe.AddTag "foe"
    foe.AddTag "shines"
    foe.Friction = 30
    Set foe.Mind = StartTask(foe.Think(0))
End Sub

' Whether she is that near, on the same terrace.
Function IsNearHero(foe, distance)
    IsNearHero = foe.DistanceTo(hero) < distance And Abs(foe.Z - hero.Z) < 0.7
End Function

' A blow breaks off whatever it was doing, unless it is too heavy to stagger.
Sub Wound(foe, by, Optional staggers = True)
    foe.Health = foe.Health - 1
    If foe.Health > 0 And Not staggers Then ShowHit foe, by, 0 : Exit Sub
    foe.Mind.Stop
    foe.IsWindingUp = False
    foe.Face by
    ShowHit foe, by
    If foe.Health > 0 Then
        Set foe.Mind = StartTask(foe.Think(foe.Play("hurt") + 8))
    Else
        foe.RemoveTag "target"
        foe.RemoveTag "foe"
        foe.Ignore "hero"
        MarkDealtWith foe
        StartTask Perish(foe)
    End If
End Sub

Private Sub Perish(foe)
    Dim duration
    SfxAt foe, "enemy_die"
    Burst Wisps(), foe
    duration = foe.Play("die")
    After duration - 2, foe, "Expire"
    Wait 12
    DropCoins foe, (foe.FullHealth + 1) \ 2
    If life < DropHeartBelow Or foe.FullHealth > 3 Then World.Spawn "Heart", foe
End Sub

' The frame that is a share of the way through its death, as it faces now.
Function DeathFrame(foe, share)
    Dim sheet, name
    Set sheet = LoadSheet(LCase(TypeName(foe)))
    name = "die-" & Split("e se s sw w nw n ne")(Round(foe.Facing / 45 + 8) Mod 8)
    Set DeathFrame = sheet.Animate(name, share * (sheet.Duration(name) - 1))
End Function

' A mark while it winds up, and what is left of it once it is wounded.
Sub DrawWarnings(foe, x, y)
    Dim pip, left
    If foe.IsWindingUp Then
        DrawHalo x, y - 16, RGB(255, 60, 40), 0.5
        DrawText "!", x, y - 32, RGB(255, 230, 120), largeLettering, "center"
    End If
    If foe.Health = foe.FullHealth Or foe.Health <= 0 Then Exit Sub
    left = x - 3 * foe.FullHealth
    FillRect left - 1, y - 1, 6 * foe.FullHealth + 1, 5, RGB(26, 20, 40)
    For pip = 0 To foe.Health - 1
        FillRect left + 6 * pip, y, 5, 3, RGB(255, 100, 90)
    Next
End Sub

' Wakes the skeletons that lie in an ambush, one after another.
Sub Spring(ambush)
    Dim skeleton, delay
    For Each skeleton In World.FindAll("Skeleton")
        If skeleton.Ambush = ambush Then skeleton.Wake delay : delay += 25
    Next
End Sub

Class Ambush
    Dim Radius

    Sub Spawn()
        SetBody Me, "trigger", 2 * Radius, 2 * Radius + 4, 1
    End Sub

    Sub Enter(other)
        If other Is hero Then Spring Me.Name : Me.Remove
    End Sub
End Class
