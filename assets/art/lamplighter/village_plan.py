"""Where things are in Valdeluz, in cells. The village is on a plateau that a ravine cuts in two."""

from dataclasses import dataclass

from model import CELL
from tmx import Cell

Area = tuple[float, float, float, float]  # West, north, east and south.
Line = tuple[tuple[float, float], ...]

PLATEAU = 2.5  # Its height over the river.
RISE = CELL / 1.25  # A model's units in a height of 1.
MAP_SIZE = (56, 58)
MAP_ORIGIN = (6, 14)  # The map's cell that is (0, 0) here.
# What the camera may show, in pixels from (0, 0). levels/village.bas reads it from the map.
VIEW_LEFT, VIEW_TOP, VIEW_WIDTH, VIEW_HEIGHT = -608, 128, 1632, 880

PLAZA, PLAZA_RADIUS = (19.4, 20.6), 3.9
RAVINE_WEST, RAVINE_EAST, RAVINE_NORTH = 24, 32, 12
MEADOW_WEST, MEADOW_NORTH = 20, 26
BRIDGE: Area = (24, 20, 32, 22)
BRIDGE_PIER = 27
STAIRS: Area = (20, 26, 24, 28)
SHORE = 26.5
STREAM = (27, 30)  # From west to east, above the waterfall.
GRAVEYARD: Area = (34, 9, 42, 18)
GARDEN: Area = (14, 27, 18, 30)

STREETS: tuple[Line, ...] = (
    ((19, 21), (33.4, 21)),
    ((19.5, 20), (19.5, 16)),
    ((19, 20.5), (15, 20.5)),
    ((18, 19), (15.5, 16.6)),
    ((19, 22), (18.9, 27), (20, 27)),
    ((37.5, 17), (37.5, 12)),
)
PATHS: tuple[Line, ...] = (
    ((33, 21), (35.4, 21), (37.3, 19.8), (37.5, 17)),
    ((18.5, 25.4), (15.5, 25.6), (13, 25.5)),
)
BANK_PATHS: tuple[Line, ...] = (
    ((24, 27), (25.2, 26.6), (25.3, 22), (25.1, 17), (25.3, 14)),
    ((25, 27), (24.6, 29), (25.6, 30.5)),
)

# Where Luz may go on the plateau, and below it.
OPEN_ABOVE: tuple[Area, ...] = (
    (15, 16, 24, 26),
    (13, 23, 20, 31),
    (18, 12, 22, 16),
    (11, 18, 15, 22),
    (24, 20, 32, 22),
    (32, 18, 40, 23),
    (35, 12, 41, 18),
)
OPEN_BELOW: tuple[Area, ...] = ((24, 13, 26, 26), (20, 26, 26, 32))


@dataclass(frozen=True)
class Plot:
    """A building's place. Each letter of a front is a cell of it, from the screen's left:
    w a window, d a door, o an open doorway, and . a wall."""

    west: int
    north: int
    south_front: str
    east_front: str
    storeys: int = 1

    @property
    def columns(self) -> int:
        return len(self.south_front)

    @property
    def rows(self) -> int:
        return len(self.east_front)

    @property
    def area(self) -> Area:
        return (self.west, self.north, self.west + self.columns, self.north + self.rows)

    @property
    def middle(self) -> tuple[float, float]:
        return (self.west + self.columns / 2, self.north + self.rows / 2)

    @property
    def near_cell(self) -> Cell:
        return (self.west + self.columns - 1, self.north + self.rows - 1)

    @property
    def is_open(self) -> bool:
        return "o" in self.south_front + self.east_front

    def fronts(self) -> list[tuple[str, Cell, str]]:
        """The side, the cell and the letter of each part of its two fronts."""
        east, south = self.near_cell
        along_x = [("south", (self.west + n, south), c) for n, c in enumerate(self.south_front)]
        return along_x + [("east", (east, south - n), c) for n, c in enumerate(self.east_front)]


PLOTS = {
    "shop": Plot(18, 12, "woww", ".w.w"),
    "home": Plot(11, 18, ".ww.", "wow."),
    "bakery": Plot(13, 13, "wwdw", "w.w", 2),
    "cottage": Plot(10, 24, "w.w", "wdw"),
    "inn": Plot(7, 14, "wdw", "w.w", 2),
    "granary": Plot(20, 6, "wdw", ".w."),
}
TOMB = Plot(36, 9, ".d.", "...")


def contains(area: Area, x: float, y: float) -> bool:
    return area[0] <= x < area[2] and area[1] <= y < area[3]


def cells_of(area: Area) -> list[Cell]:
    west, north, east, south = map(int, area)
    return [(x, y) for y in range(north, south) for x in range(west, east)]


def is_low(x: float, y: float) -> bool:
    west = MEADOW_WEST if y >= MEADOW_NORTH else RAVINE_WEST
    return west <= x < RAVINE_EAST and y >= RAVINE_NORTH


def is_in_view(x: float, y: float, z: float, margin: float = 0, above: float = 0) -> bool:
    """`margin` is in pixels all round, and `above` is how far the thing's picture rises."""
    across, down = (x - y) * CELL - VIEW_LEFT, (x + y) * CELL / 2 - z * CELL - VIEW_TOP
    is_level = -margin / 2 < down < VIEW_HEIGHT + margin / 2 + above
    return -margin < across < VIEW_WIDTH + margin and is_level


def all_cells() -> list[Cell]:
    (left, top), (columns, rows) = MAP_ORIGIN, MAP_SIZE
    return cells_of((-left, -top, columns - left, rows - top))
