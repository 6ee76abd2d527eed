"""Who and what stands where in the village."""

from collections.abc import Iterator

import numpy as np

from lamplighter import village_plan as plan
from tmx import Properties

Standing = tuple[str, float, float]
Light = tuple[float, float, float, str, float]

# Each part has a tile's name, and then x and y for each copy.
PLACED = """
    fountain 19.4 20.6 | fruit-stall 22.9 17.3 | bread-stall 15.9 17.9 | cart 14.6 23.1
    planter 23.4 22.5 17 23.2 | bunting 21.9 25.5 | east-bench 15.4 21.6 | barrels 22.6 15.3
    crates 23.4 15.6 | roses 14.7 17.3 13.5 26.9 | lilac 15.4 22.5 13.5 24.3
    maple 24.4 10.6 12 29.6 37 26.6 | birch 16.6 32.2 43.4 12 9.6 22.6 | beech 11.4 16.4 32.6 9.4
    oak 18 10.4 44 18 | sumac 23.3 25.1 19.3 30.4 32.8 18.6 | bush 32.8 22.6
    pumpkins 15.2 27.7 16.8 28.5 17.5 16.6 | gourds 16.8 27.7 15.2 29.3 13.5 27.6
    cabbages 15.2 28.5 16.6 29.3 | lavender 20.6 25.3 14 24.9 33.8 19.2 35.6 22.4 39.2 18.8
    poppies 17.3 26.3 22.2 25 35.3 18.7 38.8 21.4 | daisies 15.6 24.4 22.8 24.4 37.4 22.3 39.4 20
    counter 20.8 14.1 | barrels 18.6 12.8 | crates 18.6 13.7
    bed 11.65 19.1 | table 11.8 21.2
    gatepost 37 17.95 38 17.95 | cypress 35 10.4 40.2 10.6 41.5 13.5 34.5 14.6
    cross 35.6 13.6 39.6 16.6 | headstone 39.4 13.8 35.5 16.5 40.5 15
    old-stone 36.4 15.3 38.8 15.3
    rocks 26.8 11.5 30.3 11.5 28.2 9.6 26.9 8.4 30.1 7.5 32.8 13
    rocks 26.5 13.2 28.8 16.4 28.6 27.6 24.5 17.6 20.6 31.6 | boat 27.6 31
    reeds 26.5 15.4 26.6 18 26.4 24.2 26.6 25 26.5 28.4 26.4 33.2 26.6 34
    lavender 24.4 15.8 21.6 28.6 | daisies 23 30.6 24.4 24.6 | poppies 22 31.2
    barrels 24.2 31.6 | sumac 20.6 29
"""

# A name, a class, x, y and properties. Those under the bridge say so with z.
ACTORS: tuple[tuple[str, str, float, float, Properties], ...] = (
    ("start", "Place", 12.9, 20.6, {}),
    ("plaza", "Place", 21.2, 20.2, {"tags": "leaves"}),
    ("fountain", "Place", 20.5, 22.5, {}),
    ("home door", "Place", 15, 20.5, {"height": 1.4}),
    ("shop door", "Place", 19.5, 16, {"height": 1.4}),
    ("stair top", "Place", 19.7, 27, {"height": 0.1}),
    ("stair foot", "Place", 24.4, 27, {"height": 0.1}),
    ("gateway", "Place", 37.5, 18.5, {}),
    ("waterfall", "Place", 28.5, 12.8, {"tags": "river"}),
    ("shallows", "Place", 27, 25, {"tags": "river, fireflies"}),
    ("meadow", "Place", 23, 31, {"tags": "fireflies"}),
    ("garden", "Place", 15.5, 27, {"tags": "fireflies, leaves"}),
    ("graves", "Place", 38, 15, {"tags": "fireflies"}),
    ("far bank", "Place", 34, 22, {"tags": "fireflies, leaves"}),
    ("amaranta", "Amaranta", 13, 19.2, {}),
    ("tomas", "Tomas", 20.4, 13.25, {}),
    ("pia", "Pia", 18.6, 23.4, {}),
    ("ines", "Ines", 17.3, 17.8, {}),
    ("bruno", "Bruno", 25.5, 29.8, {}),
    ("mateo", "Mateo", 38.8, 18.8, {}),
    ("cat", "Cat", 24.7, 20.8, {"z": 0}),
    ("plaza lamp", "Lamp", 21.2, 18.3, {}),
    ("garden lamp", "Lamp", 18.2, 25.7, {}),
    ("river lamp", "Lamp", 25.8, 23.1, {}),
    ("bridge lamp", "Lamp", 27.5, 20.4, {}),
    ("gate lamp", "Lamp", 36.1, 18.7, {}),
    ("crypt door", "CryptDoor", 37.5, 12.0625, {}),
    ("home pot", "Pot", 14.3, 21.3, {"coins": 3}),
    ("shop pot", "Pot", 18.4, 16.6, {"coins": 4}),
    ("door pot", "Pot", 15.5, 19.6, {"coins": 3}),
    ("plaza pot", "Pot", 23.4, 23.4, {"coins": 3}),
    ("garden pot", "Pot", 13.6, 28.6, {"coins": 4}),
    ("meadow pot", "Pot", 22.4, 28.7, {"coins": 3}),
    ("grave pot", "Pot", 40.4, 12.6, {"coins": 4}),
    ("waterfall chest", "Chest", 24.9, 13.5, {"coins": 10}),
    ("signpost", "Sign", 23.3, 19.4, {"text": "village.signpost"}),
    ("epitaph", "Sign", 36.5, 13.2, {"text": "village.epitaph"}),
)
# Lights that always burn, besides the windows': x, y, height, colour and radius.
LIGHTS: tuple[Light, ...] = (
    (13.6, 19.2, 1, "#ffb868", 5),
    (12.2, 20.8, 1.2, "#c09060", 3),
    (20.2, 13.8, 1.6, "#ffc880", 5.5),
    (21.9, 25, 1.6, "#c08040", 3.5),
    (28, 14.5, -0.8, "#6890a8", 5),
    (24.6, 30.4, -1.2, "#c08848", 3.5),
    (37.5, 12.8, 1, "#48c8b8", 3.5),
)
SIGHTS: tuple[plan.Area, ...] = (*plan.OPEN_BELOW, (26, 11, 29, 32))  # Down in the ravine.
WOODS = ("beech", "fir", "maple", "oak", "birch", "fir", "maple")
UNDERGROWTH = ("bush", "bush", "sumac", "lilac", "rocks", "roses", "bush", "sumac")


def placed() -> Iterator[Standing]:
    for name, *numbers in map(str.split, PLACED.strip().replace("\n", "|").split("|")):
        for x, y in zip(numbers[::2], numbers[1::2]):
            yield name, float(x), float(y)


def gap_to(areas: tuple[plan.Area, ...], x: float, y: float) -> float:
    return min(max(west - x, x - east, north - y, y - south) for west, north, east, south in areas)


def wilderness() -> list[Standing]:
    """Bushes hem in where Luz may go. Trees stand further off, where they hide none of it."""
    random, standing = np.random.default_rng(5), list(placed())
    paths = plan.OPEN_ABOVE + plan.OPEN_BELOW
    built = tuple(plot.area for plot in (*plan.PLOTS.values(), plan.TOMB))
    river = ((plan.SHORE, -99, plan.RAVINE_EAST, 99), (plan.RAVINE_WEST, 12, 27, 26))
    first = len(standing)
    for column, row in plan.all_cells():
        x, y = column + random.uniform(0.3, 0.7), row + random.uniform(0.3, 0.7)
        z = 0 if plan.is_low(x, y) else plan.PLATEAU
        gap, chance = gap_to(paths, x, y), random.uniform()
        if not plan.is_in_view(x, y, z, 60, 110) or min(gap, gap_to(built + river, x, y)) < 0.25:
            continue
        to_trees = min(np.hypot(x - i, y - j) for name, i, j in standing if name in WOODS)
        to_any = min(np.hypot(x - i, y - j) for _, i, j in standing)
        hides = any(
            gap_to(plan.OPEN_ABOVE, x - step, y - step) < 1.2
            or gap_to(SIGHTS, x - step - z, y - step - z) < 0.8
            for step in (0, 1.5, 3)
        )
        if not hides and to_trees > 2.3 and gap_to(built, x, y) > 1:
            standing.append((WOODS[random.integers(len(WOODS))], x, y))
        elif to_any > 0.9 and (gap < 1 or chance < 0.07) and plan.is_in_view(x, y, z, 30):
            if gap_to((plan.GRAVEYARD,), x, y) > 0:
                standing.append((UNDERGROWTH[random.integers(len(UNDERGROWTH))], x, y))
    return standing[first:]
