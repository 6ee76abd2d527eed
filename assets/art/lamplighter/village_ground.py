"""Paints the village's ground as one picture, so that no grid shows, and cuts it into patches."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

import ground
from camera import TO_SUN, cut_out
from hill_tiles import boulders
from lamplighter import village_plan as plan
from lamplighter.palette import AUTUMN, EARTH, GRASS, PLASTER, PLUM, SANDSTONE, STONE, WATER, WOOD
from model import CELL, Array, Mask, rgb, scramble, vector
from tmx import Cell

WATER_FRAMES = 4
PATCH = 2  # A tile's side in cells. Raised floors are sorted with the scene, so few are quicker.
PERIOD = 4  # Grass and water repeat after so many cells, so that plain patches share their tiles.
SHADOW = vector([0.68, 0.68, 0.82])
TUFT = ((0, 0), (-1, -1), (-1, -2), (2, 0), (2, -1), (3, -2))
LEAF = ((0, 0), (1, 0), (1, -1), (2, -1))

ACROSS, DOWN = np.meshgrid(
    np.arange(2 * PATCH * CELL) + 0.5 - PATCH * CELL, np.arange(PATCH * CELL) + 0.5
)
U, V = (DOWN + ACROSS / 2) / CELL, (DOWN - ACROSS / 2) / CELL
DIAMOND = (U >= 0) & (U < PATCH) & (V >= 0) & (V < PATCH)

Places = Sequence[tuple[float, float]]


def mix(first: int, second: int, share: float = 0.5) -> Array:
    return rgb(first) * (1 - share) + rgb(second) * share


def choose(colors: Sequence[Array], amount: Array) -> Array:
    index = np.clip(amount * len(colors), 0, len(colors) - 1).astype(int)
    return vector(colors).take(index, axis=0)


def noise(x: Array, y: Array, size: float, seed: int) -> Array:
    """From -0.5 to 0.5, in bumps of about so many cells."""
    return ground.noise(x % PERIOD / PERIOD, y % PERIOD / PERIOD, round(PERIOD / size), seed, 1)


def strewn(
    x: Array, y: Array, shape: Sequence[tuple[int, int]], density: Array | float, seed: int
) -> Mask:
    """Copies of a shape of a few screen pixels."""
    x, y = x % PERIOD, y % PERIOD
    across, down = (x - y) * CELL, (x + y) * CELL / 2
    found = [scramble(across - i, down - j, seed) < density for i, j in shape]
    return np.asarray(np.any(found, axis=0))


def distance_to_lines(x: Array, y: Array, lines: Sequence[plan.Line]) -> Array:
    nearest = np.full(x.shape, 99.0)
    for line in lines:
        for (x0, y0), (x1, y1) in zip(line, line[1:]):
            run, fall = x1 - x0, y1 - y0
            along = (((x - x0) * run + (y - y0) * fall) / (run**2 + fall**2)).clip(0, 1)
            nearest = np.minimum(nearest, np.hypot(x - x0 - along * run, y - y0 - along * fall))
    return nearest


def outside(x: Array, y: Array, area: plan.Area) -> Array:
    """How far a place is from an area; negative inside it."""
    west, north, east, south = area
    return vector(np.maximum(np.maximum(west - x, x - east), np.maximum(north - y, y - south)))


def in_shadow(x: Array, y: Array, area: plan.Area, low: float, high: float) -> Mask:
    heights = np.linspace(low, high, 14) * plan.RISE / CELL / TO_SUN[2]
    blocked = [outside(x + h * TO_SUN[0], y + h * TO_SUN[1], area) < 0 for h in heights]
    return np.asarray(np.any(blocked, axis=0))


def grass(x: Array, y: Array) -> Array:
    lushness = 0.5 + 0.9 * noise(x, y, 1.3, 1) + 0.4 * noise(x, y, 0.22, 2)
    tones = [mix(GRASS[1], GRASS[2], 0.6), rgb(GRASS[2]), mix(GRASS[2], GRASS[3], 0.4)]
    picture = choose([*tones, mix(GRASS[2], GRASS[3], 0.8)], lushness)
    picture[strewn(x, y, TUFT, 0.005, 3)] = rgb(GRASS[1])
    picture[strewn(x, y, TUFT[:4], 0.005 * lushness, 4)] = mix(GRASS[3], GRASS[4], 0.3)
    for seed, petals in enumerate((PLASTER[4], PLUM[4])):
        density = 0.02 * (noise(x, y, 1, 5 + seed) - 0.22)
        picture[strewn(x, y, ((0, 0), (1, 0), (0, -1), (1, -1)), density, seed)] = rgb(petals)
    return picture


def lay_path(picture: Array, x: Array, y: Array, inwards: Array) -> None:
    picture[(inwards > -0.07) & (inwards <= 0)] = rgb(GRASS[1])
    bare = inwards > 0
    x, y = x[bare], y[bare]
    tones = [rgb(EARTH[2]), mix(EARTH[2], EARTH[3], 0.6), rgb(EARTH[3])]
    soil = choose(tones, 0.2 + inwards[bare] * 1.3 + 0.7 * noise(x, y, 0.3, 7))
    soil[strewn(x, y, ((0, 1), (1, 1), (2, 1)), 0.005, 8)] = rgb(EARTH[1])
    soil[strewn(x, y, ((0, 0), (1, 0)), 0.005, 8)] = rgb(EARTH[4])
    picture[bare] = soil


def lay_cobbles(picture: Array, x: Array, y: Array, inwards: Array) -> None:
    """Towards the edge, whole stones go missing."""
    near = np.flatnonzero(inwards > -0.3)
    shade, joint, slope = boulders(x[near] / 64, y[near] / 64, (230, 230), 0)
    tones = [mix(STONE[2], SANDSTONE[2], 0.3), mix(STONE[3], SANDSTONE[2]), rgb(STONE[3])]
    stones = choose(tones, shade * 7 % 1)
    stones[slope > 0.3] *= 1.13
    stones[joint < 0.13] = mix(STONE[1], EARTH[2], 0.4)
    is_laid = inwards[near] > 0.2 - 0.5 * shade
    picture[near[is_laid]] = stones[is_laid]


def lay_plaza(picture: Array, x: Array, y: Array) -> None:
    """Rings of setts round the fountain, with a sun of pale ones."""
    east, south = x - plan.PLAZA[0], y - plan.PLAZA[1]
    inside = np.hypot(east, south) < plan.PLAZA_RADIUS
    ring = np.hypot(east, south)[inside] / 0.3
    turn = np.arctan2(south, east)[inside] / (2 * np.pi) + 0.5
    count = np.floor(ring) * 5 + 3
    sett = turn * count + np.floor(ring) * 0.37
    shade = scramble(sett, ring, 2)
    greys = [mix(STONE[2], STONE[3], 0.55), rgb(STONE[3]), mix(STONE[3], SANDSTONE[2])]
    stones = choose(greys, shade)
    ray = abs(((np.floor(sett) + 0.5 - np.floor(ring) * 0.37) / count * 8) % 1 - 0.5)
    is_pale = (ray < (10.5 - np.floor(ring)) / 14) & (ring < 10)
    stones[is_pale] = choose([mix(SANDSTONE[2], SANDSTONE[3]), rgb(SANDSTONE[3])], shade)[is_pale]
    is_border = np.isin(np.floor(ring), (4, 12))
    stones[is_border] = choose([rgb(STONE[2]), mix(STONE[2], SANDSTONE[1])], shade)[is_border]
    stones[(ring % 1 > 0.8) & (shade > 0.4)] *= 1.1
    in_joint = (ring % 1 < 0.15) | (sett % 1 < 0.11)
    stones[in_joint] = mix(STONE[2], EARTH[1], 0.35)
    stones[in_joint & (noise(x[inside], y[inside], 0.9, 9) > 0.3)] = rgb(GRASS[2])
    picture[inside] = stones


def lay_floors(picture: Array, x: Array, y: Array) -> None:
    for plot in (*plan.PLOTS.values(), plan.TOMB):
        inside = outside(x, y, plot.area) < 0
        row = y[inside] * 4
        along = x[inside] * 0.7 + np.floor(row) * 0.37
        boards = choose([mix(WOOD[2], WOOD[3], 0.6), rgb(WOOD[3])], scramble(along, row))
        boards[(row % 1 < 0.14) | (along % 1 < 0.025)] = rgb(WOOD[2])
        picture[inside] = boards if plot.is_open else rgb(WOOD[0])


def drop_leaves(picture: Array, x: Array, y: Array, trees: Places) -> None:
    density = np.full(x.shape, 0.0004)
    for tree_x, tree_y in trees:
        near = np.flatnonzero((abs(x - tree_x) < 2.2) & (abs(y - tree_y) < 2.2))
        reach = np.hypot(x[near] - tree_x, y[near] - tree_y)
        density[near] = np.maximum(density[near], 0.012 * (1 - reach / 2.2))
    for seed, color in enumerate(AUTUMN[2:4]):
        picture[strewn(x, y, LEAF, density, 20 + seed)] = rgb(color)


def paint_plateau(x: Array, y: Array, trees: Places) -> Array:
    picture, ragged = grass(x, y), 0.35 * noise(x, y, 0.8, 10) + 0.2 * noise(x, y, 0.14, 11)
    streets = 0.85 - distance_to_lines(x, y, plan.STREETS)
    square = plan.PLAZA_RADIUS + 0.55 - np.hypot(x - plan.PLAZA[0], y - plan.PLAZA[1])
    paved = np.maximum(np.maximum(streets, square), 1 - 9 * outside(x, y, plan.BRIDGE).clip(0))
    trodden = np.maximum(0.62 - distance_to_lines(x, y, plan.PATHS), paved + 0.1)
    lay_path(picture, x, y, vector(trodden + ragged))
    lay_cobbles(picture, x, y, paved)
    lay_plaza(picture, x, y)
    dug = outside(x, y, plan.GARDEN) + ragged / 2 < -0.2
    furrows = [rgb(EARTH[1]), mix(EARTH[1], EARTH[2]), rgb(EARTH[2]), mix(EARTH[1], EARTH[2])]
    picture[dug] = choose(furrows, (y[dug] * 2 + ragged[dug]) % 1)
    drop_leaves(picture, x, y, trees)

    shaded = np.zeros(x.shape, dtype=bool)
    for plot in (*plan.PLOTS.values(), plan.TOMB):
        near = np.flatnonzero(outside(x, y, plot.area) < 4)
        shaded[near] |= in_shadow(x[near], y[near], plot.area, 0, 1.6 + 1.4 * plot.storeys)
        shaded[near] |= outside(x[near], y[near], plot.area) < 0.2 + ragged[near] / 2
    picture[shaded] *= SHADOW
    lay_floors(picture, x, y)
    return picture


def paint_banks(x: Array, y: Array, trees: Places) -> Array:
    picture, ragged = grass(x, y), 0.35 * noise(x, y, 0.8, 10) + 0.2 * noise(x, y, 0.14, 11)
    lay_path(picture, x, y, vector(0.5 - distance_to_lines(x, y, plan.BANK_PATHS) + ragged))
    drop_leaves(picture, x, y, trees)
    cliff = (0, 0, plan.RAVINE_WEST, plan.MEADOW_NORTH)
    picture[in_shadow(x + ragged, y, cliff, 0, plan.PLATEAU)] *= SHADOW
    return picture


def flood(picture: Array, x: Array, y: Array, inwards: Array, frame: int) -> None:
    """The water runs south."""
    y = y % PERIOD

    def bumps(across: float, steps: int, seed: int, drift: float = 0) -> Array:
        return ground.noise(x * across, y - drift, steps, seed, period=PERIOD)

    phase = frame / WATER_FRAMES
    depth = inwards + 0.4 * bumps(1, 1, 1) + 0.1 * bumps(1, 6, 2)
    shingle = (depth > -0.35) & (depth <= 0.1)
    shade, joint, _ = boulders(x[shingle] / 3, y[shingle] / PERIOD, (18, 24), 0)
    pebbles = choose([rgb(STONE[2]), rgb(STONE[3]), rgb(SANDSTONE[2])], shade)
    pebbles[joint < 0.16] = rgb(EARTH[1])
    picture[shingle] = pebbles

    tones = [rgb(WATER[3]), mix(WATER[3], WATER[2]), rgb(WATER[2]), mix(WATER[2], WATER[1])]
    swell = 0.09 * np.sin(2 * np.pi * (y * 2 - phase) + 9 * bumps(1, 2, 3))
    water = choose(tones, depth * 0.5 + swell + 0.35 * bumps(3, 1, 4))
    crest = np.sin(2 * np.pi * (y - phase) + 14 * bumps(2, 1, 5))
    streak = bumps(5, 2, 6) + 0.16 * crest
    water[streak > 0.36] = mix(WATER[3], WATER[2], 0.3)
    water[streak > 0.47] = rgb(WATER[4])
    water[depth < 0.09 + swell / 2] = rgb(WATER[4])
    picture[depth > swell / 3] = water[depth > swell / 3]


def water_inwards(x: Array, is_above: bool) -> Array:
    west, east = plan.STREAM
    return vector(np.minimum(x - west, east - x) - 0.1 if is_above else x - plan.SHORE)


def paint(cells: Sequence[Cell], is_above: bool, trees: Places) -> dict[Cell, list[Image.Image]]:
    """The frames of the patches whose far corners are in those cells."""
    x, y = (vector([cell[i] for cell in cells])[:, None] + (U, V)[i][DIAMOND] for i in (0, 1))
    dry = (paint_plateau if is_above else paint_banks)(x.ravel(), y.ravel(), trees)
    result = {}
    for cell, cell_x, cell_y, colors in zip(cells, x, y, dry.reshape(len(cells), -1, 3)):
        inwards = water_inwards(cell_x, is_above)
        is_wet = inwards.max() > 0 and (not is_above or cell[1] < plan.RAVINE_NORTH)
        frames = []
        for frame in range(WATER_FRAMES if is_wet else 1):
            picture = np.zeros((*DIAMOND.shape, 3))
            flooded = colors.copy()
            if is_wet:
                flood(flooded, cell_x, cell_y, inwards, frame)
            if not is_above and abs(cell[1] - plan.BRIDGE[1]) <= PATCH:
                flooded[outside(cell_x, cell_y + 0.6, plan.BRIDGE) < 0.3] *= SHADOW
            picture[DIAMOND] = flooded
            frames.append(cut_out(picture, DIAMOND))
        result[cell] = frames
    return result
