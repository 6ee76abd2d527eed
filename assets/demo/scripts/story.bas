' Speech, scenes, and using things.
Option Explicit

Const UseReach = 0.9

Dim inReach                               ' the usable entity that "use" would use, or Nothing
Private scenes, isUsing
ForgetScenes

Sub ForgetScenes()
    scenes = 0
    isUsing = False
    Set inReach = Nothing
End Sub

' Between these two she stands still, cannot be hurt, and the HUD is away. They nest.
Sub BeginScene()
    scenes += 1
    Set inReach = Nothing
    If Not hero Is Nothing Then hero.StopWalking
End Sub

Sub EndScene()
    scenes -= 1
End Sub

Function InScene()
    InScene = scenes > 0
End Function

' Whether the player is in control.
Function IsFree()
    IsFree = scenes = 0 And Not isUsing
End Function

' The speaker is a key in [name] and a frame of the portraits, or "" for a sign or a narrator.
Function Speak(speaker, key, Optional first = "", Optional second = "")
    Set Speak = Say(Introduce(speaker), Translate(key, first, second))
End Function

' Wait for the Prompt, and read its Index.
Function Choose(speaker, key, first, second, Optional third = "")
    Dim name
    name = Introduce(speaker)
    If third = "" Then
        Set Choose = Ask(name, Translate(key), Translate(first), Translate(second))
    Else
        Set Choose = Ask(name, Translate(key), Translate(first), Translate(second), Translate(third))
    End If
End Function

Private Function Introduce(speaker)
    Introduce = ""
    If speaker = "" Then Exit Function
    Introduce = Translate("name." & speaker)
    SetPortrait Introduce, LoadSheet("gfx/cast/portraits.json").Frame(speaker)
End Function

' The entity with a tag that is nearest to a place, within a distance of it; or Nothing.
Function NearestTo(place, tag, distance)
    Dim other, best
    Set NearestTo = Nothing
    For Each other In World.InRadius(tag, distance, place)
        If NearestTo Is Nothing Or other.DistanceTo(place) < best Then
            Set NearestTo = other
            best = other.DistanceTo(place)
        End If
    Next
End Function

' The hero calls this in every tick in which she is free.
Sub LookAround()
    Set inReach = NearestTo(hero, "usable", UseReach)
End Sub

Sub StartUsing(ByVal thing)
    isUsing = True
    Set inReach = Nothing
    hero.StopWalking
    hero.Face thing
    StartTask WaitForUse(StartTask(thing.Use()))
End Sub

Private Sub WaitForUse(task)
    Wait task
    isUsing = False
End Sub
