"""The platformer template's tiles, seen from the side and lit from the upper left."""

from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np
from PIL import Image

import materials as m
from camera import SHADE, cut_out
from hill_tiles import GRASSES, boulders, still
from model import CELL, Array, Mask, pick, rgb, scramble, vector
from tmx import Tile, Tileset

X, Y = np.meshgrid(np.arange(CELL) + 0.5, np.arange(CELL) + 0.5)
EVERYWHERE = X > 0
SOIL = (0x4C3448, 0x543A4C, 0x5C404C)
CRUST = (0x98684C, 0xA87854, 0xB88860)
SANDSTONE = (0xD0A878, 0xDCB884, 0xE4C494)
DARKEST = 0x34243C
INNER_VARIANTS = 4
# Each slope's heights at its left and right.
SLOPES = ((0, 1), (1, 0), (0, 0.5), (0.5, 1), (1, 0.5), (0.5, 0))


def earth(left: float | None, right: float | None, sides: str, seed: int = 0) -> Image.Image:
    """Turf lies along a line with those heights, if any. `sides` names the others that are bare."""
    depth = np.full(X.shape, 99.0)
    if left is not None and right is not None:
        depth = Y - CELL * (1 - left - (right - left) * X / CELL)
    inwards = np.full(X.shape, 99.0)
    for side, distance in (("w", X), ("e", CELL - X), ("s", CELL - Y)):
        if side in sides:
            inwards = np.minimum(inwards, distance)

    shade, joint, slope = boulders(X / CELL, Y / CELL, (3, 4), seed)
    relief = np.select([slope > 0.3, slope < -0.28], [1.14, 0.84], 1)[..., None]
    picture = pick(SOIL, shade) * (1 + (relief - 1) / 2)
    picture[joint < 0.13] = rgb(0x402C44)
    # Whole stones catch the light, the more of them the nearer they are to the air.
    nearness = np.minimum(depth - 10, inwards * 1.3) + slope * 7 + shade * 9
    for reach, share in ((22, 0.35), (15, 1)):
        lit = (nearness < reach) & (joint >= 0.13)
        picture[lit] += (pick(CRUST, shade) * relief - picture)[lit] * share
    picture[inwards < 1] = rgb(DARKEST)

    fringe = 8 + 2.2 * np.sin(X * np.pi / 4) + 3 * scramble(X / 2, 0.0 * X, seed)
    picture[depth < fringe + 3] *= 0.62
    for reach, color in ((fringe, 0x38784C), (fringe - 2.5, GRASSES[0]), (fringe / 2, GRASSES[2])):
        picture[depth < reach] = rgb(color)
    picture[depth < 2] = rgb(0xB0DC68)
    is_worn = (inwards < 2) & (joint < 0.25) & (depth > fringe) | (inwards + depth < 3)
    return cut_out(picture, (depth >= 0) & ~is_worn)


def masonry(seed: int) -> Array:
    """Two courses of bevelled blocks."""
    row = np.floor(Y / 16)
    along = X + 8 * row
    u, v = along % 16, Y % 16
    is_whole = (row == 0) | ((along >= 16) & (along < 32))
    picture = pick(SANDSTONE, scramble(along % CELL / 16 + 5 * seed * is_whole, row, 2))
    picture[scramble(X / 2, Y, seed + 3) < 0.07] *= 0.9
    picture[(u < 2) | (v < 1)] *= 1.1
    picture[(u > 14) | (v > 13)] *= (0.84, 0.8, 0.84)
    picture[(u < 1) | (v > 15) | (u + v < 2.5)] = rgb(0x80584C)
    return picture


def moss(picture: Array, seed: int) -> Array:
    reach = 3 + 6 * scramble(X / 3, 0.0 * X, seed) ** 3 + 2 * scramble(X, 0.0 * X)
    picture[Y < reach + 1.5] *= 0.75
    picture[Y < reach] = rgb(GRASSES[0])
    picture[Y < reach / 2] = rgb(GRASSES[2])
    picture[Y < 1] = rgb(0xB0DC68)
    return picture


def brick(seed: int, is_top: bool) -> Image.Image:
    return cut_out(moss(masonry(seed), seed) if is_top else masonry(seed), EVERYWHERE)


def back_wall(seed: int, inside: Mask = EVERYWHERE) -> Image.Image:
    """Dim and flat, so that nobody tries to stand on it."""
    picture = (masonry(seed) * 0.45 + rgb(0x807080) * 0.55) * SHADE * 1.15
    around = np.pad(inside, 2, mode="edge")
    picture[~(around[:-4, 2:-2] & around[2:-2, :-4])] *= 1.2
    picture[~(around[4:, 2:-2] & around[2:-2, 4:])] *= 0.8
    return cut_out(picture, inside)


def cracked() -> Image.Image:
    shade, joint, slope = boulders(X / CELL, Y / CELL, (3, 3), 1)
    picture = pick((0xD88858, 0xE49C64, 0xECB074), shade)
    picture[slope < -0.25] *= 0.82
    picture[Y < 2] = rgb(0xFCD8A0)
    picture[(joint < 0.13) | (X < 1) | (X > CELL - 1)] = rgb(0x603840)
    return cut_out(picture, Y + 10 * slope < 15 + 7 * shade)


def timber(picture: Array, inside: Mask, color: int) -> None:
    picture[inside] = rgb(color)
    picture[inside & (scramble(X / 6 + Y * 3, Y) < 0.2)] *= 0.88
    picture[inside & ~np.roll(inside, 2, 0)] *= 1.2
    picture[inside & ~(np.roll(inside, -1, 0) & np.roll(inside, -1, 1))] = rgb(0x583838)


def woodwork(*parts: tuple[Mask, int]) -> Image.Image:
    picture = np.zeros((CELL, CELL, 3))
    for inside, color in parts:
        timber(picture, inside, color)
    return cut_out(picture, np.any([inside for inside, _ in parts], axis=0))


POST = (abs(X - 16) < 3, m.DARK_WOOD)
BOARD = ((Y < 9) & (X < CELL - 1) | (Y > 1) & (Y < 8), m.PALE_WOOD)
BRACES = ((abs(abs(X - 16) + Y - 21) < 2.5) & (Y < 22), m.DARK_WOOD)
RUNGS = ((Y % 8 < 4) & (abs(X - 16) < 10), m.PALE_WOOD)
RAILS = (abs(abs(X - 16) - 10) < 2, m.WOOD)


def tufts(seed: int, petals: int) -> Image.Image:
    picture, random = np.zeros((CELL, CELL, 3)), np.random.default_rng(seed)
    for index, x in enumerate(random.uniform(3, CELL - 3, 13)):
        height, lean = random.uniform(3, 10), random.uniform(-0.4, 0.4)
        across, up = X - x - lean * (CELL - Y), CELL - Y
        picture[abs(across) < 1.4 - up / height * 1.1] = rgb(GRASSES[index % 4])
        if petals and index % 5 == 2:
            picture[np.hypot(across, up - height - 1) < 2.2] = rgb(petals)
            picture[np.hypot(across, up - height - 1) < 0.8] = rgb(m.FLAME)
    return cut_out(picture, np.asarray(picture.any(axis=2)))


def ivy() -> Image.Image:
    picture, random = np.zeros((CELL, CELL, 3)), np.random.default_rng(2)
    for x, length in ((6, 18), (15, 29), (25, 12)):
        for y in range(0, length, 3):
            leaf = np.hypot(X - x - random.uniform(-2.5, 2.5), Y - y) < 2.8 - y / length
            picture[np.roll(leaf, 1, 0) & (Y > 1)] = rgb(0x28584C)
            picture[leaf] = rgb(GRASSES[y % 2])
    return cut_out(picture, np.asarray(picture.any(axis=2)))


def earth_tiles() -> dict[str, Tile]:
    """Each is named by its bare sides."""
    tiles = {}
    for bare in product((True, False), repeat=4):
        sides = "".join(side for side, is_bare in zip("nesw", bare) if is_bare)
        top = 1 if "n" in sides else None
        terrains = [each for is_bare in bare for each in (int(not is_bare), 0)]
        for seed in range(INNER_VARIANTS if sides in ("", "n") else 1):
            draw = partial(earth, top, top, sides, seed)
            tiles[f"earth-{sides}-{seed}"] = replace(still(draw, solid=True), terrains=terrains)
    for left, right in SLOPES:
        tiles[f"slope-{left}-{right}"] = still(
            partial(earth, left, right, ""), solid=True, slope_left=left, slope_right=right
        )
        under = partial(earth, left + 1, right + 1, "")
        tiles[f"under-{left}-{right}"] = still(under, solid=True)
    return tiles


STEPPED = np.floor(Y / 16) * 16 + 8
TILES = Tileset(
    "tiles",
    (CELL, CELL),
    10,
    {
        **earth_tiles(),
        **{f"brick-{n}": still(partial(brick, n, False), solid=True) for n in range(3)},
        **{f"mossy-{n}": still(partial(brick, n, True), solid=True) for n in range(3)},
        "cracked": still(cracked, solid=True, crumble=30, regrow=150),
        "board": still(partial(woodwork, BRACES, POST, BOARD), one_way=True),
        "plank": still(partial(woodwork, BOARD), one_way=True),
        "post": still(partial(woodwork, POST)),
        "ladder": still(partial(woodwork, RUNGS, RAILS), ladder=True),
        **{f"wall-{n}": still(partial(back_wall, n)) for n in range(3)},
        "wall-rising": still(partial(back_wall, 0, vector(X + STEPPED) > 24 + 8 * (Y > 16))),
        "wall-falling": still(partial(back_wall, 0, X < STEPPED + 8 * (Y < 16))),
        "arch-left": still(partial(back_wall, 0, np.hypot(X - CELL, Y - CELL) > 26)),
        "arch-right": still(partial(back_wall, 0, np.hypot(X, Y - CELL) > 26)),
        "jamb-left": still(partial(back_wall, 0, X < 6)),
        "jamb-right": still(partial(back_wall, 0, X > 26)),
        "ivy": still(ivy),
        **{
            f"tufts-{n}": still(partial(tufts, n, petals))
            for n, petals in enumerate((0, 0, 0xFFFFFF, 0xF86060))
        },
    },
    brush="edge",
    terrains={"earth": "#a87854"},
)
