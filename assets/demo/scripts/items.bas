' What can be in the bag. An item's texts are item.NAME and item.NAME_help.
Option Explicit

Dim itemNames
itemNames = Array("oil", "bread", "lens", "wick", "crypt_key", "bronze_key", "silver_key", "charm", "ember")

' Again whenever the bag is shown, since the language may have changed.
Sub DefineItems()
    Dim item
    bag.Title = Translate("menu.bag")
    For Each item In itemNames
        bag.Define item, Icon(item), Translate("item." & item & "_help"), 9, Translate("item." & item)
    Next
End Sub

Sub Give(item)
    bag.Add item
    If item = "charm" Then life = MaxLife()
    If item = "lens" Then TrimLantern
    Sfx "item"
    NotifyOfItem item
End Sub

Sub UseItem(item)
    If item <> "bread" Then
        Wait Speak("luz", "item." & item & "_use")
    ElseIf life = MaxLife() Then
        Wait Speak("luz", "item.bread_use")
    Else
        bag.Remove "bread"
        HealHero 4
    End If
End Sub
