"""The faces that are shown beside what is said."""

from pathlib import Path

import numpy as np

from camera import paste_grid, save_png
from lamplighter.cast_easel import SIDE, Easel, moved, oval, ring, shape, strokes
from lamplighter.cast_faces import FAIR, TANNED, backdrop, big_nose, cheeks, colors, head, neck
from lamplighter.cast_sheets import write_json
from lamplighter.palette import (
    AUTUMN,
    BONE,
    BRASS,
    CRIMSON,
    DUSK,
    GRASS,
    INK,
    IRON,
    LEAF,
    PLASTER,
    PLUM,
    SLATE,
    SPIRIT,
    STONE,
    WATER,
    WOOD,
)
from model import scramble, vector


def luz(easel: Easel) -> None:
    easel.solid(shape("2,70! 7,55 22,48 44,48 57,55 62,70!"), CRIMSON, 2, 5)
    easel.tint(strokes("18,55 14,59 13,63", "49,56 52,60 53,63"), -1)
    easel.solid(shape("27,52! 41,52! 44,66! 25,66!"), PLASTER, 3)
    easel.solid(
        shape("2,13! 12,7 22,1 42,1 54,14 59,36 52,51 34,56 14,52 6,38 9,21"), CRIMSON, 2, 4
    )
    easel.tint(strokes("9,16 14,15 18,10", "10,36 11,44 17,49"), -1)
    opening = shape("35,6 49,13 56,34 50,49 34,54 18,49 12,34 20,13")
    easel.flat(opening, CRIMSON, 3)
    easel.flat(shape("35,9 48,15 54,34 49,47 34,52 20,47 15,34 22,15"), CRIMSON, 0)
    neck(easel, FAIR, 4.5)
    easel.solid(shape("22,50! 34,55! 47,50! 46,56 34,59! 23,56"), CRIMSON, 2, 1, cast=0)
    head(easel, "20,18 34,12 50,18 51,34 48,44 36,51 23,45 19,35", FAIR)
    cheeks(easel, [(25.5, 40), (45.5, 40)], FAIR)
    key = colors(FAIR, WOOD[:2] + BRASS[1:])
    easel.pixels(
        22, 29, "..#####.. .#######. ##woo#Iw. .owoo#Io. .ooI##Io. .ooijjio. ..22ii2..", key
    )
    easel.pixels(40, 29, ".#####.. #######. woo#Iw## ooo#Io.. oI##Io.. oijjio.. .2ii2...", key)
    easel.pixels(24, 25, "..bbb............bbb.. bb...bb........bb...bb", {"b": WOOD[1]})
    easel.pixels(35, 37, ".4. ..2 .22", key)
    easel.pixels(31, 42, "1.......1 .RRRRRRR. ..RoooR.. ...ppp...", key)
    fringe = shape(
        "17,40! 16,24 24,12 38,10 50,16 53,28 51,38! 49,26 44,20 "
        "41,17! 38,21 33,24! 34,19! 29,22 22,25! 21,33"
    )
    easel.solid(fringe, WOOD, 1, 1, cast=1)
    easel.flat(opening & ~moved(opening, 0, 3), CRIMSON, 3)
    easel.flat(opening & ~moved(opening, 1, 1), CRIMSON, 4)
    easel.flat(
        strokes("21,21 24,16 30,13", "27,19 31,15 36,13", "43,14 47,17 49,22") & fringe, WOOD, 2
    )
    easel.flat(strokes("24,17 27,14", "31,15 33,14"), WOOD, 3)
    for x, lean in ((19.5, 0.8), (50, -0.8)):
        for knot in (3, 2, 1, 0):
            middle = x + lean * knot + knot % 2, 43 + 4.4 * knot
            easel.solid(oval(*middle, 3 - 0.2 * knot, 2.8), WOOD, 1, 1, cast=0)
            easel.flat(oval(middle[0] - 0.7, middle[1] - 0.7, 1.5, 1.2), WOOD, 2)
        easel.flat(oval(x + lean * 3 + 1, 60, 2.5, 1.2), BRASS, 3)
    easel.solid(oval(34.5, 58, 3, 3), BRASS, 3, 1)


def amaranta(easel: Easel) -> None:
    shawl = easel.solid(shape("2,70! 6,54 22,46 44,47 58,55 62,70!"), AUTUMN, 3, 5)
    easel.flat(shawl & shape("16,48! 35,70! 52,48!"), CRIMSON, 2)
    easel.solid(shape("22,48! 35,64! 47,48!"), PLUM, 2, cast=0)
    easel.tint(strokes("10,56 18,58 23,63", "54,57 49,59 46,63"), -1)
    easel.solid(oval(35, 58.5, 2.6, 2.6), SPIRIT, 2, 1)
    easel.solid(shape("11,11! 41,2! 41,4! 11,13!"), BRASS, 3, 1)
    easel.solid(oval(26, 9, 9.5, 8), BONE, 3)
    easel.tint(strokes("20,11 21,5 28,4", "25,10 27,7 32,8"), -1)
    easel.solid(oval(32, 28, 20, 17), BONE, 3)
    head(easel, "19,20 35,14 50,21 51,38 47,49 37,55 23,49 18,38", FAIR, ear=(16.5, 38))
    hair = shape("14,35! 13,20 25,11 42,11 52,21 52,33! 47,24 38,19! 30,24 22,26 19,35!")
    easel.solid(hair, BONE, 3, 2, cast=1)
    easel.tint(strokes("35,15 25,18 18,27", "33,19 25,22", "40,15 46,19 49,25", "28,13 20,17"), -1)
    cheeks(easel, [(24, 44), (47, 43)], FAIR)
    easel.flat(
        strokes(
            "32,25 37,24 42,25", "31,43 29,46 29,49", "43,43 45,46", "35,52 39,52", "20,37 19,39"
        ),
        FAIR,
        2,
    )
    key = colors(FAIR, SPIRIT)
    for x in (27.5, 44.5):
        lens = oval(x, 35.5, 5.4, 5)
        easel.flat(lens, FAIR, 4)
        easel.flat(ring(lens), BRASS, 1)
        easel.flat(ring(lens) & moved(lens, -1, -1), BRASS, 2)
        easel.pixels(int(x) - 3, 33, ".22222. .#####. #ooI#o# .2oiI2. ..222..", key)
    easel.flat(strokes("33,34 36,33 38,34", "21,34 17,33"), BRASS, 1)
    easel.flat(strokes("23,28 27,26 31,28", "42,27 45,26 48,28"), BONE, 1)
    big_nose(easel, 37.5, 41, 3, FAIR)
    easel.pixels(31, 46, "1.........1 .11.....11. ...11111... ....222....", key)
    easel.solid(oval(16, 44.5, 1.5, 2), SPIRIT, 3, 1, cast=0)


def tomas(easel: Easel) -> None:
    easel.solid(shape("-4,70! -1,53 18,45 48,45 65,53 68,70!"), PLASTER, 3, 4)
    easel.solid(shape("7,66! 9,50! 20,46! 31,66!") | shape("39,66! 48,46! 57,50! 59,66!"), LEAF, 3)
    easel.solid(shape("27,57! 43,63! 43,57! 27,63!"), CRIMSON, 2, 1)
    easel.solid(oval(35, 60, 1.6, 1.8), CRIMSON, 3, 1, cast=0)
    easel.solid(oval(16, 27, 6, 10) | oval(50, 26, 4.5, 8), IRON, 1, 2)
    head(
        easel, "18,12 26,4 42,4 50,13 51,29 56,42 48,54 35,57 20,53 13,42 17,29", FAIR, ear=(14, 34)
    )
    easel.flat(oval(27, 11, 5, 2.6) | oval(35, 8.5, 1.5, 1), FAIR, 4)
    easel.flat(strokes("28,16 35,15 42,16", "28,52 36,54 44,51"), FAIR, 2)
    cheeks(easel, [(22, 37), (49, 36)], FAIR, 4)
    key = colors(FAIR)
    easel.pixels(23, 27, "..####.. .#oo#I#. #oo##Io. .2oIIo2. ..2222..", key)
    easel.pixels(40, 27, ".####.. #oo#I#. oo##Io# 2oIIo2. .2222..", key)
    easel.flat(
        shape("21,26! 25,21 32,23! 32,25! 26,24") | shape("39,22! 44,18 50,23! 44,21 39,24!"),
        IRON,
        1,
    )
    easel.pixels(31, 45, "RRRRRRRRRRR RoooooooooR .RRRpppRRR. ..2RRRRR2..", key)
    left = shape("37,38! 29,37 23,43 18,41 17,36! 14,42 20,48 31,46 37,43!")
    right = shape("36,38! 44,37 50,42 54,40 55,35! 58,41 53,47 43,46 36,43!")
    easel.solid(left | right, IRON, 1, 1, cast=0)
    easel.flat(strokes("33,40 28,41 24,44", "41,40 45,41 48,43"), IRON, 2)
    big_nose(easel, 37, 35, 4.6, FAIR)


def pia(easel: Easel) -> None:
    easel.solid(shape("13,70! 17,58 28,54 40,54 50,58 54,70!"), BRASS, 3)
    easel.solid(oval(28, 57, 6, 3.4) | oval(40, 57, 6, 3.4), PLASTER, 4, 1)
    for tail in (
        "17,19 9,13 1,22 1,36 6,44! 8,36! 11,39! 13,28",
        "48,19 56,12 63,21 64,35 59,43! 58,35! 55,38! 53,28",
    ):
        easel.solid(shape(tail), AUTUMN, 2)
    easel.tint(strokes("10,20 6,26 6,34", "56,19 59,25 59,32"), -1)
    easel.solid(oval(33, 29, 20, 19), AUTUMN, 2)
    head(easel, "17,24 33,17 51,24 52,42 46,52 35,56 22,52 16,42", FAIR, ear=(15, 41))
    fringe = shape(
        "14,38! 13,20 24,9 43,9 53,21 52,37! 49,27! 45,28! 42,23! "
        "39,28! 33,28! 31,22! 28,28! 22,28! 20,26!"
    )
    easel.solid(fringe, AUTUMN, 2, 2, cast=1)
    easel.tint(strokes("34,11 32,16 31,21", "38,13 41,18 42,22", "27,13 22,19 20,25"), -1)
    easel.flat(strokes("22,17 24,15", "26,18 28,15", "35,15 36,18", "44,16 46,19"), AUTUMN, 4)
    for x in (15, 50):
        easel.solid(shape(f"{x - 6},15! {x + 6},20! {x + 5},11! {x - 5},23!"), SPIRIT, 2, 1, cast=0)
        easel.solid(oval(x, 17.5, 1.6, 1.6), SPIRIT, 3, 1, cast=0)
    cheeks(easel, [(22.5, 45), (47, 45)], FAIR, 3.4)
    key = colors(FAIR, GRASS)
    easel.pixels(
        21,
        34,
        "..#####.. .#######. #woo##Iw. .ooo##Io. .oI###Io. .oIi#ioo. .ooijjio. ..22222..",
        key,
    )
    easel.pixels(
        39,
        34,
        "..#####.. .#######. .woo##Iw# .ooo##Io. .oI###Io. .oIi#ioo. .ooijjio. ..22222..",
        key,
    )
    easel.pixels(23, 31, ".bbbb.............bbbb. b.....................b", {"b": AUTUMN[1]})
    easel.pixels(23, 43, "..2.........4.........2.. 2...2.......22......2...2", key)
    easel.pixels(31, 47, "RRRRRRRRR RooRRoooR .RRRRRRR. .2RpppR2. ...RRR...", key)


def bruno(easel: Easel) -> None:
    jersey = easel.solid(shape("1,70! 5,54 22,47 44,47 59,54 63,70!"), WATER, 2, 4)
    for y in (54, 60):
        easel.flat(jersey & oval(33, y + 18, 60, 20) & ~oval(33, y + 20, 60, 20), PLASTER, 3)
    easel.solid(shape("3,35! 10,18 54,16 59,27! 40,30 14,42"), BRASS, 1)
    head(easel, "19,18 34,12 50,18 50,38 46,50 35,54 22,49 19,37", TANNED, ear=(17, 34))
    beard = shape(
        "18,33! 22,39 30,42 44,41 48,38 51,32! 53,47 47,58! 45,56! "
        "41,62! 38,60! 34,63! 30,59! 26,60! 17,49"
    )
    easel.solid(beard, BONE, 3)
    easel.tint(
        strokes("22,45 23,51 26,55", "29,52 30,58", "35,54 35,59", "42,53 41,58", "48,46 47,53"), -1
    )
    key = colors(TANNED, WATER)
    easel.pixels(21, 29, "1..#####. .1#ooi#o. 1..2oIi2. ....222..", key)
    easel.pixels(40, 29, "........1 .#####.1. #.222.#.1", key)
    easel.solid(
        shape("21,28! 24,24 32,25! 32,27! 26,26") | shape("40,26! 47,25 51,29! 46,27 40,28!"),
        BONE,
        4,
        1,
        cast=0,
    )
    easel.pixels(33, 46, "RRRRRRRR .RRRRRR.", key)
    easel.solid(shape("37,39! 29,40 25,47! 33,45 37,43! 42,45 49,46! 45,40"), BONE, 4, 1, cast=0)
    big_nose(easel, 37, 36.5, 4, TANNED)
    easel.solid(
        shape("40,47! 52,51! 52,53! 40,48.5!") | shape("51,46! 58,46! 58,54 51,55"),
        WOOD,
        2,
        1,
        cast=0,
    )
    easel.flat(oval(54.5, 46.5, 2.5, 1), AUTUMN, 3)
    easel.solid(shape("15,20! 17,6 32,0 48,5 51,19!"), BRASS, 3, 4)
    easel.tint(strokes("33,3 36,9 36,15", "24,5 22,10 22,16"), -1)
    easel.solid(shape("2,35! 11,18 34,12 54,15 62,26! 50,21 33,19 17,24"), BRASS, 3, 2)


def ines(easel: Easel) -> None:
    easel.solid(oval(13, 40, 8, 8), IRON, 1)
    easel.solid(shape("4,70! 8,57 24,51 43,51 57,57 61,70!"), DUSK, 2, 4)
    easel.solid(shape("17,54! 22,52! 25,61! 43,61! 45,52! 50,54! 48,66! 19,66!"), PLASTER, 4, 1)
    neck(easel, TANNED)
    easel.solid(oval(33, 31, 20, 17), IRON, 1)
    head(easel, "19,22 35,15 50,22 52,39 47,49 36,55 23,50 18,39", TANNED, ear=(17, 39))
    hair = shape("14,36! 14,20 34,13 52,19 53,36! 49,27 41,21! 34,27 23,28 20,37!")
    easel.solid(hair, IRON, 1, 1, cast=1)
    easel.flat(strokes("36,22 29,24 21,25", "45,22 49,25"), IRON, 2)
    easel.solid(oval(19, 9, 10, 7) | oval(33, 6, 11, 6) | oval(46, 9, 9.5, 7), PLASTER, 4)
    easel.tint(strokes("24,5 24,9 26,13", "41,5 41,9 39,13", "16,9 19,13"), -1)
    easel.solid(shape("16,14! 34,11 51,14! 51,21! 34,17 16,22!"), PLASTER, 3, 2)
    cheeks(easel, [(24.5, 43), (47, 42.5)], TANNED, 3.4)
    key = colors(TANNED)
    easel.pixels(22, 33, "#..#####. .#######. .#ooo#Iw. ..ooI#Io. ...wiiw..", key)
    easel.pixels(40, 33, ".#####..# #######.. woo#Io#.. ooI#Io... .wiiw....", key)
    easel.flat(strokes("24,31 26,30 29,30", "42,30 45,30 47,31"), IRON, 1)
    easel.pixels(35, 37, "..2. .4.2 .4.2 .... 1.12", key)
    easel.pixels(
        30, 44, "2...........2 .RrrrrrrrrrR. ..RoooooooR.. ...rRRRRRr... ....rpppr....", key
    )
    easel.flat(ring(oval(16.5, 47, 2, 2.6)), BRASS, 3)


def mateo(easel: Easel) -> None:
    steel = IRON[1:] + BONE[4:]
    easel.solid(shape("0,70! 4,55 22,49 44,49 60,55 64,70!"), SLATE, 2, 4)
    plate = easel.solid(shape("14,70! 16,53! 33,50 51,53! 53,70!"), steel, 3, 4)
    easel.flat(plate & shape("43,50! 52,54! 40,66! 29,66!"), CRIMSON, 2)
    easel.solid(oval(33, 51, 11, 5), PLASTER, 3, 2)
    easel.solid(oval(19, 31, 5, 10), WOOD, 1, 1)
    head(easel, "20,20 34,14 49,20 49,38 46,50 37,57 25,51 20,39", FAIR, ear=(18, 36))
    key = colors(FAIR, SLATE)
    easel.pixels(23, 30, "..2222.. .222222. ######## .wo#Iow. ..1111.. .2....2. ..2222..", key)
    easel.pixels(40, 30, ".2222.. 222222. ####### wo#Iow. .1111.. 2....2. .2222..", key)
    easel.flat(
        shape("22,30! 27,26 32,26! 32,28! 27,28") | shape("40,26! 44,26 49,30! 44,28 40,28!"),
        WOOD,
        1,
    )
    easel.pixels(34, 48, "111111 .2222. ...... .2.2.2 2.2.2.", key)
    easel.solid(
        shape("37,41! 29,42 25,49 25,57! 30,50 33,46 37,45! 41,46 44,50 48,56! 49,48 45,42"),
        WOOD,
        1,
        1,
        cast=0,
    )
    easel.flat(strokes("34,43 30,44 28,48", "41,43 44,44"), WOOD, 2)
    big_nose(easel, 37.5, 39.5, 3.6, FAIR)
    easel.solid(shape("26,8! 20,0 8,1 2,10 4,19! 8,12! 10,15! 13,9 20,12"), CRIMSON, 3, 2)
    easel.solid(shape("27,8! 31,0 40,0 44,9!"), steel, 2, 2)
    easel.solid(shape("17,23! 18,10 33,3 49,10 51,23!"), steel, 3, 5, cast=0)
    easel.flat(oval(25, 12, 2, 3), steel, 4)
    easel.solid(shape("4,18! 16,21 34,17 52,20 62,14! 56,25 36,22 14,28"), steel, 3, 2)
    for x, y in ((21, 18), (28, 16), (35, 15), (42, 16), (48, 17)):
        easel.flat(oval(x, y, 1, 1), BRASS, 2)


def guardian(easel: Easel) -> None:
    rows, columns = (vector(each) for each in np.mgrid[:SIDE, :SIDE])
    easel.solid(shape("-4,70! -4,40! 8,35! 56,35! 68,40! 68,70!"), STONE, 1)
    for shoulder in ("-4,43! 7,40! 15,50! 14,66! -4,66!", "68,43! 57,40! 50,50! 51,66! 68,66!"):
        easel.solid(shape(shoulder), STONE, 2)
    easel.solid(
        shape("6,22! 12,19! 12,40! 7,37!") | shape("58,22! 53,19! 53,40! 57,37!"), BRASS, 2, 2
    )
    easel.solid(shape("12,10! 20,2! 45,2! 53,10! 54,42! 46,54! 19,54! 11,42!"), STONE, 2, 5)
    easel.flat(shape("14,22! 52,22! 51,33! 40,35! 26,35! 15,33!"), STONE, 0)
    for x, flipped in ((17, False), (38, True)):
        eye = "122........ 1333221.... 1344443321. 1344444431. .13444431.. ..122221..."
        easel.pixels(x, 27, eye, colors(SPIRIT), flipped)
    easel.solid(
        shape("13,36! 26,37! 24,44! 15,42!") | shape("52,36! 40,37! 42,44! 50,42!"), STONE, 2, 2
    )
    easel.solid(shape("30,24! 36,24! 39,42! 27,42!"), STONE, 3, 3)
    easel.solid(shape("9,18! 33,21! 56,18! 56,24! 33,28! 9,24!"), STONE, 3, 2, cast=0)
    easel.solid(
        shape("16,48! 22,46! 44,46! 50,48! 48,60! 41,63! 24,63! 17,60!"), STONE, 2, 3, cast=0
    )
    easel.flat(shape("21,49! 45,49! 46,53! 20,53!"), STONE, 0)
    easel.flat(shape("23,51! 43,51! 43,52! 23,52!") & (columns % 5 > 0), SPIRIT, 2)
    grain = scramble(columns / 2, rows / 1.5, 3)
    stone = (easel.ramps[..., 0] == STONE[0]) & (easel.tones > 1)
    easel.tint(stone & (grain > 0.93), -1)
    easel.flat(
        strokes(
            "43,3 41,6! 44,9!", "47,36 45,39! 47,43", "38,54 36,57! 38,62", "20,19 22,22! 21,24"
        ),
        STONE,
        0,
    )
    easel.solid(
        shape("11,11! 54,11! 54,16! 11,16!")
        | shape("-2,55! 14,56! 14,60! -2,59!")
        | shape("66,55! 51,56! 51,60! 66,59!"),
        BRASS,
        2,
        1,
    )
    for x in (15, 22, 44, 50):
        easel.pixels(x, 13, "4. .1", colors(BRASS))
    easel.solid(oval(33, 13.5, 5, 5.5), BRASS, 3, 1)
    easel.pixels(31, 10, "..2. .23. 2332 3443 3443 .33.", colors(SPIRIT))
    for patch in (
        "9,13 12,4 22,0 33,2 27,7 22,6 20,12! 17,8 14,21! 12,14",
        "-3,38 8,38 14,46 9,46 7,53! 4,46 -3,49",
        "54,41 60,37 67,40 66,47 60,45 58,49!",
        "16,55 22,56 28,62 21,65",
    ):
        moss = easel.solid(shape(patch), GRASS, 2, 1, cast=1)
        easel.tint(moss & moved(moss, 0, -1) & (grain > 0.7), 1)


SITTERS = (luz, amaranta, tomas, pia, bruno, ines, mateo, guardian)


def write_sheet(folder: Path) -> None:
    pictures, frames = [], []
    for index, paint in enumerate(SITTERS):
        easel = Easel()
        paint(easel)
        pictures.append(easel.over(backdrop(), INK))
        area = {"x": index * SIDE, "y": 0, "w": SIDE, "h": SIDE}
        frames.append({"filename": paint.__name__, "frame": area})
    save_png(paste_grid(pictures, len(pictures)), folder / "portraits.png")
    write_json(folder / "portraits.json", frames, {})
