"""The console comes back."""

from __future__ import annotations

import re
import time

from guest import Guest
from observe import KEY_A, KEY_F8, eventually, require, require_card, require_tone
from player import FRAME, Plan, Player

WAV_HEADER_BYTES = 44


def tone_plays_and_no_cursor_shows(player: Player) -> None:
    player.start()
    for _ in range(14):
        require_card(player.machine.screenshot(), FRAME, moves=0)
        time.sleep(0.15)
    eventually(lambda: require_tone((player.results / "sound.wav").read_bytes()[WAV_HEADER_BYTES:]))
    player.machine.tap("ctrl+c")
    player.expect_console_back(0)


def terminals_switch(player: Player) -> None:
    machine = player.machine
    player.start()
    machine.run("echo the second terminal >/dev/tty2")
    machine.set_key("a", True)
    player.transcript.expect(f"pressed {KEY_A}")
    machine.tap("ctrl+alt+f2")
    player.transcript.expect(f"released {KEY_A}")
    machine.set_key("a", False)
    player.expect_text("switched-away")
    machine.tap("right")
    machine.tap("ctrl+alt+f1")
    player.expect_card("switched-back", moves=0)
    machine.tap("right")
    player.expect_card("switched-back", moves=1)
    machine.tap("esc")
    player.expect_console_back(0)


def console_survives_every_ending(player: Player) -> None:
    machine = player.machine
    for key, status in ("f9", 1), ("f10", 139):
        player.start()
        machine.tap(key)
        player.expect_console_back(status)
    for signal, status in ("TERM", 0), ("KILL", 137):
        player.start()
        player.send_signal(signal)
        player.expect_console_back(status)


def a_hung_game_ends_by_its_alarm(player: Player) -> None:
    player.start()
    player.machine.tap("f8")
    player.transcript.expect(f"released {KEY_F8}")
    player.send_signal("TERM")
    player.expect_console_back(142)


def runs_from_a_remote_login(player: Player) -> None:
    player.launch_as_root(f"setsid probe {player.flags}")
    player.expect_card("remote", moves=0)
    player.machine.tap("right")
    player.expect_card("remote", moves=1)
    player.machine.tap("esc")
    player.transcript.expect("exit 0")
    player.expect_text("ended")


def missing_groups_are_named(player: Player) -> None:
    def complaint() -> str:
        return player.machine.run("su stranger -c 'probe --frames 1' 2>&1 || true")

    require(re.search("no display.*adduser .USER video", text := complaint(), re.S), text)
    player.machine.run("chmod o+rw /dev/fb0")
    require(re.search("adduser .USER input", text := complaint()), text)
    require("group audio" in text and "ALSA lib" not in text, text)


CHECKS = [
    tone_plays_and_no_cursor_shows,
    terminals_switch,
    console_survives_every_ending,
    a_hung_game_ends_by_its_alarm,
    runs_from_a_remote_login,
    missing_groups_are_named,
]
PLANS = [Plan("fbdev", Guest(has_sound=True), CHECKS, "--video fbdev")]
