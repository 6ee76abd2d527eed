"""The unit that we install, under Debian's own systemd."""

from __future__ import annotations

import re

import debian
from guest import Build, Guest
from initramfs import Initramfs
from machine import BOARDS
from observe import eventually, require
from player import Plan, Player

UNIT = "lucero@first.service"
UNITS = "lib/systemd/system"
PROGRAMS = "/lib/systemd/systemd", "/lib/systemd/systemd-journald", "/bin/systemctl"
JOURNAL_UNITS = "systemd-journald.service", "systemd-journald.socket"


def add_systemd(files: Initramfs, build: Build) -> None:
    """Adds no more of it than it takes to start one service."""
    root = debian.fetch_with_dependencies(build.architecture, "systemd")
    triplet = BOARDS[build.architecture].triplet
    folders = f"usr/lib/{triplet}", f"lib/{triplet}", f"usr/lib/{triplet}/systemd"
    files.library_folders += [root / folder for folder in folders]
    for name in PROGRAMS:
        files.add_program(root / name[1:], name)
    for name in JOURNAL_UNITS:
        files.files[f"/{UNITS}/{name}"] = (root / UNITS / name).read_bytes()
    ours = (build.folder / "lucero@.service").read_bytes()
    files.files[f"/{UNITS}/lucero@.service"] = re.sub(rb"(?<=ExecStart=)\S+", b"/bin/lucero", ours)
    files.files[f"/{UNITS}/sysinit.target"] = b"[Unit]\nWants=systemd-journald.socket\n"
    files.files[f"/{UNITS}/default.target"] = f"[Unit]\nWants={UNIT}\n".encode()
    files.files["/etc/os-release"] = b"ID=debian\n"
    for folder in "run", "var/lib", "var/tmp":
        files.files[f"/{folder}/.keep"] = b""


def expect_game(player: Player) -> None:
    headless = player.headless_picture("lucero /first").to_565()
    eventually(lambda: require(player.machine.screenshot().to_565() == headless, "no game shows"))


def expect_first_terminal(player: Player) -> None:
    eventually(lambda: player.machine.run("grep -qx tty1 /sys/class/tty/tty0/active"))
    player.expect_text("ended")


def game_id(player: Player) -> int:
    return int(player.machine.run(f"systemctl show --value -p MainPID {UNIT} | cat"))


def the_game_starts_at_boot_as_an_ordinary_user(player: Player) -> None:
    machine = player.machine
    machine.run("echo the first terminal >/dev/tty1")
    expect_game(player)
    require(machine.run(f"stat -c %u /proc/{game_id(player)}") != "0\n", "the game is root's")
    require(machine.run("terminal_state </dev/tty8").startswith("graphics"), "the text shows")
    machine.run("find /var/lib/lucero/ -type f | grep -q log")


def a_killed_game_is_started_again(player: Player) -> None:
    killed = game_id(player)
    player.machine.run(f"systemctl kill --signal KILL {UNIT}")
    eventually(lambda: require(game_id(player) not in (0, killed), "it has not started again"))
    expect_game(player)


def quitting_leads_to_the_first_terminal(player: Player) -> None:
    player.machine.tap("esc")
    expect_first_terminal(player)
    eventually(lambda: player.machine.run(f"systemctl is-active {UNIT} | grep -qx inactive"))


PLANS = [
    Plan(
        "systemd",
        Guest(
            kernel_arguments="console=tty12",  # systemd resets its console, so not the shell's.
            furnish=add_systemd,
            init="/lib/systemd/systemd --log-target=kmsg --show-status=no",
        ),
        [
            the_game_starts_at_boot_as_an_ordinary_user,
            a_killed_game_is_started_again,
            quitting_leads_to_the_first_terminal,
        ],
        features=("BASIC", "EVDEV"),
        architectures=("amd64",),
    )
]
