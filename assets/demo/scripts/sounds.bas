' Sound effects, by the names of their files in sound/.
Option Explicit

Private commonSounds                      ' held, so that they are decoded once and not in play

Sub LoadCommonSounds()
    Dim name
    If IsObject(commonSounds) Then Exit Sub
    Set commonSounds = New List
    For Each name In Split("step swing hit hurt defeat coin heal item pot chest lamp checkpoint goal locked unlock stone_door")
        commonSounds.Add LoadSound("sound/" & name & ".opus")
    Next
End Sub

' Those that are heard again and again differ a little in pitch.
Private Function PitchOf(name)
    Select Case name
        Case "step", "swing", "hit", "pot", "land" : PitchOf = RandomNumber(0.9, 1.1)
        Case Else : PitchOf = 1
    End Select
End Function

Sub Sfx(name)
    PlaySound "sound/" & name & ".opus", 1, 0, PitchOf(name)
End Sub

Sub SfxAt(place, name)
    World.PlaySound "sound/" & name & ".opus", place.X, place.Y, place.Z, 1, 0, PitchOf(name)
End Sub
