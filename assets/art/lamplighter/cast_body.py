"""What all who go on two legs share: poses, joints, a gait and a face."""

from dataclasses import dataclass, replace

import numpy as np

from lamplighter import palette
from lamplighter.cast_shapes import Figure, Stuff, Triple, bend, wave
from model import Array, unit, vector

SKIN = Stuff((*palette.SKIN[:4], palette.SKIN[3]), 3, brightness=0.42)
TANNED = Stuff((*palette.SKIN[:3], palette.SKIN[2], palette.SKIN[3]), 2, brightness=0.42)
LEATHER = Stuff(palette.WOOD, 2)
BRASS = Stuff(palette.BRASS, 3)
LINEN = Stuff(palette.PLASTER, 3)
SIDES = (1, -1)  # Left, then right, as in every pair.
# Seen from the front, and at a slant.
EYES = {
    "open": ("## o# ##", "## o# ##"),
    "small": ("## ##", "# #"),
    "shut": (".. .. ##", ". . #"),
    "wince": ("#. .# #.", ". # ."),
}


@dataclass(frozen=True)
class Build:
    hips: float  # Their height.
    trunk: float  # From the hips to the neck.
    shoulders: float  # From the spine.
    stance: float
    arm: float
    head: float  # Its radius.
    skin: Stuff = SKIN


@dataclass(frozen=True)
class Pose:
    hands: tuple[Triple, Triple]  # From the hips.
    feet: tuple[Triple, Triple] = ((1, 0, 0), (-1, 0, 0))  # Forwards, upwards and toes' dip.
    shift: Triple = (0, 0, 0)  # Of the hips.
    lean: float = 0
    twist: float = 0
    roll: float = 0
    look: float = 0
    nod: float = 0
    eyes: str = "open"
    shouts: bool = False
    drag: Triple = (0, 0, 0)  # Of whatever hangs loose.
    ripple: float = 0
    topple: float = 0  # Forwards, about the feet.


class Body:
    def __init__(self, build: Build, pose: Pose) -> None:
        self.build, self.pose = build, pose
        self.figure = Figure()
        fallen = np.sin(np.radians(pose.topple))
        self.root = self.figure.part((-build.hips * fallen, 0, 5 * abs(fallen)), 0, pose.topple)
        self.hips = self.root.part(vector(pose.shift) + (0, 0, build.hips))
        self.trunk = self.hips.part((0, 0, 0), pose.twist, pose.lean, pose.roll)
        neck = self.hips.find(self.trunk, (0.6, 0, build.trunk + build.head * 0.8))
        self.head = self.hips.part(neck, pose.look, pose.nod - 10, pose.roll / 2)

    def leg(self, index: int) -> tuple[Array, Array, Figure]:
        """The hip and the knee in the root's axes, and the ankle."""
        side, (forwards, upwards, dip) = SIDES[index], self.pose.feet[index]
        hip = self.root.find(self.hips, (0, side * self.build.stance * 0.85, 0))
        ankle = vector([forwards, side * self.build.stance, upwards + 2.6])
        knee = bend(hip, ankle, self.build.hips - 2.4, (1, 0.1 * side, 0.2))
        return hip, knee, self.root.part(ankle, 12 * side, dip)

    def arm(self, index: int) -> tuple[Array, Array, Array]:
        """The shoulder, the elbow and the hand, from the hips."""
        side, build = SIDES[index], self.build
        shoulder = self.hips.find(self.trunk, (0, side * build.shoulders, build.trunk - 2.5))
        hand = vector(self.pose.hands[index])
        return shoulder, bend(shoulder, hand, build.arm, (-1, 0.7 * side, -0.6)), hand

    def legs(self, hose: Stuff, boots: Stuff, radius: float, boot_share: float = 0.6) -> None:
        for index in range(2):
            hip, knee, foot = self.leg(index)
            ankle = self.root.find(foot, (0, 0, 0))
            cuff = ankle + (knee - ankle) * boot_share
            self.root.limb([hip, knee, ankle], (radius * 1.2, radius, radius * 0.8), hose)
            self.root.limb([cuff, ankle], (radius + 0.6, radius + 0.1), boots)
            foot.ball((1.5, 0, -0.8), (radius + 2, radius + 0.4, 2), boots)

    def arms(self, sleeve: Stuff, forearm: Stuff, radius: float) -> None:
        for index in range(2):
            shoulder, elbow, hand = self.arm(index)
            self.hips.limb([shoulder, elbow], (radius * 1.15, radius), sleeve)
            self.hips.limb([elbow, hand + unit(elbow - hand) * 1.5], radius * 0.9, forearm)
            self.hips.ball(hand, radius * 0.5 + 1.2, self.build.skin)

    def face(self, eyes: str = "open", nose: float = 0, rosy: bool = False) -> None:
        radius = self.build.head
        self.head.ball((0, 0, 0), (radius, radius * 1.04, radius * 0.95), self.build.skin)
        for side in SIDES:
            look = EYES[eyes if self.pose.eyes == "open" else self.pose.eyes]
            self.feature((0.9, 0.4 * side, -0.05), *look)
            if rosy:
                self.feature((0.72, 0.6 * side, -0.36), "rr", "r")
        self.feature((0.87, 0, -0.5), "RR RR" if self.pose.shouts else "SS", "S")
        if nose:
            ruddy = replace(self.build.skin, brightness=-0.3)
            self.head.ball((radius, 0, -radius * 0.25), nose, ruddy)

    def feature(self, direction: Triple, rows: str, narrow_rows: str) -> None:
        self.head.stamp(unit(direction) * self.build.head, direction, rows, narrow_rows)


def step(phase: float, stride: float, lift: float) -> Triple:
    """A foot that lands at phase 0, bears the weight until 0.5, and then swings through."""
    phase %= 1
    if phase <= 0.5:
        push = max(0, phase - 0.3)
        return stride * (1 - 4 * phase), 3 * push, 190 * push if phase else -15
    swing = 2 * phase - 1
    return -stride * wave(swing**1.4 / 2 + 0.25), lift * wave(swing**0.8 / 2), 90 - 110 * swing


def walking(phase: float, stride: float, lift: float, bob: float, hands: Triple) -> Pose:
    """`hands` is how far they swing, how far out they are and how high."""
    swing, out, high = hands
    ahead = wave(phase + 0.25)
    left, right = (
        (1 - side * swing * ahead, side * out, high + 0.3 * swing * max(0, -side * ahead))
        for side in SIDES
    )
    return Pose(
        (left, right),
        (step(phase, stride, lift), step(phase + 0.5, stride, lift)),
        (0, 0.5 * wave(phase), -bob * (0.6 + wave(2 * phase) * 0.8)),
        lean=4,
        twist=9 * ahead,
        drag=(-2, 2 * wave(phase - 0.15), 0),
        ripple=phase,
    )
