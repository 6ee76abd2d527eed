"""The beacon's level: its map, tilesets and pictures, and the guardian's model."""

from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from camera import save_png, without_shadow
from lamplighter import beacon_sky as view
from lamplighter import palette as p
from lamplighter.beacon_effects import moon, twinkle, write_effects
from lamplighter.beacon_guardian import write_guardian
from lamplighter.beacon_layout import BRAZIERS, MAP_SIZE, MIDDLE, TOWER, is_walkable, standing_props
from lamplighter.beacon_props import picture_of, tower_picture
from lamplighter.beacon_terrace import LEFT, TOP, terrace
from model import vector
from tiled import child
from tmx import Map, Tile, Tileset, Value, add_properties, save_xml

FOLDER = "beacon"
# levels/beacon/sky.bas draws the view with these same numbers, under the lights that the map adds.
VIEW_MIDDLE_Y = 208
SKY_PARALLAX, LAND_PARALLAX = (0.0625, 0.25), (0.125, 0.375)
LAND_CORNER = (-80, 62)
CLOUD_WIDTHS = (320, 240, 160)
POINTS = {"start": (-1.3, 12.5), "lair": (-0.8, -1.8), "throne": (-3.2, -4.5), "audience": (-0.7, -3.3)}


def prop(name: str, side: float, height: float, kind: str = "", **more: Value) -> Tile:
    body: dict[str, Value] = {"solid": True, "width": side, "depth": side, "height": height}
    return Tile(lambda _: without_shadow(picture_of(name)), {**body, **more}, kind)


def brink(_: float) -> Image.Image:
    picture = Image.new("RGBA", (64, 32))
    ImageDraw.Draw(picture).polygon((32, 0, 63, 16, 32, 31, 0, 16), (228, 84, 72, 96))
    return picture


PROPS = Tileset("props", (96, 136), 6, {
    **{name: prop(name, 0.6, 2.8) for name in ("column", "ivied", "pine")},
    **{name: prop(name, 0.5, 1.6) for name in ("broken", "sapling")},
    **{name: prop(name, 0.4, 0.8) for name in ("stump", "drum", "post", "rubble")},
    "heather": prop("heather", 0.3, 0.3, solid=False),
    "portal": prop("portal", 0.5, 2, depth=1.9),
    "brazier": prop("brazier", 0.6, 1, "Brazier"),
}, origin=(48, 112), offset=(0, 24), folder=FOLDER)
BEACON = Tileset("tower", (144, 312), 1, {
    "tower": Tile(lambda _: tower_picture(),
                  {"solid": True, "width": 2.2, "depth": 2.2, "height": 6.5}, "Tower"),
}, origin=(72, 122), offset=(0, 40), folder=FOLDER)
LIGHTS = Tileset("lights", (8, 8), 16, {
    **{f"star-{index}": Tile(partial(twinkle, color=color), frame_count=4, frame_ms=frame_ms)
       for index, (color, frame_ms) in enumerate(((p.BONE[4], 330), (p.WATER[4], 470), (p.PLUM[4], 590)))},
    "window": Tile(lambda _: twinkle(0.2, p.FLAME[2])),
    "lamp": Tile(lambda _: twinkle(0, p.FLAME[3])),
}, offset=(0, 4), folder=FOLDER)
MOON = Tileset("moon", (96, 96), 1, {"moon": Tile(lambda _: moon())}, offset=(0, 48), folder=FOLDER)
BRINK = Tileset("brink", (64, 32), 1, {"brink": Tile(brink, {"opaque": False})}, folder=FOLDER)
TILESETS = (PROPS, BEACON, LIGHTS, MOON, BRINK)


def add_lights(summit: Map, name: str, parallax: tuple[float, float],
               lights: list[tuple[str, int, int]]) -> None:
    """They are placed by where they are on the screen during the fight."""
    layer = summit.add_layer("objectgroup", name, mode="add", parallaxx=parallax[0], parallaxy=parallax[1])
    for tile, screen_x, screen_y in lights:
        right, down = screen_x - 320, screen_y - 240 + VIEW_MIDDLE_Y
        summit.add_object(layer, tile, down / 32 + right / 64, down / 32 - right / 64)


def make_map() -> Map:
    origin_x = MAP_SIZE[1] * 32
    summit = Map(MAP_SIZE, (64, 32), TILESETS, {"ambient": f"#{view.NIGHT_AMBIENT:06x}"},
                 orientation="isometric", parallaxoriginx=str(origin_x), parallaxoriginy=str(VIEW_MIDDLE_Y))
    places = np.random.default_rng(2).integers((0, -70), (660, 44), (30, 2))
    stars = [(f"star-{index % 3}", int(x), int(y)) for index, (x, y) in enumerate(places)]
    add_lights(summit, "stars", SKY_PARALLAX, [*stars, ("moon", 230, -16)])
    add_lights(summit, "village", LAND_PARALLAX,
               [("window" if index % 5 else "lamp", x + LAND_CORNER[0], y + LAND_CORNER[1])
                for index, (x, y) in enumerate(view.houses())])

    ground = summit.add_layer("imagelayer", "terrace", offsetx=origin_x + LEFT, offsety=32 * MIDDLE[0] + TOP)
    child(ground, "image", source=f"../../gfx/{FOLDER}/terrace.png")
    summit.add_tiles("collision", {(x, y): "brink" for x, y in np.ndindex(*MAP_SIZE) if not is_walkable(
        vector(x + 0.5 - MIDDLE[0]), vector(y + 0.5 - MIDDLE[1]))})
    summit.root[-1].set("visible", "0")

    things = summit.add_layer("objectgroup", "things")
    for name, x, y in [*standing_props(), ("tower", *TOWER)]:
        entry = summit.add_object(things, name, x + MIDDLE[0], y + MIDDLE[1])
        if name == "brazier":
            entry.set("name", f"brazier{BRAZIERS.index((x, y)) + 1}")
    marks = [(name, "Mark", *place) for name, place in POINTS.items()]
    for name, kind, x, y in (*marks, ("summit_shrine", "Shrine", 0.3, 11.6), ("ward", "Ward", 0, 6.3)):
        entry = summit.add_shape(things, x + MIDDLE[0], y + MIDDLE[1], name=name, type=kind)
        add_properties(entry, {"body": "none"} if kind == "Mark" else {})
        child(entry, "point")
    return summit


def write_view(folder: Path) -> None:
    for name, hour in (("night", view.NIGHT), ("dawn", view.DAWN)):
        save_png(view.sky(hour), folder / f"{name}_sky.png")
        save_png(view.land(hour), folder / f"{name}_land.png")
        for index, width in enumerate(CLOUD_WIDTHS):
            save_png(view.cloud(hour, width, index), folder / f"{name}_cloud{index}.png")


def write_terrace(folder: Path) -> None:
    save_png(terrace([(picture_of(name), x, y) for name, x, y in standing_props()]), folder / "terrace.png")


def write(demo: Path) -> None:
    pictures, maps, models = demo / "gfx" / FOLDER, demo / "maps" / FOLDER, demo / "models"
    for folder in (pictures, maps, models):
        folder.mkdir(parents=True, exist_ok=True)
    save_xml(make_map().root, maps / "beacon.tmx")
    for tileset in TILESETS:
        tileset.write(demo)
        tileset.write_picture(demo)
    write_terrace(pictures)
    write_view(pictures)
    write_effects(pictures)
    write_guardian(models / "guardian.glb")
