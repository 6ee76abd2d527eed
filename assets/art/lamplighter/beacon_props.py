"""What stands on the summit."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from PIL import Image

import plants
from camera import photograph, without_shadow
from lamplighter import palette as p
from lamplighter.beacon_paint import noise, over, ramp
from model import Array, Mask, Model, Pattern, rgb, scramble, sphere, unit, vector

TOWER_SUNK = 150  # Pixels by which the tower is moved down its photograph, so that it fits.


def weathered(colors: Sequence[int], width: float, height: float, moss_to: float = 8) -> Pattern:
    def pattern(u: Array, v: Array) -> Array:
        row = v / height
        column = u / width + np.floor(row) / 2
        level: Array = 2.9 + 0.8 * scramble(column, row) + 0.8 * noise(u / 5, v / 5, 1, 2)
        level -= 1.1 * ((row % 1 * height < 0.8) | (column % 1 * width < 0.9))
        moss = noise(u / 7, v / 9, 2) + 0.3 - 0.45 * np.minimum(v / moss_to, 1.3)
        return over(ramp(colors, level), moss > 0, ramp(p.GRASS, vector(2 + 4 * moss.clip(0, 0.3)), 1))

    return pattern


def fluted(u: Array, v: Array) -> Array:
    level = 3.7 + 0.8 * noise(u / 4, v / 7, 3, 2) - 0.8 * (u % 3.9 < 1.3) - 0.9 * (v % 17 < 0.8)
    return ramp(p.STONE, level)


def ivy(model: Model, radius: float, height: float, start: float, seed: int) -> None:
    random = np.random.default_rng(seed)
    for z in np.arange(1, height, 0.55):
        angle = start + (5 * np.sin(z / 9) + random.normal(0, 4.5 - 3 * z / height)) / radius
        place = ((radius + 0.6) * np.cos(angle), (radius + 0.6) * np.sin(angle), z)
        model.ball(place, (1.7, 1.7, 1.2), p.GRASS[random.integers(1, 5)])


def column(height: float, has_ivy: bool = False) -> Model:
    """One under 60 high has lost its top."""
    model, shaft = Model(), Model()
    model.box((0, 0, 0), (21, 21, 5), weathered(p.STONE, 30, 9, 5))
    model.lathe((0, 0, 0), [(9.5, 5), (10, 6.5), (9.5, 8), (7.5, 9)], p.STONE[4])
    shaft.lathe((0, 0, 0), [(7.5, 9), (6.8, height)], fluted)
    if height < 60:
        shaft.lathe((0, 0, 0), [(6.8, height), (0, height)], p.STONE[3])
        for part in shaft.parts:
            fracture = 4 + 0.4 * part[:, 1] + 6 * noise(part[:, 0] / 4, part[:, 1] / 4, int(height), 1)
            part[:, 2] = np.minimum(part[:, 2], height - fracture)
    else:
        model.lathe((0, 0, height), [(7.4, -4), (7.4, -2)], p.BRASS[3])
        model.lathe((0, 0, height), [(6.8, -2), (10, 3)], p.STONE[4])
        model.box((0, 0, height + 3), (21, 21, 4.5), weathered(p.STONE, 30, 30, 12))
    model.include(shaft)
    if has_ivy:
        ivy(model, 7.5, height, 1.1, int(height))
    return model


def drum() -> Model:
    piece, model = Model(), Model()
    piece.lathe((0, 0, -12), [(0, 0), (7, 0.1), (7, 24), (0, 24.1)], fluted)
    model.include(piece.turned(90, axis=0).turned(25), at=(0, 0, 6.5))
    return model


def post() -> Model:
    model = Model()
    model.box((0, 0, 0), (11, 11, 20), weathered(p.STONE, 12, 6.7))
    model.box((0, 0, 20), (14, 14, 3), p.STONE[4])
    model.ball((0, 0, 26.5), 4, p.BRASS[3])
    return model


def rubble() -> Model:
    model = Model()
    for x, y, side, turn in ((0, 0, 11, 20), (10, -6, 7, 55), (-3, 10, 6, 70), (8, 6, 4, 10)):
        block = Model()
        block.box((0, 0, 0), (side * 1.3, side, side * 0.65), weathered(p.STONE, 30, 30, 5))
        model.include(block.turned(turn), at=(x, y, 0))
    return model


def pine(height: float) -> Model:
    """The wind has bent it."""
    model, random = Model(), np.random.default_rng(int(height))
    model.lathe((0, 0, 0), [(3, 0), (1.5, height / 2)], p.WOOD[2])
    tuft = sphere(2.4)
    for z in np.arange(height * 0.2, height, 7.5):
        reach, lean = (height - z) * 0.26 + 1, 7 * (z / height) ** 2
        for _ in range(int(reach * 9)):
            angle, out = random.uniform(0, 2 * np.pi), np.sqrt(random.uniform())
            way = vector([np.cos(angle), np.sin(angle), 0])
            place = way * out * reach + (lean, -lean, z + 7 - 9 * out)
            color = p.LEAF[2 + (out > 0.6) + (out > 0.85 and random.uniform() > 0.6)]
            model.add(place + tuft * (2, 2, 1.3), unit(way + (0, 0, 0.7) + 0.4 * tuft), rgb(color))
    return model


def heather() -> Model:
    model = Model()
    for index, (x, y, radius) in enumerate(((0, 0, 5.0), (6, -3, 3.5), (-2, 6, 3.5))):
        plants.foliage(model, (x, y, radius * 0.5), radius, p.LEAF[2:], index)
        plants.dot(model, (x, y, radius * 0.5), radius + 2, p.PLUM[4 - index % 2], 0.9)
    return model


def bowl(model: Model, z: float, radius: float, prongs: int) -> None:
    outline = ((0.3, 0), (0.7, 0.15), (0.95, 0.45), (1.06, 0.5), (1.06, 0.58), (0.9, 0.58), (0.8, 0.4))
    model.lathe((0, 0, z), [(out * radius, up * radius) for out, up in outline],
                lambda u, v: ramp(p.BRASS, 3 - 0.9 * ((u % 6 < 1) & (v < 0.45 * radius))))
    random = np.random.default_rng(prongs)
    for x, y in random.uniform(-0.55, 0.55, (int(radius * 4), 2)) * radius:
        model.ball((x, y, z + radius * 0.48), 1.6 + radius / 10, p.IRON[random.integers(1, 4)])
    for angle in (np.arange(prongs) + 0.5) * 2 * np.pi / prongs + np.pi / 4:
        way = vector([np.cos(angle), np.sin(angle), 0]) * radius
        knee = way * 1.14 + (0, 0, z + radius * 0.8)
        model.rod(way + (0, 0, z + radius * 0.45), knee, 0.6 + radius / 28, p.BRASS[3])
        model.rod(knee, way * 1.06 + (0, 0, z + radius * 1.1), 0.4 + radius / 40, p.BRASS[4])


def brazier() -> Model:
    model = Model()
    model.lathe((0, 0, 0), [(11, 0), (11, 3), (7, 4), (5, 7), (5, 13), (8, 15), (0, 15)],
                weathered(p.STONE, 9, 30, 4))
    bowl(model, 15, 11, 4)
    return model


def facade(radius: float, z: float, half_width: float, height: float, angle: float, paint: Pattern) -> Model:
    """An arched opening in the tower's wall, with its frame."""
    model = Model()
    for margin, out, look in ((2.5, 0.0, weathered(p.STONE, 5, 5, 1)), (0, 0.6, paint)):
        half, top = half_width + margin, height + margin

        def arch(u: Array, v: Array, half: float = half, top: float = top) -> Mask:
            return np.asarray(np.hypot(u - half, np.maximum(v - top + half, 0)) < half)

        model.panel((radius + out, -half, z), (0, 2 * half, 0), (0, 0, top), look, arch)
    return model.turned(angle)


def tower() -> Model:
    model = Model()
    wall, trim = weathered(p.SANDSTONE, 13, 6.5, 34), weathered(p.STONE, 11, 40, 7)
    model.lathe((0, 0, 0), [(47, 0), (47, 5), (42, 5.1), (42, 10), (37, 12)], trim)
    model.lathe((0, 0, 0), [(36, 10), (33, 76), (28, 82), (25, 146)], wall)
    model.lathe((0, 0, 0), [(33, 73), (37, 76), (37, 80), (28, 83)], trim)
    model.lathe((0, 0, 0), [(25, 144), (33, 153), (33, 159), (0, 159.1)], trim)
    for z, radius in ((68, 34.2), (138, 26.2)):
        model.lathe((0, 0, z), [(radius, 0), (radius, 3.5)], lambda u, _: ramp(p.BRASS, 2.8 + (u % 6 < 1.5)))
    for angle in range(0, 360, 24):
        corbel = Model()
        corbel.box((29, 0, 145), (7, 4, 8), p.STONE[4])
        model.include(corbel.turned(angle))
    for angle in (-15, 125):
        buttress = Model()
        for out, height in ((41, 26), (37, 50)):
            buttress.box((out, 0, 5), (11, 11 - out / 20, height), weathered(p.STONE, 11, 6.5, 14))
        model.include(buttress.turned(angle))
    model.include(facade(36.5, 10, 12, 48, 62, lambda u, _: ramp(p.WOOD, 2.2 - (u % 4 < 1))))
    for angle in (5, 62, 119):
        model.include(facade(27.6, 98, 3.4, 22, angle, lambda u, _: ramp(p.NIGHT, 0 * u + 1)))
    sun = Model()
    sun.ball((36, 0, 68), (1.5, 4, 4), p.BRASS[4])
    for angle in np.arange(8) * np.pi / 4:
        sun.rod((36, 0, 68), (36, 7.5 * np.cos(angle), 68 + 7 * np.sin(angle)), 0.7, p.BRASS[3])
    model.include(sun.turned(62))
    for start, height in ((0.25, 70), (0.05, 44), (1.85, 58)):
        ivy(model, 35.5, height, start, height)
    model.lathe((0, 0, 159), [(15, 0), (9, 5)], p.BRASS[2])
    bowl(model, 162, 29, 8)
    return model


def portal() -> Model:
    """The way out of the mountain, which faces +x."""
    model = Model()
    model.panel((-2, -19, 0), (0, 38, 0), (0, 0, 46), lambda _, v: ramp(p.NIGHT, 1.6 - v / 22))
    for y in (-22, 22):
        model.box((0, y, 0), (13, 10, 45), weathered(p.STONE, 14, 9, 14))
    model.box((0, 0, 45), (16, 62, 9), weathered(p.STONE, 21, 20, 11))
    model.ball((8, 0, 49.5), (1, 3.4, 3.4), p.BRASS[3])
    return model


BUILDERS: dict[str, Callable[[], Model]] = {
    "column": lambda: column(66), "ivied": lambda: column(65, has_ivy=True),
    "broken": lambda: column(44, has_ivy=True), "stump": lambda: column(22), "drum": drum, "post": post,
    "rubble": rubble, "pine": lambda: pine(74), "sapling": lambda: pine(42), "heather": heather,
    "brazier": brazier, "portal": portal,
}


@cache
def picture_of(name: str) -> Image.Image:
    return photograph(BUILDERS[name]())


def tower_picture() -> Image.Image:
    model = Model()
    model.include(tower(), at=(TOWER_SUNK, TOWER_SUNK, 0))
    return without_shadow(photograph(model))
