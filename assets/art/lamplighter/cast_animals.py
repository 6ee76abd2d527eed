"""Pia's cat, and the crypt's bat."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lamplighter import palette
from lamplighter.cast_body import SIDES, step
from lamplighter.cast_camera import View
from lamplighter.cast_enemies import ATTACK_MS
from lamplighter.cast_shapes import Figure, Patches, Stuff, Triple, phases, wave
from lamplighter.cast_sheets import PITCH, WAYS, Clip, write_eight_ways, write_sheet
from model import Array, vector

GINGER = Stuff(palette.AUTUMN, 3, brightness=0.15)
STRIPE = Stuff(palette.AUTUMN, 2)
CREAM = Stuff(palette.PLASTER, 4)
FUR = Stuff(palette.PLUM, 3, brightness=0.25)
MEMBRANE = Stuff(palette.PLUM[:1] + palette.DUSK[:4], 3, brightness=0.55)
# Squarely from the side its wings would be two lines.
BAT_WAYS = {
    **WAYS,
    "e": View(-42, PITCH),
    "se": View(-64, PITCH),
    "sw": View(-116, PITCH),
    "w": View(-138, PITCH),
}


def cat_head(head: Figure, blinks: bool = False) -> None:
    head.ball((0, 0, 0), (4.4, 5.2, 4.2), GINGER, [(lambda x, y, z: (x > 0.6) & (z < -0.2), CREAM)])
    for side in SIDES:
        head.limb([(0, 3 * side, 2.6), (0.3, 4.2 * side, 6.6)], (1.9, 0.6), STRIPE)
        head.stamp(
            (3.8, 2.2 * side, 0.6),
            (1, 0.5 * side, 0),
            *(("##", "#") if blinks else ("g# g#", "# #")),
        )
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
    tips = [
        vector(tip) * scale for tip in ((curl, 21, 3), (curl - 1, 15, -5), (-2, 8, -7), (-2, 0, -5))
    ]
    scallop: Patches = [(lambda u, v, _: v > 1 - 0.28 * np.sin(np.pi * u), None)]
    for tip, following in zip(tips, tips[1:]):
        shoulder.panel([wrist, wrist, following, tip], MEMBRANE, scallop)
        shoulder.limb([wrist, tip], 0.65, Stuff(palette.PLUM, 2))
    shoulder.panel([wrist, wrist, (0, 0, 0), tips[-1]], MEMBRANE)
    shoulder.limb([(0, 0, 0), wrist, tips[0]], (1.3, 1.1, 0.6), FUR)


@dataclass(frozen=True)
class Flight:
    flap: float  # From -1, with the wings down, to 1.
    at: Triple = (0, 0, 0)
    pitch: float = 10
    eyes: str = "yy yy"
    span: float = 1
    bites: bool = False


def bat(flight: Flight, at: Array) -> Figure:
    figure, flap = Figure(), flight.flap
    body = figure.part(at - (0, 0, 2.5 * flap), pitch=flight.pitch)
    body.ball((-1, 0, -3), (3.8, 4.2, 5), FUR, [(lambda x, y, z: x > 0.6, Stuff(palette.PLUM, 4))])
    head = body.part((2, 0, 3), pitch=-flight.pitch - 10)
    mask = [(lambda x, y, z: x > 0.6, Stuff(palette.PLUM, 1, glows=True))]
    head.ball((0, 0, 0), (4.8, 5.6, 4.8), FUR, mask)
    for side in SIDES:
        head.limb(
            [(0, 3 * side, 3), (-0.5, 4.6 * side, 6), (-1, 5.4 * side, 10)], (1.8, 2, 0.6), FUR
        )
        head.stamp((4.3, 2.2 * side, 0.8), (1, 0.3 * side, 0), flight.eyes)
        body.limb([(-1, 1.6 * side, -7), (-1, 2 * side, -10)], 0.7, MEMBRANE)
        wing = body.part((-1, 2 * side, 0), side * (14 - 10 * flap), 0, side * 40 * flap)
        bat_wing(wing, side, -2 * flap, flight.span)
    head.stamp((4.2, 0, -2.4), (1, 0, 0), "oeeo oeeo .ee." if flight.bites else "o..o o..o", "o o")
    return figure


def bat_clips(travel: float = 1, height: float = 28) -> dict[str, Clip]:
    def figures(flights: list[Flight]) -> list[Figure]:
        return [bat(each, vector(each.at) * travel + (0, 0, height)) for each in flights]

    glare, shut = "ee ee", "oo"
    flapping = figures([Flight(wave(phase + 0.04)) for phase in phases(6)])
    attack = [
        Flight(0.4, (-2, 0, 3), -5, glare),
        Flight(0.9, (-5, 0, 9), -22, glare, 1.15, bites=True),
        Flight(0.7, (-7, 0, 11), -26, "YY YY YY", 1.25, bites=True),
        Flight(1.1, (14, 0, -4), 25, glare, 0.9, bites=True),
        Flight(-0.9, (9, 0, -8), 25),
        Flight(0, (3, 0, -2)),
    ]
    struck = Flight(1, (-3, 0, 3), -35, shut)
    falling = [
        Flight(1.3, (-4, 0, -5), -50, shut, 0.8),
        Flight(1.3, (-4, 0, -15), -70, shut, 0.7),
        *(Flight(0, (-4, 0, -24), -85, shut, span) for span in (0.9, 0.7)),
    ]
    return {
        "idle": Clip(flapping, 80),
        "walk": Clip(flapping, 50),
        "attack": Clip(figures(attack), ATTACK_MS, once=True),
        "hurt": Clip(figures([struck, Flight(-0.4, (-2, 0, 0), -10, shut)]), 110, once=True),
        "die": Clip(figures([struck, *falling]), (110, 80, 70, 100, 240), once=True),
    }


def write_sheets(folder: Path) -> None:
    cat = {
        "idle": Clip([sitting_cat(phase) for phase in phases(6)], 220),
        "walk": Clip([walking_cat(phase) for phase in phases(6)], 80),
    }
    write_eight_ways(folder / "cat", cat, 7)
    write_eight_ways(folder / "bat", bat_clips(), 7, BAT_WAYS)
    # From the side the game flies it, so it stays just above its pivot.
    steady = bat_clips(travel=0, height=10)
    write_sheet(folder / "bat_side", {tag: (steady[tag], View(-52, 8)) for tag in steady}, 0)
