' Lamplighter. This file and those in scripts/ are what all the levels share. Each level's own
' people, enemies and story are in levels/. Lengths are in cells and times in ticks.
Option Explicit

Include "scripts/progress.bas"
Include "scripts/items.bas"
Include "scripts/journey.bas"
Include "scripts/controls.bas"
Include "scripts/story.bas"
Include "scripts/hero.bas"
Include "scripts/combat.bas"
Include "scripts/things.bas"
Include "scripts/menus.bas"
Include "scripts/sounds.bas"
Include "scripts/look.bas"
Include "scripts/hud.bas"

Sub Start()
    SetUpLook
    ForgetProgress
    AddProcess GetRef("NoticeDevice")
End Sub

Sub Update()
    If hero Is Nothing Then Exit Sub
    playedTicks += 1
    UpdateHud
    If Not IsFree() Then Exit Sub
    If Wants("pause") Then
        StartTask ShowPauseMenu()
    ElseIf Wants("bag") Then
        StartTask ShowBag()
    End If
End Sub

Sub Draw()
    If hero Is Nothing Then Exit Sub
    DrawWorld
    DrawHud
End Sub

Sub LevelEnded()
    LeaveWorld
End Sub
