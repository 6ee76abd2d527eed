"""The cavern's distances: three depths of pillars in a glowing haze, and the night outside.

Each picture joins itself at left and right.
"""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from camera import cut_out
from lamplighter.cavern_layout import SKY_ROWS
from lamplighter.cavern_paint import dither, finer, mix, noise, pixels, shades, shifted
from lamplighter.palette import BONE, DUSK, FLAME, NIGHT, PLUM, SLATE, SPIRIT, WATER
from model import CELL, Array, Mask, rgb, scramble, vector

WIDTH = 704
HAMLETS = (330, 330, 560)  # Where the houses gather.
HAZE = finer(
    (
        NIGHT[1],
        mix(NIGHT[2], SLATE[0], 0.5),
        mix(WATER[1], NIGHT[2], 0.35),
        mix(SPIRIT[1], WATER[1], 0.3),
        mix(SPIRIT[1], SPIRIT[2], 0.5),
        mix(SPIRIT[2], SPIRIT[3], 0.4),
    ),
    4,
)


def from_column(x: Array, middle: float) -> Array:
    return (x - middle + WIDTH / 2) % WIDTH - WIDTH / 2


def mist(y: Array) -> Array:
    """The haze's tone, which is brightest over the lake."""
    return vector(np.interp(y / len(y), (0, 0.3, 0.68, 1), (5, 9.5, 17, 14)))


def formations(
    x: Array, y: Array, pillars: Sequence[tuple[int, int, float]], teeth: int, seed: int
) -> Mask:
    """A roof and a floor with their teeth, and pillars: each an x, a half width and a waist."""
    random, height = np.random.default_rng(seed), len(y)
    ledges = noise(x, y * 5, WIDTH, 9, seed) * 9 + noise(x, y * 2, WIDTH, 44, seed) * 4
    roof = height * 0.15 + 70 * noise(x[:1], 0 * x[:1], WIDTH, 6, seed)
    floor = height * 0.86 + 80 * noise(x[:1], 0 * x[:1], WIDTH, 5, seed + 1)
    for _ in range(teeth):
        for line, way in ((roof, 1), (floor, -0.8)):
            size = random.uniform(0.25, 1) ** 2 * height * 0.2
            across = abs(from_column(x[:1], random.uniform(0, WIDTH)))
            line += way * size * np.clip(1 - across / (5 + size * 0.17), 0, 1) ** 1.5
    rock = (y < roof + ledges) | (y > floor + ledges)
    for middle, half, waist in pillars:
        flare = half * (1 + 22 * abs(y / height - waist) ** 2.4)
        lean = 26 * noise(0 * y[:, :1], y[:, :1], WIDTH, 4, middle)
        rock |= abs(from_column(x, middle) + lean) < flare + ledges * (0.5 + half / 22)
    return np.asarray(rock)


def modelled(x: Array, y: Array, rock: Mask, depth: int, seed: int) -> Array:
    """Tones that make a silhouette round: a lit left side, and the flutes that water has worn."""
    flutes = noise(x, y / 9, WIDTH, 80, seed) + 0.5 * noise(x, y * 2, WIDTH, 30, seed)
    lit = [~np.roll(shifted(rock, 0, step // 2), step, 1) for step in (2, depth, 2 * depth)]
    return vector(1.0 * lit[0] + (lit[1] & (flutes > -0.25)) + (lit[2] & (flutes > 0.02))) - (
        flutes < -0.3
    )


def far() -> Image.Image:
    x, y = pixels(WIDTH, 576)
    tone = mist(y) + 2.4 * noise(x, y * 2, WIDTH, 4, 1)
    beams = noise(x - y * 0.35, 0 * y, WIDTH, 13, 5)
    tone += np.clip(beams * 9, 0, 2) * np.clip(1.2 - y / 480, 0, 1) + dither(x, y) * 0.7
    ranges = (
        (((40, 7, 0.5), (200, 10, 0.45), (330, 6, 0.55), (520, 12, 0.5), (620, 5, 0.5)), 1.3),
        (((120, 14, 0.52), (420, 18, 0.47)), 2.8),
    )
    for seed, (pillars, darkness) in enumerate(ranges):
        rock = formations(x, y, pillars, 30, seed + 20)
        body = mist(y) - darkness + 0.6 * modelled(x, y, rock, 5, seed) + dither(x, y) * 0.5
        tone[rock] = body[rock]
    return cut_out(shades(HAZE, tone), x > 0)


def add_sparkles(colors: Array, where: Mask, count: int, seed: int) -> None:
    """Glow-worms and far crystals, in drifts."""
    random = np.random.default_rng(seed)
    places = np.argwhere(where[4:-4, 4:-4]) + 4
    for index, (row, column) in enumerate(places[random.integers(len(places), size=count)]):
        ramp = PLUM if column % 200 < 50 else SPIRIT
        if index % 5 == 0:
            colors[row - 2 : row + 3, column] = colors[row, column - 1 : column + 2] = rgb(ramp[2])
        colors[row, column] = rgb(ramp[3])


def middle() -> Image.Image:
    x, y = pixels(WIDTH, 672)
    rock = formations(x, y, ((60, 20, 0.55), (300, 13, 0.46), (560, 24, 0.5)), 22, 31)
    span = from_column(x, 430) / 130
    deck = 330 + 12 * span + 8 * noise(x, 0 * y, WIDTH, 20, 2)
    icicles = 26 * np.clip(noise(x, 0 * y, WIDTH, 90, 3), 0, 1)
    rock |= (abs(span) < 1) & (y > deck) & (y < deck + 13 + 60 * span**4 + icicles)
    tone = mist(y) * 0.7 - 1.4 + 0.8 * modelled(x, y, rock, 7, 2) + dither(x, y) * 0.5
    colors = shades(HAZE, tone + np.clip((y - 520) / 40, 0, 3))
    add_sparkles(colors, rock & (noise(x, y, WIDTH, 8, 4) > 0.22), 150, 1)
    return cut_out(colors, rock)


def near() -> Image.Image:
    x, y = pixels(WIDTH, 832)
    rock = formations(x, y, ((210, 27, 0.52),), 13, 47)
    tone = mist(y) * 0.36 + 0.2 + modelled(x, y, rock, 10, 3) + dither(x, y) * 0.4
    colors = shades(HAZE, tone)
    add_sparkles(colors, rock & (noise(x, y, WIDTH, 9, 6) > 0.25), 130, 2)
    return cut_out(colors, rock)


def stars() -> Image.Image:
    x, y = pixels(WIDTH, 384)
    ramp = finer((NIGHT[1], NIGHT[2], NIGHT[3], DUSK[0], DUSK[1], DUSK[2]), 4)
    milky = np.exp(-(((y - 170 - 70 * np.sin(x / WIDTH * 2 * np.pi)) / 46) ** 2))
    cloud = milky * (2.6 + 3 * noise(x, y, WIDTH, 18, 1) + 2 * noise(x, y, WIDTH, 50, 2))
    moon = np.hypot(x - 400, y - 150)
    tone = np.interp(y, (0, 200, 370), (0, 5, 19)) + cloud + 5 * np.exp(-moon / 44)
    colors = shades(ramp, tone + dither(x, y) * 0.8)
    chance = scramble(x, y, 3) / (1 + 3 * milky) * (1 + (y / 260) ** 6)
    bright = chance < 0.00022
    for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        colors[shifted(bright, *step)] = rgb(SLATE[3])
    colors[chance < 0.004], colors[chance < 0.0013] = rgb(NIGHT[4]), rgb(SLATE[4])
    colors[bright] = rgb(BONE[4])
    crescent = (moon < 22) & (np.hypot(x - 410, y - 143) > 19)
    colors[crescent] = shades(BONE, 4.0 - (noise(x, y, WIDTH, 110, 8) > 0.2))[crescent]
    return cut_out(colors, x > 0)


def add_village(colors: Array, x: Array, y: Array, level: float) -> None:
    random = np.random.default_rng(2)
    for offset in np.sort(random.uniform(-8, 14, 36)):
        across = from_column(x, random.normal(random.choice(HAMLETS), 40))
        down = y - level - offset
        house = (abs(across) < 4 + (down < -2)) & (down < 3) & (down > abs(across) * 0.8 - 7)
        glow = (1 - np.hypot(across, down * 1.5) / 13).clip(0)[..., None]
        colors += (rgb(DUSK[3]) - colors) * np.round(glow * 3) / 22
        colors[house] = shades((DUSK[0], NIGHT[4]), 1.0 * (down > -2))[house]
        colors[(abs(across + 1) < 1.5) & (abs(down) < 1.5)] = rgb(FLAME[3])


def valley() -> Image.Image:
    """Far ranges, and under them the lamps of the village."""
    x, y = pixels(WIDTH, SKY_ROWS * CELL)
    ramp = finer((NIGHT[1], NIGHT[2], NIGHT[3], NIGHT[4], PLUM[4]), 3)
    colors, inside = np.zeros((*x.shape, 3)), x < 0
    ranges = ((335, 150, 7), (372, 90, 5.6), (418, 50, 4.4), (474, 30, 3), (556, 50, 1.6))
    for seed, (level, height, tone) in enumerate(ranges):
        ridges = abs(noise(x, 0 * y, WIDTH, 7, seed + 3)) * 2 - 0.5
        land = y > level - 30 + height * 0.6 * ridges + 9 * noise(x, 0 * y, WIDTH, 50, seed)
        lit = ~shifted(land, 9, 3) | ~shifted(land, 26, 4) & (noise(x + y, y, WIDTH, 50, 1) > 0)
        haze = np.clip((y - level + 34) / 16, 0, 3) + dither(x, y) * 0.6
        colors[land] = shades(ramp, tone + haze + lit * (2.6 - seed * 0.4))[land]
        inside |= land
        if seed == 3:
            add_village(colors, x, y, level - 18)
    return cut_out(colors, inside)


# Each with its parallax along x and y. The night keeps to the top of the map.
CAVE_LAYERS = {"far": (far, 0.12, 0.08), "middle": (middle, 0.3, 0.17), "near": (near, 0.55, 0.32)}
NIGHT_LAYERS = {"stars": (stars, 0.04), "valley": (valley, 0.16)}
