"""The people of Valdeluz. Each is a function of a pose, and of a phase that moves their things."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from lamplighter import palette
from lamplighter.cast_body import BRASS, LEATHER, LINEN, SIDES, TANNED, Body, Build, Pose, walking
from lamplighter.cast_shapes import Figure, Stuff, Triple, phases, wave
from lamplighter.cast_sheets import Clip, write_eight_ways
from model import vector

BLACK = Stuff(palette.IRON, 1)
WHITE = Stuff(palette.PLASTER, 4)
DARK_LEATHER = Stuff(palette.WOOD, 1)
CRUST = Stuff(palette.AUTUMN, 3)
FRAMES = 6


def hair(body: Body, stuff: Stuff, hairline: float, crown: float = 2) -> None:
    """A cap that leaves the face, the neck and whatever is above `crown` bare."""
    body.head.ball(
        (-0.3, 0, 0.2),
        body.build.head + 0.8,
        stuff,
        [
            (lambda x, y, z: (x > 0.15) & (z < hairline - 0.55 * y**2), None),
            (lambda x, y, z: (z < -0.55 + 0.4 * x) | (z > crown), None),
        ],
    )


def moustache(body: Body, stuff: Stuff, tips: float) -> None:
    radius = body.build.head
    for side in SIDES:
        curl = [
            (radius, 1.2 * side, -3.2),
            (radius - 0.5, 4 * side, -3.8),
            (radius - 1.5, 6.5 * side, tips),
        ]
        body.head.limb(curl, (1.3, 1.5, 0.7), stuff)


def amaranta(pose: Pose, phase: float) -> Figure:
    body = Body(Build(17, 13, 5, 3, 13, 7.8), replace(pose, lean=pose.lean + 18))
    dress, shawl, silver = Stuff(palette.PLUM, 2), Stuff(palette.AUTUMN, 3), Stuff(palette.BONE, 3)
    body.legs(dress, DARK_LEATHER, 1.7)
    body.leg(1)[2].ball((2.4, 0, -0.2), (4.4, 3, 2.8), WHITE)
    body.arms(dress, dress, 1.9)
    hem = [(lambda u, v, _: abs(v - 0.84) < 0.05, Stuff(palette.PLUM, 4))]
    body.hips.drape(4, 17, (5.5, 9), dress, hem, drag=vector(pose.drag) / 2, folds=8)
    body.trunk.ball((-0.5, 0, 6), (5.6, 5.8, 7.5), dress)
    body.trunk.drape(
        15,
        13,
        (4.5, 11.5),
        shawl,
        [
            (lambda u, v, _: v > 0.5 + 0.3 * np.cos(4 * np.pi * u), Stuff(palette.CRIMSON, 2)),
            (lambda u, v, _: v > 0.68 + 0.3 * np.cos(4 * np.pi * u), None),
        ],
    )
    body.face("small", nose=1.3, rosy=True)
    for side in SIDES:
        lens = (".BB. Bo#B Bo#B .BB.", ".B. B#B B#B .B.")
        if pose.eyes == "open":
            body.feature((0.9, 0.42 * side, -0.05), *lens)
    hair(body, silver, 0.6)
    body.head.ball((-4, 0, 9), 4.4, silver)
    body.head.limb([(-4, -6.5, 9), (-4, 6.5, 12)], 0.7, BRASS)
    hand = vector(pose.hands[0])
    body.hips.limb(
        [hand + (-2, 0, 1), hand + (1.5, 0, 2), hand + (2, 0, -1), hand + (3, 0, -20)], 1, LEATHER
    )
    return body.figure


def tomas(pose: Pose, phase: float) -> Figure:
    body = Body(Build(19, 19, 8, 4.2, 16, 7.8), replace(pose, lean=pose.lean - 5))
    waistcoat = Stuff(palette.LEAF, 3)
    body.legs(Stuff(palette.EARTH, 1), BLACK, 2.7, 0.2)
    body.arms(LINEN, body.build.skin, 2.6)
    body.trunk.ball(
        (1.5, 0, 7.5),
        (10, 10.2, 12),
        waistcoat,
        [
            (lambda x, y, z: (x > 0) & (abs(y) < z * 0.55 - 0.05), LINEN),
            (lambda x, y, z: z < -0.2, Stuff(palette.CRIMSON, 2)),
            (lambda x, y, z: z < -0.45, Stuff(palette.EARTH, 1)),
        ],
    )
    for height in (7, 9.5):
        body.trunk.stamp((11.3, 0, height), (1, 0, 0), "y")
    body.face("small", nose=1.9, rosy=True)
    hair(body, BLACK, 2, crown=0.3)
    moustache(body, BLACK, -1.5)
    body.head.ball((2.5, 0, -5.5), (5.5, 6, 3.8), body.build.skin)
    for side in SIDES:
        body.feature((0.85, 0.4 * side, 0.32), "###", "##")
    body.feature((0.3, 0, 0.95), "oo", "oo")
    flask = body.hips.part(pose.hands[0])
    flask.ball((1, 0, 4), 3.6, Stuff(palette.FLAME, 2))
    flask.limb([(1, 0, 7), (1, 0, 10)], 1.2, Stuff(palette.SPIRIT, 3))
    flask.ball((1, 0, 11), 1.3, LEATHER)
    body.hips.part(pose.hands[1]).drape(1.5, 7, (1.5, 3), WHITE, folds=3, ripple=phase)
    return body.figure


def pia(pose: Pose, phase: float) -> Figure:
    body = Body(Build(13, 10, 3.8, 2.4, 10, 7.6), pose)
    dress, ginger = Stuff(palette.BRASS, 3), Stuff(palette.AUTUMN, 2)
    ribbon = Stuff(palette.SPIRIT, 2)
    body.legs(body.build.skin, ribbon, 1.4, 0.45)
    body.arms(WHITE, body.build.skin, 1.5)
    hem = [(lambda u, v, _: v > 0.87, WHITE)]
    flare = 7.2 + 0.3 * pose.shift[2]
    body.trunk.drape(10, 13, (2.6, flare), dress, hem, drag=pose.drag, folds=6)
    body.face(rosy=True)
    hair(body, ginger, 0.5)
    for side in SIDES:
        bounce = -2.2 * wave(phase - 0.2)
        tail = [
            (-1, 8 * side, 4),
            (-1.5, 11.5 * side, 3.5 + bounce / 2),
            (-2, 13.5 * side, -2 + bounce),
        ]
        body.head.limb(tail, (1.6, 2.9, 1), ginger)
        body.head.ball((0, 7.8 * side, 4.8), 2, ribbon)
    yarn = Stuff(palette.DUSK, 2)
    winding = [(lambda x, y, z: np.sin(7 * (z + y)) > 0.4, Stuff(palette.DUSK, 3))]
    body.hips.ball(vector(pose.hands[0]) + (1, 0.5, 2.4), 2.9, yarn, winding)
    return body.figure


def bruno(pose: Pose, phase: float) -> Figure:
    body = Body(Build(22, 18, 6.2, 3.4, 17, 7.2, TANNED), pose)
    wool, oilskin, beard = Stuff(palette.WATER, 2), Stuff(palette.BRASS, 3), Stuff(palette.BONE, 3)
    body.legs(Stuff(palette.SLATE, 1), Stuff(palette.LEAF, 2), 2.2, 1)
    body.arms(wool, LINEN, 2.1)
    stripes = [(lambda x, y, z: np.sin(z * 14) > 0.1, LINEN)]
    body.trunk.ball((0, 0, 8.5), (5.6, 6.6, 10.5), wool, stripes)
    body.hips.ball((0, 0, 0), (5, 6, 3.5), Stuff(palette.SLATE, 1))
    body.hips.ball(
        (-1.5, -7.5, 0),
        (4, 2.6, 3.6),
        Stuff(palette.EARTH, 3),
        [(lambda x, y, z: np.sin(z * 8) > 0.3, LEATHER)],
    )
    body.face("small", nose=1.7)
    hair(body, beard, 2, crown=0.3)
    body.head.ball((4, 0, -6.5), (4.6, 5.6, 4.8), beard)
    hat = body.head.part((-1, 0, 4.2), pitch=-16)
    hat.ball((0, 0, 1), (7.2, 7.2, 5.4), oilskin, [(lambda x, y, z: z < -0.1, None)])
    hat.drape(1.5, 2, (7, 10.6), oilskin, drag=(-2.5, 0, -1), lining=Stuff(palette.BRASS, 1))
    rod = body.hips.part(pose.hands[0], 35)
    tip = vector([19, 0, 27 + 1.2 * wave(phase)])
    rod.limb(
        [(-4, 0, -8), (7, 0, 15), (13, 0, 24), tip], (1, 0.8, 0.7, 0.6), Stuff(palette.WOOD, 3)
    )
    hook = tip + (1.5 * wave(phase - 0.2), 0, -15)
    rod.limb([tip, hook], 0.55, Stuff(palette.BONE, 2, glows=True, outlined=False))
    fish = rod.part(hook, pitch=22 * wave(2 * phase + 0.1))
    scales = Stuff(palette.WATER, 3)
    fish.limb([(0, 0, -1), (0, 0, -4), (0, 0, -8)], (1.2, 2.2, 0.7), scales)
    fish.limb([(-2, 0, -10.5), (0, 0, -8), (2, 0, -10.5)], 0.8, scales)
    return body.figure


def ines(pose: Pose, phase: float) -> Figure:
    body = Body(Build(20, 15, 6, 3.2, 14, 7.6, TANNED), pose)
    dress = Stuff(palette.DUSK, 2)
    body.legs(LINEN, LEATHER, 1.9, 0.1)
    body.arms(WHITE, TANNED, 2.3)
    apron = [(lambda u, v, _: (abs(u - 0.5) > 0.36) & (v < 0.85), WHITE)]
    body.hips.drape(4, 18, (5.6, 10.5), dress, apron, drag=pose.drag, folds=8)
    body.trunk.ball(
        (0.5, 0, 8), (5.8, 6.2, 7.5), dress, [(lambda x, y, z: (x > 0.75) & (z < 0.5), WHITE)]
    )
    for side in SIDES:
        body.hips.limb(
            [(-8, 2 * side, -4), (-6, 0, 3.5), (-7, 3.5 * side, 4.5)], (0.8, 1, 1.6), WHITE
        )
        body.head.ball((0.5, 8 * side, -4.5), 1.2, BRASS)
    body.face(rosy=True)
    hair(body, BLACK, 0.55)
    body.head.ball((-7.5, 0, -2), 3.8, BLACK)
    toque = body.head.part((-1.5, 0, 6), pitch=-12)
    toque.drape(3.5, 3.5, (6.4, 6.8), LINEN)
    for yaw in range(0, 360, 72):
        toque.part((0, 0, 5.5), yaw).ball((3.6, 0, 0), (4.4, 4.4, 3.4), WHITE)
    tray = body.hips.part(vector(pose.hands[0]) + (1, 2, 2), 20)
    tray.ball((0, 0, 0), (7.5, 6, 1.1), LEATHER)
    slashes = [(lambda x, y, z: (np.sin(x * 8) > 0.5) & (z > 0.6), Stuff(palette.SANDSTONE, 4))]
    for across in (-2.3, 2.3):
        tray.ball((0, across, 2.4), (5.8, 2.5, 2.5), CRUST, slashes)
    for puff in (phase, (phase + 0.5) % 1):
        wisp = [
            (1.4 * wave(puff + rise / 9), 1 + wave(puff + rise / 9), 6 + 9 * puff + rise)
            for rise in (0, 2, 4)
        ]
        tray.limb(wisp, 0.9 - 0.4 * puff, Stuff(palette.PLASTER, 3, glows=True, outlined=False))
    return body.figure


def mateo(pose: Pose, phase: float) -> Figure:
    body = Body(Build(22, 17, 6.6, 3.4, 17, 7.2), pose)
    coat, steel = Stuff(palette.SLATE, 2), Stuff(palette.IRON[1:] + palette.BONE[4:], 3)
    body.legs(Stuff(palette.CRIMSON, 1), BLACK, 2, 0.9)
    body.arms(coat, coat, 2.3)
    body.hips.drape(
        3,
        12,
        (5.4, 8.4),
        coat,
        [(lambda u, v, _: v > 0.86, BRASS)],
        arc=335,
        drag=pose.drag,
        folds=5,
    )
    sash = [(lambda x, y, z: abs(z - 0.8 * y) < 0.2, Stuff(palette.CRIMSON, 2))]
    body.trunk.ball((0.5, 0, 9.5), (6, 7.4, 8.5), steel, sash)
    body.trunk.drape(4, 2, (5.8, 6), DARK_LEATHER)
    body.face("small", nose=1.9)
    hair(body, DARK_LEATHER, 2, crown=0.4)
    moustache(body, DARK_LEATHER, -8)
    morion = body.head.part((-0.8, 0, 4.2), pitch=-12)
    morion.ball((0, 0, 1), (7.2, 6.8, 6), steel, [(lambda x, y, z: z < -0.1, None)])
    morion.ball((0, 0, 4), (6, 1, 6), steel)
    morion.cloth(
        lambda u, v: [
            (6 + 6 * v) * np.cos(2 * np.pi * u),
            (6 + 3 * v) * np.sin(2 * np.pi * u),
            v * (4.5 * np.cos(2 * np.pi * u) ** 4 - 1),
        ],
        (75, 8),
        steel,
    )
    morion.limb(
        [(-4, 0, 7), (-8, 0, 11), (-12, wave(phase), 8)], (1, 2.2, 1), Stuff(palette.CRIMSON, 3)
    )
    halberd = body.hips.part(vector(pose.hands[0]) - (0, 0, pose.shift[2]), 55, 3)
    halberd.limb([(0, 0, -28), (0, 0, 32)], 0.95, LEATHER)
    halberd.limb([(0, 0, 31), (0, 0, 35), (0, 0, 42)], (1, 1.6, 0.5), steel)
    halberd.limb([(0, 0, 28), (-4.5, 0, 27)], (1.2, 0.6), steel)
    halberd.ball((2, 0, 28), (6, 1, 6), steel, [(lambda x, y, z: abs(z) > 0.35 + x, None)], steel)
    return body.figure


@dataclass(frozen=True)
class Villager:
    dress: Callable[[Pose, float], Figure]
    idle: Sequence[tuple[Pose, int]]  # Each with its milliseconds.
    stride: float
    step_ms: int
    free_hand: Triple  # As `walking` takes it.
    shadow_radius: float = 11


def nodding() -> list[tuple[Pose, int]]:
    """She taps her stick twice."""
    rest = Pose(((10, 6, 4), (-5, -6, 3)), ((0, 0, 0), (5, 0, -20)))
    tap = replace(rest, hands=((10, 6, 6.5), rest.hands[1]), nod=-4)
    sigh = replace(rest, lean=5, nod=8, eyes="shut")
    return [(rest, 900), (tap, 160), (rest, 160), (tap, 160), (rest, 700), (sigh, 600)]


def polishing() -> list[tuple[Pose, int]]:
    def rub(high: float) -> Pose:
        return Pose(((12, 8, 8), (14, 3, 11 + high)), twist=high * 2, nod=8, look=8)

    admire = Pose(((11, 12, 17), (3, -11, 4)), look=22, nod=-6, lean=-3)
    between = Pose(((13, 8, 12), (9, -7, 7)), look=12)
    return [
        *[(rub(high), 190) for high in (2, -1, 2, -1)],
        (between, 130),
        (admire, 1300),
        (between, 130),
    ]


def bouncing() -> list[tuple[Pose, int]]:
    def hop(high: float, look: float) -> Pose:
        foot = (0, max(0, high), 12 * max(0, high))
        return Pose(
            ((4, 6, 3), (0, -7 - high / 2, 2 + high)), (foot, foot), (0, 0, high), look=look
        )

    keys = ((-1.5, 0, 130), (3.5, 0, 170), (1.5, 0, 80), (-1, 0, 120), (0, 28, 650), (0, -28, 650))
    return [(hop(high, look), duration_ms) for high, look, duration_ms in keys]


def swaying(hands: tuple[Triple, Triple], roll: float, duration_ms: int) -> list[tuple[Pose, int]]:
    poses = [
        Pose(
            hands,
            shift=(0, roll / 4 * wave(phase), -(phase >= 0.5)),
            roll=roll * wave(phase),
            drag=(0, roll / 2 * wave(phase - 0.2), 0),
        )
        for phase in phases(FRAMES)
    ]
    return [(pose, duration_ms) for pose in poses]


def dozing() -> list[tuple[Pose, int]]:
    alert = Pose(((6, 11, 7), (0, -9, 0)))
    droops = [
        replace(alert, eyes="shut", nod=9 * depth, lean=3 * depth, shift=(0, 0, -0.7 * depth))
        for depth in (0, 1, 2)
    ]
    start = replace(
        alert, hands=((6, 11, 7), (3, -11, 7)), nod=-8, lean=-5, shift=(0, 0, 1.5), shouts=True
    )
    return list(
        zip([alert, *droops, start, replace(alert, look=-25)], (1500, 400, 400, 1300, 200, 600))
    )


VILLAGERS = {
    "amaranta": Villager(amaranta, nodding(), 4, 170, (1, 7, 2)),
    "tomas": Villager(tomas, polishing(), 6, 130, (4, 12, 4), 14),
    "pia": Villager(pia, bouncing(), 6, 85, (4, 6.5, 2), 8),
    "bruno": Villager(bruno, swaying(((9, 8, 5), (1, -9, 1)), 1.5, 220), 9, 140, (6, 9, 1)),
    "ines": Villager(ines, swaying(((7, 11, 7), (1, -7, 4)), 4, 190), 6, 120, (4, 10, 2), 12),
    "mateo": Villager(mateo, dozing(), 8, 130, (7, 9, 1)),
}


def write_villager(path: Path, villager: Villager) -> None:
    poses, durations_ms = zip(*villager.idle)
    idle = [villager.dress(pose, phase) for pose, phase in zip(poses, phases(len(poses)))]
    walk = []
    for phase in phases(FRAMES):
        pose = walking(phase, villager.stride, villager.stride / 2, 1.1, villager.free_hand)
        carrying = replace(pose, hands=(poses[0].hands[0], pose.hands[1]))
        walk.append(villager.dress(carrying, phase))
    clips = {"idle": Clip(idle, durations_ms), "walk": Clip(walk, villager.step_ms)}
    write_eight_ways(path, clips, villager.shadow_radius)


def write_sheets(folder: Path) -> None:
    for name, villager in VILLAGERS.items():
        write_villager(folder / name, villager)
