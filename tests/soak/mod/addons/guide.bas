' Random input alone would never leave the first screens of a level. This takes the hero where
' soak.c wants her, and brings her to what there is to meet.
Option Explicit

Private destination, isMischiefDue, wasAlive, wasMoved

Sub Guide(level)
    destination = level
    isMischiefDue = True
End Sub

Sub LevelStarted(name)
    wasMoved = False
End Sub

Sub Update()
    If wasMoved And Not hero Is Nothing Then CatchHero
    If life = 0 And wasAlive Then CountDefeat
    wasAlive = life > 0
    If Not isMischiefDue Or Not IsFree() Then Exit Sub
    isMischiefDue = False
    If LevelName <> destination Then
        If destination = "title" Or destination = "credits" Then SetOutFor destination Else GoToLevel destination
    ElseIf Not hero Is Nothing Then
        MakeMischief
    End If
End Sub

' She may have been put over a chasm that no player could step into.
Private Sub CatchHero()
    If Not IsSideView() And hero.Z < -4 Then hero.MoveTo World.Find("start")
End Sub

Private Sub MakeMischief()
    Select Case Random(1, 16)
        Case 1 : HurtHero Random(1, 12), Nothing
        Case 2 : coins += 5
        Case 3 : bag.Add itemNames(Random(0, UBound(itemNames)))
        Case 4 To 8 : MoveToAny "usable"
        Case 9 To 11 : MoveToAny "target"
        Case Else : MoveToAny ""
    End Select
End Sub

Private Sub MoveToAny(tag)
    Dim things
    things = World.FindAll(tag)
    If UBound(things) < 0 Then Exit Sub
    hero.MoveTo things(Random(0, UBound(things)))
    wasMoved = True
End Sub
