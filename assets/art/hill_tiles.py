"""The isometric template's ground, cliffs and buildings. Any tile fits beside any other."""

from collections.abc import Callable
from functools import partial
from itertools import product

import numpy as np
from PIL import Image

import buildings
import ground
import materials as m
from camera import SHADOW, SIDE, cut_out, photograph, without_shadow
from model import CELL, Array, Model, Pattern, pick, rgb, scramble, vector
from tmx import Tile, Tileset, Value

RISE = CELL / 1.25  # The model's units in a height of 1.
HALF = CELL / 2
WALL_HEIGHT = 1.5
HOUSE_COLUMNS, HOUSE_ROWS = 4, 3
PLASTER = 0xFCEED4
GRASSES = (0x4C9048, 0x68AC4C, 0x70B450, 0x94CC60)
ROCKS = (0xA08470, 0xB09478, 0xBCA488, 0xC8B090)
RISERS, TREADS = (0x907868, 0x9C8470), (0xD4C8B0, 0xDCD0B8)
MEADOW = (0x3C7C48, 0x549848, 0x5CA04C, 0x7CB858)
TERRAINS = {
    "grass": "#68ac4c",
    "meadow": "#3c7c48",
    "path": "#d4ac70",
    "paving": "#c8b8a0",
    "water": "#2975ad",
}
# How many tiles there are with only that terrain.
FULL_VARIANTS = {"grass": 6, "meadow": 3, "path": 3, "paving": 1, "water": 3}

ACROSS, DOWN = np.meshgrid(np.arange(2 * CELL) + 0.5 - CELL, np.arange(CELL) + 0.5)
U, V = (DOWN + ACROSS / 2) / CELL, (DOWN - ACROSS / 2) / CELL
DIAMOND = (U >= 0) & (U < 1) & (V >= 0) & (V < 1)


def noise(steps: int, seed: int) -> Array:
    return ground.noise(U, V, steps, seed, period=1)


def grass(variant: int, colors: tuple[int, int, int, int] = GRASSES) -> Array:
    dark, plain, mottled, light = colors
    picture = pick((plain, mottled), 0.45 + 0.6 * noise(4, variant) + noise(12, 2))
    tuft = [(0, 0), (-1, -1), (2, 0), (2, -1), (3, -2)]
    picture[ground.marks(U, V, tuft, 0.006, 3 + variant)] = rgb(dark)
    picture[ground.marks(U, V, [(0, 0), (0, -1), (2, 0)], 0.007, 14 + variant)] = rgb(light)
    if variant == FULL_VARIANTS["grass"] - 1:
        picture[ground.marks(U, V, [(-1, 0), (1, 0), (0, 1), (0, -1)], 0.002, 31)] = rgb(0xF8F0D8)
    return picture


def floor(corners: tuple[str, ...], variant: int, phase: float) -> Image.Image:
    """From the terrains at its top, right, left and bottom."""

    def share(*terrains: str, ragged: float = 0.2) -> Array:
        amount = ground.blend([np.full(U.shape, float(c in terrains)) for c in corners], U, V)
        wobble = 0.25 * noise(2, 11) + ragged * noise(10, 12)
        return vector(amount + wobble * np.clip(6 * amount * (1 - amount), 0, 1))

    picture, x, y = grass(variant), U + variant % 2, V + variant // 2
    is_lush = share("meadow", ragged=0.9) > 0.45
    picture[is_lush] = grass(variant, MEADOW)[is_lush]

    bare, paved = share("path", "paving"), share("paving")
    soil = ground.earth(x, y, (0xB48C5C, 0xD4AC70, 0xDCB87C, 0xF0D8A4), 0.005)
    soil[paved > 0.5] = rgb(0xAC9C8C)
    soil[paved > 0.55] = ground.paving(U, V, period=1)[paved > 0.55]
    soil[bare < 0.5] *= (0.87, 0.85, 0.82)
    picture[bare > 0.36] = rgb(GRASSES[0])
    picture[bare > 0.42] = soil[bare > 0.42]

    wet = share("water")
    sand = ground.earth(x, y, (0xD8C08C, 0xECD8A0, 0xF0E0AC, 0xFCF4D4), 0.002)
    sea = ground.water(x, y, wet + 0.1, wet**3, int(phase * ground.WAVE_FRAMES))
    picture[wet > 0.1] = rgb(GRASSES[0])
    picture[wet > 0.14] = sand[wet > 0.14]
    picture[wet > 0.34] = sea[wet > 0.34]
    return cut_out(picture, DIAMOND)


def floor_names(corners: tuple[str, ...]) -> list[str]:
    count = FULL_VARIANTS[corners[0]] if len(set(corners)) == 1 else 1
    return [f"{'-'.join(corners)}-{variant}" for variant in range(count)]


def floor_tiles() -> dict[str, Tile]:
    tiles = {}
    for neighbours in (("grass", "meadow"), ("grass", "path", "paving"), ("grass", "water")):
        for corners in product(neighbours, repeat=4):
            top, right, left, bottom = (list(TERRAINS).index(each) + 1 for each in corners)
            is_wet = "water" in corners
            for variant, name in enumerate(floor_names(corners)):
                tiles[name] = Tile(
                    partial(floor, corners, variant),
                    {"solid": True, "opaque": False} if is_wet else {},
                    frame_count=ground.WAVE_FRAMES if is_wet else 1,
                    frame_ms=ground.WAVE_FRAME_MS,
                    terrains=(0, right, 0, bottom, 0, left, 0, top),
                )
    return tiles


def boulders(u: Array, v: Array, counts: tuple[int, int], seed: int) -> tuple[Array, Array, Array]:
    """Stones that repeat at each whole u and v. For each place: its stone's shade, its distance
    from a joint, and how far it is towards the stone's upper left. The seed changes the inner ones.
    """
    u, v = u * counts[0], v * counts[1]
    distances, shades, slopes = [], [], []
    for i, j in np.ndindex(3, 3):
        column, row = vector(np.floor(u) + i - 1), vector(np.floor(v) + j - 1)
        x, y = column % counts[0], row % counts[1]
        inner = (x > 0) & (x < counts[0] - 1) & (y > 0) & (y < counts[1] - 1)
        shake_x, shake_y, shade = (scramble(x + 9 * seed * inner, y, n + 5) for n in range(3))
        across, down = u - column - 0.1 - 0.8 * shake_x, v - row - 0.15 - 0.7 * shake_y
        distances.append(np.hypot(across, down))
        shades.append(shade)
        slopes.append(-0.5 * across - down)
    nearest = np.argmin(distances, axis=0)
    first, second = np.sort(distances, axis=0)[:2]
    return vector(np.choose(nearest, shades)), second - first, vector(np.choose(nearest, slopes))


def rock_face(seed: int, turf: Callable[[Array], Array] | None) -> Pattern:
    """`turf` gives the height along the face from which grass hangs."""

    def pattern(u: Array, v: Array) -> Array:
        shade, joint, slope = boulders(u / CELL, v / RISE, (3, 4), seed)
        tone = np.select([joint < 0.1, slope > 0.3, slope < -0.3], [0.62, 1.12, 0.84], 1)
        colors = m.toned(pick(ROCKS, shade), tone)
        if turf:
            under = turf(u) - v - 2 - 3 * scramble(u / 2, 0 * u, seed) - np.sin(u * np.pi / 8)
            colors[under < 2] *= 0.66
            colors[under < 0] = rgb(GRASSES[0])
            colors[turf(u) - v < 1.6] = rgb(GRASSES[1])
        return colors

    return pattern


def cliff(seed: int, rims: str | None) -> Image.Image:
    """With `rims` it has turf, and a pale edge on those of its far sides."""
    model = Model()
    face = rock_face(seed, None if rims is None else lambda u: 0 * u + RISE)
    model.panel((-HALF, HALF, 0), (CELL, 0, 0), (0, 0, RISE), face)
    model.panel((HALF, -HALF, 0), (0, CELL, 0), (0, 0, RISE), face)
    picture = without_shadow(photograph(model, outlined=False))
    top, lip = grass(seed), 0.05 + 0.07 * noise(10, 1)
    for side, inwards in (("n", V), ("w", U)):
        if side in (rims or ""):
            top[inwards < lip + 0.14] = rgb(GRASSES[3])
            top[inwards < lip + 0.07] = rgb(ROCKS[3])
            top[inwards < 0.06] = rgb(0x60504C)
    picture.alpha_composite(cut_out(top, DIAMOND), (SIDE // 2 - CELL, SIDE // 2 - 3 * CELL // 2))
    return picture


def shade(reach: float) -> Image.Image:
    """A shadow over so much of a cell, from its west edge."""
    edge = U + 0.1 * noise(6, 2) - reach
    alpha = np.select([edge < 0, edge < 0.08], [90, 45], 0) * DIAMOND
    pixels = np.dstack([(alpha > 0)[..., None] * vector(SHADOW), alpha])
    return Image.fromarray(pixels.astype(np.uint8))


def stairs(low: float) -> Image.Image:
    """They rise by a half, to the north."""
    model = Model()
    for step in range(3):
        top, y = (low + (step + 0.7) / 6) * RISE, HALF - (step + 0.5) * CELL / 3
        model.box((0, y, 0), (CELL, CELL / 3, top - 1), m.courses(RISERS, 8, RISE / 6))
        model.box((0, y + 0.4, top - 1), (CELL, CELL / 3, 1), m.courses(TREADS, 16, 12, 0.88))
    return without_shadow(photograph(model, outlined=False))


def ramp(low: float) -> Image.Image:
    """It rises by a half, to the west."""

    def top(u: Array) -> Array:
        return (low + 0.5 - u / CELL / 2) * RISE

    def track(u: Array, v: Array) -> Array:
        colors = pick((0xC89C64, 0xD4AC70, 0xD4AC70, 0xDCB87C), scramble(u / 2, v / 2))
        colors[(v % 11.5 > 4) & (v % 11.5 < 6)] = rgb(m.WOOD)
        return colors

    model = Model()
    model.panel((HALF, -HALF, low * RISE), (0, CELL, 0), (-CELL, 0, RISE / 2), track)
    face = rock_face(0, top)
    model.panel((-HALF, HALF, 0), (CELL, 0, 0), (0, 0, RISE), face, lambda u, v: v < top(u))
    return without_shadow(photograph(model, outlined=False))


def in_the_air(model: Model, outlined: bool = False) -> Image.Image:
    """Photographs what reaches below the origin too."""
    lifted = Model()
    lifted.include(model, at=(20, 20, 16))  # Straight towards the eye.
    return without_shadow(photograph(lifted, outlined))


def deck() -> Image.Image:
    model = Model()
    for index, x in enumerate(np.arange(5) * CELL / 5 - HALF + 3.2):
        wood = (m.PALE_WOOD, 0xC09458, 0xD8B074)[index % 3]
        model.box((x, 0, -1.6), (5.2, CELL - index % 2 * 2, 1.6), wood)
    for y in (-HALF + 3, HALF - 3):
        model.box((0, y, -5.6), (CELL, 3, 4), m.DARK_WOOD)
    return in_the_air(model)


def trestle() -> Image.Image:
    """It holds a deck up, from a cell's west edge."""
    model, height = Model(), 2 * RISE - 6
    for side in (-1, 1):
        model.box((-HALF, 13 * side, 0), (3.4, 3.4, height), m.WOOD)
        model.box((-HALF, 13 * side, 0), (6, 6, 4), m.STONES[0])
        model.rod((-HALF, 13 * side, 8), (-HALF, -13 * side, height - 6), 1, m.DARK_WOOD)
    return without_shadow(photograph(model))


def railing(y: float) -> Image.Image:
    model = Model()
    model.box((0, y, 0), (2.4, 2.4, 13), m.WOOD)
    for x in np.linspace(-HALF, HALF, 60):
        model.ball((x, y, 11 - 3 * np.sin(abs(x) / HALF * np.pi / 2)), 0.7, 0xE8D4A0)
    return without_shadow(photograph(model, outlined=False))


def wall(opening: str = "") -> Model:
    """Half-timbered, on a cell's north edge."""
    model, height = Model(), WALL_HEIGHT * RISE
    bottom = height - 5 if opening == "door" else 0
    model.box((0, -HALF, bottom), (CELL, 3, height - bottom), m.plaster(PLASTER))
    model.box((0, -HALF, height - 3), (CELL, 4, 3), m.DARK_WOOD)
    for x in (-HALF + 0.8, HALF - 0.8):
        model.box((x, -HALF, 0), (1.6, 4, height), m.DARK_WOOD)
    if opening == "window":
        buildings.window(model, 0, 1.5 - HALF, 15, 0x3C9068)
        for x, z in product((-2.2, 2.2), (16, 21.4)):
            model.box((x, 2 - HALF, z), (3.2, 1.6, 4.4), lambda u, v: vector([400, 310, 130]))
    elif not opening:
        model.rod((-HALF + 2, 1 - HALF, 7), (HALF - 2, 1 - HALF, height - 4), 1, m.DARK_WOOD)
    return model


def walls(north: str | None, west: str | None) -> Image.Image:
    model = Model()
    if north is not None:
        model.include(wall(north))
    if west is not None:
        model.include(wall(west).turned(-90))
    return without_shadow(photograph(model, outlined=False))


def boards(phase: float) -> Image.Image:
    picture = pick((0xB88450, 0xC4945C, 0xCCA064), scramble(V * 4, U + np.floor(V * 4) * 0.37))
    picture[V * 4 % 1 < 0.14] = rgb(0x8C603C)
    return cut_out(picture, DIAMOND)


def roof(phase: float) -> Image.Image:
    model, rise = Model(), 30
    x, y = HOUSE_COLUMNS * HALF, HOUSE_ROWS * HALF
    for side in (-1, 1):
        eave, slope = (-x - 4, side * (y + 5), -1), (0, -side * (y + 5), rise + 3)
        model.panel(eave, (2 * x + 8, 0, 0), slope, m.roof_tiles(m.TERRACOTTA))
        model.panel(eave, (2 * x + 8, 0, 0), (0, 0, -2), m.DARK_WOOD)
        model.panel((x + 4, side * (y + 5), -1), slope, (0, 0, -3), m.WOOD)
    gable = m.planks(m.PALE_WOOD, 6)
    corner, across = (x + 2, -y, 0), (0, 2 * y, 0)
    model.panel(corner, across, (0, 0, rise), gable, lambda u, v: v / rise < 1 - abs(u / y - 1))
    model.ball((x + 2, 0, 12), (1, 6, 6), m.DARK_WOOD)
    model.ball((x + 2.6, 0, 12), (1.2, 4.2, 4.2), m.GLASS)
    for along in np.arange(-x - 2, x + 4, 5):
        model.ball((along, 0, rise + 2), (3.2, 2, 1.8), m.TERRACOTTA[-1])
    model.box((-36, 14, 20), (11, 11, 22), m.courses(m.STONES, 5, 3))
    model.box((-36, 14, 42), (13, 13, 2), PLASTER)
    model.box((-36, 14, 44), (7, 7, 0.4), m.IRON)
    return in_the_air(model, outlined=True)


def crate() -> Image.Image:
    model, height = Model(), RISE / 2
    model.box((0, 0, 0), (CELL - 3, CELL - 3, height - 0.5), m.planks(m.PALE_WOOD, 5.8))
    for side in (-HALF + 2, HALF - 2):
        for z in (0, height - 2):
            model.box((side, 0, z), (3, CELL - 1, 2), m.WOOD)
            model.box((0, side, z), (CELL - 1, 3, 2), m.WOOD)
        for other in (-HALF + 2, HALF - 2):
            model.box((side, other, 0), (3, 3, height), m.WOOD)
    return photograph(model)


def still(draw: Callable[[], Image.Image], **properties: Value) -> Tile:
    return Tile(lambda _: draw(), properties)


def wall_tile(north: str | None, west: str | None) -> Tile:
    edges = ",".join(name for name, side in (("north", north), ("west", west)) if side is not None)
    draw = partial(walls, north, west)
    return still(draw, edge=edges, height=WALL_HEIGHT, fade=True, solid=north != "door")


GROUND = Tileset(
    "ground",
    (2 * CELL, CELL),
    16,
    {
        **floor_tiles(),
        "boards": Tile(boards),
        "shade": still(partial(shade, 0.3)),
        "full-shade": still(partial(shade, 2)),
    },
    terrains=TERRAINS,
)
BLOCKS = Tileset(
    "blocks",
    (72, 96),
    8,
    {
        **{f"cliff-{n}": still(partial(cliff, n, ""), height=1) for n in range(3)},
        **{f"cliff-{rims}": still(partial(cliff, 3, rims), height=1) for rims in ("n", "w", "nw")},
        **{f"rock-{n}": still(partial(cliff, n, None), height=1) for n in range(2)},
        "stairs-low": still(partial(stairs, 0), ramp="north", height=0.5),
        "stairs-high": still(partial(stairs, 0.5), ramp="north", low=0.5, height=1),
        "ramp-low": still(partial(ramp, 0), ramp="west", height=0.5),
        "ramp-high": still(partial(ramp, 0.5), ramp="west", low=0.5, height=1),
        "crate": still(crate, height=0.5),
        "deck": still(deck),
        "trestle": still(trestle, edge="west", height=1.8, opaque=False),
        **{
            f"railing-{edge}": still(partial(railing, y), edge=edge, height=0.35, opaque=False)
            for edge, y in (("north", 2 - HALF), ("south", HALF - 2))
        },
        "wall-corner": wall_tile("", ""),
        "wall-north": wall_tile("", None),
        "window-north": wall_tile("window", None),
        "wall-west": wall_tile(None, ""),
        "window-west": wall_tile(None, "window"),
        "door": wall_tile("door", None),
    },
    origin=(36, 72),
    offset=(-4, 8),
)
ROOF = Tileset(
    "roof",
    (248, 160),
    1,
    {"roof": Tile(roof, {"roof": True, "columns": HOUSE_COLUMNS, "rows": HOUSE_ROWS})},
    origin=(124, 92),
    offset=(-108, 12),
)
