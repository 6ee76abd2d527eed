"""The village's sheets: the street lamp, halos, the crypt's door, and what drifts in the air."""

from pathlib import Path

import numpy as np
from PIL import Image

from aseprite import write_sheet
from camera import SIDE
from lamplighter import village_props as props
from lamplighter.village_glows import firelight
from lamplighter.village_houses import tomb_door
from lamplighter.village_tiles import shoot
from model import Array, vector

X, Y = np.meshgrid(*[np.arange(SIDE, dtype=np.float64) - SIDE // 2] * 2)


def framed(picture: Image.Image) -> Image.Image:
    return picture.crop((SIDE // 2, SIDE // 2, SIDE * 3 // 2, SIDE * 3 // 2))


def speck(opacity: Array) -> Image.Image:
    """White, for a particle's colours to tint."""
    pixels = vector(np.dstack([vector(opacity > 0)] * 3 + [opacity])) * 255
    return Image.fromarray(pixels.astype(np.uint8))


def leaf(angle: float) -> Image.Image:
    along, across = X * np.cos(angle) + Y * np.sin(angle), Y * np.cos(angle) - X * np.sin(angle)
    return speck(1.0 * (np.hypot(along / 3.8, across / (1.4 + abs(np.sin(angle)))) < 1))


def write_sheets(folder: Path) -> None:
    lamp = {"idle": shoot(props.lamp(False)), "lit": shoot(props.lamp(True))}
    write_sheet(folder, "lamp", {tag: ([framed(each)], 100) for tag, each in lamp.items()}, 2)

    distance = np.hypot(X, Y * 0.85)
    halos = {
        "lamp": 0.6 * np.exp(-((distance / 6.5) ** 2)) + 0.42 * (1 - distance / 44).clip(0) ** 2,
        "lantern": 0.55 * (distance < 4) + 0.3 * (1 - distance / 15).clip(0) ** 2,
    }
    write_sheet(folder, "halos", {tag: ([firelight(each)], 100) for tag, each in halos.items()}, 2)

    door = [framed(shoot(tomb_door(step / 7), False, False)) for step in range(8)]
    tags = {"idle": (door[:1], 100), "opening": (door[1:-1], 110), "open": (door[-1:], 100)}
    write_sheet(folder, "door", tags, 8)

    fall = [leaf(1.2 * np.sin(step * np.pi / 3) + 0.4) for step in range(18)]
    firefly = speck((1.5 / (1 + X**2 + Y**2) - 0.08).clip(0, 1))
    write_sheet(folder, "leaf", {"fall": (fall, 100), "firefly": ([firefly], 100)}, 19)
