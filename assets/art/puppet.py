"""The hero as a skinned model, and a torch to hold. Units are those of the dolls in people.py."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

import glb
import materials as m
from creatures import HERO
from people import EYE, SHOE
from puppet_clips import CLIPS
from rig import Bone, Patch, Ring, Skin, Weights

METRES_A_UNIT = 0.05
SIDES = (("L", 1), ("R", -1))
BRASS = 0xF8C038

FACE: Patch = (0, 0, 64, 32)
TUNIC: Patch = (0, 32, 32, 32)
ARM: Patch = (32, 32, 8, 32)
LEG: Patch = (40, 32, 8, 32)
SCARF: Patch = (48, 32, 8, 32)
HAIR: Patch = (56, 32, 8, 32)
HANDLE: Patch = (0, 0, 8, 16)
FLAME: Patch = (8, 0, 8, 16)


def skeleton() -> list[Bone]:
    bones = [
        Bone("Hips", "", (0, 9.4, 0), (0, 11.4, 0)),
        Bone("Spine", "Hips", (0, 11.4, 0), (0, 13.6, 0)),
        Bone("Chest", "Spine", (0, 13.6, 0), (0, 17, 0)),
        Bone("Head", "Chest", (0, 17, 0), (0, 26, 0)),
        Bone("Scarf", "Chest", (0, 16.6, -3), (0, 13.6, -3.9)),
        Bone("ScarfEnd", "Scarf", (0, 13.6, -3.9), (0, 10.6, -4.3)),
    ]
    for name, x in SIDES:
        shoulder, elbow, wrist = (3.3 * x, 15.2, 0), (4.4 * x, 12.4, -0.3), (5 * x, 9.8, 0)
        hip, knee, ankle = (1.6 * x, 9, 0), (1.7 * x, 5.3, 0.3), (1.7 * x, 1.7, 0)
        fist = (5.2 * x, 8.7, 0.1)
        bones += [
            Bone(f"UpperArm.{name}", "Chest", shoulder, elbow),
            Bone(f"Forearm.{name}", f"UpperArm.{name}", elbow, wrist),
            Bone(f"Hand.{name}", f"Forearm.{name}", wrist, fist),
            Bone(f"Grip.{name}", f"Hand.{name}", fist, (6 * x, 10, 2.1)),
            Bone(f"Thigh.{name}", "Hips", hip, knee),
            Bone(f"Shin.{name}", f"Thigh.{name}", knee, ankle),
            Bone(f"Foot.{name}", f"Shin.{name}", ankle, (1.7 * x, 0.4, 2.6)),
        ]
    return bones


def blend(first: str, second: str, share: float = 0.5) -> Weights:
    return {first: 1 - share, second: share}


def add_head(skin: Skin) -> None:
    head = {"Head": 1.0}
    outline = ((26.4, 0, -0.4), (25.7, 3.1, -0.4), (23.9, 4.9, -0.3), (21.4, 5.2, -0.1),
               (19, 4.6, 0.1), (17.3, 3, 0.3), (16.7, 0, 0.3))
    skin.loft([Ring((0, y, z), (r, r * 0.96), head, (26.4 - y) / 9.7) for y, r, z in outline],
              10, FACE)
    skin.loft([Ring((1.6, 27.2, 3.4), (0, 0), head), Ring((0.8, 25.5, 2.4), (3, 2.5), head),
               Ring((0.4, 24, 2.4), (3.5, 2.7), head), Ring((0, 23.2, 2), (0, 0), head)], 6, HAIR)


def add_trunk(skin: Skin) -> None:
    chest, hem = {"Chest": 1.0}, {"Hips": 0.7, "Thigh.L": 0.15, "Thigh.R": 0.15}
    skin.loft([Ring((0, 16.6, 0), (2.2, 1.8), chest, 0),
               Ring((0, 14.8, 0.1), (3.5, 2.7), chest, 0.2),
               Ring((0, 12.6, 0.1), (3.4, 2.9), blend("Spine", "Chest", 0.3), 0.45),
               Ring((0, 10.4, 0), (3.1, 2.6), blend("Hips", "Spine", 0.35), 0.7),
               Ring((0, 8, 0), (3.9, 3.2), hem, 0.97), Ring((0, 8.2, 0), (0, 0), hem, 1)], 8, TUNIC)
    skin.loft([Ring((0, 17.7, 0), (2.6, 2.5), blend("Chest", "Head"), 0),
               Ring((0, 16.6, 0.1), (4, 3.7), blend("Chest", "Head", 0.2), 0.15),
               Ring((0, 15.3, 0.2), (3, 2.7), chest, 0.3)], 8, SCARF)
    end = {"ScarfEnd": 1.0}
    skin.loft([Ring((0, 16.8, -3), (1, 0.6), blend("Chest", "Scarf"), 0.2),
               Ring((0, 13.6, -3.9), (1.4, 0.6), blend("Scarf", "ScarfEnd"), 0.55),
               Ring((0, 10.8, -4.3), (1.7, 0.5), end, 0.95), Ring((0, 10.3, -4.3), (0, 0), end, 1)],
              4, SCARF)


def add_limbs(skin: Skin, name: str, x: int) -> None:
    upper, fore, hand = f"UpperArm.{name}", f"Forearm.{name}", f"Hand.{name}"
    skin.loft([Ring((3 * x, 16.2, 0), (0, 0), blend("Chest", upper, 0.4), 0),
               Ring((3.5 * x, 14.9, 0), (1.5, 1.5), blend("Chest", upper, 0.8), 0.15),
               Ring((4.4 * x, 12.4, -0.3), (1.2, 1.2), blend(upper, fore), 0.42),
               Ring((4.9 * x, 10.2, 0), (1.15, 1.15), blend(fore, hand, 0.25), 0.7),
               Ring((5.2 * x, 8.7, 0.1), (1.4, 1.5), {hand: 1}, 0.87),
               Ring((5.2 * x, 7.4, 0.1), (0, 0), {hand: 1}, 1)], 6, ARM)
    thigh, shin, foot = f"Thigh.{name}", f"Shin.{name}", f"Foot.{name}"
    skin.loft([Ring((1.5 * x, 9.4, 0), (1.5, 1.7), blend("Hips", thigh), 0),
               Ring((1.7 * x, 7, 0.2), (1.55, 1.65), blend(thigh, shin, 0.08), 0.2),
               Ring((1.7 * x, 5.3, 0.3), (1.3, 1.4), blend(thigh, shin), 0.4),
               Ring((1.7 * x, 3.6, 0.1), (1.45, 1.5), {shin: 1}, 0.6),
               Ring((1.7 * x, 1.9, 0.1), (1.2, 1.4), blend(shin, foot), 0.75),
               Ring((1.7 * x, 1.1, 0.9), (1.5, 2.5), {foot: 1}, 0.85),
               Ring((1.7 * x, 0, 0.9), (1.5, 2.5), {foot: 1}, 0.97),
               Ring((1.7 * x, 0, 0.9), (0, 0), {foot: 1}, 1)], 6, LEG)


def tone(color: int, factor: float = 1) -> tuple[int, ...]:
    return tuple(min(255, round((color >> shift & 255) * factor)) for shift in (16, 8, 0))


def paint_bands(pen: ImageDraw.ImageDraw, patch: Patch,
                bands: Sequence[tuple[int, tuple[int, ...]]]) -> None:
    """Each colour runs from its row down."""
    left, top, width, height = patch
    for row, color in bands:
        pen.rectangle((left, top + row, left + width - 1, top + height - 1), color)


def paint_face(pen: ImageDraw.ImageDraw) -> None:
    paint_bands(pen, FACE, [(0, tone(HERO.skin)), (29, tone(HERO.skin, 0.9))])
    for x in range(FACE[2]):
        round_from_nose = abs(x - 31.5)
        hairline = round(float(np.interp(round_from_nose, (9, 12, 17, 22), (10, 17, 18, 26))))
        hairline += (0, 1, 2, 1)[x % 4]
        pen.line((x, 0, x, hairline), tone(HERO.hair, 0.9 if x % 4 == 0 else 1))
        pen.line((x, 4 + x % 2, x, 6 + x % 3), tone(HERO.hair, 1.22))
        pen.point((x, hairline), tone(HERO.hair, 0.75))
    for left, cheek in ((26, 23), (35, 38)):
        pen.rectangle((left, 15, left + 2, 21), tone(EYE))
        pen.point((left + 1, 16), tone(0xFFFFFF))
        pen.rectangle((cheek, 22, cheek + 2, 23), tone(0xFFAC90))
    pen.line((30, 25, 33, 25), tone(0xC06850))


def hero_texture() -> Image.Image:
    picture = Image.new("RGB", (64, 64))
    pen = ImageDraw.Draw(picture)
    paint_face(pen)
    shirt, trim = tone(HERO.shirt), tone(HERO.shirt, 1.35)
    paint_bands(pen, TUNIC, [(0, shirt), (19, tone(SHOE)), (24, shirt), (28, trim)])
    pen.rectangle((14, 51, 17, 55), tone(BRASS))
    for y in (41, 46):
        pen.rectangle((15, y, 16, y + 1), trim)
    paint_bands(pen, ARM, [(0, shirt), (18, trim), (22, tone(HERO.skin))])
    paint_bands(pen, LEG, [(0, tone(HERO.legs)), (17, tone(SHOE, 1.7)), (20, tone(SHOE, 1.25)),
                           (29, tone(SHOE, 0.7))])
    paint_bands(pen, SCARF, [(0, tone(HERO.scarf)), (24, tone(m.CANVAS)), (27, tone(HERO.scarf))])
    paint_bands(pen, HAIR, [(0, tone(HERO.hair, 1.22)), (12, tone(HERO.hair))])
    return picture


def write_hero(path: Path) -> None:
    skin, bones = Skin(), skeleton()
    add_head(skin)
    add_trunk(skin)
    for name, x in SIDES:
        add_limbs(skin, name, x)
    file = glb.File(hero_texture(), METRES_A_UNIT)
    mesh = file.mesh("Hero", [file.primitive(skin, file.material("Hero"), bones)])
    file.write(path, file.armature(bones, mesh, CLIPS))


def write_torch(path: Path) -> None:
    """It is held at its origin, and points up."""
    picture = Image.new("RGB", (16, 16))
    pen = ImageDraw.Draw(picture)
    paint_bands(pen, HANDLE, [(0, tone(m.IRON)), (5, tone(BRASS)), (7, tone(m.WOOD))])
    paint_bands(pen, FLAME, [(0, tone(0xF86830)), (4, tone(0xFFB040)), (8, tone(m.FLAME))])
    handle, flame = Skin(), Skin()
    for skin, patch, outline in (
        (handle, HANDLE, ((7, 0), (7, 1.4), (5.4, 0.7), (-2.6, 0.5), (-2.9, 0))),
        (flame, FLAME, ((12, 0), (10, 1), (8.3, 1.7), (6.9, 1))),
    ):
        skin.loft([Ring((0, y, 0), (radius, radius)) for y, radius in outline], 6, patch)
    file = glb.File(picture, METRES_A_UNIT)
    parts = [file.primitive(handle, file.material("Handle")),
             file.primitive(flame, file.material("Flame", glows=True))]
    file.write(path, file.mesh("Torch", parts))


def write_models(folder: Path) -> None:
    write_hero(folder / "hero.glb")
    write_torch(folder / "torch.glb")
