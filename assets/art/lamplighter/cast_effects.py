"""Light that is drawn into a frame: the trail of a blow, and sparks."""

from functools import partial

import numpy as np

from lamplighter.cast_shapes import Figure, Patches, Stuff
from model import Array, sphere


def glow(ramp: tuple[int, ...], tone: int) -> Stuff:
    return Stuff(ramp, tone, glows=True, outlined=False)


def smear(
    plane: Figure, start: float, end: float, radius: float, width: float, ramp: tuple[int, ...]
) -> None:
    """A crescent about the z axis, between two angles, which is widest near its end."""

    def surface(u: Array, v: Array, slope: float) -> list[Array]:
        angle = np.radians(start + (end - start) * u)
        reach = radius - width * v * np.sin(np.pi * u**2.2 * 0.9)
        return [reach * np.cos(angle), reach * np.sin(angle), slope * (radius - reach)]

    heat: Patches = [
        (lambda u, v, _: u - 0.55 * v > 0.08, glow(ramp, 2)),
        (lambda u, v, _: u - 0.7 * v > 0.25, glow(ramp, 3)),
        (lambda u, v, _: u - 0.9 * v > 0.45, glow(ramp, 4)),
        (lambda u, v, _: (abs(v - 0.66) < 0.1) & (u < 0.7), None),
    ]
    size = np.radians(abs(end - start)) * radius, width * 1.2
    # A wedge of two faces is never seen edge-on.
    for slope in (-0.4, 0.4):
        plane.cloth(partial(surface, slope=slope), size, glow(ramp, 1), heat)


def glint(middle: Figure, ramp: tuple[int, ...]) -> None:
    for ray in np.eye(3) * 6:
        middle.limb([-ray, 0 * ray, ray], (0.55, 1.3, 0.55), glow(ramp, 4))


def sparks(middle: Figure, reach: float, size: float, ramp: tuple[int, ...]) -> None:
    for index, way in enumerate(sphere(1, spacing=1.2)):
        place = way * reach * (1 - 0.2 * (index % 3))
        trail = [place, place - way * size * 1.5]
        middle.limb(
            trail, (max(0.75, size * (1 - 0.2 * (index % 4))), 0.6), glow(ramp, 2 + index % 3)
        )
