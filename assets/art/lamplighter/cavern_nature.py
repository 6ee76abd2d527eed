"""What grows, drips and glows in the cavern."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from lamplighter.cavern_paint import Sketch, dither, finer, mix, noise, pixels, rim, shades, shifted
from lamplighter.cavern_rock import MOSS, ROCK, WALL
from lamplighter.palette import BONE, CRIMSON, LEAF, NIGHT, PLASTER, PLUM, SANDSTONE, SPIRIT, WATER
from model import CELL, Array, rgb, scramble, vector

Ramp = Sequence[int]
SMALL, LARGE = (80, 80), (160, 192)
DRIPSTONE = WALL[:6] + [mix(WALL[6], SPIRIT[2], 0.3)]


def add_prism(
    sketch: Sketch, ramp: Ramp, x: float, degrees: float, length: float, half: float
) -> None:
    sine, cosine = np.sin(np.radians(degrees)), np.cos(np.radians(degrees))
    across, along = (sketch.x - x) * cosine - sketch.y * sine, (
        sketch.x - x
    ) * sine + sketch.y * cosine
    width = half * (0.7 + 0.3 * along / length)
    body = (abs(across) < width) & (along < length - abs(across) * 1.5) & (along > -6)
    tone = np.select([across < -width * 0.35, across < width * 0.4], [6, 4.4], 2.4)
    tone += 1.6 * (along > length - half * 2.2 + abs(across) * 0.5) + along / length * 1.6 - 1
    tone[abs(across + width * 0.35) < 0.6] = 8
    sketch.fill(body, finer(ramp), np.where(rim(body), 1, tone))


def crystals(ramp: Ramp, size: float, seed: int) -> Image.Image:
    sketch, random = Sketch(SMALL), np.random.default_rng(seed)
    for place, share in ((-0.5, 0.72), (0.55, 0.66), (0.05, 1), (-1, 0.42), (1, 0.4), (0.35, 0.3)):
        lean = place * 38 + random.uniform(-7, 7)
        add_prism(sketch, ramp, place * size * 0.22, lean, size * share, 2 + size * share * 0.1)
    return sketch.picture()


def spikes(seed: int) -> Image.Image:
    sketch, random = Sketch(SMALL), np.random.default_rng(seed)
    for x in random.permutation(np.linspace(-15, 15, 5)):
        add_prism(
            sketch, CRIMSON[:1] + PLUM[1:], x, random.uniform(-16, 16), random.uniform(20, 48), 4.5
        )
    return sketch.picture()


def add_mushroom(
    sketch: Sketch, ramp: Ramp, foot: float, x: float, height: float, across: float, up: float
) -> None:
    middle = foot + (x - foot) * np.sin(np.clip(sketch.y / height, 0, 1) * np.pi / 2)
    half = 1 + across * 0.13 * (1.5 - 0.6 * sketch.y / height)
    stem = (abs(sketch.x - middle) < half) & (sketch.y < height)
    sketch.fill(stem, PLASTER, 2 - (sketch.x > middle) - 1 * (sketch.y > height - up * 0.6))
    gills = sketch.oval(x, height, across * 0.92, up * 0.3)
    sketch.fill(gills, ramp, 4 - sketch.x // 1 % 2)
    cap = sketch.oval(x, height, across, up) & (sketch.y > height - 0.5)
    shine = np.hypot((sketch.x - x) / across + 0.35, (sketch.y - height) / up - 0.8)
    sketch.fill(cap, finer(ramp), np.where(rim(cap), 2, 6.4 - shine * 2.8))
    for right, high, size in ((-0.55, 0.35, 0.13), (-0.1, 0.68, 0.16), (0.45, 0.38, 0.15)):
        spot = sketch.oval(x + right * across, height + high * up, across * size, up * size + 0.3)
        sketch.fill(spot & cap, PLASTER if ramp is CRIMSON else ramp, 4)


def mushrooms(ramp: Ramp, size: float) -> Image.Image:
    sketch = Sketch(SMALL)
    for foot, x, height, across in (
        (0, -3, 38, 16),
        (6, 17, 21, 10),
        (-7, -19, 13, 8),
        (4, 6, 7, 5),
    ):
        add_mushroom(
            sketch,
            ramp,
            foot * size,
            x * size,
            height * size + 3,
            across * size + 1,
            across * size * 0.7 + 1,
        )
    return sketch.picture()


def spring() -> Image.Image:
    sketch = Sketch(SMALL)
    add_mushroom(sketch, CRIMSON, 0, 0, 15, 34, 21)
    return sketch.picture()


def fern() -> Image.Image:
    sketch = Sketch(SMALL)
    for index, reach in enumerate((-12, 14, 2, -24, 25)):
        for along in np.linspace(0.1, 1, 9):
            x, y = reach * along**1.5, (34 - abs(reach) * 0.7) * np.sin(along * 1.9)
            leaf = 4.5 * (1.15 - along)
            blades = sketch.line(2, (x - leaf, y + leaf * 0.7), (x, y), (x + leaf, y + leaf * 0.7))
            sketch.fill(blades, finer(MOSS), 1.4 + along * 2.2 + index * 0.3)
    return sketch.picture()


def creeper(length: int, seed: int) -> Image.Image:
    """Strands that hang from the top of the picture, each with a bead of light."""
    sketch, random = Sketch(SMALL), np.random.default_rng(seed)
    for x in (-13, -6, 1, 8, 14):
        end = SMALL[1] - length * random.uniform(0.4, 1)
        across = sketch.x - x - 1.3 * np.sin(sketch.y / 6 + x)
        leaves = (sketch.y + x) % 7 < 2
        strand = (abs(across) < 0.6 + 1.5 * leaves) & (sketch.y > end)
        sketch.fill(strand, finer(MOSS), 1 + 2 * leaves * (across < 0.5))
        sketch.fill(sketch.oval(x + 1.3 * np.sin(end / 6 + x), end, 1.6, 2), SPIRIT, 3)
    return sketch.picture()


def add_dripstone(sketch: Sketch, ramp: Ramp, x: float, half: Array) -> None:
    """`half` is its half width at each height."""
    rings = noise(0 * sketch.x, sketch.y, 256, 36, int(x))
    half = half * (1 + 0.3 * rings)
    across = (sketch.x - x - 5 * noise(0 * sketch.x, sketch.y, 256, 6, int(x))) / half.clip(0.01)
    flutes = noise(across * 14, sketch.y / 7, 256, 60, 2)
    body = (abs(across) < 1) & (half > 0.4)
    tone = 3.1 - across * 1.9 + flutes * 2 - rings * 1.2 + 1.5 * (across < -0.72)
    sketch.fill(body, ramp, np.where(rim(body) & (across > 0), 0, tone))


def spires(ramp: Ramp, size: tuple[int, int], *cones: tuple[float, float]) -> Image.Image:
    """Each cone is an x and a height."""
    sketch = Sketch(size)
    for x, height in cones:
        add_dripstone(
            sketch, ramp, x, (4 + height * 0.14) * (1 - sketch.y / height).clip(0) ** 0.85
        )
    return sketch.picture()


def hanging(picture: Image.Image) -> Image.Image:
    return picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def column() -> Image.Image:
    sketch = Sketch((128, 448))
    add_dripstone(sketch, DRIPSTONE, 3, 9 + 44 * abs((sketch.y - 160) / 190).clip(0, 1) ** 2.2)
    return sketch.picture()


def boulder() -> Image.Image:
    sketch = Sketch(SMALL)
    for x, size in ((-3, 1.0), (17, 0.55), (-21, 0.4)):
        corners = ((-18, 0), (-17, 14), (-7, 25), (9, 23), (19, 11), (18, 0))
        body = sketch.polygon(
            *[(x + across * size, up * size + 3 * (up > 0)) for across, up in corners]
        )
        top = sketch.y - abs(sketch.x - x - 2) * 0.25 > 14 * size
        sketch.solid(body, ROCK, 4 + 2 * top - 1.0 * (sketch.x > x + 3))
    return sketch.picture()


def slab(seed: int) -> Image.Image:
    """Cracked through, and paler than the rock that holds."""
    sketch, random = Sketch(SMALL), np.random.default_rng(seed)
    ramp = finer((ROCK[0], *SANDSTONE))
    for left, right, top, depth in ((-20, 2, 22, 20), (0, 19, 22, 16)):
        keel = ((left, top), (right, top), (right - 4, top - 12), (left + 9, top - depth))
        sketch.solid(sketch.polygon(*keel), ramp, 3)
    for left, right in ((-32, -15), (-16, 1), (0, 18), (17, 31)):
        low = random.uniform(11, 17)
        corners = ((left, 32), (right, 32), (right + 1, 23), (right - 3, low), (left + 2, low + 2))
        sketch.solid(
            sketch.polygon(*corners), ramp, 5 + 3 * (sketch.y > 27) - (sketch.x > right - 6)
        )
        sketch.fill(sketch.line(1, (left + 7, 31), (left + 9, 26), (left + 6, 22)), ramp, 2)
    return sketch.picture()


def fossil() -> Image.Image:
    sketch = Sketch(SMALL)
    for turn in np.linspace(0, 15, 46):
        radius = 1.2 * np.exp(turn * 0.165)
        chamber = sketch.oval(
            radius * np.cos(turn), 24 + radius * np.sin(turn), *[radius * 0.46 + 0.6] * 2
        )
        sketch.fill(chamber, finer((ROCK[1], BONE[0], BONE[1])), np.where(rim(chamber), 0.6, 2))
    return sketch.picture()


def vein() -> Image.Image:
    sketch = Sketch(SMALL)
    for x, y, size in (
        (-22, 10, 3),
        (-11, 17, 5),
        (0, 14, 3),
        (8, 23, 6),
        (21, 27, 3),
        (17, 15, 2),
    ):
        gem = sketch.polygon(
            (x - size, y), (x - 1, y + size * 1.4), (x + size, y + 1), (x + 1, y - size)
        )
        sketch.solid(gem, SPIRIT, 1 + 1.0 * (sketch.x < x))
    return sketch.picture()


def pine() -> Image.Image:
    sketch = Sketch(LARGE)
    sketch.fill(sketch.box(-4, 0, 4, 40), ROCK, 2.0 + (sketch.x < 0))
    ramp = finer((NIGHT[0], LEAF[0], LEAF[1], mix(LEAF[2], SPIRIT[1], 0.5), SPIRIT[2]))
    for tier in range(8):
        top, half = 58 + tier * 15, 42 - tier * 4.6
        hem = (
            top
            - 38
            + 9 * scramble(sketch.x / 3, 0 * sketch.x, tier)
            + tier
            - 5 * abs(sketch.x) / half
        )
        bough = (abs(sketch.x) < half * ((top - sketch.y) / 36).clip(0) ** 1.3) & (sketch.y > hem)
        needles = noise(sketch.x + np.sign(sketch.x) * sketch.y, sketch.y / 3, 256, 90, tier)
        tone = (
            3.4 - sketch.x / half * 2.4 + needles * 2.4 + 2 * ~shifted(bough, 1, 1) * (sketch.x < 0)
        )
        sketch.fill(bough, ramp, np.where(shifted(bough, 0, -2), tone, 1))
    return sketch.picture()


def translucent(colors: Array, alpha: Array) -> Image.Image:
    alpha = alpha.clip(0, 255)
    return Image.fromarray(np.dstack([colors * (alpha > 0)[..., None], alpha]).astype(np.uint8))


def halo(color: int) -> Image.Image:
    """To be added to the picture, as a moonbeam is."""
    x, y = pixels(128, 128)
    strength = (1 - np.hypot(x - 64, y - 64) / 64).clip(0) ** 1.7
    level = np.round(strength * 9 + dither(x, y) * 0.9) / 9
    return translucent(rgb(color) * level[..., None] * 0.36, 255.0 * (level > 0))


def moonbeam() -> Image.Image:
    x, y = pixels(*LARGE)
    across = vector(x - y * 0.42 - 40)
    rays = (1 - abs(across) / 40).clip(0) * (1 + 1.4 * noise(across, 0.0 * y, 256, 26, 2))
    level = np.round(rays * np.sin(y / LARGE[1] * np.pi) * 4 + dither(x, y) * 0.9) / 4
    return translucent(rgb(WATER[4]) * level[..., None] * 0.15, 255.0 * (level > 0))


def waterfall(column_number: int, row: int, phase: float) -> Image.Image:
    """One cell of a fall that is three wide, and repeats every four down."""
    x, y = pixels(CELL, CELL)
    x, y = x + column_number * CELL, y + row * CELL - phase * 4 * CELL
    streaks = sum(
        noise(x * stretch, y, 4 * CELL, bumps, bumps) * weight
        for stretch, bumps, weight in ((13, 2, 3.2), (11, 5, 2.0))
    ) + 2 * noise(x, 0 * y, 256, 30, 1)
    edge = 44 - abs(x - 48) + 7 * noise(x, y, 4 * CELL, 4, 7) + streaks * 2
    ramp = finer((WATER[1], WATER[2], WATER[3], WATER[4], SPIRIT[4]))
    tone = 4 + streaks * 1.5 + 2 * (edge < 3) - (x - 48) / 50
    return translucent(shades(ramp, tone), np.where(edge > 0, np.where(tone > 4.5, 255, 190), 0))


def lake(column_number: int, row: int, phase: float) -> Image.Image:
    """One cell of water that repeats every two across. Row 0 is its surface."""
    x, y = pixels(CELL, CELL)
    x, y, turn = x + column_number * CELL, y + row * CELL, phase * 2 * np.pi
    depth = y - 5 - 1.3 * np.sin(x / CELL * np.pi + turn) - 0.7 * np.sin(x / 16 * np.pi - turn)
    glints = noise(x + 4 * np.sin(turn + y / 3), y * 8, 2 * CELL, 5, 1) > 0.2 + depth / 110
    tone = np.where(
        depth < 1.6, 9, 5.4 - depth / 19 + 2 * (glints & (row == 0)) + dither(x, y) * 0.8
    )
    ramp = finer((NIGHT[1], SPIRIT[0], SPIRIT[1], SPIRIT[2], SPIRIT[3], SPIRIT[4]))
    alpha = np.where(depth < 1.6, 255, min(255, 170 + 30 * row)) * (depth > 0)
    return translucent(shades(ramp, tone), alpha)


def foam(phase: float) -> Image.Image:
    sketch, random = Sketch((160, 48)), np.random.default_rng(3)
    for x in random.uniform(-54, 54, 34):
        age = (phase + random.uniform()) % 1
        size = (13 - abs(x) / 8) * np.sin(age * np.pi) ** 0.6 + 0.5
        puff = sketch.oval(x * (1 + age * 0.25), 4 + age * (20 - abs(x) / 4), size, size)
        sketch.fill(puff, (WATER[3], WATER[4], SPIRIT[4]), 0.6 + shifted(puff, -2, -3) * 1.0)
    return sketch.picture()
