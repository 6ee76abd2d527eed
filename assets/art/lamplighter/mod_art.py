"""The example mod's pictures: Luz in a blue cape, and a barrel of rockets."""

import shutil
from pathlib import Path

import numpy as np
from PIL import Image

from camera import save_png
from lamplighter import palette
from lamplighter.cast_camera import ramp_colors
from lamplighter.cast_shapes import Figure, Patches, Stuff
from lamplighter.cast_sheets import WAYS, Clip, write_sheet
from model import vector

CAST = Path(__file__).resolve().parents[2] / "demo" / "gfx" / "cast"
BLUE = (0x181C58, 0x203C98, 0x2C68D8, 0x54A0F4, 0xA0D8FC)
PORTRAIT_WIDTH = 64


def dye_cape(name: str, folder: Path, width: int | None = None) -> None:
    """The sheet's JSON goes along, so that the mod outlives a change in the game's layout."""
    pixels = np.array(Image.open(CAST / f"{name}.png").convert("RGBA"))
    colors = pixels[:, :width, :3]
    for red, blue in zip(ramp_colors(Stuff(palette.CRIMSON)), ramp_colors(Stuff(BLUE))):
        colors[(colors == red).all(axis=-1)] = blue
    save_png(Image.fromarray(pixels), folder / f"{name}.png")
    shutil.copyfile(CAST / f"{name}.json", folder / f"{name}.json")


def rocket(stick: Figure, height: float, ramp: tuple[int, ...]) -> None:
    stick.limb([(0, 0, 0), (0, 0, height)], 0.7, Stuff(palette.WOOD, 4))
    stick.limb([(0, 0, height), (0, 0, height + 8)], 2.4, Stuff(ramp, 2))
    stick.drape(height + 15, 6, (0.3, 3.8), Stuff(palette.BRASS, 3))


def barrel() -> Figure:
    figure = Figure()
    patches: Patches = [
        (lambda x, y, z: vector(np.sin(9 * np.arctan2(y, x))) > 0.8, Stuff(palette.WOOD, 1)),
        (lambda x, y, z: abs(abs(z) - 0.36) < 0.07, Stuff(palette.IRON, 3)),
        (lambda x, y, z: abs(z) > 0.58, None),
    ]
    figure.ball((0, 0, 10), (11, 11, 17), Stuff(palette.WOOD, 3), patches, Stuff(palette.WOOD, 0))
    ramps = (palette.CRIMSON, palette.SPIRIT, palette.PLUM, palette.GRASS, BLUE)
    for index, ramp in enumerate(ramps):
        rocket(figure.part((0, 0, 4), 72 * index + 10, 19), 17 + 3 * (index % 3), ramp)
    return figure


def write(mod: Path) -> None:
    cast = mod / "gfx" / "cast"
    cast.mkdir(parents=True, exist_ok=True)
    dye_cape("luz", cast)
    dye_cape("luz_side", cast)
    dye_cape("portraits", cast, PORTRAIT_WIDTH)

    loose = Figure()
    rocket(loose, 9, palette.CRIMSON)
    write_sheet(mod / "gfx" / "barrel", {"idle": (Clip([barrel()], 100), WAYS["s"])}, 13)
    write_sheet(mod / "gfx" / "rocket", {"idle": (Clip([loose], 100), WAYS["s"])}, 0)
