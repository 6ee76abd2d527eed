"""What stands in the village's streets, gardens and graveyard."""

import numpy as np

import materials as m
from lamplighter import palette as p
from lamplighter.village_houses import arched
from lamplighter.village_shapes import IVY, Ramp, boulder, foliage, leaves, masonry, shining
from model import Array, Model, pick, rgb, scramble, sphere, unit, vector

LAMP_FLAME = 61  # Its height.
BUNTING_LENGTH = 128
PAPER_LANTERNS = ((-42, 55), (-14, 50), (14, 50), (42, 55))  # Along it, and up.


def tree(colors: Ramp, size: float, seed: int) -> Model:
    model, random = Model(), np.random.default_rng(seed)
    trunk = [(9 * size, 0), (5.4 * size, 5), (4.2 * size, 18), (4 * size, 46 * size)]
    model.lathe((0, 0, 0), trunk, lambda u, v: pick(p.WOOD[1:3], scramble(u / 2, v / 9 + u)))
    masses = [(vector([0, 0, 88]), 17.0), (vector([8, 8, 72]), 16.0)]
    for index, angle in enumerate(np.arange(8) * np.pi / 4 + seed):
        reach, z = ((27, 55), (19, 72))[index % 2]
        place = vector([reach * np.cos(angle), reach * np.sin(angle), z + random.uniform(-5, 5)])
        masses.append((place, random.uniform(11, 15)))
    for index, (place, radius) in enumerate(masses):
        model.rod((0, 0, 32 * size), place * size, 2 * size, p.WOOD[1])
        foliage(model, place * size, vector([1, 1, 0.78]) * radius * size, colors, seed + index)
    return model


def fir(height: float, width: float) -> Model:
    model, random = Model(), np.random.default_rng(int(height))
    model.lathe((0, 0, 0), [(4, 0), (3, 18)], p.WOOD[1])
    model.lathe((0, 0, 0), [(width * 0.7, 14), (0, height - 4)], p.LEAF[0])
    up, angle = random.uniform(0, 1, 1300) ** 1.4, random.uniform(-1.4, 3, 1300)
    tier = up * 6 % 1
    reach = width * (1 - up) * (1.05 - 0.4 * tier) + 1
    outward = np.stack([np.cos(angle), np.sin(angle), 0 * up], axis=1)
    places = outward * reach[:, None] + np.outer(13 + up * (height - 13), (0, 0, 1))
    paleness = 0.75 - 0.6 * tier + random.normal(0, 0.12, len(up))
    leaves(model, places, unit(outward + (0, 0, 0.6)), p.LEAF[1:4], paleness, 2.2)
    return model


def bush(colors: Ramp, seed: int, flowers: int = 0) -> Model:
    model = Model()
    for index, (x, y, radius) in enumerate(((0, 0, 11), (9, -5, 7.5), (-5, 9, 8))):
        foliage(model, (x, y, radius * 0.65), radius, colors, seed + index, 2.2)
        if flowers:
            for outward in sphere(radius, spacing=6):
                model.ball(vector((x, y, radius * 0.65)) + outward * (radius + 2), 1.4, flowers)
    return model


def stalks(head: int, height: float, seed: int) -> Model:
    """Flowers, or reeds."""
    model, random = Model(), np.random.default_rng(seed)
    for index, (x, y) in enumerate(random.uniform(-8, 8, (13, 2))):
        top = (x * 1.3, y * 1.3, height * random.uniform(0.6, 1))
        model.rod((x, y, 0), top, 0.5, p.GRASS[2 + index % 2])
        if index % 3:
            model.ball(top, (1.3, 1.3, height / 8), head)
    return model


def rocks(seed: int) -> Model:
    model = Model()
    for index, (x, y, radius) in enumerate(((0, 0, 11), (11, 3, 6), (-2, 12, 4.6))):
        boulder(model, (x, y, 1), (radius, radius, radius * 0.85), p.STONE[3], seed + index)
    return model


def fountain(phase: float) -> Model:
    def ripples(u: Array, v: Array) -> Array:
        shades = (p.WATER[2], p.WATER[3], p.WATER[3], p.WATER[3], p.WATER[4])
        return pick(shades, ((v + np.sin(u / 4)) / 9 + phase) % 1)

    model = Model()
    model.lathe((0, 0, 0), [(35, 0), (35, 2.4), (30, 2.4)], masonry(p.STONE, 14, 9))
    model.lathe((0, 0, 0), [(30, 0), (30, 11)], masonry(p.SANDSTONE, 12, 5.5))
    rim = [(32, 11), (32, 13.4), (26, 13.4), (26, 8)]
    model.lathe((0, 0, 0), rim, m.planks(p.SANDSTONE[4], 14))
    model.lathe((0, 0, 0), [(26, 9), (0, 9)], ripples)
    stem = [(8, 9), (4, 15), (3.4, 26), (13, 31), (15, 34), (12.6, 34)]
    model.lathe((0, 0, 0), stem, p.SANDSTONE[3])
    model.lathe((0, 0, 0), [(12.6, 33.4), (0, 33.4)], ripples)
    finial = [(3, 33), (2, 42), (6.4, 46), (6.4, 47.4), (1.6, 47.4), (2.6, 52), (0, 56)]
    model.lathe((0, 0, 0), finial, p.SANDSTONE[3])
    for index, angle in enumerate(np.arange(8) * np.pi / 4 + 0.3):
        for fall in (np.arange(7) + (phase + index / 2) % 1) / 7:
            for start, spread, top, drop in ((15, 6, 34, 24), (6.6, 3.4, 47, 13)):
                reach = start + spread * fall
                place = (reach * np.cos(angle), reach * np.sin(angle), top - drop * fall**2)
                model.ball(place, (0.45, 0.45, 1), p.SPIRIT[4])
    return model


def lamp(is_lit: bool) -> Model:
    model, glass = Model(), LAMP_FLAME - 6
    model.box((0, 0, 0), (10, 10, 4), p.STONE[3])
    post = [(3.6, 4), (3, 12), (1.5, 16), (1.3, 34), (2.4, 36), (1.2, 38), (1.2, glass - 4)]
    model.lathe((0, 0, 0), [*post, (4, glass)], p.IRON[2])
    model.rod((-6, 6, glass - 7), (6, -6, glass - 7), 0.8, p.BRASS[2])
    model.lathe((0, 0, glass), [(3.6, 0), (5.6, 12)], shining(p.FLAME[3]) if is_lit else p.SLATE[2])
    for x, y in ((1, 0), (0, 1), (-0.7, 0.7), (0.7, -0.7)):
        model.rod((3.8 * x, 3.8 * y, glass), (5.8 * x, 5.8 * y, glass + 12), 0.45, p.IRON[1])
    model.lathe((0, 0, glass + 12), [(7, 0), (2, 5), (1, 7)], p.IRON[2])
    model.ball((0, 0, glass + 20), 1.6, p.BRASS[3])
    return model


def stall(cloth: int, wares: tuple[int, int, int]) -> Model:
    model = Model()
    model.box((0, 6, 0), (46, 18, 14), m.planks(p.WOOD[3], 5))
    for x, color in zip((-15, 0, 15), wares):
        model.box((x, 7, 14), (13.4, 15, 2.4), p.WOOD[4])
        for along, across in np.ndindex(3, 3):
            model.ball((x + 4.2 * (along - 1), 2.6 + 4.4 * across, 19.6 - across), 2.3, color)
    for x in (-23, 23):
        model.box((x, 15, 0), (2, 2, 44), p.WOOD[2])
        model.box((x, -12, 0), (2, 2, 53), p.WOOD[2])
    awning = m.stripes((cloth, p.PLASTER[4]), 7.5)
    model.panel((-26.2, 17, 44), (52.4, 0, 0), (0, -31, 10), awning)
    model.panel(
        (-26.2, 17, 44),
        (52.4, 0, 0),
        (0, 0, -6),
        awning,
        lambda u, v: np.hypot(u % 7.5 - 3.75, v - 1) < 4.4,
    )
    return model


def barrels() -> Model:
    model = Model()
    for x, y in ((-5, -5), (7, 4)):
        model.lathe((x, y, 0), [(6, 0), (7.6, 6), (7.6, 12), (6, 18)], m.planks(p.WOOD[3], 4))
        model.lathe((x, y, 0), [(6, 17.4), (0, 17.4)], p.WOOD[4] if x < 0 else p.CRIMSON[2])
        for z in (3.6, 13):
            model.lathe((x, y, 0), [(7.6, z), (7.6, z + 1.2)], p.IRON[2])
    return model


def crates() -> Model:
    model = Model()
    for base, side in (((-5, -2, 0), 16), ((-4, -2, 16), 10)):
        model.box(base, (side, side, side), m.planks(p.WOOD[4], 4))
    for x, y in ((9, 2), (1, 11)):
        model.ball((x, y, 6), (6, 6, 7.4), p.SANDSTONE[3])
        model.ball((x, y, 14), 2.4, p.SANDSTONE[2])
    return model


def pumpkins(seed: int) -> Model:
    model, random = Model(), np.random.default_rng(seed)
    for x in (-10, 2, 12):
        y, size = random.uniform(-5, 5), random.uniform(2.8, 4.4)
        for angle in np.arange(7) * 0.9:
            place = (x + size * 0.6 * np.cos(angle), y + size * 0.6 * np.sin(angle), size)
            model.ball(place, (size * 0.7, size * 0.7, size), p.AUTUMN[3] if x else p.AUTUMN[2])
        model.rod((x, y, size), (x + 1, y, size * 2 + 2), 0.7, p.LEAF[2])
        foliage(model, (x - 5, y - 4, 1), (4, 4, 2), IVY, seed, 1.8)
    return model


def cabbages() -> Model:
    model = Model()
    for x in (-11, 0, 11):
        foliage(model, (x, 0, 1), (4.4, 4.4, 2), p.LEAF[2:], x + 11, 1.8)
        model.ball((x, 0, 4), 3.2, p.GRASS[4])
    return model


def planter() -> Model:
    model = Model()
    model.lathe((0, 0, 0), [(7, 0), (5, 3), (10, 10), (11, 10), (11, 12), (0, 12)], p.STONE[3])
    foliage(model, (0, 0, 15), (9, 9, 6), IVY, 1, 2)
    for index, outward in enumerate(sphere(9, spacing=5.5)[12:]):
        petals = p.CRIMSON[3 + index % 2]
        model.ball(outward * (10.5, 10.5, 8) + (0, 0, 15), 1.5, petals)
    return model


def bench() -> Model:
    model = Model()
    for x in (-14, 14):
        model.box((x, 0, 0), (2, 9, 8), p.IRON[2])
        model.box((x, -5, 0), (2, 1.6, 20), p.IRON[2])
    model.box((0, 0, 8), (36, 10, 1.8), p.WOOD[4])
    for z in (12.6, 17):
        model.box((0, -4, z), (36, 1.4, 3), p.WOOD[4])
    return model


def fence() -> Model:
    """On a cell's south edge, as is a railing."""
    model = Model()
    for index, x in enumerate((-12, -4, 4, 12)):
        model.box((x, 15, 0), (3.4, 1.4, 15 + index * 7 % 3), p.WOOD[4 - index % 2])
    for z in (4, 10):
        model.box((0, 14, z), (32, 1, 2), p.WOOD[2])
    return model


def railing(has_wall: bool = True) -> Model:
    model = Model()
    if has_wall:
        model.box((0, 14, 0), (32, 5, 9), masonry(p.STONE, 8, 4.5))
    for x in np.arange(-14, 16, 5.33):
        model.box((x, 14, 1), (1, 1, 26), p.IRON[1])
        model.ball((x, 14, 28), (1, 1, 2), p.IRON[3])
    for z in (5, 22):
        model.box((0, 14, z), (32, 1, 1.2), p.IRON[1])
    return model


def gatepost() -> Model:
    model = Model()
    model.box((0, 0, 0), (11, 11, 36), masonry(p.STONE, 11, 6))
    model.box((0, 0, 36), (14, 14, 3), p.STONE[3])
    model.ball((0, 0, 43), 4.6, p.STONE[3])
    return model


def grave(kind: int) -> Model:
    model, stone = Model(), Model()
    if kind == 0:
        stone.box((0, 0, 0), (4.4, 4, 28), p.BONE[2])
        stone.box((0, 0, 17), (17, 4, 4.4), p.BONE[2])
    else:
        for y in np.arange(-2, 2, 0.4):
            arched(stone, 0, y, 15, 16 + 4 * kind, p.STONE[2])
        arched(stone, 0, 2, 15, 16 + 4 * kind, p.STONE[3])
        for z in (8, 11, 14):
            stone.box((0, 2, z), (6 + z % 4, 0.8, 0.9), p.STONE[1])
    model.include(stone.turned(7 * kind - 6, axis=1), at=(0, -8, 0))
    model.ball((0, 5, 0), (8, 12, 3), p.EARTH[2] if kind == 1 else p.GRASS[2])
    foliage(model, (-6, -5, 1), 3, IVY, kind, 1.6)
    model.ball((2, 2, 4), 1.8, (p.CRIMSON[3], p.PLUM[4], p.BRASS[4])[kind])
    return model


def boat(phase: float) -> Model:
    model, hull = Model(), sphere(34)
    hull = hull[hull[:, 2] < 0]
    points = hull * (14, 32, 12) + (0, 0, 8)
    points[:, 0] *= 1 - 0.35 * hull[:, 1] ** 2
    points[:, 2] += 4 * hull[:, 1] ** 2
    paint = pick((p.WOOD[2], p.PLASTER[3], p.CRIMSON[2]), hull[:, 2] * 1.6 + 1)
    model.add(points, unit(hull / (14, 32, 12)), paint)
    inside = points[hull[:, 2] < -0.02] * (0.9, 0.96, 1)
    inside[:, 2] = inside[:, 2].clip(2)
    model.add(inside, vector([0, 0, 1]), m.planks(p.WOOD[3], 4)(inside[:, 0], inside[:, 1]))
    for y in (-13, 8):
        model.box((0, y, 6), (23, 5, 1.4), p.WOOD[4])
    model.rod((-5, -20, 8), (12, 22, 11), 0.9, p.WOOD[4])
    return model.turned(3 * np.sin(2 * np.pi * phase), axis=1)


def cart() -> Model:
    model, wheel = Model(), Model()
    model.box((0, 0, 10), (38, 22, 10), m.planks(p.WOOD[3], 5))
    straw = sphere(20)
    tones = pick(p.BRASS[2:5], scramble(straw[:, 0] * 14, straw[:, 1] * 5 + straw[:, 2] * 9))
    model.add(straw * (19, 11, 10) + (0, 0, 21), straw, tones)
    for angle in np.linspace(0, 2 * np.pi, 72, endpoint=False):
        wheel.ball((10 * np.cos(angle), 0, 10 * np.sin(angle)), 1.3, p.WOOD[1])
    for angle in np.arange(8) * np.pi / 4:
        wheel.rod((0, 0, 0), (10 * np.cos(angle), 0, 10 * np.sin(angle)), 0.7, p.WOOD[4])
    for y in (-13, 13):
        model.include(wheel, at=(-3, y, 11))
        model.rod((18, y * 0.7, 12), (36, y * 0.7, 2), 1.1, p.WOOD[2])
    return model


def bunting() -> Model:
    """A string of pennants between two poles, along x."""
    model, length = Model(), BUNTING_LENGTH
    colors = (p.CRIMSON[3], p.BRASS[3], p.SPIRIT[2], p.PLASTER[4])
    x = np.linspace(-length / 2, length / 2, int(length * 3))
    z = 56 + 12 * (2 * x / length) ** 2
    model.add(np.stack([x, 0 * x, z], axis=1), vector([0, 1, 0]), rgb(p.WOOD[1]))
    for index in range(12, len(x) - 24, 30):
        corner, color = (x[index], 0, z[index + 10]), colors[index // 30 % 4]
        model.panel(
            corner, (7, 0, 0), (0, 0, -8), color, lambda u, v: abs(u - 3.5) < 3.5 - v * 0.44
        )
    for along, height in PAPER_LANTERNS:
        model.ball((along, 1, height), (3.4, 3.4, 4), p.FLAME[1])
        model.box((along, 1, height + 3), (3, 3, 3), p.WOOD[1])
    for end in x[[0, -1]]:
        model.box((end, 0, 0), (2, 2, 70), p.WOOD[2])
    return model
