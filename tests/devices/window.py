"""Plays probe.c, a game and `lucero view` in a window on a private X server, with real keys.

Usage: window.py PROBE LUCERO RESULTS_FOLDER
"""

from __future__ import annotations

import contextlib
import functools
import os
import re
import shutil
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import first_game
import recording
from observe import (
    KEY_A,
    KEY_ENTER,
    KEY_MOUSE_LEFT,
    KEY_RIGHT,
    PATIENCE_SECONDS,
    Failure,
    Picture,
    Transcript,
    card_on_screen,
    eventually,
    require,
    require_card,
    require_tone,
)

SCREEN, FRAME = (1920, 1080), (640, 480)
LABEL_HEIGHT = 24
KEY_F7 = 64


@contextlib.contextmanager
def running(*command: object, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen([str(word) for word in command], **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    """An X server that keeps its screen in a file."""

    def __init__(self, display: str, scratch: Path, probe: Path, results: Path) -> None:
        self.scratch, self.probe, self.results = scratch, probe, results
        # Nothing of the user's own desktop is passed on.
        kept = {k: v for k, v in os.environ.items() if re.match("PATH$|LD_|[A-Z]+SAN_", k)}
        self.environment = kept | {
            "DISPLAY": display,
            "HOME": str(scratch),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "SDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIOFILE": str(scratch / "sound"),
        }

    def do(self, words: str) -> str:
        done = subprocess.run(
            ["xdotool", *words.split()], env=self.environment, capture_output=True, text=True
        )
        require(done.returncode == 0, f"xdotool {words}: {done.stderr}")
        return done.stdout

    def grab(self, left: int, top: int, width: int, height: int) -> Picture:
        dump = (self.scratch / "Xvfb_screen0").read_bytes()
        header = struct.unpack_from(">25I", dump)
        stride, start = header[12], header[0] + header[19] * 12
        starts = (start + y * stride + left * 4 for y in range(top, top + height))
        bgrx = b"".join(dump[at : at + width * 4] for at in starts)
        rgb = bytearray(len(bgrx) // 4 * 3)
        rgb[0::3], rgb[1::3], rgb[2::3] = bgrx[2::4], bgrx[1::4], bgrx[0::4]
        return Picture(width, height, bytes(rgb))

    def expect_card(self, name: str, area: tuple[int, int, int, int], moves: int) -> None:
        try:
            eventually(lambda: require_card(self.grab(*area), FRAME, moves))
        finally:
            self.grab(*area).save(self.results / f"{name}.png")

    @contextlib.contextmanager
    def game(self, *flags: str) -> Iterator[tuple[str, Transcript]]:
        """Runs the probe, which must have been told to quit by the end of the block."""
        log = self.scratch / "log"
        command = (self.probe, "--size", "640x480", "--set", "video.device=/dev/null", *flags)
        with log.open("w") as out, running(*command, env=self.environment, stdout=out) as game:
            transcript = Transcript(log.read_text)
            transcript.expect("started")
            yield self.do("search --onlyvisible --name ^Probe$").split()[0], transcript
            require(game.wait(PATIENCE_SECONDS) == 0, f"the game's status is {game.returncode}")


def centred(size: tuple[int, int]) -> tuple[int, int, int, int]:
    return ((SCREEN[0] - size[0]) // 2, (SCREEN[1] - size[1]) // 2, *size)


def check_keys(desktop: Desktop, window: str, transcript: Transcript) -> None:
    desktop.expect_card("opened", centred(FRAME), moves=0)
    desktop.do(f"windowfocus --sync {window} key Right Right")
    transcript.expect(*[f"pressed {KEY_RIGHT}", f"released {KEY_RIGHT}"] * 2)
    desktop.expect_card("moved", centred(FRAME), moves=2)

    desktop.do("keydown a")
    transcript.expect(f"pressed {KEY_A}")
    desktop.do(f"windowunmap --sync {window}")
    transcript.expect(f"released {KEY_A}")
    desktop.do(f"keyup a windowmap --sync {window} windowfocus --sync {window}")
    desktop.expect_card("exposed", centred(FRAME), moves=2)


def check_sizes(desktop: Desktop, window: str, transcript: Transcript) -> None:
    desktop.do(f"windowmove {window} 0 0 windowsize {window} 1920 1080")
    desktop.expect_card("doubled", centred(SCREEN), moves=2)
    desktop.do("key Right")
    desktop.expect_card("doubled-moved", centred(SCREEN), moves=3)
    for pointer, seen in ("320 60", "0,0"), ("1599 1019", "639,479"), ("10 541", "0,240"):
        desktop.do(f"mousemove {pointer}")
        transcript.expect(f"mouse {seen}")
    desktop.do("click 1")
    transcript.expect(f"pressed {KEY_MOUSE_LEFT}", f"released {KEY_MOUSE_LEFT}")
    desktop.do("click 4")
    transcript.expect("wheel 0,1")

    desktop.do(f"windowsize {window} 701 555")
    desktop.expect_card("odd", (0, 0, 701, 555), moves=3)

    def require_half_size() -> None:
        shot = desktop.grab(0, 0, 400, 240)
        shot.save(desktop.results / "shrunk.png")
        square, bar, card = shot.pixel(90, 54), shot.pixel(39, 100), shot.pixel(40, 100)
        require(square == (255, 255, 255) and not any(bar) and any(card), "it has not shrunk")

    desktop.do(f"windowsize {window} 400 240")
    eventually(require_half_size)
    desktop.do("mousemove 90 54")
    transcript.expect("mouse 100,108")


def check_fullscreen(desktop: Desktop) -> None:
    def require_size(window: str, size: tuple[int, int]) -> None:
        geometry = desktop.do(f"getwindowgeometry {window}")
        require(f"{size[0]}x{size[1]}" in geometry, f"not {size}: {geometry}")

    with running("openbox", "--sm-disable", env=desktop.environment):
        eventually(lambda: desktop.do("get_num_desktops"))
        with desktop.game("--fullscreen") as (window, transcript):
            desktop.expect_card("fullscreen", centred(SCREEN), moves=0)
            desktop.do(f"windowactivate --sync {window} key alt+Return")
            eventually(lambda: require_size(window, FRAME))
            desktop.do("key Right")
            transcript.expect(f"released {KEY_RIGHT}")
            desktop.do("key alt+Return")
            desktop.expect_card("fullscreen-again", centred(SCREEN), moves=1)
            require(f"pressed {KEY_ENTER}\n" not in transcript.read(), "the game saw the Enter")
            desktop.do("key alt+F4")


def check_typing(desktop: Desktop) -> None:
    """Presses keys by their X11 codes on a Spanish keyboard."""
    enye, acute, letter_e, shift = 47, 48, 26, 50

    def set_layout(name: str) -> None:
        subprocess.run(["setxkbmap", name], env=desktop.environment, check=True)

    set_layout("es")
    with desktop.game() as (window, transcript):
        desktop.do(f"windowfocus --sync {window} key {acute} F7")
        transcript.expect(f"released {KEY_F7}")
        for keys, text in (enye, "ñ"), (f"{shift}+{enye}", "Ñ"), (f"{acute} {letter_e}", "é"):
            desktop.do(f"key {keys}")
            transcript.expect(f"typed {text}")
        desktop.do("key Escape")
    set_layout("us")


def check_console(desktop: Desktop) -> None:
    """The key left of 1 is a dead ^ on a German keyboard, which would turn an e into an ê."""
    left_of_1, echo_a = 49, "26 54 43 32 65 38 Return"

    def require_console() -> None:
        row = desktop.grab(*centred(FRAME)).to_565().row(250)
        require(row != card_on_screen(FRAME, FRAME, 0).row(250), "the console is not shown")

    subprocess.run(["setxkbmap", "de"], env=desktop.environment, check=True)
    with desktop.game() as (window, _):
        desktop.expect_card("before-console", centred(FRAME), moves=0)
        desktop.do(f"windowfocus --sync {window} key {left_of_1}")
        eventually(require_console)
        desktop.do(f"key --delay 50 {echo_a} q u i t Return")
    subprocess.run(["setxkbmap", "us"], env=desktop.environment, check=True)
    typed = next(desktop.scratch.glob(".local/state/lucero/*/history.txt")).read_text()
    require(typed.splitlines()[1:] == ["echo a", "quit"], f"the console got {typed}")


def check_viewer(desktop: Desktop, lucero: Path) -> None:
    """Views a map that is one test card, as large as the frame."""
    card = card_on_screen(FRAME, FRAME, 0)
    card.save(desktop.scratch / "card.png")
    (desktop.scratch / "card.tmx").write_text(
        '<map orientation="orthogonal" width="40" height="30" tilewidth="16" tileheight="16">'
        '<imagelayer><image source="card.png"/></imagelayer></map>'
    )

    def shot() -> Picture:
        return desktop.grab(*centred(FRAME)).to_565()

    def require_camera(x: int, y: int) -> None:
        found = shot()
        for row in range(LABEL_HEIGHT, FRAME[1] - max(y, LABEL_HEIGHT)):
            wanted = card.row(row + y)[x * 3 :].ljust(FRAME[0] * 3, b"\0")
            require(found.row(row) == wanted, f"row {row} is not the map's at {x},{y}")

    def require_frame_rate() -> None:
        at = (FRAME[0] - 100, 0)  # The label reaches this far only once it has figures.
        require(shot().pixel(*at) != card.pixel(*at), "no frame rate is shown")

    command = (lucero, "view", "card.tmx", "--video", "sdl", "--audio", "none")
    with running(*command, env=desktop.environment, cwd=desktop.scratch) as viewer:
        try:
            eventually(lambda: require_camera(0, 0))
            eventually(require_frame_rate)
            # Scrolling stops when the map's edge is in the middle of the frame.
            desktop.do("search --onlyvisible --name ^card.tmx$ windowfocus --sync")
            for key, x, y in ("Right", 320, 0), ("Down", 320, 240), ("Home", 0, 0):
                desktop.do(f"keydown {key}")
                eventually(functools.partial(require_camera, x, y))
                desktop.do(f"keyup {key}")
        finally:
            shot().save(desktop.results / "viewer.png")
        desktop.do("key Escape")
        require(viewer.wait(PATIENCE_SECONDS) == 0, f"the viewer's status is {viewer.returncode}")


def check_first_game(desktop: Desktop, lucero: Path) -> None:
    def run(*words: object) -> None:
        subprocess.run([lucero, *map(str, words)], env=desktop.environment, check=True)

    def hold_right(down: bool) -> None:
        desktop.do("search --onlyvisible --name . windowfocus --sync")
        desktop.do("keydown Right" if down else "keyup Right")

    archive, shot = desktop.scratch / "first.pak", desktop.scratch / "first.png"
    run("pak", "create", archive, first_game.FOLDER)
    run(first_game.FOLDER, *first_game.HEADLESS_FLAGS.split(), shot)
    headless = Picture.from_screenshot(shot.read_bytes())
    grab = functools.partial(desktop.grab, *centred(FRAME))
    for name, path in ("first-folder", first_game.FOLDER), ("first-pak", archive):
        command = (lucero, path, "--video", "sdl", "--audio", "none")
        with running(*command, env=desktop.environment) as game:
            first_game.play(headless, grab, hold_right, desktop.results / name)
            desktop.do("key Escape")
            require(game.wait(PATIENCE_SECONDS) == 0, f"{name}'s status is {game.returncode}")


def has_basic(lucero: Path) -> bool:
    return subprocess.run([lucero, "explain", "Cls"], capture_output=True).returncode == 0


def check_no_display(desktop: Desktop) -> None:
    for driver in "dummy", "offscreen", "kmsdrm":
        done = subprocess.run(
            [desktop.probe, "--frames", "1", "--set", "video.device=/dev/null"],
            env=desktop.environment | {"SDL_VIDEODRIVER": driver},
            capture_output=True,
            text=True,
        )
        refused = done.returncode == 1 and "\nprobe: no display" in done.stderr
        require(refused, f"auto did not refuse SDL's {driver} driver: {done}")


def check(desktop: Desktop, lucero: Path) -> None:
    desktop.do("mousemove 0 0")
    with desktop.game() as (window, transcript):
        check_keys(desktop, window, transcript)
        check_sizes(desktop, window, transcript)
        eventually(lambda: require_tone((desktop.scratch / "sound").read_bytes()[:400000]))
        desktop.do("key Escape")
    with desktop.game("--video", "sdl") as (window, _):
        desktop.do(f"windowfocus --sync {window} key ctrl+c")
    check_typing(desktop)
    check_console(desktop)
    check_viewer(desktop, lucero)
    if has_basic(lucero):
        check_first_game(desktop, lucero)
        recording.check(desktop.do, lucero, desktop.environment, desktop.results)
    else:
        print("examples/first is not checked, because this build has no BASIC")
    check_no_display(desktop)
    if shutil.which("openbox"):
        check_fullscreen(desktop)
    else:
        print("full screen is not checked, because openbox is not installed")


def main(probe: Path, lucero: Path, results: Path) -> None:
    results.mkdir(parents=True, exist_ok=True)
    options = f"-displayfd 1 -nolisten tcp -noreset -nocursor -screen 0 {SCREEN[0]}x{SCREEN[1]}x24"
    with tempfile.TemporaryDirectory() as scratch:
        with running("Xvfb", *options.split(), "-fbdir", scratch, stdout=subprocess.PIPE) as server:
            number = server.stdout.readline().decode().strip() if server.stdout else ""
            require(number, "Xvfb did not start")
            check(Desktop(f":{number}", Path(scratch), probe, results), lucero)


if __name__ == "__main__":
    try:
        main(*(Path(argument).resolve() for argument in sys.argv[1:]))
    except Failure as failure:
        sys.exit(f"window.py: {failure}")
