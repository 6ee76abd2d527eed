"""Keyboards and pointers."""

from __future__ import annotations

from guest import Guest
from observe import KEY_ENTER, KEY_MOUSE_LEFT, require
from player import Plan, Player


def pointers_work_and_no_key_leaks(player: Player) -> None:
    machine, expect = player.machine, player.transcript.expect
    player.start()
    machine.send_input("rel", axis="x", value=-30)
    expect("mouse 130,120")
    machine.send_input("abs", axis="x", value=32767)
    machine.send_input("abs", axis="y", value=16384)
    expect("mouse 319,120")
    for button in "left", "wheel-up":
        machine.send_input("btn", button=button, down=True)
        machine.send_input("btn", button=button, down=False)
    expect(f"pressed {KEY_MOUSE_LEFT}", "wheel 0,1")
    machine.type_line("echo hi")
    expect(f"pressed {KEY_ENTER}")
    machine.tap("esc")
    player.expect_console_back(0)
    require("echo" not in machine.run("cat /dev/vcs1"), "what was typed in the game was echoed")


def text_follows_the_keymap(player: Player) -> None:
    """Gives Q, W and R a letter, a dead key and a character from beyond Latin-1."""
    machine = player.machine
    plain_table = len("bkeymap") + 256
    machine.run("dumpkmap >/tmp/usual.map && cp /tmp/usual.map /tmp/changed.map")
    for code, entry in (16, 0x0B00 | ord("ñ")), (17, 0x0401), (19, 0xF000 ^ ord("€")):
        octal = "".join(f"\\{byte:03o}" for byte in entry.to_bytes(2, "little"))
        place = f"bs=1 seek={plain_table + 2 * code} conv=notrunc"
        machine.run(f"printf '{octal}' | dd of=/tmp/changed.map {place}")
    player.start()
    machine.run("loadkmap </tmp/changed.map")
    machine.tap("f7")
    for chords, text in ("q", "ñ"), ("w e", "é"), ("r", "€"), ("shift+2", "@"):
        for chord in chords.split():
            machine.tap(chord)
        player.transcript.expect(f"typed {text}")
    machine.run("loadkmap </tmp/usual.map")
    machine.tap("esc")
    player.expect_console_back(0)


PLANS = [
    Plan(
        "devices",
        Guest(),
        [pointers_work_and_no_key_leaks, text_follows_the_keymap],
        "--audio none",
    )
]
