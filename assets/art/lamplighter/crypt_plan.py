"""The crypt's plan: terraces that stand in an underground lake, with rock behind them."""

from dataclasses import dataclass

from tmx import Cell

SIZE = (54, 48)
Area = tuple[int, int, int, int]  # Its first and last cells: left, top, right and bottom.


@dataclass(frozen=True)
class Ground:
    kind: str  # "water", "rock", "stairs" or a room's name.
    top: int  # For stairs, the height of the masonry that they stand on.

    @property
    def is_floor(self) -> bool:
        return self.kind not in ("water", "rock", "stairs")


@dataclass(frozen=True)
class Flight:
    area: Area
    rises_to: str
    foot: int


WATER = Ground("water", 0)
# Later areas cover earlier ones.
AREAS: list[tuple[Area, Ground]] = [
    ((0, 0, 53, 13), Ground("rock", 7)),
    ((0, 14, 16, 22), Ground("rock", 6)),
    ((0, 23, 9, 47), Ground("rock", 5)),
    ((10, 23, 11, 28), Ground("rock", 5)),
    ((12, 23, 16, 28), Ground("rock", 4)),
    ((10, 29, 11, 34), Ground("porch", 2)),
    ((12, 29, 16, 34), Ground("porch", 1)),
    ((17, 23, 27, 32), Ground("nave", 1)),
    ((28, 28, 30, 29), Ground("cistern", 1)),
    ((31, 26, 37, 32), Ground("cistern", 1)),
    ((33, 28, 35, 30), WATER),
    ((17, 14, 27, 22), Ground("ossuary", 3)),
    ((22, 14, 27, 16), Ground("ossuary", 4)),
    ((28, 19, 30, 20), Ground("chamber", 3)),
    ((31, 14, 39, 22), Ground("chamber", 3)),
]
FLIGHTS = (
    Flight((12, 31, 13, 32), "west", 1),
    Flight((17, 23, 18, 26), "north", 1),
    Flight((23, 17, 24, 18), "north", 3),
)
# Openings two high in a wall, with the floor that runs through each.
DOORS = {(16, 18): Ground("vault", 3), (38, 13): Ground("chamber", 3)}
VAULT: Area = (12, 16, 15, 19)
# The rock that hides the vault, which is cut down while she is in there.
CUTAWAY: Area = (12, 16, 16, 22)


def cells(area: Area) -> list[Cell]:
    left, top, right, bottom = area
    return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def steps(flight: Flight) -> dict[Cell, float]:
    """The height of each cell's low edge."""
    _, _, right, bottom = flight.area
    return {
        (x, y): flight.foot + (right - x if flight.rises_to == "west" else bottom - y) / 2
        for x, y in cells(flight.area)
    }


def survey() -> dict[Cell, Ground]:
    land = dict.fromkeys(cells((0, 0, SIZE[0] - 1, SIZE[1] - 1)), WATER)
    for area, ground in AREAS:
        land |= dict.fromkeys(cells(area), ground)
    for flight in FLIGHTS:
        land |= {cell: Ground("stairs", int(low)) for cell, low in steps(flight).items()}
    return land


SEALED = survey()
LAND = (
    SEALED
    | dict.fromkeys(cells(CUTAWAY), Ground("rock", 4))
    | dict.fromkeys(cells(VAULT), Ground("vault", 3))
    | DOORS
)

# The carvings of walls that are not left to chance, by cell and the height of their foot.
CARVINGS = {
    (9, 30, 2): "votive",
    (9, 31, 2): "door-right",
    (9, 32, 2): "door-left",
    (9, 33, 2): "votive",
    (13, 28, 1): "banner",
    (14, 28, 1): "saint",
    (15, 28, 1): "banner",
    (21, 22, 1): "votive",
    (23, 22, 1): "saint",
    (25, 22, 1): "votive",
    (19, 13, 3): "spirit",
    (23, 13, 4): "banner",
    (24, 13, 4): "plain-0",
    (25, 13, 4): "banner",
    (13, 15, 3): "votive",
    (11, 17, 3): "banner",
    (11, 18, 3): "banner",
    (32, 22, 1): "spout",
    (35, 22, 1): "spout",
    (38, 22, 1): "spout",
    (32, 13, 3): "saint",
    (33, 13, 5): "banner",
    (37, 13, 5): "banner",
    (31, 13, 5): "banner",
    (39, 13, 5): "banner",
}

# Each line, or part between bars, has a prop's name, and then x and y for each copy.
PROPS = """
    pier 17.25 32.7 17.25 29.5 19.25 22.7 27.75 18.75 27.75 21.25
    pillar 21 26 24 26 27 26 31.5 14.6
    stump 21 32.4 27.4 32.4 37.5 32.5 31.5 32.5 31.5 26.5
    effigy-y 22.5 24.2 25.5 24.2 | open-tomb-x 24.2 31.6 | effigy-x 13.2 16.6
    open-tomb-y 17.7 15.4
    mourner 12.6 29.6 27.3 23.6 22.6 14.6 27.3 14.6 | weeper 34.5 29.5 | founder 35.5 14.5
    candles 10.5 29.5 10.5 34.3 20.2 23.5 24 23.5 12.5 19.4 32 14.6 37.1 14.5 39.5 14.5 25.9 31.9
    candles 27.2 22.1 19.9 22.3 | cascade 32.5 23.2 35.5 23.2 38.5 23.2
    candelabrum 20.9 14.5 | skulls 17.6 20.9 19.3 14.6 21.5 16.4
    bones 16.4 29.6 23.2 26.4 22.6 31.9 24.6 21.8 32.4 32.3 19.2 16.4
    urns 12.6 34.3 19.6 24.2 26 22.3 15.4 16.5 | rubble 14.6 34.5 27 30.9 36.6 32.2
    mushrooms 18 32.5 31.4 30.6 37.5 29.6 34.2 26.4 | hoard 14.6 16.6 12.6 17.6
    cobweb 10.2 29.2 17.2 14.2 12.2 16.2
    drowned-pillar 20.5 36.5 24.5 36.5 41.5 28  40.5 32.5 33.5 36.5 13.5 38.5 43 19.5
    drowned-stump 28.5 36.5 17.5 38.5 41.5 34.5 37.5 36.5 39.5 24.6 44.5 23
    drowned-head 29.6 32.6
    reef 11 36.6 22.5 39.5 31 39.5 44.5 28 41.2 15.2 15.5 41.5 39.5 39 26.5 41 46 16 10.8 41
    lilies 19 34.5 15 36.4 26 34.6 29.5 26.4 34 24.9 37.2 24.9 39.3 29 35 34.4
    lilies 41.4 22 29.5 16.5 22.5 35
    crystals 6.5 27.5 14 25.2 7.2 34 20 10.6 28 11.4 36 10 9 18 10.6 38.6 42.5 14.8
    stalagmites 7.5 30.5 5 24 10.4 24.4 13.2 23.8 5.5 37 8 21 9.5 14.8 14 11.5 17.5 10
    stalagmites 23.5 11 31 10.5
    stalagmites 40 11 3.5 31 6 16 26 8 33.5 8 44 11.5 7.5 40
"""
# The arches' middles.
ARCHES = {"arch-wide": (17.25, 31.1), "arch-x": (18, 22.7), "arch-y": (27.75, 20)}
