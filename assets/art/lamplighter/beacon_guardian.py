"""The guardian's skeleton and stones. Here y is up, z forwards and x to its left."""

from pathlib import Path

import glb
from lamplighter.beacon_carving import SQUARE, Block, Carving
from lamplighter.beacon_clips import CLIPS
from rig import Bone

CELLS_A_UNIT = 0.9
SIDES = (("L", 1), ("R", -1))
FRONT, BACK = (0, 0, 1), (0, 0, -1)


def skeleton() -> list[Bone]:
    bones = [
        Bone("Hips", "", (0, 1.9, 0), (0, 2.3, 0)),
        Bone("Chest", "Hips", (0, 2.3, 0), (0, 3.7, 0)),
        Bone("Heart", "Chest", (0, 3.12, 0.95), (0, 3.3, 0.95)),
        Bone("Head", "Chest", (0, 3.8, 0.3), (0, 4.6, 0.3)),
    ]
    for name, x in SIDES:
        shoulder, elbow, fist = (1.38 * x, 3.5, 0), (1.62 * x, 2.35, -0.1), (1.62 * x, 0.7, 0)
        hip, knee, ankle = (0.56 * x, 1.85, 0), (0.62 * x, 1.1, 0.08), (0.62 * x, 0.38, 0)
        bones += [
            Bone(f"Eye.{name}", "Head", (0.21 * x, 4.2, 0.85), (0.21 * x, 4.3, 0.85)),
            Bone(f"UpperArm.{name}", "Chest", shoulder, elbow),
            Bone(f"Forearm.{name}", f"UpperArm.{name}", elbow, fist),
            Bone(f"Fist.{name}", f"Forearm.{name}", fist, (1.62 * x, 0.3, 0)),
            Bone(f"Thigh.{name}", "Hips", hip, knee),
            Bone(f"Shin.{name}", f"Thigh.{name}", knee, ankle),
            Bone(f"Foot.{name}", f"Shin.{name}", ankle, (0.62 * x, 0.38, 0.7)),
            Bone(f"Toe.{name}", f"Foot.{name}", (0.62 * x, 0.38, 0.7), (0.62 * x, 0.38, 0.8)),
        ]
    return bones


def carve_trunk(body: Carving) -> None:
    for block in (
        Block("Chest", (0, 3.2, 0), ((0.72, 0.75, 0.45), (0.42, 1.12, 0.76), (-0.35, 1.04, 0.76),
                                     (-0.72, 0.66, 0.52)), moss=0.12),
        Block("Chest", (0, 2.35, 0), ((0.3, 0.62, 0.48), (0, 0.54, 0.44), (-0.3, 0.6, 0.46)),
              stuff="dark", lower_bone="Hips"),
        Block("Hips", (0, 1.9, 0), ((0.26, 0.78, 0.58), (-0.08, 0.82, 0.6), (-0.34, 0.5, 0.4)),
              bands=((0, 0.22),)),
        Block("Hips", (0, 1.62, 0.64), ((0.4, 0.27, 0.07), (-0.42, 0.18, 0.06)), SQUARE, (-8, 0, 0),
              bands=((-0.4, -0.28),)),
        Block("Chest", (0, 3.12, 0.78), ((0.08, 0.29, 0.29), (-0.06, 0.38, 0.38)), turn=(90, 0, 0),
              stuff="brass"),
        # A pine has had time to grow on its back.
        Block("Chest", (0.62, 4.3, -0.5), ((0.5, 0.02, 0.02), (0.02, 0.17, 0.17), (0.02, 0.08, 0.08),
                                           (-0.42, 0.25, 0.25)), SQUARE, (-12, 30, -8), "leaf"),
        Block("Chest", (-0.3, 3.8, -0.62), ((0.55, 0.17, 0.1), (-0.5, 0.3, 0.2)), SQUARE,
              (-20, 10, 12), moss=0.45),
    ):
        body.add(block)
    body.inlay("Chest", ((-0.015, 3.105, 0.9), (0.015, 3.135, 0.9)), 0.24, FRONT)
    for _, x in SIDES:
        body.inlay("Chest", ((0.42 * x, 3.12, 0.78), (0.56 * x, 3.26, 0.78), (0.56 * x, 3.52, 0.78),
                             (0.36 * x, 3.52, 0.78)), 0.055, FRONT)
        body.inlay("Chest", ((0, 3.5, -0.78), (0.34 * x, 3.2, -0.78), (0, 2.9, -0.78)), 0.06, BACK)


def carve_head(body: Carving) -> None:
    for block in (
        Block("Head", (0, 4.2, 0.36), ((0.5, 0.33, 0.3), (0.3, 0.48, 0.44), (-0.42, 0.46, 0.44)),
              moss=0.02, bands=((0.27, 0.42),)),
        Block("Head", (0, 4.2, 0.76), ((0.13, 0.37, 0.06), (-0.16, 0.35, 0.06)), SQUARE, stuff="black"),
        Block("Head", (0, 4.38, 0.72), ((0.07, 0.45, 0.12), (-0.06, 0.47, 0.14)), SQUARE),
        Block("Head", (0, 4.14, 0.84), ((0.2, 0.05, 0.04), (-0.16, 0.09, 0.09)), SQUARE),
        Block("Head", (0, 3.76, 0.68), ((0.15, 0.42, 0.24), (-0.24, 0.27, 0.2)), SQUARE),
        Block("Head", (0, 4.72, 0.68), ((0.3, 0.02, 0.03), (0, 0.14, 0.06), (-0.22, 0.07, 0.06)),
              SQUARE, stuff="brass"),
    ):
        body.add(block)
    for _, x in SIDES:
        body.inlay("Head", ((0.17 * x, 4.16, 0.84), (0.28 * x, 4.18, 0.84)), 0.13, FRONT)


def carve_arm(body: Carving, name: str, x: int) -> None:
    upper, fore = f"UpperArm.{name}", f"Forearm.{name}"
    for block in (
        Block(upper, (1.42 * x, 3.62, 0), ((0.48, 0.3, 0.34), (0.2, 0.56, 0.6), (-0.36, 0.58, 0.62)),
              turn=(0, 0, -16 * x), moss=0.3, bands=((-0.36, -0.2),)),
        Block(upper, (1.53 * x, 2.8, -0.05), ((0.55, 0.36, 0.38), (-0.55, 0.29, 0.31)),
              turn=(4, 0, 10 * x), stuff="dark"),
        Block(fore, (1.62 * x, 1.75, -0.05), ((0.72, 0.27, 0.3), (0.45, 0.46, 0.48), (-0.5, 0.46, 0.48),
                                              (-0.66, 0.34, 0.36)), moss=0.2, bands=((-0.5, -0.28),)),
        Block(fore, (1.62 * x, 0.78, 0), ((0.34, 0.38, 0.4), (0.16, 0.53, 0.54), (-0.26, 0.53, 0.54))),
        Block(fore, (1.2 * x, 0.68, 0.42), ((0.24, 0.13, 0.14), (-0.24, 0.12, 0.13)), SQUARE,
              (-15, 0, -15 * x)),
        *(Block(fore, (1.64 * x, 0.44, z), ((0.16, 0.47, 0.15), (-0.2, 0.38, 0.12)), SQUARE)
          for z in (-0.34, 0, 0.34)),
    ):
        body.add(block)
    rune = ((0, 2.12), (0.15, 1.95), (-0.15, 1.76), (0, 1.6))
    body.inlay(fore, [(1.62 * x + u * x, y, 0.45) for u, y in rune], 0.06, FRONT)
    body.inlay(fore, [(1.62 * x + u * x, y, -0.55) for u, y in rune], 0.06, BACK)
    body.inlay(fore, [(2.1 * x, y, u - 0.05) for u, y in rune], 0.06, (x, 0, 0))


def carve_leg(body: Carving, name: str, x: int) -> None:
    thigh, shin = f"Thigh.{name}", f"Shin.{name}"
    for block in (
        Block(thigh, (0.59 * x, 1.45, 0.03), ((0.45, 0.36, 0.4), (-0.42, 0.31, 0.34)), stuff="dark"),
        Block(shin, (0.62 * x, 0.8, 0.05), ((0.44, 0.3, 0.34), (0.22, 0.43, 0.46), (-0.46, 0.37, 0.39)),
              moss=0.15, bands=((-0.3, -0.12),)),
        Block(f"Foot.{name}", (0.62 * x, 0.2, 0.18), ((0.2, 0.36, 0.48), (0, 0.48, 0.68),
                                                      (-0.2, 0.48, 0.68)), moss=0.25),
    ):
        body.add(block)


def write_guardian(path: Path) -> None:
    body, bones = Carving(), skeleton()
    carve_trunk(body)
    carve_head(body)
    for name, x in SIDES:
        carve_arm(body, name, x)
        carve_leg(body, name, x)
    file = glb.File(body.pack(), CELLS_A_UNIT)
    parts = [file.primitive(body.stone, file.material("Stone"), bones, is_faceted=True),
             file.primitive(body.runes, file.material("Runes", glows=True), bones, is_faceted=True)]
    file.write(path, file.armature(bones, file.mesh("Guardian", parts), CLIPS))
