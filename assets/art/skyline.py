"""The platformer template's distances. Each picture joins itself at left and right."""

from pathlib import Path

import numpy as np
from PIL import Image

import ground
from camera import cut_out, save_png
from model import Array, Mask, pick, rgb, scramble, vector

WIDTH, HEIGHT = 640, 576
MARGIN = 48  # Above and below what a screen shows from the middle of the map.
X, Y = np.meshgrid(np.arange(WIDTH) + 0.5, np.arange(HEIGHT) + 0.5 - MARGIN)
NOWHERE = X < 0
DITHER = vector([[0, 2], [3, 1]])[(Y + MARGIN).astype(int) % 2, X.astype(int) % 2] / 4 - 0.375
SKY = (0x5C94D8, 0x68A4E0, 0x7CB4E8, 0x94C4EC, 0xACD4EC, 0xC8E0E8, 0xE4E8DC, 0xF8ECD0)


def noise(steps: int, seed: int, x: Array = X, y: Array = 0.0 * Y) -> Array:
    return ground.noise(x / WIDTH, y / WIDTH, steps, seed, period=1)


def from_column(x: float) -> Array:
    return (X - x + WIDTH / 2) % WIDTH - WIDTH / 2


def sky() -> Image.Image:
    picture = pick(SKY, Y / 340 + DITHER * 0.05)
    for x, base, size in ((90, 150, 30), (340, 84, 20), (520, 180, 36), (240, 205, 16)):
        puffs = [(along, 1.05 - abs(along) / 3) for along in np.linspace(-2.2, 2.2, 7)]
        for color, shift in ((0xC4D0EC, 0), (0xE8ECF8, 4), (0xFFFCF4, 9)):
            for index, (along, bulk) in enumerate(puffs):
                radius = size * bulk * (0.7 + 0.4 * scramble(vector(index), vector(x)))
                across, down = from_column(x + along * size), Y - base + radius * 0.5
                lit = np.hypot(across + shift * 0.6, down + shift) < radius
                picture[lit & (np.hypot(across, down) < radius) & (Y < base)] = rgb(color)
    return cut_out(picture, ~NOWHERE)


def mountains() -> Image.Image:
    picture, inside = np.zeros((HEIGHT, WIDTH, 3)), NOWHERE.copy()
    for seed, (x, top) in enumerate(((10, 205), (290, 190), (560, 215), (150, 150), (430, 170))):
        across = from_column(x)
        crest = top + abs(across) * 0.78 + noise(24, seed) * 16 + noise(70, seed) * 6
        peak, below = Y > crest, Y - top
        is_shaded = across > noise(26, seed, Y) * below * 0.55 + noise(80, seed, Y) * 7
        is_shaded ^= (noise(44, seed, X + np.sign(-across) * Y, Y / 4) > 0.27) & (below > 14)
        is_snow = below + noise(60, seed) * 34 < 205 - top + 10
        colors = pick((0xA4B0D8, 0x8898CC, 0xF8F4F0, 0xBCC8E8), (is_shaded + 2 * is_snow) / 4 + 0.1)
        picture[peak] = colors[peak]
        inside |= peak
    haze = np.round(np.clip((Y - 235) / 110, 0, 1) * 4 + DITHER * 0.5)[..., None] / 4
    return cut_out(picture + (rgb(0xC4D8E0) - picture) * haze, inside)


def towers() -> tuple[Mask, Mask]:
    """An aqueduct between two towers, and the part of it all that is in shade."""
    bay = (X - 130) % 34 - 17
    stone = (X > 130) & (X < 322 + (Y - 268) // 6 * 5) & (Y > 268) & (X < 340)
    stone &= np.hypot(bay, (Y - 292).clip(max=0)) > 12
    shaded = stone & ((Y > 272) & (Y < 275) | (np.hypot(bay + 3, (Y - 292).clip(max=0)) < 12))
    for x, half, top in ((118, 17, 222), (520, 13, 256)):
        across = from_column(x)
        tower = (abs(across) < half + 3 * (Y < top + 14)) & (Y > top + 5 * (across % 9 < 4))
        slit = (abs(across + 3) < 2) & ((Y - top) % 30 > 21)
        shaded = np.where(tower, (across > half / 3) | slit | (abs(Y - top - 15) < 1), shaded)
        stone |= tower
    return stone, shaded


def hills() -> Image.Image:
    inside, shaded = towers()
    picture = pick((0xD8D0C8, 0x94A0BC), vector(shaded))
    ranges = ((322, 0x98C4B0, 0x80B0AC), (352, 0x84B89C, 0x6CA49C))
    for seed, (level, lit, plain) in enumerate(ranges):
        crest = level + 13 * np.sin(X / WIDTH * 2 * np.pi * (2 + seed) + seed) + noise(9, seed) * 12
        picture[Y > crest] = rgb(lit)
        picture[Y > crest + 9 + 18 * noise(40, seed, X, Y * 3.0)] = rgb(plain)
        inside |= Y > crest
    return cut_out(picture, inside)


def forest() -> Image.Image:
    picture, inside = np.zeros((HEIGHT, WIDTH, 3)), NOWHERE.copy()
    random = np.random.default_rng(5)
    rows = ((372, 0x5C9888, 0x4C8484), (410, 0x447C74, 0x38686C), (450, 0x34605C, 0x2C505C))
    for level, lit, plain in rows:
        for x in np.arange(0, WIDTH, 20) + random.uniform(-8, 8, WIDTH // 20):
            across, below = from_column(x), Y - level + random.uniform(0, 44)
            fir = (below > 0) & (abs(across) < below * 0.22 + below % 9 * 0.55)
            is_lit = (across < -below % 9 * 0.3 - 2) & (below < 60) & (below % 9 > 2)
            picture[fir] = pick((plain, lit), vector(is_lit[fir]))
            inside |= fir
    return cut_out(picture, inside)


# Each with its parallax along x and y.
LAYERS = {
    "sky": (sky, 0.05, 0.1),
    "mountains": (mountains, 0.1, 0.2),
    "hills": (hills, 0.25, 0.35),
    "forest": (forest, 0.5, 0.6),
}


def write_pictures(game: Path) -> None:
    for name, (draw, _, _) in LAYERS.items():
        save_png(draw(), game / "gfx" / f"{name}.png")
