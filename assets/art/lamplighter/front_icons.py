"""The icons of the items and of the display, and the frame of the panels."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
from PIL import Image

from camera import paste_grid, save_png
from lamplighter import palette as p
from lamplighter.front_paint import Painting, Ramp, grown
from model import Mask

ICON_SIDE = 24
PANEL_SIDE = 48


def heart_shape(art: Painting, x: float, y: float, size: float, turn: float = 1) -> Mask:
    across, up = np.abs(art.x - x) / (size * turn), (y - art.y) / size
    lobes = np.hypot(across - 0.47, up - 0.36) < 0.54
    return np.asarray(lobes | ((up < 0.1) & (across < (up + 0.95) * 0.92)))


def flame(art: Painting, x: float, foot: float, height: float, phase: float = 0) -> None:
    for scale, color in zip((1, 0.78, 0.55, 0.3), p.FLAME[1:]):
        up = ((foot - art.y - (1 - scale) * height * 0.12) / (height * scale)).clip(0, 1)
        sway = np.sin(up * 5 - phase * 2 * np.pi) * up * height * 0.09
        width = np.sqrt(up) * (1 - up) * height * scale * 0.8
        art.fill(np.abs(art.x - x - sway) < width, color)


def oil(art: Painting) -> None:
    art.solid(art.oval(17.5, 10, 4) & ~art.oval(17.5, 10, 2.2), p.BRASS, 0.7)
    flask = art.oval(11, 15.5, 7.5, 7) | art.box(8, 5, 14, 10)
    art.solid(flask, p.WATER, 1.5, 3)
    art.solid(art.oval(11, 15.5, 6.5, 6) & (art.y > 13), p.FLAME[:4], 2, 2)
    art.fill(art.box(6, 13, 16, 14), p.FLAME[4])
    art.solid(art.box(9, 1, 13, 5), p.WOOD, 0.7, 3)
    art.solid(art.box(7, 5, 15, 7), p.BRASS, 0.7, 3)
    art.fill(art.box(6, 15, 7, 18) | art.box(7, 11, 9, 12), p.FLAME[4])


def bread(art: Painting) -> None:
    art.solid(art.line(12, (7.5, 15), (12, 11.5), (16.5, 10)), p.AUTUMN, 2.2, 2.4)
    for x, y in ((5.5, 12), (10, 8.5), (15, 6.5)):
        art.fill(art.line(1.6, (x + 1, y), (x + 3.5, y + 4)), p.AUTUMN[1])
        art.fill(art.line(1.6, (x, y), (x + 2.5, y + 4)), p.PLASTER[3])


def wick(art: Painting) -> None:
    """A plait, tied with a red thread."""
    art.solid(art.line(2, (17, 7), (21, 2)) | art.line(2, (17, 6), (17.5, 2)), p.SANDSTONE, 0.6, 3)
    art.solid(art.line(2, (18, 7), (22, 6)), p.SANDSTONE, 0.6, 3)
    for twist in range(6):
        x, y = 5 + twist * 2.1, 19 - twist * 2.1
        strand = art.oval(x, y - 1, 4, 2.2) if twist % 2 else art.oval(x + 1, y, 2.2, 4)
        art.fill(grown(strand) & (art.pixels[..., 3] > 0), p.SANDSTONE[1])
        art.solid(strand, p.SANDSTONE, 0.9, 3.4)
    art.solid(art.line(2.6, (14.5, 5.5), (18.5, 9.5)), p.CRIMSON, 0.7, 2.6)


def key(art: Painting, bow: Mask, ramp: Ramp) -> None:
    shaft = art.line(2.9, (10.5, 10.5), (20, 20))
    teeth = art.line(2.4, (19, 20), (17, 22)) | art.line(2.4, (16, 16), (13, 19))
    art.solid(bow | shaft | teeth & (art.y < 23), ramp, 0.8, 2.5)


def bronze_key(art: Painting) -> None:
    key(art, art.oval(7.5, 7.5, 6) & ~art.oval(7.5, 7.5, 2.8), p.AUTUMN)
    verdigris = art.oval(4, 11, 3) | art.oval(12, 7, 1.6) | art.oval(15, 18, 2)
    art.fill(verdigris & (art.pixels[..., 3] > 0), p.SPIRIT[2])


def silver_key(art: Painting) -> None:
    rings = [(5.5, 10), (5.5, 5.5), (10, 5.5)]
    bow = np.any([art.oval(x, y, 4) for x, y in rings], axis=0)
    key(art, bow, (*p.SLATE[1:], p.BONE[4]))
    art.solid(art.oval(7, 7, 2.3), p.SPIRIT, 0.8)


def crypt_key(art: Painting) -> None:
    key(art, art.oval(8, 8, 4), (*p.IRON[1:], p.BONE[3]))
    art.solid(art.oval(8, 6.5, 6, 5.5) | art.box(5, 9, 11, 14), p.BONE, 1.2, 3)
    art.fill(art.box(4, 6, 7, 9) | art.box(9, 6, 12, 9) | art.box(7, 10, 9, 11), p.INK)


def ember(art: Painting) -> None:
    flame(art, 12, 21, 22, 0.2)
    coal = art.polygon((5, 18), (8, 14), (15, 13.5), (19, 18), (16, 23), (8, 23))
    art.solid(coal, (*p.CRIMSON[:2], *p.FLAME[:2]), 1.2, 1.3)
    cracks = art.line(1.2, (8, 19), (12, 17), (13, 21)) | art.line(1.2, (12, 17), (15, 15))
    art.fill(cracks, p.FLAME[3])


def charm(art: Painting) -> None:
    art.solid(art.oval(12, 6, 6, 5) & ~art.oval(12, 6, 4.6, 3.7), p.BRASS, 0.6, 2.6)
    art.solid(heart_shape(art, 12, 15, 8.6), p.BRASS, 0.9, 2.6)
    art.solid(heart_shape(art, 12, 14.8, 5.6), p.SPIRIT, 1.2)
    art.fill(art.box(8, 12, 10, 13), p.SPIRIT[4])


def lens(art: Painting) -> None:
    art.solid(art.oval(12, 12, 10), p.BRASS, 0.9, 2.5)
    art.fill(art.oval(12, 12, 7.8), p.BRASS[0])
    rings = np.hypot(art.x - 12, art.y - 12) % 2.4 < 1
    art.shade(art.oval(12, 12, 7), p.WATER, 2.4 + rings + (art.x + art.y - 24) / 12)
    art.fill(art.line(1.4, (7.5, 11), (8.5, 8.5), (11, 7.5)), p.BONE[4])


def spinning_coin(art: Painting, x: float, y: float, radius: float, turn: float = 1) -> None:
    across = max(radius * abs(turn), 1.1)
    art.fill(art.oval(x + (1 - abs(turn)) * 2 * np.sign(turn), y, across, radius), p.BRASS[1])
    art.solid(art.oval(x, y, across, radius), p.BRASS, 0.8, 2.9)
    if across > 2.5:
        face = art.oval(x, y, across * 0.7, radius * 0.7)
        art.shade(face, p.BRASS, 2.5 + (art.x - x + art.y - y) / 99)
        star = np.abs(art.x - x) / across * 1.5 + np.abs(art.y - y) / radius < 0.56
        art.fill(star, p.BRASS[4])


def coin(art: Painting) -> None:
    spinning_coin(art, 12, 12, 8)


def heart(art: Painting) -> None:
    art.solid(heart_shape(art, 12, 12, 9.6), p.CRIMSON, 1.6, 2.3)
    art.fill(art.box(6, 6, 9, 7) | art.box(5, 7, 7, 9), p.PLASTER[4])


def heart_empty(art: Painting) -> None:
    shape = heart_shape(art, 12, 12, 9.6)
    art.fill(shape, p.NIGHT[4])
    art.shade(shape & ~grown(~shape), p.NIGHT, 1.0 + (art.y > 8))


def bag(art: Painting) -> None:
    art.solid(art.oval(12, 8, 7, 6.5) & ~art.oval(12, 8, 5, 4.6), p.WOOD, 0.7)
    art.solid(grown(grown(art.box(5, 10, 19, 20))), p.WOOD, 1.3, 2.4)
    flap = art.oval(12, 9, 10, 7) & (art.y > 7)
    art.fill(np.roll(flap, 1, 0) & art.box(3, 8, 21, 20), p.WOOD[0])
    art.solid(flap, p.WOOD, 1, 3.1)
    art.solid(art.box(10, 13, 14, 18), p.BRASS, 0.7, 3)
    art.fill(art.box(11, 15, 13, 16), p.BRASS[0])


def pause(art: Painting) -> None:
    art.solid(art.box(6, 5, 10, 19) | art.box(14, 5, 18, 19), p.BRASS, 0.8, 3)


def pointer(art: Painting) -> None:
    """Its tip is the frame's top left corner."""
    arrow = art.polygon((1, 0.5), (13, 12.5), (6, 12.5), (1, 17)) | art.line(3, (6, 11), (9, 17))
    art.solid(arrow & (art.y > 1), (*p.BRASS[1:], p.FLAME[4]), 0.8, 2.9)


def no_pointer(_art: Painting) -> None:
    """For while the mouse is not in use."""


def goal(art: Painting) -> None:
    """A lantern, which marks what she has to do."""
    art.solid(art.oval(12, 4, 3) & ~art.oval(12, 4, 1.4), p.BRASS, 0.6, 2.6)
    glass = art.polygon((6, 10), (18, 10), (16.5, 20), (7.5, 20))
    art.fill(glass, p.BRASS[1])
    glow = 4.6 - np.hypot(art.x - 12, (art.y - 15.5) * 0.7) * 0.6
    art.shade(glass & ~grown(~glass), p.FLAME, glow)
    art.solid(art.polygon((10, 6), (14, 6), (19.5, 11), (4.5, 11)), p.BRASS, 0.8, 2.5)
    art.solid(art.box(7, 19, 17, 22), p.BRASS, 0.8, 2.3)


def cursor(art: Painting) -> None:
    flame(art, 12, 19, 16, 0.1)


ICONS: tuple[Callable[[Painting], None], ...] = (
    *(oil, bread, wick, crypt_key, bronze_key, silver_key, ember, charm, lens),
    *(coin, heart, heart_empty, bag, pause, pointer, goal, no_pointer),
)


def icon(paint: Callable[[Painting], None]) -> Image.Image:
    art = Painting(ICON_SIDE, ICON_SIDE)
    paint(art)
    art.outline()
    return art.image()


def write_named_frames(path: Path, pictures: Mapping[str, Image.Image], columns: int) -> None:
    """Pictures of one size, as Aseprite exports them in a hash."""
    save_png(paste_grid(list(pictures.values()), columns), path.with_suffix(".png"))
    lines = []
    for index, (name, picture) in enumerate(pictures.items()):
        row, column = divmod(index, columns)
        width, height = picture.size
        area = {"x": column * width, "y": row * height, "w": width, "h": height}
        lines.append(f'"{name}": {json.dumps({"frame": area})}')
    frames = ",\n".join(lines)
    text = f'{{"frames": {{\n{frames}}},\n"meta": {{"image": "{path.stem}.png"}}}}\n'
    path.write_text(text, encoding="utf-8")


def panel() -> Image.Image:
    """Night-blue cloth in a brass frame. Its borders are 8 pixels."""
    art = Painting(PANEL_SIDE, PANEL_SIDE)
    from_side = np.minimum(art.x, PANEL_SIDE - art.x) - 0.5
    from_end = np.minimum(art.y, PANEL_SIDE - art.y) - 0.5
    depth = np.minimum(np.minimum(from_side, from_end), from_side + from_end - 2)
    is_lit = np.where(from_side < from_end, art.x, art.y) < PANEL_SIDE / 2
    art.fill(depth >= 0, p.INK)
    art.shade(depth == 1, p.BRASS, 2.0 + is_lit)
    art.shade(depth == 2, p.BRASS, 1.0 + is_lit)
    art.fill(depth == 3, p.NIGHT[0])
    art.fill(depth == 4, p.NIGHT[2])
    art.fill(depth > 4, p.NIGHT[1])
    stud = np.abs(from_side - 3) + np.abs(from_end - 3)
    art.fill(stud <= 4, p.INK)
    art.solid(stud <= 3, p.BRASS, 0.7, 2.8)
    art.fill(stud <= 1, p.CRIMSON[2])
    art.fill(stud == 0, p.CRIMSON[4])
    return art.image()


def write(folder: Path) -> None:
    write_named_frames(folder / "icons.json", {each.__name__: icon(each) for each in ICONS}, 8)
    flame_icon = icon(cursor)
    save_png(flame_icon.crop(flame_icon.getbbox()), folder / "cursor.png")
    save_png(panel(), folder / "panel.png")
