"""Shapes and surfaces that the village's models share."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

import materials as m
from lamplighter.palette import FLAME, GRASS, LEAF, STONE
from model import Array, Model, Pattern, pick, rgb, scramble, sphere, unit, vector

Ramp = Sequence[int]

IVY = (LEAF[1], LEAF[2], LEAF[3], GRASS[3])


def between(first: int, second: int, share: float = 0.5) -> int:
    red, green, blue = map(int, rgb(first) * (1 - share) + rgb(second) * share)
    return red << 16 | green << 8 | blue


def shining(color: int) -> Pattern:
    """Bright enough that no shade dims it."""
    return lambda u, v: rgb(color) * 1.45


CANDLELIGHT = shining(FLAME[2])


def masonry(ramp: Ramp = STONE, width: float = 10, height: float = 5.6) -> Pattern:
    tones = (between(ramp[2], ramp[3], 0.4), between(ramp[2], ramp[3], 0.75), ramp[3], ramp[3])
    blocks = m.courses(tones, width, height, 0.68)
    return lambda u, v: m.toned(blocks(u, v), np.where(v % height > height - 1, 1.12, 1))


def moved(model: Model, x: float, y: float, z: float = 0) -> Model:
    result = Model()
    result.include(model, at=(x, y, z))
    return result


def scaled(model: Model, factor: float) -> Model:
    result = Model()
    for part in model.parts:
        result.add(part[:, :3] * factor, part[:, 3:6], part[:, 6:])
    return result


def beam(model: Model, start: ArrayLike, end: ArrayLike, width: float, color: int) -> None:
    """A flat timber on a wall that faces +y."""
    along = vector(end) - vector(start)
    across = unit(np.cross(along, vector([0, 1, 0]))) * width
    model.panel(vector(start) - across / 2, along, across, color)


def leaves(
    model: Model, places: Array, outward: Array, colors: Ramp, paleness: Array, size: float
) -> None:
    """A tuft at each place, which is shaded mostly as the mass that it is part of."""
    tuft = sphere(size, spacing=0.48)
    tuft = tuft[tuft @ vector([1, 1, 1.4]) > -0.6]
    points = places[:, None] + tuft * (size, size, size * 0.62)
    normals = unit(outward[:, None] + 0.6 * tuft)
    tones = np.repeat(pick(colors, paleness), len(tuft), axis=0)
    model.add(points.reshape(-1, 3), normals.reshape(-1, 3), tones)


def foliage(
    model: Model, center: ArrayLike, radii: ArrayLike, colors: Ramp, seed: int, size: float = 2.6
) -> None:
    random = np.random.default_rng(seed)
    radius = float(np.mean(vector(radii)))
    core = sphere(radius, spacing=0.5)
    model.add(vector(center) + core * vector(radii) * 0.85, core, rgb(colors[0]))
    outward = sphere(radius, spacing=size * 1.15)
    outward = unit(outward + random.normal(0, 0.08, outward.shape))
    outward = outward[outward @ vector([1, 1, 1.4]) > -0.7]
    reach = random.uniform(0.86, 1.12, (len(outward), 1))
    paleness = 0.4 + outward @ vector([-0.1, 0.18, 0.36]) + random.normal(0, 0.11, len(outward))
    leaves(model, vector(center) + outward * vector(radii) * reach, outward, colors, paleness, size)


def creeper(
    model: Model, root: ArrayLike, width: float, height: float, seed: int, colors: Ramp = IVY
) -> None:
    """On a wall that faces +y. With a negative height it hangs."""
    random = np.random.default_rng(seed)
    count = int(width * abs(height) / 7)
    across = random.uniform(-0.5, 0.5, count)
    up = random.uniform(0, 1, count) * (0.35 + 0.65 * scramble(across * 5, 0 * across, seed))
    offsets = np.stack([across * width, random.uniform(0.5, 2, count), up * height], axis=1)
    outward = np.tile(unit([0, 1, 0.5]), (count, 1))
    leaves(model, vector(root) + offsets, outward, colors, random.uniform(0, 1, count), 1.8)


def boulder(model: Model, center: ArrayLike, radii: ArrayLike, color: int, seed: int) -> None:
    """A ball with slices cut off."""
    random = np.random.default_rng(seed)
    directions = sphere(float(np.max(vector(radii))) * 1.2, spacing=0.42)
    faces = unit(sphere(1, 1) + random.normal(0, 0.25, (20, 3)))
    nearness = directions @ faces.T / random.uniform(0.75, 0.95, len(faces))
    points = directions * vector(radii) / nearness.max(axis=1)[:, None]
    model.add(points + vector(center), faces[nearness.argmax(axis=1)], rgb(color))
