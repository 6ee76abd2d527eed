"""An exported game as the kernel's init."""

from __future__ import annotations

import functools
import json
import re
import tempfile
from pathlib import Path

import first_game
from guest import Build, Guest, bochs
from initramfs import Initramfs
from machine import Machine
from observe import Picture, eventually, require
from player import Plan, Player, lucero

DISPLAY = bochs()
HOME = "/dev/lucero-home"


def add_game(files: Initramfs, build: Build, name: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        lucero(build, "export", first_game.FOLDER, "-o", Path(scratch, "game"))
        files.add_program(Path(scratch, "game"), name)


def headless_picture(player: Player) -> Picture:
    path = player.results / "headless.png"
    lucero(player.build, first_game.FOLDER, *first_game.HEADLESS_FLAGS.split(), path)
    return Picture.from_screenshot(path.read_bytes())


def module_tables(modules: dict[str, bytes]) -> dict[str, bytes]:
    """What depmod would put in /lib/modules, and the modules themselves."""

    def fields(name: str, key: str) -> list[str]:
        found = re.findall(rb"(?<=\0)%b=([^\0]*)" % key.encode(), modules[name])
        return [value.decode() for value in found]

    def needs(name: str) -> set[str]:
        direct = set(fields(name, "depends")[0].replace("-", "_").split(",")) - {""}
        return direct.union(*map(needs, direct))

    def line(name: str) -> str:
        """modprobe loads the last first, and `modules` is in the order of loading."""
        others = sorted(needs(name), key=list(modules).index, reverse=True)
        return f"{name}.ko:" + "".join(f" {other}.ko" for other in others) + "\n"

    tables = {
        "modules.dep": [line(name) for name in modules],
        "modules.alias": [f"alias {a} {name}\n" for name in modules for a in fields(name, "alias")],
    }
    folder = "/lib/modules/" + fields("evdev", "vermagic")[0].split()[0]
    return {f"{folder}/{name}": "".join(lines).encode() for name, lines in tables.items()} | {
        f"{folder}/{name}.ko": module for name, module in modules.items()
    }


def furnish_bare_root(files: Initramfs, build: Build) -> None:
    """Only the game, the C library, and modules that nobody has loaded. There is not even /proc."""
    modules = {Path(name).stem: data for name, data in files.files.items() if name.endswith(".ko")}
    files.files = {"/sbin/modprobe": files.files["/bin/busybox"]} | module_tables(modules)
    add_game(files, build, "/init")


def furnish_no_display(files: Initramfs, build: Build) -> None:
    add_game(files, build, "/game")
    files.files["/modules/order"] = re.sub(rb".*/bochs\.ko.*\n", b"", files.files["/modules/order"])
    files.files["/modules/nodes"] = b""


def await_shutdown(machine: Machine, reason: str) -> None:
    while (message := json.loads(machine.monitor.receive())).get("event") != "SHUTDOWN":
        pass
    require(message["data"]["reason"] == reason, f"the guest ended with {message}")


def await_text(player: Player, text: str) -> None:
    """Rows of the screen are joined with no line ends."""
    eventually(lambda: require(text in player.machine.run("cat /dev/vcs1"), f"no '{text}'"))


def await_picture(player: Player) -> None:
    still = headless_picture(player).to_565()
    eventually(lambda: require(player.machine.screenshot().to_565() == still, "no game is shown"))


def signal_game(player: Player, name: str) -> None:
    """The game is init's child, and unlike the console's guard has init's name."""
    game = """$(awk '$2 == "(game)" && $4 == 1 { print $1 }' /proc/[0-9]*/stat)"""
    player.machine.run(f"kill -{name} {game}")


def says_that_saves_will_not_last(player: Player) -> None:
    said = ""
    while "hint:" not in said:
        said += player.machine.serial.receive()
    require("init: saves will last only until the machine is switched off" in said, said)


def shows_the_headless_frame_and_takes_keys(player: Player) -> None:
    hold_right = functools.partial(player.machine.set_key, "right")
    stem = player.results / "init"
    first_game.play(headless_picture(player), player.machine.screenshot, hold_right, stem)


def quitting_switches_the_machine_off(player: Player) -> None:
    player.machine.set_key("esc", True)
    await_shutdown(player.machine, "guest-shutdown")


def waits_for_the_display(player: Player) -> None:
    await_text(player, "waiting, since there is no display")
    player.machine.run("insmod /modules/bochs.ko")
    await_picture(player)


def keeps_the_players_files_off_a_read_only_root(player: Player) -> None:
    player.machine.run(f"grep -q '^/dev/ram0 {HOME} ' /proc/mounts")
    player.machine.run(f"test -d {HOME}/.local/state/lucero/first/logs")
    player.machine.run("! touch /written 2>/dev/null && mount -o remount,rw /")


def reaps_orphans(player: Player) -> None:
    orphan = player.machine.run("sh -c 'sleep 999 >/dev/null 2>&1 & echo $!'").strip()
    player.machine.run(f"grep -q '^PPid:.1$' /proc/{orphan}/status && kill {orphan}")
    eventually(lambda: player.machine.run(f"test ! -e /proc/{orphan}"))


def is_an_ordinary_game_in_a_container(player: Player) -> None:
    command = "unshare --pid --fork /game --video headless --frames 1"
    said = player.machine.run(f"{command} --hash; {command} splash 2>&1; echo exit $?")
    require(re.match(r"frames .*did not expect 'splash'.*exit 2\n$", said, re.DOTALL), said)


def starts_again_after_a_crash_and_shows_an_error_until_enter(player: Player) -> None:
    player.machine.run("mkdir /game.mods && echo rubbish >/game.mods/bad.pak")
    signal_game(player, "SEGV")
    for text in "The game has crashed", "bad.pak: the file has 8 bytes", "Enter starts the game":
        await_text(player, text)
    player.expect_text("error")
    player.machine.run("rm -r /game.mods")
    player.machine.tap("ret")
    await_picture(player)


def ctrl_alt_delete_restarts_the_machine(player: Player) -> None:
    player.machine.run("grep -qx 0 /proc/sys/kernel/ctrl-alt-del")  # So it sends SIGINT.
    player.machine.serial.send("kill -INT 1")
    await_shutdown(player.machine, "guest-reset")


PLANS = [
    Plan(
        "bare",
        Guest(
            DISPLAY,
            kernel_arguments="splash -s stray=word -- --video kms --audio=none fastboot",
            furnish=furnish_bare_root,
            has_shell=False,
        ),
        [
            says_that_saves_will_not_last,
            shows_the_headless_frame_and_takes_keys,
            quitting_switches_the_machine_off,
        ],
        features=("BASIC", "DRM", "EVDEV"),
    ),
    Plan(
        "mishaps",
        Guest(
            DISPLAY,
            kernel_arguments="reboot=triple",  # The usual way waits for a keyboard's controller.
            modules=("brd", "crc32c_generic", "ext4"),
            furnish=furnish_no_display,
            init="sh -c 'mke2fs /dev/ram0 >/dev/null; mount -o remount,ro /; "
            "LUCERO_SAVES=/dev/ram0 exec /game --audio none 2>/dev/null'",
        ),
        [
            waits_for_the_display,
            keeps_the_players_files_off_a_read_only_root,
            reaps_orphans,
            is_an_ordinary_game_in_a_container,
            starts_again_after_a_crash_and_shows_an_error_until_enter,
            ctrl_alt_delete_restarts_the_machine,
        ],
        features=("BASIC", "FBDEV", "EVDEV"),
    ),
]
