"""The crypt's skeleton and shade."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from lamplighter import palette
from lamplighter.cast_body import BRASS, SIDES, Body, Build, Pose, walking
from lamplighter.cast_effects import glint, smear, sparks
from lamplighter.cast_shapes import Figure, Stuff, Triple, phases, wave
from lamplighter.cast_sheets import Clip, write_eight_ways
from model import Array, vector

# Three frames of warning, so that the blow lands after 450 ms.
ATTACK_MS = (130, 140, 180, 80, 110, 110)
BONE = Stuff(palette.BONE, 3, brightness=0.15)
RUST = Stuff(palette.WOOD[:1] + palette.AUTUMN[:4], 2, brightness=0.2)
RAG = Stuff(palette.PLUM, 2)
# Dark enough to keep its folds in the teal light that it casts.
SHROUD = Stuff(palette.NIGHT[1:2] + palette.SPIRIT[:4], 2, brightness=0.3)
PALE = Stuff(palette.SPIRIT, 3, brightness=0.2)
VOID = Stuff(palette.NIGHT, 0, glows=True)
SKELETON = Build(hips=22, trunk=17, shoulders=6.5, stance=3.6, arm=18, head=7)


def skull(head: Figure, eye: str, gape: float = 0) -> None:
    """`eye` is the letter of the colour that burns in the sockets."""
    head.ball((0, 0, 1), (7, 7, 6.6), BONE)
    head.ball((3.4, 0, -3.6), (3.8, 4.2, 2.6), BONE)
    head.ball((3, 0, -6.8 - gape), (3.6, 3.8, 1.5), BONE)
    for side in SIDES:
        socket = (
            f".##. #{eye}{eye}# #{eye}{eye}# .##." if eye == "e" else f"###. #{eye}## #### .##."
        )
        head.stamp((6.2, 3 * side, 0.4), (1, 0.45 * side, 0), socket, f"## #{eye} ## .#")
    head.stamp((7, 0, -2.6), (1, 0, 0), "#")
    head.stamp((6.2, 0, -5.2), (1, 0, 0), "#o#o#", "#o#")
    cap = head.part((-1, 0, 2.6), pitch=-20, roll=10)
    rusty = [(lambda x, y, z: np.sin(5 * x + 1) * np.sin(6 * y) > 0.25, RUST)]
    cap.ball(
        (0, 0, 0),
        (7.4, 7.6, 6.6),
        Stuff(palette.IRON, 3),
        [*rusty, (lambda x, y, z: z < 0.25, None)],
    )
    cap.limb([(0, 0, 6), (0, 0, 9.5)], (1.3, 0.5), RUST)


def sword(grip: Figure) -> None:
    grip.limb([(0, 0, -3), (0, 0, 2)], 1, RUST)
    grip.limb([(-3.6, -1.5, 2.6), (3.6, 1.5, 2.6)], 1, BRASS)
    stains = [(lambda x, y, z: np.sin(6 * z + 3) + 0.7 * x - z > 0.75, RUST)]
    grip.ball(
        (0, 0, 12),
        (2.3, 1.7, 13),
        Stuff(palette.IRON, 4),
        [*stains, (lambda x, y, z: z < -0.72, None)],
    )


def shield(middle: Figure) -> None:
    middle.ball(
        (0, 0, 0),
        (1.2, 5.6, 5.6),
        Stuff(palette.WOOD, 2),
        [(lambda x, y, z: np.hypot(y, z) > 0.78, Stuff(palette.IRON, 3))],
    )
    middle.ball((1, 0, 0), 1.7, RUST)


def ribs(trunk: Figure) -> None:
    trunk.limb([(-1, 0, 0), (-2.5, 0, 9), (0, 0, 18)], 1.2, BONE)
    gaps = [
        (lambda x, y, z: (np.sin(z * 9.5 + 1) > 0.25) & (abs(y) > 0.18), Stuff(palette.NIGHT, 1))
    ]
    trunk.ball((0.5, 0, 10.5), (4.4, 5.6, 5.6), BONE, gaps)
    trunk.limb([(0, -6, 15), (0, 6, 15)], 1.2, BONE)


def skeleton(
    pose: Pose, blade: float, eye: str = "f", gape: float = 0, glints: bool = False
) -> Figure:
    """`blade` is the sword's lean from upright."""
    body = Body(SKELETON, pose)
    for index in range(2):
        hip, knee, foot = body.leg(index)
        body.root.limb([hip, knee, body.root.find(foot, (0, 0, 0))], 1.15, BONE)
        body.root.ball(knee, 1.9, BONE)
        foot.ball((1.8, 0, -1.2), (3.6, 1.9, 1.4), BONE)
        joints = body.arm(index)
        body.hips.limb(joints, 1.05, BONE)
        for joint, radius in zip(joints, (2.2, 1.5, 1.9)):
            body.hips.ball(joint, radius, BONE)
    ribs(body.trunk)
    tatters = [
        (lambda u, v, _: v > 0.72 + 0.28 * np.sin(u * 44), None),
        (lambda u, v, _: v < 0.2, RUST),
    ]
    body.hips.drape(2.5, 9, (4, 6), RAG, tatters, drag=pose.drag)
    skull(body.head, eye, gape)
    grip = body.hips.part(pose.hands[0], roll=-24).part((0, 0, 0), 12, blade)
    sword(grip)
    if glints:
        glint(grip.part((0, 0, 22)), palette.FLAME)
    shield(body.hips.part(vector(pose.hands[1]) + (1.5, -1.2, 0), -45))
    return body.figure


def bone_heap(height: float) -> Figure:
    """`height` runs from 1, as he comes apart, to 0."""
    figure, spread = Figure(), 1 - 0.6 * height
    for index in range(7):
        piece = figure.part((0, 0, 1.5 + height * (5 + 4 * index)), 137 * index)
        piece = piece.part(((7 + 1.4 * index) * spread, 0, 0), 60 + 20 * index, 70 * height)
        piece.limb([(-5, 0, 0), (-3, 0, 0), (3, 0, 0), (5, 0, 0)], (1.7, 1, 1, 1.7), BONE)
    ribs(figure.part((6 * spread, 2, 3 + 18 * height), 20, -85 + 60 * height))
    skull(
        figure.part((6 * spread, -6 * spread, 7 + 42 * height**0.8), -15, -15, 25 - 50 * height),
        "#",
        1,
    )
    sword(figure.part((0, 11, 1.5 + 20 * height), 20, 90 - 50 * height))
    shield(figure.part((-7, -10, 1.5 + 16 * height), -45, -90 + 70 * height))
    return figure


def skeleton_clips() -> dict[str, Clip]:
    guard = Pose(((9, 9, 4), (6, -8, 4)), ((4, 0, 0), (-3, 0, 0)), (0, 0, -1.5), 10)
    idle = [
        skeleton(
            replace(guard, shift=(0, 0, -1.5 + wave(phase)), roll=4 * wave(phase + 0.25)),
            35 + 4 * wave(phase),
            gape=1.4 * (frame % 2),
        )
        for frame, phase in enumerate(phases(4))
    ]
    walk = []
    for phase in phases(6):
        pose = replace(
            walking(phase, 8, 5, 1.6, (0, 0, 0)), hands=guard.hands, lean=14, roll=8 * wave(phase)
        )
        walk.append(skeleton(pose, 42 + 10 * wave(phase), gape=1 + wave(2 * phase)))
    back, lunge = ((6, 2, -20), (-5, 0, 0)), ((11, 0, 0), (-7, 1, 30))
    attack = [
        skeleton(Pose(((6, 11, 18), (7, -7, 6)), guard.feet, (-1, 0, -1), 0, 15), 5, "e"),
        skeleton(Pose(((0, 11, 28), (8, -6, 9)), back, (-3, 0, 0), -12, 25), -20, "e", 1.5),
        skeleton(
            Pose(((-3, 11, 29), (9, -6, 11)), back, (-4, 0, 0), -18, 30), -36, "e", 2.5, glints=True
        ),
        skeleton(Pose(((17, 3, 3), (-2, -10, 6)), lunge, (5, 0, -5), 32, -25), 105, "e", 2.5),
        skeleton(Pose(((15, 2, -1), (-3, -10, 6)), lunge, (5, 0, -6), 38, -30, nod=15), 118),
        skeleton(replace(guard, shift=(2, 0, -3), lean=20), 70),
    ]
    smear(attack[3].part((8, 6, 26), roll=62), 115, -22, 38, 9, palette.BONE)
    struck = Pose(((5, 12, 12), (4, -12, 12)), back, (-4, 0, -1), -22, nod=-20)
    hurt = [
        skeleton(struck, -10, "#", 3),
        skeleton(replace(guard, shift=(-2, 0, -2), lean=-5), 20, "#", 1),
    ]
    return {
        "idle": Clip(idle, 190),
        "walk": Clip(walk, 110),
        "attack": Clip(attack, ATTACK_MS, once=True),
        "hurt": Clip(hurt, 110, once=True),
        "die": Clip(
            [hurt[0], *map(bone_heap, (1, 0.6, 0.15, 0))], (110, 90, 80, 80, 240), once=True
        ),
    }


def shade(
    phase: float,
    hand: Triple,
    lean: float = 8,
    at: Triple = (0, 0, 0),
    eyes: str = "TT Tt",
    melted: float = 0,
) -> Figure:
    """`hand` is the left one, from the chest. The right mirrors it."""
    figure = Figure()
    chest = figure.part(vector(at) + (0, 0, 33 + 2 * wave(phase)), pitch=lean)

    def shroud(u: Array, v: Array) -> list[Array]:
        angle = 2 * np.pi * u
        radius = (4 + 4.6 * np.sin(v**0.7 * 2.3)) * (1 + 0.13 * v * np.cos(6 * angle))
        sway = 2.5 * v * np.sin(2 * np.pi * (phase - 0.8 * v))
        return [
            radius * np.cos(angle) - 6 * v**2 + sway / 2,
            radius * np.sin(angle) + sway,
            4 - 31 * v,
        ]

    def hem(u: Array) -> Array:
        return vector((0.66 + 0.34 * abs((u * 6 + phase) % 1 * 2 - 1)) * (1 - melted))

    chest.cloth(
        shroud,
        (66, 36),
        SHROUD,
        [(lambda u, v, _: v > hem(u) - 0.16, PALE), (lambda u, v, _: v > hem(u), None)],
        Stuff(palette.SPIRIT, 0),
    )
    head = chest.part((1.5, 0, 8), pitch=-lean - 8)
    head.ball(
        (0, 0, 0),
        (8, 8, 8.6),
        SHROUD,
        [(lambda x, y, z: x - 0.15 * z > 0.52, PALE), (lambda x, y, z: x - 0.15 * z > 0.68, VOID)],
    )
    head.limb(
        [(-2, 0, 4), (-5, wave(phase), 10), (-8, 2.5 * wave(phase), 15)], (5, 2.6, 0.7), SHROUD
    )
    for side in SIDES:
        rows = " ".join(row[::side] for row in eyes.split())
        head.stamp((7.4, 2.7 * side, 0), (1, 0.35 * side, 0), rows)
        wrist = vector(hand) * (1, side, 1) + (0, 0, side * wave(phase + 0.2))
        chest.limb([(0, 5 * side, 0), wrist], (2.2, 3), SHROUD)
        for fan in (-1, 0, 1):
            claw = [wrist, wrist + (4, 2 * fan + side, 1), wrist + (6.5, 3 * fan + side, -3)]
            chest.limb(claw, (1.1, 0.8, 0.55), Stuff(palette.SPIRIT, 4))
    return figure


def shade_clips() -> dict[str, Clip]:
    glare = "eYe eYe .e."
    attack = [
        shade(0, (3, 12, 2), -4, (-2, 0, 1), "ee ee"),
        shade(0.15, (-1, 14, 10), -14, (-5, 0, 3), glare),
        shade(0.3, (-3, 14, 15), -22, (-7, 0, 5), "YYY YYY .Y."),
        shade(0.5, (11, 5, 6), 52, (13, 0, -5), glare),
        shade(0.65, (10, 4, -4), 38, (12, 0, -4)),
        shade(0.85, (7, 8, -5), 18, (5, 0, -1)),
    ]
    for across in (-6, 0, 6):
        smear(attack[3].part((17, across, 28), roll=62), 75, -45, 23, 3.5, palette.SPIRIT)
    hurt = [
        shade(0.2, (2, 13, 6), -28, (-5, 0, 1), "TT"),
        shade(0.4, (5, 10, -1), -10, (-3, 0, 0), "TT"),
    ]
    dying = [
        shade(melted, (0, 11, 12), -15, (-4, 0, 9 * melted), "TT", melted) for melted in (0.3, 0.7)
    ]
    dying += [Figure() for _ in range(3)]
    for frame, figure in enumerate(dying):
        sparks(
            figure.part((-3, 0, 26 + 5 * frame)),
            10 + 3 * frame,
            (1.4, 2, 3.4, 2, 0.9)[frame],
            palette.SPIRIT,
        )
    return {
        "idle": Clip([shade(phase, (6, 9, -6)) for phase in phases(6)], 140),
        "walk": Clip([shade(phase, (10, 7, 0), 24) for phase in phases(6)], 90),
        "attack": Clip(attack, ATTACK_MS, once=True),
        "hurt": Clip(hurt, 110, once=True),
        "die": Clip([hurt[0], *dying], 100, once=True),
    }


def write_sheets(folder: Path) -> None:
    write_eight_ways(folder / "skeleton", skeleton_clips(), 11)
    write_eight_ways(folder / "shade", shade_clips(), 8)
