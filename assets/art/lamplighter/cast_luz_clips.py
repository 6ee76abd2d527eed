"""How Luz moves, from above and from the side."""

from dataclasses import replace
from pathlib import Path

from lamplighter.cast_body import Pose
from lamplighter.cast_camera import View
from lamplighter.cast_effects import smear
from lamplighter.cast_luz import Pole, luz
from lamplighter.cast_shapes import Figure, phases, wave
from lamplighter.cast_sheets import Clip, write_eight_ways, write_sheet
from lamplighter.palette import FLAME

STANDING = Pose(((8, 9.5, 6), (0.5, -8, 0.5)), ((2, 0, 0), (-1.5, 0, 0)))
BRACED = ((7, 0, 0), (-7, 0.8, 30))
ON_HER_BACK = Pole(yaw=180, pitch=14, above=32, grip=(-9, 0, 4))


def idle() -> Clip:
    figures = []
    for frame, phase in enumerate((*phases(6), 0)):
        sink = 1.1 * (frame in (2, 3, 4))
        pose = replace(
            STANDING,
            hands=((8, 9.5, 6 + sink), STANDING.hands[1]),
            shift=(0, 0, -sink),
            drag=(-1.5 - 1.5 * wave(phase), wave(phase + 0.25), 0),
            ripple=0.12 * wave(phase),
            eyes="shut" if frame == 6 else "open",
        )
        figures.append(luz(pose, Pole(swing=7 * wave(phase), flame=1 + frame % 2)))
    return Clip([*figures[:6], *figures], [200] * 12 + [110])


def run() -> Clip:
    """She lands on frames 0 and 4, sinks, pushes off, and is in the air on 3 and 7."""
    foot = [
        (8, 0, -12),
        (2, 0, 0),
        (-5, 1, 30),
        (-11, 4, 70),
        (-10, 8, 95),
        (-4, 8, 70),
        (5, 7, 25),
        (10, 4, -10),
    ]
    figures = []
    for frame, phase in enumerate(phases(8)):
        ahead, bob = wave(phase + 0.3), (-1.2, -2.6, -0.6, 1)[frame % 4]
        pose = Pose(
            ((10 - 2 * ahead, 9, 7), (1 + 7 * ahead, -8, 4.5 + 2 * ahead)),
            (foot[frame], foot[frame - 4]),
            (0, 0.5 * wave(phase), bob),
            lean=11,
            twist=12 * ahead,
            look=-8,
            drag=(
                -10 - 1.5 * wave(2 * phase - 0.2),
                4 * wave(phase - 0.15),
                8 + 3.5 * wave(2 * phase + 0.1),
            ),
            ripple=phase,
        )
        pole = Pole(35, 21 + 2.5 * wave(2 * phase - 0.1), 32, -4 + 14 * wave(phase - 0.2))
        figures.append(luz(pose, pole))
    return Clip(figures, 58)


def sweep() -> Clip:
    """Round from behind her left shoulder."""
    back = ((4, 0, 0), (-5, 0, 0))
    keys = [
        (
            Pose(((0, 11, 9), (6, 2, 7)), back, (-2, 0, -2), -4, 35, look=15, drag=(1, 3, 1)),
            Pole(120, 35, 36, 10),
        ),
        (
            Pose(((-3, 10, 11), (4, 5, 8)), back, (-3, 0, -3.5), -8, 55, look=20, drag=(2, 5, 3)),
            Pole(160, 52, 38, 45, 2),
        ),
        (
            Pose(
                ((12, -1, 6), (7, -2, 5)),
                BRACED,
                (4, 0, -3.5),
                20,
                -15,
                shouts=True,
                drag=(-11, -5, 9),
            ),
            Pole(-20, 88, 24, 80, 2, 90),
        ),
        (
            Pose(
                ((8, -8, 6), (3, -7, 4)),
                BRACED,
                (4.5, 0, -4),
                22,
                -45,
                look=-15,
                shouts=True,
                drag=(-10, 6, 11),
            ),
            Pole(-62, 86, 22, 75, 2, -90),
        ),
        (
            Pose(((8, -5, 6), (2, -8, 3)), BRACED, (3, 0, -3), 14, -35, look=-10, drag=(-5, 7, 5)),
            Pole(-48, 60, 30, 35),
        ),
        (
            Pose(((9, 6, 7), (1, -8, 1)), back, (1, 0, -1), 5, -8, drag=(-1, 3, 1)),
            Pole(5, 26, 31, -20),
        ),
    ]
    figures = [luz(pose, pole) for pose, pole in keys]
    smear(figures[2].part((4, 0, 24), roll=10), 120, -26, 47, 16, FLAME)
    smear(figures[3].part((4, 0, 24), roll=10), 60, -70, 47, 9, FLAME)
    return Clip(figures, 55, once=True)


def chop() -> Clip:
    """Over her head, since a level sweep would be edge-on from the side."""
    back = ((4, 0, 0), (-5, 0, 0))
    keys = [
        (
            Pose(((3, 8, 15), (6, -3, 9)), back, (-2, 0, -1.5), -8, 20, drag=(1, 0, 1)),
            Pole(0, -28, 32, 25),
        ),
        (
            Pose(((-2, 8, 19), (4, -2, 14)), back, (-3, 0, -2.5), -15, 30, nod=-8, drag=(2, 0, 3)),
            Pole(0, -62, 32, -50, 2),
        ),
        (
            Pose(
                ((13, 1, 7), (8, -2, 6)),
                BRACED,
                (4, 0, -3.5),
                22,
                -15,
                shouts=True,
                drag=(-12, 0, 12),
            ),
            Pole(0, 88, 24, 100, 2),
        ),
        (
            Pose(
                ((12, 1, 4), (7, -2, 4)),
                BRACED,
                (5, 0, -5),
                28,
                -20,
                nod=10,
                shouts=True,
                drag=(-10, 0, 15),
            ),
            Pole(0, 98, 24, 85, 2),
        ),
        (
            Pose(((11, 3, 5), (5, -4, 3)), BRACED, (3, 0, -3), 16, -10, drag=(-6, 0, 7)),
            Pole(0, 66, 27, -15),
        ),
        (
            Pose(((9, 8, 6), (1, -8, 1)), back, (1, 0, -1), 5, drag=(-2, 0, 1)),
            Pole(15, 28, 31, -25),
        ),
    ]
    figures = [luz(pose, pole) for pose, pole in keys]
    smear(figures[2].part((6, 6, 24), roll=90), 125, -10, 47, 17, FLAME)
    smear(figures[3].part((6, 6, 24), roll=90), 55, -18, 47, 7, FLAME)
    return Clip(figures, 55, once=True)


def recoil(amount: float) -> Figure:
    pose = Pose(
        ((7, 10, 7 + 3 * amount), (4 * amount, -10, 2 + 8 * amount)),
        ((2 + 3 * amount, 3 * amount, -30 * amount), (-3, 0, 0)),
        (-3 * amount, 0, -1.5),
        lean=-20 * amount,
        nod=-10 * amount,
        eyes="wince",
        shouts=True,
        drag=(3 * amount, 2, 4 * amount),
    )
    return luz(pose, Pole(35, 10 - 22 * amount, 32, 50 * amount))


def hurt() -> Clip:
    return Clip([recoil(1), recoil(0.7), recoil(0.25)], (110, 80, 70), once=True)


def raising() -> Clip:
    dip = replace(STANDING, shift=(0, 0, -2.2), lean=8, hands=((8, 8, 5), (6, -1, 3)))
    figures = [luz(dip, Pole(swing=-10))]
    for height, swing, flame in ((0.6, -22, 1), (1, 14, 2), (1, 4, 3), (1, -4, 2)):
        pose = Pose(
            ((9, 8, 7 + 13 * height), (-2, -10, 2 + 4 * height)),
            ((2, 1.5 * height, 35 * height), (-4, 4 * height, 60 * height)),
            (1, 0, 1.6 * height),
            roll=8 * height,
            nod=-16 * height,
            drag=(-4, -1, 2),
        )
        figures.append(luz(pose, Pole(20, 13, 33 + 9 * height, swing, flame)))
    return Clip(figures, (100, 80, 120, 160, 240), once=True)


def die() -> Clip:
    kneeling = Pose(
        ((9, 9, 9), (5, -7, -1)), ((-6, 0, 70), (-8, 0, 70)), (0, 0, -9), 14, nod=25, eyes="shut"
    )
    lying = Pose(
        ((2, 11, 19), (2, -11, 12)),
        ((0, 0, 50), (-2, 2, 60)),
        look=-65,
        eyes="shut",
        topple=88,
        drag=(4, 0, 0),
    )
    dropped = Pole(0, 2, 22, 88, 1, 90, (2, 15, 8))
    figures = [
        recoil(1),
        luz(
            replace(kneeling, shift=(0, 0, -5), feet=((1, 0, 0), (-6, 0, 50)), nod=10),
            Pole(swing=25, above=36),
        ),
        luz(kneeling, Pole(30, 22, 35, -15)),
        luz(replace(lying, topple=55, look=-25, drag=(-8, 0, 5)), Pole(30, 5, 26, 20)),
        luz(replace(lying, drag=(-4, 0, 2)), dropped),
        luz(lying, replace(dropped, flame=0)),
    ]
    return Clip(figures, (140, 120, 320, 90, 160, 400), once=True)


def airborne(rising: bool) -> Clip:
    figures = []
    for phase in phases(3):
        flutter = 1.5 * wave(phase)
        if rising:
            pose = Pose(
                ((9, 9, 11), (-6, -8, 3)),
                ((6, 8, 20), (-5, 1, 65)),
                lean=6,
                nod=-8,
                drag=(-5 + flutter, 0, -1),
                ripple=phase,
            )
        else:
            pose = Pose(
                ((9, 9, 12), (-3, -12, 14)),
                ((4, 1, 30), (-3, 4, 45)),
                lean=4,
                nod=12,
                drag=(-11, 0, 21 + 2 * flutter),
                ripple=phase,
            )
        figures.append(
            luz(pose, Pole(15, 22 if rising else 12, 29, -25 if rising else 55 + 4 * flutter))
        )
    return Clip(figures, 80)


def climb() -> Clip:
    figures = []
    for phase in phases(6):
        reach = wave(phase)
        pose = Pose(
            ((3, 12.5, 21 + 6 * reach), (3, -12.5, 21 - 6 * reach)),
            ((2, 3 - 4 * reach, 30), (2, 3 + 4 * reach, 30)),
            (0, reach, 0),
            roll=4 * reach,
            drag=(0, 3 * wave(phase - 0.2), 8),
        )
        figures.append(luz(pose, Pole(-90, 28, 30, 10 * reach, grip=(-11, 0, 6))))
    return Clip(figures, 90)


def hang() -> Clip:
    figures = []
    for phase in phases(4):
        sway = wave(phase)
        pose = Pose(
            ((11, 6, 26), (14, -1, 25)),
            ((3 + sway, 3, 40), (1.5 * sway - 1, 0, 55)),
            (-2, 0, 0),
            look=-15,
            nod=-14,
            drag=(-1 + sway, 0, 0),
        )
        figures.append(luz(pose, replace(ON_HER_BACK, swing=8 * sway)))
    return Clip(figures, 200)


def pull() -> Clip:
    poses = [
        Pose(((9, 6, 18), (10, -6, 18)), ((6, 6, 10), (0, 0, 50)), lean=10, drag=(-2, 0, -1)),
        Pose(((9, 6, 5), (10, -6, 5)), ((7, 8, 10), (-2, 0, 50)), lean=26, drag=(-3, 0, 0)),
        Pose(
            ((11, 6, -4), (11, -6, -4)), ((6, 3, 0), (-5, 0, 60)), (0, 0, -6), 40, drag=(-4, 0, 5)
        ),
        Pose(((8, 8, 0), (5, -8, -2)), ((4, 0, 0), (-3, 0, 20)), (0, 0, -4), 18, drag=(-4, 0, 3)),
    ]
    return Clip(
        [luz(pose, replace(ON_HER_BACK, pitch=14 - pose.lean)) for pose in poses], 90, once=True
    )


def write_isometric(folder: Path) -> None:
    clips = {
        "idle": idle(),
        "walk": run(),
        "attack": sweep(),
        "hurt": hurt(),
        "raise": raising(),
        "die": die(),
    }
    write_eight_ways(folder / "luz", clips, 11)


def write_side(folder: Path) -> None:
    side, square, behind = View(-36, 4), View(-22, 4), View(90, 4)
    shots = {
        "idle": (idle(), side),
        "walk": (run(), side),
        "jump": (airborne(rising=True), side),
        "fall": (airborne(rising=False), side),
        "climb": (climb(), behind),
        "hang": (hang(), square),
        "pull": (pull(), square),
        "attack": (chop(), square),
        "hurt": (hurt(), side),
        "raise": (raising(), side),
    }
    write_sheet(folder / "luz_side", shots, 0)
