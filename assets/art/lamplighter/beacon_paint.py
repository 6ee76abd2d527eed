"""Patterns that the beacon's pictures share."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ground import blend
from model import Array, Mask, rgb, scramble, vector

BAYER = (vector([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def noise(x: Array, y: Array, seed: int, octaves: int = 3) -> Array:
    """From about -0.5 to 0.5, with bumps one unit wide. It never repeats."""
    total = np.zeros(np.broadcast(x, y).shape)
    for octave in range(octaves):
        corners = [scramble(x + i, y + j, seed + octave) for j, i in np.ndindex(2, 2)]
        u, v = (part * part * (3 - 2 * part) for part in (x % 1, y % 1))
        total += (blend(corners, u, v) - 0.5) * 0.55**octave
        x, y = 1.7 * x + 1.1 * y + 3.3, 1.7 * y - 1.1 * x + 7.1
    return total * 0.8


def ramp(colors: Sequence[int], level: Array, steps: int = 2) -> Array:
    """Level 0 is the first colour and 1 the second, with so many steps between them."""
    level = np.round(level * steps) / steps
    channels = vector([rgb(color) for color in colors]).T
    return np.stack([np.interp(level, range(len(colors)), each) for each in channels], axis=-1)


def over(under: Array, where: Mask, colors: Array) -> Array:
    return np.where(where[..., None], colors, under)


def mix(first: Array, second: Array, share: Array) -> Array:
    return vector(first + (second - first) * share[..., None])


def dither(x: Array, y: Array) -> Array:
    """From -0.5 to 0.5."""
    return vector(BAYER[y.astype(int) % 4, x.astype(int) % 4] - 0.5)


def first_seen(screen_y: Array, rows: Array) -> NDArray[np.int64]:
    """Which row of a landscape each pixel shows, given where its rows are, from near to far."""
    skyline = np.minimum.accumulate(screen_y, axis=0)
    found = np.transpose([np.searchsorted(-column, -rows) for column in skyline.T])
    return np.asarray(found.clip(0, len(screen_y) - 1))


@dataclass(frozen=True)
class Cells:
    """For each place: the middle of its cell, its distance from the edge, and the way out there."""

    x: Array
    y: Array
    edge: Array
    out_x: Array
    out_y: Array

    def chance(self, seed: int) -> Array:
        return scramble(self.x * 50, self.y * 50, seed)


def cells(x: Array, y: Array, size: float, seed: int) -> Cells:
    """A Voronoi pattern."""
    columns = np.stack([np.floor(x / size) + i - 1 for i, _ in np.ndindex(3, 3)])
    rows = np.stack([np.floor(y / size) + j - 1 for _, j in np.ndindex(3, 3)])
    xs = (columns + 0.1 + 0.8 * scramble(columns, rows, seed)) * size
    ys = (rows + 0.1 + 0.8 * scramble(columns, rows, seed + 1)) * size
    squares = (xs - x) ** 2 + (ys - y) ** 2
    nearest = squares.argmin(0)[None]
    own_x, own_y, own_square = (np.take_along_axis(each, nearest, 0) for each in (xs, ys, squares))
    apart = np.hypot(xs - own_x, ys - own_y) + 1e-9
    edges = np.where(apart > 1e-6, (squares - own_square) / (2 * apart), np.inf)
    side = edges.argmin(0)[None]
    parts = (edges, (xs - own_x) / apart, (ys - own_y) / apart)
    return Cells(own_x[0], own_y[0], *(np.take_along_axis(each, side, 0)[0] for each in parts))
