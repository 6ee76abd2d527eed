"""What the modules in subjects/ are written with."""

from __future__ import annotations

import base64
import shlex
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import first_game
from debian import output
from guest import Build, Guest
from machine import BOARDS, Machine
from observe import Picture, Transcript, eventually, require, require_card

FRAME = (320, 240)  # The probe's.
# For the guest's shell: every process that has the game's name, as Debian's killall finds them.
PROBE_ID = "$(grep -lsx probe /proc/[0-9]*/comm | cut -d/ -f3)"


def lucero(build: Build, *arguments: object) -> None:
    """Runs the build's `lucero` on this machine."""
    emulator: list[object] = []
    if output("dpkg", "--print-architecture").strip() != build.architecture:
        name = "qemu-" + BOARDS[build.architecture].qemu.split()[0]
        require(shutil.which(name), f"{name} is missing; install qemu-user")
        emulator = [name, "-L", build.sysroot]
    output(*emulator, build.folder / "lucero", *arguments)


class Skip(Exception):
    """A check does not apply."""


class Player:
    """Somebody at the guest's keyboard."""

    def __init__(self, machine: Machine, build: Build, results: Path, flags: str) -> None:
        self.machine, self.build, self.results, self.flags = machine, build, results, flags
        self.transcript = Transcript(lambda: machine.run("[ ! -e /tmp/log ] || cat /tmp/log"))

    def require_feature(self, feature: str) -> None:
        if not self.build.has(feature):
            raise Skip(f"this build has no {feature}")

    def forget(self) -> None:
        self.machine.run("rm -f /tmp/log /tmp/before /tmp/after")
        self.transcript.seen = 0

    def launch(self, command: str) -> None:
        """Runs a game from the player's shell, with the plan's flags. Its output is the transcript.
        Follow its end with expect_console_back."""
        self.forget()
        self.machine.run(f"echo {shlex.quote(f'{command} {self.flags}')} >/tmp/game")
        self.machine.type_line("play")

    def launch_as_root(self, command: str) -> None:
        """Runs a command in the background, on no terminal. Its output is the transcript."""
        self.forget()
        self.machine.run(f"({command}; echo exit $?) >/tmp/log 2>&1 &")

    def start(self, flags: str = "") -> None:
        """Launches the probe, and waits for its picture."""
        self.launch(f"probe {flags}")
        self.expect_card("started", moves=0)

    def headless_picture(self, command: str) -> Picture:
        """The first frame of a game in the guest."""
        self.machine.run(f"{command} {first_game.HEADLESS_FLAGS} /tmp/headless.png")
        png = base64.b64decode(self.machine.run("base64 /tmp/headless.png"))
        return Picture.from_screenshot(png)

    def send_signal(self, name: str) -> None:
        self.machine.run(f"kill -{name} {PROBE_ID}")

    def expect_card(self, name: str, moves: int) -> None:
        try:
            eventually(lambda: require_card(self.machine.screenshot(), FRAME, moves))
        finally:
            self.machine.screenshot().save(self.results / f"{name}.png")

    def expect_text(self, name: str) -> None:
        def require_only_text() -> None:
            shot = self.machine.screenshot()
            shot.save(self.results / f"{name}.png")
            require(len(set(shot.to_565().rgb)) in (2, 3), "the screen does not show plain text")

        eventually(require_only_text)

    def expect_no_watchdog(self) -> None:
        """One that has ended may stay listed, until process 1 collects it."""
        eventually(lambda: self.machine.run("! grep -s '(console-guard) [^Z]' /proc/[0-9]*/stat"))

    def expect_console_back(self, status: int, shows_text: bool = True) -> None:
        self.transcript.expect(f"exit {status}")
        self.expect_no_watchdog()
        self.machine.type_line("ok")
        self.transcript.expect("typed ok")
        before, after = self.machine.run("cat /tmp/before /tmp/after").splitlines()
        require(before == after, f"the terminal was [{before}] and is now [{after}]")
        if shows_text:
            self.expect_text("ended")


Check = Callable[[Player], None]


@dataclass(frozen=True)
class Plan:
    """One boot, and the checks that are made on it in turn. The first to fail ends it."""

    name: str
    guest: Guest
    checks: Sequence[Check]
    flags: str = ""  # For every game that the player launches, such as "--video kms".
    features: tuple[str, ...] = ()  # It is skipped unless Build.has each of these.
    architectures: tuple[str, ...] = ("amd64", "arm64", "armhf")
    # Of what is the same on every CPU. To save time, only amd64 has these without --thorough.
    further_checks: Sequence[Check] = ()
