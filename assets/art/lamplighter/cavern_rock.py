"""The cavern's rock. It is painted whole from the layout, stone by stone, and then cut into tiles.

The stones repeat, and darken with depth to one tone, so tiles far from an edge are shared.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from lamplighter import cavern_layout as layout
from lamplighter.cavern_paint import blurred, finer, mix, noise, pack_stones, rim, shades, shifted
from lamplighter.palette import CAVE, EARTH, FLAME, GRASS, NIGHT, PLUM, SLATE, SPIRIT
from model import CELL, Array, Mask, scramble, vector
from tmx import Cell

Picture = NDArray[np.uint8]
Glow = tuple[str, float, float]

WIDTH, HEIGHT = layout.COLUMNS * CELL, layout.ROWS * CELL
PERIOD = 8 * CELL
ROCK = finer(CAVE) + [mix(CAVE[4], 0xFFFFFF, 0.2)]
WALL = [mix(NIGHT[1], mix(NIGHT[3], SLATE[1], 0.6), n / 5) for n in range(7)]
MOSS = (SPIRIT[0], mix(SPIRIT[1], GRASS[1], 0.5), mix(SPIRIT[2], GRASS[2], 0.5), SPIRIT[3])
TINTS = {"teal": SPIRIT[2], "violet": PLUM[3], "warm": FLAME[2]}
COLUMN_MIDDLES = (np.arange(WIDTH) + 0.5) / CELL


def all_over(square: Array) -> NDArray[np.float32]:
    times = (HEIGHT // len(square) + 1, WIDTH // len(square) + 1)
    return np.tile(square.astype(np.float32), times)[:HEIGHT, :WIDTH]


def stone_middles(to_middle: Array) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """For each pixel, an index that reads another picture at the middle of its stone."""
    rows = all_over(to_middle[..., 1]).astype(np.int32) + np.arange(HEIGHT, dtype=np.int32)[:, None]
    columns = all_over(to_middle[..., 0]).astype(np.int32) + np.arange(WIDTH, dtype=np.int32)
    return rows.clip(0, HEIGHT - 1), columns.clip(0, WIDTH - 1)


def outline_of_rock() -> tuple[Mask, Mask]:
    """The rock as the layout has it, and the air just over a floor, which is kept clear."""
    air = np.zeros((HEIGHT, WIDTH), dtype=np.bool_)
    y = (np.arange(HEIGHT)[:, None] + 0.5) / CELL
    for gallery in layout.GALLERIES:
        span = slice(gallery.columns.start * CELL, gallery.columns.stop * CELL)
        floor = gallery.floor_at(COLUMN_MIDDLES[span])
        air[:, span] |= (y < floor) & (y > gallery.ceiling_at(COLUMN_MIDDLES[span]))
    clear = air & ~shifted(air, 0, -20)
    return ~air, clear | shifted(clear, 10, 0) & air | shifted(clear, -10, 0) & air


def colored(ramp: Sequence[int], tone: NDArray[np.float32], inside: Mask) -> Picture:
    table = np.column_stack([shades(ramp, range(len(ramp))), [255] * len(ramp)]).astype(np.uint8)
    picture: Picture = table[np.round(tone).clip(0, len(ramp) - 1).astype(np.uint8)]
    picture[~inside] = 0
    return picture


def paint_rock(glows: Sequence[Glow]) -> Picture:
    stones = pack_stones(PERIOD, 84, 4)
    middles, crack = stone_middles(vector(stones.to_middle)), all_over(vector(stones.crack)) > 0
    exact, clear = outline_of_rock()
    softened = blurred(exact, 9)
    under_floor = exact & shifted(clear, 0, 16)
    bulges = (softened[middles] > 110) & (softened > 40) & ~crack
    inside = ((softened > 185) | bulges | under_floor) & ~clear
    inside = (blurred(inside, 1.5) > 128) & ~clear | under_floor & (softened > 100)

    openness = 1 - blurred(exact, 30)[middles].astype(np.float32) / 255
    sky_light = 1 - blurred(shifted(exact, 6, 26), 16)[middles].astype(np.float32) / 255
    light = np.round(np.clip(openness * 3.2, 0, 1) * 3 + np.clip(sky_light * 1.5, 0, 1) * 2.4)
    tone = 1.1 + light + all_over(stones.relief) * (0.42 + light * 0.13)
    tone[crack] = light[crack] * 0.3
    tone[inside & ~shifted(inside, 3, 0)] += 1.5
    tone[inside & ~shifted(inside, -2, -3)] -= 1
    tone[rim(inside)] = 0

    ramps, tone = list(ROCK), np.round(tone).clip(0, len(ROCK) - 1)
    strongest, first_color = np.zeros((2, HEIGHT, WIDTH), dtype=np.float32)
    for color in TINTS.values():
        for share in (0.2, 0.42):
            ramps += [mix(each, color, share * n / len(ROCK)) for n, each in enumerate(ROCK)]
    for tint, x, y in glows:
        top, left = max(0, int(y - 4) * CELL), max(0, int(x - 4) * CELL)
        near = np.s_[top : top + 9 * CELL, left : left + 9 * CELL]
        distance = np.hypot(middles[1][near] / CELL - x, middles[0][near] / CELL - y)
        strength = (1 * (distance < 3) + (distance < 1.7)) * (light[near] > 0)
        wins = strength > strongest[near]
        strongest[near][wins] = strength[wins]
        first_color[near][wins] = (2 * list(TINTS).index(tint) + strength[wins]) * len(ROCK)
    picture = colored(ramps, tone + first_color, inside)
    cover_floors(picture, exact)
    return picture


def cover_floors(picture: Picture, exact: Mask) -> None:
    """Lays moss, the mine's trodden earth or turf on every floor."""
    x = np.arange(WIDTH, dtype=np.float64)
    thickness = 8 + 7 * noise(x, 0 * x, PERIOD, 14, 1) + 7 * noise(x, 0 * x, PERIOD, 70, 2)
    blades = (scramble(x % PERIOD, 0 * x) ** 3 * 9 * (0.6 + noise(x, 0 * x, PERIOD, 9, 3))).round()
    for row, column in np.argwhere(exact[1:] & ~exact[:-1]) + (1, 0):
        ramp, tufts = list(MOSS), int(blades[column])
        if row < layout.SKY_ROWS * CELL and column / CELL + thickness[column] / 3 > 56:
            ramp = list(GRASS[:4])
        elif column / CELL + thickness[column] / 3 > layout.MINE_COLUMNS.start + 4:
            ramp, tufts = list(EARTH[:4]), 0
        depth = int(thickness[column])
        tones = (
            [2] * tufts + [3, 3 - (tufts > 1)] + [2] * (depth // 3) + [1] * (depth // 2) + [0, 0]
        )
        strip = picture[row - tufts : row - tufts + len(tones), column]
        strip[:, :3], strip[:, 3] = shades(ramp, tones), 255


def paint_wall() -> Picture:
    stones = pack_stones(PERIOD, 40, 9, flatness=0.7)
    middles, crack = stone_middles(vector(stones.to_middle)), all_over(vector(stones.crack)) > 0
    plan = Image.new("1", (WIDTH, HEIGHT))
    for outlines, fill in ((layout.WALLS, 1), (layout.WINDOWS, 0)):
        for outline in outlines:
            ImageDraw.Draw(plan).polygon((layout.points(outline) * CELL).ravel().tolist(), fill)
    softened = blurred(np.asarray(plan), 12)
    inside = blurred((softened > 215) | (softened[middles] > 128) & (softened > 30), 2) > 128
    tone = np.where(crack, 0, 1.3 + all_over(stones.relief) * 0.75).astype(np.float32)
    tone[rim(inside, 7)] += 1
    tone[rim(inside, 4)] += 1
    tone[rim(inside, 2)] = 6
    return colored(WALL, tone, inside)


def cut_up(picture: Picture, cover: Picture | None = None) -> dict[Cell, bytes]:
    """The pixels of each cell that shows anything."""
    cells = {}
    for row, column in np.ndindex(layout.ROWS, layout.COLUMNS):
        area = np.s_[row * CELL : (row + 1) * CELL, column * CELL : (column + 1) * CELL]
        if picture[area].any() and (cover is None or not cover[area][..., 3].all()):
            cells[column, row] = picture[area].tobytes()
    return cells


def collision() -> dict[Cell, str]:
    cells = {(x, y): "solid" for y, x in np.ndindex(layout.ROWS, layout.COLUMNS)}
    for gallery in layout.GALLERIES:
        for column in gallery.columns:
            left, right = np.round(gallery.floor_at(vector([column + 0.01, column + 0.99])) * 2) / 2
            top, floor = round(float(gallery.ceiling_at(vector(column + 0.5)))), int(
                min(left, right)
            )
            for row in range(top, floor):
                cells.pop((column, row), None)
            if left != right:
                cells[column, floor] = f"slope {floor + 1 - left:g} {floor + 1 - right:g}"
    return cells
