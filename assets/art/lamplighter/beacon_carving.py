"""Skinned blocks of stone. Each has its own patch of one texture, painted by where it lies in space."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from PIL import Image

from lamplighter import palette as p
from lamplighter.beacon_paint import cells, noise, over, ramp
from model import Array, rgb, scramble, vector
from rig import Skin, Triple, Weights, from_degrees, matrix, unit

TEXELS_A_UNIT = 28
GROOVE = 0.085
ATLAS = (512, 512)
STONE_LEVELS = {"stone": 3.4, "dark": 1.5, "black": -1}
GLOW_TEXEL = (1.5, 1.5)
# Anticlockwise from above, starting at the back, so that the front is in the middle of a patch.
BEVELLED = ((-0.6, -1), (-1, -0.6), (-1, 0.6), (-0.6, 1), (0.6, 1), (1, 0.6), (1, -0.6), (0.6, -1))
SQUARE = ((-1, -1), (-1, 1), (1, 1), (1, -1))

Course = tuple[float, float, float]  # A height over the block's middle, half a width and half a depth.


@dataclass(frozen=True)
class Block:
    bone: str
    middle: Triple
    courses: Sequence[Course]  # From the top down.
    outline: Sequence[tuple[float, float]] = BEVELLED
    turn: Triple = (0, 0, 0)
    stuff: str = "stone"  # Or dark, black, brass or leaf.
    moss: float = 0
    bands: Sequence[tuple[float, float]] = ()  # Of brass, between two heights.
    lower_bone: str = ""  # That the lower courses follow more and more.

    def corners(self) -> Array:
        """By course and side, with a cap at each end and the first side again after the last."""
        courses = [(self.courses[0][0] + 0.03, 0, 0), *self.courses, (self.courses[-1][0], 0, 0)]
        return vector([[(x * width, y, z * depth) for x, z in (*self.outline, self.outline[0])]
                       for y, width, depth in courses])

    def placed(self, points: Array) -> Array:
        return vector(points @ matrix(from_degrees(self.turn)).T + self.middle)

    def weights(self, share: float) -> Weights:
        return {self.bone: 1 - share, self.lower_bone: share} if self.lower_bone else {self.bone: 1}


def paint(block: Block, local: Array, upward: Array, to_edge: Array) -> Array:
    x, y, z = np.moveaxis(block.placed(local), -1, 0)
    across, along = x + 0.8 * z, y + 0.45 * z
    height = local[..., 1]
    top, bottom = block.courses[0][0], block.courses[-1][0]
    # Light wears the edges, and little of it reaches under a block.
    wear = 0.55 * (to_edge < 0.9) + 0.9 * ((height - bottom) / (top - bottom) - 0.55)
    grain = noise(across * 3, along * 3, 1)
    if block.stuff == "brass":
        return ramp(p.BRASS, 2.6 + wear + grain)
    if block.stuff == "leaf":
        return ramp(p.GRASS, 2.4 + wear + 2 * noise(across * 9, along * 9, 2))
    level = STONE_LEVELS[block.stuff] + wear + 0.9 * grain
    cracks = cells(across + 0.2 * grain, along, 0.7, 5)
    level -= 1.2 * ((cracks.edge < 0.02) & (noise(across * 1.3, along * 1.3, 9) > 0))
    colors = ramp((*p.STONE[:2], *p.SANDSTONE[2:], p.PLASTER[4]), level)
    for low, high in block.bands:
        inside = np.minimum(height - low, high - height)
        is_rivet = (inside > (high - low) / 2 - 0.035) & (np.arange(height.shape[1]) % 7 < 2)
        shine: Array = 3 + 0.8 * grain + 1.3 * (is_rivet | (height > high - 0.04)) - (height < low + 0.04)
        colors = over(over(colors, inside > -0.04, rgb(p.STONE[0])), inside > 0, ramp(p.BRASS, shine))
    if block.moss:
        growth = (block.moss - 1 + 0.45 * upward + 0.6 * (height - bottom) / (top - bottom)
                  + 0.9 * noise(across * 2.4, along * 1.1, 3) + 0.2 * noise(across * 11, along * 4, 4))
        colors = over(colors, growth > -0.06, colors * 0.72)
        tufts = 2 + 2 * growth.clip(0, 0.5) + 1.5 * noise(across * 8, along * 8, 6)
        colors = over(colors, growth > 0, ramp(p.GRASS, tufts, 1))
        colors = over(colors, (growth > 0.25) & (scramble(across * 22, along * 22) > 0.988),
                      rgb(p.PLASTER[4]))
    return colors


@dataclass(frozen=True)
class Patch:
    colors: Array
    places: Array
    vertices: range


@dataclass
class Carving:
    stone: Skin = field(default_factory=Skin)
    runes: Skin = field(default_factory=Skin)
    patches: list[Patch] = field(default_factory=list)
    lights: list[Array] = field(default_factory=list)

    def add(self, block: Block) -> None:
        corners = block.corners()
        row_count, side_count = corners.shape[:2]
        us, vs = (
            np.append(0, np.ceil(np.linalg.norm(np.diff(corners, axis=axis), axis=2).max(1 - axis)
                                 * TEXELS_A_UNIT).cumsum())
            for axis in (1, 0)
        )
        first = len(self.stone.positions)
        for row, side in np.ndindex(row_count, side_count):
            self.stone.positions.append(block.placed(corners[row, side]))
            self.stone.texels.append((us[side] + 0.5, vs[row] + 0.5))
            self.stone.weights.append(block.weights(min(max((row - 1) / (row_count - 3), 0), 1)))
        for row, side in np.ndindex(row_count - 1, side_count - 1):
            upper = first + row * side_count + side
            lower = upper + side_count
            if row < row_count - 2:
                self.stone.triangles.append((upper, lower, lower + 1))
            if row > 0:
                self.stone.triangles.append((upper, lower + 1, upper + 1))

        u, v = np.arange(us[-1] + 1), np.arange(vs[-1] + 1)
        to_sides = vector([np.interp(u, us, each) for each in np.eye(side_count)])
        to_rows = vector([np.interp(v, vs, each) for each in np.eye(row_count)])
        local = np.einsum("rsk,rv,su->vuk", corners, to_rows, to_sides, optimize=True)
        upward = 1 - abs(unit(vector(np.gradient(local, axis=0)))[..., 1])
        to_edge = np.minimum(abs(v[:, None] - vs).min(1)[:, None], abs(u[:, None] - us).min(1))
        colors = paint(block, local, upward * (local[..., 1] > 0), to_edge)
        self.patches.append(Patch(colors, block.placed(local), range(first, len(self.stone.positions))))

    def inlay(self, bone: str, line: Sequence[Triple], width: float, out: Triple) -> None:
        """A line of light, which is seen from `out`. The stone round it is stained."""
        self.lights += list(np.linspace(line[:-1], line[1:], 12).reshape(-1, 3))
        for start, end in zip(vector(line), vector(line[1:])):
            along = unit(end - start) * width / 2
            aside = unit(np.cross(vector(out), along)) * width / 2
            first = len(self.runes.positions)
            self.runes.positions += [start - along - aside, end + along - aside,
                                     end + along + aside, start - along + aside]
            self.runes.texels += [GLOW_TEXEL] * 4
            self.runes.weights += [{bone: 1}] * 4
            self.runes.triangles += [(first, first + 1, first + 2), (first, first + 2, first + 3)]

    def pack(self) -> Image.Image:
        """Lays the patches on shelves, tallest first, and moves the vertices' texels there."""
        atlas = np.zeros((ATLAS[1], ATLAS[0], 3))
        atlas[:3, :3] = rgb(p.SPIRIT[3])
        left, top, bottom = 3, 0, 0
        lights = vector(self.lights)
        for patch in sorted(self.patches, key=lambda patch: -len(patch.colors)):
            squares = (patch.places**2).sum(-1)[..., None] - 2 * patch.places @ lights.T + (lights**2).sum(-1)
            colors = over(patch.colors, squares.min(-1) < GROOVE**2, rgb(p.SPIRIT[0]))
            height, width = colors.shape[:2]
            if left + width > ATLAS[0]:
                left, top = 0, bottom
            atlas[top:top + height, left:left + width] = colors
            for vertex in patch.vertices:
                u, v = self.stone.texels[vertex]
                self.stone.texels[vertex] = (left + u, top + v)
            left, bottom = left + width, max(bottom, top + height)
        return Image.fromarray(atlas.astype(np.uint8)).quantize(64, Image.Quantize.MAXCOVERAGE)
