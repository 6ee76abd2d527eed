"""The isometric template's map, and the things that stand on it."""

from collections.abc import Callable
from pathlib import Path, PurePosixPath

import numpy as np

import creatures
import ground
import hill_tiles
import materials as m
import plants
import things
from camera import photograph
from hill_tiles import floor_names
from model import Model, scramble, sphere, vector
from tmx import Cell, Map, Tile, Tileset, Value, save_xml

# A digit is grass at that height. S and s are stairs from heights 1 and 0, r a ramp, = the bridge,
# H the house and c a crate.
LAND = """
~~~~~~~~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~000000~~~~~~~~~~~
~~~222222~00000000~~~~~~~~~~
~~~22222222000000000~~~~~~~~
~~22222222200000222000~~~~~~
~~222222222=====222000~~~~~~
~~22222222200000222000~~~~~~
~~222222222000000000000~~~~~
~~1122SS11100000000000000~~~
~~1111SS11100000000000000~~~
~~111111111rr0000000000000~~
~~111111111rr00000HHHH0000~~
~~~111111110000000HHHH0000~~
~~~000ss0000000000HHHH0000~~
~~0000ss000000000000000000~~
~~000000000000000000000000~~
~~00000000000000000000000~~~
~~00000000000000000000000~~~
~~~001100000000000000000~~~~
~~~001100000000000000000~~~~
~~~~00c000000000000000~~~~~~
~~~~~~00000000000000~~~~~~~~
~~~~~~~~~~~0000000~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~
""".split()
CELLS = {(x, y): mark for y, row in enumerate(LAND) for x, mark in enumerate(row)}
HOUSE = (18, 12)
HOUSE_WEST = [(HOUSE[0], HOUSE[1] + row) for row in range(hill_tiles.HOUSE_ROWS)]

# Terrains at the corners of cells, as rectangles: left, top, right and bottom, at each height.
COVER = {
    0: [
        ("paving", 13, 16, 17, 20),
        ("path", 14, 4, 14, 15),
        ("path", 13, 12, 13, 12),
        ("path", 7, 16, 7, 17),
        ("path", 8, 17, 10, 17),
        ("path", 10, 18, 12, 18),
        ("path", 19, 15, 20, 16),
        ("path", 18, 17, 20, 17),
    ],
    1: [("path", 7, 12, 11, 12), ("path", 7, 11, 7, 14)],
    2: [("path", 7, 7, 7, 9), ("path", 8, 7, 9, 7), ("path", 10, 6, 11, 7), ("paving", 4, 5, 5, 6)],
}

INDOORS = "star 20.2 12.7 | table 19.4 12.5 | bed 18.5 12.8 | barrel 21.5 12.5"
# What stands at each height.
THINGS = {
    0: """
        hero 15.7 18.7 | keeper 16.5 16.5 | slime 14.7 2.5 | well 14.3 17.3 | star 12.5 3.5
        barrel 22.5 14.4 22.6 13.8 | lamp 13.2 15.2 17.3 18.6 21.2 15.6 8.6 15.6 15.2 9.5 13.4 20.4
        oak 23.5 11.5 12.5 22.4 | maple 21.5 9.5 3.5 16.5 | almond 22.5 19.5 | cypress 24.5 14.5
        bush 11.5 8.4 9.5 14.5 19.5 21.5 4.5 14.5 24.4 16.6 17.4 12.4
        rocks 15.5 22.6 20.5 6.5 4.4 21.2
        roses 11.4 16.4 17.4 8.5 18.4 15.5 | daisies 10 20 21.5 17.5 16 12 18.5 21 5 17 20 9
        poppies 16 14 8.6 19 23 16.5 11.7 6.5 16.5 21.6 11.6 14.6 9 21.5
    """,
    1: """
        star 5.7 19.7 | slime 4.5 12.5 | lamp 9.5 10.5 | almond 3.5 10.8 | bush 8.5 9.5
        poppies 5 13.4 | daisies 9 13.2
    """,
    2: """
        star 17.7 6.5 4.5 5.5 | lamp 10.4 5.4 18.5 5.5 5.4 8.4 | oak 6.6 4.8 | cypress 2.6 7 3.5 4.5
        rocks 9.4 4.6 | roses 3.5 8.4 | daisies 8 5.4 17 7.4 | poppies 8.8 8.4
    """,
}


def star(phase: float) -> Model:
    """It turns and bobs. A ball is pressed into five points."""
    directions = sphere(12)
    angle = np.arctan2(directions[:, 0], directions[:, 2]) / (2 * np.pi) * 5
    reach = 1 / (0.115 + 0.25 * abs((angle + 0.5) % 1 - 0.5))
    points = directions * np.stack([reach, 0 * reach + 2.6, reach * 0.9], axis=1)
    body, model = Model(), Model()
    body.add(points, directions, vector([330, 270, 90]))
    model.include(body.turned(180 * phase - 45), at=(0, 0, 14 + 1.5 * np.sin(2 * np.pi * phase)))
    return model


def table() -> Model:
    model = Model()
    model.lathe((0, 0, 0), [(5, 0), (1.6, 2), (1.6, 9), (10, 9), (10, 11), (0, 11)], m.WOOD)
    model.lathe((0, 0, 0), [(7, 11.2), (0, 11.2)], m.CANVAS)
    model.rod((0, 0, 11), (0, 0, 16), 0.9, m.CANVAS)
    model.ball((0, 0, 18), (1.1, 1.1, 1.8), m.FLAME)
    return model


def bed() -> Model:
    model = Model()
    model.box((0, 0, 1), (20, 36, 5), m.WOOD)
    model.box((0, -18, 0), (20, 2, 15), m.planks(m.WOOD))
    model.box((0, 5, 4), (21, 25, 5), m.stripes((0xD8405C, m.CANVAS), 3.5))
    model.ball((0, -12, 8), (8, 4.5, 2.6), m.CANVAS)
    return model


def prop(build: Callable[[], Model], side: float, height: float, **more: Value) -> Tile:
    body: dict[str, Value] = {"solid": True, "width": side, "depth": side, "height": height}
    return Tile(lambda _: photograph(build()), {**body, **more})


def actor(name: str, kind: str, build: Callable[[], Model], **more: Value) -> Tile:
    """Tiled shows the tile, and the game the sheet."""
    sheet = PurePosixPath(f"../gfx/{name}.json")
    return Tile(lambda _: photograph(build()), {"body": "actor", "sheet": sheet, **more}, kind)


TREES = Tileset(
    "trees",
    (128, 112),
    4,
    {
        "oak": prop(lambda: plants.broadleaf(plants.GREEN, 1.15, 1), 0.4, 2.5, fade=True),
        "maple": prop(lambda: plants.broadleaf(plants.GOLD, 1, 5), 0.4, 2.5, fade=True),
        "almond": prop(lambda: plants.broadleaf(plants.BLOSSOM, 0.9, 3), 0.4, 2.5, fade=True),
        "cypress": prop(lambda: plants.cypress(64), 0.4, 2.5, fade=True),
    },
    origin=(44, 104),
    offset=(20, 8),
)
PROPS = Tileset(
    "things",
    (80, 80),
    7,
    {
        "hero": actor(
            "hero",
            "Hero",
            lambda: creatures.hero(creatures.Pose()),
            height=1.1,
            light="#605040",
            light_radius=2.5,
        ),
        "keeper": actor("keeper", "Keeper", creatures.keeper, height=1.1, facing=135),
        "slime": actor("slime", "Slime", lambda: creatures.slime(0, 0), height=0.4, speed=1.5),
        "lamp": prop(things.lamp, 0.2, 1.6, light="#ffc070", light_radius=4, light_flicker=0.1),
        "well": prop(things.well, 0.7, 1.4),
        "barrel": prop(things.barrel, 0.35, 0.5),
        "table": prop(table, 0.6, 0.45, light="#ffb060", light_radius=3.5, light_flicker=0.2),
        "bed": prop(bed, 0.65, 0.35, depth=1.15),
        "rocks": prop(lambda: things.rocks(1), 0.6, 0.35),
        "bush": prop(plants.bush, 0.5, 0.5),
        "roses": prop(lambda: plants.bush(0xFF6880), 0.5, 0.5),
        "daisies": Tile(lambda _: photograph(plants.flower_patch(0xFFFFFF, 1), outlined=False)),
        "poppies": Tile(lambda _: photograph(plants.flower_patch(0xF84C40, 2), outlined=False)),
        "star": Tile(
            lambda phase: photograph(star(phase)),
            {"light": "#a08040", "light_radius": 1.8},
            "Star",
            8,
            110,
        ),
    },
    origin=(36, 62),
    offset=(4, 18),
)
TILESETS = (hill_tiles.GROUND, hill_tiles.BLOCKS, hill_tiles.ROOF, TREES, PROPS)


def height(cell: Cell) -> int:
    mark = CELLS.get(cell, "~")
    return int(mark) if mark.isdigit() else int(mark == "S")


def variant(cell: Cell, count: int) -> int:
    return int(scramble(vector(cell[0]), vector(cell[1]), 4) * count)


def terrain_at(x: int, y: int, level: int) -> str:
    around = [CELLS.get((x - i, y - j), "~") for i, j in np.ndindex(2, 2)]
    if level == 0 and all(mark == "~" for mark in around):
        return "water"
    covers = (n for n, x0, y0, x1, y1 in COVER[level] if x0 <= x <= x1 and y0 <= y <= y1)
    return next(covers, "grass")


def is_meadow(x: int, y: int, level: int) -> bool:
    """It grows in patches, away from paths, water and the edges of terraces."""
    is_open = all(terrain_at(x + i - 1, y + j - 1, level) == "grass" for i, j in np.ndindex(3, 3))
    is_level = all(height((x - i, y - j)) == level for i, j in np.ndindex(2, 2))
    lushness = ground.noise(vector(x / 32), vector(y / 32), 11, level, period=1)
    return is_open and (is_level or level == 0) and bool(lushness > -0.12)


def floor_tile(cell: Cell, level: int) -> str:
    places = [(cell[0] + i, cell[1] + j, level) for j, i in np.ndindex(2, 2)]
    names = floor_names(tuple("meadow" if is_meadow(*at) else terrain_at(*at) for at in places))
    return names[variant(cell, len(names))]


def floors(level: int) -> dict[Cell, str]:
    """Cliffs have turf of their own, so the higher levels need only their paths."""
    tiles = {cell: floor_tile(cell, level) for cell in CELLS if height(cell) == level}
    if level == 0:
        return tiles | {cell: "boards" for cell, mark in CELLS.items() if mark == "H"}
    tiles = {cell: name for cell, name in tiles.items() if name.count("grass") < 4}
    return tiles | {cell: "deck" for cell, mark in CELLS.items() if mark == "=" and level == 2}


def shades(level: int) -> dict[Cell, str]:
    tiles = {}
    for x, y in (cell for cell in CELLS if height(cell) == level):
        if CELLS.get((x, y + 1)) == "=":
            tiles[x, y] = "full-shade"
        elif height((x - 1, y)) > level or (x - hill_tiles.HOUSE_COLUMNS, y) in HOUSE_WEST:
            tiles[x, y] = "shade"
    return tiles


def house_walls() -> dict[Cell, str]:
    """Its near walls are on the far edges of the cells outside it."""
    (left, top), columns, rows = HOUSE, hill_tiles.HOUSE_COLUMNS, hill_tiles.HOUSE_ROWS
    tiles = {}
    for x, near in enumerate(("wall-north", "door", "window-north", "window-north"), left):
        tiles[x, top], tiles[x, top + rows] = "wall-north", near
    for y, side in enumerate(("wall-west", "window-west", "wall-west"), top):
        tiles[left, y] = tiles[left + columns, y] = side
    return tiles | {HOUSE: "wall-corner"}


def blocks(level: int) -> dict[Cell, str]:
    tiles = house_walls() if level == 0 else {}
    for (x, y), mark in CELLS.items():
        if height((x, y)) > level + 1:
            tiles[x, y] = f"rock-{variant((x, y), 2)}"
        elif height((x, y)) == level + 1:
            rims = "n" * (height((x, y - 1)) <= level) + "w" * (height((x - 1, y)) <= level)
            tiles[x, y] = f"cliff-{rims or variant((x, y), 3)}"
        elif (mark, level) in (("s", 0), ("S", 1)):
            tiles[x, y] = "stairs-low" if CELLS[x, y - 1] == mark else "stairs-high"
        elif (mark, level) == ("r", 0):
            tiles[x, y] = "ramp-low" if CELLS[x - 1, y] == mark else "ramp-high"
        elif (mark, level) == ("c", 0):
            tiles[x, y] = "crate"
        elif (mark, level) == ("=", 0) and x % 3 == 0:
            tiles[x, y] = "trestle"
        elif (mark, level) == ("=", 2):
            tiles[x, y] = "railing-north"
    return tiles


def write_map(game: Path) -> None:
    hill = Map(
        (len(LAND[0]), len(LAND)),
        hill_tiles.GROUND.size,
        TILESETS,
        {"ambient": "#8878b8"},
        orientation="isometric",
        backgroundcolor=f"#{ground.SEA_COLOR:06x}",
    )
    for level, listing in THINGS.items():
        rise = level * hill.unit
        for name, tiles in (("ground", floors), ("shade", shades), ("blocks", blocks)):
            if (name, level) == ("blocks", 0):
                hill.add_listed(hill.add_layer("objectgroup", "indoors"), INDOORS)
            if tiles(level):
                hill.add_tiles(f"{name} {level}", tiles(level), rise)
        hill.add_listed(hill.add_layer("objectgroup", f"things {level}", rise), listing)
    bridge = [cell for cell, mark in CELLS.items() if mark == "="]
    hill.add_tiles("near railings 2", dict.fromkeys(bridge, "railing-south"), 2 * hill.unit)
    near_corner = (HOUSE[0] + hill_tiles.HOUSE_COLUMNS - 1, HOUSE[1] + hill_tiles.HOUSE_ROWS - 1)
    hill.add_tiles("roofs", {near_corner: "roof"}, int(hill_tiles.WALL_HEIGHT * hill.unit))
    save_xml(hill.root, game / "maps" / "hill.tmx")
    for tileset in TILESETS:
        tileset.write(game)


def write_pictures(game: Path) -> None:
    for tileset in TILESETS:
        tileset.write_picture(game)
