"""Skeletons, skins of lofted rings and poses, in glTF's axes: y is up and z is forwards."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from model import Array, vector

Triple = tuple[float, float, float]
Weights = Mapping[str, float]
Patch = tuple[int, int, int, int]  # Of a texture: left, top, width and height.


@dataclass(frozen=True)
class Bone:
    name: str
    parent: str
    head: Triple
    tail: Triple


@dataclass(frozen=True)
class Ring:
    middle: Triple
    radii: tuple[float, float]  # Across, and from front to back.
    weights: Weights = field(default_factory=dict)
    v: float | None = None  # How far down its patch it is. Default: evenly spread.


@dataclass(frozen=True)
class Pose:
    turns: Mapping[str, Triple]  # Degrees about the model's z, x and y, as they lie at rest.
    shift: Triple = (0, 0, 0)  # Of the first bone.


@dataclass(frozen=True)
class Clip:
    name: str
    frames: int
    pose_at: Callable[[float], Pose]  # From 0 to 1.


def unit(vectors: Array) -> Array:
    return vector(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12))


def product(a: Array, b: Array) -> Array:
    """Of quaternions, whose real part is last."""
    imaginary = a[3] * b[:3] + b[3] * a[:3] + np.cross(a[:3], b[:3])
    return vector([*imaginary, a[3] * b[3] - a[:3] @ b[:3]])


def inverse(turn: Array) -> Array:
    return vector(turn * (-1, -1, -1, 1))


def matrix(turn: Array) -> Array:
    columns = [product(product(turn, axis), inverse(turn))[:3] for axis in np.eye(4)[:3]]
    return vector(np.transpose(columns))


def from_degrees(degrees: Triple) -> Array:
    x, y, z = (
        vector([*(axis * np.sin(half)), np.cos(half)])
        for axis, half in zip(np.eye(3), np.radians(degrees) / 2)
    )
    return product(y, product(x, z))


def along(bone: Bone) -> Array:
    """The turn that lays y along a bone, as Blender has it."""
    way = unit(vector(bone.tail) - bone.head)
    if way[1] < -0.999:
        return vector([1, 0, 0, 0])
    return unit(vector([*np.cross((0, 1, 0), way), 1 + way[1]]))


@dataclass
class Skin:
    positions: list[Array] = field(default_factory=list)
    texels: list[tuple[float, float]] = field(default_factory=list)
    weights: list[Weights] = field(default_factory=list)
    triangles: list[tuple[int, int, int]] = field(default_factory=list)

    def loft(self, rings: Sequence[Ring], sides: int, patch: Patch) -> None:
        """Joins level rings, from the top down. The front is in the middle of the patch."""
        left, top, width, height = patch
        first = len(self.positions)
        for row, ring in enumerate(rings):
            v = row / (len(rings) - 1) if ring.v is None else ring.v
            for side in range(sides + 1):
                angle = 2 * np.pi * (side / sides - 0.5)
                out = ring.radii[0] * np.sin(angle), 0, ring.radii[1] * np.cos(angle)
                self.positions.append(vector(ring.middle) + out)
                self.texels.append((left + 0.5 + (width - 1) * side / sides,
                                    top + 0.5 + (height - 1) * v))
                self.weights.append(ring.weights)
        for row in range(len(rings) - 1):
            for side in range(sides):
                upper = first + row * (sides + 1) + side
                lower = upper + sides + 1
                if any(rings[row + 1].radii):
                    self.triangles.append((upper, lower, lower + 1))
                if any(rings[row].radii):
                    self.triangles.append((upper, lower + 1, upper + 1))

    def normals(self) -> Array:
        """Vertices at one place share a normal, so that seams do not show."""
        positions = vector(self.positions)
        places = np.unique(positions.round(4) + 0.0, axis=0, return_inverse=True)[1].ravel()
        sums = np.zeros_like(positions)
        for triangle in self.triangles:
            a, b, c = positions[list(triangle)]
            sums[places[list(triangle)]] += np.cross(b - a, c - a)
        return unit(sums[places])
