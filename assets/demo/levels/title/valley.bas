' The painted valley behind the title and the credits. All its motion follows from the time.
Option Explicit

Const BeaconX = 524, BeaconY = 98, LuzX = 112, LuzY = 426

Class PaintedValley
    Private sky, land, clouds, glow, life, isDawn

    ' The hour is "dusk" or "dawn".
    Sub Load(hour)
        isDawn = hour = "dawn"
        Set sky = LoadSprite("gfx/title/" & hour & "_sky.png")
        Set land = LoadSprite("gfx/title/" & hour & "_land.png")
        Set clouds = LoadSheet("gfx/title/" & hour & "_clouds.png", "cell=240x40")
        Set glow = LoadSprite("gfx/title/glow.png", "origin=64,64")
        Set life = LoadSheet("gfx/title/life.json", "pivots")
    End Sub

    Sub Draw(time)
        DrawSprite sky, 0, 0
        If Not isDawn Then DrawStars time
        DrawCloud 0, 560, 18, time / 26
        DrawCloud 1, 560, 150, time / 17
        DrawCloud 2, 270, 178, time / 23
        DrawCloud 3, 400, 212, time / 34
        DrawSprite land, 0, 0
        DrawGlints time
        DrawSmoke 254, 328, time
        DrawSmoke 346, 333, time + 70
        If isDawn Then DrawBirds time : DrawFlame BeaconX, BeaconY, 1 Else DrawFireflies time
        DrawSprite life.Animate("luz"), LuzX, LuzY
        If Not isDawn Then DrawGlow LuzX + 38, LuzY - 96, 1
    End Sub

    Sub DrawFlame(x, y, opacity)
        DrawGlow x, y - 10, opacity
        DrawSprite life.Animate("flame"), x, y, False, 1, 0, vbWhite, opacity
    End Sub

    Private Sub DrawGlow(x, y, opacity)
        SetBlend BlendAdd
        DrawSprite glow, x, y, False, 1, 0, vbWhite, opacity * (0.8 + 0.2 * Scatter(Ticks \ 7, 1))
        SetBlend BlendNormal
    End Sub

    Private Sub DrawCloud(number, start, y, drift)
        DrawSprite clouds(number), (start + Int(drift)) Mod 880 - 240, y
    End Sub

    Private Sub DrawStars(time)
        Dim star, x, y, reach
        For star = 1 To 14
            x = 640 * Scatter(star, 2) : y = 150 * Scatter(star, 3)
            reach = Int(1.3 + 1.3 * Sin(time / (22 + star) + star))
            FillRect x - reach, y, 2 * reach + 1, 1, RGB(160, 130, 200)
            FillRect x, y - reach, 1, 2 * reach + 1, RGB(160, 130, 200)
            Plot x, y, paperColor
        Next
    End Sub

    Private Sub DrawGlints(time)
        Dim glint, age, turn, width, color
        color = Either(isDawn, RGB(255, 248, 200), RGB(200, 100, 120))
        For glint = 1 To 16
            age = (time + 37 * glint) Mod 120
            turn = glint + 16 * ((time + 37 * glint) \ 120)
            width = Int(5 * Sin(age / 38.2))
            FillRect 236 + 170 * Scatter(turn, 4) - width, 414 + 60 * Scatter(turn, 5), 2 * width, 1, color
        Next
    End Sub

    Private Sub DrawSmoke(x, y, time)
        Dim puff, rise
        For puff = 0 To 5
            rise = (time \ 8 + 5 * puff) Mod 30
            FillCircle x + rise * rise / 60 + Sin(rise / 3), y - rise, 1 + rise \ 12, RGBA(204, 188, 200, 90 - 3 * rise)
        Next
    End Sub

    Private Sub DrawFireflies(time)
        Dim fly, x, y, brightness
        For fly = 1 To 12
            brightness = Sin(time / 40 + fly * 2.4)
            If brightness <= 0 Then Continue
            x = 20 + 230 * Scatter(fly, 6) + 16 * Sin(time / 83 + fly)
            y = 380 + 80 * Scatter(fly, 7) + 9 * Sin(time / 59 + 3 * fly)
            FillCircle x, y, 2, RGBA(200, 230, 96, 60 * brightness)
            Plot x, y, RGBA(255, 248, 200, 255 * brightness)
        Next
    End Sub

    Private Sub DrawBirds(time)
        Dim bird, x
        For bird = 0 To 4
            x = (time \ 3 + 160 - 15 * bird) Mod 700 - 30
            DrawSprite life.Animate("bird", GameTime + 170 * bird), x, 268 - x \ 12 + 5 * bird * (bird Mod 2 - 0.5)
        Next
    End Sub

    ' A number from 0 to 1 that looks random, and is always the same for the same two.
    Private Function Scatter(number, kind)
        Dim mixed
        mixed = (number Mod 4000 + 97 * kind) * 7919 Mod 10007
        Scatter = ((mixed * mixed + kind) Mod 10007) / 10007
    End Function
End Class
