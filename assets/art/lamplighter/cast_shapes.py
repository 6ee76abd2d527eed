"""Figures made of balls, limbs and cloth. A unit is a pixel; x is forwards, y left and z up."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import ArrayLike

from model import Array, length, unit, vector

Triple = tuple[float, float, float]
# Gives a mask over a surface: of a ball by (x, y, z) on the unit sphere, of cloth by (u, v, 0).
Region = Callable[[Array, Array, Array], object]


@dataclass(frozen=True)
class Stuff:
    """Takes its ramp's `tone` in plain light, one step up in the highlight and down in shade."""

    ramp: tuple[int, ...]
    tone: int = 2
    glows: bool = False
    outlined: bool = True
    brightness: float = 0  # Added to the light that falls on it.


# Painted over a surface in order. None cuts a hole.
Patches = Sequence[tuple[Region, Stuff | None]]


@dataclass(frozen=True)
class Ball:
    middle: Array
    axes: Array  # As rows.
    stuff: Stuff
    patches: Patches
    lining: Stuff | None


@dataclass(frozen=True)
class Limb:
    middles: Array
    radii: Array
    stuff: Stuff


@dataclass(frozen=True)
class Cloth:
    points: Array
    normals: Array
    places: Array
    stuff: Stuff
    patches: Patches
    lining: Stuff | None


@dataclass(frozen=True)
class Stamp:
    """Pixels that are set as drawn, since an eye is too small to survive projection."""

    place: Array
    normal: Array
    rows: Sequence[str]
    narrow_rows: Sequence[str]  # For when it is seen at a slant.


def rotation(yaw: float = 0, pitch: float = 0, roll: float = 0) -> Array:
    """For row vectors. In degrees: to the left, forwards and to the right."""
    result = np.eye(3)
    for axis, degrees in enumerate((roll, pitch, yaw)):
        first, second = (axis + 1) % 3, (axis + 2) % 3
        turn = np.eye(3)
        turn[first, first] = turn[second, second] = np.cos(np.radians(degrees))
        turn[first, second] = np.sin(np.radians(degrees))
        turn[second, first] = -turn[first, second]
        result = result @ turn
    return vector(result)


def wave(phase: float) -> float:
    return float(np.sin(2 * np.pi * phase))


def phases(count: int) -> list[float]:
    return [step / count for step in range(count)]


def bend(start: Array, end: Array, reach: float, towards: ArrayLike) -> Array:
    """The knee or elbow of a limb whose halves are together `reach` long."""
    along = unit(end - start)
    aside = unit(vector(towards) - along * (vector(towards) @ along))
    slack = np.sqrt(max(0.0, reach**2 - length(end - start) ** 2)) / 2
    return vector((start + end) / 2 + aside * slack)


@dataclass(frozen=True)
class Figure:
    """A list of shapes, and the axes in which more are added to it."""

    shapes: list[Ball | Limb | Cloth | Stamp] = field(default_factory=list)
    origin: Array = field(default_factory=lambda: np.zeros(3))
    axes: Array = field(default_factory=lambda: np.eye(3))

    def place(self, points: ArrayLike) -> Array:
        return vector(self.origin + vector(points) @ self.axes)

    def find(self, other: Figure, point: ArrayLike) -> Array:
        """A point of another part, in this one's axes."""
        return vector((other.place(point) - self.origin) @ self.axes.T)

    def part(self, at: ArrayLike, yaw: float = 0, pitch: float = 0, roll: float = 0) -> Figure:
        return replace(self, origin=self.place(at), axes=rotation(yaw, pitch, roll) @ self.axes)

    def ball(
        self,
        middle: ArrayLike,
        radii: ArrayLike,
        stuff: Stuff,
        patches: Patches = (),
        lining: Stuff | None = None,
    ) -> None:
        axes = (np.eye(3) * vector(radii)) @ self.axes
        self.shapes.append(Ball(self.place(middle), axes, stuff, patches, lining))

    def limb(self, joints: Sequence[ArrayLike], radii: ArrayLike, stuff: Stuff) -> None:
        points = self.place([vector(joint) for joint in joints])
        sizes = np.broadcast_to(vector(radii), len(points))
        reached = np.append(0, np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum())
        steps = np.linspace(0, reached[-1], int(reached[-1] / max(0.5, sizes.min() / 2)) + 2)
        middles = np.stack([np.interp(steps, reached, each) for each in points.T], axis=1)
        self.shapes.append(Limb(middles, np.interp(steps, reached, sizes), stuff))

    def cloth(
        self,
        surface: Callable[[Array, Array], Sequence[Array]],
        size: tuple[float, float],
        stuff: Stuff,
        patches: Patches = (),
        lining: Stuff | None = None,
    ) -> None:
        """`surface` gives x, y and z for u and v from 0 to 1; `size` is its greatest extent."""
        u, v = np.meshgrid(*(np.linspace(0, 1, int(side * 1.9) + 2) for side in size))
        points = self.place(np.stack(surface(u, v), axis=-1))
        normals = unit(np.cross(np.gradient(points, axis=0), np.gradient(points, axis=1)) + 1e-9)
        places = np.stack([u.ravel(), v.ravel(), 0 * u.ravel()])
        self.shapes.append(
            Cloth(points.reshape(-1, 3), normals.reshape(-1, 3), places, stuff, patches, lining)
        )

    def panel(self, corners: Sequence[ArrayLike], stuff: Stuff, patches: Patches = ()) -> None:
        """Four corners in order round it; u runs along the first side."""
        a, b, c, d = map(vector, corners)

        def surface(u: Array, v: Array) -> list[Array]:
            near, far = (p + u[..., None] * (q - p) for p, q in ((a, b), (d, c)))
            return list(np.moveaxis(near + v[..., None] * (far - near), -1, 0))

        size = max(length(b - a), length(c - d)), max(length(d - a), length(c - b))
        self.cloth(surface, size, stuff, patches)

    def drape(
        self,
        top: float,
        drop: float,
        radii: tuple[float, float],
        stuff: Stuff,
        patches: Patches = (),
        *,
        drag: ArrayLike = (0, 0, 0),
        arc: float = 360,
        folds: float = 0,
        ripple: float = 0,
        lining: Stuff | None = None,
    ) -> None:
        """A skirt or a cape, whose back is at u = 0.5 and whose hem is moved by `drag`."""
        pull = vector(drag)

        def surface(u: Array, v: Array) -> list[Array]:
            angle = np.radians(180 + (u - 0.5) * arc)
            fold = np.cos(2 * np.pi * ((u - 0.5) * folds + ripple)) * v * (folds > 0)
            radius = (radii[0] + (radii[1] - radii[0]) * v**0.7) * (1 + 0.09 * fold)
            loose = v**1.6 * (0.65 - 0.35 * np.cos(angle))
            return [
                0.88 * radius * np.cos(angle) + pull[0] * loose,
                radius * np.sin(angle) + pull[1] * loose,
                top - drop * v + (pull[2] + 0.1 * fold * length(pull)) * loose,
            ]

        size = np.radians(arc) * max(radii) * 1.15, drop + abs(radii[1] - radii[0]) + length(pull)
        self.cloth(surface, size, stuff, patches, lining)

    def stamp(
        self, place: ArrayLike, normal: ArrayLike, rows: str, narrow_rows: str | None = None
    ) -> None:
        """Rows are parted by spaces."""
        narrow = rows if narrow_rows is None else narrow_rows
        facing = unit(normal) @ self.axes
        self.shapes.append(Stamp(self.place(place), facing, rows.split(), narrow.split()))
