"""Flames, glows, and the marks that the fight leaves on the ground. Most are added to the picture."""

from pathlib import Path

import numpy as np
from PIL import Image

from aseprite import write_sheet
from camera import SHADOW, SHADOW_ALPHA, SIDE, cut_out, save_png
from lamplighter import palette as p
from lamplighter.beacon_paint import cells, dither, noise, over, ramp
from lamplighter.beacon_sky import pixels
from model import Array, rgb, vector

FLAME_FRAMES = 8


def about_middle(width: int, height: int) -> tuple[Array, Array]:
    x, y = pixels((width, height))
    return x - width // 2, y - height // 2


def flame(height: float, phase: float, colors: tuple[int, ...]) -> Image.Image:
    """Two drifts of noise take turns, so that it loops."""
    x, y = about_middle(SIDE, SIDE)
    u, v = x / height, -y / height
    grain = 4 + height / 30
    licks = sum(noise(u * grain * 1.5, (v - 0.6 * age) * grain * 0.7, 3, 2) * np.sin(np.pi * age)
                for age in (phase, (phase + 0.5) % 1))
    u = u + 0.07 * v * np.sin(7 * v - 2 * np.pi * phase)
    body = 1 - np.hypot(u / (0.33 - 0.16 * v.clip(0, 1)), (v - 0.14) / np.where(v > 0.14, 0.8, 0.2))
    heat = body + licks * (0.15 + 0.9 * v.clip(0, 0.7))
    return cut_out(ramp(colors, 0.4 + heat * 5.2, 1), (heat > 0) & (v < 1.1))


def glow(radius: int, color: int, strength: float) -> Image.Image:
    x, y = about_middle(2 * radius, 2 * radius)
    level = (1 - np.hypot(x, y) / radius).clip(0) ** 2 * strength
    level = np.round(level * 20 + dither(x, y) * 0.99) / 20
    return cut_out(rgb(color) * level[..., None], level > 0)


def sun() -> Image.Image:
    x, y = about_middle(200, 200)
    radius, rays = np.hypot(x, y), np.cos(np.arctan2(y, x) * 12)
    alpha = np.where(radius < 25, 1, (1 - radius / 100).clip(0) ** 1.5 * (0.85 + 0.2 * (rays > 0.2)))
    colors = over(rgb(p.FLAME[4]) + 0 * x[..., None], radius < 23, vector([255, 255, 245]))
    return Image.fromarray(np.dstack([colors, np.round(alpha * 16) * 255 / 16]).astype(np.uint8))


def moon() -> Image.Image:
    x, y = about_middle(96, 96)
    is_lit = (np.hypot(x, y) < 17) & (np.hypot(x - 8, y + 4) > 16)
    face = ramp(p.BONE, 3.4 + 2 * noise(x / 4, y / 4, 2, 2), 1) * 0.85
    halo = vector(glow(48, p.SLATE[3], 0.55))[..., :3]
    colors = over(halo, is_lit, face)
    return cut_out(colors, colors.any(axis=-1))


def twinkle(phase: float, color: int) -> Image.Image:
    x, y = about_middle(8, 8)
    reach = 2.4 + 1.4 * np.cos(2 * np.pi * phase)
    level = (1 - (abs(x) + abs(y)) / reach).clip(0) ** 1.6 * np.where(x * y == 0, 1, 0.5)
    return cut_out(rgb(color) * level[..., None], level > 0)


def crater() -> Image.Image:
    x, y = about_middle(96, 48)
    radius, angle = np.hypot(x, 2 * y), np.arctan2(2 * y, x)
    shards = cells(angle * 1.6, radius / 26, 1, 4)
    is_crack = (shards.edge * radius < 1.1) & (radius < 30 + 34 * noise(vector(angle * 2), x * 0, 5, 1))
    alpha = np.where(is_crack, 170, 50 * (radius < 19))
    return Image.fromarray(np.dstack([rgb(p.INK) * (alpha > 0)[..., None], alpha]).astype(np.uint8))


def shadow() -> Image.Image:
    x, y = about_middle(176, 72)
    alpha = np.ceil((1 - np.hypot(x / 88, y / 36)).clip(0, 0.4) * 10) * SHADOW_ALPHA / 4
    return Image.fromarray(np.dstack([vector(SHADOW) * (alpha > 0)[..., None], alpha]).astype(np.uint8))


def write_effects(folder: Path) -> None:
    phases = np.arange(FLAME_FRAMES) / FLAME_FRAMES
    write_sheet(folder, "flames", {"fire": ([flame(40, each, p.FLAME) for each in phases], 80),
                                   "spirit": ([flame(34, each, p.SPIRIT) for each in phases], 80)}, 8)
    write_sheet(folder, "blaze", {"fire": ([flame(125, each, p.FLAME) for each in phases], 80)}, 8)
    pictures = {"warm_glow": glow(44, p.FLAME[2], 0.55), "great_glow": glow(150, p.FLAME[2], 0.7),
                "spirit_glow": glow(12, p.SPIRIT[2], 0.7), "sun": sun(), "crater": crater(),
                "shadow": shadow()}
    for name, picture in pictures.items():
        save_png(picture, folder / f"{name}.png")
