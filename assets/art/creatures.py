"""Who lives in the templates, and their sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from PIL import Image

import aseprite
import materials as m
from camera import photograph, profile, without_shadow
from model import Model, vector
from people import CAST, DIRECTIONS, EYE, SHOE, Look, doll, head

Pair = tuple[float, float]  # Forwards and upwards from the ground under the hips.
Poses = Mapping[str, tuple[Sequence[Model], int]]

HERO = replace(CAST["player"], legs=0xD8C8A0, hair=0x94502C)
KEEPER = Look(0xF4BC94, 0xF4F4F8, 0x8858C0, 0x484868, skirt=0x8858C0, hat=0x6848A8, beard=True)
SIDE_SCALE = 1.7
SIDE_TURN = 28  # From the side they turn a little towards the eye, so that faces show.


@dataclass(frozen=True)
class Pose:
    feet: tuple[Pair, Pair] = ((1.2, 1.2), (-1.2, 1.2))  # The far one, then the near one.
    hands: tuple[Pair, Pair] = ((1, 9.6), (-0.6, 9.6))
    hips: float = 9
    lean: float = 0
    scarf: Pair = (-1.5, -4)  # Its end, from the nape.


def hero(pose: Pose) -> Model:
    """A doll like the villagers, with knees and elbows that bend."""
    model, body = Model(), Model()
    for side, (foot_x, foot_z), (hand_x, hand_z) in zip((-1, 1), pose.feet, pose.hands):
        hip, foot = vector([0, 1.6 * side, pose.hips]), vector([foot_x, 1.7 * side, foot_z])
        slack = np.sqrt(max(0, 16 - np.sum((hip - foot) ** 2) / 4))
        knee = (hip + foot) / 2 + (0.8 * slack, 0, 0.2 * slack)
        model.rod(hip, knee, 1.4, HERO.legs)
        model.rod(knee, foot, 1.2, HERO.legs)
        model.ball(foot + (0.7, 0, 0), (2.1, 1.5, 1.3), SHOE)
        shoulder = vector([6 * np.sin(np.radians(pose.lean)), 3.4 * side, pose.hips + 6])
        hand = vector([hand_x, 4.8 * side, hand_z])
        elbow = (shoulder + hand) / 2 + (-0.6, 0.6 * side, -0.6)
        model.rod(shoulder, elbow, 1.2, HERO.shirt)
        model.rod(elbow, hand, 1.1, HERO.shirt)
        model.ball(hand, 1.35, HERO.skin)
    body.ball((0, 0, 3.4), (2.9, 3.5, 4.8), HERO.shirt)
    body.lathe((0, 0, 0), [(3, 0), (3.2, 1)], SHOE)
    body.ball((0, 0, 7), (3.6, 3.9, 1.4), HERO.scarf)
    body.rod((-3, 0, 7), (-3 + pose.scarf[0], 0, 7 + pose.scarf[1]), 1.2, HERO.scarf)
    body.include(head(HERO).turned(-8 - pose.lean / 2, axis=1), at=(0.3, 0, 12.2))
    model.include(body.turned(pose.lean, axis=1), at=(0, 0, pose.hips))
    return model


def running(phase: float) -> Pose:
    swing, lift = np.sin(2 * np.pi * phase), np.cos(2 * np.pi * phase)
    far, near = ((5 * swing * s - 0.5, 1.3 + 3.2 * max(0, lift * s)) for s in (-1, 1))
    hands = ((1.5 + 4 * swing, 11 + swing), (1.5 - 4 * swing, 11 - swing))
    return Pose((far, near), hands, 8.2 + 0.9 * abs(swing), 10, (-5, 1.2 * lift - 1))


def climbing(phase: float) -> Pose:
    reach = np.sin(2 * np.pi * phase)
    feet = ((1, 3 + 2 * reach), (1, 3 - 2 * reach))
    return Pose(feet, ((3, 20 - 3 * reach), (3, 20 + 3 * reach)))


BREATHING = [Pose(), Pose(hips=8.5, hands=((1, 9.2), (-0.6, 9.2)), scarf=(-2.2, -3.6))]
JUMPING = Pose(((3.5, 4.5), (-3, 1.2)), ((5.5, 20), (-4, 11)), scarf=(-3, -4))
FALLING = Pose(((2.5, 1.4), (-2.5, 3)), ((5.5, 17), (-4.5, 18)), scarf=(-4, 3.5))
HANGING = Pose(((2, 2), (0.5, 0.8)), ((4.5, 25), (7.5, 25)))
PULLING = [
    Pose(((3, 4), (1, 1)), ((4.5, 19), (7.5, 19)), lean=8),
    Pose(((4, 5), (0, 1)), ((5, 11), (7, 11)), lean=24),
    Pose(((4, 3), (-2, 1.2)), ((6, 5), (7, 5)), 7, 38),
    Pose(((2.5, 1.2), (-2, 1.2)), ((4, 7), (3, 7)), 7, 18),
]


def phases(count: int) -> list[float]:
    return [step / count for step in range(count)]


def keeper() -> Model:
    model = doll(KEEPER, None)
    model.rod((3, 6, 0), (3, 6, 27), 0.6, m.DARK_WOOD)
    model.ball((3, 6, 28), 2, m.FLAME)
    return model


def slime(phase: float, hop: float) -> Model:
    stretch = np.sin(2 * np.pi * phase)
    radii = vector([8 - stretch, 8 - stretch, 6.4 + 1.4 * stretch])
    middle = vector([0, 0, radii[2] * 0.7 + hop * max(0, stretch)])
    model = Model()
    model.ball(middle, radii, 0xF0589C)
    model.ball(middle + (-1, 0, radii[2]), (2.2, 2.2, 2.6), 0xF880B8)
    for side in (-1, 1):
        eye = middle + radii * (0.78, 0.36 * side, 0.42)
        model.ball(eye, (1.4, 1.9, 2.2), 0xFFFFFF)
        model.ball(eye + (1, 0, 0.2), (0.8, 0.9, 1.3), EYE)
    return model


def beetle(phase: float) -> Model:
    model = Model()
    model.ball((-1, 0, 6), (7.5, 6, 5.4), 0xD84858)
    model.ball((-1, 0, 3.6), (7.2, 5.6, 2), 0x483858)
    for x, y, z in ((-4.5, 3.8, 8), (0, 5, 7.6), (2.5, 2.6, 9.4), (-2, 1.6, 10.6)):
        model.ball((x, y, z), 1.3, 0xFFE0B0)
    model.ball((6.5, 0, 5), 3.6, 0x584870)
    model.rod((9, 0, 6), (11.5, 0, 10), 0.8, m.CANVAS)
    for side in (-1, 1):
        model.ball((8, 2.4 * side, 6), 1.5, 0xFFFFFF)
        model.ball((8.9, 3 * side, 6), 0.8, EYE)
        for index, x in enumerate((-5, -1, 3)):
            turn = 2 * np.pi * phase + np.pi * index + side * np.pi / 2
            foot = (x + 2 * np.sin(turn), 6 * side, 0.7 + max(0, np.cos(turn)))
            model.rod((x, 5 * side, 3.5), foot, 0.7, 0x483858)
    return model


def from_the_side(model: Model) -> Image.Image:
    return profile(model.turned(SIDE_TURN), SIDE_SCALE)


def from_above(model: Model, tag: str) -> Image.Image:
    return without_shadow(photograph(model)) if tag in ("jump", "fall") else photograph(model)


def write_eight_ways(folder: Path, name: str, poses: Poses) -> None:
    animations = {
        f"{tag}-{way}": ([from_above(each.turned(45 * row - 45), tag) for each in models], ms)
        for row, way in enumerate(DIRECTIONS)
        for tag, (models, ms) in poses.items()
    }
    aseprite.write_sheet(folder, name, animations, sum(len(each) for each, _ in poses.values()))


def write_one_way(folder: Path, name: str, poses: Poses) -> None:
    animations = {tag: (list(map(from_the_side, each)), ms) for tag, (each, ms) in poses.items()}
    aseprite.write_sheet(folder, name, animations, min(8, sum(len(p) for p, _ in poses.values())))


def hero_poses(walk_frames: int) -> Poses:
    return {
        "idle": ([hero(pose) for pose in BREATHING], 600),
        "walk": ([hero(running(phase)) for phase in phases(walk_frames)], 520 // walk_frames),
        "jump": ([hero(JUMPING)], 100),
        "fall": ([hero(FALLING)], 100),
    }


def write_isometric(game: Path) -> None:
    write_eight_ways(game / "gfx", "hero", hero_poses(6))
    write_eight_ways(game / "gfx", "keeper", {"idle": ([keeper()], 100)})
    wobble, hops = ([slime(phase, hop) for phase in phases(4)] for hop in (0, 4))
    write_eight_ways(game / "gfx", "slime", {"idle": (wobble[::2], 400), "walk": (hops, 110)})


def write_platformer(game: Path) -> None:
    from_behind = [hero(climbing(phase)).turned(-90 - SIDE_TURN) for phase in phases(4)]
    poses: Poses = {
        **hero_poses(8),
        "climb": (from_behind, 120),
        "hang": ([hero(HANGING)], 100),
        "pull": ([hero(pose) for pose in PULLING], 90),
    }
    write_one_way(game / "gfx", "hero", poses)
    steps = [beetle(phase) for phase in phases(4)]
    write_one_way(game / "gfx", "beetle", {"idle": (steps[:1], 100), "walk": (steps, 90)})
