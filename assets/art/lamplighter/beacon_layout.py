"""Where things are on the summit, in cells from the middle of the terrace."""

import numpy as np

from model import Array, Mask

MAP_SIZE = (18, 26)
MIDDLE = (9, 9)  # On the map.
ARENA_RADIUS = 5.7
RIM_RADIUS = 6.9
TOWER = (-2.9, -7.0)
CRAG = (0.0, 12.4)
CRAG_RADIUS = 2.3
BRAZIERS = ((-4.0, 2.9), (2.9, -4.0), (3.5, 3.5))

# By their angle in degrees, from +x towards +y. Those in front are low, so as to hide nothing.
COLUMNS = {2: "stump", 32: "drum", 58: "stump", 78: "post", 102: "post", 128: "broken", 154: "column",
           178: "ivied", 198: "column", 216: "broken", 274: "ivied", 300: "column", 330: "broken"}
COLUMN_RADIUS = 6.35

CLUTTER = (
    ("portal", -2.5, 12.5), ("pine", -2.2, 10.2), ("sapling", -1.5, 9.7), ("sapling", -1.6, 15.1),
    ("sapling", -5.4, -5.6), ("sapling", -6.2, 4.4), ("pine", 1.4, -7.7), ("sapling", 2.6, -7.3),
    ("sapling", 7.4, -1.6), ("rubble", 2.3, 13.6), ("rubble", -5.6, -1.2), ("rubble", 5.6, 1.7),
    ("drum", 4.9, -4.5), ("rubble", -0.6, -6.0), ("post", -1.25, 9.9), ("post", 1.25, 9.9),
    ("heather", 1.9, 11.2), ("heather", 0.4, 14.7), ("heather", -4.7, 4.3), ("heather", 4.4, 4.6),
    ("heather", -5.4, -3.3), ("heather", 6.0, -1.6), ("heather", -6.1, 1.4),
)


def standing_props() -> list[tuple[str, float, float]]:
    ring = [(name, COLUMN_RADIUS * np.cos(np.radians(angle)), COLUMN_RADIUS * np.sin(np.radians(angle)))
            for angle, name in COLUMNS.items()]
    return [*ring, *CLUTTER, *(("brazier", x, y) for x, y in BRAZIERS)]


def is_walkable(x: Array, y: Array) -> Mask:
    on_bridge = (abs(x) < 1) & (y > 0) & (y < CRAG[1])
    on_crag = np.hypot(x - CRAG[0], y - CRAG[1]) < CRAG_RADIUS
    return np.asarray((np.hypot(x, y) < ARENA_RADIUS) | on_bridge | on_crag)
