' Tomas and his shop.
Option Explicit

Private wares, prices
wares = Array("oil", "bread", "lens")
prices = Array(OilPrice, 4, 18)

Class Tomas
    Sub Spawn()
        SetUpPerson Me, 0
    End Sub

    Function Hint()
        Hint = "village.hint_shop"
    End Function

    Sub Use()
        Dim chosen
        Tell Me, Stage()
        Do
            Set chosen = PriceList().Show()
            Wait chosen
            If chosen.Index < 0 Or chosen.Index > UBound(wares) Then Exit Do
            Sell Me, wares(chosen.Index), prices(chosen.Index)
        Loop
    End Sub
End Class

' He can be spoken to across it.
Class Counter
    Sub Spawn()
        Me.AddTag "usable"
    End Sub

    Function Hint()
        Hint = World.Find("tomas").Hint()
    End Function

    Sub Use()
        World.Find("tomas").Use
    End Sub
End Class

Private Function PriceList()
    Dim menu, index, item
    Set menu = New Menu
    menu.Title = Translate("village.shop_title", coins)
    For index = 0 To UBound(wares)
        item = wares(index)
        menu.AddButton Translate("item." & item), Translate("item." & item & "_help")
        menu.Enabled(index) = Not IsSoldOut(item)
        menu.Detail(index) = Translate("village.shop_price", prices(index))
        If IsSoldOut(item) Then menu.Detail(index) = Translate("village.shop_sold")
    Next
    menu.AddButton Translate("village.shop_leave")
    If Done("village.oil") Then menu.Cursor = menu.Count - 1
    Set PriceList = menu
End Function

Private Function IsSoldOut(item)
    Select Case item
        Case "oil" : IsSoldOut = Done("village.oil")
        Case "lens" : IsSoldOut = bag.Count(item) > 0
        Case Else : IsSoldOut = bag.Count(item) >= 5
    End Select
End Function

' Nothing is sold before the oil, so she cannot spend the coins that it needs.
Private Sub Sell(tomas, item, price)
    If item <> "oil" And Not Done("village.oil") Then
        Tell tomas, "oil_first"
    ElseIf coins < price Then
        Sfx "locked"
        Wait Speak("tomas", "village.tomas_short", price - coins)
    Else
        coins -= price
        If item = "oil" Then MarkDone "village.oil"
        Sfx "buy"
        Give item
        Checkpoint "fountain"
    End If
End Sub
