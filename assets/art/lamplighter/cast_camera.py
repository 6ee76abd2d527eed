"""Draws figures as pixel art in which every colour is a step of one of the palette's ramps."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from camera import SHADOW, SHADOW_ALPHA, TO_SUN, neighbours
from lamplighter import palette
from lamplighter.cast_shapes import Ball, Cloth, Figure, Limb, Patches, Stamp, Stuff, rotation
from model import Array, rgb, unit, vector

Indices = NDArray[np.int64]

SIDE = 176
ORIGIN = (88, 112)
FAR = -1000.0
# The scenery's sun as right, down and near, drawn towards the eye so that faces are lit.
LIGHT = unit([(TO_SUN[0] - TO_SUN[1]) / np.sqrt(2), -TO_SUN[2] * 0.85, 0.72])
LIGHT_STEPS = (-0.25, 0.36, 0.86)
STAMP_COLORS = {
    "#": palette.INK,
    "o": palette.PLASTER[4],
    "B": palette.BRASS[1],
    "S": palette.SKIN[1],
    "r": palette.CRIMSON[4],
    "R": palette.CRIMSON[1],
    "e": palette.CRIMSON[3],
    "f": palette.FLAME[2],
    "y": palette.FLAME[3],
    "Y": palette.FLAME[4],
    "g": palette.GRASS[4],
    "t": palette.SPIRIT[3],
    "T": palette.SPIRIT[4],
}


@dataclass(frozen=True)
class View:
    yaw: float  # 0 faces right and 90 away.
    pitch: float
    other_hand: bool = False  # Swaps the figure's left and right, but not the light's.

    def matrix(self) -> Array:
        """To right, down and near."""
        sine, cosine = np.sin(np.radians(self.pitch)), np.cos(np.radians(self.pitch))
        tilt = vector([[1, 0, 0], [0, -sine, -cosine], [0, -cosine, sine]])
        return vector(np.diag([1, -1 if self.other_hand else 1, 1]) @ rotation(self.yaw) @ tilt)


def pixels_within(low: Array, high: Array) -> Array:
    """Their middles, from the origin."""
    left, top, right, bottom = map(int, np.floor([low[0], low[1], high[0], high[1]]))
    rows, columns = np.divmod(np.arange((right - left + 1) * (bottom - top + 1)), right - left + 1)
    return vector(np.stack([columns + left + 0.5, rows + top + 0.5, 0 * rows], axis=1))


class Film:
    def __init__(self, view: View) -> None:
        self.matrix = view.matrix()
        self.stuffs: dict[Stuff, int] = {}
        self.shape_count = 0
        # Each row is a point: right, down, near, light, stuff and shape.
        self.rows: list[Array] = []

    def number(self, stuff: Stuff | None) -> int:
        return -1 if stuff is None else self.stuffs.setdefault(stuff, len(self.stuffs))

    def painted(self, stuff: Stuff, patches: Patches, places: Array) -> Indices:
        numbers = np.full(places.shape[1], self.number(stuff))
        for region, patch in patches:
            numbers[np.asarray(region(*places))] = self.number(patch)
        return numbers

    def expose(self, points: Array, normals: Array, numbers: Indices) -> None:
        shape = np.full(len(points), self.shape_count)
        self.rows.append(np.column_stack([points, normals @ LIGHT, numbers, shape])[numbers >= 0])

    def ball(self, ball: Ball) -> None:
        middle, axes = ball.middle @ self.matrix, ball.axes @ self.matrix
        extent, inverse = np.linalg.norm(axes, axis=0), np.linalg.inv(axes)
        pixels = pixels_within(middle - extent, middle + extent)
        starts, ray = (pixels - middle) @ inverse, inverse[2]
        half = starts @ ray / (ray @ ray)
        square = half**2 - ((starts**2).sum(axis=1) - 1) / (ray @ ray)
        hit = square > 0
        for side in (1, -1) if ball.lining else (1,):
            near = side * np.sqrt(square[hit]) - half[hit]
            places = starts[hit] + near[:, None] * ray
            numbers = self.painted(ball.stuff, ball.patches, places.T)
            if side < 0:
                numbers[numbers == self.number(ball.stuff)] = self.number(ball.lining)
            points = pixels[hit] + near[:, None] * (0, 0, 1)
            self.expose(points, side * unit(places @ inverse.T), numbers)

    def limb(self, limb: Limb) -> None:
        middles, widest = limb.middles @ self.matrix, limb.radii.max()
        around = pixels_within(vector([-widest] * 2), vector([widest + 1] * 2))
        offsets = around + (np.floor(middles) - middles)[:, None] * (1, 1, 0)
        square = limb.radii[:, None] ** 2 - (offsets**2).sum(axis=2)
        offsets[..., 2] = np.sqrt(square.clip(0))
        hit = square > 0
        numbers = np.full(int(hit.sum()), self.number(limb.stuff))
        self.expose((middles[:, None] + offsets)[hit], unit(offsets[hit]), numbers)

    def cloth(self, cloth: Cloth) -> None:
        normals = cloth.normals @ self.matrix
        numbers = self.painted(cloth.stuff, cloth.patches, cloth.places)
        inside = normals[:, 2] < -0.05
        if cloth.lining:
            numbers[inside & (numbers >= 0)] = self.number(cloth.lining)
        self.expose(cloth.points @ self.matrix, normals * np.where(inside, -1, 1)[:, None], numbers)

    def nearest(self) -> Array:
        """Four pictures: of depth, light, stuff and shape."""
        rows = np.vstack(self.rows)
        x, y = np.floor(rows[:, :2] + ORIGIN).astype(int).T
        pixels = np.ravel_multi_index((y, x), (SIDE, SIDE))
        order = np.argsort(pixels * 1000.0 - rows[:, 2], kind="stable")
        order = order[np.diff(pixels[order], prepend=-1) > 0]
        layers = np.zeros((4, SIDE * SIDE))
        layers[0] = FAR
        layers[:, pixels[order]] = rows[order, 2:].T
        return layers.reshape(4, SIDE, SIDE)


def ramp_colors(stuff: Stuff) -> Array:
    """The outline's colour comes first."""
    outline = (
        rgb(stuff.ramp[0]) if stuff.glows else (rgb(stuff.ramp[0]) + 2 * rgb(palette.INK)) // 3
    )
    return vector([outline, *map(rgb, stuff.ramp)])


def develop(layers: Array, stuffs: list[Stuff]) -> Array:
    depth, light, numbers, shape = layers
    which, solid = numbers.astype(int), depth > FAR
    tone, glows, outlined, brightness = (
        np.array([getattr(stuff, name) for stuff in stuffs])[which]
        for name in ("tone", "glows", "outlined", "brightness")
    )
    step = np.digitize(light + brightness, LIGHT_STEPS) - 2
    blocking = np.where(solid & outlined, depth, FAR)
    hidden = (neighbours(blocking) - depth) * (neighbours(shape) != shape)
    step = np.where(hidden[1] > 1.6, np.minimum(step, -1), step)
    step = np.where(hidden.max(axis=0) > 3.2, np.maximum(np.minimum(step, 0) - 1, -2), step)
    index = np.where(glows, tone, np.clip(tone + step, 0, 4)) + 1

    beside = neighbours(blocking)
    ring = ~solid & (beside.max(axis=0) > FAR)
    owner = np.take_along_axis(neighbours(numbers), beside.argmax(axis=0)[None], 0)[0]
    colors = np.stack([ramp_colors(stuff) for stuff in stuffs])
    picture = colors[np.where(ring, owner.astype(int), which), np.where(ring, 0, index)]
    return vector(np.dstack([picture, np.full(depth.shape, 255)]) * (solid | ring)[..., None])


def press(picture: Array, depth: Array, stamp: Stamp, matrix: Array) -> None:
    place, normal = stamp.place @ matrix, stamp.normal @ matrix
    rows = stamp.rows if abs(normal[0]) < 0.72 else stamp.narrow_rows
    if normal[2] < 0.1 or not rows:
        return
    left, top = np.floor(place[:2] + ORIGIN - vector([len(rows[0]), len(rows)]) / 2 + 0.5)
    for y, row in enumerate(rows, int(top)):
        for x, letter in enumerate(row, int(left)):
            if letter != "." and -4 < depth[y, x] - place[2] < 1.9:
                picture[y, x, :3] = rgb(STAMP_COLORS[letter])


def lay_shadow(picture: Array, radius: float) -> None:
    y, x = np.ogrid[-ORIGIN[1] : SIDE - ORIGIN[1], -ORIGIN[0] : SIDE - ORIGIN[0]]
    distance = np.hypot((x + 0.5 - radius / 3) / 1.2, 2 * (y + 0.5)) / radius
    bare = picture[..., 3] == 0
    picture[bare & (distance < 1)] = (*SHADOW, SHADOW_ALPHA // 2)
    picture[bare & (distance < 0.8)] = (*SHADOW, SHADOW_ALPHA)


def draw(figure: Figure, view: View, shadow_radius: float = 0) -> Image.Image:
    film = Film(view)
    for shape in figure.shapes:
        film.shape_count += 1
        if isinstance(shape, Ball):
            film.ball(shape)
        elif isinstance(shape, Limb):
            film.limb(shape)
        elif isinstance(shape, Cloth):
            film.cloth(shape)
    layers = film.nearest()
    rows, columns = np.nonzero(layers[0] > FAR)
    used = np.s_[rows.min() - 1 : rows.max() + 2, columns.min() - 1 : columns.max() + 2]
    picture = np.zeros((SIDE, SIDE, 4))
    picture[used] = develop(layers[:, used[0], used[1]], list(film.stuffs))
    for shape in figure.shapes:
        if isinstance(shape, Stamp):
            press(picture, layers[0], shape, film.matrix)
    if shadow_radius:
        lay_shadow(picture, shadow_radius)
    return Image.fromarray(picture.astype(np.uint8))
