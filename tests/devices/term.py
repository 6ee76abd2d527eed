"""Plays probe.c with `--video term`, and compares what the terminal shows with the headless frame.

Usage: term.py PROBE
"""

from __future__ import annotations

import contextlib
import functools
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import termios
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from observe import KEY_A, KEY_MOUSE_LEFT, KEY_RIGHT, Picture, require
from term_model import Colour, Terminal, palette_colour
from term_session import Session

PROBE = os.path.abspath(sys.argv[1])
WIDTH, HEIGHT = 160, 120
FLAGS = f"--size {WIDTH}x{HEIGHT}"
GAME = f"{shlex.quote(PROBE)} {FLAGS} --video term 2>&0"
MODERN = ("answers", "kitty", "true colour")
PLAIN = ("answers",)
RIGHT, F7, F9, F10 = "\x1b[C", "\x1b[18~", "\x1b[20~", "\x1b[21~"
KITTY_RIGHT = "\x1b[C\x1b[1;1:3C"
KEY_F7 = 64
ROUNDING = 8  # A mean has the frame's own 5 or 6 bits, and may be a step out.
PALETTE = frozenset(map(palette_colour, range(16, 256)))


@contextlib.contextmanager
def session(abilities: tuple[str, ...], columns: int = 40, rows: int = 15) -> Iterator[Session]:
    with tempfile.TemporaryDirectory() as folder:
        with contextlib.closing(Session(Path(folder), Terminal(columns, rows, abilities))) as made:
            yield made


@functools.lru_cache(maxsize=None)
def headless() -> tuple[Picture, str]:
    """The frame, and the hashes of three of them."""
    with tempfile.TemporaryDirectory() as folder:
        flags = f"{FLAGS} --video headless --frames 3 --hash --screenshot {folder}/shot.png"
        printed = subprocess.check_output([PROBE, *flags.split()], text=True)
        return Picture.from_screenshot(Path(folder, "shot.png").read_bytes()), printed


@functools.lru_cache(maxsize=None)
def shrunk(factor: int, moves: int) -> dict[tuple[int, int], Colour]:
    """The mean of each square of the headless frame, in which the probe's square has moved."""
    frame = headless()[0]

    def pixel(x: int, y: int) -> Colour:
        if 100 <= y < 116 and moves:
            if 0 <= x - 20 - 24 * moves < 16:
                return (255, 255, 255)
            if 20 <= x < 36:  # Red follows x, and the rest repeats every 32 pixels.
                return (frame.pixel(x, 0)[0], *frame.pixel(x + 32, y)[1:])
        return frame.pixel(x, y)

    def mean(left: int, top: int) -> Colour:
        square = [pixel(left + x, top + y) for x in range(factor) for y in range(factor)]
        return tuple(round(sum(channel) / len(square)) for channel in zip(*square))

    columns, rows = range(WIDTH // factor), range(HEIGHT // factor)
    return {(x, y): mean(x * factor, y * factor) for y in rows for x in columns}


def expect_picture(at: Session, factor: int, moves: int = 0, tolerance: int = ROUNDING) -> None:
    terminal, wanted = at.terminal, shrunk(factor, moves)
    left, top = (terminal.columns - WIDTH // factor) // 2, terminal.rows - HEIGHT // factor // 2

    def compare() -> None:
        for y in reversed(range(2 * terminal.rows)):
            for x in range(terminal.columns):
                found, colour = terminal.pixel(x, y), wanted.get((x - left, y - top), (0, 0, 0))
                is_near = found and max(abs(a - b) for a, b in zip(found, colour)) <= tolerance
                require(is_near, f"the pixel at {x},{y} is {found}, not {colour}")

    at.until(compare)


def expect_lines(at: Session, *lines: str) -> None:
    """Waits for lines, in this order, among those that the probe has printed to the file out."""

    def find() -> None:
        printed = iter(at.file("out").splitlines())
        require(all(line in printed for line in lines), f"no {lines} in {at.file('out')!r}")

    at.until(find)


def the_picture_follows_the_game_and_the_size() -> None:
    with session(MODERN) as at:
        at.play(f"{GAME} >out")
        expect_picture(at, 4)
        whole_bytes = at.received_bytes
        at.type(KITTY_RIGHT)
        expect_picture(at, 4, moves=1)
        change_bytes = at.received_bytes - whole_bytes
        require(change_bytes < 16 * 45, f"16 changed cells took {change_bytes} bytes")

        at.type("\x1b[97u\x1b[97;1:3u" * 3)
        expect_lines(at, *[f"released {KEY_A}"] * 3)
        require(at.received_bytes == whole_bytes + change_bytes, "a still picture was sent")

        at.resize(32, 20)
        expect_picture(at, 5, moves=1)
        at.resize(50, 12)
        expect_picture(at, 5, moves=1)
        at.resize(50, 12)  # The model forgets its picture, and only Ctrl+L says so.
        at.type("\x1b[108;5u")
        expect_picture(at, 5, moves=1)


def colours_suit_the_terminal(abilities: tuple[str, ...], line: str, has_256: bool) -> None:
    with session(abilities) as at:
        at.play(f"{line} >out")
        expect_picture(at, 4, tolerance=70 if has_256 else ROUNDING)
        colours = {at.terminal.pixel(x, y) for x in range(40) for y in range(30)}
        require((colours <= PALETTE) == has_256, f"{line} has the wrong kind of colours")


def plain_keys_text_and_the_mouse_arrive() -> None:
    with session(PLAIN) as at:
        at.play(f"{GAME} >out")
        at.type(RIGHT)
        expect_lines(at, f"pressed {KEY_RIGHT}", f"released {KEY_RIGHT}")
        at.type("\x1b[<0;11;6M\x1b[<64;11;6M")
        expect_lines(at, f"pressed {KEY_MOUSE_LEFT}", "mouse 42,44", "wheel 0,1")
        at.type("\x1b[O" + F7)
        expect_lines(at, f"released {KEY_MOUSE_LEFT}", f"released {KEY_F7}")
        at.type("\x1b[200~año €\x1b[201~")
        expect_lines(at, "typed año €")
        at.type("\x1b")
        require(at.status() == 0, "Escape did not quit")
        at.expect_given_back()


def a_stalled_link_stops_only_the_picture() -> None:
    with session(MODERN) as at:
        at.play(f"{GAME} >out")
        expect_picture(at, 4)
        termios.tcflow(at.slave, termios.TCOOFF)
        before_bytes = at.received_bytes
        at.type(KITTY_RIGHT * 5)
        expect_lines(at, *[f"released {KEY_RIGHT}"] * 5)
        termios.tcflow(at.slave, termios.TCOON)
        expect_picture(at, 4, moves=5)
        require(at.received_bytes - before_bytes < 3 * 16 * 40, "no frame was dropped")


def the_terminal_comes_back(how: str | signal.Signals, status: int, message: str = "") -> None:
    with session(MODERN if how == signal.SIGKILL else (*MODERN, "lag")) as at:
        at.play(f"(exec {GAME})")  # So that the shell keeps its own remarks to itself.
        at.until(lambda: require(at.terminal.text(14) == "mouse 80,60", "there is no caption"))
        at.type("\x1b[97u")
        at.until(lambda: require(at.terminal.text(14) == f"pressed {KEY_A}", "an old caption"))
        require(not at.terminal.printed, "something was printed behind the picture")
        if isinstance(how, str):
            at.type(how)
        else:
            os.killpg(at.job, how)
        found = at.status()
        is_crash = status == 128 + signal.SIGSEGV  # A sanitiser has its own status for one.
        require(found != 0 if is_crash else found == status, f"{how!r} gave the status {found}")
        for text in "started\n", message:
            at.until(functools.partial(require_printed, at, text))
        at.expect_given_back()


def require_printed(at: Session, text: str) -> None:
    require(at.terminal.printed.count(text) == 1 or not text, f"{at.terminal.printed!r}: {text!r}?")


def the_hashes_come_last() -> None:
    with session(()) as at:
        at.command(f"{GAME} --frames 3 --hash")
        require(at.status() == 0, "three frames failed")
        at.until(functools.partial(require_printed, at, headless()[1]))
        require(at.terminal.printed == headless()[1], f"it printed {at.terminal.printed!r}")
        at.expect_given_back()


def a_job_is_suspended_and_resumed() -> None:
    with session(MODERN) as at:
        at.play(f"{GAME} >out")
        for moves, how in enumerate(("\x1a", "\x1b[122;5u", "")):
            expect_picture(at, 4, moves)
            at.type(how)
            if not how:
                os.kill(at.job, signal.SIGTSTP)
            require(at.status() == 128 + signal.SIGTSTP, f"{how!r} did not stop the job")
            at.expect_given_back()
            at.play("fg >/dev/null")
            expect_picture(at, 4, moves)
            at.type(KITTY_RIGHT)
        at.type("\x1a")
        at.status()
        job = at.job
        at.command(f"bg >/dev/null; kill {job}; wait {job}")
        require(at.status() == 0, "a job in the background did not end in good order")
        at.expect_given_back()


def there_must_be_a_terminal() -> None:
    with session(PLAIN) as at:
        for line, message in (
            (f"{GAME} </dev/null >out 2>&1", "neither input nor output is a terminal"),
            (f"TERM=dumb {GAME} >out 2>&1", "TERM is 'dumb'"),
        ):
            at.command(line)
            require(at.status() == 1 and message in at.file("out"), f"{line}: {at.file('out')}")
        require(at.received_bytes == 0, "a terminal that was refused was written to")


def main() -> None:
    part = functools.partial
    cases: list[Callable[[], None]] = [
        the_picture_follows_the_game_and_the_size,
        part(colours_suit_the_terminal, PLAIN, GAME, has_256=True),
        part(colours_suit_the_terminal, MODERN, f"{GAME} --set video.depth=8", has_256=True),
        part(colours_suit_the_terminal, PLAIN, f"{GAME} --set video.depth=24", has_256=False),
        part(colours_suit_the_terminal, (), f"COLORTERM=truecolor {GAME}", has_256=False),
        plain_keys_text_and_the_mouse_arrive,
        a_stalled_link_stops_only_the_picture,
        part(the_terminal_comes_back, "\x03", 0),
        part(the_terminal_comes_back, "\x1b[99;5u\x1b[99;5:3u", 0),
        part(the_terminal_comes_back, F9, 1, "asked to fail"),
        part(the_terminal_comes_back, F10, 128 + signal.SIGSEGV),
        part(the_terminal_comes_back, signal.SIGTERM, 0),
        part(the_terminal_comes_back, signal.SIGKILL, 128 + signal.SIGKILL),
        the_hashes_come_last,
        a_job_is_suspended_and_resumed,
        there_must_be_a_terminal,
    ]
    # A shell starts its background jobs with this ignored, and the games would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    headless()
    with ThreadPoolExecutor(4) as pool:  # They mostly wait for ticks.
        for outcome in [pool.submit(case) for case in cases]:
            outcome.result()


if __name__ == "__main__":
    main()
