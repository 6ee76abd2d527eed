"""The crypt's floors, painted as one picture so that nothing repeats, and its lake and rock."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

import ground
from camera import cut_out
from hill_tiles import DIAMOND, U, V, boulders, still
from model import Array, pick, rgb, scramble, vector
from tmx import Cell, Tile

from lamplighter import palette as p
from lamplighter.crypt_plan import LAND

PERIOD = 4  # Of the lake and the rock, in cells.
WAVE_FRAMES = 4
ROSETTE = (35.5, 19.0)


@dataclass(frozen=True)
class Paving:
    ramp: Sequence[int]
    slab: tuple[float, float]
    damp: float  # How much moss and water it has.
    ruin: float  # The share of its slabs that are gone.


PAVINGS = {
    "porch": Paving(p.STONE, (0.9, 0.6), 0.06, 0.04),
    "nave": Paving(p.STONE, (1.15, 0.8), 0.02, 0.03),
    "cistern": Paving(p.SLATE, (0.7, 0.5), 0.03, 0),
    "ossuary": Paving(p.SANDSTONE, (0.75, 0.55), -0.08, 0.1),
    "vault": Paving(p.TERRACOTTA, (0.5, 0.5), -0.4, 0),
    "chamber": Paving(p.STONE, (1, 1), -0.14, 0),
}


def noise(x: ArrayLike, y: ArrayLike, bumps: float, seed: int) -> Array:
    return ground.noise(vector(x) * bumps, vector(y) * bumps, 1, seed, period=4096)


def shade_of(ramp: Sequence[int], level: ArrayLike) -> Array:
    """A ramp's colour at an index, which is rounded to thirds."""
    index = np.clip(np.round(vector(level) * 3) / 3, 0, len(ramp) - 1)
    channels = vector([rgb(color) for color in ramp]).T
    return np.stack([np.interp(index, range(len(ramp)), each) for each in channels], axis=-1)


def slabs(x: Array, y: Array, size: tuple[float, float]) -> tuple[Array, Array, Array]:
    """For each place: its slab's lot, and how far it is from the far and from the near joints."""
    x, y = x + 0.05 * noise(x, y, 4, 1), y + 0.05 * noise(x, y, 4, 2)
    v = y / size[1]
    u = x / size[0] + scramble(v, 0 * v, 3)
    cut = scramble(u, v, 4)
    across, down = 1 + (cut < 0.42), 1 + ((cut > 0.27) & (cut < 0.55))
    lot = scramble(np.floor(u * across) + 99 * across, np.floor(v * down) + 99 * down, 5)
    width, depth = size[0] / across, size[1] / down
    left, top = u * across % 1 * width, v * down % 1 * depth
    corner = np.minimum(left, width - left) + np.minimum(top, depth - top)
    far = np.minimum(np.minimum(left, top), corner - 0.04)
    return lot, far, np.minimum(width - left, depth - top)


def flagstones(x: Array, y: Array, paving: Paving) -> tuple[Array, Array]:
    """Their colours, and how sunken each place is."""
    lot, far, near = slabs(x, y, paving.slab)
    level = 2.15 + 0.75 * lot + 0.6 * noise(x, y, 0.7, 6) + 0.35 * noise(x, y, 7, 7)
    level += 0.4 * (far < 0.1) - 0.4 * (near < 0.04) - 0.5 * (scramble(x * 22, y * 22, 8) > 0.975)
    crack = abs(noise(x, y, 1.7, 9) + 0.2 * noise(x, y, 7, 10)) < 0.016
    joint = (far < 0.045) | (crack & (lot * 7 % 1 < 0.3))
    colors = shade_of(paving.ramp, np.where(joint, 1.1, level))
    gone = lot * 31 % 1 < paving.ruin
    soil = 1.8 + noise(x, y, 9, 11) - 0.8 * (far < 0.12) + (scramble(x * 12, y * 12, 3) > 0.93)
    colors[gone] = shade_of(p.EARTH, soil)[gone]
    return colors, vector(joint | gone) + 0.4 * (np.minimum(far, near + 0.04) < 0.11)


def lay_carpet(colors: Array, x: Array, y: Array) -> None:
    """It runs from the porch's stairs down the nave, and has rotted through in places."""
    across = abs(y - np.where(x < 17.6, 31.9, 29))
    rot = noise(x, y, 1.1, 12) + 0.45 * noise(x, y, 6, 13)
    whole = np.minimum(np.minimum(x - 19.2, 27.4 - x), 0.5) - 0.16 - rot - 0.12 * across
    level = 1.6 + 0.6 * noise(x, y, 2, 14) + 0.25 * (scramble(x * 16, y * 16) > 0.7)
    cloth = shade_of(p.CRIMSON, level - 0.8 * ((whole < 0.05) | (across > 0.8)))
    lozenge = abs(abs(x % 1.3 - 0.65) + across - 0.36) < 0.045
    gold = (abs(across - 0.66) < 0.04) | lozenge
    cloth[gold] = shade_of(p.BRASS, level + 0.5)[gold]
    covered = (across < 0.86) & (whole > 0) & (x > 18.8)
    colors[covered] = cloth[covered]


def lay_rosette(colors: Array, x: Array, y: Array) -> None:
    """A mosaic of the sun."""
    east, south = x - ROSETTE[0], y - ROSETTE[1]
    radius, turn = np.hypot(east, south), np.arctan2(south, east) / (2 * np.pi) + 1
    ring = radius * 7
    piece = turn * np.floor(ring + 1) * 5
    level = 0.7 * scramble(vector(ring), piece) - 0.5 * ((ring % 1 < 0.2) | (piece % 1 < 0.16))
    ray = abs(turn * 12 % 1 - 0.5) * 2
    reach = np.where(np.floor(turn * 12) % 2 == 0, 2.3, 1.8)
    bands = (
        (radius < 3.05, p.STONE, 0.9),
        (radius < 2.98, p.PLASTER, 2),
        ((radius < 2.84) & (turn * 36 % 1 < 0.5), p.TERRACOTTA, 1.7),
        (radius < 2.56, p.BRASS, 2),
        (radius < 2.43, p.SLATE, 1.2),
        (radius < reach - ray * (reach - 0.9), p.BRASS, 2),
        (radius < reach - 0.45 - ray * (reach - 0.7), p.AUTUMN, 2),
        (radius < 0.86, p.TERRACOTTA, 1),
        (radius < 0.72, p.BRASS, 2.8),
    )
    is_whole = noise(x, y, 1.3, 15) + 0.3 * noise(x, y, 6, 16) < 0.52 - 0.06 * radius
    for inside, ramp, base in bands:
        colors[inside & is_whole] = shade_of(ramp, base + level)[inside & is_whole]


def distance_to(cell: Cell, is_wanted: set[Cell]) -> Array:
    """From each pixel of a cell to the nearest of some of its neighbours, and 1 at most."""
    distance = np.ones(U.shape)
    for x, y in is_wanted:
        east, south = abs(U + cell[0] - x - 0.5) - 0.5, abs(V + cell[1] - y - 0.5) - 0.5
        distance = np.minimum(distance, np.hypot(east.clip(0), south.clip(0)))
    return distance


def floor(cell: Cell) -> Image.Image:
    here, x, y = LAND[cell], U + cell[0], V + cell[1]
    paving = PAVINGS[here.kind]
    around = {(cell[0] + i - 1, cell[1] + j - 1) for i, j in np.ndindex(3, 3)}
    to_wall = distance_to(cell, {each for each in around if LAND[each].top > here.top})
    drops = {each for each in around if LAND[each].top < here.top and LAND[each].kind != "stairs"}
    to_drop = distance_to(cell, drops)

    colors, sunken = flagstones(x, y, paving)
    if here.kind == "nave":
        lay_carpet(colors, x, y)
    if here.kind == "chamber":
        lay_rosette(colors, x, y)
    kerb = 3.2 + 0.5 * scramble(x * 2, y * 2) - 1.5 * ((x * 2 % 1 < 0.07) | (y * 2 % 1 < 0.07))
    kerb = np.where(to_drop > 0.25, 1, kerb + 0.4 * noise(x, y, 7, 7))
    colors[to_drop < 0.3] = shade_of(p.STONE, kerb)[to_drop < 0.3]

    edge = 1 - np.minimum(to_wall, to_drop)
    wet = noise(x, y, 0.6, 21) + 0.22 * noise(x, y, 2.6, 22) + paving.damp - 0.4 * edge
    colors[wet > 0.3] *= 0.8
    glint = (noise((x - y) / 4, x + y, 7, 23) > 0.3) | (wet < 0.362)
    colors[wet > 0.345] = shade_of(p.WATER, 1.7 + glint - 0.4 * (sunken >= 1))[wet > 0.345]
    lush = 0.8 * noise(x, y, 0.55, 17) + 0.3 * noise(x, y, 5, 18) + paving.damp
    lush += 0.22 * edge + 0.17 * sunken
    tufts = 1 + 3 * (lush - 0.4).clip(0, 0.25) + 1.3 * scramble(x * 15, y * 15, 19)
    colors[lush > 0.42] = shade_of(p.LEAF, tufts + 0.4)[lush > 0.42]

    gloom = np.select([to_wall < 0.14, to_wall + 0.1 * noise(x, y, 8, 20) < 0.45], [0.6, 0.8], 1)
    return cut_out(colors * gloom[..., None], DIAMOND)


def lake(column: int, row: int, shores: str, phase: float) -> Image.Image:
    """It glows where it laps the masonry on its north or west."""
    x, y, angle = U + column, V + row, 2 * np.pi * phase

    def swell(bumps: int, seed: int) -> Array:
        return ground.noise(x, y, bumps, seed, PERIOD)

    ripple = swell(3, 2) * np.cos(angle) + swell(3, 3) * np.sin(angle)
    wave = np.sin((x + y) * 2 * np.pi * 1.5 + 9 * swell(1, 1) + 2.5 * ripple)
    level = 0.55 + 0.4 * swell(1, 4) + 0.5 * ((wave > 0.8) & (swell(2, 5) > 0))
    level += 0.9 * ((wave > 0.95) & (swell(2, 5) + 0.3 * ripple > 0.22))
    for side, inwards in (("n", V), ("w", U)):
        if side in shores:
            lap = inwards + 0.14 * ripple
            level += 1.1 * (0.75 - lap).clip(0) + 1.3 * (lap < 0.12)
            level += 0.6 * (abs(lap - 0.34) < 0.025)
    return cut_out(shade_of(p.SPIRIT, level), DIAMOND)


def rock(column: int, row: int) -> Image.Image:
    x, y = U + column, V + row
    lot, joint, slope = boulders(x / PERIOD, y / PERIOD, (7, 7), 0)
    level = 1.5 + 0.7 * lot + 0.9 * slope + 0.4 * ground.noise(x, y, 6, 1, PERIOD)
    return cut_out(shade_of(p.CAVE, np.where(joint < 0.09, 0.7, level)), DIAMOND)


def ground_name(cell: Cell, kind: str) -> str:
    x, y = cell
    if kind == "rock":
        return f"rock-{x % PERIOD}-{y % PERIOD}"
    if kind != "water":
        return f"floor-{x}-{y}"
    sides = (("n", (x, y - 1)), ("w", (x - 1, y)))
    shores = "".join(side for side, other in sides if LAND[other].kind != "water")
    return f"lake-{x % PERIOD}-{y % PERIOD}-{shores}"


def ground_tiles() -> dict[str, Tile]:
    tiles = {}
    for (x, y), here in LAND.items():
        name = ground_name((x, y), here.kind)
        if here.is_floor:
            tiles[name] = still(partial(floor, (x, y)))
        elif here.kind == "rock":
            tiles[name] = still(partial(rock, x % PERIOD, y % PERIOD))
        elif here.kind == "water":
            draw = partial(lake, x % PERIOD, y % PERIOD, name.split("-")[-1])
            tiles[name] = Tile(draw, {"solid": True, "opaque": False}, "", WAVE_FRAMES, 320)
    return dict(sorted(tiles.items()))
