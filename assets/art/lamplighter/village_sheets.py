"""The village's sheets: the street lamp, lit windows, the crypt's door, and what drifts in the air."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

from aseprite import write_sheet
from camera import SIDE
from lamplighter import palette as p
from lamplighter import village_props as props
from lamplighter.village_houses import DOOR_HEIGHT, DOOR_WIDTH, arched, panes, tomb_door
from lamplighter.village_shapes import between, moved
from lamplighter.village_tiles import shoot
from model import Array, Model, rgb

X, Y = np.meshgrid(*[np.arange(SIDE, dtype=np.float64) - SIDE // 2] * 2)


def framed(picture: Image.Image) -> Image.Image:
    return picture.crop((SIDE // 2, SIDE // 2, SIDE * 3 // 2, SIDE * 3 // 2))


def speck(opacity: Array) -> Image.Image:
    """White, for a particle's colours to tint."""
    pixels = np.dstack([opacity > 0] * 3 + [opacity]) * 255
    return Image.fromarray(pixels.astype(np.uint8))


def leaf(angle: float) -> Image.Image:
    along, across = X * np.cos(angle) + Y * np.sin(angle), Y * np.cos(angle) - X * np.sin(angle)
    return speck(1.0 * (np.hypot(along / 3.2, across / (1.1 + abs(np.sin(angle)))) < 1))


def glow(model: Model, core: float, blur: float, halo: float) -> Image.Image:
    """To be added to the picture: the model's shape in the colour of flame, and a haze round it."""
    shape = framed(shoot(model, False, False)).getchannel("A")
    haze = np.asarray(shape.filter(ImageFilter.GaussianBlur(blur))) / 255
    strength = np.maximum(np.asarray(shape) / 255 * core, np.round(haze * halo * 32) / 32).clip(0, 1)
    colors = strength[..., None] * rgb(between(p.FLAME[2], p.FLAME[3], 0.3))
    return Image.fromarray(np.dstack([colors, (strength > 0) * 255]).astype(np.uint8))


def write_glows(folder: Path) -> None:
    doorway, glows = Model(), {}
    arched(doorway, 0, 2, DOOR_WIDTH, DOOR_HEIGHT, p.INK)
    for name, model, core in (("window", panes(p.INK), 0.5), ("doorway", doorway, 0.2)):
        for side, degrees in (("south", 0), ("east", -90)):
            glows[f"{name}_{side}"] = ([glow(model.turned(degrees), core, 5, core * 0.4)], 100)
    lantern = Model()
    lantern.ball((0, 1, 0), (3.2, 3.2, 3.6), p.INK)
    # The camera sees nothing under the ground, so it is lifted straight towards the eye.
    glows["lantern"] = ([glow(moved(lantern, 5, 5, 4), 0.6, 6, 1.2)], 100)
    write_sheet(folder, "glows", glows, 4)


def write_sheets(folder: Path) -> None:
    flame = Model()
    flame.lathe((0, 0, props.LAMP_FLAME - 5), [(3.2, 0), (5, 9)], p.INK)
    lamp = {
        "idle": framed(shoot(props.lamp(False))),
        "lit": framed(shoot(props.lamp(True))),
        "halo": glow(flame, 0.75, 17, 7),
    }
    write_sheet(folder, "lamp", {tag: ([each], 100) for tag, each in lamp.items()}, 3)
    write_glows(folder)

    door = [framed(shoot(tomb_door(step / 7), False, False)) for step in range(8)]
    tags = {"idle": (door[:1], 100), "opening": (door[1:-1], 110), "open": (door[-1:], 100)}
    write_sheet(folder, "door", tags, 8)

    fall = [leaf(1.2 * np.sin(step * np.pi / 3) + 0.4) for step in range(18)]
    firefly = speck((1.5 / (1 + X**2 + Y**2) - 0.08).clip(0, 1))
    write_sheet(folder, "leaf", {"fall": (fall, 100), "firefly": ([firefly], 100)}, 19)
