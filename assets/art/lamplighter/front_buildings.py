"""The trees, houses and towers of the painted valley. Each stands on its bottom middle."""

import numpy as np

from lamplighter import palette as p
from lamplighter.front_moods import Mood
from lamplighter.front_paint import Painting, Ramp, hazed, noise, shifted
from model import scramble

# Until the valley lights or darkens them, windows are painted in a colour that nothing else has.
GLASS = 0xFF00FF


def pine(ramp: Ramp, height: int, seed: int) -> Painting:
    art = Painting(height // 2 + 3, height)
    across, down = art.x - art.size[0] / 2, art.y / height
    tier = (art.y - np.abs(across) * 0.45 + seed) / (2.2 + height / 13) % 1
    ragged = (scramble(art.x, art.y / 2, seed) - 0.5) * height / 30
    boughs = np.abs(across) < 0.5 + down * height * 0.25 * (0.58 + 0.42 * tier) + ragged * down
    level = 1.5 - across / (1 + down * height * 0.16) * 1.1 + (0.5 - tier) * 1.3 - down * 0.6
    art.shade(boughs, ramp, level)
    return art


def oak(ramp: Ramp, radius: int, seed: int) -> Painting:
    art = Painting(radius * 3, radius * 2 + 4)
    chance = np.random.default_rng(seed)
    art.fill(art.box(radius * 1.5 - 1, radius, radius * 1.5 + 1, 99), ramp[0])
    for down in np.linspace(0.65, 1.45, 7):
        x = radius * (1.5 + chance.uniform(-0.8, 0.8) * (down - 0.45))
        leaves = noise(art.x / 1.5, art.y / 1.5, seed)
        level = 2.3 - (art.x - x + (art.y - down * radius) * 1.4) / radius * 2 + leaves * 1.4
        art.shade(art.oval(x, down * radius, radius * 0.66, radius * 0.55), ramp, level)
    return art


def house(mood: Mood, gable: int, side: int, storeys: int, roof: Ramp) -> Painting:
    """Its gable faces the light, on the left."""
    rise, wall = gable // 2 + 1, 3 + storeys * 6
    art = Painting(gable + side + 4, rise + wall + 4)
    eaves, corner, ridge = rise + 4, gable + 2, gable / 2 + 2
    plaster, tiles = mood.dimmed(p.PLASTER), mood.dimmed(roof)
    art.fill(art.box(corner, eaves, corner + side, 99), plaster[0])
    front = art.polygon((2, 99), (2, eaves), (ridge, 4), (corner, eaves), (corner, 99))
    art.shade(front, plaster, 3.0 - (art.y > art.size[1] - 2) * 2 - ~shifted(front, 1, 2))
    slope = art.polygon(
        (ridge, 3), (ridge + side, 3), (corner + side + 2, eaves + 1), (corner, eaves + 1)
    )
    art.shade(
        slope,
        tiles,
        2.9 - (art.y - 3) / rise - (art.y % 3 < 1) * 0.8 + scramble(art.x / 2, art.y) * 0.6,
    )
    art.fill(art.line(1.5, (0.5, eaves + 0.5), (ridge, 3.5)), tiles[3])
    art.shade(
        art.box(ridge + side - 5, 0, ridge + side - 2, 5), plaster, ridge + side - 2.5 - art.x
    )
    art.fill(art.box(corner, eaves + 1, corner + side, eaves + 2), mood.dimmed(p.STONE)[0])
    for top in range(eaves + 3, eaves + wall - 4, 6):
        for left in (*range(4, corner - 3, 5), *range(corner + 2, corner + side - 2, 5)):
            art.fill(art.box(left, top, left + 2, top + 3), GLASS)
    art.fill(art.box(4, art.size[1] - 6, 7, 99), mood.dimmed(p.WOOD)[1])
    return art


def belfry(mood: Mood) -> Painting:
    art = Painting(18, 62)
    stone = mood.dimmed(p.SANDSTONE)
    blocks = scramble(art.x / 3 + art.y // 2 / 2, art.y / 2) * 0.9
    art.shade(art.box(2, 20, 16, 62), stone, 2.9 - (art.x > 11) * 2.4 + blocks)
    art.shade(art.box(1, 33, 17, 35), stone, 4.0 - (art.x > 11) * 2)
    spire = art.polygon((9, 1), (18, 21), (0, 21))
    art.shade(spire, mood.dimmed(p.SLATE), 3.3 - (art.x > 9 + art.y / 9) * 2.4 - (art.y % 3 < 1))
    art.fill(art.oval(7, 26, 2.2) | art.box(5, 26, 9, 31) | art.box(6, 48, 8, 53), GLASS)
    art.fill(art.oval(7, 41, 2.6), stone[4])
    art.fill(art.box(6, 39, 7, 42) | art.box(6, 41, 9, 42), stone[0])
    return art


def windmill(mood: Mood) -> Painting:
    art = Painting(44, 48)
    body = art.polygon((17, 22), (27, 22), (30, 48), (14, 48))
    art.shade(body, mood.dimmed(p.PLASTER), (27 - art.x) / 3)
    art.shade(
        art.polygon((22, 14), (29, 23), (15, 23)), mood.dimmed(p.TERRACOTTA), (29 - art.x) / 4
    )
    art.fill(art.box(20, 36, 22, 40), GLASS)
    for angle in np.arange(4) * np.pi / 2 + 0.6:
        run, rise = np.cos(angle), np.sin(angle)
        sail = [(20 + run * reach - rise * 2, 21 + rise * reach + run * 2) for reach in (7, 17)]
        art.fill(art.line(3.6, *sail), mood.dimmed(p.PLASTER)[2])
        art.fill(art.line(1.2, (20, 21), (20 + run * 19, 21 + rise * 19)), mood.dimmed(p.WOOD)[0])
    return art


def bridge(mood: Mood) -> Painting:
    art = Painting(70, 20)
    deck = 2 + ((art.x - 35) / 15) ** 2
    arches = art.oval(35, 20, 10, 12) | art.oval(14, 20, 6, 8) | art.oval(56, 20, 6, 8)
    blocks = scramble(art.x / 3 + art.y // 2 / 2, art.y / 2)
    level = 1.2 + blocks + (art.y < deck + 1.5) * 2 - shifted(arches, 1, -1) * 1.5
    art.shade((art.y > deck) & ~arches, mood.dimmed(p.SANDSTONE), level)
    return art


def beacon(mood: Mood) -> Painting:
    """Its fire bowl's rim is 62 pixels above its foot."""
    art = Painting(48, 100)
    stone = (
        (p.NIGHT[0], *mood.rock[1:4], *mood.snow[4:])
        if not mood.is_dawn
        else hazed(p.SANDSTONE, p.PLUM[3], 0.15)
    )
    across = art.x - 24
    blocks = scramble(art.x / 4 + art.y // 3 / 2, art.y / 3) * 0.8 - (art.y % 3 < 1) * 0.45
    for top, bottom, upper, lower in (
        (46, 92, 9, 13),
        (88, 100, 18, 20),
        (44, 50, 15, 9),
        (41, 44, 15, 15),
        (66, 68, 12, 12),
    ):
        half = upper + (lower - upper) * (art.y - top) / (bottom - top)
        drum = (np.abs(across) < half) & (art.y > top) & (art.y < bottom)
        art.shade(drum, stone, 1.9 - across / half * 2.2 + blocks + (art.y < top + 1))
    art.fill(art.box(20, 56, 22, 62) | art.box(24, 73, 26, 79), p.NIGHT[0])
    art.fill(art.oval(21, 93, 3) | art.box(18, 93, 24, 100), p.NIGHT[0])
    for left, level in ((11, 4), (13, 2), (33, 3), (35, 0)):
        art.fill(art.box(left, 19, left + 2, 41), stone[level])
    arch = art.box(13, 19, 35, 27) & ~art.oval(24, 28, 10, 7)
    art.shade(arch, stone, 1.5 - across / 9)
    art.shade(art.oval(24, 37, 7, 4) & (art.y > 37), mood.dimmed(p.BRASS), 1.5 - across / 4)
    dome = (art.oval(24, 18, 13, 11) & (art.y < 18)) | art.box(9, 17, 39, 20)
    dome |= art.polygon((24, 0), (26, 9), (22, 9))
    art.shade(dome, stone, 2 - across / 5 - (art.y > 19) + (art.y < 13) * 0.5)
    return art
