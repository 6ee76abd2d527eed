"""The parts that portraits share. Everyone is turned a little to the right, where the words are."""

from collections.abc import Sequence

import numpy as np

from lamplighter import palette
from lamplighter.cast_easel import SIDE, Easel, Ramp, moved, oval, shape, strokes
from model import Array, Mask, pick

FAIR = palette.SKIN
TANNED = (palette.WOOD[0], *palette.SKIN[:4])
# Each skin mixed with CRIMSON, for no ramp has a colour so near to them.
BLUSH, TANNED_BLUSH = 0xF4A080, 0xD88064


def backdrop() -> Array:
    """Dusk over the valley."""
    y, x = np.mgrid[:SIDE, :SIDE]
    sky = (*palette.NIGHT[1:4], *palette.DUSK[:4])
    picture = pick(sky, (y + 2 * ((x + y) % 2)) / 54)
    far = y > 43 + 4 * np.sin(x / 6 + 3) + np.sin(x / 2.1)
    picture[far] = pick(palette.NIGHT[2:4], np.asarray(y < 51 + 2 * np.sin(x / 5), dtype=float))[
        far
    ]
    for star_x, star_y in ((4, 5), (10, 13), (57, 4), (60, 15), (51, 9), (2, 21)):
        picture[star_y, star_x] = pick(palette.PLUM[3:], np.array(star_x % 2.0))
    return picture


def colors(skin: Ramp, iris: Ramp = palette.WOOD) -> dict[str, int]:
    return {
        **{str(tone): color for tone, color in enumerate(skin)},
        "#": palette.INK,
        "o": palette.PLASTER[4],
        "w": palette.PLASTER[2],
        "I": iris[1],
        "i": iris[2],
        "j": iris[3],
        "R": palette.CRIMSON[0],
        "r": palette.CRIMSON[2],
        "p": palette.CRIMSON[3],
    }


def neck(easel: Easel, skin: Ramp, width: float = 6) -> None:
    easel.solid(oval(34, 51, width, 9), skin, 3, depth=1, cast=0)


def head(easel: Easel, outline: str, skin: Ramp, ear: tuple[float, float] | None = None) -> Mask:
    face = easel.solid(shape(outline), skin, 3)
    easel.flat(face & moved(face, -2, -2), skin, 3)
    if ear:
        x, y = ear
        easel.solid(oval(x, y, 2.6, 4), skin, 3, depth=1, cast=0)
        easel.flat(strokes(f"{x},{y - 2} {x - 2},{y - 1} {x},{y + 1}"), skin, 1)
    return face


def cheeks(
    easel: Easel, places: Sequence[tuple[float, float]], skin: Ramp, size: float = 3
) -> None:
    rose = BLUSH if skin == FAIR else TANNED_BLUSH
    for x, y in places:
        easel.flat(oval(x, y, size, size * 0.55), (*skin[:3], rose, rose), 3)


def big_nose(easel: Easel, x: float, y: float, size: float, skin: Ramp) -> None:
    bulb = oval(x, y, size, size * 0.8)
    easel.flat(strokes(f"{x + 1},{y - 9} {x + 1},{y - 5} {x + size - 1},{y - 2}"), skin, 2)
    easel.flat(moved(bulb, 0, 1) | moved(bulb, 1, 0), skin, 1)
    easel.flat(bulb, skin, 2)
    easel.flat(bulb & moved(bulb, -1, -1), skin, 3)
    easel.flat(oval(x - 0.5, y - 1, 1.3, 1.1), skin, 4)
