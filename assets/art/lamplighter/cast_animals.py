"""Pia's cat, and the crypt's bat."""

from pathlib import Path

import numpy as np

from lamplighter import palette
from lamplighter.cast_body import SIDES, step
from lamplighter.cast_effects import smear
from lamplighter.cast_enemies import ATTACK_MS
from lamplighter.cast_shapes import Figure, Patches, Stuff, Triple, phases, wave
from lamplighter.cast_sheets import Clip, write_eight_ways
from model import vector

GINGER = Stuff(palette.AUTUMN, 3, brightness=0.15)
STRIPE = Stuff(palette.AUTUMN, 2)
CREAM = Stuff(palette.PLASTER, 4)
FUR = Stuff(palette.PLUM, 3, brightness=0.25)
MEMBRANE = Stuff(palette.PLUM[:1] + palette.DUSK[:4], 3, brightness=0.55)
BAT_HEIGHT = 28


def cat_head(head: Figure, blinks: bool = False) -> None:
    head.ball((0, 0, 0), (4.4, 5.2, 4.2), GINGER, [(lambda x, y, z: (x > 0.6) & (z < -0.2), CREAM)])
    for side in SIDES:
        head.limb([(0, 3 * side, 2.6), (0.3, 4.2 * side, 6.6)], (1.9, 0.6), STRIPE)
        head.stamp((3.8, 2.2 * side, 0.6), (1, 0.5 * side, 0), *(("##", "#") if blinks else ("g# g#", "# #")))
    head.stamp((4.3, 0, -1.2), (1, 0, 0), "e")


def cat_tail(cat: Figure, joints: list[Triple]) -> None:
    cat.limb(joints, 1.3, STRIPE)
    cat.ball(joints[-1], 1.6, CREAM)


def sitting_cat(phase: float) -> Figure:
    cat, swish = Figure(), wave(phase)
    stripes: Patches = [(lambda x, y, z: (np.sin(9 * z) > 0.3) & (x < 0.3), STRIPE)]
    cat.ball((-2, 0, 4), (5, 4.8, 4.4), GINGER, stripes)
    cat.ball((0.5, 0, 7.5), (3.6, 3.6, 5), GINGER, [*stripes, (lambda x, y, z: x > 0.7, CREAM)])
    for side in SIDES:
        cat.limb([(2.5, 1.8 * side, 6), (3.4, 1.8 * side, 1.5)], 1.2, GINGER)
        cat.ball((4, 1.8 * side, 1), 1.5, CREAM)
    cat_head(cat.part((2, 0, 14), pitch=-12, roll=6 * swish), blinks=phase > 0.8)
    cat_tail(cat, [(-6, 0, 2), (-9, 3, 3), (-10, 5 + 2 * swish, 7), (-9, 5 + 5 * swish, 11)])
    return cat


def walking_cat(phase: float) -> Figure:
    cat, bob = Figure(), 0.6 * wave(2 * phase)
    coat: Patches = [(lambda x, y, z: (np.sin(11 * x) > 0.3) & (z > -0.2), STRIPE)]
    cat.ball((-1, 0, 8 + bob), (7.5, 3.6, 3.6), GINGER, coat)
    for side in SIDES:
        for along, lag in ((4, 0), (-5.5, 0.5)):
            forwards, upwards, _ = step(phase + lag + side / 4, 3, 2)
            paw = (along + forwards, 2 * side, 1 + upwards)
            cat.limb([(along, 2 * side, 7), paw], (1.8, 1.1), GINGER)
            cat.ball(paw, 1.4, CREAM)
    cat_head(cat.part((7.5, 0, 12 - bob), pitch=-12))
    cat_tail(cat, [(-8, 0, 9), (-11, 0, 12), (-11, wave(phase), 16), (-9, 2.5 * wave(phase), 19)])
    return cat


def bat_wing(shoulder: Figure, side: int, curl: float, span: float) -> None:
    scale = vector([1, side * span, 1])
    wrist = vector([0, 8, 6]) * scale
    tips = [vector(tip) * scale for tip in ((curl, 21, 3), (curl - 1, 15, -5), (-2, 8, -7), (-2, 0, -5))]
    scallop: Patches = [(lambda u, v, _: v > 1 - 0.28 * np.sin(np.pi * u), None)]
    for tip, following in zip(tips, tips[1:]):
        shoulder.panel([wrist, wrist, following, tip], MEMBRANE, scallop)
        shoulder.limb([wrist, tip], 0.65, Stuff(palette.PLUM, 2))
    shoulder.panel([wrist, wrist, (0, 0, 0), tips[-1]], MEMBRANE)
    shoulder.limb([(0, 0, 0), wrist, tips[0]], (1.3, 1.1, 0.6), FUR)


def bat(
    flap: float, at: Triple = (0, 0, 0), pitch: float = 10, eyes: str = "## yy", span: float = 1, bites: bool = False
) -> Figure:
    """`flap` runs from -1, with the wings down, to 1."""
    figure = Figure()
    body = figure.part(vector(at) + (0, 0, BAT_HEIGHT - 2.5 * flap), pitch=pitch)
    body.ball((-1, 0, -3), (3.6, 3.8, 5), FUR, [(lambda x, y, z: x > 0.6, Stuff(palette.PLUM, 4))])
    head = body.part((2, 0, 3), pitch=-pitch - 10)
    head.ball((0, 0, 0), (4.4, 5, 4.2), FUR)
    for side in SIDES:
        head.limb([(0, 3 * side, 3), (-0.5, 4.4 * side, 6), (-1, 5 * side, 9.5)], (1.8, 1.9, 0.6), FUR)
        head.stamp((3.8, 2.3 * side, 0.8), (1, 0.5 * side, 0), eyes)
        body.limb([(-1, 1.6 * side, -7), (-1, 2 * side, -10)], 0.7, MEMBRANE)
        wing = body.part((-1, 2 * side, 0), side * (22 - 14 * flap), 0, side * 40 * flap)
        bat_wing(wing, side, -2 * flap, span)
    head.stamp((3.8, 0, -2), (1, 0, 0), "oRRo oRRo .RR." if bites else "o##o o..o", "o o")
    return figure


def bat_clips() -> dict[str, Clip]:
    glare = "## ee ee"
    attack = [
        bat(0.4, (-2, 0, 3), -5, glare),
        bat(0.9, (-5, 0, 9), -22, glare, 1.15, bites=True),
        bat(0.7, (-7, 0, 11), -26, "YY YY", 1.25, bites=True),
        bat(1.1, (14, 0, -4), 25, glare, 0.9, bites=True),
        bat(-0.9, (9, 0, -8), 25),
        bat(0, (3, 0, -2)),
    ]
    for across in (-4, 4):
        smear(attack[3].part((14, across, 45), roll=90), 180, 262, 22, 3, palette.PLUM)
    falling = [bat(1, (-3, 0, 3), -35, "##"), bat(1.3, (-4, 0, -5), -50, "##", 0.8), bat(1.3, (-4, 0, -15), -70, "##", 0.7)]
    falling += [bat(0, (-4, 0, -24), -85, "##", span) for span in (0.9, 0.7)]
    return {
        "idle": Clip([bat(wave(phase)) for phase in phases(6)], 80),
        "walk": Clip([bat(wave(phase)) for phase in phases(6)], 50),
        "attack": Clip(attack, ATTACK_MS, once=True),
        "hurt": Clip([falling[0], bat(-0.4, (-2, 0, 0), -10, "##")], 110, once=True),
        "die": Clip(falling, (110, 80, 70, 100, 240), once=True),
    }


def write_sheets(folder: Path) -> None:
    cat = {
        "idle": Clip([sitting_cat(phase) for phase in phases(6)], 220),
        "walk": Clip([walking_cat(phase) for phase in phases(6)], 80),
    }
    write_eight_ways(folder / "cat", cat, 7)
    write_eight_ways(folder / "bat", bat_clips(), 7)
