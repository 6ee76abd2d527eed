"""The valley of Valdeluz as a painting, for the title, the intro and the credits."""

import numpy as np

from lamplighter import front_buildings as build
from lamplighter import palette as p
from lamplighter.front_moods import Mood
from lamplighter.front_paint import Painting, Ramp, blurred, curve, hazed, mixed, noise, shifted
from lamplighter.front_sky import HEIGHT, PEAK_X, PEAK_Y, SUN_X, WIDTH, far_range, mountain
from model import Array, Mask, rgb, scramble, vector

SHORE = 384
FIRE = (PEAK_X, PEAK_Y - 58)
ROAD = (
    (300, 378),
    (352, 377),
    (384, 371),
    (408, 365),
    (432, 371),
    (462, 364),
    (486, 350),
    (470, 338),
    (492, 326),
)
# Where each stands, its gable's and its side's widths, and its storeys.
HOUSES = (
    *((232, 345, 12, 12, 1), (292, 341, 12, 14, 2), (322, 348, 12, 12, 1), (204, 356, 12, 10, 1)),
    *((252, 357, 14, 18, 2), (342, 361, 12, 14, 2), (306, 363, 16, 14, 1), (176, 369, 12, 14, 1)),
    *((222, 371, 16, 14, 2), (280, 376, 14, 16, 2), (196, 381, 12, 12, 1), (250, 382, 12, 16, 1)),
    (322, 377, 12, 12, 1),
)


def stand(art: Painting, thing: Painting, x: float, y: float) -> None:
    art.paste(thing, x - thing.size[0] // 2, y - thing.size[1])


def skyline(heights: tuple[int, ...], seed: int) -> Array:
    """A smooth line through heights that are spread evenly across the picture."""
    knots = vector(curve(list(zip(np.linspace(0, WIDTH, len(heights)), heights))))
    x = vector(np.arange(WIDTH))
    return vector(np.interp(x, *knots.T) + noise(x / 30, x * 0, seed, 2) * 4)


def hill(mood: Mood, top: Array, seed: int) -> Painting:
    """Fields between hedges."""
    art = Painting(WIDTH, HEIGHT)
    below = art.y - top
    along = (art.x + below * 2.6 + noise(art.x / 60, art.y / 30, seed) * 30) / 52
    down = (below + noise(art.x / 70, art.y / 50, seed + 1) * 16) / 13
    crop = scramble(along, down, seed)
    furrows = (crop > 0.62) * ((art.x * 0.3 - art.y) % 3 < 1)
    glow = np.exp(-(((art.x - SUN_X) / 260) ** 2))
    level = 1.2 + glow * 1.6 + np.exp(-below.clip(0) / 7) * 1.8 + crop * 1.8 - furrows - below / 45
    art.shade(below > 0, mood.meadow, level + noise(art.x / 5, art.y / 1.5, seed) * 0.8, 0.5)
    hedges = (along % 1 < 0.05) | (down % 1 < 0.1)
    art.fill(hedges & (below > 4) & (noise(art.x / 6, art.y / 4, seed) > -0.15), mood.foliage[2])
    return art


def plant(
    art: Painting, ramp: Ramp, top: Array, woods: tuple[int, int, int], heights: range
) -> None:
    """The woods are a left edge, a right edge and how many trees stand between them."""
    left, right, count = woods
    chance = np.random.default_rng(left + count)
    kinds = [build.pine(ramp, height, height) for height in heights]
    x = chance.integers(left, right, count)
    thickness = np.minimum(np.where(left > 0, x - left, 99), np.where(right < WIDTH, right - x, 99))
    y = top[x] + 2 + chance.random(count) * thickness.clip(0, 99) * heights[-1] / 50
    for index in np.argsort(y, kind="stable"):
        stand(art, kinds[index % len(kinds)], x[index], y[index])


def far_hills(mood: Mood) -> Painting:
    top = skyline((276, 284, 300, 311, 306, 314, 318, 304, 296), 1)
    art = hill(mood, top, 3)
    for woods in ((0, 130, 170), (250, 330, 26), (400, WIDTH, 330)):
        plant(art, mood.foliage, top, woods, range(8, 14))
    stand(art, build.windmill(mood), 166, top[166] + 5)
    art.tint(mood.valley_mist, ~glass_in(art) * (0.3 + (art.y - top).clip(0, 50) / 130), 14)
    return art


def village(mood: Mood) -> Painting:
    top = skyline((318, 330, 345, 334, 334, 356, 330, 326, 318), 2)
    art = hill(mood, top, 7)
    art.fill(art.line(2.4, *curve(ROAD, 4)), mood.dimmed(p.EARTH)[3])
    bends = 406 + np.sin((art.y - 350) / 3.4) * (380 - art.y).clip(0) / 3
    river = (np.abs(art.x - bends) < 1 + (art.y - 342).clip(0) ** 2 / 64) & (art.y > top)
    art.shade(river, mood.sky, len(mood.sky) * 0.42 + noise(art.x / 6, art.y, 2) * 5)
    for woods in ((0, 150, 150), (496, WIDTH, 170)):
        plant(art, mood.foliage, top, woods, range(14, 27, 2))
    things = [(272, 346, build.belfry(mood)), (408, SHORE, build.bridge(mood))]
    for number, (x, y, gable, side, storeys) in enumerate(HOUSES):
        roof = p.SLATE if number % 4 == 1 else p.TERRACOTTA
        things.append((x, y, build.house(mood, gable, side, storeys, roof)))
    oaks = ((186, 352), (216, 340), (312, 338), (364, 358), (156, 374), (140, 382), (356, 383))
    for number, (x, y) in enumerate(
        (*oaks, (300, 384), (452, 352), (462, 383), (484, 379), (506, 384))
    ):
        leaves = mood.dimmed(hazed(p.AUTUMN, p.LEAF[1], 0.25)) if number % 3 == 0 else mood.foliage
        things.append((x, y, build.oak(leaves, 7 + number % 3, number)))
    for x, y, thing in sorted(things, key=lambda each: each[1]):
        stand(art, thing, x, y)
    art.pixels[SHORE:] = 0
    return art


def glass_in(art: Painting) -> Mask:
    return np.asarray((art.pixels[..., :3] == rgb(build.GLASS)).all(axis=2))


class Valley:
    """All that lies between the sky and the foreground."""

    def __init__(self, mood: Mood) -> None:
        self.mood = mood
        self.village = village(mood)
        self.land = far_range(mood)
        self.land.paste(mountain(mood), 0, 0)
        stand(self.land, build.beacon(mood), PEAK_X, PEAK_Y + 4)
        self.land.paste(far_hills(mood), 0, 0)
        self.land.paste(self.village, 0, 0)
        self.glass = glass_in(self.land)
        # Each pane has its top left pixel's number, from 0 to 1.
        self.turn = scramble(self.land.x, self.land.y, 9)
        for right, down in ((1, 0),) * 4 + ((0, 1),) * 6:
            joined = self.glass & shifted(self.glass, right, down)
            self.turn[joined] = np.roll(self.turn, (down, right), (0, 1))[joined]

    def painted(self, lit_share: float) -> Painting:
        """With so many of its windows lit."""
        art = Painting(WIDTH, HEIGHT)
        art.pixels = self.land.pixels.copy()
        is_lit = self.glass & (self.turn < lit_share)
        art.fill(self.glass, self.mood.dimmed(p.SLATE)[0])
        art.tint(p.FLAME[1], vector(blurred(vector(is_lit), 3.5).clip(0, 0.12) * 3), 10)
        art.shade(is_lit, p.FLAME, 2.0 + shifted(is_lit, 0, 1))
        self.add_lake(art, is_lit)
        return art

    def add_lake(self, art: Painting, is_lit: Mask) -> None:
        out = art.y - SHORE
        ripples = noise(art.x / (14 + out.clip(0) / 3), art.y / 1.3, 4, 2)
        path = np.exp(-(((art.x - SUN_X - 30) / 170) ** 2))
        glow = 0.3 + path * 0.5 - out / 330 + ripples * 0.16
        art.shade(out > 0, self.mood.sky, glow * len(self.mood.sky), 0.4)
        rows = (SHORE - 1 - out * 1.15 + ripples * 4).clip(0, SHORE - 1).astype(int)
        columns = (art.x + ripples * (3 + out / 7)).clip(0, WIDTH - 1).astype(int)
        mirrored = (
            (out > 0) & (self.village.pixels[rows, columns, 3] > 0) & (ripples < 0.42 - out / 130)
        )
        art.pixels[mirrored] = art.pixels[rows, columns][mirrored]
        art.tint(mixed(p.WATER[1], self.mood.shadow, self.mood.darkness), vector(out > 0) * 0.3, 10)
        streaks = np.any([shifted(is_lit, right, -down) for right in (0, 1) for down in (0, 3)], 0)
        art.fill((out > 0) & streaks[rows, columns] & (art.y % 2 < 1), p.FLAME[2])
        art.fill((out > 0) & (out < 1) & (ripples > -0.1), self.mood.haze)


def foreground(mood: Mood) -> Painting:
    """The crag that Luz stands on, and the pines that frame the view."""
    art = Painting(WIDTH, HEIGHT)
    dark = hazed(mood.foliage, p.NIGHT[0], 0.45)
    for x, y, height in (
        (14, 440, 230),
        (52, 440, 130),
        (632, 500, 170),
        (596, 500, 104),
        (562, 500, 62),
    ):
        stand(art, build.pine(dark, height, x), x, y)
    top = skyline((410, 419, 428, 486, 500, 496, 482, 470, 462), 5)
    below = art.y - top
    slabs = noise(art.x / 26 + art.y / 40, art.y / 11, 6, 3)
    level = 0.7 + (slabs - np.roll(slabs, (2, 1), (0, 1))) * 9 - below / 70
    art.shade(below > 0, mood.crag, level + 0.4, 0.3)
    blades = scramble(art.x, art.x * 0, 3) ** 3 * 7
    turf = (below > -blades) & (below < 15 + noise(art.x / 9, art.y * 0, 2, 3) * 16 + blades)
    tufts = noise(art.x / 1.4, art.y / 4, 7) * 1.8
    art.shade(turf, (*dark[:3], *mood.meadow[2::2]), 3.8 - below / 5.5 + tufts)
    flowers = turf & (scramble(art.x, art.y, 4) > 0.992) & (below < 9)
    art.fill(flowers | shifted(flowers, 1, 0), mood.dimmed(p.PLASTER)[4])
    return art
