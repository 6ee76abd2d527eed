"""A small terminal: it draws what it is sent, answers questions, and refuses all else."""

from __future__ import annotations

import codecs
import re

from observe import Failure, require

Colour = tuple[int, ...]
Cell = tuple[str, Colour, Colour]  # A character, its colour, and the background.

DEFAULT: Colour = ()
USUAL_MODES = frozenset({7, 25})
TOKEN = re.compile(r"\x1b\[([?<>]?)([\d;]*)([A-Za-z])|\x1bP\$qm\x1b\\|[^\x1b]")
CUT_SHORT = re.compile(r"\x1b(\[[?<>]?[\d;]*)?(?=\x1b)")


def palette_colour(number: int) -> Colour:
    require(16 <= number < 256, f"colour {number} depends on the theme")
    if number >= 232:
        return (8 + 10 * (number - 232),) * 3
    return tuple((0, 95, 135, 175, 215, 255)[(number - 16) // unit % 6] for unit in (36, 6, 1))


class Terminal:
    """`abilities` may hold "answers", "kitty", "true colour", and "lag": a late release."""

    def __init__(self, columns: int, rows: int, abilities: tuple[str, ...]) -> None:
        self.abilities = abilities
        self.modes = set(USUAL_MODES)
        self.kitty_flags: list[int] = []
        self.foreground = self.background = DEFAULT
        self.x = self.y = 0
        self.printed = ""  # On the ordinary screen.
        self.answers = ""
        self.unread = ""
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.resize(columns, rows)

    def resize(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.cells: list[list[Cell]] = [[("?", DEFAULT, DEFAULT)] * columns for _ in range(rows)]

    def is_as_found(self) -> bool:
        is_plain = self.foreground == self.background == DEFAULT
        return self.modes == USUAL_MODES and not self.kitty_flags and is_plain

    def pixel(self, x: int, y: int) -> Colour:
        character, foreground, background = self.cells[y // 2][x]
        require(character in " ▀▄", f"the cell at {x},{y // 2} holds {character!r}")
        return foreground if character == "▀▄"[y % 2] else background

    def text(self, row: int) -> str:
        return "".join(cell[0] for cell in self.cells[row]).rstrip()

    def feed(self, data: bytes) -> None:
        text, at = self.unread + self.decoder.decode(data), 0
        while token := TOKEN.match(text, at) or CUT_SHORT.match(text, at):
            at = token.end()
            if token.re is CUT_SHORT:
                continue
            if token[3]:
                self._command(token[1] + token[3], [int(n or 0) for n in token[2].split(";")])
            elif len(token[0]) == 1:
                self._print(token[0])
            elif "true colour" in self.abilities:
                self.answers += "\x1bP1$r0;48:2::{}:{}:{}m\x1b\\".format(*self.background)
        self.unread = text[at:]
        require(len(self.unread) < 40, f"no terminal knows {self.unread[:40]!r}")

    def _print(self, character: str) -> None:
        if 1049 not in self.modes:
            self.printed += character.replace("\r", "")
            return
        require(character >= " ", f"{character!r} was printed into the picture")
        self.cells[self.y][self.x] = (character, self.foreground, self.background)
        self._move(self.x + 1, self.y)

    def _move(self, x: int, y: int) -> None:
        self.x, self.y = min(x, self.columns - 1), min(y, self.rows - 1)

    def _set_colours(self, numbers: list[int]) -> None:
        if numbers == [0]:
            self.foreground = self.background = DEFAULT
            return
        while numbers and 1049 in self.modes:  # A sanitiser prints in colours of its own.
            count = 5 if numbers[1] == 2 else 3
            colour = tuple(numbers[2:5]) if count == 5 else palette_colour(numbers[2])
            setattr(self, {38: "foreground", 48: "background"}[numbers[0]], colour)
            numbers = numbers[count:]

    def _answer(self, ability: str, answer: str) -> None:
        self.answers += answer if ability in self.abilities else ""

    def _command(self, name: str, numbers: list[int]) -> None:
        blank = (" ", DEFAULT, self.background)
        if name == "m":
            self._set_colours(numbers)
        elif name == "H":
            self._move(max(numbers[1:] + [1]) - 1, max(numbers[0], 1) - 1)
        elif name == "C":
            self._move(self.x + max(numbers[0], 1), self.y)
        elif name == "J":
            self.cells = [[blank] * self.columns for _ in range(self.rows)]
        elif name == "K":
            self.cells[self.y][self.x :] = [blank] * (self.columns - self.x)
        elif name == "?h":
            self.modes.update(numbers)
        elif name == "?l":
            self.modes.difference_update(numbers)
        elif name == ">u":
            self.kitty_flags += numbers
        elif name == "<u":
            del self.kitty_flags[-1:]
            self._answer("lag", "\x1b[97;1:3u")
        elif name == "?u":
            self._answer("kitty", f"\x1b[?{self.kitty_flags[-1]}u")
        elif name in ("n", "c"):
            self._answer("answers", "\x1b[0n" if name == "n" else "\x1b[?62;22c")
        else:
            raise Failure(f"no terminal knows the command {name} {numbers}")
