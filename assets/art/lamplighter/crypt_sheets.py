"""The crypt's things that move or change: braziers, gates, keys, the tomb, and glows."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from aseprite import Animation, write_sheet
from camera import SIDE, cut_out, photograph, save_png, without_shadow
from hill_tiles import HALF
from model import CELL, Array, Model, rgb, vector

from lamplighter import crypt_shapes as shapes
from lamplighter import palette as p
from lamplighter.crypt_floor import noise, shade_of
from lamplighter.crypt_props import CARVED, chest_tomb
from lamplighter.crypt_shapes import ORIGIN
from lamplighter.crypt_walls import TALL, WALL, arched, face

FIRE_FRAMES = 6
SLIDE_FRAMES = 10


def fire(width: float, height: float, phase: float, ramp: Sequence[int]) -> Image.Image:
    """Flat flames that stand on a photograph's origin. Their pattern rises, and loops."""
    x, y = np.meshgrid(np.arange(SIDE) - SIDE / 2 + 0.5, SIDE / 2 - np.arange(SIDE))
    up, angle = y / height, 2 * np.pi * phase
    across = x / width + 0.22 * up.clip(0) * np.sin(up * 7 - angle)
    tongues = 0.2 * np.sin(across * 8 + 2 * np.sin(angle)) + 0.1 * np.sin(up * 13 - 2 * angle)
    heat = 1 - across**2 - np.where(up > 0, up * (1 + tongues), (up * 6) ** 2)
    colors = vector([rgb(each) for each in ramp])[np.digitize(heat, (0.08, 0.25, 0.48, 0.72))]
    pixels = np.dstack([colors, 0 * heat + 255]) * (heat > 0)[..., None]
    return Image.fromarray(pixels.astype(np.uint8))


def alight(picture: Image.Image, flames: Image.Image, lift: int) -> Image.Image:
    result = picture.copy()
    result.alpha_composite(flames, (0, 0), (0, lift))
    return result


def loop(draw: Callable[[float], Image.Image], count: int, frame_ms: int) -> Animation:
    return [draw(frame / count) for frame in range(count)], frame_ms


def brazier() -> Model:
    model = Model()
    model.lathe(ORIGIN, [(10, 0), (10, 2.5), (0, 2.5)], CARVED)
    for angle in np.radians((45, 165, 285)):
        outwards = vector((np.cos(angle), np.sin(angle), 0))
        model.rod(outwards * 8 + (0, 0, 3), outwards * 3 + (0, 0, 10), 1.1, p.IRON[3])
        model.rod(outwards * 3 + (0, 0, 10), outwards * 7 + (0, 0, 19), 1.1, p.IRON[3])
    model.lathe(ORIGIN, [(2, 14), (7, 17), (9, 21)], p.BRASS[2])
    model.lathe(ORIGIN, [(9, 21), (9.8, 21), (9.8, 23), (8, 23)], p.BRASS[3])
    for x, y in np.ndindex(4, 4):
        model.ball((3 * x - 4.5, 3 * y - 4.5, 21.5), 2.2, p.IRON[(x * y + x) % 3])
    return model


def gate(ramp: Sequence[int]) -> Model:
    """Two cells of bars along x, with a lock."""
    model = Model()
    for x in np.linspace(-30, 30, 9):
        top = TALL + 2 - abs(x) / 6
        model.lathe((x, 0, 0), [(1.1, 0), (1.1, top), (2, top + 1), (0, top + 6)], ramp[3])
    for z in (7, 38):
        model.box((0, 0, z), (66, 3, 2.6), ramp[2])
    model.ball((0, 1.5, 23), (8, 2, 8), ramp[4])
    model.ball((0, 3.2, 24.5), (2, 1, 2), p.INK)
    model.box((0, 3.2, 18.5), (1.8, 1.6, 5), p.INK)
    return model


def slab() -> Model:
    """A cell of wall with a seam round it, and the lamplighters' flame cut into it."""
    model = Model()
    model.include(face(TALL, shapes.masonry(WALL, 3), arched(12.5, -9, 35), 1))
    seam = arched(11.5, -9, 35)
    stone = shapes.masonry(WALL, 5, 2.9)
    corner, along, up = (-HALF, HALF - 0.4, 0), (CELL, 0, 0), (0, 0, TALL)
    model.panel(corner, along, up, stone, lambda u, v: seam(u - HALF, v) < 0)
    model.ball((0, HALF, 23), (4.4, 0.8, 4.4), p.SPIRIT[3])
    model.ball((0, HALF, 28), (2.2, 0.8, 6), p.SPIRIT[3])
    model.panel((HALF, -HALF, 0), (0, CELL, 0), up, stone)
    model.panel((-HALF, -HALF, 0), (0, CELL, 0), up, stone)
    model.panel((-HALF, -HALF, TALL), along, (0, CELL, 0), stone)
    return model


def passage() -> Image.Image:
    """The steps behind the way out, which climb towards a blue light."""
    model = Model()
    for step in range(8):
        color = p.SLATE[1 + step * 4 // 8]
        model.box((0, HALF - 2 - 4 * step, 0), (CELL, 4, 3 + 3.4 * step), color)
    return without_shadow(photograph(model, outlined=False))


def sinking(name: str, model: Model, frame_ms: int) -> dict[str, Animation]:
    """Photographs leave out whatever is under the floor."""
    frames = []
    for depth in np.linspace(0, TALL - 1, SLIDE_FRAMES):
        lowered = Model()
        lowered.include(model, (0, 0, -depth))
        frames.append(without_shadow(photograph(lowered, outlined=False)))
    return {name: (frames[:1], 1000), f"{name}_open": (frames, frame_ms)}


def pedestal(ramp: Sequence[int] | None, phase: float) -> Image.Image:
    """A key of that metal turns over it."""
    model, key = Model(), Model()
    model.box(ORIGIN, (16, 16, 3), CARVED)
    model.lathe(ORIGIN, [(6, 3), (4, 6), (4, 14), (8, 18), (8, 20), (0, 20)], CARVED)
    model.ball((0, 0, 20.5), (6, 6, 1.8), p.CRIMSON[2])
    if ramp:
        for angle in np.linspace(0, 2 * np.pi, 24):
            key.ball((3.6 * np.cos(angle), 0, 15 + 3.6 * np.sin(angle)), 1.1, ramp[4])
        key.rod(ORIGIN, (0, 0, 11), 1.1, ramp[3])
        for z in (0.5, 4):
            key.rod((0, 0, z), (4, 0, z), 1, ramp[3])
        sway = np.sin(2 * np.pi * phase)
        turned = key.turned(-45 + 50 * np.cos(2 * np.pi * phase))
        model.include(shapes.glowing(turned), (0, 0, 27 + sway))
    return photograph(model)


def tomb() -> Model:
    """The first lamplighter's, with a brass dish for her ember."""
    model = chest_tomb(p.SLATE)
    model.box((0, 0, 15), (28, 52, 3), shapes.weathered(p.SLATE, 2.2))
    model.box((0, 0, 18), (29, 16, 0.5), p.CRIMSON[2])
    model.box((-14, 0, 6), (1.4, 16, 12), p.CRIMSON[2])
    model.lathe((0, 0, 18), [(5, 0), (2, 2), (7, 6), (7.5, 7), (0, 5)], p.BRASS[3])
    for y in (-19, 19):
        shapes.skull(model, (0, y, 18), 45, 1.1)
    return model.turned(-90)


def ghost_of(sheet: Path, name: str) -> Image.Image:
    """A frame of one of the cast's sheets, by its name or its tag's, in the colours of spirits."""
    listing = json.loads(sheet.read_text(encoding="utf-8"))
    frames = {frame.get("filename"): frame for frame in listing["frames"]}
    for tag in listing["meta"].get("frameTags", ()):
        frames[tag["name"]] = listing["frames"][tag["from"]]
    x, y, width, height = (frames[name]["frame"][key] for key in "xywh")
    picture = Image.open(sheet.with_suffix(".png")).convert("RGBA")
    pixels = vector(picture.crop((x, y, x + width, y + height)))
    colors = shade_of(p.SPIRIT, pixels[..., :3].mean(axis=2) / 52 - 0.3)
    return cut_out(colors, pixels[..., 3] > 250)


def founders_ghost(likeness: Image.Image, phase: float) -> Image.Image:
    """She trails off where her feet would be."""
    picture = Image.new("RGBA", (SIDE, SIDE))
    picture.paste(likeness, ((SIDE - likeness.width) // 2, SIDE // 2 - likeness.height))
    pixels = np.array(picture)
    x, y = np.meshgrid(np.arange(SIDE), np.arange(SIDE))
    pixels[y > SIDE // 2 - 10 + 2.5 * np.sin(x * 0.8 + 2 * np.pi * phase)] = 0
    return Image.fromarray(pixels)


def light_picture(strength: Array) -> Image.Image:
    """White, to be tinted and added."""
    alpha = np.round(strength.clip(0, 1) * 12) * 21
    return Image.fromarray(np.dstack([(alpha > 0) * 255] * 3 + [alpha]).astype(np.uint8))


def halo() -> Image.Image:
    x, y = np.meshgrid(*[np.linspace(-1, 1, 72)] * 2)
    return light_picture((1 - np.hypot(x, y)).clip(0) ** 1.6)


def moonbeam() -> Image.Image:
    """It falls from the upper left to a pool, whose middle is at 100, 190."""
    x, y = np.meshgrid(np.arange(144.0) - 100, np.arange(212.0) - 190)
    across = (x - 0.36 * y) / (36 + 0.05 * y)
    rays = 0.75 + 0.8 * noise(across + 9, 0 * y, 4, 2)
    beam = (1 - across**2).clip(0) * rays * (1 + y / 190).clip(0, 0.6) * (0.6 - y / 25).clip(0, 1)
    pool = np.hypot(x / 40, y / 19) < 1 + 0.3 * noise(x + 200, y + 200, 0.1, 1)
    return light_picture(1.3 * beam + 0.2 * pool)


def write_sheets(folder: Path) -> None:
    cold, grave = photograph(brazier()), photograph(tomb())
    lit = loop(lambda phase: alight(cold, fire(11, 34, phase, p.FLAME), 31), FIRE_FRAMES, 90)
    write_sheet(folder, "brazier", {"idle": ([cold], 1000), "lit": lit}, 7)
    ember = loop(lambda phase: alight(grave, fire(8, 26, phase, p.FLAME), 33), FIRE_FRAMES, 90)
    write_sheet(folder, "tomb", {"idle": ([grave], 1000), "lit": ember}, 7)

    doors = sinking("bronze", gate(p.AUTUMN), 60) | sinking("silver", gate(p.BONE).turned(-90), 60)
    doors["silver_shut"] = (doors["silver_open"][0][::-3], 60)
    doors |= sinking("secret", slab().turned(-90), 110) | sinking("exit", slab(), 90)
    doors["passage"] = ([passage()], 1000)
    write_sheet(folder, "doors", doors, 10)

    keys = {
        "idle": ([pedestal(None, 0)], 1000),
        "bronze_key": loop(partial(pedestal, p.AUTUMN), 8, 130),
        "silver_key": loop(partial(pedestal, p.BONE), 8, 130),
    }
    write_sheet(folder, "keys", keys, 17)
    bolt = loop(lambda phase: fire(6, 17, phase, p.SPIRIT), FIRE_FRAMES, 60)
    cast = folder.parent / "cast"
    ghost = loop(partial(founders_ghost, ghost_of(cast / "amaranta.json", "idle-se")), 4, 140)
    write_sheet(folder, "spirits", {"bolt": bolt, "founder": ghost}, 10)
    save_png(halo(), folder / "halo.png")
    save_png(moonbeam(), folder / "moonbeam.png")
    save_png(ghost_of(cast / "portraits.json", "amaranta"), folder / "founder.png")
