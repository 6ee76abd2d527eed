"""The village's buildings from outside. A model's origin is the middle of its plot."""

from dataclasses import dataclass

import numpy as np

import materials as m
from lamplighter import palette as p
from lamplighter.village_plan import PLOTS, TOMB, Plot
from lamplighter.village_shapes import (
    CANDLELIGHT,
    IVY,
    Ramp,
    beam,
    between,
    creeper,
    foliage,
    masonry,
    moved,
    shining,
)
from model import CELL, Array, Model, Paint, Pattern, pick, rgb, scramble, vector

GROUND_STOREY, UPPER_STOREY = 58, 36
FOOTING = 13
SILLS = (22, GROUND_STOREY + 8)
PANE_WIDTH, PANE_HEIGHT = 14, 19
DOOR_WIDTH, DOOR_HEIGHT = 22, 47
EAVES = 6
CHIMNEY = (-0.22, 0.2)  # From the middle, in shares of the plot's sides.
CHIMNEY_RISE = 10  # Over the ridge.
TIMBER = p.WOOD[1]


@dataclass(frozen=True)
class Style:
    wall: int
    trim: Ramp
    roof: Ramp
    gable_faces_south: bool
    pitch: float  # How far the roof rises.
    is_stone: bool = False
    creeper: Ramp = IVY


STYLES = {
    "shop": Style(p.PLASTER[4], p.SPIRIT, p.TERRACOTTA, True, 46),
    "home": Style(p.PLASTER[3], p.CRIMSON, p.SLATE, False, 48, True, p.AUTUMN[1:4]),
    "bakery": Style(p.DUSK[4], p.LEAF, p.PLUM, False, 34),
    "cottage": Style(p.PLASTER[4], p.SLATE, p.EARTH[1:] + (p.BRASS[4],), True, 44),
    "inn": Style(p.SANDSTONE[4], p.CRIMSON, p.TERRACOTTA, True, 34, True),
    "granary": Style(p.SANDSTONE[3], p.WOOD, p.SLATE, False, 38, True),
}


def wall_height(plot: Plot) -> int:
    return GROUND_STOREY + UPPER_STOREY * (plot.storeys - 1)


def shingles(ramp: Ramp) -> Pattern:
    """Scalloped rows, weathered in patches."""
    tones = (between(ramp[1], ramp[2], 0.6), ramp[2], ramp[2], between(ramp[2], ramp[3]), ramp[3])

    def pattern(u: Array, v: Array) -> Array:
        column = u / 7 + np.floor(v / 7) / 2
        lip = v % 7 - 7 * (column % 1 - 0.5) ** 2
        weather = np.sin(u / 17 + np.sin(v / 11) * 2) * 0.18
        colors = pick(tones, scramble(column, v / 7) * 0.7 + 0.15 + weather)
        return m.toned(colors, np.select([lip < 0.6, lip < 2, v % 7 > 5.8], [0.62, 1.14, 0.86], 1))

    return pattern


def rendering(color: int) -> Pattern:
    def pattern(u: Array, v: Array) -> Array:
        is_bare = scramble(u / 6 + np.floor(v / 2.4) / 2, v / 2.4, 3) > 0.93
        return vector(rgb(color) * np.where(is_bare[:, None], (0.9, 0.84, 0.8), 1))

    return pattern


def arched(model: Model, x: float, y: float, width: float, height: float, paint: Paint) -> None:
    radius = width / 2
    model.panel(
        (x - radius, y, 0),
        (width, 0, 0),
        (0, 0, height),
        paint,
        lambda u, v: np.hypot(u - radius, (v - height + radius).clip(0)) < radius,
    )


def panes(paint: Paint) -> Model:
    """Four of them, standing on the origin."""
    model, width, height = Model(), PANE_WIDTH / 2 - 0.7, PANE_HEIGHT / 2 - 0.7
    for column, row in np.ndindex(2, 2):
        corner = (-PANE_WIDTH / 2 + column * (width + 1.4), 1.2, row * (height + 1.4))
        model.panel(corner, (width, 0, 0), (0, 0, height), paint)
    return model


def window(trim: Ramp, seed: int) -> Model:
    model = panes(CANDLELIGHT)
    model.box((0, 0, -1.5), (PANE_WIDTH + 3, 2, PANE_HEIGHT + 3), TIMBER)
    for side in (-1, 1):
        model.box((side * 11, 0.5, -1), (5, 2, PANE_HEIGHT + 2), m.planks(trim[2], 2.5))
    model.box((0, 2, -7), (18, 4, 4), p.WOOD[2])
    for index, x in enumerate(np.linspace(-7, 7, 6)):
        model.ball((x, 3.4, -3.4), 1.9, p.LEAF[3])
        petals = (p.CRIMSON[3], p.DUSK[4], p.PLUM[4])[(index // 2 + seed) % 3]
        model.ball((x + 0.5, 5, -3.4 + index % 2 * 1.4), 1.1, petals)
    return model


def door(trim: Ramp, is_open: bool) -> Model:
    model = Model()
    arched(model, 0, 1.6, DOOR_WIDTH + 7, DOOR_HEIGHT + 3.5, masonry(p.SANDSTONE, 6, 5))
    if is_open:
        glow = (p.FLAME[2], p.FLAME[1], p.AUTUMN[1], p.WOOD[1])
        arched(model, 0, 2, DOOR_WIDTH, DOOR_HEIGHT, lambda u, v: pick(glow, v / 44) * 1.3)
    else:
        arched(model, 0, 2, DOOR_WIDTH, DOOR_HEIGHT, m.planks(trim[2], 4.4))
        for z in (9, 31):
            model.box((-3, 2, z), (15, 1, 1.8), p.IRON[1])
        model.ball((7, 3, 21), 1.3, p.BRASS[3])
    model.box((0, 3, 0), (DOOR_WIDTH + 6, 7, 1.6), p.STONE[3])
    return model


def front(letters: str, style: Style, plot: Plot, seed: int) -> Model:
    """A wall through the origin, facing +y."""
    model, length, height = Model(), len(letters) * CELL, wall_height(plot)
    left = -length / 2
    model.panel((left, 0, 0), (length, 0, 0), (0, 0, height), rendering(style.wall))
    stone_height = GROUND_STOREY - 4 if style.is_stone else FOOTING
    stone = masonry(p.SANDSTONE if style.is_stone else p.STONE)
    model.panel((left, 0.7, 0), (length + 0.7, 0, 0), (0, 0, stone_height), stone)
    for z in {GROUND_STOREY - 4, height - 4}:
        model.box((0, 0, z), (length + 2, 3, 4), TIMBER)
    for x in np.linspace(left + 1, -left - 1, len(letters) + 1):
        model.box((x, 0, stone_height), (3, 1.8, height - stone_height), TIMBER)
    for index, letter in enumerate(letters):
        x = left + (index + 0.5) * CELL
        if letter in "do":
            model.include(door(style.trim, letter == "o"), at=(x, 0, 0))
        elif letter == "." and style.is_stone:
            creeper(model, (x, 1, 0), 30, 56, seed + index, style.creeper)
        elif letter == ".":
            for side in (-14, 14):
                beam(model, (x - side, 0.6, FOOTING), (x + side, 0.6, GROUND_STOREY), 2.6, TIMBER)
        for sill in window_sills(letter, plot):
            model.include(window(style.trim, seed + index), at=(x, 0.4, sill))
    creeper(model, (left + 5, 1.5, 0), 12, 46, seed, style.creeper)
    return model


def window_sills(letter: str, plot: Plot) -> list[int]:
    wanted = (letter == "w", letter != ".")
    return [sill for sill, is_wanted in zip(SILLS[: plot.storeys], wanted) if is_wanted]


def gable(width: float, style: Style) -> Model:
    model, half, rise = Model(), width / 2, style.pitch
    model.panel(
        (-half, 0, 0),
        (width, 0, 0),
        (0, 0, rise),
        rendering(style.wall),
        lambda u, v: v / rise < 1 - abs(u / half - 1),
    )
    for side in (-1, 1):
        beam(model, (side * 11, 0.5, 0), (side * 11, 0.5, rise * (1 - 11 / half)), 2.6, TIMBER)
        beam(model, (side * 11, 0.5, 0), (side * half / 2, 0.5, rise / 2), 2.6, TIMBER)
    model.ball((0, 0, rise * 0.36), (7.5, 1.4, 7.5), TIMBER)
    model.ball((0, 1, rise * 0.36), (5.4, 1.2, 5.4), p.SLATE[2])
    model.box((0, 2, rise * 0.36 - 6), (1.2, 1, 12), TIMBER)
    return model


def slopes(length: float, width: float, rise: float, ramp: Ramp, eaves: float = EAVES) -> Model:
    """The ridge runs along x."""
    model, reach, end = Model(), width / 2 + eaves, length / 2 + eaves
    low = 2 - rise * eaves / (width / 2)
    for side in (-1, 1):
        eave, slope = (-end, side * reach, low), (0, -side * reach, rise + 2 - low)
        model.panel(eave, (2 * end, 0, 0), slope, shingles(ramp))
        model.panel(eave, (2 * end, 0, 0), (0, 0, -2.4), TIMBER)
        for x in (-end, end):
            model.panel((x, side * reach, low + 0.8), slope, (0, 0, -4.4), p.WOOD[3])
    for x in np.arange(-end + 3, end, 6):
        model.ball((x, 0, rise + 2), (3.8, 2.6, 2.2), ramp[3])
    return model


def roof(plot: Plot, style: Style) -> Model:
    length, width = plot.columns * CELL, plot.rows * CELL
    if style.gable_faces_south:
        model = slopes(width, length, style.pitch, style.roof).turned(90)
        model.include(gable(length, style), at=(0, width / 2, 0))
    else:
        model = slopes(length, width, style.pitch, style.roof)
        model.include(gable(width, style).turned(-90), at=(length / 2, 0, 0))
    dormer = slopes(26, 24, 11, style.roof, 3).turned(90)
    dormer.box((0, 0, -16), (24, 26, 16), style.wall)
    dormer.ball((0, 12, 0), (10, 1, 8), style.wall)
    dormer.box((0, 13, -12), (13, 1, 14), TIMBER)
    for x in (-2.8, 2.8):
        dormer.box((x, 13.4, -10.6), (4.4, 1, 11), shining(p.FLAME[3]))
    across = (length if style.gable_faces_south else width) / 2
    dormer = moved(dormer, 16, across * 0.82 - 13, style.pitch * 0.18 + 17)
    model.include(dormer.turned(-90 if style.gable_faces_south else 0))
    x, y, top = CHIMNEY[0] * length, CHIMNEY[1] * width, style.pitch + CHIMNEY_RISE
    model.box((x, y, 14), (13, 13, top - 17), masonry(p.STONE, 6.5, 4))
    model.box((x, y, top - 3), (16, 16, 3), p.STONE[3])
    model.box((x, y, top), (9, 9, 0.4), p.INK)
    return model


def hanging_sign(emblem: int) -> Model:
    model = Model()
    model.box((0, 11, 17), (1.4, 22, 1.4), p.IRON[1])
    model.box((0, 13, 0), (1.6, 16, 15), p.WOOD[4])
    model.ball((1, 13, 6), (1, 4.6, 4.4), emblem)
    model.ball((1, 13, 10), (1, 1.8, 3.4), emblem)
    return model


def house(name: str) -> Model:
    plot, style, model = PLOTS[name], STYLES[name], Model()
    east, south = plot.columns * CELL / 2, plot.rows * CELL / 2
    model.include(front(plot.south_front, style, plot, 1), at=(0, south, 0))
    model.include(front(plot.east_front, style, plot, 5).turned(-90), at=(east, 0, 0))
    model.include(roof(plot, style), at=(0, 0, wall_height(plot)))
    if name in ("shop", "bakery"):
        emblem = p.FLAME[1] if name == "shop" else p.WOOD[2]
        model.include(hanging_sign(emblem), at=(0 if name == "shop" else 32, south, 38))
    return model


def tomb_door(sunk: float) -> Model:
    """It sinks into the floor. Its origin is a sixteenth of a cell before the tomb's front."""
    slab, model = Model(), Model()
    arched(slab, 0, 0, 28, 54, m.planks(p.SPIRIT[1], 4.7))
    for z in (12, 36):
        slab.box((0, 0, z), (28, 1.4, 2.4), p.IRON[1])
    slab.ball((0, 1, 26), (3.4, 1.4, 4), p.BRASS[3])
    model.parts = [part[part[:, 2] >= 3] for part in moved(slab, 0, -12.6, -49 * sunk).parts]
    model.parts = [part for part in model.parts if len(part)]
    return model


def tomb() -> Model:
    """The way into the crypt: a little temple, with a flame carved over its door."""
    model, half, height = Model(), TOMB.columns * CELL / 2 - 6, 66
    model.box((0, 0, 0), (2 * half + 12, 2 * half + 12, 3), masonry(p.STONE, 16, 16))
    model.box((0, -3, 3), (2 * half, 2 * half - 6, height), masonry(p.STONE, 14, 7))
    model.box((0, 0, height), (2 * half + 6, 2 * half + 6, 6), p.STONE[3])
    for x in (-half + 3, -22, 22, half - 3):
        shaft = [(6, 3), (6, 7), (4.4, 9), (3.8, height - 6), (6, height - 3), (6, height)]
        model.lathe((x, half - 1, 0), shaft, m.planks(p.BONE[3], 3))
    arched(model, 0, half - 5.5, 36, 59, masonry(p.BONE, 6, 6))
    depths = (p.SPIRIT[3], p.SPIRIT[2], p.SPIRIT[1], p.SPIRIT[0], p.INK)
    arched(model, 0, half - 5, 28, 54, lambda u, v: pick(depths, v / 44))
    top = slopes(2 * half, 2 * half, 26, p.CAVE[1:] + (p.STONE[3],), 5).turned(90)
    top.panel(
        (-half, half + 2, 0),
        (2 * half, 0, 0),
        (0, 0, 26),
        p.STONE[3],
        lambda u, v: v / 26 < 1 - abs(u / half - 1),
    )
    top.ball((0, half + 2, 8), (5, 2, 5), p.SPIRIT[3])
    top.ball((0.6, half + 2, 13), (2.4, 2, 5), p.SPIRIT[3])
    foliage(top, (half - 4, half - 12, 5), (9, 14, 4), IVY, 1, 2)
    model.include(top, at=(0, 0, height + 6))
    side = Model()
    creeper(side, (-10, half, height + 4), 56, -62, 3)
    model.include(side.turned(-90))
    return model
