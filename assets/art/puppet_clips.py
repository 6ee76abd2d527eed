"""How the skinned hero moves. A positive turn about x swings a limb back, or leans a back forwards."""

from math import cos, pi, sin

from rig import Clip, Pose, Triple


def arm(name: str, swing: float, bend: float, spread: float = 0) -> dict[str, Triple]:
    outwards = 1 if name == "L" else -1
    return {f"UpperArm.{name}": (swing, 0, spread * outwards), f"Forearm.{name}": (-bend, 0, 0)}


def leg(name: str, swing: float, bend: float, toes: float = 0) -> dict[str, Triple]:
    """With no turn of the toes, the foot stays level."""
    return {f"Thigh.{name}": (swing, 0, 0), f"Shin.{name}": (bend, 0, 0),
            f"Foot.{name}": (toes - swing - bend, 0, 0)}


def eased(share: float) -> float:
    share = min(max(share, 0), 1)
    return share * share * (3 - 2 * share)


def idle(phase: float) -> Pose:
    breath = sin(2 * pi * phase)
    dip = (1 - cos(2 * pi * phase)) / 2
    turns: dict[str, Triple] = {"Chest": (2 * dip, 0, 0), "Head": (-4 - 2 * dip, 5 * breath, 0),
                                "Scarf": (6 + 4 * breath, 0, 4 * breath), "ScarfEnd": (8 * dip, 0, 0)}
    for name in "LR":
        turns |= arm(name, 4, 22 + 6 * dip, 3 * dip) | leg(name, -10 * dip, 20 * dip)
    return Pose(turns, (0, -0.2 * dip, 0))


def walk(phase: float) -> Pose:
    swing, lift = sin(2 * pi * phase), cos(2 * pi * phase)
    flutter = sin(4 * pi * phase)
    turns: dict[str, Triple] = {"Hips": (3, -7 * swing, 0), "Spine": (4, 7 * swing, 0),
                                "Chest": (2, 8 * swing, 0), "Head": (-11, -7 * swing, 0),
                                "Scarf": (48 + 10 * flutter, 0, 8 * swing),
                                "ScarfEnd": (14 - 22 * cos(4 * pi * phase), 0, 0)}
    for name, side in (("L", 1), ("R", -1)):
        raised = max(0, lift * side)
        toes = 25 * raised + (30 if swing * side < 0 else -12) * swing * swing
        turns |= leg(name, -38 * swing * side - 8 - 20 * raised, 10 + 70 * raised, toes)
        turns |= arm(name, 34 * swing * side + 4, 42 - 14 * swing * side, 4)
    return Pose(turns, (0, -0.9 * swing * swing, 0))


def jump(phase: float) -> Pose:
    """Springs into a stride, and stays in it."""
    out = eased(phase * 1.6)
    turns: dict[str, Triple] = {"Spine": (8 - 12 * out, 0, 0), "Head": (-12 * out, 0, 0),
                                "Scarf": (10 + 40 * phase, 0, 0), "ScarfEnd": (35 * phase, 0, 0)}
    turns |= leg("L", -15 - 50 * out, 25 + 60 * out, 20 * out)
    turns |= leg("R", -15 + 40 * out, 25 + 10 * out, 60 * out)
    return Pose(turns | arm("L", 45 * out, 30, 30 * out) | arm("R", -60 * out, 35, 25 * out))


def wave(phase: float) -> Pose:
    """With the left hand, so that the right can hold something."""
    up = eased(phase * 5) * eased((1 - phase) * 5)
    turns = dict(idle(0).turns)
    turns |= {"Chest": (0, 0, -6 * up), "Head": (-4 - 4 * up, 0, -8 * up),
              "UpperArm.L": (4 - 24 * up, 0, 88 * up),
              "Forearm.L": (-22 * (1 - up), 0, (34 + 28 * sin(8 * pi * phase)) * up)}
    return Pose(turns)


CLIPS = [Clip("idle", 48, idle), Clip("walk", 14, walk), Clip("jump", 10, jump),
         Clip("wave", 36, wave)]
