"""The opening video, filmed from the painted valley. Needs ffmpeg with libtheora and libopus."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from lamplighter import palette as p
from lamplighter.front_icons import flame
from lamplighter.front_moods import DUSK
from lamplighter.front_paint import Painting, curve, noise
from lamplighter.front_sky import WIDTH, sky
from lamplighter.front_title import cloud_banks
from lamplighter.front_valley import FIRE, ROAD, Valley, foreground
from lamplighter.sound_intro import write_intro_wav
from model import Array, rgb, vector

SIZE = (320, 192)
FRAMES_PER_SECOND = 15
SECONDS = 12
# The moments of the story, in seconds. levels/title/intro.bas times its captions by them.
CLOSE_ON_BEACON, BEACON_OUT, CLOSE_ON_VILLAGE, LANTERN_LIT = 3.6, 5.2, 6.6, 9.0
DISSOLVE_SECONDS = 0.4
WINDOW_STEPS = 10
CLOUD_PLACES = ((300, 22), (330, 150), (30, 178), (160, 212))


def between(time: float, moments: tuple[float, ...], values: tuple[float, ...]) -> float:
    return float(np.interp(time, moments, values))


def fire_strength(time: float) -> float:
    """It sinks, rallies twice, and dies."""
    moments = tuple(BEACON_OUT - before for before in (1.5, 1.2, 1, 0.7, 0.45, 0.15, 0))
    return between(time, moments, (1, 0.5, 0.9, 0.3, 0.65, 0.25, 0))


def framing(shot: int, time: float) -> tuple[int, int, int]:
    """The left and top of the view, and how many of the painting's pixels go to one of its own."""
    if shot == 0:
        return 0, 2 * round(between(time, (0, CLOSE_ON_BEACON), (26, 14))), 2
    if shot == 1:
        top = between(time, (CLOSE_ON_BEACON, CLOSE_ON_VILLAGE), (44, 22))
        return WIDTH - SIZE[0], round(top), 1
    return round(between(time, (CLOSE_ON_VILLAGE, LANTERN_LIT, SECONDS), (130, 166, 256))), 244, 1


class Stage:
    def __init__(self) -> None:
        self.valley = Valley(DUSK)
        self.sky = sky(DUSK).image()
        self.front = foreground(DUSK)
        self.clouds = [bank.image() for bank in cloud_banks(DUSK)]
        self.lands: dict[float, Image.Image] = {}

    def land(self, time: float) -> Image.Image:
        steps = between(time, (CLOSE_ON_VILLAGE + 0.5, LANTERN_LIT - 0.3), (WINDOW_STEPS, 0))
        lit_share = round(steps) / WINDOW_STEPS
        if lit_share not in self.lands:
            land = self.valley.painted(lit_share)
            land.paste(self.front, 0, 0)
            self.lands[lit_share] = land.image()
        return self.lands[lit_share]

    def view(self, shot: int, time: float) -> Array:
        whole = self.sky.copy()
        for bank, (x, y) in zip(self.clouds, CLOUD_PLACES):
            whole.alpha_composite(bank, (round(x + time * 2), y))
        whole.alpha_composite(self.land(time))

        left, top, scale = framing(shot, time)
        seen = whole.crop((left, top, left + SIZE[0] * scale, top + SIZE[1] * scale))
        art = Painting(*SIZE)
        art.pixels = vector(seen.reduce(scale))
        art.x, art.y = art.x * scale + left, art.y * scale + top
        gloom = between(time, (BEACON_OUT - 1, BEACON_OUT, LANTERN_LIT), (0, 0.15, 0.4))
        is_flame = (art.pixels[..., 0] > 240) & (art.y > 290)
        art.pixels[~is_flame] *= 1 - gloom * vector((1, 0.95, 0.5, 0))
        if time < BEACON_OUT:
            burn(art, time)
        elif shot == 1:
            smoulder(art, time - BEACON_OUT)
        if time > LANTERN_LIT:
            carry_lantern(art, time - LANTERN_LIT)
        return art.pixels[..., :3].clip(0, 255)


def carry_lantern(art: Painting, time: float) -> None:
    x = round(between(time, (0.4, SECONDS - LANTERN_LIT), (338, 412)))
    y = round(float(np.interp(x, *vector(curve(ROAD[:5])).T))) - round(time * 7) % 2
    shine(art, x + 5, y - 11, 15, min(time * 3, 1), lights_land=True)
    art.fill(art.line(3, (x, y - 7), (x, y - 2), (x - 2.5, y - 2), (x - 1, y - 6)), p.CRIMSON[2])
    art.fill(art.oval(x, y - 8, 2.2), p.CRIMSON[3])
    art.fill(art.box(x + 1, y - 9, x + 2, y - 7), p.SKIN[4])
    art.fill(art.line(1, (x + 2.5, y - 2), (x + 3.5, y - 14.5), (x + 5.5, y - 14.5)), p.WOOD[3])
    art.fill(art.box(x + 4, y - 13, x + 7, y - 10), p.FLAME[4])


def shine(
    art: Painting, x: float, y: float, radius: float, strength: float, lights_land: bool
) -> None:
    reach = np.hypot(art.x - x, art.y - y) / radius
    if lights_land:
        add_light(art, np.exp(-((reach / 2) ** 2)) * strength * 1.3, 0)
    add_light(art, 0 * reach, np.exp(-reach * 1.8) * strength)


def add_light(art: Painting, on_surfaces: Array, in_air: Array | float) -> None:
    warmth = rgb(p.DUSK[4]) / 255 * (1.1, 0.95, 0.7)
    colors = art.pixels[..., :3]
    colors += warmth * (colors * on_surfaces[..., None] + 255 * vector(in_air)[..., None])


def burn(art: Painting, time: float) -> None:
    strength = fire_strength(time)
    x, y = FIRE
    aim = between(time, (0, BEACON_OUT), (1.85, 3.3))
    off_aim = (np.arctan2(art.y - y + 8, art.x - x) - aim + np.pi) % (2 * np.pi) - np.pi
    beam = np.exp(-((off_aim / 0.13) ** 4)) * strength**2
    add_light(
        art,
        beam * ((art.y - 280) / 60).clip(0, 1) * 1.2,
        beam * 0.6 * np.exp(-np.hypot(art.x - x, art.y - y) / 300),
    )
    shine(art, x, y - 8, 34, strength, lights_land=True)
    flame(art, x, y, 4 + 22 * strength, time * 2.3)


def smoulder(art: Painting, time: float) -> None:
    x, y = FIRE
    rise = (y - art.y).clip(0)
    drift = x + rise**2 / 70 + noise(rise / 9 - time * 3, 0 * rise, 3) * rise * 0.5
    wisp = np.exp(-(((art.x - drift) / (1.2 + rise / 9)) ** 2)) * (rise > 0)
    art.tint(p.STONE[3], wisp * (time * 1.2 - rise / 45).clip(0, 0.6), 16)
    shine(art, x, y - 1, 5, max(1 - time, 0), lights_land=False)


def frames() -> Iterator[bytes]:
    stage = Stage()
    cuts = (0, CLOSE_ON_BEACON, CLOSE_ON_VILLAGE)
    for number in range(SECONDS * FRAMES_PER_SECOND):
        time = number / FRAMES_PER_SECOND
        shot = sum(time >= cut for cut in cuts) - 1
        share = min((time - cuts[shot]) / DISSOLVE_SECONDS, 1)
        before = stage.view(shot - 1, time) if shot and share < 1 else vector(0)
        mixture = stage.view(shot, time) * share + before * (1 - share)
        yield (
            (mixture * between(time, (SECONDS - 0.6, SECONDS - 0.1), (1, 0)))
            .astype(np.uint8)
            .tobytes()
        )


def write(demo: Path) -> None:
    (demo / "video").mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        sound = Path(scratch) / "intro.wav"
        write_intro_wav(sound, BEACON_OUT, LANTERN_LIT)
        source = f"-f rawvideo -pix_fmt rgb24 -s {SIZE[0]}x{SIZE[1]} -r {FRAMES_PER_SECOND} -i -"
        encoding = (
            "-vf scale=out_color_matrix=bt601:out_range=tv -pix_fmt yuv444p -c:v libtheora -q:v 9 -g 30 "
            "-c:a libopus -b:a 56k -fflags +bitexact -flags +bitexact"
        )
        command = [
            "ffmpeg",
            "-v",
            "error",
            "-y",
            *source.split(),
            "-i",
            str(sound),
            *encoding.split(),
        ]
        subprocess.run(
            [*command, str(demo / "video" / "intro.ogv")], input=b"".join(frames()), check=True
        )
