"""The cavern's tilesets, but for those that are cut from the painted rock."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from lamplighter import cavern_mine as mine
from lamplighter import cavern_nature as nature
from lamplighter.cavern_nature import DRIPSTONE, LARGE, SMALL, hanging, spires
from lamplighter.cavern_paint import Sketch
from lamplighter.cavern_rock import ROCK, TINTS
from lamplighter.palette import CRIMSON, PLUM, SPIRIT
from tmx import Tile, Tileset, Value

FOLDER = "cavern"
# What shines, with the tint that it gives to the rock, and how far over its foot the light is.
SHINING = {
    "crystal": ("teal", 0.8),
    "amethyst": ("violet", 0.7),
    "toadstools": ("teal", 1.1),
    "lamp": ("warm", 0.3),
    "torch": ("warm", 0.7),
}
SLOPES = ((0, 1), (1, 0), (0, 0.5), (0.5, 1), (1, 0.5), (0.5, 0))


def still(draw: Callable[[], Image.Image], kind: str = "", **properties: Value) -> Tile:
    return Tile(lambda _: draw(), properties, kind)


def shape(left: float, right: float) -> Image.Image:
    """What Tiled shows of the hidden layer."""
    sketch = Sketch(mine.TILE)
    sketch.fill(sketch.polygon((-16, 0), (-16, left * 32), (16, right * 32), (16, 0)), CRIMSON, 3)
    return sketch.picture()


def props(name: str, size: tuple[int, int], columns: int, tiles: dict[str, Tile]) -> Tileset:
    return Tileset(name, size, columns, tiles, alignment="bottom", folder=FOLDER)


GRID = Tileset(
    "grid",
    mine.TILE,
    16,
    {
        "solid": still(partial(shape, 1, 1), solid=True, opaque=False),
        **{
            f"slope {left:g} {right:g}": still(
                partial(shape, left, right), slope_left=left, slope_right=right, opaque=False
            )
            for left, right in SLOPES
        },
        "ladder": still(mine.rope_ladder, ladder=True),
        **{f"board {seed}": still(partial(mine.board, seed), one_way=True) for seed in range(2)},
        **{
            f"fall {x} {y}": Tile(partial(nature.waterfall, x, y), frame_count=8, frame_ms=60)
            for x in range(3)
            for y in range(4)
        },
        **{
            f"lake {x} 0": Tile(partial(nature.lake, x, 0), frame_count=8, frame_ms=130)
            for x in range(2)
        },
        **{
            f"lake {x} {y}": still(partial(nature.lake, x, y, 0))
            for x in range(2)
            for y in (1, 2, 3)
        },
    },
    folder=FOLDER,
)
THINGS = props(
    "things",
    SMALL,
    8,
    {
        "crystal": still(partial(nature.crystals, SPIRIT, 62, 1)),
        "amethyst": still(partial(nature.crystals, PLUM, 50, 2)),
        "shards": still(partial(nature.crystals, SPIRIT, 25, 3)),
        **{f"spikes {seed}": still(partial(nature.spikes, seed)) for seed in range(3)},
        "toadstools": still(partial(nature.mushrooms, SPIRIT, 1.1)),
        "caps": still(partial(nature.mushrooms, PLUM, 0.55)),
        "fern": still(nature.fern),
        "boulder": still(nature.boulder),
        "fossil": still(nature.fossil),
        "vein": still(nature.vein),
        "roof 0": still(lambda: hanging(spires(ROCK, SMALL, (-12, 50), (14, 42), (1, 78)))),
        "roof 1": still(lambda: hanging(spires(ROCK, SMALL, (9, 44), (-5, 60)))),
        "roof 2": still(partial(nature.creeper, 76, 1)),
        "roof 3": still(lambda: hanging(spires(ROCK, SMALL, (-16, 38), (16, 46), (0, 36)))),
        "roof 4": still(partial(nature.creeper, 58, 2)),
        "cart": still(mine.cart),
        "track": still(mine.track),
        "tools": still(mine.tools),
        "crates": still(mine.crates),
        "barrel": still(mine.barrel),
        "lamp": still(mine.lamp),
        "rail": still(partial(mine.rail, True)),
        "span": still(partial(mine.rail, False)),
        "torch": Tile(mine.torch, frame_count=6, frame_ms=90),
        "slab": still(partial(nature.slab, 1), "Slab", body="platform", width=2, height=1),
        "spring": still(nature.spring, "Spring", body="platform", width=1.9, height=1),
    },
)
TALL = props(
    "tall",
    LARGE,
    4,
    {
        "spire": still(partial(spires, DRIPSTONE, LARGE, (20, 60), (-2, 128))),
        "spires": still(partial(spires, DRIPSTONE, LARGE, (-22, 70), (24, 50), (3, 92))),
        "fang 0": still(lambda: hanging(spires(DRIPSTONE, LARGE, (-28, 90), (30, 110), (0, 170)))),
        "fang 1": still(lambda: hanging(spires(DRIPSTONE, LARGE, (26, 84), (-44, 70), (-12, 124)))),
        "archway": still(mine.archway),
        "trestle": still(mine.trestle),
        "pine": still(nature.pine),
        "moonbeam": still(nature.moonbeam),
    },
)
HALOS = props(
    "halos",
    (128, 128),
    3,
    {name: still(partial(nature.halo, color)) for name, color in TINTS.items()},
)
TOWERING = props(
    "towering", mine.TOWERING, 2, {"frame": still(mine.frame), "tower": still(mine.tower)}
)
COLUMN = props("column", (128, 448), 1, {"column": still(nature.column)})
FOAM = props("foam", (160, 48), 2, {"foam": Tile(nature.foam, frame_count=8, frame_ms=80)})
CRADLE = props(
    "cradle",
    (112, 32),
    1,
    {"cradle": still(mine.cradle, "Cradle", body="platform", width=3.2, height=0.625)},
)
TILESETS = (GRID, THINGS, TALL, TOWERING, HALOS, COLUMN, FOAM, CRADLE)
