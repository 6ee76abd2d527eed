"""Tiled maps with external tilesets, written as Tiled itself would write them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import Image

from camera import SIDE, paste_grid, save_png
from tiled import child

# A text that starts with "#" is a colour, and an Element stands for that object.
Value = bool | int | float | str | PurePosixPath | Element
Properties = Mapping[str, Value]
Cell = tuple[int, int]


def add_properties(parent: Element, properties: Properties) -> None:
    if not properties:
        return
    listing = child(parent, "properties")
    for name, value in sorted(properties.items()):
        entry = child(listing, "property", name=name)
        if isinstance(value, Element):
            entry.attrib.update(type="object", value=value.attrib["id"])
        elif isinstance(value, PurePosixPath):
            entry.attrib.update(type="file", value=str(value))
        elif not isinstance(value, str):
            entry.attrib.update(type=type(value).__name__, value=f"{value}".lower())
        elif value.startswith("#"):
            entry.attrib.update(type="color", value="#ff" + value[1:])
        else:
            entry.set("value", value)


def save_xml(root: Element, path: Path) -> None:
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, encoding="unicode").replace(" />", "/>")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8")


@dataclass(frozen=True)
class Tile:
    draw: Callable[[float], Image.Image]  # From the phase of its animation, 0 to 1.
    properties: Properties = field(default_factory=dict)
    kind: str = ""  # The class of the objects that show it.
    frame_count: int = 1
    frame_ms: int = 0
    terrains: Sequence[int] = ()  # For the terrain brush: clockwise from the top edge, 0 for none.


@dataclass(frozen=True)
class Tileset:
    name: str
    size: tuple[int, int]
    columns: int
    tiles: Mapping[str, Tile]
    origin: tuple[int, int] | None = None  # Where in a tile a photograph's origin goes.
    offset: tuple[int, int] = (0, 0)
    alignment: str = ""
    brush: str = "corner"
    terrains: Mapping[str, str] = field(default_factory=dict)  # Their colours, by name.
    folder: str = ""  # Its own, inside the game's gfx and maps.

    def frames_before(self, name: str | None) -> int:
        tiles = list(self.tiles.values())
        end = None if name is None else list(self.tiles).index(name)
        return sum(tile.frame_count for tile in tiles[:end])

    @property
    def tile_count(self) -> int:
        return -(-self.frames_before(None) // self.columns) * self.columns

    def picture(self, tile: Tile, frame: int) -> Image.Image:
        picture = tile.draw(frame / tile.frame_count)
        if self.origin is None:
            return picture
        left, top = SIDE // 2 - self.origin[0], SIDE // 2 - self.origin[1]
        return picture.crop((left, top, left + self.size[0], top + self.size[1]))

    def write_picture(self, game: Path) -> None:
        tiles = self.tiles.values()
        frames = [self.picture(tile, frame) for tile in tiles for frame in range(tile.frame_count)]
        save_png(paste_grid(frames, self.columns), game / "gfx" / self.folder / f"{self.name}.png")

    def write(self, game: Path) -> None:
        width, height = self.size
        root = Element("tileset", version="1.8", name=self.name)
        root.attrib.update(tilewidth=str(width), tileheight=str(height))
        root.attrib.update(tilecount=str(self.tile_count), columns=str(self.columns))
        if self.alignment:
            root.set("objectalignment", self.alignment)
        if any(self.offset):
            child(root, "tileoffset", x=self.offset[0], y=self.offset[1])
        pictures = f"../../gfx/{self.folder}" if self.folder else "../gfx"
        image = child(root, "image", source=f"{pictures}/{self.name}.png", width=width * self.columns)
        image.set("height", str(height * self.tile_count // self.columns))
        for name, tile in self.tiles.items():
            if tile.properties or tile.kind or tile.frame_count > 1:
                describe(child(root, "tile", id=self.frames_before(name)), tile)
        if self.terrains:
            brush = child(child(root, "wangsets"), "wangset", name=self.name, type=self.brush)
            brush.set("tile", "-1")
            for name, color in self.terrains.items():
                child(brush, "wangcolor", name=name, color=color, tile=-1, probability=1)
            for name, tile in self.tiles.items():
                if any(tile.terrains):
                    sides = ",".join(map(str, tile.terrains))
                    child(brush, "wangtile", tileid=self.frames_before(name), wangid=sides)
        save_xml(root, game / "maps" / self.folder / f"{self.name}.tsx")


def describe(entry: Element, tile: Tile) -> None:
    if tile.kind:
        entry.set("type", tile.kind)
    add_properties(entry, tile.properties)
    if tile.frame_count > 1:
        animation, first = child(entry, "animation"), int(entry.attrib["id"])
        for frame in range(tile.frame_count):
            child(animation, "frame", tileid=first + frame, duration=tile.frame_ms)


class Map:
    """Tiles go by their names, and objects are placed in cells."""

    def __init__(
        self,
        size: Cell,
        tile_size: tuple[int, int],
        tilesets: Sequence[Tileset],
        properties: Properties,
        **attributes: str,
    ) -> None:
        self.size, self.unit = size, tile_size[1]
        self.root = child(Element("document"), "map", version="1.8", **attributes)
        self.root.attrib.update(renderorder="right-down", width=str(size[0]), height=str(size[1]))
        self.root.attrib.update(tilewidth=str(tile_size[0]), tileheight=str(tile_size[1]))
        self.root.attrib.update(infinite="0", nextlayerid="1", nextobjectid="1")
        add_properties(self.root, properties)
        self.tiles: dict[str, tuple[int, Tileset]] = {}
        first = 1
        for tileset in tilesets:
            child(self.root, "tileset", firstgid=first, source=f"{tileset.name}.tsx")
            for name in tileset.tiles:
                self.tiles[name] = (first + tileset.frames_before(name), tileset)
            first += tileset.tile_count

    def take_id(self, counter: str) -> int:
        number = int(self.root.attrib[counter])
        self.root.set(counter, str(number + 1))
        return number

    def add_layer(self, tag: str, name: str, rise: int = 0, **attributes: object) -> Element:
        """`rise` is in pixels."""
        layer = child(self.root, tag, id=self.take_id("nextlayerid"), name=name, **attributes)
        if rise:
            layer.attrib.update(offsetx="0", offsety=str(-rise))
        return layer

    def add_tiles(self, name: str, cells: Mapping[Cell, str], rise: int = 0) -> None:
        width, height = self.size
        layer = self.add_layer("layer", name, rise, width=width, height=height)
        gids = {cell: str(self.tiles[tile][0]) for cell, tile in cells.items()}
        rows = (",".join(gids.get((x, y), "0") for x in range(width)) for y in range(height))
        child(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    def add_shape(self, layer: Element, x: float, y: float, **attributes: object) -> Element:
        # Even coordinates project to whole pixels.
        x, y = (2 * round(value * self.unit / 2) for value in (x, y))
        return child(layer, "object", id=self.take_id("nextobjectid"), **attributes, x=x, y=y)

    def add_object(self, layer: Element, tile: str, x: float, y: float, **own: Value) -> Element:
        gid, tileset = self.tiles[tile]
        entry = self.add_shape(layer, x, y, gid=gid)
        entry.attrib.update(width=str(tileset.size[0]), height=str(tileset.size[1]))
        add_properties(entry, own)
        return entry

    def add_listed(self, layer: Element, listing: str) -> None:
        """Each line, or part between bars, has a tile's name and then x and y for each copy."""
        for name, *numbers in map(str.split, listing.strip().replace("\n", "|").split("|")):
            for x, y in zip(numbers[::2], numbers[1::2]):
                self.add_object(layer, name, float(x), float(y))
