"""The sky and the mountains of the painted valley."""

from collections.abc import Callable

import numpy as np

from lamplighter import palette as p
from lamplighter.front_moods import Mood
from lamplighter.front_paint import Painting, blurred, mixed, noise, shifted
from model import Array, Mask, scramble, unit, vector

WIDTH, HEIGHT = 640, 480
SUN_X, HORIZON = 236, 268
PEAK_X, PEAK_Y = 524, 156
TO_LIGHT = unit([-0.85, -0.1, 0.5])


def sky(mood: Mood) -> Painting:
    art = Painting(WIDTH, HEIGHT)
    everywhere = art.x > 0
    from_sun = np.hypot((art.x - SUN_X) / 330, (art.y - HORIZON) / 130)
    streaks = noise(art.x / 150, art.y / 7, 3, 2) * 0.05 * art.y / HORIZON
    glow = (art.y / HORIZON).clip(0, 1) ** 1.4 * 0.66 + np.exp(-1.5 * from_sun**1.5) * 0.4 + streaks
    art.shade(everywhere, mood.sky, (glow + 0.04) * (len(mood.sky) - 1), 0.8)
    if mood.is_dawn:
        angle = np.arctan2(art.y - 246, art.x - SUN_X)
        reach = np.hypot(art.y - 246, art.x - SUN_X)
        rays = (np.sin(angle * 17) > 0.2) * np.exp(-reach / 130) * 0.4
        art.tint(p.FLAME[4], rays + np.exp(-reach / 38), 14)
        art.fill(reach < 21, 0xFFFFF0)
    else:
        scatter_stars(art, glow)
    return art


def scatter_stars(art: Painting, glow: Array) -> None:
    galaxy = np.exp(-(((art.y - 170 + art.x * 0.27) / 36) ** 2))
    galaxy *= (0.6 + noise(art.x / 40, art.y / 24, 8, 4)).clip(0, 1) * (glow < 0.6)
    art.tint(p.NIGHT[4], galaxy * 0.2, 20)
    rarity = scramble(art.x, art.y, 5) / (1 + 5 * galaxy)
    art.fill((rarity < 0.006) & (glow < 0.3), p.NIGHT[3])
    art.fill((rarity < 0.0025) & (glow < 0.38), p.NIGHT[4])
    art.fill((rarity < 0.0007) & (glow < 0.45), p.PLUM[4])


def cloud(mood: Mood, width: int, height: int, seed: int, brightness: float) -> Painting:
    """A long bank, lit from below by the sun behind the mountains."""
    art = Painting(width, height)
    across, down = art.x / width * 2 - 1, art.y / height
    body = 1 - across**2 - np.where(down < 0.68, (0.68 - down) / 0.62, (down - 0.68) / 0.28) ** 1.3
    lumps = noise(art.x / 22, art.y / 9, seed, 3) * (down < 0.6) * 0.6
    shape = body + lumps + noise(art.x / 46, art.y / 3.5, seed + 9, 2) * 0.7 > 0.36
    underside = 1.0 * ~shifted(shape, 1, -1) + ~shifted(shape, 3, -3)
    level = brightness + down * 1.6 + underside * 0.9 + noise(art.x / 26, art.y / 4, seed, 2) * 1.6
    art.shade(shape, mood.cloud, level, 0.4)
    return art


def crags(x: Array, y: Array, seed: int) -> Array:
    """Sharp ridges, from about -1 to 0."""
    octaves = [np.abs(noise(x * 2**fine, y * 2**fine, seed + fine)) / 2**fine for fine in range(4)]
    return -2 * vector(sum(octaves))


def relief(height_at: Callable[[Array, Array], Array], foot: int) -> tuple[Mask, Array, Array]:
    """Looks at a terrain from the front: where it shows, and the light and height there."""
    depth, x = vector(np.mgrid[-150:70, :WIDTH])
    heights = height_at(x, depth)
    away, right = np.gradient(heights)
    light = unit(np.dstack([-right, -away, np.ones_like(right)])) @ TO_LIGHT
    skyline = np.maximum.accumulate(heights + depth * 0.2, axis=0)
    rises = foot - vector(np.arange(HEIGHT))
    seen = np.stack([np.searchsorted(column, rises) for column in skyline.T], axis=1)
    shows = seen < len(heights)
    seen = seen.clip(0, len(heights) - 1)
    return shows, np.take_along_axis(light, seen, 0), np.take_along_axis(heights, seen, 0)


def far_range(mood: Mood) -> Painting:
    def height_at(x: Array, depth: Array) -> Array:
        crest = np.interp(
            x, (0, 60, 150, 236, 300, 372, 470, 640), (96, 116, 84, 58, 78, 106, 80, 110)
        )
        return vector(crest - np.abs(depth) * 0.75 + crags(x / 64, depth / 80, 21) * 26 + 6)

    art = Painting(WIDTH, HEIGHT)
    shows, light, _ = relief(height_at, 312)
    towards_sun = np.where(art.x < SUN_X, 0.9 - light, light)
    nearness = np.exp(-(((art.x - SUN_X) / 170) ** 2))
    art.shade(shows, mood.far_range, (towards_sun > 0.5) * 1.2 + towards_sun + nearness * 1.5, 0.3)
    art.fill(shows & ~shifted(shows, 0, 1) & (nearness > 0.4), mood.cloud[-1])
    art.tint(mixed(mood.haze, mood.far_range[-1], 0.4), (art.y - 250) / 60, 7)
    return art


def mountain(mood: Mood) -> Painting:
    def height_at(x: Array, depth: Array) -> Array:
        reach = np.hypot(x - PEAK_X, depth * 1.25)
        around = np.arctan2(x - PEAK_X, -depth) + noise(x / 50, depth / 40, 6, 2) * 0.45
        cone = np.interp(reach, (0, 25, 33, 46, 74, 130, 250), (196, 196, 174, 164, 124, 76, -6))
        shoulder = 122 - np.hypot(x - 624, depth + 20) * 1.05
        spurs = crags(around * 2.1, reach / 170, 12) * 26 + crags(x / 30, depth / 22, 2) * 15 + 17
        return vector(np.maximum(cone, shoulder) + spurs * ((reach - 17) / 18).clip(0, 1))

    art = Painting(WIDTH, HEIGHT)
    shows, light, heights = relief(height_at, PEAK_Y + 196)
    level = 0.9 + (light > 0.34) * 1.2 + light * 2.4 * (0.45 + heights / 260)
    art.shade(shows, mood.rock, level, 0.25)
    drifts = heights + blurred(noise(art.x / 5, art.y / 13, 4, 2), 0.7) * 70 + light * 12
    art.shade(shows & (drifts > 146) & (heights > 122), mood.snow, level + 0.2, 0.25)
    art.tint(mood.haze, (art.y - 262) / 115, 12)
    return art
