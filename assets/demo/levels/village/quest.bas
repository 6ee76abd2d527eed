' How far the quest has come, and what Luz should do next.
Option Explicit

Const LampCount = 5, OilPrice = 10

' "oil", "lamps", "reward" or "crypt". People's lines are chosen by it.
Function Stage()
    If Done("village.rewarded") Then
        Stage = "crypt"
    ElseIf LitLamps() = LampCount Then
        Stage = "reward"
    ElseIf Done("village.oil") Then
        Stage = "lamps"
    Else
        Stage = "oil"
    End If
End Function

Function LitLamps()
    LitLamps = World.Count("lit")
End Function

' The goal follows from the flags alone, so it is right whatever she does first, and after a Continue.
Sub KeepGoal()
    Dim shown, goal
    Do
        goal = NextGoal()
        If IsFree() And shown <> goal(0) & goal(1) Then
            shown = goal(0) & goal(1)
            SetGoal "village." & goal(0), goal(1), goal(2)
        End If
        GuideTo goal(3)
        Wait 10
    Loop
End Sub

' Its text's key, two numbers for that text, and where to go.
Private Function NextGoal()
    Select Case Stage()
        Case "oil"
            If coins >= OilPrice Then
                NextGoal = Array("goal_oil", "", "", World.Find("counter"))
            Else
                NextGoal = Array("goal_coins", coins, OilPrice, NearestCoins())
            End If
        Case "lamps"
            NextGoal = Array("goal_lamps", LitLamps(), LampCount, NearestTo(hero, "unlit", 60))
        Case "reward"
            NextGoal = Array("goal_reward", "", "", World.Find("amaranta"))
        Case Else
            If Done("village.gate") Then
                NextGoal = Array("goal_crypt", "", "", World.Find("crypt door"))
            Else
                NextGoal = Array("goal_gate", "", "", World.Find("mateo"))
            End If
    End Select
End Function

' The pots on this side of the river pay for the oil, and nothing else is sold before it.
Private Function NearestCoins()
    If IsCatFollowing() Then
        Set NearestCoins = World.Find("pia")
    ElseIf Done("village.cat_wanted") And Not Done("village.cat_home") Then
        Set NearestCoins = World.Find("cat")
    Else
        Set NearestCoins = NearestTo(hero, "Pot", 60)
    End If
End Function
