"""The game's name, written with a broad nib and gilded."""

import numpy as np
from PIL import Image, ImageDraw

from lamplighter import palette as p
from lamplighter.front_paint import Painting, Point, blurred, curve, finer, grown, shifted
from model import Mask, vector

Stroke = tuple[Point, ...]

WIDTH, HEIGHT, BASELINE = 392, 116, 76
UNIT = 3.7  # Pixels to a tenth of a small letter's height.
FINENESS = 4
NIB = vector([(-1.15, -0.35), (0.8, 0.9), (1.15, 0.35), (-0.8, -0.9)])


def moved(stroke: Stroke, right: float) -> Stroke:
    return tuple((x + right, y) for x, y in stroke)


STEM: Stroke = ((0, 8.3), (1.2, 9.4), (1.7, 8), (1.7, 4), (1.7, 0.4))
FOOT: Stroke = ((1.7, 4), (1.7, 1.6), (2.4, 0.4), (3.8, 1.3))
TALL: Stroke = ((3.9, 16.2), (2.5, 16), (1.7, 13.8), (1.7, 8), (1.7, 3))
ARCH: Stroke = ((1.9, 6.8), (4.3, 9.3), (6.1, 8.7), (6.6, 6), (6.6, 3))

# Each letter's width and strokes, with y upwards from the baseline.
LETTERS: dict[str, tuple[float, tuple[Stroke, ...]]] = {
    "L": (
        9.4,
        (
            (
                (8.6, 15.4),
                (8.4, 17.8),
                (6, 18.3),
                (3.9, 16),
                (3.4, 11),
                (3.2, 4),
                (2.2, 0),
                (0, -1.8),
            ),
            ((0, -1.8), (3, -1.3), (9, -3.2), (16, -4.8), (22, -4.8), (26, -3.2)),
            ((4.4, 15.5), (4.1, 11), (3.9, 4), (2.4, 0)),
        ),
    ),
    "a": (
        9.3,
        (
            ((1.2, 7.8), (3.6, 9.4), (5.8, 8.5), (6.2, 6), (6.2, 3)),
            ((6, 5.8), (2.6, 4.7), (1, 2.6), (2.2, 0.5), (4, 0.8), (6, 2.6)),
            moved(FOOT, 4.5),
        ),
    ),
    "m": (14.6, (STEM, ARCH, moved(STEM[-2:], 4.9), moved(ARCH, 4.9), moved(FOOT, 9.8))),
    "p": (
        9.9,
        (
            (*STEM, (1.7, -4), (1.2, -6.4)),
            ((1.9, 7), (4.6, 9.4), (7, 8), (7.6, 4.6), (6.2, 1.2), (4, 0.4), (1.9, 1.4)),
        ),
    ),
    "l": (4.9, (TALL, FOOT)),
    "i": (5.2, (STEM[:-1], FOOT)),
    "g": (
        9.2,
        (
            ((6.6, 8.4), (4.2, 9.4), (1.8, 8), (1, 4.6), (2, 1.2), (3.9, 0.8), (6.6, 3.2)),
            (
                (6.9, 9.4),
                (6.7, 6),
                (6.7, 0),
                (6.2, -3.8),
                (3.6, -6),
                (0, -5.6),
                (-3, -4),
                (-6, -4.4),
            ),
        ),
    ),
    "h": (9.6, (TALL, STEM[-2:], ARCH, moved(FOOT, 4.9))),
    "t": (
        7,
        (((2.2, 12.6), (2, 9), (2, 2.4), (3.2, 0.4), (5.6, 1.6)), ((0, 9.1), (5.4, 9.1))),
    ),
    "e": (
        8.2,
        (
            (
                *((1.4, 4.6), (4, 5.4), (6.2, 6.8), (5.4, 8.9), (3.6, 9.3), (1.6, 7.6)),
                *((1, 4.4), (2, 1.3), (4.2, 0.4), (6.8, 2)),
            ),
        ),
    ),
    "r": (8, (STEM, ((1.9, 6.4), (4, 9), (5.6, 9.2), (6.8, 8.2)))),
}


def written(word: str) -> Mask:
    page = Image.new("L", (WIDTH * FINENESS, HEIGHT * FINENESS))
    pen = ImageDraw.Draw(page)
    left = 3.0
    for letter in word:
        width, strokes = LETTERS[letter]
        for stroke in strokes:
            for place in vector(curve(stroke, 90)):
                corners = ((place + NIB + (left, 0)) * (UNIT, -UNIT) + (0, BASELINE)) * FINENESS
                pen.polygon(corners.ravel().tolist(), 255)
        left += width + 0.5
    return np.asarray(np.asarray(page.reduce(FINENESS)) > 110)


def logo() -> Painting:
    """The i has no dot: the title puts a flame there."""
    art = Painting(WIDTH, HEIGHT)
    letters = written("Lamplighter")
    rim = grown(letters | shifted(letters, 0, 1) | shifted(letters, 1, 2) | shifted(letters, 1, 3))
    art.fill(grown(rim) | shifted(grown(rim), 1, 1), p.NIGHT[0])
    art.fill(rim, p.CRIMSON[0])
    art.fill(shifted(letters, 0, 1) | shifted(letters, 1, 2), p.FLAME[0])
    down, right = np.gradient(blurred(vector(letters), 1))
    sheen = np.interp(art.y, (10, 42, 58, 76, 100), (7, 6.6, 5, 3.2, 3.6))
    art.shade(letters, finer(p.FLAME, 2), sheen + (right + down) * 5, 0.4)
    return art
