"""The demo, exported, and played with keys."""

from __future__ import annotations

import tempfile
from pathlib import Path

from guest import Build, Guest, bochs
from initramfs import Initramfs
from observe import Picture, eventually, require
from player import Plan, Player, lucero

GAME = Path(__file__).parents[3] / "assets" / "demo"
WATCHER = Path(__file__).with_name("watcher")


def furnish(files: Initramfs, build: Build) -> None:
    files.add_tree(WATCHER, "/watcher")
    with tempfile.TemporaryDirectory() as scratch:
        lucero(build, "export", GAME, "-o", Path(scratch, "game"))
        files.add_program(Path(scratch, "game"), "/bin/lamplighter")


def press_until(player: Player, key: str, line: str) -> None:
    def press() -> None:
        player.machine.tap(key)
        require(line in player.transcript.read().splitlines(), f"{key} does not lead to '{line}'")

    eventually(press)


def pause(player: Player) -> Picture:
    """Returns the screen once it stands still."""
    player.machine.tap("p")
    shots = [player.machine.screenshot()]

    def settle() -> None:
        player.machine.run("usleep 500000")
        shots.append(player.machine.screenshot())
        require(shots[-1] == shots[-2], "the paused game moves")

    eventually(settle)
    shots[-1].save(player.results / "paused.png")
    return shots[-1]


def plays_from_the_intro_into_the_village_as_it_does_headless(player: Player) -> None:
    player.launch("lamplighter --mod /watcher --record /tmp/played.replay")
    player.transcript.expect("title")
    press_until(player, "z", "village")
    press_until(player, "z", "free")
    player.machine.set_key("down", True)
    player.transcript.expect("walked")
    player.machine.set_key("down", False)
    press_until(player, "x", "struck")
    shown = pause(player)
    player.machine.tap("ctrl+c")
    player.expect_console_back(0)
    player.machine.run("find / -xdev -name journey.save | grep .")

    # The recording has a check for each tick, so this fails if any frame differs.
    replay, last = player.results / "played.replay", player.results / "headless.png"
    replay.write_text(player.machine.run("cat /tmp/played.replay"))
    flags = "--mod", WATCHER, "--video=headless", "--replay", replay, "--screenshot", last
    lucero(player.build, GAME, *flags)
    expected = Picture.from_screenshot(last.read_bytes())
    require(shown.to_565() == expected.to_565(), "the screen was not the headless frame")


PLANS = [
    Plan(
        "kms",
        Guest(bochs(), furnish=furnish),
        [],
        "--video kms --audio none",
        features=("BASIC", "3D", "DRM", "EVDEV"),
        further_checks=[plays_from_the_intro_into_the_village_as_it_does_headless],
    )
]
