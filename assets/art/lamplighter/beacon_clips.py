"""How the guardian holds its body. In the game its fists, feet and head are steered on top of these."""

from functools import partial
from math import acos, degrees, pi, sin

from puppet_clips import arm, eased, leg
from rig import Clip, Pose, Triple

LEG_LENGTH = 1.47


def between(first: Pose, second: Pose, share: float) -> Pose:
    def blend(a: Triple, b: Triple) -> Triple:
        x, y, z = (start + (end - start) * share for start, end in zip(a, b))
        return x, y, z

    turns = {bone: blend(first.turns.get(bone, (0, 0, 0)), second.turns.get(bone, (0, 0, 0)))
             for bone in first.turns.keys() | second.turns.keys()}
    return Pose(turns, blend(first.shift, second.shift))


def stance(drop: float, chest: Triple, head: float, arms: dict[str, Triple], sway: float = 0) -> Pose:
    """With both feet flat on the ground."""
    bend = degrees(acos(1 - drop / LEG_LENGTH))
    legs = leg("L", -bend, 2 * bend) | leg("R", -bend, 2 * bend)
    return Pose(legs | arms | {"Chest": chest, "Head": (head, 0, 0)}, (sway, -drop, 0))


def both_arms(swing: float, bend: float, spread: float) -> dict[str, Triple]:
    return arm("L", swing, bend, spread) | arm("R", swing, bend, spread)


def on_one_knee(lean: float, roll: float, head: Triple) -> Pose:
    legs = leg("L", -80, 84) | leg("R", -8, 98, 70)
    arms = both_arms(-lean - 4, 52, 10)
    return Pose(legs | arms | {"Chest": (lean, 0, roll), "Head": head}, (0, -0.72, 0))


def sleep(_: float) -> Pose:
    return on_one_knee(24, 0, (34, 0, 0))


def kneel(phase: float) -> Pose:
    return on_one_knee(15 + 1.5 * sin(2 * pi * phase), 0, (-14, 0, 0))


def dazed(phase: float) -> Pose:
    angle = 2 * pi * phase
    return on_one_knee(20, 4 * sin(angle), (4 + 9 * sin(angle + pi / 2), 0, 14 * sin(angle)))


def idle(phase: float) -> Pose:
    breath = sin(2 * pi * phase)
    return stance(0.14 + 0.03 * breath, (6 + 2 * breath, 0, 0), -12, both_arms(-4, 28 + 4 * breath, 6))


def roar(phase: float) -> Pose:
    shudder = sin(12 * pi * phase)
    arms = {f"UpperArm.{name}": (-30.0, 0.0, (78 + 2 * shudder) * x) for name, x in (("L", 1), ("R", -1))}
    arms |= {"Forearm.L": (-35, 0, 62), "Forearm.R": (-35, 0, -62)}
    return stance(0.2, (-10, 0, shudder), -14, arms)


def wake(phase: float) -> Pose:
    looking_up = between(sleep(0), kneel(0), eased(phase * 3))
    shudder = Pose({**looking_up.turns, "Hips": (0, 0, 1.5 * sin(20 * pi * phase))}, looking_up.shift)
    return between(shudder, idle(0), eased((phase - 0.4) / 0.6))


def walk(phase: float) -> Pose:
    swing, lift = sin(2 * pi * phase), sin(2 * pi * phase + pi / 2)
    arms = arm("L", 20 * swing - 8, 30, 8) | arm("R", -20 * swing - 8, 30, 8)
    pose = stance(0.16 + 0.08 * swing * swing, (10, 8 * swing, 3 * lift), -14, arms, -0.08 * lift)
    legs: dict[str, Triple] = {}
    for name, side in (("L", 1), ("R", -1)):
        raised = max(0, lift * side)
        legs |= leg(name, -26 - 22 * swing * side - 16 * raised, 50 + 32 * raised)
    return Pose({**pose.turns, **legs}, pose.shift)


def wind_up(side: int, _: float) -> Pose:
    return stance(0.12, (-6, 16 * side, 9 * side), 0, both_arms(-14, 50, 14))


def slam(side: int, phase: float) -> Pose:
    """It tugs at the fist that is stuck."""
    tug = sin(2 * pi * phase)
    return stance(0.55, (36 + 3 * tug, -24 * side, -9 * side), -42, both_arms(-14, 70, 22))


def crouch(_: float) -> Pose:
    return stance(0.55, (32, 0, 0), -38, both_arms(-20, 65, 20))


def stagger(phase: float) -> Pose:
    thrown = stance(0.25, (-24, 14, -8), -22, arm("L", -50, 50, 55) | arm("R", -25, 40, 65))
    return between(between(idle(0), thrown, eased(phase * 4)), dazed(0), eased(phase * 2 - 1))


def lift(_: float) -> Pose:
    """Stretching up with its left arm."""
    return stance(0.02, (-5, -14, 12), -22, both_arms(6, 20, 14))


CLIPS = [
    Clip("idle", 48, idle), Clip("sleep", 1, sleep), Clip("wake", 36, wake), Clip("walk", 24, walk),
    Clip("roar", 18, roar), Clip("stagger", 20, stagger), Clip("dazed", 30, dazed),
    Clip("kneel", 48, kneel), Clip("crouch", 1, crouch), Clip("lift", 1, lift),
    *(Clip(f"{name}{letter}", frames, partial(pose, side))
      for name, frames, pose in (("windUp", 1, wind_up), ("slam", 14, slam))
      for letter, side in (("L", 1), ("R", -1))),
]
