"""The crypt's blocks: carved walls two high, courses one high, stairs and balustrades."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from camera import SIDE, photograph, without_shadow
from hill_tiles import HALF, RISE, boulders, still
from model import CELL, Array, Mask, Model, Pattern, grid, rgb, scramble, unit, vector
from tmx import Tile, Value

from lamplighter import crypt_shapes as shapes
from lamplighter import palette as p
from lamplighter.crypt_floor import noise, shade_of
from lamplighter.crypt_shapes import masonry, skull

# How far a place on a face is outside an opening, from the face's middle and its foot.
Opening = Callable[[Array, Array], Array]
TALL = 2 * RISE
WALL = p.SANDSTONE


def arched(half_width: float, sill: float, spring: float, middle: float = 0) -> Opening:
    def outside(x: Array, z: Array) -> Array:
        return np.maximum(np.hypot(x - middle, (z - spring).clip(0)) - half_width, sill - z)

    return outside


def shelves(x: Array, z: Array) -> Array:
    return np.maximum(abs(x) - 12, abs((z - 4) % 21 - 11) - 6.5 + 9 * (abs(z - 25) > 20))


def face(height: float, paint: Pattern, opening: Opening | None = None, depth: float = 6) -> Model:
    """A block's south side. An opening is a recess, with a pale frame."""
    model = Model()
    u, z = grid(CELL, height)
    x, colors = u - HALF, paint(u, z)
    outside = opening(x, z) if opening else 0 * x + 9
    frame = 3.5 - 1.5 * (((x + z) % 5 < 0.8) | (outside > 2.2))
    colors[outside < 2.9] = shade_of(p.STONE, frame)[outside < 2.9]
    colors[outside < 0] = rgb(p.CAVE[1])
    model.add(np.stack([x, HALF - depth * (outside < 0), z], axis=1), vector((0, 1, 0)), colors)
    if opening:
        x, z = x[abs(outside) < 0.25], z[abs(outside) < 0.25]
        slopes = [opening(x - 0.1, z) - opening(x + 0.1, z), 0 * x + 0.01]
        normals = unit(np.stack([*slopes, opening(x, z - 0.1) - opening(x, z + 0.1)], axis=1))
        for inwards in np.arange(0, depth, 0.35):
            color = shade_of(p.STONE, vector(2.2 - 1.5 * inwards / depth))
            model.add(np.stack([x, 0 * x + HALF - inwards, z], axis=1), normals, color)
    return model


def plain(seed: int) -> Model:
    def cracked(u: Array, v: Array) -> Array:
        colors = masonry(WALL, seed)(u, v)
        crack = abs(u - 16 - 22 * noise(v, 0 * v, 0.12, seed)) < 0.5
        colors[crack & (v > 18) & (seed % 2 == 1)] = rgb(WALL[0])
        return colors

    return face(TALL, cracked)


def overgrown(seed: int) -> Model:
    return shapes.mossy(plain(seed), 34, seed)


def pilaster() -> Model:
    model = plain(2)
    model.box((0, HALF, 0), (11, 3, TALL), lambda u, v: shade_of(p.STONE, 3.3 - (u % 3.6 > 2.5)))
    for z in (0, TALL - 5):
        model.box((0, HALF, z), (14, 5, 4.5), shapes.weathered(p.STONE, 3.3))
    return model


def niche(holds: str) -> Model:
    model = face(TALL, masonry(WALL, len(holds)), arched(10, 6 if holds == "saint" else 15, 34))
    if holds == "saint":
        model.include(shapes.scaled(shapes.robed_figure(p.BONE), 0.85), (0, HALF - 4, 6))
    elif holds == "votive":
        for x, height in ((-5, 7), (0, 12), (4.5, 5)):
            shapes.candle(model, (x, HALF - 2, 15), height)
    elif holds == "spirit":
        skull(model, (0, HALF - 2.5, 15), size=1.3)
        shapes.flame(model, (0, HALF - 2.5, 25), 3, p.SPIRIT)
    elif holds == "urn":
        profile = [(2.5, 0), (5, 6), (4.6, 10), (2.2, 13), (3.2, 15), (0, 17)]
        model.lathe((0, HALF - 4, 15), profile, p.TERRACOTTA[3])
        shapes.web(model, (-10, HALF + 0.4, 40), (15, 0, 3), (0, 0, -17))
    else:
        for along, z in ((-4.2, 15), (3.6, 15), (-0.4, 21.5)):
            skull(model, (along, HALF - 2.5, z), size=1.1)
    return model


def loculi(seed: int) -> Model:
    """Two shelves for the dead."""
    model = face(TALL, masonry(WALL, seed), shelves)
    for shelf, z in enumerate((8.5, 29.5)):
        if (shelf + seed) % 2:
            for x in (-8, 0, 8):
                skull(model, (x, HALF - 2.5, z), -35 + 3 * x, 1.1)
        else:
            skull(model, (-8, HALF - 2.5, z), -60, 1.1)
            for rib in (-2, 0.6, 3.2):
                model.ball((rib, HALF - 3, z + 2), (0.7, 3, 3.4), p.BONE[3])
            shapes.bone(model, (5, HALF - 1.5, z + 1), (11, HALF - 2, z + 2))
    if seed % 2:
        shapes.web(model, (-12, HALF + 0.4, 42.5), (15, 0, 0), (0, 0, -14))
    return model


def charnel(seed: int) -> Model:
    """Rows of skulls between stacks of long bones, seen end on."""
    model = face(TALL, masonry(WALL), lambda x, z: np.maximum(abs(x) - 14, abs(z - 26) - 20), 4)
    random = np.random.default_rng(seed)
    for z in (6, 19.5, 33):
        for x in (-10.2, -3.4, 3.4, 10.2):
            if random.random() < 0.9:
                skull(model, (x, HALF - 2.4, z + 5.4), random.uniform(-55, -10))
        for column, row in np.ndindex(9, 2):
            place = (column * 3 - 12.6 + row, HALF - 1.5, z + 1.4 + 2.6 * row)
            model.ball(place, 1.3, p.BONE[random.integers(2, 4)])
    return model


def banner() -> Model:
    """It bears the lamplighters' flame."""

    def cloth(u: Array, v: Array) -> Array:
        colors = shade_of(p.CRIMSON, 2 + 0.5 * np.sin(u * 1.1))
        drop = np.hypot(u - 9, (v - 22).clip(None, 0)) < 3.8 - (v - 22).clip(0) * 0.38
        colors[drop | (abs(abs(u - 9) - 7.2) < 0.5)] = rgb(p.BRASS[3])
        return colors

    def hem(u: Array, v: Array) -> Mask:
        return np.asarray(v > abs(u - 9) * 0.8 + 5 * scramble(u / 2, 0 * u))

    model = plain(4)
    model.panel((-9, HALF + 1, 6), (18, 0, 0), (0, 0, 40), cloth, hem)
    model.rod((-11, HALF + 1, 46), (11, HALF + 1, 46), 1, p.BRASS[2])
    return model


def door(side: int) -> Model:
    """One leaf of the way in."""
    opening = arched(24, -9, 22, side * HALF)

    def oak(u: Array, v: Array) -> Array:
        colors = shade_of(p.WOOD, 2.6 + 0.6 * scramble(u / 5.3, 0 * u) - 1.5 * (u % 5.3 < 1))
        colors[v % 17 // 3 == 3] = rgb(p.IRON[2])
        colors[abs(np.hypot(u - HALF - 11 * side, v - 19) - 2.4) < 0.7] = rgb(p.BRASS[4])
        return colors

    model = face(TALL, masonry(WALL), opening, 2)
    model.panel((-HALF, HALF - 1, 0), (CELL, 0, 0), (0, 0, TALL), oak)
    return model


def spout() -> Model:
    model = plain(0)
    skull(model, (0, HALF - 1, 22), 0, 2)
    return model


def frieze(seed: int) -> Model:
    """A blind arcade under a cornice."""
    arches = arched(4.2, 5, 12)
    model = face(RISE, masonry(WALL, seed), lambda x, z: arches(vector(abs(x) - 8), z), 3)
    model.box((0, HALF - 0.5, RISE - 4), (CELL, 3, 3.6), masonry(p.STONE, seed, 3.1))
    if seed:
        skull(model, (8 if seed == 1 else -8, HALF - 1.5, 5))
    return model


def quay(seed: int) -> Model:
    """It stands in the lake, and some have a barred drain."""
    model = face(RISE, masonry(p.STONE, seed, 2.2), None if seed else arched(9, -9, 8))
    if not seed:
        for x in (-6, -2, 2, 6):
            model.rod((x, HALF - 1.5, 0), (x, HALF - 1.5, 16), 0.6, p.IRON[3])
    return shapes.mossy(model, 16, seed)


def crag(seed: int) -> Model:
    def stones(u: Array, v: Array) -> Array:
        lot, joint, slope = boulders(u / CELL, v / RISE, (3, 3), seed)
        return shade_of(p.CAVE, np.where(joint < 0.09, 1.3, 2.3 + 0.7 * lot + 0.9 * slope))

    return face(RISE, stones)


def within_cell(model: Model) -> Image.Image:
    """Cut to its cell's outline, since tiles that keep inside theirs are sorted much faster."""
    pixels = np.array(without_shadow(photograph(model, outlined=False)))
    x, y = np.meshgrid(*[np.arange(SIDE) - SIDE / 2 + 0.5] * 2)
    pixels[(abs(x) > CELL) | (y > HALF)] = 0
    return Image.fromarray(pixels)


def block(build: Callable[[], Model], height: float) -> Image.Image:
    """Both of the sides that show have the same face."""
    model, side = Model(), build()
    model.include(side)
    model.include(side.turned(-90))
    top = masonry(p.STONE, 1, 1.5, HALF)
    model.panel((-HALF, -HALF, height * RISE), (CELL, 0, 0), (0, CELL, 0), top)
    return within_cell(model)


def stairs(low: float, rises_to: str) -> Image.Image:
    model = Model()
    for step in range(3):
        top, y = (low + (step + 0.7) / 6) * RISE, HALF - (step + 0.5) * CELL / 3
        model.box((0, y, 0), (CELL, CELL / 3, top - 1), masonry(p.STONE, step, 1.9, RISE / 6))
        model.box((0, y + 0.4, top - 1), (CELL, CELL / 3, 1), masonry(p.STONE, step, 3, 12))
    return within_cell(model.turned(-90 * (rises_to == "west")))


def balustrade(turn: int) -> Image.Image:
    model = Model()
    for z in (0, 13):
        model.box((0, HALF - 3, z), (CELL, 4.5, 2.2), shapes.weathered(p.STONE, 3.2))
    for x in (-12, -4, 4, 12):
        model.lathe((x, HALF - 3, 2), [(1.2, 0), (2.1, 3), (1, 8), (1.6, 11)], p.STONE[3])
    return within_cell(model.turned(turn))


CANDLELIGHT: dict[str, Value] = {"light": "#884c20", "light_radius": 2}
SPIRIT_LIGHT: dict[str, Value] = {"light": "#208c88", "light_radius": 3}
LIGHTS = {"votive": CANDLELIGHT, "spirit": SPIRIT_LIGHT}
WALLS: dict[str, Callable[[], Model]] = {
    **{f"plain-{seed}": partial(plain, seed) for seed in range(2)},
    **{f"mossy-{seed}": partial(overgrown, seed) for seed in range(2)},
    **{f"loculi-{seed}": partial(loculi, seed) for seed in range(2)},
    **{f"charnel-{seed}": partial(charnel, seed) for seed in range(2)},
    **{holds: partial(niche, holds) for holds in ("saint", "votive", "spirit", "urn", "relics")},
    "pilaster": pilaster,
    "banner": banner,
    "spout": spout,
    "door-left": partial(door, 1),
    "door-right": partial(door, -1),
}
COURSES: dict[str, Callable[[], Model]] = {
    f"{build.__name__}-{seed}": partial(build, seed)
    for build in (frieze, quay, crag)
    for seed in range(3)
}
RAILS = {"south": 0, "east": -90, "north": 180, "west": 90}


def block_tiles() -> dict[str, Tile]:
    tiles = {}
    for name, build in WALLS.items():
        tiles[name] = still(partial(block, build, 2), height=2, **LIGHTS.get(name, {}))
    for name, build in COURSES.items():
        tiles[name] = still(partial(block, build, 1), height=1)
    for way in ("north", "west"):
        for low in (0.0, 0.5):
            draw = partial(stairs, low, way)
            tiles[f"stairs-{way}-{low}"] = still(draw, ramp=way, low=low, height=low + 0.5)
    for edge, turn in RAILS.items():
        draw = partial(balustrade, turn)
        tiles[f"rail-{edge}"] = still(draw, edge=edge, height=0.6, opaque=False)
    return tiles
