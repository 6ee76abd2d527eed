"""What stands about in the crypt and in its lake."""

from collections.abc import Callable, Sequence

import numpy as np

import things
from camera import photograph, without_shadow
from hill_tiles import RISE, in_the_air
from model import CELL, Array, Model, grid, scramble, vector
from tmx import Tile, Value

from lamplighter import crypt_shapes as shapes
from lamplighter import palette as p
from lamplighter.crypt_floor import shade_of
from lamplighter.crypt_shapes import ORIGIN, masonry, mossy, skull, weathered

CARVED = weathered(p.STONE, 3.2)
ARCH_SPRING = 2  # The height at which an arch rests on its piers.


def fluted(u: Array, v: Array) -> Array:
    return shade_of(p.STONE, 3.2 + 0.5 * scramble(0 * v, v / 17) - (u % 4 < 1.2) - (v % 17 < 0.9))


def column(height: float, is_whole: bool, moss: float) -> Model:
    model = Model()
    model.box(ORIGIN, (19, 19, 5), CARVED)
    model.lathe(ORIGIN, [(9, 5), (9, 8), (7, 10)], CARVED)
    model.lathe(ORIGIN, [(6.8, 10), (6.2, height)], fluted)
    if is_whole:
        model.lathe((0, 0, height), [(7.4, -2), (7.4, 0), (6.4, 1), (10, 8)], CARVED)
        model.box((0, 0, height + 8), (20, 20, 4), CARVED)
        model.box((-2, -1, height + 12), (13, 15, 6), masonry(p.SANDSTONE))
    else:
        for x, y, rise in ((-2.4, -2.4, 8), (2.2, -2, 4), (-2, 2.2, 3), (1.8, 1.8, 1)):
            model.lathe((x, y, height - 1), [(3.8, 0), (3, rise), (0, rise + 1)], CARVED)
    return mossy(model, moss, int(height))


def ripples(model: Model, radius: float) -> Model:
    ring = Model()
    ring.lathe((0, 0, 0.1), [(radius + 1.2, 0), (radius, 0.1)], p.SPIRIT[2])
    model.include(shapes.glowing(ring))
    return model


def pier() -> Model:
    model = Model()
    model.box(ORIGIN, (13, 13, ARCH_SPRING * RISE), masonry(p.STONE, 2, 2.9))
    for z in (0, ARCH_SPRING * RISE - 4):
        model.box((0, 0, z), (16, 16, 4), CARVED)
    return mossy(model, 14)


def arch(span: float) -> Model:
    """It lies along x, between piers that many cells apart, with a skull for a keystone."""
    model, inner = Model(), span * CELL / 2 - 6
    along, outwards = grid(np.pi * (inner + 12), 12)
    angle = along / (inner + 12)
    stone = angle / np.pi * 11
    level = np.where(stone % 1 < 0.09, 1.4, 2.9 + 0.7 * scramble(stone, 0 * stone))
    colors = shade_of(p.STONE, level)
    radial = np.stack([np.cos(angle), 0 * angle, 0.62 * np.sin(angle)], axis=1)
    model.add(radial * (inner + outwards)[:, None] + (0, 6, 0), vector((0, 1, 0)), colors)
    across = np.outer(outwards - 6, (0, 1, 0))
    model.add(radial * inner + across, -radial, colors)
    model.add(radial * (inner + 12) + across, radial, colors * 0.85)
    skull(model, (0, 6, 0.62 * inner - 1), -15, 1.5)
    return model


def chest_tomb(ramp: Sequence[int]) -> Model:
    """It lies along y, and has no lid."""

    def arcade(u: Array, v: Array) -> Array:
        sunk = (np.hypot(u % 8 - 4, (v - 7).clip(0)) < 2.4) & (v > 1.5)
        return shade_of(ramp, np.where(sunk, 1.3, 3.1))

    model = Model()
    model.box(ORIGIN, (28, 52, 3), weathered(ramp, 2.6))
    model.box((0, 0, 3), (24, 48, 12), arcade)
    return model


def effigy() -> Model:
    model = chest_tomb(p.STONE)
    model.box((0, 0, 15), (27, 51, 3), CARVED)
    model.box((0, -17, 18), (15, 10, 2), p.STONE[2])
    model.include(shapes.robed_figure(p.BONE).turned(90, axis=0), (0, 19, 19))
    return mossy(model, 7)


def open_tomb() -> Model:
    model, lid = chest_tomb(p.STONE), Model()
    model.box((0, 0, 15), (18, 42, 0.3), p.CAVE[0])
    skull(model, (0, -14, 13.5), size=1.2)
    shapes.bone(model, (4, -6, 16), (13, -3, 17))
    lid.box(ORIGIN, (26, 30, 3), CARVED)
    lid.box((0, 0, 3), (3, 22, 1), p.STONE[4])
    lid.box((0, -4, 3), (14, 3, 1), p.STONE[4])
    model.include(lid.turned(18), (1, 11, 15.5))
    return mossy(model, 9, 2)


def statue(scale: float, plinth: float) -> Model:
    model = Model()
    model.box(ORIGIN, (20 * scale, 20 * scale, 4), CARVED)
    model.box((0, 0, 4), (16 * scale, 16 * scale, plinth - 6), masonry(p.STONE, 1, 2.6))
    model.box((0, 0, plinth - 2), (19 * scale, 19 * scale, 2), CARVED)
    model.include(shapes.scaled(shapes.robed_figure(p.BONE), scale).turned(-25), (0, 0, plinth))
    return model


def weeper() -> Model:
    """She stands in the cistern, holding a spirit flame."""
    model = statue(1.4, 32)
    shapes.flame(model, (5, 11, 70), 3.2, p.SPIRIT)
    return ripples(mossy(model, 50), 22)


def founder() -> Model:
    """The first lamplighter, with her pole."""
    model = statue(1.9, 22)
    model.rod((14, 10, 22), (14, 10, 112), 1.2, p.BRASS[2])
    model.rod((14, 10, 112), (21, 5, 116), 1.1, p.BRASS[2])
    model.lathe((22, 4, 98), [(3, 0), (4.4, 2), (4.4, 10), (1, 14), (0.5, 18)], p.BRASS[3])
    return model


def candles(phase: float) -> Model:
    model = Model()
    for x, y, height in ((-4, -3, 13), (3, -4, 9), (-5, 4, 7), (1, 2, 5), (7, 2, 3.4), (2, 8, 2.6)):
        shapes.candle(model, (x, y, 0), height, phase)
    return model


def candelabrum(phase: float) -> Model:
    model = Model()
    model.lathe(ORIGIN, [(6, 0), (1.2, 4), (1, 16), (2, 18), (1, 20), (1, 35)], p.BRASS[2])
    for side in (-1, 0, 1):
        model.rod((0, 0, 26), (6 * side, -6 * side, 31), 0.8, p.BRASS[2])
        shapes.candle(model, (6 * side, -6 * side, 35 - 4 * abs(side)), 6 + side, phase)
    return model


def skulls() -> Model:
    model = Model()
    for layer in range(3):
        for x, y in np.ndindex(3 - layer, 3 - layer):
            place = ((x + layer / 2 - 1) * 7, (y + layer / 2 - 1) * 7, layer * 5.6)
            skull(model, place, -45 + 17 * (x - y), 1.1)
    return model


def bones() -> Model:
    model = Model()
    shapes.bone(model, (-9, 3, 1), (1, 8, 1))
    shapes.bone(model, (3, -8, 1), (6, 2, 1))
    shapes.bone(model, (9, 7, 1), (13, 4, 1))
    skull(model, (-4, -4, 0), -20)
    return model


def urns() -> Model:
    """Of stone, so that nobody takes them for the pots that break."""
    model = Model()
    for x, y, size in ((-3, -3, 1.4), (6, 3, 0.9), (-3, 7, 0.7)):
        profile = ((3.4, 0), (1.6, 2), (5, 8), (5, 11), (2.6, 14), (3.6, 15), (1, 17), (0, 19))
        bands = [(radius * size, z * size) for radius, z in profile]
        model.lathe((x, y, 0), bands, lambda u, v: shade_of(p.SLATE, 3.3 - 1.4 * (v % 7 < 1.2)))
    return model


def boulders(seed: int, ramp: Sequence[int], scale: float) -> Model:
    model = shapes.scaled(things.rocks(seed), scale)
    for part in model.parts:
        part[:, 6:] = shade_of(ramp, vector(3))
    return model


def mushrooms() -> Model:
    model = Model()
    for x, y, size in ((-3, -2, 4), (4, -1, 2.8), (0, 5, 2.2), (8, 5, 1.5), (-7, 5, 1.6)):
        model.rod((x, y, 0), (x, y, size * 2.2), size / 4, p.SPIRIT[4])
        cap = [(size, 0), (size * 0.7, size * 0.6), (0, size * 0.9)]
        model.lathe((x, y, size * 2.2), cap, p.SPIRIT[3])
    return model


def spikes(ramp: Sequence[int], height: float, facets: bool) -> Model:
    def paint(u: Array, v: Array) -> Array:
        grain = 0.9 * (u // 5 % 2) if facets else 0.4 * np.sin(v * 0.8 + np.sin(u / 3))
        return shade_of(ramp, 2 + 1.3 * v / height + grain)

    model = Model()
    for x, y, share in ((-2, -2, 1), (8, -3, 0.6), (-5, 8, 0.5), (6, 7, 0.3)):
        top, radius = height * share, 2 + 0.14 * height * share
        waist = (radius, top * 0.72) if facets else (radius * 0.55, top * 0.4)
        model.lathe((x, y, 0), [(radius, 0), waist, (0.4, top)], paint)
    return model


def hoard() -> Model:
    model, random = Model(), np.random.default_rng(3)
    for x, y in random.normal(0, 4.5, (70, 2)):
        z = max(0.6, 8 - 0.8 * np.hypot(x, y))
        model.ball((x, y, z), (1.8, 1.8, 0.7), p.BRASS[random.integers(2, 5)])
    return model


def lilies() -> Model:
    model = Model()
    for x, y, radius in ((-7, -3, 6), (6, -6, 4), (3, 7, 5), (-9, 10, 3)):
        model.ball((x, y, 0.5), (radius, radius, 0.5), p.LEAF[3])
    for x, y in ((-7, -3), (4, 7)):
        shapes.flame(model, (x, y, 0.5), 1.7, p.SPIRIT)
    return model


def cascade(phase: float) -> Model:
    """From the mouth of a spout, two high, to the lake."""
    model, stream = Model(), Model()
    for fall in np.linspace(0, 1, 70):
        color = p.SPIRIT[2 + int((fall * 5 - phase) % 1 * 2.6)]
        stream.ball((0, 12 * fall - 3, 49 * (1 - fall**2)), 1.2 + 0.9 * fall, color)
    for angle in np.arange(9) * 0.7:
        spray = (angle * 3 + phase) % 1
        outwards = vector((np.cos(angle), np.sin(angle), 0)) * (3 + 7 * spray)
        stream.ball(outwards + (0, 9, 1 + 16 * spray * (1 - spray)), 1.8 - spray, p.SPIRIT[4])
    ring = Model()
    model.include(ripples(ring, 7 + 9 * phase), (0, 9, 0))
    model.include(shapes.glowing(stream))
    return model


def drowned_head() -> Model:
    model = Model()
    skull(model, ORIGIN, -30, 1.9)
    model.include(boulders(4, p.STONE, 1), (-8, -6, 0))
    return ripples(mossy(model, 6), 17)


def cobweb() -> Model:
    """It hangs across a room's far corner."""
    model = Model()
    for along in ((28, 1, 0), (1, 28, 0)):
        shapes.web(model, (-5, -5, 50), along, (0, 0, -30))
    return model


def solid(build: Callable[[], Model], size: tuple[float, float, float], **more: Value) -> Tile:
    body: dict[str, Value] = dict(zip(("width", "depth", "height"), size))
    return Tile(lambda _: photograph(build()), {"solid": True, **body, **more})


def scenery(build: Callable[[], Model], **properties: Value) -> Tile:
    return Tile(lambda _: photograph(build()), properties)


def afloat(build: Callable[[], Model], **properties: Value) -> Tile:
    return Tile(lambda _: without_shadow(photograph(build(), outlined=False)), properties)


def span(build: Callable[[], Model], width: float, depth: float) -> Tile:
    box: dict[str, Value] = {"width": width, "depth": depth, "height": 1.3, "fade": True}
    return Tile(lambda _: in_the_air(build(), outlined=True), box)


def burning(build: Callable[[float], Model], **properties: Value) -> Tile:
    light: dict[str, Value] = {"light": "#985828", "light_radius": 1.8, **properties}
    return Tile(lambda phase: without_shadow(photograph(build(phase), False)), light, "", 3, 170)


TEAL = "#28b8b0"
LARGE = {
    "pillar": solid(lambda: column(62, True, 20), (0.55, 0.55, 3), fade=True, opaque=True),
    "pier": solid(pier, (0.45, 0.45, ARCH_SPRING), fade=True, opaque=True),
    "arch-x": span(lambda: arch(2.5), 2.9, 0.4),
    "arch-y": span(lambda: arch(2.5).turned(-90), 0.4, 2.9),
    "arch-wide": span(lambda: arch(3.2).turned(-90), 0.4, 3.6),
    "mourner": solid(lambda: mossy(statue(1.05, 14), 12), (0.65, 0.65, 2.2), fade=True),
    "weeper": scenery(weeper, light="#28a8a8", light_radius=4.5, height=3.6, fade=True),
    "founder": solid(founder, (1.2, 1, 4)),
    "effigy-y": solid(effigy, (0.85, 1.6, 0.9), opaque=True),
    "effigy-x": solid(lambda: effigy().turned(-90), (1.6, 0.85, 0.9), opaque=True),
    "open-tomb-y": solid(open_tomb, (0.85, 1.6, 0.7), opaque=True),
    "open-tomb-x": solid(lambda: open_tomb().turned(-90), (1.6, 0.85, 0.7), opaque=True),
    "drowned-pillar": afloat(lambda: ripples(column(58, True, 40), 16)),
    "cobweb": afloat(cobweb, width=0.3, depth=0.3, height=2),
}
SMALL = {
    "stump": solid(lambda: column(20, False, 18), (0.55, 0.55, 1)),
    "drowned-stump": afloat(lambda: ripples(column(30, False, 36), 16)),
    "drowned-head": afloat(drowned_head),
    "candles": burning(candles),
    "candelabrum": burning(candelabrum, light_radius=2.5, solid=True, width=0.3, depth=0.3),
    "cascade": burning(cascade, light=TEAL, light_radius=2, height=2, width=0.3, depth=0.3),
    "skulls": solid(skulls, (0.6, 0.6, 0.7)),
    "bones": scenery(bones, height=0.05),
    "urns": solid(urns, (0.55, 0.55, 0.9)),
    "rubble": scenery(lambda: mossy(boulders(2, p.STONE, 0.8), 3), height=0.2),
    "reef": afloat(lambda: ripples(mossy(boulders(5, p.CAVE, 1.7), 7), 21)),
    "mushrooms": scenery(mushrooms, height=0.3),
    "crystals": scenery(lambda: spikes(p.SPIRIT, 26, True), light=TEAL, light_radius=3),
    "stalagmites": scenery(lambda: spikes(p.CAVE, 44, False)),
    "hoard": scenery(hoard, height=0.3),
    "lilies": afloat(lilies, light=TEAL, light_radius=1.6),
}
