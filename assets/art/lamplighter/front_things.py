"""What every level has lying about: coins, hearts, pots, chests, signs and shrines."""

from pathlib import Path

import numpy as np
from PIL import Image

import materials
from aseprite import Animation, write_sheet
from camera import SHADOW, SHADOW_ALPHA, photograph, without_shadow
from lamplighter import palette as p
from lamplighter.front_icons import flame, heart_shape, spinning_coin
from lamplighter.front_paint import Painting
from model import Array, Model, pick, rgb, scramble, vector

POT_PROFILE = [(4, 0), (7, 3.5), (8.2, 8), (7, 12), (4, 14.5), (4, 16), (5.4, 17.5), (3.6, 17.5)]
SHARD_COUNT = 14


def floating(art: Painting) -> Image.Image:
    art.outline()
    red, green, blue = SHADOW
    art.fill(art.oval(17, 29, 5.5, 2.5), red << 16 | green << 8 | blue, SHADOW_ALPHA)
    return art.photograph(16, 29)


def coin(phase: float) -> Image.Image:
    art = Painting(32, 32)
    spinning_coin(art, 16, 17, 6, float(np.cos(phase * np.pi)))
    return floating(art)


def heart(phase: float) -> Image.Image:
    art = Painting(32, 32)
    y = 15 + round(1.4 * np.sin(phase * 2 * np.pi))
    art.solid(heart_shape(art, 16, y, 7.6 if phase < 0.2 else 6.8), p.CRIMSON, 1.3, 2.5)
    art.fill(art.box(12, y - 4, 14, y - 2), p.PLASTER[4])
    return floating(art)


def glaze(around: Array, up: Array) -> Array:
    zigzag = np.abs(up - 9 - np.abs(around % 6.44 - 3.22) * 0.7) < 0.8
    colors = np.where((np.abs(up - 6.4) < 0.6)[:, None], rgb(p.TERRACOTTA[1]), rgb(p.TERRACOTTA[3]))
    return np.where(zigzag[:, None], rgb(p.PLASTER[4]), colors)


def pot() -> Model:
    model = Model()
    model.lathe((0, 0, 0), POT_PROFILE, glaze)
    model.lathe((0, 0, 0), [(3.6, 16.6), (0, 16.6)], p.TERRACOTTA[0])
    return model


def broken_pot(time: float) -> Model:
    """The pot's own surface, split about a few of its points, and thrown outwards."""
    cloud = np.vstack(pot().parts)
    chance = np.random.default_rng(4)
    seeds = cloud[chance.integers(len(cloud), size=SHARD_COUNT), :3]
    distances = np.linalg.norm(cloud[:, None, :3] - seeds, axis=2)
    model = Model()
    for number, seed in enumerate(seeds):
        piece = Model()
        kept = (distances.argmin(axis=1) == number) & (distances[:, number] < 5.5 - 3 * time)
        piece.parts = [cloud[kept] - np.pad(seed, (0, 6))]
        height = seed[2] * (1 - time**2) + 26 * time * (1 - time) + time
        place = (*seed[:2] * (1.15 + time * chance.uniform(0.3, 1.1)), height)
        model.include(piece.turned(time * chance.uniform(60, 200), number % 2), place)
    return model


def chest(lid_degrees: float) -> Model:
    def banded(along: Array, up: Array) -> Array:
        is_band = np.abs(np.abs(along - 11) - 7.5) < 1.2
        wood = materials.planks(p.WOOD[3], 3.4)(up, along)
        return np.where(is_band[:, None], rgb(p.BRASS[3]), wood)

    model, lid = Model(), Model()
    for y in (-7, 7):
        model.panel((-11, y, 0), (22, 0, 0), (0, 0, 10), banded)
        model.box((0, y, 9), (23, 1.2, 1.2), p.BRASS[2])
    arc = [vector((0, 7 - 7 * np.cos(t), 6 * np.sin(t))) for t in np.linspace(0, np.pi, 7)]
    for start, end in zip(arc, arc[1:]):
        lid.panel(start - (11, 0, 0), (22, 0, 0), end - start, banded)
    for x in (-11, 11):
        model.panel((x, -7, 0), (0, 14, 0), (0, 0, 10), lambda u, v: banded(u * 0, v))
        model.box((x, 0, 9), (1.2, 14, 1.2), p.BRASS[2])
        lid.panel(
            (x, 0, 0), (0, 14, 0), (0, 0, 6), p.WOOD[3], lambda u, v: np.hypot(u / 7 - 1, v / 6) < 1
        )
    model.box((0, 0, 0), (21, 13, 7), p.WOOD[0])
    model.box((0, 7.3, 5), (4.4, 1, 5), p.BRASS[4])
    model.box((0, 7.9, 6.4), (1.4, 0.4, 2.2), p.INK)
    model.include(lid.turned(lid_degrees, 0), (0, -7, 10))
    return model


def sign() -> Model:
    def lettered(along: Array, up: Array) -> Array:
        is_word = scramble(along / 2, up / 3, 2) > 0.25
        is_ink = (up % 3 > 2) & (np.abs(along - 10) < 7.5) & (up < 10) & is_word
        return pick((p.WOOD[4], p.WOOD[1]), vector(is_ink))

    model = Model()
    model.box((0, 0, 0), (2.6, 2.6, 27), p.WOOD[2])
    model.box((0, 2, 11.4), (21.4, 1.6, 13), p.WOOD[3])
    model.panel((-10, 3, 12), (20, 0, 0), (0, 0, 11.6), lettered)
    for x, y, size in ((2, 2, 2.2), (-2, 2.5, 1.7)):
        model.ball((x, y, 0), size, p.STONE[3])
    return model.turned(-20)


def shrine() -> Model:
    """A brass bowl on a stone pillar."""
    model = Model()
    masonry = materials.courses(p.STONE[3:], 6, 4)
    model.box((0, 0, 0), (17, 17, 3), p.STONE[3])
    model.box((0, 0, 3), (13, 13, 2.5), p.STONE[4])
    model.lathe(
        (0, 0, 0), [(5, 5), (3.8, 8), (3.8, 18), (5.6, 20), (5.6, 21.5), (0, 21.5)], masonry
    )
    model.lathe((0, 0, 0), [(2.5, 21.5), (6, 24), (7.2, 27.5), (6, 27.5)], p.BRASS[3])
    model.lathe((0, 0, 0), [(6, 26.6), (0, 27)], p.IRON[1])
    model.panel((2, 4.2, 10), (2.2, -2.2, 0), (0, 0, 9), p.CRIMSON[2])
    for x, y in ((8, 3), (6.5, 7), (-3, 8.5)):
        model.ball((x, y, 1.5), (2.4, 2.4, 1.8), p.GRASS[2])
    return model


def lit_shrine(unlit: Image.Image, phase: float) -> Image.Image:
    art = Painting(32, 64)
    flame(art, 16, 31, 22 + 2 * np.sin(phase * 4 * np.pi), phase)
    art.fill(art.oval(16.5 + round(4 * np.sin(phase * 7)), 13.5 - 12 * phase, 0.6), p.FLAME[3])
    return Image.alpha_composite(unlit, art.photograph(16, 63))


def slash(time: float) -> Image.Image:
    """The flash of a blow, centred on the pivot."""
    art = Painting(48, 48)
    along, across = (art.x - art.y) / 1.414, (art.x + art.y - 48) / 1.414
    for scale, color in ((1, p.FLAME[2]), (0.75, p.FLAME[3]), (0.5, p.FLAME[4])):
        reach, width = 14 + 12 * time, 4.5 * (1.15 - time) * scale
        bend = across + along**2 / 70
        art.fill(np.abs(bend) < width * (1 - (along / reach) ** 2), color)
        art.fill(np.abs(along) < width * 0.7 * (1 - np.abs(across) / (14 - 12 * time)), color)
    for angle in np.arange(7) * 0.9:
        x, y = 24 + (8 + 16 * time) * vector((np.cos(angle), np.sin(angle)))
        art.fill(art.oval(x, y, 1.6 - time), p.FLAME[3])
    return art.photograph(24, 24)


def marker(phase: float) -> Image.Image:
    """A ring on the ground, where she has been sent."""
    art = Painting(32, 32)
    radius = np.hypot(art.x - 16, (art.y - 16) * 2)
    angle = np.arctan2((art.y - 16) * 2, art.x - 16) / (np.pi / 2)
    art.fill((np.abs(radius - 10) < 1.4) & ((angle + phase) % 1 < 0.7), p.FLAME[3])
    art.fill(radius < 2.6, p.FLAME[4])
    return art.photograph(16, 16)


def write(folder: Path) -> None:
    sixths, eighths = [step / 6 for step in range(6)], [step / 8 for step in range(8)]
    unlit = photograph(shrine())
    animations: dict[str, Animation] = {
        "coin": ([coin(phase) for phase in eighths], 80),
        "heart": ([heart(phase) for phase in eighths], 110),
        "coin_side": ([without_shadow(coin(phase)) for phase in eighths], 80),
        "heart_side": ([without_shadow(heart(phase)) for phase in eighths], 110),
        "pot": ([photograph(pot())], 100),
        "pot_break": ([photograph(broken_pot(step / 5)) for step in range(6)], 60),
        "chest": ([photograph(chest(0))], 100),
        "chest_open": ([photograph(chest(degrees)) for degrees in (14, 45, 85, 118, 105)], 60),
        "sign": ([photograph(sign())], 100),
        "shrine": ([unlit], 100),
        "shrine_lit": ([lit_shrine(unlit, phase) for phase in sixths], 100),
        "slash": ([slash(step / 4) for step in range(4)], 45),
        "marker": ([marker(phase) for phase in sixths], 70),
    }
    write_sheet(folder, "things", animations, 8)
