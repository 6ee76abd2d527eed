"""What the cavern's pictures are painted with: ramps, noise, stones and a small canvas."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw, ImageFilter

import ground
from camera import cut_out
from model import Array, Mask, rgb, vector

Numbers = NDArray[np.int64]
Point = tuple[float, float]
BAYER = vector([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 - 0.47


def mix(first: int, second: int, share: float) -> int:
    red, green, blue = np.round(rgb(first) + (rgb(second) - rgb(first)) * share).astype(int)
    return int(red << 16 | green << 8 | blue)


def finer(ramp: Sequence[int], steps: int = 2) -> list[int]:
    """The ramp with so many steps from each of its colours to the next."""
    pairs = zip(ramp, ramp[1:])
    return [mix(a, b, step / steps) for a, b in pairs for step in range(steps)] + [ramp[-1]]


def shades(ramp: Sequence[int], tone: ArrayLike) -> Array:
    """Tone 0 is the ramp's first colour, and 1 its second."""
    index = np.clip(np.round(vector(tone)), 0, len(ramp) - 1).astype(int)
    return vector([rgb(color) for color in ramp]).take(index, axis=0)


def pixels(width: int, height: int) -> tuple[Array, Array]:
    x, y = np.meshgrid(np.arange(width) + 0.5, np.arange(height) + 0.5)
    return x, y


def dither(x: Array, y: Array) -> Array:
    return vector(BAYER[y.astype(int) % 4, x.astype(int) % 4])


def noise(x: Array, y: Array, period: int, bumps: int, seed: int) -> Array:
    """From -0.5 to 0.5, with so many bumps before it repeats."""
    return ground.noise(x / period, y / period, bumps, seed, period=1)


def shifted(mask: Mask, right: int, down: int) -> Mask:
    """What comes in at an edge is a copy of that edge."""
    margin = max(abs(right), abs(down))
    height, width = mask.shape
    top, left = margin - down, margin - right
    return np.pad(mask, margin, mode="edge")[top : top + height, left : left + width]


def rim(mask: Mask, width: int = 1) -> Mask:
    steps = ((width, 0), (-width, 0), (0, width), (0, -width))
    return np.asarray(mask & ~np.all([shifted(mask, *step) for step in steps], axis=0))


def blurred(mask: Mask, radius: float) -> NDArray[np.uint8]:
    picture = Image.fromarray(mask.astype(np.uint8) * 255)
    return np.asarray(picture.filter(ImageFilter.GaussianBlur(radius)))


@dataclass(frozen=True)
class Stones:
    """A square of packed stones that joins itself on every side."""

    to_middle: Numbers  # From each pixel to the middle of its stone, as x and y.
    relief: Array  # Tones to add, for light from the upper left.
    crack: Mask


def pack_stones(period: int, count: int, seed: int, flatness: float = 1.5) -> Stones:
    random = np.random.default_rng(seed)
    middles = random.uniform(0, period, (1, 2))
    while len(middles) < count:
        tries = random.uniform(0, period, (3, 1, 2))
        gaps = ((tries - middles + period / 2) % period - period / 2) * (1, flatness)
        middles = np.vstack([middles, tries[np.hypot(*gaps.T).min(axis=0).argmax()]])
    x, y = pixels(period, period)
    bent = np.dstack([x + 5 * noise(x, y, period, 16, 1), y + 5 * noise(x, y, period, 16, 2)])
    away = (bent[:, :, None] - middles + period / 2) % period - period / 2
    across, down = away[..., 0], (away[..., 1] + away[..., 0] * 0.18) * flatness
    reach = (abs(across) ** 3 + abs(down) ** 3) ** (1 / 3)
    stone = reach.argmin(axis=2)
    nearest = np.sort(reach, axis=2)
    crack = nearest[..., 1] - nearest[..., 0] < 1.1 + nearest[..., 0] ** 2 / 260
    offset = (middles[stone] - np.dstack([x, y]) + period / 2) % period - period / 2

    def beside_crack(*steps: tuple[int, int]) -> Mask:
        return np.asarray(np.any([np.roll(crack, step, (1, 0)) for step in steps], axis=0))

    slant = random.uniform(0.3, 1.4, count)[stone]
    facet = offset[..., 0] * np.cos(slant) + offset[..., 1] * np.sin(slant)
    relief = random.uniform(-0.6, 0.6, count)[stone] + 0.8 * (facet > 3) - 0.6 * (facet < -5)
    relief += 1.5 * beside_crack((0, 1), (1, 2), (1, 0)) - 1.2 * beside_crack((0, -2), (-2, -1))
    relief -= noise(x, y * 2, period, 64, 3) > 0.4
    return Stones(np.floor(offset + 0.5).astype(np.int64), relief, crack)


class Sketch:
    """A small picture. Places are in pixels: x from its middle, and y up from its foot."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        x, y = pixels(*size)
        self.x, self.y = x - size[0] / 2, size[1] - y
        self.colors = np.zeros((size[1], size[0], 3))
        self.inside: Mask = np.zeros(x.shape, dtype=np.bool_)

    def place(self, corners: Sequence[Point]) -> list[Point]:
        return [(x + self.size[0] / 2, self.size[1] - y) for x, y in corners]

    def polygon(self, *corners: Point) -> Mask:
        picture = Image.new("1", self.size)
        ImageDraw.Draw(picture).polygon(self.place(corners), fill=1)
        return np.asarray(picture)

    def line(self, width: int, *corners: Point) -> Mask:
        picture = Image.new("1", self.size)
        ImageDraw.Draw(picture).line(self.place(corners), fill=1, width=width)
        return np.asarray(picture)

    def box(self, left: float, bottom: float, right: float, top: float) -> Mask:
        return (self.x > left) & (self.x < right) & (self.y > bottom) & (self.y < top)

    def oval(self, x: float, y: float, across: float, up: float) -> Mask:
        return np.asarray(np.hypot((self.x - x) / across, (self.y - y) / up) < 1)

    def fill(self, where: Mask, ramp: Sequence[int], tone: ArrayLike) -> None:
        self.colors[where] = shades(ramp, vector(tone) + 0 * self.x)[where]
        self.inside |= where

    def solid(self, where: Mask, ramp: Sequence[int], tone: ArrayLike) -> None:
        """Fills a shape, with a lit upper left, a shaded lower right and a dark outline."""
        lit, shaded = ~shifted(where, 1, 2), ~shifted(where, -2, -2)
        self.fill(where, ramp, np.where(rim(where), 0, vector(tone) + lit - 1.0 * shaded))

    def picture(self) -> Image.Image:
        return cut_out(self.colors, self.inside)
