"""The ravine's cliffs, waterfall, stairs and bridge, a cell at a time."""

import numpy as np

import materials as m
from lamplighter import palette as p
from lamplighter import village_plan as plan
from lamplighter.village_shapes import IVY, between, boulder, creeper, foliage, masonry
from model import CELL, Array, Mask, Model, pick, scramble

HALF = CELL / 2
DEPTH = plan.PLATEAU * plan.RISE
ROCKS = (p.SANDSTONE[2], between(p.SANDSTONE[2], p.STONE[3]), between(p.SANDSTONE[1], p.STONE[3]))
STEPS_IN_A_CELL = 3
# Each arch's west and east ends, in cells from the bridge's west end.
ARCHES = ((0.1, 3.0), (4.0, 7.9))
SPRING, CROWN = 26, DEPTH - 7
PARAPET = 11


def cliff(seed: int) -> Model:
    """A cell's south face, of boulders under a lip of turf."""
    model, random = Model(), np.random.default_rng(seed)
    model.panel((-HALF, HALF - 1, 0), (CELL, 0, 0), (0, 0, DEPTH), p.SANDSTONE[0])
    for row, z in enumerate(np.linspace(5, DEPTH - 9, 5)):
        split = random.uniform(-7, 7)
        for left, right in ((-HALF, split), (split, HALF)):
            center = ((left + right) / 2, HALF - 1, z + random.uniform(-2.5, 2.5))
            radii = ((right - left) * 0.62, random.uniform(4, 7) - row * 0.5, 8.6)
            boulder(model, center, radii, ROCKS[random.integers(3)], int(random.integers(99)))
    creeper(model, (0, HALF + 1, DEPTH - 1), CELL, -9, seed, p.GRASS[1:4])
    creeper(model, (0, HALF, DEPTH - 1), CELL * 1.05, -5, seed + 9, p.GRASS[1:4])
    if seed % 2:
        colors = IVY if seed % 4 == 1 else p.AUTUMN[1:4]
        creeper(model, (0, HALF + 3.5, DEPTH - 3), 22, -44, seed, colors)
    else:
        foliage(model, (random.uniform(-8, 8), HALF + 3, 2), (7, 4, 6), IVY, seed, 1.8)
    return model


def waterfall(phase: float, seed: int) -> Model:
    def falling(u: Array, v: Array) -> Array:
        strand = scramble(u / 2, 0.0 * u, seed)
        pulse = (v / 32 + phase + strand * 5) % 1
        shades = (p.WATER[2], p.WATER[3], p.WATER[3], p.WATER[4], p.SPIRIT[4])
        return pick(shades, 0.45 * strand + 0.45 * pulse + 0.25 * abs(v / DEPTH * 2 - 1) ** 3)

    model, random = Model(), np.random.default_rng(seed)
    model.panel((-HALF, HALF + 6, 0), (CELL, 0, 0), (0, -6, DEPTH), falling)
    for x in np.linspace(-HALF, HALF, 9):
        swell = np.sin(2 * np.pi * (phase + random.uniform()))
        model.ball((x, HALF + random.uniform(7, 12), 1), 4 + 1.4 * swell, p.SPIRIT[4])
    return model


def stairs(flight: int, flights: int, has_wall: bool) -> Model:
    """A cell of the stairs, counted from their foot. They rise to the west."""
    model, tread = Model(), CELL / STEPS_IN_A_CELL
    for step in range(STEPS_IN_A_CELL):
        top = (flight + (step + 0.8) / STEPS_IN_A_CELL) / flights * DEPTH
        x = HALF - (step + 0.5) * tread
        model.box((x, 0, 0), (tread, CELL, top - 1.4), masonry(p.STONE, tread, DEPTH / 12))
        slabs = m.courses((p.SANDSTONE[3], p.STONE[4], p.STONE[3]), 30, 13 + step * 3, 0.8)
        model.box((x + 0.6, 0, top - 1.4), (tread, CELL, 1.4), slabs)
        if has_wall:
            model.box((x, HALF - 2, 0), (tread, 5, top + 6), masonry(p.SANDSTONE, tread, 5.33))
            model.box((x, HALF - 2, top + 6), (tread + 1, 6.4, 2), p.SANDSTONE[3])
    if has_wall and flight % 2:
        creeper(model, (0, HALF + 1, 0), 26, flight * 14 + 8, flight)
    return model


def outside_arches(u: Array, v: Array) -> tuple[Array, Array]:
    """How far a place on the bridge's side is from an opening, and how far round that it is."""
    gaps, turns = [], []
    for west, east in ARCHES:
        radius = (east - west) * HALF
        across, up = u / radius - (west + east) * HALF / radius, (v - SPRING).clip(0)
        gaps.append((np.hypot(across, up / (CROWN - SPRING)) - 1) * 36)
        turns.append(np.arctan2(up / (CROWN - SPRING), across) * 7 + (v - SPRING).clip(None, 0) / 6)
    return np.min(gaps, axis=0), np.choose(np.argmin(gaps, axis=0), turns)


def bridge_side(index: int) -> Model:
    """One cell's length of its south side."""

    def stones(u: Array, v: Array) -> Array:
        gap, turn = outside_arches(u + index * CELL, v)
        ring = pick((p.SANDSTONE[3], p.SANDSTONE[4]), scramble(turn, 0 * turn))
        ring = m.toned(ring, np.where((turn % 1 < 0.16) | (gap > 6.2), 0.66, 1))
        return np.where(gap[:, None] < 7.2, ring, masonry(p.SANDSTONE)(u + index * CELL, v))

    def is_stone(u: Array, v: Array) -> Mask:
        return outside_arches(u + index * CELL, v)[0] > 0

    model = Model()
    model.panel((-HALF, HALF, 0), (CELL, 0, 0), (0, 0, DEPTH), stones, is_stone)
    for back in np.arange(0.5, 7, 0.5):
        corner = (-HALF, HALF - back, 0)
        model.panel(corner, (CELL, 0, 0), (0, 0, DEPTH - 6), p.SANDSTONE[1], is_stone)
    if index in (0, 3, 6):
        creeper(model, (0, HALF, DEPTH), 24, -16 - 26 * (index == 3), index)
    return model


def pier() -> Model:
    model = Model()
    model.box((0, -1, 0), (CELL, CELL - 2, DEPTH - 8), masonry(p.SANDSTONE))
    return model


def parapet(has_post: bool) -> Model:
    """On a cell's south edge."""
    model = Model()
    model.box((0, HALF - 2, 0), (CELL, 5, PARAPET - 2), masonry(p.SANDSTONE, 8, 4.5))
    model.box((0, HALF - 2, PARAPET - 2), (CELL, 7, 2), m.courses(p.SANDSTONE[3:4], 16, 9))
    if has_post:
        model.box((0, HALF - 2, 0), (9, 9, PARAPET + 3), masonry(p.SANDSTONE, 9, 4.5))
        model.ball((0, HALF - 2, PARAPET + 5), 3.6, p.SANDSTONE[3])
    return model
