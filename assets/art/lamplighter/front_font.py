"""The game's font, as a grid and the list of its characters.

front_font.txt has the drawings, in blocks: a line of characters, then their pixels from the top of
a capital down. Accented and inverted characters are made from those.
"""

import unicodedata
from pathlib import Path

import numpy as np
from PIL import Image

from camera import cut_out, paste_grid, save_png
from model import Mask

CELL_WIDTH, CELL_HEIGHT = 14, 17
CAPITAL_TOP = 3
COLUMNS = 16
ACCENTED = "áéíóúüñÁÉÍÓÚÜÑàèìòùâêîôûäëïöãõ"
MARKS = {
    "\N{COMBINING ACUTE ACCENT}": ("..##", ".##."),
    "\N{COMBINING GRAVE ACCENT}": ("##.", ".##"),
    "\N{COMBINING CIRCUMFLEX ACCENT}": (".##.", "#..#"),
    "\N{COMBINING DIAERESIS}": ("##..##", "##..##"),
    "\N{COMBINING TILDE}": (".###.#", "#.###."),
}


def placed(rows: tuple[str, ...], left: int, top: int) -> Mask:
    cell = np.zeros((CELL_HEIGHT, CELL_WIDTH), dtype=bool)
    cell[top : top + len(rows), left : left + len(rows[0])] = [
        [pixel == "#" for pixel in row] for row in rows
    ]
    return cell


def read_glyphs() -> dict[str, Mask]:
    glyphs = {}
    for block in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").split("\n\n"):
        for character, *rows in zip(*map(str.split, block.splitlines()), strict=True):
            glyphs[character] = placed(tuple(rows), 0, CAPITAL_TOP)
    return glyphs


def with_mark(letter: Mask, mark: tuple[str, ...]) -> Mask:
    rows, columns = np.nonzero(letter)
    left = max(0, (int(columns.max()) + 2 - len(mark[0])) // 2)
    return letter | placed(mark, left, int(rows.min()) - 3)


def all_glyphs() -> dict[str, Mask]:
    glyphs = read_glyphs()
    for character in ACCENTED:
        letter, mark = list(unicodedata.normalize("NFD", character))
        glyphs[character] = with_mark(glyphs[letter.replace("i", "ı")], MARKS[mark])
    for inverted, upright in (("¡", "!"), ("¿", "?")):
        glyphs[inverted] = np.roll(glyphs[upright][::-1, ::-1], 2, axis=0)
    glyphs["’"], glyphs["”"] = glyphs["'"], glyphs['"']
    return dict(sorted(glyphs.items()))


def write(folder: Path) -> None:
    glyphs = all_glyphs()
    white = np.full((CELL_HEIGHT, CELL_WIDTH, 3), 255.0)
    cells: list[Image.Image] = [cut_out(white, glyph) for glyph in glyphs.values()]
    save_png(paste_grid(cells, COLUMNS), folder / "font.png")
    characters = "".join(glyphs)
    rows = [characters[start : start + COLUMNS] for start in range(0, len(characters), COLUMNS)]
    (folder / "font.txt").write_text("\n".join(rows) + "\n", encoding="utf-8")
