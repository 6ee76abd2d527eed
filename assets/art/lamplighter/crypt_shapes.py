"""The parts that the crypt's walls and props are put together from."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from model import Array, Model, Pattern, rgb, scramble, vector

from lamplighter import palette as p
from lamplighter.crypt_floor import noise, shade_of

ORIGIN = (0, 0, 0)


def masonry(ramp: Sequence[int], seed: int = 0, base: float = 2.5, course: float = 6.4) -> Pattern:
    """Ashlar in courses, each block with a pale upper edge."""

    def pattern(u: Array, v: Array) -> Array:
        row = v / course
        column = u / 16 + np.floor(row) / 2
        level = base + 0.8 * scramble(column, row, seed) + 0.5 * noise(u, v, 0.3, seed) - 0.2
        level += 0.4 * (row % 1 * course > course - 1)
        joint = (row % 1 * course < 0.85) | (column % 1 * 16 < 1)
        return shade_of(ramp, np.where(joint, base - 1.1, level))

    return pattern


def weathered(ramp: Sequence[int], base: float = 3) -> Pattern:
    return lambda u, v: shade_of(ramp, base + 0.8 * noise(u, v, 0.35, 3))


def mossy(model: Model, reach: float, seed: int = 0) -> Model:
    """Moss climbs it from the ground to about that height."""
    for part in model.parts:
        along, z = part[:, 0] - part[:, 1] + 200, part[:, 2]
        lush = noise(along, z + 50, 0.12, seed) + 0.5 * noise(along, z + 50, 0.5, seed) + 0.4
        covered = lush > 0.15 + 0.7 * z / reach
        part[covered, 6:] = shade_of(p.GRASS, 1.3 + 1.5 * scramble(along / 1.5, z / 1.2))[covered]
    return model


def glowing(model: Model) -> Model:
    """It faces the sun all over, and so has no shading."""
    for part in model.parts:
        part[:, 3:6] = (0, 0.3, 0.95)
        part[:, 6:] *= 1.15
    return model


def scaled(model: Model, factor: float) -> Model:
    """Its points thin out as it grows, so the factor should stay under 2."""
    result = Model()
    for part in model.parts:
        result.add(part[:, :3] * factor, part[:, 3:6], part[:, 6:])
    return result


def skull(model: Model, at: ArrayLike, turn: float = -35, size: float = 1) -> None:
    head = Model()
    head.ball((0, 0, 4.2), (3.1, 3.1, 3.1), p.BONE[4])
    head.box((0, 1.3, 0), (3.4, 3, 2.4), p.BONE[3])
    for side in (-1, 1):
        head.ball((1.35 * side, 2.5, 4), (0.85, 0.8, 1.05), p.INK)
    head.ball((0, 2.9, 2.2), 0.45, p.BONE[0])
    model.include(scaled(head.turned(turn), size), at)


def bone(model: Model, start: ArrayLike, end: ArrayLike) -> None:
    model.rod(start, end, 0.75, p.BONE[3])
    for knob in (start, end):
        model.ball(knob, 1.35, p.BONE[4])


def flame(model: Model, at: ArrayLike, size: float, ramp: Sequence[int], lean: float = 0) -> None:
    tongue = Model()
    tongue.ball((0, 0, 1.4 * size), vector((0.9, 0.9, 1.6)) * size, ramp[3])
    tongue.ball((lean, -lean, 3 * size), vector((0.45, 0.45, 1.3)) * size, ramp[2])
    tongue.ball(vector((0.45, 0.45, 1.5)) * size, vector((0.5, 0.5, 0.9)) * size, ramp[4])
    model.include(glowing(tongue), at)


def candle(model: Model, at: ArrayLike, height: float, phase: float = 0) -> None:
    model.lathe(at, [(2.2, 0), (1.2, 1), (1.2, height), (0, height)], p.PLASTER[4])
    lean = 0.5 * np.sin(2 * np.pi * phase + height * 2)
    flame(model, vector(at) + (0, 0, height + 0.4), 1.1, p.FLAME, lean)


def robed_figure(ramp: Sequence[int]) -> Model:
    """It is hooded, 40 high, and faces +y with its hands together."""

    def folds(u: Array, v: Array) -> Array:
        return shade_of(ramp, 3.2 + 0.7 * np.sin(u * 1.3 + v * 0.12) * (v < 25))

    model = Model()
    model.lathe(ORIGIN, [(7.5, 0), (6, 8), (4.8, 21), (5.8, 28), (2.5, 32)], folds)
    model.ball((0, 0.5, 35), (4.3, 4.5, 5), ramp[3])
    model.ball((0, 3, 34.4), (2.7, 2.5, 3.2), ramp[0])
    model.ball((0, 3.9, 33.4), (1.7, 1.8, 2), ramp[3])
    for side in (-1, 1):
        model.rod((5.4 * side, 0, 28), (5.4 * side, 3, 21), 2.1, ramp[3])
        model.rod((5.4 * side, 3, 21), (side, 6.4, 24), 1.8, ramp[3])
    model.ball((0, 7, 26), (1.3, 1.3, 2.4), ramp[4])
    return model


def web(model: Model, corner: ArrayLike, along: ArrayLike, down: ArrayLike) -> None:
    """A quarter of a cobweb, between two edges from a corner."""
    spokes = [
        vector(along) * np.cos(angle) + vector(down) * np.sin(angle)
        for angle in np.linspace(0, np.pi / 2, 5)
    ]
    share = np.linspace(0, 1, 90)[:, None]
    threads = [spoke * share for spoke in spokes]
    for first, second in zip(spokes, spokes[1:]):
        chord = (first + (second - first) * share) * (1 - 0.5 * share * (1 - share))
        threads += [chord * reach for reach in (0.4, 0.68, 0.95)]
    model.add(np.vstack(threads) + vector(corner), vector((0, 0.3, 0.95)), rgb(p.BONE[3]))
