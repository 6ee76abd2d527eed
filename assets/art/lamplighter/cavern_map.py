"""Writes the cavern's map, with its tilesets and pictures."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np
from PIL import Image

from camera import save_png
from lamplighter import cavern_distance as distance
from lamplighter import cavern_layout as layout
from lamplighter import cavern_mine as mine
from lamplighter import cavern_rock as rock
from lamplighter.cavern_tiles import FOLDER, SHINING, TILESETS, still
from model import CELL, vector
from tiled import child
from tmx import Cell, Map, Tileset, Value, add_properties, save_xml

AMBIENT = "#c8c8e8"
LIGHTS = {"teal": "#70ffe8", "violet": "#e0a0ff", "warm": "#ffc070"}
# The map's pixel at the screen's middle when the distances are centred on it.
PARALLAX_ORIGIN = (320, 42 * CELL)


def listed(listing: str) -> Iterator[tuple[str, float, float]]:
    for name, *numbers in map(str.split, listing.strip().replace("\n", "|").split("|")):
        for x, y in zip(numbers[::2], numbers[1::2]):
            yield name, float(x), float(y)


def glows() -> list[rock.Glow]:
    shining = (each for each in listed(layout.SCENERY) if each[0] in SHINING)
    return [(SHINING[name][0], x, y - SHINING[name][1]) for name, x, y in shining]


def share_tiles(name: str, cells: dict[Cell, bytes]) -> tuple[Tileset, dict[Cell, str]]:
    names = {pixels: f"{name} {n}" for n, pixels in enumerate(dict.fromkeys(cells.values()))}
    tiles = {
        each: still(partial(Image.frombytes, "RGBA", mine.TILE, pixels))
        for pixels, each in names.items()
    }
    tileset = Tileset(name, mine.TILE, 32, tiles, folder=FOLDER)
    return tileset, {cell: names[pixels] for cell, pixels in cells.items()}


def add_distances(cavern: Map, demo: Path) -> None:
    def add(name: str, picture: Image.Image, across: float, down: float, top: int) -> None:
        save_png(picture, demo / "gfx" / FOLDER / f"{name}.png")
        layer = cavern.add_layer("imagelayer", name, -top, parallaxx=across, parallaxy=down)
        layer.set("repeatx", "1")
        source = f"../../gfx/{FOLDER}/{name}.png"
        child(layer, "image", source=source, width=picture.width, height=picture.height)

    for name, (draw, across, down) in distance.CAVE_LAYERS.items():
        picture = draw()
        add(name, picture, across, down, PARALLAX_ORIGIN[1] - picture.height // 2)
    for name, (draw, across) in distance.NIGHT_LAYERS.items():
        picture = draw()
        top = int(np.asarray(picture)[..., 3].any(axis=1).argmax())
        add(name, picture.crop((0, top, *picture.size)), across, 1, top)


def woodwork() -> dict[Cell, str]:
    cells = {(x, y): f"board {x % 2}" for start, end, y in layout.BOARDS for x in range(start, end)}
    return cells | {(x, y): "ladder" for x, top, foot in layout.LADDERS for y in range(top, foot)}


def waterfall() -> dict[Cell, str]:
    rows = range(layout.WATERFALL_TOP, layout.LAKE_ROW + 1)
    return {
        (x, y): f"fall {n} {y % 4}" for n, x in enumerate(layout.WATERFALL_COLUMNS) for y in rows
    }


def lake(painted: rock.Picture) -> dict[Cell, str]:
    cells = ((x, y) for x in range(layout.COLUMNS) for y in range(layout.LAKE_ROW, layout.ROWS))
    return {
        (x, y): f"lake {x % 2} {y - layout.LAKE_ROW}"
        for x, y in cells
        if not painted[y * CELL : (y + 1) * CELL, x * CELL : (x + 1) * CELL, 3].all()
    }


def add_roof(cavern: Map, layer: Element) -> None:
    """Hangs stalactites and creepers from the ceilings, with their roots behind the rock."""
    random = np.random.default_rng(6)
    for kind, count, height, spacing in (("fang", 2, 4.7, 6.5), ("roof", 5, 2.0, 2.3)):
        for gallery in layout.GALLERIES:
            for spot in np.arange(gallery.columns.start + 1, gallery.columns.stop - 1, spacing):
                x = float(spot + random.uniform(-0.3, 0.3) * spacing)
                top = float(gallery.ceiling_at(vector([x - 0.6, x, x + 0.6])).min())
                is_in_shaft = any(
                    other.ceiling_at(vector(x)) < top - 1 < other.floor_at(vector(x)) + 0.5
                    for other in layout.GALLERIES
                )
                if top > 4 and not is_in_shaft and x < layout.MINE_COLUMNS.start:
                    cavern.add_object(layer, f"{kind} {random.integers(count)}", x, top + height)


def add_scenery(cavern: Map) -> None:
    layer = cavern.add_layer("objectgroup", "scenery", draworder="index")
    add_roof(cavern, layer)
    for first_x, _, last_x, _, top in layout.CRADLES:
        for x in np.arange(min(first_x, last_x) - 1, max(first_x, last_x) + 2, 2):
            is_in_shaft = abs(x - layout.WATERFALL_COLUMNS[1] - 0.5) < 3.5
            cavern.add_object(layer, "span" if is_in_shaft else "rail", float(x), top + 0.25)
    for start, end, y in layout.SPIKES:
        for column in range(start, end):
            cavern.add_object(layer, f"spikes {column % 3}", column + 0.5, y + 0.15)
    cavern.add_listed(layer, layout.SCENERY)
    cavern.add_object(layer, "foam", layout.WATERFALL_COLUMNS[1] + 0.5, layout.LAKE_ROW + 0.4)


def add_lights(cavern: Map) -> None:
    layer = cavern.add_layer("objectgroup", "glow", mode="add")
    for tint, x, y in glows():
        cavern.add_object(layer, tint, x, y + 2, light=LIGHTS[tint], light_radius=4.5)
    cavern.add_listed(layer, layout.MOONBEAMS)


def add_actors(cavern: Map) -> None:
    layer = cavern.add_layer("objectgroup", "actors")

    def point(kind: str, name: str, x: float, y: float, **properties: Value) -> None:
        entry = cavern.add_shape(layer, x, y, name=name, type=kind)
        add_properties(entry, {"body": "none", **properties})
        child(entry, "point")

    def area(kind: str, x: float, y: float, width: float, height: float, **own: Value) -> None:
        size = {"width": int(width * CELL), "height": int(height * CELL)}
        add_properties(cavern.add_shape(layer, x, y, type=kind, **size), own)

    point("Place", "start", *layout.START)
    for name, (x, y) in layout.SIGNS.items():
        point("Lesson", f"sign_{name}", x, y, text=f"cavern.{name}")
    for kind, places in (
        ("Shrine", layout.SHRINES),
        ("Pot", layout.POTS),
        ("Heart", layout.HEARTS),
        ("Coin", layout.points(layout.COINS).tolist()),
        ("CaveBat", layout.BATS),
        ("Drip", layout.points(layout.DRIPS).tolist()),
    ):
        for number, (x, y) in enumerate(places, 1):
            point(kind, f"{kind.lower()}{number}", x, y)
    point("Chest", "chest", *layout.CHEST, coins=15, item="bread")
    point("Spray", "spray", layout.WATERFALL_COLUMNS[1] + 0.5, layout.LAKE_ROW)
    point("Place", "view", *layout.VIEW)

    for name, x, top in listed(layout.SLABS):
        cavern.add_object(layer, name, x, top + 1)
    cavern.add_listed(layer, layout.SPRINGS)
    for x, y, last_x, last_y, top in layout.CRADLES:
        route = cavern.add_shape(layer, x, y + 0.625)
        child(route, "polyline", points=f"0,0 {(last_x - x) * CELL:.0f},{(last_y - y) * CELL:.0f}")
        cavern.add_object(layer, "cradle", x, y + 0.625, route=route, rail=float(top))

    area("Chasm", 0, layout.LAKE_ROW + 0.3, layout.COLUMNS, 3, wet=True)
    area("Chasm", 56, 44.2, 7, 1)
    for start, end, y in layout.SPIKES:
        area("Chasm", start, y - 0.8, end - start, 1)
    for color, x, y, width, height in layout.AMBIENCES:
        area("Ambience", x, y, width, height, color=color)
    area("Summit", *layout.SUMMIT)
    area("Doorway", *layout.EXIT, level="beacon")


def write(demo: Path) -> None:
    for kind in ("gfx", "maps"):
        (demo / kind / FOLDER).mkdir(parents=True, exist_ok=True)
    painted = rock.paint_rock(glows())
    rock_tiles, rock_cells = share_tiles("rock", rock.cut_up(painted))
    wall_tiles, wall_cells = share_tiles("wall", rock.cut_up(rock.paint_wall(), painted))
    tilesets = (*TILESETS, wall_tiles, rock_tiles)

    size, properties = (layout.COLUMNS, layout.ROWS), {"view": "side", "ambient": AMBIENT}
    cavern = Map(size, mine.TILE, tilesets, properties, orientation="orthogonal")
    cavern.root.set("parallaxoriginx", str(PARALLAX_ORIGIN[0]))
    cavern.root.set("parallaxoriginy", str(PARALLAX_ORIGIN[1]))
    add_distances(cavern, demo)
    cavern.add_tiles("wall", wall_cells)
    cavern.add_listed(cavern.add_layer("objectgroup", "behind", draworder="index"), layout.BEHIND)
    cavern.add_tiles("waterfall", waterfall())
    add_scenery(cavern)
    cavern.add_tiles("woodwork", woodwork())
    cavern.add_tiles("lake", lake(painted))
    cavern.add_tiles("rock", rock_cells)
    cavern.add_listed(cavern.add_layer("objectgroup", "buried"), layout.BURIED)
    add_lights(cavern)
    add_actors(cavern)
    cavern.add_tiles("shape", rock.collision())
    cavern.root[-1].set("visible", "0")
    save_xml(cavern.root, demo / "maps" / FOLDER / "cavern.tmx")

    for tileset in tilesets:
        tileset.write(demo)
        tileset.write_picture(demo)
    for name, picture in (("chain", mine.chain()), ("trolley", mine.trolley())):
        save_png(picture, demo / "gfx" / FOLDER / f"{name}.png")
