"""Builds the crypt's map from its plan, and writes all of the level's art."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import product
from pathlib import Path
from xml.etree.ElementTree import Element

from hill import variant
from tiled import child
from tmx import Cell, Map, Tileset, Value, add_properties, save_xml

from lamplighter import crypt_plan as plan
from lamplighter import crypt_props, crypt_sheets
from lamplighter import palette as p
from lamplighter.crypt_floor import ground_name, ground_tiles
from lamplighter.crypt_plan import LAND, SEALED, Ground
from lamplighter.crypt_walls import block_tiles

AMBIENT = "#3c3a68"
SIDES = {"south": (0, 1), "east": (1, 0), "north": (0, -1), "west": (-1, 0)}
# What the walls that face each room are carved with, in turn.
WALL_RUNS = {
    "porch": ("mossy-0", "relics", "plain-1", "urn", "mossy-1"),
    "nave": ("loculi-0", "pilaster", "loculi-1", "urn", "relics"),
    "ossuary": ("charnel-0", "charnel-1", "pilaster", "loculi-1", "loculi-0"),
    "vault": ("plain-0", "urn"),
    "chamber": ("pilaster", "plain-0"),
    "stairs": ("plain-1", "loculi-0", "plain-0", "relics"),
    "water": ("mossy-0", "pilaster", "mossy-1"),
}
# The class, the name, x, y and the properties of each thing that a script brings to life.
THINGS: list[tuple[str, str, float, float, Mapping[str, Value]]] = [
    ("Place", "start", 10.9, 32, {"body": "none"}),
    ("Sign", "welcome", 14.3, 30.5, {"text": "crypt.welcome"}),
    ("Brazier", "porch_brazier", 16, 33.7, {}),
    ("Place", "moonbeam", 14.9, 31.9, {"body": "none"}),
    ("Place", "moonbeam", 21.4, 20, {"body": "none"}),
    ("Pot", "porch_pot", 13.6, 34.3, {}),
    ("Skeleton", "usher", 21.5, 29.4, {"ambush": "nave"}),
    ("Skeleton", "verger", 25.2, 27.6, {"ambush": "nave"}),
    ("Ambush", "nave", 21.5, 29.5, {"radius": 2.6}),
    ("Brazier", "nave_brazier", 20, 27.2, {}),
    ("Brazier", "causeway_brazier", 27.3, 27.3, {}),
    ("Pot", "nave_pot", 26.6, 23.5, {}),
    ("Pot", "aisle_pot", 19.4, 32.3, {}),
    ("Shade", "drowned", 34.5, 26.9, {}),
    ("Bat", "cistern_bat", 32, 31.6, {}),
    ("Bat", "pool_bat", 36.8, 30.5, {}),
    ("KeyStand", "bronze_key", 37.1, 26.9, {}),
    ("Pot", "cistern_pot", 35.6, 32.3, {"coins": 3}),
    ("Gate", "bronze", 18, 22.7, {"width": 2, "depth": 0.3}),
    ("Shrine", "ossuary_shrine", 19, 20.5, {}),
    ("Sign", "riddle", 17.4, 19.5, {"text": "crypt.riddle"}),
    ("SecretDoor", "secret", 16.5, 18.5, {}),
    ("Chest", "charm_chest", 12.9, 18.5, {"item": "charm", "coins": 10}),
    ("Brazier", "ossuary_brazier", 22.2, 18.6, {}),
    ("Bat", "ossuary_bat", 26.4, 15.6, {}),
    ("KeyStand", "silver_key", 25, 15.1, {"ambush": "ossuary"}),
    ("Skeleton", "bellringer", 20.5, 15.8, {"ambush": "ossuary"}),
    ("Skeleton", "cantor", 25.6, 19.6, {"ambush": "ossuary"}),
    ("Pot", "ossuary_pot", 23.4, 22.3, {}),
    ("Gate", "silver", 27.75, 20, {"width": 0.3, "depth": 2}),
    ("Shrine", "chamber_shrine", 31.6, 18.5, {}),
    ("Tomb", "tomb", 35.5, 16, {}),
    ("Brazier", "vigil_1", 32.9, 16.4, {"tags": "vigil", "reach": 4}),
    ("Brazier", "vigil_2", 38.9, 16.4, {"tags": "vigil", "reach": 4}),
    ("Brazier", "vigil_3", 38.5, 21.6, {"tags": "vigil", "reach": 4}),
    ("Brazier", "vigil_4", 32.9, 21.6, {"tags": "vigil", "reach": 4}),
    ("Skeleton", "left_guard", 33.4, 19.6, {"ambush": "guards"}),
    ("Skeleton", "right_guard", 38, 18.8, {"ambush": "guards"}),
    ("Skeleton", "sexton", 35.8, 20.8, {"ambush": "sexton", "is_sexton": True}),
    ("Place", "roost", 39, 20, {"body": "none"}),
    ("WayOut", "exit", 38.5, 13.5, {}),
]

Layers = dict[int, dict[Cell, str]]  # Tiles, by their height.


def beside(land: Mapping[Cell, Ground], cell: Cell, side: str) -> Ground:
    return land.get((cell[0] + SIDES[side][0], cell[1] + SIDES[side][1]), land[cell])


def masonry_under(land: Mapping[Cell, Ground], cell: Cell) -> dict[int, str]:
    """The blocks that close a cell's sides, from its lowest neighbour up."""
    here = land[cell]
    faced = min((beside(land, cell, side) for side in SIDES), key=lambda each: each.top)
    is_natural = here.kind == "rock" and faced.kind in ("rock", "water")
    blocks, z = {}, faced.top
    while z < here.top:
        if is_natural or z == 0 or here.top - z == 1:
            kind = "crag" if is_natural else "quay" if z == 0 else "frieze"
            blocks[z] = f"{kind}-{variant((cell[0] + z, cell[1]), 3)}"
            z += 1
        else:
            run = WALL_RUNS[faced.kind]
            blocks[z] = plan.CARVINGS.get((*cell, z), run[(sum(cell) + z) % len(run)])
            z += 2
    return blocks


def build(land: Mapping[Cell, Ground]) -> Layers:
    """Floors and blocks share their layers, since no cell has both at one height."""
    blocks: Layers = defaultdict(dict)
    for cell, here in land.items():
        column = masonry_under(land, cell)
        for z, name in column.items():
            blocks[z][cell] = name
        is_wall = here.kind == "rock" and any("crag" not in name for name in column.values())
        if here.kind != "stairs" and not is_wall:
            blocks[here.top][cell] = ground_name(cell, here.kind)
    for flight in plan.FLIGHTS:
        for cell, low in plan.steps(flight).items():
            blocks[int(low)][cell] = f"stairs-{flight.rises_to}-{low % 1}"
    return blocks


def railings(*sides: str) -> Layers:
    """They guard every drop, but those into the lake from the lowest terrace."""
    layers: Layers = defaultdict(dict)
    for (cell, here), side in product(LAND.items(), sides):
        other = beside(LAND, cell, side)
        if here.is_floor and here.top > max(other.top, 1) and other.kind != "stairs":
            layers[here.top][cell] = f"rail-{side}"
    return layers


def vault_cover() -> Layers:
    """What the rock would have there if it had no vault."""
    blocks = build(SEALED)
    cutaway = set(plan.cells(plan.CUTAWAY))
    for z, tiles in blocks.items():
        blocks[z] = {cell: name for cell, name in tiles.items() if cell in cutaway}
    del blocks[3][16, 18]  # The secret door is an entity.
    return blocks


def add_point(crypt: Map, layer: Element, index: int) -> None:
    kind, name, x, y, properties = THINGS[index]
    entry = crypt.add_shape(layer, x, y, name=name, type=kind)
    add_properties(entry, properties)
    child(entry, "point")


def height_at(x: float, y: float) -> int:
    return LAND[int(x), int(y)].top


def add_things(crypt: Map, z: int) -> None:
    layer = crypt.add_layer("objectgroup", f"things {z}", z * crypt.unit)
    for name, *numbers in map(str.split, plan.PROPS.strip().replace("\n", "|").split("|")):
        for x, y in zip(map(float, numbers[::2]), map(float, numbers[1::2])):
            if height_at(x, y) == z:
                crypt.add_object(layer, name, x, y)
    for name, (x, y) in plan.ARCHES.items():
        if height_at(x, y) + crypt_props.ARCH_SPRING == z:
            crypt.add_object(layer, name, x, y, z=0)
    for index, (_, _, x, y, _) in enumerate(THINGS):
        if height_at(x, y) == z:
            add_point(crypt, layer, index)


def write_map(demo: Path, tilesets: list[Tileset]) -> None:
    backdrop = f"#{p.NIGHT[0]:06x}"
    attributes = {"orientation": "isometric", "backgroundcolor": backdrop}
    crypt = Map(plan.SIZE, (64, 32), tilesets, {"ambient": AMBIENT}, **attributes)
    blocks = build(LAND)
    blocks[5][38, 13] = "relics"  # The lintel of the way out.
    parts = {
        "stone": blocks,
        "rails along x": railings("north", "south"),
        "rails along y": railings("east", "west"),
        "cover": vault_cover(),
    }
    for z in range(max(blocks) + 1):
        for name, layers in parts.items():
            if layers[z]:
                crypt.add_tiles(f"{name} {z}", layers[z], z * crypt.unit)
                if name == "cover":
                    layer = crypt.root[-1]
                    add_properties(layer, {"roof": True})
                    layer[:] = reversed(layer)
        add_things(crypt, z)
    save_xml(crypt.root, demo / "maps" / "crypt" / "crypt.tmx")


def tilesets() -> list[Tileset]:
    return [
        Tileset("ground", (64, 32), 24, ground_tiles(), folder="crypt"),
        Tileset("blocks", (64, 96), 12, block_tiles(), (32, 80), (0, 0), folder="crypt"),
        Tileset("large", (144, 184), 7, crypt_props.LARGE, (62, 150), (10, 34), folder="crypt"),
        Tileset("small", (88, 88), 10, crypt_props.SMALL, (36, 68), (8, 20), folder="crypt"),
    ]


def write(demo: Path) -> None:
    for inner in ("gfx", "maps"):
        (demo / inner / "crypt").mkdir(parents=True, exist_ok=True)
    sets = tilesets()
    write_map(demo, sets)
    for tileset in sets:
        tileset.write(demo)
        tileset.write_picture(demo)
    crypt_sheets.write_sheets(demo / "gfx" / "crypt")
