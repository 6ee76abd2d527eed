"""Kernel mode setting, on cards that copy (cirrus, virtio) and one that really flips (bochs)."""

from __future__ import annotations

import base64
import re
from pathlib import Path

from guest import Build, Guest, bochs, cirrus, virtio
from initramfs import Initramfs
from observe import Picture, eventually, require
from player import Plan, Player

WANDER_TICKS = 40  # After these, wander.bas stands still.


def add_game(files: Initramfs, _build: Build) -> None:
    files.files["/wander.bas"] = Path(__file__).with_name("wander.bas").read_bytes()


def expect_size(player: Player, size: tuple[int, int]) -> None:
    shot = player.machine.screenshot()
    require((shot.width, shot.height) == size, f"the screen is {shot.width}x{shot.height}")


def quit_game(player: Player) -> None:
    player.machine.tap("esc")
    player.expect_console_back(0)


def turned(picture: Picture) -> Picture:
    """A quarter turn clockwise."""
    rgb = bytearray(len(picture.rgb))
    for y in range(picture.height):
        for channel in range(3):
            start = (picture.height - 1 - y) * 3 + channel
            rgb[start :: picture.height * 3] = picture.row(y)[channel::3]
    return Picture(picture.height, picture.width, bytes(rgb))


def expect_wandering(player: Player, size: str, rotation_degrees: int) -> None:
    player.require_feature("BASIC")
    machine, game = player.machine, f"lucero /wander.bas --size {size}"
    machine.run(f"{game} --video headless --frames {WANDER_TICKS + 1} --screenshot /tmp/last.png")
    wanted = Picture.from_screenshot(base64.b64decode(machine.run("base64 /tmp/last.png")))
    wanted = turned(wanted) if rotation_degrees else wanted
    # With --hash no frame is skipped, however slow the guest.
    player.launch(f"{game} --hash --set video.rotation={rotation_degrees}")
    try:
        eventually(lambda: require(machine.screenshot().to_565() == wanted, "the pixels differ"))
    finally:
        machine.screenshot().save(player.results / f"wandered-{rotation_degrees}.png")
    machine.tap("esc")
    player.expect_console_back(0, shows_text=False)


def many_small_changes_end_in_the_headless_frame(player: Player) -> None:
    expect_wandering(player, "640x480", 0)


def a_turned_game_does_too(player: Player) -> None:
    expect_wandering(player, "480x640", 90)


def every_buffer_shows_every_change(player: Player) -> None:
    """The guest's mode is 800x600, which 320x240 does not fill."""
    player.start("--set video.scaler=software")
    expect_size(player, (800, 600))
    for moves in range(1, 5):
        player.machine.tap("right")
        player.expect_card("moved", moves)
    quit_game(player)


def the_mode_comes_back_with_each_terminal(player: Player) -> None:
    machine = player.machine
    player.start()
    expect_size(player, (640, 480))
    machine.run("echo the second terminal >/dev/tty2")
    machine.tap("ctrl+alt+f2")
    player.expect_text("switched-away")
    expect_size(player, (800, 600))
    machine.run("probe --video kms --audio none --frames 1")  # Another can be master meanwhile.
    machine.tap("ctrl+alt+f1")
    player.expect_card("switched-back", moves=0)
    machine.tap("right")
    player.expect_card("switched-back", moves=1)
    quit_game(player)
    expect_size(player, (800, 600))


def a_game_on_an_unseen_terminal_waits_for_it(player: Player) -> None:
    machine = player.machine
    player.launch_as_root(f"setsid -c probe {player.flags} <>/dev/tty2")
    eventually(lambda: machine.run("ls -l /proc/[0-9]*/fd/ 2>&1 | grep -q /dev/input/"))
    expect_size(player, (800, 600))
    machine.run("chvt 2")
    player.expect_card("first-seen", moves=0)
    machine.tap("esc")
    player.transcript.expect("exit 0")
    machine.run("chvt 1")


def the_mode_comes_back_after_a_crash_or_a_kill(player: Player) -> None:
    for signal, status in ("SEGV", 139), ("KILL", 137):
        player.start()
        holders = player.machine.run("ls -l /proc/[0-9]*/fd/ 2>&1 | grep -c /dev/dri/")
        require(int(holders) == 1, f"the card is open {holders.strip()} times")
        player.send_signal(signal)
        player.expect_console_back(status)
        expect_size(player, (800, 600))


def refusals_are_explained(player: Player) -> None:
    def expect_complaint(user: str, flags: str, pattern: str) -> None:
        text = player.machine.run(f"su {user} -c 'probe --video kms {flags}' 2>&1 || true")
        require(re.search(pattern, text, re.S), text)

    expect_complaint("stranger", "", "card0: Permission denied.*adduser .USER video")
    expect_complaint("player", "--set video.connector=DP-9", "no monitor on 'DP-9'.* are Virtual-1")
    player.start()
    expect_complaint("player", "", "another program is master of /dev/dri/card0")
    quit_game(player)


def auto_goes_on_to_fbdev_and_says_why(player: Player) -> None:
    player.require_feature("FBDEV")
    flags = "--frames 1 --audio none --log info --set video.connector=DP-9"
    text = player.machine.run(f"probe {flags} 2>&1")
    story = "passed over sdl: .*passed over kms: there is no monitor.*fbdev: /dev/fb0 has"
    require(re.search(story, text, re.S), text)


def expect_diagnosis(player: Player, choice: str) -> None:
    text = player.machine.run("lucero doctor --audio none")
    for pattern in "devices +video kms", f"ok +kms +/dev/dri/card0, {choice}", ", connected":
        require(re.search(pattern, text), f"no {pattern!r} in {text}")


def auto_chooses_kms_and_rgb565(player: Player) -> None:
    expect_diagnosis(player, r"\S+, 640x480 at 60 Hz, RGB565, scaled by the monitor, 3 buffers")


def auto_chooses_kms_and_xrgb8888(player: Player) -> None:
    expect_diagnosis(player, r"\S+, 640x480 at 60 Hz, XRGB8888, scaled by the monitor, 3 buffers")


def a_card_that_goes_and_comes_back_ends_nothing(player: Player) -> None:
    driver = "/sys/bus/virtio/drivers/virtio_gpu"
    player.launch_as_root(f"setsid probe {player.flags}")
    player.expect_card("started", moves=0)
    device = player.machine.run(f"cd {driver} && ls -d virtio*").strip()
    player.machine.run(f"echo {device} >{driver}/unbind")
    player.machine.tap("right")
    eventually(lambda: player.machine.run("grep -q 'runs unseen' /tmp/log"))
    player.machine.run(f"echo {device} >{driver}/bind")
    player.expect_card("replugged", moves=1)
    player.machine.tap("esc")
    player.transcript.expect("exit 0")


FLAGS = "--video kms --audio none"
PLANS = [
    Plan(
        "cirrus",
        Guest(cirrus(800, 600), furnish=add_game),
        [
            auto_chooses_kms_and_rgb565,
            many_small_changes_end_in_the_headless_frame,
            a_game_on_an_unseen_terminal_waits_for_it,
            the_mode_comes_back_after_a_crash_or_a_kill,
        ],
        FLAGS,
        ("DRM", "EVDEV"),
    ),
    Plan(
        "bochs",
        Guest(bochs(800, 600), furnish=add_game),
        [
            auto_chooses_kms_and_xrgb8888,
            a_turned_game_does_too,
            every_buffer_shows_every_change,
            the_mode_comes_back_with_each_terminal,
            refusals_are_explained,
            auto_goes_on_to_fbdev_and_says_why,
        ],
        FLAGS,
        ("DRM", "EVDEV"),
    ),
    Plan(
        "virtio",
        Guest(virtio(800, 600).without_fbdev(), furnish=add_game),
        [
            many_small_changes_end_in_the_headless_frame,
            a_card_that_goes_and_comes_back_ends_nothing,
        ],
        FLAGS,
        ("DRM", "EVDEV"),
    ),
]
