' Says how far the player has got, and changes nothing.
Sub Watch()
    Dim x, y
    Print LevelName
    Do Until LevelName = "village" : Wait : Loop
    Print LevelName
    Do Until InScene() : Wait : Loop
    Do Until IsFree() : Wait : Loop
    Print "free"
    x = hero.X : y = hero.Y
    Do Until hero.DistanceTo(x, y, hero.Z) > 0.5 : Wait : Loop
    Print "walked"
    Do Until Left(hero.Animation, 6) = "attack" : Wait : Loop
    Print "struck"
End Sub

StartTask Watch()
