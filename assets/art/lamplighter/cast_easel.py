"""Paints small pictures from outlines, with cel shading that stays on the palette's ramps."""

from collections.abc import Mapping

import numpy as np
from PIL import Image, ImageDraw

from model import Array, Mask, rgb, vector

SIDE = 64
FINE = 4  # Outlines are filled at this many times the size, so that curves step evenly.
Ramp = tuple[int, ...]


def curve(points: str, closed: bool) -> Array:
    """Rounds off "x,y x,y ...". A point that ends in ! stays a corner."""
    words = points.split()
    corners = [
        word.rstrip("!").split(",") for word in words for _ in range(1 + 2 * word.endswith("!"))
    ]
    line = vector([[float(x), float(y)] for x, y in corners])
    for _ in range(3):
        starts, ends = (line, np.roll(line, -1, axis=0)) if closed else (line[:-1], line[1:])
        cut = np.stack([0.75 * starts + 0.25 * ends, 0.25 * starts + 0.75 * ends], axis=1).reshape(
            -1, 2
        )
        line = cut if closed else np.vstack([line[0], cut, line[-1]])
    return line


def shape(points: str) -> Mask:
    fine = Image.new("L", (SIDE * FINE, SIDE * FINE))
    ImageDraw.Draw(fine).polygon((curve(points, closed=True) * FINE).ravel().tolist(), fill=255)
    return np.asarray(fine.reduce(FINE)) > 127


def oval(x: float, y: float, half_width: float, half_height: float) -> Mask:
    rows, columns = np.ogrid[:SIDE, :SIDE]
    return np.asarray(
        np.hypot((columns + 0.5 - x) / half_width, (rows + 0.5 - y) / half_height) < 1
    )


def strokes(*lines: str) -> Mask:
    """Curves one pixel wide, without doubled corners."""
    mask = np.zeros((SIDE, SIDE), dtype=bool)
    for line in lines:
        points = curve(line, closed=False)
        dense = np.linspace(points[:-1], points[1:], SIDE, axis=1).reshape(-1, 2)
        path: list[tuple[int, int]] = []
        for x, y in np.floor(dense + 0.5).astype(int).clip(0, SIDE - 1).tolist():
            if len(path) > 1 and max(abs(x - path[-2][0]), abs(y - path[-2][1])) <= 1:
                path.pop()
            if not path or path[-1] != (x, y):
                path.append((x, y))
        for x, y in path:
            mask[y, x] = True
    return mask


def moved(mask: Mask, right: int, down: int) -> Mask:
    """What touches the picture's edge is taken to go on past it."""
    padded = np.pad(mask, SIDE, mode="edge")
    return padded[SIDE - down : 2 * SIDE - down, SIDE - right : 2 * SIDE - right]


def ring(mask: Mask) -> Mask:
    return (moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)) & ~mask


class Easel:
    def __init__(self) -> None:
        self.ramps = np.zeros((SIDE, SIDE, 5), dtype=np.int64)
        self.tones = np.zeros((SIDE, SIDE), dtype=np.int64)
        self.covered = np.zeros((SIDE, SIDE), dtype=bool)

    def flat(self, mask: Mask, ramp: Ramp, tone: int) -> None:
        self.ramps[mask], self.tones[mask] = ramp, min(4, max(0, tone))
        self.covered |= mask

    def tint(self, mask: Mask, steps: int) -> None:
        self.tones[mask] = (self.tones[mask] + steps).clip(0, 4)

    def solid(self, mask: Mask, ramp: Ramp, tone: int, depth: int = 3, cast: int = 2) -> Mask:
        """Outlines and shades a form that is `depth` thick, and casts its shadow `cast` far."""
        self.tint(moved(mask, cast // 2, cast + 1) & ~mask & (self.tones > 1) & (cast > 0), -1)
        self.flat(ring(mask), ramp, max(0, tone - 2))
        self.flat(mask, ramp, tone)
        lit = ~moved(mask, (depth + 1) // 2, (depth + 1) // 2)
        shaded = ~moved(mask, -depth, -(depth + 1) // 2)
        self.tint(mask & lit & ~shaded, 1)
        self.tint(mask & shaded, -1)
        return mask

    def pixels(
        self, left: int, top: int, rows: str, key: Mapping[str, int], flipped: bool = False
    ) -> None:
        for y, row in enumerate(rows.split(), top):
            for x, letter in enumerate(row[:: -1 if flipped else 1], left):
                if letter != ".":
                    self.ramps[y, x] = key[letter]

    def over(self, backdrop: Array, outline: int) -> Image.Image:
        colors = np.take_along_axis(self.ramps, self.tones[..., None], axis=2)
        picture = np.where(self.covered[..., None], colors >> np.array([16, 8, 0]) & 255, backdrop)
        picture[ring(~self.covered)] = rgb(outline)
        return Image.fromarray(picture.astype(np.uint8)).convert("RGBA")
