"""Photographs models as pixel art: banded light, dark outlines and a soft shadow on the ground."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from model import Array, Mask, Model, unit, vector

SIDE = 384  # Of a photograph, whose middle is the model's origin.
TO_SCREEN = vector([[1, 0.5], [-1, 0.5], [0, -1.25]])
TO_EYE = unit([1, 1, 0.8])
TO_SUN = unit([-0.26, 0.6, 0.9])
SHADE = vector([0.57, 0.60, 0.77])
SUNLIGHT = vector([1.08, 1.02, 0.90])
OUTLINE = vector([0.50, 0.44, 0.54])
CREASE = vector([0.78, 0.75, 0.82])
SHADOW = (24, 32, 72)
LIGHT_BANDS = 4
SHADOW_BANDS = 5
SHADOW_ALPHA = 95


def pixel_numbers(points: Array) -> NDArray[np.int64]:
    x, y = np.floor(points @ TO_SCREEN + SIDE / 2 + 0.01).astype(int).T
    return np.asarray(y * SIDE + x)


def on_ground(points: Array) -> Array:
    """Where the points' shadows fall."""
    return vector(points - points[:, 2:] / TO_SUN[2] * TO_SUN)


def ground_shadow(blocked: Mask) -> Array:
    sharp = Image.fromarray(blocked.reshape(SIDE, SIDE).astype(np.uint8) * 255)
    soft = np.asarray(sharp.filter(ImageFilter.GaussianBlur(1.1)), dtype=np.float64) / 255
    alpha = np.round(soft * SHADOW_BANDS) * SHADOW_ALPHA / SHADOW_BANDS
    return np.dstack([(alpha > 0)[..., None] * vector(SHADOW), alpha])


def neighbours(values: Array) -> Array:
    return np.stack([np.roll(values, step, axis) for step in (-1, 1) for axis in (0, 1)])


def photograph(model: Model, outlined: bool = True) -> Image.Image:
    cloud = np.vstack(model.parts)
    cloud = cloud[cloud[:, 2] >= 0]
    sun_height = np.full(SIDE * SIDE, -1.0)
    np.maximum.at(sun_height, pixel_numbers(on_ground(cloud[:, :3])), cloud[:, 2])

    cloud = cloud[np.argsort(-cloud[:, :3] @ TO_EYE, kind="stable")]
    pixels, nearest = np.unique(pixel_numbers(cloud[:, :3]), return_index=True)
    points, normals, colors = np.hsplit(cloud[nearest], 3)
    normals = normals * np.where(normals @ TO_EYE < -0.2, -1, 1)[:, None]
    # Stepping off the surface keeps it from shading itself.
    lifted = points + normals * 1.2
    in_sun = sun_height[pixel_numbers(on_ground(lifted))] < lifted[:, 2] + 1.2
    light = np.clip(normals @ TO_SUN * 1.4 + 0.14, 0, 1) * np.where(in_sun, 0.85, 0.35)
    light = np.round((light + 0.15 * normals[:, 2].clip(0) + 0.06) * LIGHT_BANDS) / LIGHT_BANDS

    flat = ground_shadow(sun_height >= 0).reshape(-1, 4)
    flat[pixels, :3] = colors * (SHADE + light[:, None] * (SUNLIGHT - SHADE))
    flat[pixels, 3] = 255
    picture = flat.reshape(SIDE, SIDE, 4)
    if outlined:
        depth = np.full((SIDE, SIDE), -np.inf)
        depth.flat[pixels] = points @ TO_EYE
        draw_outlines(picture, depth)
    return Image.fromarray(picture.clip(0, 255).astype(np.uint8))


def profile(model: Model, scale: float, outlined: bool = True) -> Image.Image:
    """From the side, with +x to the right and +y towards the eye. It has no shadow."""
    cloud = np.vstack(model.parts)
    cloud = cloud[np.argsort(-cloud[:, 1], kind="stable")]
    x, y = np.floor(cloud[:, (0, 2)] * (scale, -scale) + SIDE / 2).astype(int).T
    pixels, nearest = np.unique(y * SIDE + x, return_index=True)
    points, normals, colors = np.hsplit(cloud[nearest], 3)
    normals = normals * np.where(normals[:, 1:2] < -0.2, -1, 1)
    light = np.round(np.clip(normals @ TO_SUN * 1.1 + 0.2, 0, 1) * LIGHT_BANDS) / LIGHT_BANDS

    flat, depth = np.zeros((SIDE * SIDE, 4)), np.full(SIDE * SIDE, -np.inf)
    flat[pixels, :3] = colors * (SHADE + light[:, None] * (SUNLIGHT - SHADE))
    flat[pixels, 3] = 255
    depth[pixels] = points[:, 1] * scale
    picture = flat.reshape(SIDE, SIDE, 4)
    if outlined:
        draw_outlines(picture, depth.reshape(SIDE, SIDE))
    return Image.fromarray(picture.clip(0, 255).astype(np.uint8))


def cut_out(colors: Array, inside: Mask) -> Image.Image:
    pixels = np.dstack([colors, np.full(inside.shape, 255)]) * inside[..., None]
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def without_shadow(picture: Image.Image) -> Image.Image:
    pixels = np.asarray(picture)
    return cut_out(vector(pixels[..., :3]), pixels[..., 3] == 255)


def draw_outlines(picture: Array, depth: Array) -> None:
    """Darkens what lies just behind an edge, and rings the whole in its own darkened colours."""
    solid = np.isfinite(depth)
    nearest = neighbours(depth).max(axis=0)
    ring = ~solid & np.isfinite(nearest)
    beside = np.take_along_axis(
        neighbours(picture), neighbours(depth).argmax(0)[None, ..., None], 0
    )
    picture[solid & (nearest > depth + 4.5), :3] *= CREASE
    picture[ring] = beside[0][ring] * np.append(OUTLINE, 1)


@dataclass(frozen=True)
class Sheet:
    """Pictures in a grid of equal cells, with the models' origin at the same place in each."""

    image: Image.Image
    cell: tuple[int, int]
    origin: tuple[int, int]


def paste_grid(pictures: Sequence[Image.Image], columns: int) -> Image.Image:
    width, height = pictures[0].size
    image = Image.new("RGBA", (columns * width, -(-len(pictures) // columns) * height))
    for index, picture in enumerate(pictures):
        image.paste(picture, (index % columns * width, index // columns * height))
    return image


def make_sheet(photographs: Sequence[Image.Image], columns: int) -> Sheet:
    boxes = np.array([picture.getchannel("A").getbbox() for picture in photographs])
    left, top = map(int, boxes[:, :2].min(axis=0))
    right, bottom = map(int, boxes[:, 2:].max(axis=0))
    right += (right - left) % 2  # Tiled centres a picture, so an odd width would blur it.
    cells = [picture.crop((left, top, right, bottom)) for picture in photographs]
    return Sheet(paste_grid(cells, columns), cells[0].size, (SIDE // 2 - left, SIDE // 2 - top))


def save_png(image: Image.Image, path: Path) -> None:
    """Saves with a palette, which grows by the colour that it most lacks until it is full."""
    packed = np.array(image).view("<u4")[..., 0]
    values, indices, counts = np.unique(packed, return_inverse=True, return_counts=True)
    colors = vector(values.view(np.uint8).reshape(-1, 4))
    chosen = [0]
    distances = [((colors - colors[0]) ** 2).sum(axis=1)]
    error = distances[0]
    while len(chosen) < 256 and error.any():
        chosen.append(int((error * np.sqrt(counts)).argmax()))
        distances.append(((colors - colors[chosen[-1]]) ** 2).sum(axis=1))
        error = np.minimum(error, distances[-1])
    nearest = np.argmin(distances, axis=0).astype(np.uint8)
    result = Image.fromarray(nearest[indices].reshape(packed.shape))
    result.putpalette(colors[chosen].astype(np.uint8).tobytes(), "RGBA")
    result.save(path, optimize=True)
