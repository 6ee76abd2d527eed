"""Ground diamonds. A tile is painted from the terrains at its four corners, so any two that share
an edge match. The patterns repeat every two cells, which hides the grid."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from PIL import Image

from camera import cut_out
from model import CELL, Array, Mask, pick, rgb, scramble, vector

WIDTH, HEIGHT = 2 * CELL, CELL
PERIOD = 2
WAVE_FRAMES = 4
WAVE_FRAME_MS = 300
SEA_COLOR = 0x2975AD


class Terrain(IntEnum):
    SEA = 0
    SHALLOWS = 1
    PIER = 2
    SAND = 3
    GRASS = 4
    MEADOW = 5
    PATH = 6
    PAVING = 7


WET = (Terrain.SEA, Terrain.SHALLOWS, Terrain.PIER)


@dataclass(frozen=True, order=True)
class Tile:
    corners: tuple[Terrain, ...]  # Top, right, left, bottom.
    column: int  # Within the period.
    row: int

    @property
    def frame_count(self) -> int:
        return WAVE_FRAMES if set(self.corners) & set(WET) else 1


def noise(x: Array, y: Array, steps: int, seed: int, period: int = PERIOD) -> Array:
    """Smooth, from -0.5 to 0.5, with `steps` bumps to a cell."""
    x, y, wrap = x * steps, y * steps, steps * period
    corners = [scramble((x + i) % wrap, (y + j) % wrap, seed) for j, i in np.ndindex(2, 2)]
    return blend(corners, x % 1, y % 1) - 0.5


def blend(corners: list[Array], u: Array, v: Array) -> Array:
    top, right, left, bottom = corners
    return vector((top * (1 - u) + right * u) * (1 - v) + (left * (1 - u) + bottom * u) * v)


def marks(x: Array, y: Array, shape: list[tuple[int, int]], density: float, seed: int) -> Mask:
    """Copies of a small shape, given in screen pixels, strewn at random."""
    found = np.zeros(x.shape, dtype=bool)
    for right, down in shape:
        u, v = x * CELL - down - right / 2, y * CELL - down + right / 2
        found |= scramble(2 * u % (2 * CELL * PERIOD), 2 * v % (2 * CELL * PERIOD), seed) < density
    return found


def grass(x: Array, y: Array, colors: tuple[int, int, int, int]) -> Array:
    dark, plain, mottled, light = colors
    picture = pick((plain, mottled), 0.42 + noise(x, y, 3, 1) + noise(x, y, 12, 2))
    picture[marks(x, y, [(0, 0), (-1, -1), (2, 0), (2, -1), (3, -2)], 0.005, 3)] = rgb(dark)
    picture[marks(x, y, [(0, 0), (0, -1), (2, 0)], 0.006, 4)] = rgb(light)
    return picture


def earth(x: Array, y: Array, colors: tuple[int, int, int, int], pebbles: float) -> Array:
    dark, plain, mottled, light = colors
    picture = pick((plain, mottled), 0.45 + noise(x, y, 4, 5) + noise(x, y, 10, 6) / 2)
    picture[marks(x, y, [(0, 1), (1, 1), (2, 1)], pebbles, 7)] = rgb(dark)
    picture[marks(x, y, [(0, 0), (1, 0)], pebbles, 7)] = rgb(light)
    return picture


def paving(x: Array, y: Array, period: int = PERIOD) -> Array:
    """Each stone is the ground that is nearest to one point of a shaken grid."""
    steps = 4
    x, y = x * steps, y * steps
    distances, shades, slopes = [], [], []
    for i, j in np.ndindex(3, 3):
        column, row = vector(np.floor(x) + i - 1), vector(np.floor(y) + j - 1)
        shake_x, shake_y, shade = (
            scramble(column % (steps * period), row % (steps * period), seed) for seed in range(3)
        )
        across, down = x - column - 0.2 - 0.6 * shake_x, y - row - 0.2 - 0.6 * shake_y
        distances.append(np.hypot(across, down))
        shades.append(shade)
        slopes.append(across + down)
    nearest = np.argmin(distances, axis=0)
    first, second = np.sort(distances, axis=0)[:2]
    picture = pick((0xC8B8A0, 0xD4C4A8, 0xD4C4A8, 0xDCD0B4), np.choose(nearest, shades))
    picture[(second - first < 0.3) & (np.choose(nearest, slopes) < -0.2)] = rgb(0xE8DCC0)
    picture[second - first < 0.13] = rgb(0xAC9C8C)
    return picture


def water(x: Array, y: Array, wetness: Array, depth: Array, frame: int) -> Array:
    tide = 0.045 * np.sin(2 * np.pi * frame / WAVE_FRAMES)
    shades = (0x84DCCC, 0x58C8C8, 0x42B0C6, 0x3494BC, SEA_COLOR, SEA_COLOR)
    picture = pick(shades, (wetness - 0.55 - tide) * 0.85 + depth * 0.55)
    for seed in range(WAVE_FRAMES):
        half = (1, 3, 2, -1)[(frame + seed) % WAVE_FRAMES]
        ripple = [(step + (frame + seed) % WAVE_FRAMES, 0) for step in range(-half, half + 1)]
        picture[marks(x, y, ripple, 0.0009, 20 + seed)] += (44, 44, 32)
    picture[wetness < 0.57 + tide] = rgb(0xF4FCF4)
    picture[wetness < 0.51 + tide] = rgb(0xD4BC8C)
    return picture


def add_pier(picture: Array, tile: Tile, u: Array, v: Array) -> None:
    """The deck covers the quarter of the tile at each pier corner. Beams and piles hang below."""
    is_pier = np.array(tile.corners) == Terrain.PIER

    def deck(pixels_above: int) -> Mask:
        rise = pixels_above / CELL
        return np.asarray(is_pier[(u - rise > 0.5) + 2 * (v - rise > 0.5)])

    picture[deck(9)] *= (0.62, 0.68, 0.8)
    picture[deck(9) & ((u - v + 0.06) % 0.5 < 0.12)] = rgb(0x5C4030)
    picture[deck(3)] = rgb(0x805838)
    boards = pick((0xC09058, 0xCCA064, 0xD8AC70), scramble(v * 5, 0 * v + tile.row, 1))
    boards[v * 5 % 1 < 0.17] = rgb(0x946840)
    picture[deck(0)] = boards[deck(0)]


def paint(tile: Tile, frame: int) -> Image.Image:
    across, down = np.meshgrid(np.arange(WIDTH) + 0.5 - CELL, np.arange(HEIGHT) + 0.5)
    u, v = (down + across / 2) / CELL, (down - across / 2) / CELL
    x, y = u + tile.column, v + tile.row

    def share(seed: int, *terrains: Terrain, ragged: float = 0.1) -> Array:
        amount = blend([np.full(u.shape, float(c in terrains)) for c in tile.corners], u, v)
        wobble = 0.3 * noise(x, y, 2, seed) + ragged * noise(x, y, 12, seed)
        return vector(amount + wobble * np.clip(6 * amount * (1 - amount), 0, 1))

    picture = grass(x, y, (0x5C9C44, 0x78B44C, 0x80BC50, 0xA0D060))
    meadow = share(10, Terrain.MEADOW, ragged=0.8) > 0.5
    picture[meadow] = grass(x, y, (0x488840, 0x64A448, 0x6CAC48, 0x88C054))[meadow]

    bare = share(11, *WET, Terrain.SAND, Terrain.PATH, Terrain.PAVING, ragged=0.3)
    soil = earth(x, y, (0xB48C5C, 0xD4AC70, 0xDCB87C, 0xF0D8A4), 0.005)
    sandy = share(12, *WET, Terrain.SAND, ragged=0.4) > share(12, Terrain.PATH, Terrain.PAVING)
    soil[sandy] = earth(x, y, (0xD8C08C, 0xECD8A0, 0xF0E0AC, 0xFCF4D4), 0.002)[sandy]
    soil[bare < 0.57] *= (0.87, 0.85, 0.82)
    picture[bare > 0.44] = rgb(0x589444)
    picture[bare > 0.5] = soil[bare > 0.5]

    paved = share(13, Terrain.PAVING)
    picture[paved > 0.56] = rgb(0xAC9C8C)
    picture[paved > 0.6] = paving(x, y)[paved > 0.6]

    wetness = share(14, *WET, ragged=0.03)
    sea = water(x, y, wetness, share(15, Terrain.SEA, ragged=0.2), frame)
    picture[wetness > 0.4] = sea[wetness > 0.4]
    add_pier(picture, tile, u, v)

    return cut_out(picture, (u >= 0) & (u < 1) & (v >= 0) & (v < 1))
