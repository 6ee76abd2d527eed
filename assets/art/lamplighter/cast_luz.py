"""Luz, her pole and her lantern."""

from dataclasses import dataclass

import numpy as np

from lamplighter import palette
from lamplighter.cast_body import BRASS, LEATHER, LINEN, SIDES, Body, Build, Pose
from lamplighter.cast_effects import sparks
from lamplighter.cast_shapes import Figure, Patches, Stuff, Triple
from model import vector

BUILD = Build(hips=19, trunk=14, shoulders=5, stance=3, arm=13, head=8.2)
CAPE = Stuff(palette.CRIMSON, 2)
LINING = Stuff(palette.CRIMSON, 1)
TRIM = Stuff(palette.AUTUMN, 4)
HAIR = Stuff(palette.WOOD, 1)
SKIRT = Stuff(palette.SLATE, 2)
HOSE = Stuff(palette.PLASTER, 2)
POLE = Stuff(palette.WOOD, 3)
FLAMES = [Stuff(palette.FLAME, tone, glows=True) for tone in range(5)]


@dataclass(frozen=True)
class Pole:
    """Held in the left hand. It leans `pitch` degrees from upright, towards `yaw`."""

    yaw: float = 35
    pitch: float = 11
    above: float = 33  # How much of it is above the hand.
    swing: float = 0  # Of the lantern, outwards.
    flame: int = 1  # From 0, nearly out, to 3.
    hook: float = 0  # Turns the hook about the shaft.
    grip: Triple | None = None  # From the hips, when it is not in her hand.


POLE_LENGTH = 54


def lantern(ring: Figure, flame: int) -> None:
    """Hangs from the origin."""
    frame = Stuff(palette.BRASS, 1)
    ring.limb([(0, 0, 0), (0, 0, -2)], 0.7, BRASS)
    ring.drape(-1, 2.4, (0.6, 4.2), Stuff(palette.BRASS, 2))
    ring.ball((0, 0, -3.6), (3.9, 3.9, 0.9), frame)
    height = (0, 0.3, 0.45, 1)[flame]
    heart: Patches = [
        (lambda x, y, z: abs(z + 0.1) < height, FLAMES[4]),
        (lambda x, y, z: z < -0.55, FLAMES[min(2 * flame, 2)]),
    ]
    ring.ball((0, 0, -8), (3.7, 3.7, 5.4), FLAMES[(0, 3, 3, 4)[flame]], heart)
    ring.ball((0, 0, -12.4), (3.3, 3.3, 1.3), Stuff(palette.BRASS, 2))
    for yaw in range(20, 380, 90):
        bar = [(3.8, 0, -4), (3.3, 0, -12)]
        ring.part((0, 0, 0), yaw).limb(bar, 0.6, Stuff(palette.BRASS, 2, glows=True))
    if flame == 3:
        sparks(ring.part((0, 0, -8)), 14, 1.1, palette.FLAME)


def lamp_pole(hips: Figure, hand: Triple, pole: Pole) -> None:
    grip = pole.grip or hand
    shaft = hips.part(grip, pole.yaw, pole.pitch).part((0, 0, pole.above), pole.hook)
    shaft.limb([(0, 0, -POLE_LENGTH), (0, 0, -3)], 0.95, POLE)
    crook = [(0, 0, -4), (0, 0, 1), (1.5, 0, 4), (4.5, 0, 5), (7.2, 0, 3.5), (7.5, 0, 1)]
    shaft.limb(crook, 0.9, BRASS)
    ring = hips.part(hips.find(shaft, crook[-1]), pole.yaw, -pole.swing)
    lantern(ring, pole.flame)


def hooded_head(body: Body) -> None:
    head, drag = body.head, vector(body.pose.drag)
    body.face(rosy=True)
    fringe = [
        (lambda x, y, z: (x > 0.3) & (z < 0.5 - 0.5 * (y - 0.2) ** 2 - 0.1 * np.cos(14 * y)), None)
    ]
    head.ball((0, 0, 0.2), (8.8, 9.1, 8.6), HAIR, fringe)
    head.ball(
        (-1.4, 0, 0.7),
        (10.6, 10.6, 10.2),
        CAPE,
        [
            (lambda x, y, z: x - 0.3 * z > 0.33, Stuff(palette.CRIMSON, 3)),
            (lambda x, y, z: x - 0.3 * z > 0.46, None),
        ],
        LINING,
    )
    tip = vector([-14.5, 0, 3]) + drag * (0.25, 0.6, 0.35)
    head.limb([(-4.5, 0, 4.5), (-10.5, drag[1] * 0.2, 6), tip], (6, 3.4, 1), CAPE)


def luz(pose: Pose, pole: Pole) -> Figure:
    body = Body(BUILD, pose)
    trunk, drag = body.trunk, vector(pose.drag)
    body.legs(HOSE, LEATHER, 1.9, 0.65)
    body.arms(CAPE, LINEN, 1.8)
    trunk.ball((0, 0, 7), (4.4, 5, 7.5), SKIRT, [(lambda x, y, z: z > 0.5, LINEN)])
    hem = [(lambda u, v, _: v > 0.85, Stuff(palette.SLATE, 3))]
    body.hips.drape(4, 9, (4.6, 7.6), SKIRT, hem, drag=drag * 0.2, folds=7)
    trunk.drape(5.2, 1.6, (5.3, 5.5), Stuff(palette.WOOD, 1))
    trunk.ball((4.7, 0, 4.4), 1.2, BRASS)
    trunk.drape(
        14,
        22,
        (5.5, 12.5),
        CAPE,
        [(lambda u, v, _: v > 0.93, TRIM)],
        drag=drag,
        arc=175,
        folds=4,
        ripple=pose.ripple,
        lining=LINING,
    )
    trunk.drape(15.5, 6, (3.8, 8.8), CAPE, arc=305, drag=drag * 0.12, lining=LINING)
    trunk.ball((4.4, 0, 12), 1.4, BRASS)
    hooded_head(body)
    for side in SIDES:
        plait = [(3, 6 * side, -5), (3.6 + drag[0] * 0.1, 5.8 * side + drag[1] * 0.2, -10)]
        body.head.limb(plait, (1.9, 1.4), HAIR)
    lamp_pole(body.hips, pose.hands[0], pole)
    return body.figure
