"""The view from the summit, by night and at dawn: the sky, the ranges, the valley and its clouds."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from camera import cut_out
from lamplighter import palette as p
from lamplighter.beacon_paint import cells, dither, first_seen, mix, noise, over, ramp
from model import Array, rgb, scramble, vector

NIGHT_AMBIENT = 0xA8A4DC
SKY_SIZE = (704, 330)
LAND_SIZE = (768, 470)
HORIZON = 52  # In the picture of the land.
SUN_X = 210
VILLAGE = (176, 112)


@dataclass(frozen=True)
class Hour:
    sky: tuple[int, ...]  # From the top down.
    rock: tuple[int, ...]
    snow: tuple[int, ...]
    valley: tuple[int, ...]
    cloud: tuple[int, ...]
    haze: int
    ambient: int  # The world multiplies the view by this, so the picture is made that much brighter.

    def picture(self, colors: Array, inside: Array) -> Image.Image:
        return cut_out(colors * 255 / rgb(self.ambient), inside > 0)


NIGHT = Hour((*p.NIGHT[:4], p.DUSK[0], p.DUSK[1]), p.NIGHT[:4], (*p.NIGHT[2:], 0x8C88C4),
             (p.NIGHT[0], p.LEAF[0], p.SPIRIT[0], p.WATER[2]), (*p.NIGHT[2:], 0x8478B4), p.NIGHT[3],
             NIGHT_AMBIENT)
DAWN = Hour((p.WATER[2], p.SLATE[3], p.PLUM[4], p.CRIMSON[4], p.DUSK[4], p.FLAME[4]),
            (p.NIGHT[2], p.DUSK[0], p.DUSK[1], p.DUSK[2]), (p.NIGHT[4], p.PLUM[3], p.DUSK[4], p.FLAME[4]),
            (p.LEAF[1], p.GRASS[2], p.GRASS[4], p.WATER[4]),
            (p.PLUM[3], p.CRIMSON[4], p.DUSK[4], p.PLASTER[4]), 0xE8A098, 0xFFFFFF)


def pixels(size: tuple[int, int]) -> tuple[Array, Array]:
    x, y = np.meshgrid(np.arange(size[0]), np.arange(size[1]))
    return vector(x), vector(y)


def sky(hour: Hour) -> Image.Image:
    x, y = pixels(SKY_SIZE)
    level = 0.3 + 3.3 * (y / 255) ** 1.8 + 1.7 * np.exp(-np.hypot((x - SUN_X) / 300, (y - 235) / 70) ** 2)
    streaks = noise(x / 150, y / 11, 3) - abs(y - 160) / 330
    level += 0.7 * (streaks > 0.05) + 0.5 * (streaks > 0.16)
    if hour is NIGHT:
        galaxy = np.exp(-(((y - 220 + 0.34 * x) / 46) ** 2)) * (0.7 + 1.5 * noise(x / 34, y / 26, 1, 4))
        level += galaxy.clip(0)
    colors = ramp(hour.sky, level + dither(x, y) / 4, 4)
    if hour is NIGHT:
        is_star = scramble(x, y, 5) > 0.9965 - 0.014 * galaxy + y / 110000
        colors = over(colors, is_star, mix(colors, rgb(hour.ambient), 0.35 + 0.65 * scramble(x, y, 6)))
    return hour.picture(colors, 1 + x)


def land(hour: Hour) -> Image.Image:
    """In perspective: `down` is how far under the horizon the valley's floor would be."""
    right, down = np.meshgrid(np.arange(LAND_SIZE[0]) - LAND_SIZE[0] / 2, np.geomspace(520, 14, 900))
    scale = (down + 60) / 120
    x, y = right / scale / 150, -7 * np.log(scale)
    ridges = sum((0.5 - abs(noise(x * n + 9, y * n, n, 1)) * 2.4) / n for n in (1, 2, 4, 9))
    course = (VILLAGE[0] - LAND_SIZE[0] / 2) / 150 + 0.2 - 0.08 * y + 0.2 * np.sin(1.7 * y)
    from_valley = np.hypot((x - course) / 1.1, (y + 2.6) / 4.4)
    wildness = ((from_valley - 0.8) * 2.2).clip(0, 1)
    height = (0.45 + 0.62 * vector(ridges)).clip(0.02) * wildness * (0.4 + 0.7 * ((y + 1) / 3).clip(0, 1))
    slope = np.gradient(height, axis=1) * scale * 190

    columns, rows = pixels(LAND_SIZE)
    tops = HORIZON + down - height * 100 * scale
    seen = first_seen(tops, rows[:, 0])
    x, y, height, slope, course = (np.take_along_axis(each, seen, 0)
                                   for each in (x, y, height, slope, course))
    light = np.clip(0.45 + 0.8 * slope, 0, 1)
    colors = ramp(hour.rock, 0.6 + 2.2 * light, 1)
    is_snow = height + 0.25 * noise(x * 9, y * 5, 2, 2) > 0.62
    colors = over(colors, is_snow, ramp(hour.snow, 0.6 + 2.4 * light, 1))
    fields = cells(x, y * 0.5, 0.11, 3)
    floor = ramp(hour.valley, np.where(fields.edge < 0.008, 0.3, 0.9 + 1.1 * fields.chance(1)))
    woods = ramp(hour.valley, 0.1 + 0.7 * light + 0.5 * (scramble(columns / 2, rows / 2) > 0.6))
    colors = over(over(colors, height < 0.16 + 0.2 * noise(x * 6, y * 6, 4, 2), woods), height < 0.01, floor)
    is_river = (abs(x - course - 0.1 * np.sin(y * 5)) < 0.025) & (height < 0.01)
    colors = over(colors, is_river, rgb(hour.valley[3]))
    for house_x, house_y in houses():
        colors[house_y - 1:house_y + 2, house_x - 2:house_x + 2] = rgb(p.PLASTER[3]) * rgb(hour.haze) / 255
        colors[house_y - 3:house_y - 1, house_x - 2:house_x + 3] = rgb(p.TERRACOTTA[2]) * rgb(hour.haze) / 255
    haze = (0.14 + y.clip(0) / 9 + (0.5 - height).clip(0) * y.clip(0) / 3).clip(0, 0.9)
    colors = mix(colors, rgb(hour.haze), np.round(haze * 8 + 0.5 * dither(columns, rows)) / 8)
    return hour.picture(colors, rows - tops.min(0))


def houses() -> list[tuple[int, int]]:
    places = np.random.default_rng(4).normal(VILLAGE, (19, 6.5), (30, 2))
    return sorted({(int(x) // 6 * 6 + int(y) // 4 % 2 * 2, int(y) // 4 * 4) for x, y in places})


def cloud(hour: Hour, width: int, seed: int) -> Image.Image:
    """Billows on a flat base, each lit from the upper left."""
    size = (width, width // 4)
    x, y = pixels(size)
    random, level = np.random.default_rng(seed), np.full(x.shape, -1.0)
    ragged = 0.3 * noise(x / 7, y / 4, seed, 2)
    for row in np.linspace(0, 1, 34):
        along = random.uniform(-1, 1) * (0.35 + 0.47 * row)
        radius = size[1] * random.uniform(0.2, 0.36) * (1.05 - 0.7 * abs(along))
        u = (x - width / 2 * (1 + along)) / radius / 1.9
        v = (y - size[1] * (0.42 + 0.36 * row + 0.08 * abs(along))) / radius
        billow = 2.1 - 0.9 * row - 0.45 * u - 1.05 * v + ragged
        level = np.where(np.hypot(u, np.where(v > 0, v * 1.7, v)) + ragged < 1, billow.clip(0), level)
    return hour.picture(ramp(hour.cloud, level + dither(x, y) / 3), level + 0.5)
