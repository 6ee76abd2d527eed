"""The insides of the two houses that can be entered, and their furniture."""

import numpy as np

import materials as m
from lamplighter import palette as p
from lamplighter.village_houses import GROUND_STOREY, TIMBER, arched, rendering
from lamplighter.village_plan import PLOTS
from lamplighter.village_shapes import CANDLELIGHT, masonry, moved, shining
from model import CELL, Model, pick

GOODS = (p.SPIRIT[2], p.BRASS[3], p.CRIMSON[2], p.PLASTER[3], p.PLUM[3], p.GRASS[3], p.AUTUMN[3])
STUB = 7  # What is left of a near wall when the house is cut away.


def jar(model: Model, x: float, y: float, z: float, color: int, height: float = 8) -> None:
    shape = [(2.2, 0), (3, height * 0.45), (1.2, height * 0.75), (1.4, height), (0, height)]
    model.lathe((x, y, z), shape, color)


def lantern(model: Model, x: float, y: float, z: float) -> None:
    model.box((x, y, z), (6, 6, 1.4), p.BRASS[2])
    model.box((x, y, z + 1.4), (4.6, 4.6, 6), shining(p.FLAME[3]))
    model.lathe((x, y, z), [(4.4, 7.4), (1, 11), (0.5, 14)], p.BRASS[2])


def shelves(model: Model, x: float, width: float, heights: tuple[int, ...], seed: int) -> None:
    random = np.random.default_rng(seed)
    for z in heights:
        model.box((x, 4, z - 2), (width, 8, 2), p.WOOD[3])
        for along in np.arange(x - width / 2 + 4, x + width / 2 - 2, 7.5):
            jar(model, along, 4, z, GOODS[random.integers(len(GOODS))], random.uniform(6, 10))


def hearth(model: Model, x: float) -> None:
    model.box((x, 5, 0), (40, 10, 32), masonry(p.STONE, 8, 5))
    model.box((x, 3, 32), (26, 6, GROUND_STOREY - 32), masonry(p.STONE, 8, 5))
    model.box((x, 6, 32), (44, 13, 3), p.WOOD[2])
    embers = (p.FLAME[3], p.FLAME[2], p.FLAME[0], p.WOOD[0], p.INK)
    arched(model, x, 10.5, 24, 25, lambda u, v: pick(embers, (v + 2 * np.sin(u)) / 22) * 1.3)
    jar(model, x - 15, 9, 35, p.SPIRIT[2])
    lantern(model, x + 14, 9, 35)


def far_wall(length: float, color: int) -> Model:
    model = Model()
    model.box((0, -1.5, 0), (length, 3, GROUND_STOREY - 3), rendering(color))
    model.panel((-length / 2, 0.5, 0), (length, 0, 0), (0, 0, 16), m.planks(p.WOOD[2], 5))
    model.box((0, -1, GROUND_STOREY - 6), (length + 2, 5, 3.5), TIMBER)
    for x in np.linspace(1 - length / 2, length / 2 - 1, 3):
        model.box((x, 0, 0), (3.4, 2.4, GROUND_STOREY - 4), TIMBER)
    return model


def stubs(letters: str) -> Model:
    model = Model()
    for index, letter in enumerate(letters):
        if letter != "o":
            x = (index + 0.5 - len(letters) / 2) * CELL
            model.box((x, -2, 0), (CELL, 4, STUB), masonry())
    return model


def far_walls(name: str) -> tuple[Model, Model]:
    """The north and the west, with all that hangs on them, each on the edge of a row of cells."""
    half = PLOTS[name].columns * CELL / 2
    color = p.SANDSTONE[4] if name == "shop" else p.PLASTER[3]
    north, west = far_wall(2 * half, color), far_wall(2 * half, color)
    if name == "shop":
        shelves(north, -30, 54, (16, 29, 42), 1)
        shelves(north, 32, 54, (16, 29, 42), 2)
        shelves(west, 30, 48, (26, 40), 3)
        for x in (-48, -32, -16):
            lantern(west, x, 5, 32 + x % 5)
    else:
        hearth(north, 20)
        shelves(west, -32, 44, (30, 42), 4)
        north.box((-36, 1, 30), (22, 1.6, 17), p.BRASS[2])
        sunset = (p.LEAF[2], p.DUSK[4], p.DUSK[3], p.DUSK[1])
        north.box((-36, 1.6, 32), (18, 1.6, 13), lambda u, v: pick(sunset, v / 13))
        for z in (34, 42):
            west.rod((10, 2, z), (54, 2, z + 2), 0.8, p.WOOD[3])
            west.ball((55, 2, z + 1), (2.4, 1, 2.4), p.BRASS[3])
    return moved(north, 0, 3 - CELL / 2), moved(west.turned(-90), 3 - CELL / 2, 0)


def floor(name: str) -> Model:
    """A rug, and the feet of the near walls."""
    plot, model = PLOTS[name], Model()
    half = plot.columns * CELL / 2
    model.include(stubs(plot.south_front), at=(0, half, 0))
    model.include(stubs(plot.east_front).turned(-90), at=(half, 0, 0))
    dye = p.SLATE if name == "shop" else p.CRIMSON
    rings = (p.BRASS[3], dye[1], dye[2], p.PLASTER[3], dye[2], dye[1], dye[2], p.BRASS[2])
    place = (-8, 30, 0) if name == "shop" else (18, 8, 0)
    model.lathe(place, [(27, 0.3), (0, 0.3)], lambda u, v: pick(rings, 1 - v / 27))
    return model


def counter() -> Model:
    model = Model()
    model.box((0, 0, 0), (70, 15, 17), m.planks(p.WOOD[2], 5))
    model.box((0, 0, 17), (74, 19, 2.4), p.WOOD[4])
    lantern(model, -29, 0, 19.4)
    for x in (21, 28):
        jar(model, x, x - 25, 19.4, p.BRASS[3], 10)
    model.box((-14, 2, 19.4), (11, 8, 1.6), p.PLASTER[4])
    return model


def bed() -> Model:
    model = Model()
    model.box((0, 0, 3), (28, 50, 6), p.WOOD[2])
    for y, height in ((-25, 26), (25, 16)):
        model.box((0, y, 0), (30, 2.4, height), m.planks(p.WOOD[3], 5))
    patches = (p.PLUM[3], p.PLASTER[3], p.CRIMSON[2], p.BRASS[3], p.SLATE[3])
    model.box((0, 6, 6), (30, 35, 7), m.courses(patches, 6, 6, 0.85))
    model.ball((0, -17, 12), (11, 6, 3.6), p.PLASTER[4])
    return model


def table() -> Model:
    model = Model()
    model.lathe((0, 0, 0), [(7, 0), (2, 3), (2, 14), (13, 14), (13, 16), (0, 16)], p.WOOD[3])
    model.lathe((0, 0, 0), [(9, 16.2), (0, 16.2)], p.PLASTER[4])
    model.ball((4, -3, 19.5), (4, 4, 3.4), p.SLATE[3])
    model.rod((-4, 3, 16), (-4, 3, 23), 1, p.PLASTER[4])
    model.lathe((-4, 3, 24), [(1.4, 0), (0, 4)], CANDLELIGHT)
    return model
