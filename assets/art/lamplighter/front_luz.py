"""Luz as the title shows her: looking up at the beacon, with the wind in her cape."""

import numpy as np

from lamplighter import palette as p
from lamplighter.front_icons import flame
from lamplighter.front_paint import Painting, Point, curve, hazed, shifted
from model import Mask

WIDTH, HEIGHT = 104, 132
FEET = (48, 128)


def rounded(art: Painting, *points: Point) -> Mask:
    return art.polygon(*curve([*points, points[0]]))


def lit_from_lantern(art: Painting, shape: Mask, ramp: tuple[int, ...], level: float) -> None:
    rim = 1.0 * ~shifted(shape, -1, 1) + ~shifted(shape, -3, 2) - ~shifted(shape, 3, -2)
    art.shade(shape, ramp, level + rim * 0.9)


def lantern(art: Painting, x: float, y: float, phase: float) -> None:
    glass = art.polygon((x - 6, y + 7), (x + 6, y + 7), (x + 4.5, y + 20), (x - 4.5, y + 20))
    art.fill(glass, p.BRASS[1])
    art.fill(glass & shifted(glass, 1, 0) & shifted(glass, -1, 0), p.FLAME[2])
    inside = Painting(WIDTH, HEIGHT)
    flame(inside, x, y + 20, 15, phase)
    art.fill(glass & (inside.pixels[..., 3] > 0), p.FLAME[3])
    art.fill(glass & (inside.pixels[..., 1] > 200), p.FLAME[4])
    cap = art.polygon((x - 1.5, y + 1), (x + 1.5, y + 1), (x + 7.5, y + 8), (x - 7.5, y + 8))
    art.solid(cap | art.box(x - 5, y + 19, x + 5, y + 22), p.BRASS, 0.8, 2)


def cape(art: Painting, phase: float) -> None:
    def wave(offset: float) -> float:
        return float(np.sin((phase + offset) * 2 * np.pi))

    hem = [(46, 109), (37, 110 + wave(0.5)), (27 + wave(0.3), 106 + 2 * wave(0.25))]
    tip = (13 + 2 * wave(0.2), 100 + 3 * wave(0))
    back = [(23, 93 + 2 * wave(0.3)), (33, 83 + wave(0.6)), (40, 71)]
    shape = rounded(art, (53, 70), (57, 80), (55, 94), (53, 106), *hem, tip, tip, *back)
    around = np.arctan2(art.x - 52, art.y - 58)
    folds = np.sin(around * 17 + art.y / 9 + phase * 2 * np.pi) * ((art.y - 74) / 26).clip(0, 1)
    rim = ~shifted(shape, -2, 0) * 1.0 + ~shifted(shape, 0, 1) * 0.8
    art.shade(shape, p.CRIMSON, 1.7 + around * 0.9 + folds * 0.75 + rim)
    art.shade(shape & ~shifted(shape, 0, -2) & (art.y > 96), p.BRASS, 1.8 + around + folds * 0.6)


def luz(phase: float) -> Painting:
    art = Painting(WIDTH, HEIGHT)
    for hip, heel in ((44, 41), (52, 54)):
        lit_from_lantern(art, art.line(5, (hip, 104), (heel, 120)), p.NIGHT, 2)
        boot = art.line(6, (heel, 119), (heel, 125)) | art.line(4.5, (heel, 126), (heel + 5, 126))
        lit_from_lantern(art, boot, p.WOOD, 1.3)
    lit_from_lantern(art, art.polygon((46, 76), (57, 76), (61, 108), (44, 110)), p.SLATE, 1.2)
    pole = art.line(2.6, (66, 127), (71, 22))
    art.shade(pole, p.WOOD, 1.4 + ~shifted(pole, -1, 0) * 1.6 + (art.y < 60))
    hook = curve([(71, 24), (72, 13), (78, 7), (85, 9), (87, 16), (85, 19)])
    art.solid(art.line(2.2, *hook[::3]), p.BRASS, 0.7, 2.4)
    lantern(art, 86 + round(1.3 * np.sin(phase * 2 * np.pi)), 18, phase * 2)
    sleeve = art.line(6, (54, 79), (60, 85), (65, 81))
    lit_from_lantern(art, sleeve, tuple(hazed(p.PLASTER, p.DUSK[0], 0.25)), 1.8)
    art.solid(art.oval(68.5, 79.5, 3.2), p.SKIN, 1, 2.8)
    cape(art, phase)

    tail = 29 + round(np.sin((phase + 0.6) * 2 * np.pi))
    hood = rounded(
        art,
        (58, 48),
        (60, 58),
        (56, 71),
        (45, 73),
        (37, 66),
        (tail, 62),
        (tail, 62),
        (38, 52),
        (47, 46),
    )
    art.fill(shifted(hood, 0, 2) & (art.pixels[..., 3] > 0), p.CRIMSON[0])
    lit_from_lantern(art, hood, p.CRIMSON, 1.8)
    opening = art.oval(56.5, 60, 6.6, 10.4)
    art.fill(shifted(opening, -1, 0) & hood, p.CRIMSON[3])
    art.fill(opening, p.WOOD[0])
    face = art.oval(57.5, 61, 5.4, 7.6) | art.box(62, 61, 64, 63)
    art.shade(face, p.SKIN, 2.2 + (art.x - 55) / 4)
    art.shade(art.oval(56, 53, 6.5, 3.2) | art.oval(52.5, 59, 2, 7), p.WOOD, 0.6 + (art.x - 52) / 6)
    art.fill(art.box(59, 58, 61, 61), p.INK)
    art.fill(art.box(56, 63, 59, 64) | art.box(60, 65, 62, 66), p.TERRACOTTA[3])
    art.solid(art.oval(56, 73, 2), p.BRASS, 0.7, 3)
    art.outline(p.NIGHT[0])
    return art
