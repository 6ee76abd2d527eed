"""Everything in gfx/title: the valley's layers at dusk and at dawn, the logo, and what moves."""

from pathlib import Path

import numpy as np

from aseprite import Animation, write_sheet
from camera import paste_grid, save_png
from lamplighter import front_luz
from lamplighter import palette as p
from lamplighter.front_icons import flame
from lamplighter.front_logo import logo
from lamplighter.front_moods import DAWN, DUSK, Mood
from lamplighter.front_paint import Painting, finer
from lamplighter.front_sky import WIDTH, cloud, sky
from lamplighter.front_valley import Valley, foreground

SKY_HEIGHT = 280  # The land covers the rest.
CLOUD_CELL = (240, 40)
# The width, height and brightness of each, from the highest to the lowest.
CLOUDS = ((200, 34, -0.6), (240, 40, 0.2), (170, 22, 1.2), (220, 18, 2))
LIT_WINDOW_SHARE = 0.4


def cloud_banks(mood: Mood) -> list[Painting]:
    return [
        cloud(mood, width, height, number * 7, brightness)
        for number, (width, height, brightness) in enumerate(CLOUDS)
    ]


def write_valley(folder: Path, name: str, mood: Mood) -> None:
    save_png(sky(mood).image().crop((0, 0, WIDTH, SKY_HEIGHT)), folder / f"{name}_sky.png")
    land = Valley(mood).painted(0 if mood.is_dawn else LIT_WINDOW_SHARE)
    front = foreground(mood)
    if not mood.is_dawn:
        lantern_light = np.exp(-(np.hypot((land.x - 132) / 46, (land.y - 426) / 13) ** 2))
        front.tint(p.FLAME[2], lantern_light * 0.36, 12)
    land.paste(front, 0, 0)
    save_png(land.image(), folder / f"{name}_land.png")
    cells = [bank.image().crop((0, 0, *CLOUD_CELL)) for bank in cloud_banks(mood)]
    save_png(paste_grid(cells, 1), folder / f"{name}_clouds.png")


def glow(radius: int) -> Painting:
    """To be added to what is under it."""
    art = Painting(radius * 2, radius * 2)
    nearness = (1 - np.hypot(art.x - radius, art.y - radius) / radius).clip(0, 1)
    ramp = finer((0, 0x401C08, 0x804818, 0xB07830), 6)
    art.shade(nearness > 0.1, ramp, nearness**2.2 * len(ramp), 0.9)
    return art


def fire(height: int, phase: float) -> Painting:
    art = Painting(32, 40)
    flame(art, 16, 40, height + 1.5 * np.sin(phase * 4 * np.pi), phase)
    return art


def bird(phase: float) -> Painting:
    art = Painting(16, 12)
    lift = 3 * np.cos(phase * 2 * np.pi)
    wings = ((2.5, 6 - lift), (5.5, 5 - lift / 2), (8, 6.5), (10.5, 5 - lift / 2), (13.5, 6 - lift))
    art.fill(art.line(1.2, *wings), p.NIGHT[3])
    return art


def write(demo: Path) -> None:
    folder = demo / "gfx" / "title"
    folder.mkdir(parents=True, exist_ok=True)
    write_valley(folder, "dusk", DUSK)
    write_valley(folder, "dawn", DAWN)
    save_png(logo().image(), folder / "logo.png")
    save_png(glow(64).image(), folder / "glow.png")
    phases = [step / 8 for step in range(8)]
    animations: dict[str, Animation] = {
        "luz": ([front_luz.luz(phase).photograph(*front_luz.FEET) for phase in phases], 150),
        "flame": ([fire(25, phase).photograph(16, 40) for phase in phases], 90),
        "bird": ([bird(phase).photograph(8, 6) for phase in phases], 80),
    }
    write_sheet(folder, "life", animations, 8)
