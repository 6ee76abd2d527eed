"""Light that is added to the picture, so that dusk does not dim it: windows, doors and halos."""

import numpy as np
from PIL import Image, ImageFilter

from lamplighter import palette as p
from lamplighter import village_houses as houses
from lamplighter import village_plan as plan
from lamplighter.village_shapes import between
from lamplighter.village_tiles import ROOF_LIFT, Piece, gather, shoot
from model import CELL, Array, Model, rgb
from tmx import Cell, Properties, Tileset

SIDES = {"south": 0, "east": -90}  # The turn that makes a front face each way.


def firelight(strength: Array) -> Image.Image:
    strength = (np.round(strength * 32) / 32).clip(0, 1)
    colors = strength[..., None] * rgb(between(p.FLAME[2], p.FLAME[3], 0.3))
    return Image.fromarray(np.dstack([colors, (strength > 0) * 255]).astype(np.uint8))


def glow(letter: str, plot: plan.Plot, side: str) -> Image.Image:
    """Of one cell of a front: its openings, and a haze round them."""
    model = Model()
    if letter == "o":
        houses.arched(model, 0, 2 - CELL / 2, houses.DOOR_WIDTH, houses.DOOR_HEIGHT, p.INK)
    for sill in houses.window_sills(letter, plot):
        model.include(houses.panes(p.INK), at=(0, 0.4 - CELL / 2, sill))
    shape = shoot(model.turned(SIDES[side]), False, False).getchannel("A")
    haze = np.asarray(shape.filter(ImageFilter.GaussianBlur(4))) * 0.35
    return firelight(np.maximum(np.asarray(shape), haze) / 255 * (0.2 if letter == "o" else 0.5))


def glow_tiles() -> tuple[Tileset, dict[str, dict[Cell, str]]]:
    """Also where they go, by side. Those of a house that can be entered fade with its roof."""
    pieces: dict[str, Piece] = {}
    layers: dict[str, dict[Cell, str]] = {side: {} for side in SIDES}
    for plot in plan.PLOTS.values():
        for side, (x, y), letter in plot.fronts():
            if letter != "o" and not houses.window_sills(letter, plot):
                continue
            # On the far edge of the cell outside, it is in front of its wall.
            cell, edge = ((x, y + 1), "north") if side == "south" else ((x + 1, y), "west")
            name = layers[side][cell] = f"glow {side} {letter} {plot.storeys} {plot.is_open}"
            properties: Properties = {"edge": edge, "height": ROOF_LIFT, "solid": False}
            if name not in pieces:
                picture = glow(letter, plot, side)
                pieces[name] = Piece([picture], {**properties, "roof": plot.is_open})
    return gather("glows", pieces, True), layers
