"""The villagers: jointed dolls, photographed from eight sides into Aseprite JSON sheets."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

import aseprite
from camera import photograph
from model import Model

# As seen on the screen, clockwise. A doll is built facing +x, which is south-east.
DIRECTIONS = ("e", "se", "s", "sw", "w", "nw", "n", "ne")
WALK_FRAMES = 6
WALK_FRAME_MS = 100
SHOE = 0x583828
EYE = 0x281C30


@dataclass(frozen=True)
class Look:
    skin: int
    hair: int
    shirt: int
    legs: int
    skirt: int = 0
    hat: int = 0
    scarf: int = 0
    beard: bool = False
    long_hair: bool = False


CAST = {
    "player": Look(0xFFCCA0, 0x70402C, 0x3884E0, 0x484868, scarf=0xF04038),
    "baker": Look(0xFFD4B0, 0xD86828, 0xFFF4E0, 0xFFD4B0, skirt=0xD8405C, long_hair=True),
    "farmer": Look(0xE0A474, 0x50382C, 0x58A858, 0x80583C, hat=0xF4D070),
    "sailor": Look(0xF4BC94, 0xECECF0, 0xF8C038, 0x34507C, beard=True),
    "weaver": Look(0xB87850, 0x383048, 0xF8D868, 0xB87850, skirt=0x8858C0, long_hair=True),
}


def head(look: Look) -> Model:
    model = Model()
    model.ball((0, 0, 0), (4.6, 4.8, 4.5), look.skin)
    model.ball((-1.3, 0, 1.1), (4.7, 5.2, 4.5), look.hair)
    model.ball((1.8, -0.8, 3.7), (2.6, 3.2, 1.5), look.hair)
    for side in (-1, 1):
        model.rod((4.2, side * 1.8, 0), (4.1, side * 1.8, 0.7), 0.42, EYE)
    if look.long_hair:
        model.ball((-3, 0, -2.6), (2.6, 4.4, 4.4), look.hair)
        model.ball((-2.6, 0, 5.2), 2.2, look.hair)
    if look.beard:
        model.ball((2.6, 0, -3.2), (2.4, 3.2, 2.2), look.hair)
    if look.hat:
        hat = Model()
        hat.lathe((0, 0, 0), [(7.4, 3), (4, 4), (3.4, 7), (0, 7.6)], look.hat)
        hat.lathe((0, 0, 0), [(4.2, 4), (4, 5)], 0xC04838)
        model.include(hat.turned(-16, axis=1))
    return model


def doll(look: Look, phase: float | None) -> Model:
    """A phase from 0 to 1 takes two steps; with none the doll stands."""
    swing = 0 if phase is None else np.sin(2 * np.pi * phase)
    lift = 0 if phase is None else np.cos(2 * np.pi * phase)
    model, body = Model(), Model()
    for side in (-1, 1):
        foot = np.array([4 * swing * side, 1.7 * side, 1.2 + 1.8 * max(0, lift * side)])
        model.rod((0, 1.6 * side, 9), foot, 1.3, look.legs)
        model.ball(foot + (0.7, 0, -0.2), (2.1, 1.4, 1.2), SHOE)
        hand = (-3.4 * swing * side, 4.6 * side, 9.6 + abs(swing))
        body.rod((0, 3.4 * side, 15), hand, 1.1, look.shirt)
        body.ball(hand, 1.3, look.skin)
    body.ball((0, 0, 12.4), (2.9, 3.5, 4.8), look.shirt)
    if look.skirt:
        body.lathe((0, 0, 0), [(5, 4.2), (4.2, 8), (3, 11.6)], look.skirt)
    else:
        body.lathe((0, 0, 0), [(3, 9), (3.1, 9.8)], SHOE)
    if look.scarf:
        body.ball((0, 0, 16), (3.6, 3.9, 1.4), look.scarf)
        body.rod((-3, 0, 16), (-4.6 - 2 * abs(swing), swing, 12 + abs(swing)), 1.2, look.scarf)
    body.include(head(look).turned(-10, axis=1), at=(0.3, 0, 21.2))
    model.include(body, at=(0, 0, -0.8 * abs(swing)))
    return model


def write_sheet(folder: Path, name: str, look: Look) -> None:
    """A row for each direction: one frame standing, then the walk."""
    poses = [doll(look, None)] + [doll(look, step / WALK_FRAMES) for step in range(WALK_FRAMES)]
    animations = {}
    for row, direction in enumerate(DIRECTIONS):
        pictures = [photograph(pose.turned(45 * row - 45)) for pose in poses]
        animations[f"stand-{direction}"] = (pictures[:1], WALK_FRAME_MS)
        animations[f"walk-{direction}"] = (pictures[1:], WALK_FRAME_MS)
    aseprite.write_sheet(folder, name, animations, len(poses))


def write_sheets(folder: Path) -> None:
    for name, look in CAST.items():
        write_sheet(folder, name, look)
