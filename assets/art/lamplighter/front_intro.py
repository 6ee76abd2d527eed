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
from lamplighter.front_sky import HEIGHT, WIDTH, cloud, sky
from lamplighter.front_title import CLOUDS
from lamplighter.front_valley import FIRE, ROAD, Valley, foreground
from lamplighter.sound_intro import write_intro_wav
from model import Array, rgb, vector

SIZE = (320, 192)
FRAMES_PER_SECOND = 15
SECONDS = 12
# The moments of the story, in seconds. levels/title/intro.bas times its captions by them.
CLOSE_ON_BEACON, BEACON_OUT, CLOSE_ON_VILLAGE, LANTERN_LIT = 3.6, 5.2, 6.6, 9.0
DISSOLVE_SECONDS = 0.4
CLOUD_PLACES = ((300, 22), (330, 150), (30, 178), (160, 212))


def between(time: float, moments: tuple[float, ...], values: tuple[float, ...]) -> float:
    return float(np.interp(time, moments, values))


def fire_strength(time: float) -> float:
    """It sinks, rallies twice, and dies."""
    moments = tuple(BEACON_OUT - before for before in (1.5, 1.2, 1, 0.7, 0.45, 0.15, 0))
    return between(time, moments, (1, 0.5, 0.9, 0.3, 0.65, 0.25, 0))


class Stage:
    """Makes the whole valley at any moment, for the camera to cut a view from."""

    def __init__(self) -> None:
        self.valley = Valley(DUSK)
        self.sky = sky(DUSK)
        self.front = foreground(DUSK)
        self.clouds = [cloud(DUSK, *size, seed * 7, light) for seed, (*size, light) in enumerate(CLOUDS)]
        self.lands: dict[float, Painting] = {}
        self.road = curve(ROAD)

    def land(self, time: float) -> Painting:
        lit_share = round(between(time, (CLOSE_ON_VILLAGE + 0.3, LANTERN_LIT - 0.3), (1, 0)) * 14) / 14
        if lit_share not in self.lands:
            self.lands[lit_share] = self.valley.painted(lit_share)
            self.lands[lit_share].paste(self.front, 0, 0)
        return self.lands[lit_share]

    def picture(self, time: float) -> Image.Image:
        art = Painting(WIDTH, HEIGHT)
        art.pixels = self.sky.pixels.copy()
        for bank, (x, y) in zip(self.clouds, CLOUD_PLACES):
            art.paste(bank, x + time * 2, y)
        is_land = self.land(time).pixels[..., 3:] > 0
        art.pixels = np.where(is_land, self.land(time).pixels, art.pixels)
        art.pixels[..., :3] *= between(time, (BEACON_OUT - 1, BEACON_OUT, LANTERN_LIT), (1, 0.88, 0.76))
        if time < BEACON_OUT:
            burn(art, time)
        elif time < CLOSE_ON_VILLAGE + DISSOLVE_SECONDS:
            smoulder(art, time - BEACON_OUT)
        if time > LANTERN_LIT:
            self.carry_lantern(art, time - LANTERN_LIT)
        return art.image().convert("RGB")

    def carry_lantern(self, art: Painting, time: float) -> None:
        x = round(between(time, (0.4, SECONDS - LANTERN_LIT), (338, 412)))
        outward = self.road[: self.road[:, 0].argmax() // 2 * 2]
        y = round(float(np.interp(x, *outward[outward[:, 0] < 450].T))) - round(time * 7) % 2
        shine(art, x + 5, y - 11, 15, min(time * 3, 1), lights_land=True)
        art.fill(art.polygon((x, y - 8), (x + 2, y - 1), (x - 4, y - 1)), p.CRIMSON[2])
        art.fill(art.oval(x, y - 8, 2.2), p.CRIMSON[3])
        art.fill(art.box(x + 1, y - 9, x + 2, y - 7), p.SKIN[4])
        art.fill(art.line(1, (x + 2.5, y - 2), (x + 3.5, y - 14.5), (x + 5.5, y - 14.5)), p.WOOD[3])
        art.fill(art.box(x + 4, y - 13, x + 7, y - 10), p.FLAME[4])


def shine(art: Painting, x: float, y: float, radius: float, strength: float, lights_land: bool) -> None:
    reach = np.hypot(art.x - x, art.y - y) / radius
    if lights_land:
        add_light(art, np.exp(-((reach / 2) ** 2)) * strength * 1.3, 0)
    add_light(art, 0 * reach, np.exp(-reach * 1.8) * strength)


def add_light(art: Painting, on_surfaces: Array, in_air: Array | float) -> None:
    warmth = rgb(p.FLAME[3]) / 255 * (1, 0.92, 0.8)
    colors = art.pixels[..., :3]
    colors += warmth * (colors * on_surfaces[..., None] + 255 * vector(in_air)[..., None])


def burn(art: Painting, time: float) -> None:
    strength = fire_strength(time)
    x, y = FIRE
    aim = between(time, (0, BEACON_OUT), (1.85, 3.3))
    off_aim = (np.arctan2(art.y - y + 8, art.x - x) - aim + np.pi) % (2 * np.pi) - np.pi
    beam = np.exp(-((off_aim / 0.13) ** 4)) * strength**2
    add_light(art, beam * (art.y > 300) * 1.1, beam * 0.6 * np.exp(-np.hypot(art.x - x, art.y - y) / 300))
    shine(art, x, y - 8, 34, strength, lights_land=True)
    flame(art, x, y, 4 + 22 * strength, time * 2.3)


def smoulder(art: Painting, time: float) -> None:
    x, y = FIRE
    rise = (y - art.y).clip(0)
    drift = x + rise**2 / 70 + noise(rise / 9 - time * 3, 0 * rise, 3) * rise * 0.5
    wisp = np.exp(-(((art.x - drift) / (1.2 + rise / 9)) ** 2)) * (rise > 0)
    art.tint(p.STONE[3], wisp * (time * 1.2 - rise / 45).clip(0, 0.6), 16)
    shine(art, x, y - 1, 5, max(1 - time, 0), lights_land=False)


def view(picture: Image.Image, shot: int, time: float) -> Array:
    """The first shot is the whole width of the valley. The others have the painting's own pixels."""
    if shot == 0:
        top = 2 * round(between(time, (0, CLOSE_ON_BEACON), (30, 18)))
        return vector(picture.crop((0, top, WIDTH, top + 2 * SIZE[1])).reduce(2))
    if shot == 1:
        left, top = WIDTH - SIZE[0], round(between(time, (CLOSE_ON_BEACON, CLOSE_ON_VILLAGE), (44, 22)))
    else:
        left, top = round(between(time, (CLOSE_ON_VILLAGE, LANTERN_LIT, SECONDS), (130, 166, 256))), 236
    return vector(picture.crop((left, top, left + SIZE[0], top + SIZE[1])))


def frames() -> Iterator[bytes]:
    stage = Stage()
    cuts = (0, CLOSE_ON_BEACON, CLOSE_ON_VILLAGE)
    for number in range(SECONDS * FRAMES_PER_SECOND):
        time = number / FRAMES_PER_SECOND
        picture = stage.picture(time)
        shot = sum(time >= cut for cut in cuts) - 1
        before = view(picture, shot - 1, time) if shot else 0
        share = min((time - cuts[shot]) / DISSOLVE_SECONDS, 1)
        mixture = view(picture, shot, time) * share + before * (1 - share)
        yield (mixture * between(time, (SECONDS - 0.6, SECONDS - 0.1), (1, 0))).astype(np.uint8).tobytes()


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
        command = ["ffmpeg", "-v", "error", "-y", *source.split(), "-i", str(sound), *encoding.split()]
        subprocess.run([*command, str(demo / "video" / "intro.ogv")], input=b"".join(frames()), check=True)
