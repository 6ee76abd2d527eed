"""What the miners and the lamplighters left in the mountain."""

import numpy as np
from PIL import Image

from lamplighter.cavern_nature import LARGE, SMALL, add_prism
from lamplighter.cavern_paint import Point, Sketch, finer, mix, noise, rim
from lamplighter.palette import BRASS, EARTH, FLAME, IRON, NIGHT, SANDSTONE, SPIRIT, STONE, WOOD
from model import CELL, Mask, scramble, vector

TIMBER = finer(WOOD)
TILE = (CELL, CELL)
TOWERING = (160, 288)


def add_beam(sketch: Sketch, start: Point, end: Point, width: int, tone: float = 4) -> None:
    way = vector(end) - vector(start)
    cosine, sine = way / np.hypot(*way)
    along, across = sketch.x * cosine + sketch.y * sine, sketch.y * cosine - sketch.x * sine
    grain = noise(along / 9, across, 256, 150, int(start[0]))
    sketch.solid(sketch.line(width, start, end), TIMBER, tone + grain * 2.2)


def add_bolt(sketch: Sketch, x: float, y: float) -> None:
    sketch.fill(sketch.oval(x, y, 2, 2), IRON, 1 + 3 * sketch.oval(x - 0.5, y + 0.5, 1, 1))


def add_masonry(sketch: Sketch, where: Mask, course: int, tone: float) -> None:
    along = sketch.x + sketch.y // course % 2 * course
    joint = (sketch.y % course < 1) | (along % (2 * course) < 1)
    worn = scramble(along / (2 * course), sketch.y / course) * 1.4 + (
        sketch.y % course > course - 2
    )
    sketch.solid(where, finer(STONE), tone + np.where(joint, -1.4, worn) - sketch.x / 30)


def frame() -> Image.Image:
    sketch = Sketch(TOWERING)
    for side in (-1, 1):
        add_beam(sketch, (side * 54, 84), (side * 24, 120), 8, 3)
        add_beam(sketch, (side * 58, -2), (side * 55, 124), 13)
        add_beam(sketch, (side * 40, 124), (side * 43, 290), 9, 2)
    add_beam(sketch, (-72, 124), (72, 126), 14, 5)
    for side in (-1, 1):
        add_bolt(sketch, side * 55, 125)
        sketch.solid(sketch.box(side * 57 - 8, 30, side * 57 + 8, 36), IRON, 2)
    return sketch.picture()


def trestle() -> Image.Image:
    sketch = Sketch(LARGE)
    for side in (-1, 1):
        add_beam(sketch, (side * 46, 8), (side * -46, 96), 6, 1.6)
        add_beam(sketch, (side * 46, 96), (side * -46, 184), 6, 1.6)
    for side in (-1, 1):
        add_beam(sketch, (side * 48, -2), (side * 48, 194), 9, 2.4)
    add_beam(sketch, (-58, 96), (58, 96), 8, 2.6)
    for side in (-1, 1):
        add_bolt(sketch, side * 48, 96)
    return sketch.picture()


def archway() -> Image.Image:
    """The way back down to the crypt."""
    sketch = Sketch(LARGE)
    rise = (sketch.y - 62).clip(0)
    radius, angle = np.hypot(sketch.x, rise), np.arctan2(rise, sketch.x)
    add_masonry(sketch, sketch.box(-78, 0, 78, 60) | sketch.oval(0, 56, 76, 76), 12, 1.2)
    block = np.where(rise > 0, angle / np.pi * 9, sketch.y / 15.5 + 20)
    for number in np.unique(block.astype(int)):
        stone = (block.astype(int) == number) & (radius > 30) & (radius < 47 + 5 * (number == 4))
        sketch.solid(stone, finer(STONE), 3.6 + number * 7 % 3 * 0.6 - sketch.x / 50)
    sketch.fill(radius <= 30, NIGHT, 0)
    for step in range(4):
        tread = sketch.box(-30 + step * 3, step * 6, 30 - step * 3, step * 6 + 5)
        sketch.fill(tread, finer(NIGHT), 5 - step + (sketch.y > step * 6 + 4))
    return sketch.picture()


def tower() -> Image.Image:
    """The beacon, far off and dark, on its crag."""
    sketch, ramp = Sketch(TOWERING), finer(NIGHT, 3)
    rough = noise(sketch.x, sketch.y / 2, 256, 26, 1)
    crag = (abs(sketch.x) < 78 - (sketch.y / 150) ** 2 * 52 + 14 * rough) & (sketch.y < 150)
    facets = noise(sketch.x - sketch.y * 0.3, sketch.y / 3, 256, 30, 2) * 60 - sketch.x
    sketch.solid(crag, ramp, 4.0 + (facets > 4) + (facets > 34) + (sketch.y < 70))
    path = sketch.line(2, (34, 60), (-30, 86), (28, 112), (-14, 132), (0, 149))
    sketch.fill(path & (sketch.x % 4 < 3), ramp, 8)

    stone = [mix(color, NIGHT[3], 0.45) for color in finer(SANDSTONE)]
    brass = [mix(color, NIGHT[3], 0.3) for color in BRASS]
    courses = (sketch.y % 6 < 1) | ((sketch.x + sketch.y // 6 * 5) % 9 < 1)
    tone = 4 - np.round(sketch.x / 8) - courses
    sketch.solid(sketch.box(-23, 146, 23, 182), stone, tone)
    sketch.solid(sketch.box(-18, 181, 18, 222), stone, tone)
    for half, y in ((25, 179), (22, 218)):
        sketch.solid(sketch.box(-half, y, half, y + 6), stone, 5 - sketch.x / 10)
    for x, y, half, height in ((0, 150, 6, 17), (-8, 201, 2, 7), (7, 201, 2, 7)):
        sketch.fill(sketch.oval(x, y, half, height) & (sketch.y > max(149, y - 6)), NIGHT, 1)
    sketch.fill(sketch.oval(0, 229, 13, 8) & (sketch.y > 224), NIGHT, 1)
    for x in (-12, -5, 4, 11):
        sketch.fill(sketch.line(2, (x, 224), (x * 1.6, 234), (x * 1.7, 246)), brass, 2.4 - x / 12)
    sketch.fill(sketch.box(-20, 235, 20, 238), brass, 2.6 - sketch.x / 16)
    return sketch.picture()


def track() -> Image.Image:
    sketch = Sketch(SMALL)
    for x in (-24, -8, 8, 24):
        sketch.solid(sketch.box(x - 4, 0, x + 4, 6), TIMBER, 4)
    sketch.fill(sketch.box(-32, 5, 32, 8), IRON, 2 + 2 * (sketch.y > 7))
    return sketch.picture()


def tools() -> Image.Image:
    """A pick and a shovel, left against the wall."""
    sketch = Sketch(SMALL)
    add_beam(sketch, (-14, 0), (-6, 42), 5, 6)
    sketch.solid(sketch.polygon((-24, 38), (-8, 47), (11, 34), (-7, 40)), IRON, 3)
    add_beam(sketch, (15, 10), (9, 46), 5, 5)
    sketch.solid(sketch.polygon((9, 16), (21, 18), (23, 5), (17, 0), (11, 3)), IRON, 3)
    return sketch.picture()


def cart() -> Image.Image:
    sketch, ore = Sketch(SMALL), Sketch(SMALL)
    for x, lean, length in ((-13, -25, 22), (12, 22, 24), (-1, -3, 29)):
        add_prism(ore, SPIRIT, x, lean, length, 6)
    sketch.solid(
        sketch.polygon((-28, 36), (28, 36), (22, 9), (-22, 9)), finer(IRON), 4.6 - sketch.x / 22
    )
    rust = sketch.inside & ~rim(sketch.inside) & (noise(sketch.x, sketch.y, 256, 40, 1) > 0.2)
    sketch.fill(rust, WOOD, 2)
    sketch.solid(sketch.box(-31, 33, 31, 39), IRON, 3)
    for x in (-14, 14):
        add_bolt(sketch, x * 1.4, 27)
        sketch.solid(sketch.oval(x, 8, 8, 8), IRON, 2)
        add_bolt(sketch, x, 8)
    picture = Image.new("RGBA", SMALL)
    picture.paste(ore.picture(), (0, -28))
    return Image.alpha_composite(picture, sketch.picture())


def crates() -> Image.Image:
    sketch = Sketch(SMALL)
    for x, y, half in ((-15, 0, 14), (14, 0, 12), (-9, 27, 11)):
        box = sketch.box(x - half, y, x + half, y + 2 * half)
        sketch.solid(box, TIMBER, 5)
        inner = box & ~rim(box, 4)
        sketch.fill(inner, TIMBER, 3.0 - 2 * (sketch.x % 6 < 1))
        add_beam(sketch, (x - half + 4, y + 4), (x + half - 5, y + 2 * half - 4), 5, 5)
    return sketch.picture()


def barrel() -> Image.Image:
    sketch = Sketch(SMALL)
    body = sketch.oval(0, 16, 14, 28) & (sketch.y < 32)
    sketch.solid(body, TIMBER, 4.4 - sketch.x / 7 - 1.5 * (sketch.x % 5 < 1))
    sketch.fill(body & (abs(abs(sketch.y - 16) - 9) < 1.6), IRON, 2.2 - sketch.x / 10)
    return sketch.picture()


def lamp() -> Image.Image:
    sketch = Sketch(SMALL)
    sketch.fill(sketch.box(-1, 20, 1, 42), IRON, 2 + sketch.y // 2 % 2)
    glass = sketch.polygon((-7, 17), (6, 17), (4, 3), (-5, 3))
    sketch.fill(glass, FLAME, 4.6 - np.hypot(sketch.x, sketch.y - 9) / 3)
    sketch.fill(rim(glass), BRASS, 1)
    sketch.solid(sketch.polygon((-9, 17), (0, 25), (8, 17)), BRASS, 2)
    sketch.fill(sketch.box(-5, 1, 5, 4), BRASS, 1)
    return sketch.picture()


def torch(phase: float) -> Image.Image:
    sketch = Sketch(SMALL)
    rise = (sketch.y - 15) / (21 + 3 * np.sin(phase * 4 * np.pi))
    across = abs(sketch.x - 2.5 * rise * np.sin(rise * 5 - phase * 2 * np.pi))
    heat = 6.5 * np.sin(rise.clip(0, 1) ** 0.55 * np.pi) - across
    sketch.fill(heat > 0.2, FLAME, 1 + heat * 0.6 - rise)
    sketch.solid(sketch.polygon((-7, 18), (6, 18), (2, 10), (1, 0), (-2, 0), (-3, 10)), IRON, 2)
    return sketch.picture()


def cradle() -> Image.Image:
    sketch = Sketch((112, 32))
    for side in (-1, 1):
        add_beam(sketch, (side * 38, 14), (side * 10, 4), 6, 3)
    add_beam(sketch, (-14, 4), (14, 4), 6, 3)
    add_beam(sketch, (-50, 15), (50, 15), 12, 5.6)
    for x in (-43, 43):
        sketch.solid(sketch.box(x - 4, 7, x + 4, 23), BRASS, 2)
        add_bolt(sketch, x, 15)
    return sketch.picture()


def chain() -> Image.Image:
    sketch = Sketch((8, 32))
    for y in (0, 8, 16, 24, 32):
        link = sketch.oval(0, y, 3, 4)
        sketch.fill(rim(link), IRON, 3.0 + (sketch.x < 0))
    sketch.fill((abs(sketch.x) < 1) & (abs(sketch.y % 8 - 4) < 2.5), IRON, 2.0 + (sketch.x < 0))
    return sketch.picture()


def trolley() -> Image.Image:
    sketch = Sketch((112, 32))
    sketch.solid(sketch.box(-47, 2, 47, 9), IRON, 2)
    for x in (-43, 43):
        sketch.solid(sketch.oval(x, 13, 8, 8), BRASS, 2)
        add_bolt(sketch, x, 13)
    return sketch.picture()


def rail(has_rod: bool) -> Image.Image:
    """A length of the beam that a trolley runs on, and the rod that it hangs by."""
    sketch = Sketch(SMALL)
    if has_rod:
        sketch.solid(sketch.box(-2, 8, 3, 80), IRON, 2)
    add_beam(sketch, (-33, 6), (33, 6), 11, 3.6)
    add_bolt(sketch, 0, 6)
    return sketch.picture()


def board(seed: int) -> Image.Image:
    sketch = Sketch(TILE)
    add_beam(sketch, (-18, 20), (18, 20), 7, 2.4)
    for left in (-16, 0):
        sketch.solid(
            sketch.box(left, 23 - seed % 2, left + 17, 32), TIMBER, 6 - (left + seed) % 3 * 0.7
        )
    add_bolt(sketch, seed * 9 - 5, 20)
    return sketch.picture()


def rope_ladder() -> Image.Image:
    sketch = Sketch(TILE)
    for y in (5, 16, 27):
        sketch.solid(sketch.box(-13, y - 2.6, 13, y + 2.6), TIMBER, 6)
    for x in (-9, 9):
        knots = abs((sketch.y - 5) % 11 - 5.5) > 4
        rope = abs(sketch.x - x) < 1.6 + knots
        sketch.fill(
            rope, (*EARTH, mix(EARTH[4], 0xFFFFFF, 0.3)), 4 - 2 * ((sketch.x + sketch.y) % 4 < 1.5)
        )
    return sketch.picture()
