"""Paints flat shapes as pixel art: each is rounded off and shaded with one ramp of the palette."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

import ground
from camera import SIDE, neighbours
from lamplighter.palette import INK
from model import Array, Mask, rgb, vector

Point = tuple[float, float]
Ramp = Sequence[int]

BAYER = (vector([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def mixed(first: int, second: int, share: float) -> int:
    red, green, blue = np.round(rgb(first) * (1 - share) + rgb(second) * share).astype(int)
    return int(red << 16 | green << 8 | blue)


def hazed(ramp: Ramp, haze: int, share: float) -> Ramp:
    return [mixed(color, haze, share) for color in ramp]


def finer(ramp: Ramp, steps: int) -> Ramp:
    """With so many steps in place of each one."""
    pairs = zip(ramp, ramp[1:])
    return [*(mixed(*pair, step / steps) for pair in pairs for step in range(steps)), ramp[-1]]


def noise(x: Array, y: Array, seed: int, octaves: int = 1) -> Array:
    """From about -0.5 to 0.5, with a bump to each unit and finer ones on those."""
    layers = [ground.noise(x, y, 2**fine, seed + fine, 999) / 2**fine for fine in range(octaves)]
    return vector(sum(layers))


def curve(points: Sequence[Point], steps: int = 12) -> list[Point]:
    """Places along a Catmull-Rom spline through the points."""
    knots = vector([points[0], *points, points[-1]])
    basis = vector([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    weights = np.linspace(0, 1, steps)[:, None] ** np.arange(4) @ basis
    spans = [weights @ knots[first : first + 4] for first in range(len(points) - 1)]
    return [(x, y) for x, y in np.vstack(spans)]


def blurred(values: Array, radius: float) -> Array:
    """A Gaussian blur that takes all beyond the edges to be zero."""
    for axis in (0, 1):
        places = np.arange(values.shape[axis])
        weights = np.exp(-0.5 * ((places[:, None] - places) / radius) ** 2) / (radius * 2.5066)
        values = np.moveaxis(np.tensordot(weights, values, (1, axis)), 0, axis)
    return values


def grown(mask: Mask) -> Mask:
    return np.asarray(mask | neighbours(vector(np.pad(mask, 1))).any(axis=0)[1:-1, 1:-1])


def shifted(mask: Mask, right: int, down: int) -> Mask:
    return np.roll(mask, (down, right), (0, 1))


class Painting:
    """RGBA pixels, with the places of their middles in `x` and `y`."""

    def __init__(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.pixels = np.zeros((height, width, 4))
        self.y, self.x = vector(np.mgrid[:height, :width]) + 0.5
        self.threshold = BAYER[self.y.astype(int) % 4, self.x.astype(int) % 4]

    def oval(self, x: float, y: float, across: float, down: float = 0) -> Mask:
        return np.asarray(np.hypot((self.x - x) / across, (self.y - y) / (down or across)) <= 1)

    def box(self, left: float, top: float, right: float, bottom: float) -> Mask:
        return np.asarray((self.x > left) & (self.x < right) & (self.y > top) & (self.y < bottom))

    def polygon(self, *corners: Point) -> Mask:
        fine = Image.new("L", (self.size[0] * 3, self.size[1] * 3))
        ImageDraw.Draw(fine).polygon([(x * 3 - 0.5, y * 3 - 0.5) for x, y in corners], 255)
        return np.asarray(np.asarray(fine)[1::3, 1::3] > 0)

    def line(self, width: float, *points: Point) -> Mask:
        mask = np.zeros(self.x.shape, dtype=bool)
        for (x, y), (end_x, end_y) in zip(points, points[1:]):
            run, rise = end_x - x, end_y - y
            along = (((self.x - x) * run + (self.y - y) * rise) / (run**2 + rise**2 or 1)).clip(
                0, 1
            )
            mask |= np.hypot(self.x - x - along * run, self.y - y - along * rise) <= width / 2
        return mask

    def fill(self, mask: Mask, color: int, alpha: float = 255) -> None:
        self.pixels[mask] = np.append(rgb(color), alpha)

    def shade(self, mask: Mask, ramp: Ramp, level: Array, dither: float = 0) -> None:
        """Gives each pixel the colour of the ramp whose number is nearest to its level."""
        steps = np.floor(level + 0.5 + (self.threshold - 0.5) * dither).clip(0, len(ramp) - 1)
        colors = vector([np.append(rgb(color), 255) for color in ramp])
        self.pixels[mask] = colors[steps.astype(int)[mask]]

    def solid(self, mask: Mask, ramp: Ramp, roundness: float = 1, level: float = 2.2) -> None:
        """A shape that bulges, lit from the upper left."""
        down, right = np.gradient(blurred(vector(mask), roundness))
        self.shade(mask, ramp, level + (right * 0.7 + down) * roundness * 4.2)

    def paste(self, other: "Painting", left: float, top: float) -> None:
        """Copies the other's pixels that are not clear."""
        rows, columns = np.nonzero(other.pixels[..., 3])
        y, x = rows + round(top), columns + round(left)
        inside = (x >= 0) & (x < self.size[0]) & (y >= 0) & (y < self.size[1])
        self.pixels[y[inside], x[inside]] = other.pixels[rows[inside], columns[inside]]

    def tint(self, color: int, share: Array, steps: int) -> None:
        """Moves what has been painted towards a colour, in dithered steps."""
        banded = np.floor(share.clip(0, 1) * steps + 0.5 + (self.threshold - 0.5) * 0.7) / steps
        self.pixels[..., :3] += (rgb(color) - self.pixels[..., :3]) * banded[..., None]
        self.pixels[self.pixels[..., 3] == 0] = 0

    def outline(self, color: int = INK) -> None:
        solid = self.pixels[..., 3] == 255
        self.fill(grown(solid) & ~solid, color)

    def image(self) -> Image.Image:
        return Image.fromarray(self.pixels.clip(0, 255).astype(np.uint8))

    def photograph(self, origin_x: int, origin_y: int) -> Image.Image:
        """In the form of the camera's pictures, which have their origin in the middle."""
        picture = Image.new("RGBA", (SIDE, SIDE))
        picture.paste(self.image(), (SIDE // 2 - origin_x, SIDE // 2 - origin_y))
        return picture
