' Plays the crypt: both keys, the secret vault, every fight and the ember.
Option Explicit

' Fights whatever is up and about on her terrace, the nearest first.
Private Sub ClearCryptFoes(distance, Optional pictureName = "")
    Dim foe, since
    since = Ticks
    Do While IsFree() And PromptKind < 0
        Set foe = NearestCryptFoe(distance)
        If foe Is Nothing Then Exit Do
        If pictureName <> "" And foe.IsWindingUp Then Picture pictureName : pictureName = ""
        If hands = "mouse" And foe.HasTag("target") And hero.DistanceTo(foe) < 4 Then
            MoveMouse foe.ScreenX, foe.ScreenY - 28
            Tap "choose"
        ElseIf foe.HasTag("target") And hero.DistanceTo(foe) < 0.9 + foe.Width / 2 Then
            StrikeAt foe
            Wait
        Else
            Hold "strike", False
            If hero.DistanceTo(foe) > 1 Then SteerTowards foe.X, foe.Y, foe.Z Else LetGo
            Wait 3
        End If
        Expect life > 0 And Ticks < since + 1500, "she defeats " & TypeName(foe) & " " & foe.Name
    Loop
    LetGo
End Sub

Private Function NearestCryptFoe(distance)
    Dim foe, best
    Set NearestCryptFoe = Nothing
    best = distance
    For Each foe In World.FindAll("foe")
        If hero.DistanceTo(foe) < best And Abs(foe.Z - hero.Z) < 1.1 Then
            Set NearestCryptFoe = foe
            best = hero.DistanceTo(foe)
        End If
    Next
End Function

Private Sub UseInCrypt(name)
    Do While Left(hero.Animation, 6) = "attack" Or Left(hero.Animation, 4) = "hurt" : Wait : Loop
    UseThing World.Find(name)
    WaitUntilFree
End Sub

Private Sub FetchBronzeKey()
    GoToPlace 14.4, 32, 1
    UseInCrypt "porch_brazier"
    Expect Done("crypt.porch_brazier"), "the first brazier burns"
    GoToPlace 19.4, 29.5, 1
    ClearCryptFoes 7, "nave"
    Expect Done("crypt.usher") And Done("crypt.verger"), "the nave's skeletons are down"
    UseInCrypt "causeway_brazier"
    GoToPlace 31.3, 28.6, 1
    ClearCryptFoes 7, "cistern"
    UseInCrypt "bronze_key"
    Expect bag.Count("bronze_key") = 1, "she has the bronze key"
End Sub

Private Sub FetchCharm()
    UseInCrypt "secret"
    UseInCrypt "charm_chest"
    Expect bag.Count("charm") = 1, "the vault holds the charm"
    Picture "vault"
    GoToPlace 18.4, 18.5, 3
End Sub

Private Sub FetchSilverKey()
    Dim since
    GoToPlace 24, 17.2, 3.9, 0.6
    ClearCryptFoes 4
    UseInCrypt "silver_key"
    since = Ticks
    Do While NearestCryptFoe(2.2) Is Nothing
        Wait
        Expect Ticks < since + 600, "a skeleton climbs the stairs after her"
    Loop
    ClearCryptFoes 9, "ossuary"
End Sub

Private Sub WinEmber()
    Dim since
    UseInCrypt "tomb"
    since = Ticks
    Do Until PromptKind = 0
        If Done("crypt.left_guard") And Done("crypt.right_guard") Then
            ClearCryptFoes 8, "sexton"
        Else
            ClearCryptFoes 8
        End If
        Wait
        Expect Ticks < since + 3000, "the guards are beaten"
    Loop
    Wait 80
    Picture "founder"
    WaitUntilFree
    Expect bag.Count("ember") = 1, "she has the ember"
End Sub

Sub PlayCrypt()
    WaitUntilFree
    FetchBronzeKey
    GoToPlace 18.2, 27.7, 1, 0.8
    UseInCrypt "bronze"
    FetchCharm
    FetchSilverKey
    GoToPlace 25.9, 20.8, 3, 0.5
    UseInCrypt "silver"
    WinEmber
    UseThing World.Find("exit")
End Sub
