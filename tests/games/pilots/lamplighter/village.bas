' Earns and buys the oil, lights the lamps, takes the cat home, and goes into the crypt.
Option Explicit

Private Sub Visit(name)
    UseThing World.Find(name)
    WaitUntilFree
End Sub

Private Sub BuyOil()
    Fight World.Find("home pot")
    Fight World.Find("door pot")
    With World.Find("shop door")          ' round Ines
        GoToPlace .X - 1.8, .Y + 3.5, .Z, 0.8
        GoToPlace .X, .Y + 1.8, .Z, 0.8
    End With
    Fight World.Find("shop pot")
    Expect coins = 10, "three pots pay for the oil"
    With World.Find("shop door")
        GoToPlace .X, .Y + 0.6, .Z
        If hands = "mouse" Then
            Wait 20
            MoveMouse .ScreenX + 36, .ScreenY - 36
            Tap "choose"
            Do While hero.OnItsWay : Wait : Loop
            Expect hero.Y < .Y, "a click on the shop takes her in"
        End If
    End With
    Visit "counter"
    Wait 10
    Picture "shop"
    Pick 0
    Pick 3
    WaitUntilFree
    Expect coins = 0 And bag.Count("oil") = 1, "she has bought the oil"
End Sub

Private Sub FetchTheCat()
    Visit "river lamp"
    Visit "cat"
    Picture "under-the-bridge"
    Visit "waterfall chest"
    Expect hero.Z = 0 And coins = 10, "the bank leads under the bridge to the chest"
    Visit "pia"
    Expect coins = 20, "Pia pays for her cat"
    Expect World.Find("cat").DistanceTo(hero) < 4, "the cat has followed her up the stairs"
End Sub

Sub PlayVillage()
    Do Until PromptKind = 0 : Wait : Loop
    Wait 60
    Picture "opening"
    WaitUntilFree
    BuyOil
    Visit "plaza lamp"
    Visit "ines"
    Expect bag.Count("bread") = 1, "Ines gives a loaf for her lamp"
    Visit "garden lamp"
    FetchTheCat
    Visit "bridge lamp"
    Visit "gate lamp"
    Expect World.Count("lit") = 5 And bag.Count("oil") = 0, "the five lamps take all the oil"
    Visit "amaranta"
    Expect bag.Count("wick") = 1 And bag.Count("crypt_key") = 1, "Amaranta gives the wick and the key"
    Picture "plaza"
    Visit "mateo"
    UseThing World.Find("crypt door")
    Wait 40
    Picture "graveyard"
End Sub
