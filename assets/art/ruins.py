"""The platformer template's map, and the things that stand on it."""

from collections.abc import Callable
from pathlib import Path, PurePosixPath

import numpy as np

import creatures
import materials as m
import plants
import ruins_tiles
import skyline
import things
from camera import profile
from hill import variant
from model import CELL, Model, grid, pick, unit, vector
from tiled import child
from tmx import Cell, Map, Properties, Tile, Tileset, Value, save_xml

# # earth, B bricks, x cracked bricks, H a ladder, T and - boards, | a post, : a wall behind, with
# ( ) [ ] an arch in it and < > broken ends. The slopes are / and \, and the gentle 12 and 34.
LAND = r"""
............................................................................................
............................................................................................
......................................................<:>...................................
.....................................................<():>..................................
.....................................................:[]::>.................................
....................................................HBBBBBBxxxxxxBBB........................
....................................................HBBBBBB........B........................
...................................................<HBBBBBB........B........................
..................................................<:HBBBBBB:>....<:B####\...................
..................................................::HBBBBBB:::><:::B#####\..........<::>....
...........................-T-...................<::HBBBBBB:()::():B######\.........:():>...
............................|....BBB###........###########B:[]::[]:B#######34.......:[]::...
.......................-T-..|...<BBB###........###########B:[]::[]:B########################
............12#####\....|...|..<:BBB###.........##########B:[]::[]:B########################
..........12##########################..........##########B:[]::[]:B########################
######################################...........#########B:[]::[]:B########################
#####################################............#########B:[]::[]:B########################
#####################################............#########B:[]::[]:B########################
""".split()
CELLS = {(x, y): mark for y, row in enumerate(LAND) for x, mark in enumerate(row)}
SLOPES = dict(zip("/\\1234", ruins_tiles.SLOPES))
PLAIN = {"x": "cracked", "H": "ladder", "T": "board", "-": "plank"}
BEHIND = {"|": "post", "<": "wall-rising", ">": "wall-falling"}
BEHIND |= {"(": "arch-left", ")": "arch-right", "[": "jamb-left", "]": "jamb-right"}

SCENERY = """
    oak 1.5 15 17 13 79.5 12 | almond 8 15 70.5 8 | maple 37 11 90.5 12 | cypress 21.5 14 48.6 11
    bush 3.2 15 15 13 26.5 14 69 8 81 12 | roses 9.2 15 30 14 36.2 11 89 12 | rocks 22.6 14 77.8 12
    sign 6 15 | torch 53.5 4.2 57.5 4.2 84.5 11.2 87.5 11.2
"""
ACTORS = """
    hero 4.5 15 | checkpoint 35 11 50 11 66.5 5 | goal 86 12
    coin 11 13.4 13 12.4 15 12.2 17 12.2 24.5 11.4 27.5 9.4 28.5 9.4 29.5 9.4 42 10.2 44 10.2
    coin 55 4.4 60.5 4.4 62 3.4 63.5 4.4 73 8.6 75 10.6
"""
# Those that go to and fro, each with its first and last x and its y.
PATROLS = (("beetle", 21, 31.5, 14), ("ferry", 40.6, 45.4, 11.5), ("beetle", 78, 83, 12))


def coin(phase: float) -> Model:
    model, disc = Model(), Model()
    face = [(0, 1.6), (3.6, 1.6), (4.6, 0.6), (6, 0.6), (6.6, 1.6), (8, 1.2), (8, 0)]
    disc.lathe((0, 0, 0), face[::-1], lambda u, v: vector([290, 220, 60]))
    for side in (-90, 90):
        model.include(disc.turned(side, axis=0).turned(180 * phase), at=(0, 0, 9))
    return model


def flag(phase: float, height: float, color: int) -> Model:
    model = Model()
    model.lathe((0, 0, 0), [(5, 0), (4, 3), (0, 3)], m.STONES[0])
    model.rod((0, 0, 3), (0, 0, height), 0.9, m.CANVAS)
    model.ball((0, 0, height + 1), 1.8, m.FLAME)
    width, drop = height * 0.42, height * 0.28
    u, v = grid(width, drop)
    u, v = (each[u < width - drop / 2 + abs(v - drop / 2)] for each in (u, v))
    wave = u / 2.6 - 2 * np.pi * phase
    points = np.stack([u + 1, 0 * u, height - 2 - v + np.sin(wave) * u / 12], axis=1)
    normals = unit(np.stack([np.cos(wave), 0 * u + 1, 0.3 - 0.5 * np.cos(wave)], axis=1))
    model.add(points, normals, pick((color, color, m.CANVAS, color, color), v / drop))
    return model


def torch(phase: float) -> Model:
    model = Model()
    model.lathe((0, 0, 0), [(0.6, 0), (1.2, 7), (3, 9), (3, 10)], m.IRON)
    for layer, color in enumerate((0xFF6030, 0xFFB840, 0xFFFCC0)):
        for rise in np.linspace(0, 1, 8):
            sway = rise * 1.3 * np.sin(2 * np.pi * phase + 4 * rise)
            place = (sway, 2 * layer, 12 + rise * (8 - 2.5 * layer))
            model.ball(place, (3 - 0.8 * layer) * (1.1 - rise), color)
    for part in model.parts[3:]:
        part[:, 3:6] = (0, 0.6, 0.8)  # A flame has no shaded side.
    return model


def sign() -> Model:
    model = Model()
    model.rod((0, 0, 0), (0, 0, 21), 1.2, m.WOOD)
    model.panel(
        (-8, 2, 11), (18, 0, 0), (0, 0, 8), m.PALE_WOOD, lambda u, v: u + abs(v - 4) < 18
    )
    for start in ((-5, 2.5, 15), (2.5, 2.5, 17), (2.5, 2.5, 13)):
        model.rod(start, (5, 2.5, 15), 0.5, m.DARK_WOOD)
    return model


def raft() -> Model:
    model = Model()
    for x in np.linspace(-40, 40, 6):
        model.ball((x, 0, 6), (7.5, 2, 6), m.WOOD)
        model.ball((x, 2, 6), (4.6, 0.8, 3.6), m.PALE_WOOD)
    model.rod((-45, 3, 12.5), (45, 3, 12.5), 3, m.PALE_WOOD)
    return model


def picture(build: Callable[[], Model], scale: float = creatures.SIDE_SCALE) -> Tile:
    return Tile(lambda _: profile(above_ground(build()), scale))


def above_ground(model: Model) -> Model:
    model.parts = [part[part[:, 2] >= 0] for part in model.parts]
    return model


def actor(name: str, model: Callable[[], Model], **more: Value) -> Tile:
    """Tiled shows the tile, and the game the sheet."""
    sheet = PurePosixPath(f"../gfx/{name}.json")
    properties: Properties = {"body": "actor", "sheet": sheet, **more}
    return Tile(lambda _: creatures.from_the_side(model()), properties, name.title())


def banner(kind: str, height: float, color: int) -> Tile:
    area: dict[str, Value] = {"body": "trigger", "width": 1, "height": 4}
    return Tile(lambda phase: profile(flag(phase, height, color), 1.7), area, kind, 4, 140)


TREES = Tileset(
    "trees",
    (112, 160),
    4,
    {
        "oak": picture(lambda: plants.broadleaf(plants.GREEN, 1.15, 1), 1.9),
        "maple": picture(lambda: plants.broadleaf(plants.GOLD, 1, 5), 1.9),
        "almond": picture(lambda: plants.broadleaf(plants.BLOSSOM, 0.9, 3), 1.9),
        "cypress": picture(lambda: plants.cypress(64), 1.9),
    },
    origin=(56, 160),
    alignment="bottom",
)
PROPS = Tileset(
    "things",
    (96, 96),
    8,
    {
        "hero": actor("hero", lambda: creatures.hero(creatures.Pose()), width=0.6, height=1.35),
        "beetle": actor("beetle", lambda: creatures.beetle(0), width=0.9, height=0.6, speed=1.5),
        "ferry": Tile(
            lambda _: profile(raft(), 1),
            {"body": "platform", "width": 3, "height": 0.5, "speed": 2},
            "Ferry",
        ),
        "bush": picture(plants.bush),
        "roses": picture(lambda: plants.bush(0xFF6880)),
        "rocks": picture(lambda: things.rocks(1)),
        "sign": picture(sign),
        "checkpoint": banner("Checkpoint", 32, 0x3884E0),
        "goal": banner("Goal", 52, 0xF04038),
        "torch": Tile(lambda phase: profile(torch(phase), 1.5), frame_count=4, frame_ms=110),
        "coin": Tile(
            lambda phase: profile(coin(phase), 1.1),
            {"width": 0.6, "height": 0.6},
            "Coin",
            6,
            100,
        ),
    },
    origin=(48, 96),
    alignment="bottom",
)
TILESETS = (ruins_tiles.TILES, TREES, PROPS)


def mark_at(x: int, y: int) -> str:
    return CELLS.get((x, y), "#" if y > 0 else ".")


def solid_tile(cell: Cell) -> str | None:
    (x, y), mark = cell, CELLS[cell]
    above = mark_at(x, y - 1)
    if mark in SLOPES or (mark == "#" and above in SLOPES):
        left, right = SLOPES.get(mark) or SLOPES[above]
        return f"{'under' if mark == '#' else 'slope'}-{left}-{right}"
    if mark == "#":
        around = (above, mark_at(x + 1, y), mark_at(x, y + 1), mark_at(x - 1, y))
        solids = ("#", "B", *SLOPES)
        bare = "".join(side for side, other in zip("nesw", around) if other not in solids)
        return f"earth-{bare}-{variant(cell, ruins_tiles.INNER_VARIANTS) if bare in 'n' else 0}"
    if mark == "B":
        return f"{'brick' if above == 'B' else 'mossy'}-{variant(cell, 3)}"
    return PLAIN.get(mark)


def back_tile(cell: Cell) -> str | None:
    (x, y), mark = cell, CELLS[cell]
    if mark == ":" or (mark == "H" and mark_at(x - 1, y) in ":<"):
        return f"wall-{variant(cell, 3)}"
    return BEHIND.get(mark)


def plant_tile(cell: Cell) -> str | None:
    (x, y), mark = cell, CELLS[cell]
    if mark in ".|" and mark_at(x, y + 1) == "#" and y + 1 < len(LAND):
        return f"tufts-{variant(cell, 4)}"
    return "ivy" if mark in "B:" and variant((y, x), 7) == 0 else None


def add_actors(ruins: Map) -> None:
    layer = ruins.add_layer("objectgroup", "actors")
    ruins.add_listed(layer, ACTORS)
    for name, first, last, y in PATROLS:
        route = ruins.add_shape(layer, first, y, name=f"{name}'s route")
        child(route, "polyline", points=f"0,0 {int((last - first) * CELL)},0")
        ruins.add_object(layer, name, first, y, route=route)


def write_map(game: Path) -> None:
    size = (len(LAND[0]), len(LAND))
    ruins = Map(size, (CELL, CELL), TILESETS, {}, orientation="orthogonal")
    ruins.root.attrib.update(parallaxoriginx="320", parallaxoriginy=str(size[1] * CELL // 2))
    for name, (_, across, down) in skyline.LAYERS.items():
        layer = ruins.add_layer("imagelayer", name, parallaxx=across, parallaxy=down, repeatx=1)
        source = f"../gfx/{name}.png"
        child(layer, "image", source=source, width=skyline.WIDTH, height=skyline.HEIGHT)
    for name, choose in (("behind", back_tile), ("ground", solid_tile), ("plants", plant_tile)):
        ruins.add_tiles(name, {cell: tile for cell in CELLS if (tile := choose(cell))})
        if name == "behind":
            ruins.add_listed(ruins.add_layer("objectgroup", "scenery"), SCENERY)
    add_actors(ruins)
    save_xml(ruins.root, game / "maps" / "ruins.tmx")
    for tileset in TILESETS:
        tileset.write(game)


def write_pictures(game: Path) -> None:
    skyline.write_pictures(game)
    for tileset in TILESETS:
        tileset.write_picture(game)
