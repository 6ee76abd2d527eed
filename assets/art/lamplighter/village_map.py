"""Writes the village: its map, tilesets and sheets."""

from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element

from hill import variant
from lamplighter import village_ground as ground
from lamplighter import village_houses as houses
from lamplighter import village_plan as plan
from lamplighter import village_props as props
from lamplighter import village_things as things
from lamplighter import village_tiles as tiles
from lamplighter.village_glows import glow_tiles
from lamplighter.village_ground import PATCH
from lamplighter.village_plan import PLATEAU, cells_of, contains, is_low
from lamplighter.village_sheets import write_sheets
from model import CELL
from tmx import Cell, Map, Properties, Tileset, Value, add_properties, save_xml

LEFT, TOP = plan.MAP_ORIGIN
AUTUMN_TREES = ("maple", "beech", "birch")
GATE = (37, 17)


class Village(Map):
    """Takes the plan's coordinates, and heights in cells."""

    def lay(self, name: str, cells: Mapping[Cell, str], z: float, **properties: Value) -> Element:
        shifted = {(x + LEFT, y + TOP): tile for (x, y), tile in cells.items()}
        self.add_tiles(name, shifted, round(z * CELL))
        layer = self.root[-1]
        add_properties(layer, properties)
        return layer

    def objects(self, name: str, z: float) -> Element:
        return self.add_layer("objectgroup", name, round(z * CELL))

    def stand(self, layer: Element, tile: str, x: float, y: float, **own: Value) -> Element:
        return self.add_object(layer, tile, x + LEFT, y + TOP, **own)

    def mark(
        self, layer: Element, name: str, kind: str, x: float, y: float, own: Properties
    ) -> None:
        entry = self.add_shape(layer, x + LEFT, y + TOP, name=name, type=kind)
        add_properties(entry, own)
        entry.append(Element("point"))


def floors(is_above: bool) -> list[Cell]:
    """The far corner of each patch of ground."""

    def is_shown(x: int, y: int) -> bool:
        if is_above:
            return not is_low(x, y) or contains(plan.BRIDGE, x, y)
        return is_low(x, y) and x < plan.RAVINE_EAST - 2

    z = PLATEAU * is_above
    corners = ((x, y) for x, y in plan.all_cells() if x % PATCH == y % PATCH == 0)
    return [
        (x, y)
        for x, y in corners
        if is_shown(x, y) and plan.is_in_view(x + PATCH / 2, y + PATCH / 2, z, PATCH * CELL)
    ]


def ravine() -> dict[Cell, str]:
    cells = {}
    for x, y in plan.all_cells():
        if is_low(x, y) or not plan.is_in_view(x, y, 0, 2 * CELL, 3 * CELL):
            continue
        number = (x + y + variant((x, y), 2)) % tiles.CLIFF_VARIANTS
        if is_low(x, y + 1) and is_low(x + 1, y):
            cells[x, y] = "cliff corner"
        elif is_low(x, y + 1) and plan.STREAM[0] <= x < plan.STREAM[1]:
            cells[x, y] = f"waterfall {x % 2}"
        elif is_low(x, y + 1) or is_low(x + 1, y):
            cells[x, y] = f"cliff {'south' if is_low(x, y + 1) else 'east'} {number}"
    for x, y in cells_of(plan.STAIRS):
        cells[x, y] = f"stairs {int(plan.STAIRS[2]) - 1 - x} {y - int(plan.STAIRS[1])}"
    return cells | {(x, y): "pier" for x, y in cells_of(plan.BRIDGE) if x == plan.BRIDGE_PIER}


def run(name: str, edge: str, area: plan.Area) -> dict[Cell, str]:
    """Every third length of a parapet has a post."""
    return {
        (x, y): f"{'post' if name == 'parapet' and (x + y) % 3 == 0 else name} {edge}"
        for x, y in cells_of(area)
    }


def walls() -> tuple[dict[Cell, str], dict[Cell, str]]:
    """Those that run along x, and along y."""
    along_x = (
        run("parapet", "north", (24, 20, 32, 21))
        | run("parapet", "south", (24, 21, 32, 22))
        | run("parapet", "south", (20, 25, 24, 26))
        | run("fence", "south", (14, 26, 17, 27))
        | run("fence", "south", (14, 29, 18, 30))
        | run("railing", "south", (34, 17, 42, 18))
        | {GATE: "gate south"}
    )
    along_y = (
        run("parapet", "east", (23, 14, 24, 20))
        | run("parapet", "east", (23, 22, 24, 26))
        | run("fence", "east", (19, 28, 20, 36))
        | run("fence", "east", (17, 27, 18, 30))
        | run("fence", "west", (32, 12, 33, 20))
        | run("fence", "west", (32, 22, 33, 30))
        | run("railing", "east", (33, 9, 34, 18))
        | run("railing", "east", (41, 9, 42, 18))
    )
    return along_x, along_y


def barriers(areas: tuple[plan.Area, ...], is_above: bool) -> dict[Cell, str]:
    """They hem in those areas, where no cliff or house does."""
    inside = {cell for area in areas for cell in cells_of(area)}
    around = {(x + i, y + j) for x, y in inside for i in (-1, 0, 1) for j in (-1, 0, 1)} - inside
    built = {cell for plot in (*plan.PLOTS.values(), plan.TOMB) for cell in cells_of(plot.area)}
    return {
        cell: "low barrier" if contains(plan.BRIDGE, *cell) else "barrier"
        for cell in around - built
        if is_low(*cell) != is_above
    }


def buildings() -> dict[Cell, str]:
    """Of a house that can be entered, only the far walls: the rest fades with its roof."""
    cells = {plan.TOMB.near_cell: "tomb"}
    for name, plot in plan.PLOTS.items():
        east, south = plot.near_cell
        if plot.is_open:
            cells |= {(east, plot.north): f"{name} north", (plot.west, south): f"{name} west"}
        else:
            cells[east, south] = name
    return cells


def near_walls(edge: str) -> dict[Cell, str]:
    fronts = (front for plot in plan.PLOTS.values() if plot.is_open for front in plot.fronts())
    return {cell: f"wall {edge}" for side, cell, letter in fronts if side == edge and letter != "o"}


def add_house_life(village: Village, layer: Element, name: str, plot: plan.Plot) -> None:
    """The light before its door, its smoke, and its room if it has one."""
    for side, (column, row), letter in plot.fronts():
        if letter in "do":
            out_x, out_y = (0.5, 2) if side == "south" else (2, 0.5)
            color = "#805028" if name == "shop" else "#d08c40"  # A street lamp is before the shop.
            add_light(village, layer, (column + out_x, row + out_y, 1, color, 3.5))
    x = plot.middle[0] + houses.CHIMNEY[0] * plot.columns
    y = plot.middle[1] + houses.CHIMNEY[1] * plot.rows
    top = houses.wall_height(plot) + houses.STYLES[name].pitch + houses.CHIMNEY_RISE
    own: Properties = {"body": "none", "z": round(top / plan.RISE, 2)}
    village.mark(layer, f"{name} chimney", "Chimney", x, y, own)
    if plot.is_open:
        size = {"width": plot.columns * CELL, "height": plot.rows * CELL}
        size = {key: side - 8 for key, side in size.items()}
        village.add_shape(layer, plot.west + LEFT, plot.north + TOP, name=name, type="Room", **size)


def add_light(village: Village, layer: Element, light: things.Light) -> None:
    x, y, z, color, radius = light
    own: Properties = {"light": color, "light_radius": radius, "body": "none", "z": z}
    village.mark(layer, "", "", x, y, own)


def add_things(village: Village, standing: list[things.Standing]) -> None:
    below, above = village.objects("things below", 0), village.objects("things", PLATEAU)
    for tile, x, y in standing:
        entry = village.stand(below if is_low(x, y) else above, tile, x, y, z=0)
        if tile == "counter":
            entry.set("type", "Counter")
    for name, kind, x, y, own in things.ACTORS:
        is_below = is_low(x, y) and ("z" in own or not contains(plan.BRIDGE, x, y))
        body: Properties = {"body": "none"} if kind in ("Place", "CryptDoor") else {}
        village.mark(below if is_below else above, name, kind, x, y, {"z": 0, **body, **own})


def lay_out(
    tilesets: list[Tileset],
    grounds: Mapping[tuple[Cell, bool], str],
    glows: Mapping[str, Mapping[Cell, str]],
    standing: list[things.Standing],
) -> Village:
    properties: Properties = {
        "ambient": "#c8a0c0",
        "view_left": plan.VIEW_LEFT + (LEFT - TOP) * CELL,
        "view_top": plan.VIEW_TOP + (LEFT + TOP) * CELL // 2,
        "view_width": plan.VIEW_WIDTH,
        "view_height": plan.VIEW_HEIGHT,
        "gate_column": GATE[0] + LEFT,
        "gate_row": GATE[1] + TOP,
    }
    cell_size = (2 * CELL, CELL)
    village = Village(plan.MAP_SIZE, cell_size, tilesets, properties, orientation="isometric")
    below, above = (
        {(x + PATCH - 1, y + PATCH - 1): grounds[(x, y), is_above] for x, y in floors(is_above)}
        for is_above in (False, True)
    )
    deck = {cell: above.pop(cell) for cell in cells_of(plan.BRIDGE) if cell in above}
    village.lay("river", below, 0)
    village.lay("ravine", ravine(), 0)
    west, _, _, south = map(int, plan.BRIDGE)
    arches = {(west + index, south - 1): f"arch {index}" for index in range(tiles.BRIDGE_LENGTH)}
    village.lay("arches", arches, 0)
    village.lay("ground", above, PLATEAU)
    village.lay("deck", deck, PLATEAU, fade=True)
    for name, cells in zip(("walls along x", "walls along y"), walls()):
        village.lay(name, cells, PLATEAU, fade=name == "walls along x")
    plots = plan.PLOTS.items()
    rugs = {plot.near_cell: f"{name} floor" for name, plot in plots if plot.is_open}
    village.lay("background", rugs, PLATEAU)
    village.lay("buildings", buildings(), PLATEAU)
    add_things(village, standing)
    roofs = {plot.near_cell: name for name, plot in plots if plot.is_open}
    for side, lit in glows.items():
        village.lay(f"{side} fronts", {at: f"{name} {side}" for at, name in roofs.items()}, PLATEAU)
        village.lay(f"{side} glows", lit, PLATEAU).set("mode", "add")
    village.lay("roofs", roofs, PLATEAU + tiles.ROOF_LIFT)
    life = village.objects("light and smoke", PLATEAU)
    for name, plot in plots:
        add_house_life(village, life, name, plot)
    for light in things.LIGHTS:
        add_light(village, life, light)
    for x, y in ((x, y) for tile, x, y in standing if tile == "bunting"):
        for along, up in props.PAPER_LANTERNS:
            own: Properties = {"body": "none", "z": round(up / plan.RISE, 3)}
            village.mark(life, "", "PaperLantern", x + along / CELL, y, own)

    rail = dict.fromkeys(cells_of((*plan.STAIRS[:1], 27, *plan.STAIRS[2:])), "rail south")
    for name, cells, z in (
        ("barriers below", barriers(plan.OPEN_BELOW, False) | rail, 0),
        ("barriers", barriers(plan.OPEN_ABOVE, True), PLATEAU),
        ("south walls", near_walls("south"), PLATEAU),
        ("east walls", near_walls("east"), PLATEAU),
    ):
        village.lay(name, cells, z).set("visible", "0")
    return village


def write(demo: Path) -> None:
    pictures, maps = demo / "gfx" / tiles.FOLDER, demo / "maps" / tiles.FOLDER
    for folder in (pictures, maps):
        folder.mkdir(parents=True, exist_ok=True)
    standing = [*things.placed(), *things.wilderness()]
    trees = [(x, y) for name, x, y in things.placed() if name in AUTUMN_TREES]
    painted = {
        (cell, is_above): frames
        for is_above in (False, True)
        for cell, frames in ground.paint(floors(is_above), is_above, trees).items()
    }
    tilesets, grounds = tiles.ground_sets(painted)
    tilesets += [tiles.ravine_set(), tiles.wall_set(), *tiles.building_sets(), tiles.tree_set()]
    glow_set, glows = glow_tiles()
    tilesets += [*tiles.prop_sets(), glow_set, tiles.collision_set()]
    for tileset in tilesets:
        tileset.write(demo)
        tileset.write_picture(demo)
    write_sheets(pictures)
    save_xml(lay_out(tilesets, grounds, glows, standing).root, maps / "village.tmx")
