"""The summit as one picture: crags as a field of heights, and the paving that lies on them."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from camera import SHADE, SIDE, cut_out
from lamplighter import palette as p
from lamplighter.beacon_layout import BRAZIERS, CRAG, CRAG_RADIUS, RIM_RADIUS, TOWER
from lamplighter.beacon_paint import cells, dither, first_seen, mix, noise, over, ramp
from model import Array, Mask, rgb, scramble, vector

LEFT, TOP, WIDTH, HEIGHT = -660, -230, 1080, 620  # In pixels, from the middle of the terrace.
CRAG_SIZE = 0.8
ABYSS = -900
MIST = 0x5C5490
RINGS = (1.75, 2.3, 2.85, 3.3, 3.9, 4.5, 5.1, 5.7, 6.35, RIM_RADIUS)
RUNE_RING = 3


def to_cells(right: Array, down: Array) -> tuple[Array, Array]:
    return down / 32 + right / 64, down / 32 - right / 64


def beyond_summit(x: Array, y: Array) -> Array:
    """How many cells a place is outside the level ground."""
    terrace = np.hypot(x, y) - RIM_RADIUS - 0.45 + 0.05 * (x + y)
    tower = np.hypot(x - TOWER[0], y - TOWER[1]) - 1.9
    crag = np.hypot(x - CRAG[0] + 0.3, y - CRAG[1]) - CRAG_RADIUS - 0.75
    return vector(np.minimum(np.minimum(terrace, tower), crag))


def is_bridge(x: Array, y: Array) -> Mask:
    return (abs(x) < 1.4) & (y > 5) & (y < 10.4)


def heights(x: Array, y: Array) -> tuple[Array, Mask]:
    """In pixels, and whether masons built what is there."""
    crags = cells(x + 0.1 * noise(x * 2, y * 2, 1, 1), y, CRAG_SIZE, 2)
    out, luck = beyond_summit(crags.x, crags.y), crags.chance(1)
    # The far side drops sheer, or it would hide the view.
    steepness = np.where(crags.x + crags.y < 0, 95, 48) + 110 * np.exp(-((crags.y - 8.6) / 1.3) ** 2)
    height = np.where(out > 0, -8 - out * steepness * (0.65 + 0.7 * luck) - 7 * out**2, -3)
    peak = 1 - np.hypot((crags.x + 3.9) / 1.7, (crags.y - 12.7) / 2.9)
    height = np.where((peak > 0) & (crags.x < -2.7), 14 + peak * (70 + 35 * luck), height)
    height = np.where(height < -420, ABYSS, height) - 3 * (crags.edge < 0.07) * (abs(height + 3) > 1)

    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    is_built = (radius < RIM_RADIUS) | is_bridge(x, y) | (np.hypot(x - TOWER[0], y - TOWER[1]) < 1.7)
    stone = np.floor(angle * 11)
    courses = np.floor(1.5 + 2.6 * noise(stone / 2.5, 0 * stone, 3, 2)).clip(0, np.where(x + y > 0, 1, 2))
    parapet = (radius > 6.55) & (radius < RIM_RADIUS) & ~is_bridge(x, y)
    kerb = is_bridge(x, y) & (abs(x) > 1.12) & (radius > 6.6) & (scramble(y * 1.8, np.sign(x)) > 0.2)
    return np.round(np.where(is_built, 7 * courses * parapet + 6 * kerb, height)), is_built


def turf(x: Array, y: Array, right: Array, down: Array) -> Array:
    blades = noise(right / 1.5, down / 3, 5, 1)
    colors = ramp(p.GRASS, 2 + 1.6 * noise(x * 1.3, y * 1.3, 4) + 1.1 * blades)
    return over(colors, scramble(right / 2, down, 7) > 0.994, rgb(p.PLASTER[4]))


def flagstones(x: Array, y: Array) -> tuple[Array, Array, Array]:
    """Each stone's own chance, the distance to its edge, and its ring."""
    radius, turns = np.hypot(x, y), np.arctan2(y, x) / (2 * np.pi) + 0.5
    ring = np.searchsorted(RINGS, radius).clip(0, len(RINGS) - 1)
    inner, outer = vector((0, *RINGS))[ring], vector(RINGS)[ring]
    count = np.round(outer * 7)
    along = (turns * count + 0.37 * ring) % count
    to_joint = np.minimum(along % 1, 1 - along % 1) * 2 * np.pi * radius / count
    edge = np.minimum(np.minimum(radius - inner, abs(outer - radius)), to_joint)
    row = y / 0.55
    column = x / 0.75 + np.floor(row) / 2
    straight = np.minimum(0.55 * (0.5 - abs(row % 1 - 0.5)), 0.75 * (0.5 - abs(column % 1 - 0.5)))
    is_round = radius < RIM_RADIUS
    return (np.where(is_round, scramble(along, vector(ring)), scramble(column, row)),
            np.where(is_round, edge, straight), np.where(is_round, ring, -1))


def mosaic(x: Array, y: Array) -> Array:
    """A sun of sixteen rays."""
    radius, rays = np.hypot(x, y), np.arctan2(y, x) / (2 * np.pi) * 16
    reach = np.where(np.round(rays) % 2 == 0, 1.62, 1.2)
    aside = rays - np.round(rays)
    pieces = scramble(x * 9, y * 9) - 0.5
    colors = ramp(p.SLATE, 1.7 + 0.9 * pieces)
    colors = over(colors, radius < reach - abs(aside) * 2 * (reach - 0.7),
                  ramp(p.AUTUMN, 2.6 + 0.9 * (aside > 0) + 0.6 * pieces))
    colors = over(colors, radius < 0.68, rgb(p.BRASS[1]))
    return over(colors, radius < 0.6, ramp(p.BRASS, 3.2 + pieces))


def paving(x: Array, y: Array, right: Array, down: Array) -> Array:
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    luck, edge, ring = flagstones(x, y)
    # A stone's lip is lit where the joint lies towards the sun.
    is_lip = np.roll(edge, (1, 1), (0, 1)) < 0.022
    level = 1.65 + 0.7 * luck + 0.7 * noise(x * 2.5, y * 2.5, 6) + 0.5 * is_lip
    cracks = cells(x + 0.1 * noise(x * 5, y * 5, 8, 1), y, 1.3, 9)
    level -= 0.9 * ((cracks.edge < 0.018) & (noise(x * 0.8, y * 0.8, 10) > 0.08))
    level = np.where(edge < 0.022, level - 1.3, level)
    warmth = np.select([np.isin(ring, (1, 2, 7)), luck * 7 % 1 > 0.85], [0.7, 0.3], 0)
    colors = mix((ramp(p.STONE, level, 3) + ramp(p.SLATE, level, 3)) / 2,
                 ramp(p.SANDSTONE, level, 3), warmth)

    along, across = angle * 3.08 / 0.105, (radius - 2.85) / 0.09
    is_rune = (across > 1) & (across < 4) & (along % 4 < 3) & (scramble(along, across, 2) > 0.4)
    band = over(ramp(p.SLATE, level - 0.8), is_rune, rgb(p.SPIRIT[2]))
    colors = over(over(colors, ring == RUNE_RING, band), ring == 0, mosaic(x, y))
    inlay = np.min([abs(radius - each) for each in (1.72, 2.85, 3.3)], axis=0)
    for place_x, place_y in BRAZIERS:
        from_place = np.hypot(x - place_x, y - place_y)
        colors = over(colors, from_place < 0.75, ramp(p.SLATE, level - 0.6))
        from_spoke = abs(x * place_y - y * place_x) / np.hypot(place_x, place_y)
        is_spoke = (x * place_x + y * place_y > 0) & (radius > 3.3) & (radius < 4.2)
        inlay = np.minimum(np.minimum(inlay, abs(from_place - 0.75)), np.where(is_spoke, from_spoke, 1))
    colors = over(colors, inlay < 0.04, ramp(p.BRASS, level + 0.3))

    neglect = noise(x * 0.55, y * 0.55, 11) + 0.075 * (np.minimum(radius, 6.2) - 5.9)
    neglect -= 0.3 * np.exp(-((x / 1.1) ** 2)) * (y > 2)
    growth = neglect + 0.18 * noise(right / 2, down / 2, 12, 1) + 0.2 * (edge < 0.05) - 0.1
    colors = over(colors, np.roll(growth, (1, 1), (0, 1)) > 0.03, colors * 0.8)
    return over(colors, growth > 0.03, turf(x, y, right, down))


def wild_tops(x: Array, y: Array, z: Array, right: Array, down: Array) -> Array:
    crags = cells(x, y, CRAG_SIZE, 2)
    colors = ramp(p.STONE, 2.2 + 0.6 * crags.chance(2) + noise(x * 3, y * 3, 13))
    ragged = 0.15 * noise(right / 2, down / 2, 14, 1)
    grass = noise(x * 0.6, y * 0.6, 15) + ragged + 0.3 - abs(z) / 170
    colors = over(colors, grass > 0, turf(x, y, right, down))
    trodden = np.minimum(np.hypot(x - 0.1, (y - 11) / 2.2), np.hypot((x + 1.2) / 2, y - 12.5))
    steps = cells(x, y, 0.5, 16)
    path = over(ramp(p.EARTH, 2.2 + 6 * ragged), (steps.edge > 0.04) & (steps.chance(1) > 0.3),
                ramp(p.STONE, 2.4 + steps.chance(2)))
    colors = over(colors, (trodden + 2 * ragged < 0.85) & (z == -3), path)
    snow = noise(x * 0.7, y * 0.7, 17) + ragged - 0.3 + np.minimum(abs(z) / 130, 0.38)
    return over(colors, snow > 0, ramp(p.SLATE + (0xF0F4FC,), 4.2 + 6 * snow.clip(0, 0.14)))


def walls(x: Array, y: Array, z: Array, under_top: Array, is_built: Mask, right: Array) -> Array:
    crags = cells(x + 0.1 * noise(x * 2, y * 2, 1, 1), y, CRAG_SIZE, 2)
    facing = (crags.out_y - crags.out_x) * np.sign(crags.out_x + crags.out_y)
    strata = (z + 9 * noise(right / 14, z / 30, 18, 2)) / 19 + 5 * crags.chance(3)
    level = 1.35 + 0.6 * facing + 0.5 * (scramble(strata, crags.x * 9) - 0.5)
    level += 0.8 * noise(right / 3, z / 16, 19, 2) - 0.7 * (strata % 1 < 0.07) + 0.4 * (strata % 1 > 0.92)
    rock = ramp(p.STONE, level + 0.6 * (under_top < 2) - 0.5 * (under_top / 60).clip(0, 1), 3)
    hanging = 16 * noise(right / 2.5, 0 * z, 20, 2) + 34 * noise(x * 0.8, y * 0.8, 21, 1)
    rock = over(rock, (under_top < hanging) & (z > -110), ramp(p.LEAF, 2.4 + 0.5 * facing - under_top / 14))

    is_round = np.hypot(x, y) < RIM_RADIUS + 0.05
    row = z / 7
    column = np.where(is_round, np.arctan2(y, x) * 11, right / 18) + np.floor(row) / 2
    level = np.where(is_round, 1.7 + (y - x) / 13, 1.3) + 0.6 * scramble(column, row)
    level -= 0.9 * ((row % 1 < 0.14) | (column % 1 < 0.07))
    return over(rock, is_built & (under_top < 42), ramp(p.STONE, level, 3))


def cast_shadows(props: Sequence[tuple[Image.Image, float, float]]) -> Array:
    """The soft part of each photograph, which would otherwise darken the sky beyond the edge."""
    sheet = Image.new("RGBA", (WIDTH, HEIGHT))
    for picture, x, y in props:
        pixels = np.array(picture)
        pixels[pixels[..., 3] == 255] = 0
        corner = round(32 * (x - y)) - LEFT - SIDE // 2, round(16 * (x + y)) - TOP - SIDE // 2
        sheet.alpha_composite(Image.fromarray(pixels), corner)
    return vector(np.asarray(sheet)[..., 3] / 255)


def terrace(props: Sequence[tuple[Image.Image, float, float]]) -> Image.Image:
    columns, rows = np.arange(WIDTH) + LEFT + 0.5, np.arange(HEIGHT) + TOP + 0.5
    right, down = np.meshgrid(columns, rows)
    field_x, field_y = to_cells(right[::-1], down[::-1])
    field, built = heights(field_x, field_y)
    # The bridge is an arch, and what is under it is seen as if it were not there.
    seen = first_seen(down[::-1] - field, rows)
    x, y = (np.take_along_axis(each, seen, 0) for each in (field_x, field_y))
    z = 16 * (x + y) - down
    is_open = np.take_along_axis(built, seen, 0) & (x > 1.3) & (y > 6.8) & (z < -16 - 26 * (y - 8.5) ** 4)
    bare = np.where(is_bridge(field_x, field_y) & (beyond_summit(field_x, field_y) > 0), ABYSS, field)
    seen = np.where(is_open, first_seen(down[::-1] - bare, rows), seen)
    x, y, top = (np.take_along_axis(each, seen, 0) for each in (field_x, field_y, field))
    is_built = np.take_along_axis(built, seen, 0)
    z = 16 * (x + y) - down
    is_top = top - z < 1

    tops = over(wild_tops(x, y, top, right, down), is_built, paving(x, y, right, down))
    is_shaded = np.zeros(field.shape, dtype=bool)
    for step in range(2, 40, 3):
        is_shaded |= np.roll(field, (-step // 5, step), (0, 1)) > field + 1.3 * step
    shade = np.maximum(0.4 * np.take_along_axis(is_shaded, seen, 0), cast_shadows(props) * (abs(top) < 9))
    tops = mix(tops, tops * SHADE**2, np.round(shade * 8) / 6)
    colors = over(walls(x, y, z, top - z, is_built, right), is_top, tops)
    is_behind = np.minimum(np.roll(seen, 1, 1), np.roll(seen, -1, 0)) < seen - 5
    colors = over(colors, is_behind, colors * 0.72)
    haze = np.round(((-z - 30) / 300).clip(0, 0.85) * 8 + dither(right, down) * 0.6).clip(0) / 8
    return cut_out(mix(colors, rgb(MIST), haze), (top > ABYSS / 2) & (top - z > -1))
