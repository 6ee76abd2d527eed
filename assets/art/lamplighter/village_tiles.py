"""Photographs the village's models, and gathers them and its ground into tilesets."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
from PIL import Image

from camera import SIDE, cut_out, photograph, without_shadow
from hill_tiles import DIAMOND
from lamplighter import palette as p
from lamplighter import village_houses as houses
from lamplighter import village_plan as plan
from lamplighter import village_props as props
from lamplighter import village_ravine as ravine
from lamplighter import village_rooms as rooms
from lamplighter.village_ground import PATCH
from lamplighter.village_shapes import IVY, moved
from model import CELL, Mask, Model, rgb
from tmx import Cell, Properties, Tile, Tileset, Value

FOLDER = "village"
CANVAS = 2 * SIDE  # Of a picture here, whose middle is the model's origin.
WATER_FRAME_MS = 170
GROUND_COLUMNS, GROUND_TILES_IN_A_SET = 8, 48  # Small sets take little memory to load.
CLIFF_VARIANTS = 4
ROOF_LIFT = 2.25
STAIR_FLIGHTS = int(plan.STAIRS[2] - plan.STAIRS[0])
BRIDGE_LENGTH = int(plan.BRIDGE[2] - plan.BRIDGE[0])


@dataclass(frozen=True)
class Piece:
    frames: Sequence[Image.Image]
    properties: Properties = field(default_factory=dict)
    frame_ms: int = 0


def shoot(model: Model, shadow: bool = True, outlined: bool = True) -> Image.Image:
    """Tall models are moved down and to the left, so that they and their shadows fit the camera."""
    down = max(int(max(part[:, 2].max() for part in model.parts) * 0.6) - 20, 0)
    left = min(down, 40) // 2 * 2
    photo = photograph(moved(model, down - left / 2, down + left / 2), outlined)
    canvas = Image.new("RGBA", (CANVAS, CANVAS))
    canvas.paste(photo if shadow else without_shadow(photo), (SIDE // 2 + left, SIDE // 2 - down))
    return canvas


def gather(name: str, pieces: Mapping[str, Piece], on_cells: bool, columns: int = 0) -> Tileset:
    """The models' origins go on the middles of cells, or else on objects' anchors."""
    boxes = np.array([frame.getbbox() for piece in pieces.values() for frame in piece.frames])
    left, top = map(int, boxes[:, :2].min(axis=0))
    right, bottom = map(int, boxes[:, 2:].max(axis=0))
    right += (right - left) % 2
    width, middle = right - left, CANVAS // 2

    def draw(frames: Sequence[Image.Image], phase: float) -> Image.Image:
        return frames[round(phase * len(frames))].crop((left, top, right, bottom))

    tiles = {
        key: Tile(partial(draw, each.frames), each.properties, "", len(each.frames), each.frame_ms)
        for key, each in pieces.items()
    }
    anchor = (CELL, CELL // 2) if on_cells else (width // 2, 0)
    offset = (anchor[0] + left - middle, bottom - middle - anchor[1])
    size = (width, bottom - top)
    return Tileset(name, size, columns or len(boxes), tiles, offset=offset, folder=FOLDER)


def solid(model: Model, width: float, depth: float, height: float, **more: Value) -> Piece:
    body: dict[str, Value] = {"solid": True, "width": width, "depth": depth, "height": height}
    return Piece([shoot(model)], body | more)


def scenery(model: Model, height: float = 0.4, outlined: bool = True) -> Piece:
    return Piece([shoot(model, outlined=outlined)], {"width": 0.3, "depth": 0.3, "height": height})


def animated(build: Callable[[float], Model], frame_ms: int, **properties: Value) -> Piece:
    frames = [shoot(build(frame / 4), shadow=False) for frame in range(4)]
    return Piece(frames, properties, frame_ms)


def block(model: Model, outlined: bool = False, **properties: Value) -> Piece:
    return Piece([shoot(model, False, outlined)], properties)


def building(picture: Image.Image, plot: plan.Plot, lift: float = 0, **properties: Value) -> Piece:
    """Its tile goes in the plot's nearest cell, in a layer that is `lift` over the ground."""
    across, down = plot.rows - plot.columns, 2 - plot.rows - plot.columns
    canvas = Image.new("RGBA", picture.size)
    canvas.paste(picture, (across * CELL // 2, down * CELL // 4 + round(lift * CELL)))
    return Piece([canvas], {"columns": plot.columns, "rows": plot.rows, **properties})


def shell(name: str) -> dict[str, Piece]:
    """The roof and near walls of a house that can be entered. They are cut from one picture, so
    that the eaves shade the walls, and each is a `roof`, so that they fade together."""
    plot, whole = plan.PLOTS[name], np.asarray(shoot(houses.house(name), shadow=False))
    roof = moved(houses.roof(plot, houses.STYLES[name]), 0, 0, houses.wall_height(plot))
    is_roof = np.asarray(shoot(roof, shadow=False))[..., 3] > 0
    is_south = np.arange(CANVAS) < CANVAS // 2 + (plot.columns - plot.rows) * CELL // 2

    def part(mask: Mask, lift: float = 0, **properties: Value) -> Piece:
        picture = Image.fromarray(whole * mask[..., None])
        return building(picture, plot, lift, roof=True, **properties)

    pieces = {name: part(is_roof, ROOF_LIFT)}
    for edge, mask, side in (("south", is_south, "rows"), ("east", ~is_south, "columns")):
        wall = part(mask & ~is_roof, edge=edge, height=ROOF_LIFT, solid=False)
        pieces[f"{name} {edge}"] = replace(wall, properties={**wall.properties, side: 1})
    return pieces


def building_sets() -> list[Tileset]:
    closed = {"tomb": building(shoot(houses.tomb(), False), plan.TOMB, height=3.2)}
    shells: dict[str, Piece] = {}
    insides = {}
    for name, plot in plan.PLOTS.items():
        if plot.is_open:
            shells |= shell(name)
            insides[f"{name} floor"] = building(shoot(rooms.floor(name), False), plot, floor=False)
            rows = (replace(plot, east_front="."), replace(plot, south_front="."))
            for edge, wall, row in zip(("north", "west"), rooms.far_walls(name), rows):
                picture = shoot(wall, False)
                insides[f"{name} {edge}"] = building(picture, row, edge=edge, height=ROOF_LIFT)
        else:
            height = round(houses.wall_height(plot) / plan.RISE + 0.75, 2)
            closed[name] = building(shoot(houses.house(name), False), plot, height=height)
    groups = (("shells", shells), ("houses", closed), ("rooms", insides))
    return [gather(name, members, True) for name, members in groups]


def wall_set() -> Tileset:
    """A name ends in the edge of its cell that the wall is on."""
    walls = {
        "fence": (props.fence(), 0.7),
        "railing": (props.railing(), 1.1),
        "gate": (props.railing(has_wall=False), 1.1),
        "parapet": (ravine.parapet(False), 0.7),
        "post": (ravine.parapet(True), 0.7),
    }
    pieces = {}
    for name, (south, height) in walls.items():
        east, north = south.turned(-90), moved(south, 0, 4 - CELL)
        west = moved(east, 4 - CELL, 0)
        for edge, model in (("south", south), ("east", east), ("north", north), ("west", west)):
            is_stone = name in ("parapet", "post")
            picture = shoot(model, shadow=edge == "south" and not is_stone, outlined=False)
            properties: Properties = {"edge": edge, "height": height, "opaque": False}
            pieces[f"{name} {edge}"] = Piece([picture], properties)
    return gather("walls", pieces, True, 4)


def ravine_set() -> Tileset:
    pieces, height = {}, plan.PLATEAU
    for seed in range(CLIFF_VARIANTS):
        south, east = ravine.cliff(seed), ravine.cliff(seed + 4).turned(-90)
        pieces[f"cliff south {seed}"] = block(south, height=height)
        pieces[f"cliff east {seed}"] = block(east, height=height)
    corner = ravine.cliff(0)
    corner.include(ravine.cliff(2).turned(-90))
    pieces["cliff corner"] = block(corner, height=height)
    for seed in range(2):
        frames = [shoot(ravine.waterfall(n / 4, seed), False, False) for n in range(4)]
        pieces[f"waterfall {seed}"] = Piece(frames, {"height": height}, 110)
    for flight in range(STAIR_FLIGHTS):
        low, high = (height * each / STAIR_FLIGHTS for each in (flight, flight + 1))
        for row in range(2):
            model = ravine.stairs(flight, STAIR_FLIGHTS, row == 1)
            pieces[f"stairs {flight} {row}"] = block(model, ramp="west", low=low, height=high)
    for index in range(BRIDGE_LENGTH):
        side = ravine.bridge_side(index)
        pieces[f"arch {index}"] = block(side, edge="south", height=height, solid=False)
    pieces["pier"] = block(ravine.pier(), height=height - 0.25)
    return gather("ravine", pieces, True, 9)


def tree_set() -> Tileset:
    gold = (p.BRASS[1], p.BRASS[2], p.BRASS[3], p.BRASS[4])
    red = (p.CRIMSON[1], p.CRIMSON[2], p.CRIMSON[3], p.TERRACOTTA[4])
    amber = (p.AUTUMN[1], p.FLAME[1], p.FLAME[2], p.FLAME[3])
    models = {
        "maple": props.tree(red, 1, 1),
        "beech": props.tree(amber, 1.1, 2),
        "birch": props.tree(gold, 0.85, 3),
        "oak": props.tree(p.LEAF[1:], 1.05, 4),
        "fir": props.fir(118, 28),
        "cypress": props.fir(96, 13),
    }
    pieces = {name: solid(model, 0.4, 0.4, 3.5, fade=True) for name, model in models.items()}
    return gather("trees", pieces, False)


def prop_sets() -> list[Tileset]:
    fruit, loaves = (p.AUTUMN[3], p.CRIMSON[3], p.GRASS[4]), (p.WOOD[4], p.BRASS[3], p.EARTH[4])
    large = {
        "fountain": animated(props.fountain, 130, solid=True, width=1.7, depth=1.7, height=2),
        "boat": animated(props.boat, 450, width=0.8, depth=1.9, height=0.4),
        "fruit-stall": solid(props.stall(p.CRIMSON[2], fruit), 1.5, 1, 2, fade=True),
        "bread-stall": solid(props.stall(p.SPIRIT[2], loaves).turned(-90), 1, 1.5, 2, fade=True),
        "cart": solid(props.cart(), 1.4, 0.9, 1.2),
        "counter": solid(rooms.counter(), 2.3, 0.55, 0.75),
        "bed": solid(rooms.bed(), 0.9, 1.6, 0.6),
    }
    small = {
        "bush": solid(props.bush(IVY, 1), 0.7, 0.7, 0.7),
        "roses": solid(props.bush(IVY, 2, p.CRIMSON[3]), 0.7, 0.7, 0.7),
        "lilac": solid(props.bush(IVY, 3, p.PLUM[4]), 0.7, 0.7, 0.7),
        "sumac": solid(props.bush(p.AUTUMN[1:], 4), 0.7, 0.7, 0.7),
        "rocks": solid(props.rocks(1), 0.7, 0.7, 0.6),
        "barrels": solid(props.barrels(), 0.8, 0.7, 0.7),
        "crates": solid(props.crates(), 0.8, 0.8, 1),
        "east-bench": solid(props.bench().turned(-90), 0.35, 1.1, 0.75),
        "planter": solid(props.planter(), 0.6, 0.6, 0.8),
        "table": solid(rooms.table(), 0.7, 0.7, 0.7),
        "gatepost": solid(props.gatepost(), 0.35, 0.35, 1.8),
        "cross": solid(props.grave(0), 0.5, 0.7, 1),
        "headstone": solid(props.grave(1), 0.5, 0.7, 0.8),
        "old-stone": solid(props.grave(2), 0.5, 0.7, 0.9),
        "pumpkins": scenery(props.pumpkins(1)),
        "gourds": scenery(props.pumpkins(2).turned(150)),
        "cabbages": scenery(props.cabbages()),
        "reeds": scenery(props.stalks(p.WOOD[2], 24, 1), 0.8, False),
        "lavender": scenery(props.stalks(p.PLUM[4], 13, 2), 0.4, False),
        "poppies": scenery(props.stalks(p.CRIMSON[3], 9, 3), 0.3, False),
        "daisies": scenery(props.stalks(p.PLASTER[4], 7, 4), 0.3, False),
    }
    flags = Piece([shoot(props.bunting(), False, False)], {"width": 4, "depth": 0.1, "height": 3})
    return [
        gather("furniture", large, False),
        gather("props", small, False, 7),
        gather("bunting", {"bunting": flags}, False),
    ]


def ground_sets(painted: Mapping[tuple[Cell, bool], Sequence[Image.Image]]) -> tuple[
    list[Tileset], dict[tuple[Cell, bool], str]
]:
    """Patches that look the same share a tile. Also gives the name of each one's tile."""

    def draw(frames: Sequence[Image.Image], phase: float) -> Image.Image:
        return frames[round(phase * len(frames))]

    footprint = {"columns": PATCH, "rows": PATCH}
    size, offset = (2 * PATCH * CELL, PATCH * CELL), (CELL - PATCH * CELL, 0)
    names: dict[bytes, str] = {}
    groups: list[dict[str, Tile]] = [{}]
    for frames in painted.values():
        if frames[0].tobytes() not in names:
            name = names[frames[0].tobytes()] = f"ground {len(names)}"
            filled = sum(tile.frame_count for tile in groups[-1].values())
            if filled + len(frames) > GROUND_TILES_IN_A_SET:
                groups.append({})
            tile = Tile(partial(draw, frames), footprint, "", len(frames), WATER_FRAME_MS)
            groups[-1][name] = tile
    tilesets = [
        Tileset(f"ground-{number}", size, GROUND_COLUMNS, tiles, offset=offset, folder=FOLDER)
        for number, tiles in enumerate(groups, 1)
    ]
    return tilesets, {key: names[frames[0].tobytes()] for key, frames in painted.items()}


def collision_set() -> Tileset:
    """For hidden layers. Most are endless walls, which a click passes through."""

    def marker(color: int, **properties: Value) -> Tile:
        colors = np.broadcast_to(rgb(color), (CELL, 2 * CELL, 3))
        return Tile(lambda _: cut_out(colors, DIAMOND), properties)

    tiles = {
        "barrier": marker(p.CRIMSON[2], solid=True, opaque=False),
        "low barrier": marker(p.CRIMSON[3], height=0.75, opaque=False),
        "wall south": marker(p.SLATE[2], edge="south"),
        "wall east": marker(p.SLATE[3], edge="east"),
        "rail south": marker(p.BRASS[2], edge="south", opaque=False),
    }
    return Tileset("collision", (2 * CELL, CELL), len(tiles), tiles, folder=FOLDER)
