"""The pixels of framebuffers."""

from __future__ import annotations

import functools

import first_game
from guest import Guest, cirrus, padded
from observe import KEY_RIGHT, require
from player import Plan, Player


def pixels_follow_keys(player: Player) -> None:
    player.start()
    player.machine.tap("right")
    player.machine.tap("right")
    player.transcript.expect(*[f"pressed {KEY_RIGHT}", f"released {KEY_RIGHT}"] * 2)
    player.expect_card("moved", moves=2)
    player.machine.tap("esc")
    player.expect_console_back(0)
    require("probe:" not in player.transcript.read(), player.transcript.read())


def first_game_plays_from_a_folder_and_an_archive(player: Player) -> None:
    player.require_feature("BASIC")
    machine = player.machine
    machine.run("lucero pak create /tmp/first.pak /first")
    headless = player.headless_picture("lucero /first")
    hold_right = functools.partial(machine.set_key, "right")
    for name, path in ("first-folder", "/first"), ("first-pak", "/tmp/first.pak"):
        player.launch(f"lucero {path}")
        first_game.play(headless, machine.screenshot, hold_right, player.results / name)
        machine.tap("esc")
        player.expect_console_back(0)


FLAGS = "--video fbdev --audio none"
PLANS = [
    Plan("16", Guest(), [pixels_follow_keys, first_game_plays_from_a_folder_and_an_archive], FLAGS),
    Plan("24", Guest(cirrus(800, 600, 24)), [pixels_follow_keys], FLAGS),
    Plan("32", Guest(padded(1024, 768)), [pixels_follow_keys], FLAGS),
]
