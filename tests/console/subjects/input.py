"""Keyboards, pointers, pads and touch screens."""

from __future__ import annotations

from guest import Guest
from observe import KEY_ENTER, KEY_MOUSE_LEFT, eventually, require
from player import Plan, Player
from virtual_device import BUS_HOST, BUS_USB, EV_ABS, EV_KEY, Device, Model

ENGINES_F7 = 64
# The kernel's codes.
KEY_ESC, KEY_Q, KEY_F7 = 1, 16, 65
BTN_TRIGGER, BTN_SOUTH, BTN_SELECT, BTN_START = 0x120, 0x130, 0x13A, 0x13B
ABS_X, ABS_Y, ABS_HAT0X, ABS_HAT0Y = 0, 1, 0x10, 0x11
ABS_MT_SLOT, ABS_MT_X, ABS_MT_Y, ABS_MT_TRACKING_ID = 0x2F, 0x35, 0x36, 0x39
INPUT_PROP_DIRECT = 1

XBOX_PAD = Model(
    "Microsoft X-Box 360 pad",
    (BUS_USB, 0x045E, 0x028E, 0x0114),
    (BTN_SOUTH, BTN_SELECT, BTN_START),
    ((ABS_HAT0X, -1, 1, 0), (ABS_HAT0Y, -1, 1, 0)),
)
CHEAP_PAD = Model(
    "USB Gamepad",
    (BUS_USB, 0x0079, 0x0011, 0x0110),
    range(BTN_TRIGGER, BTN_TRIGGER + 10),
    ((ABS_X, 0, 255, 127), (ABS_Y, 0, 255, 127)),
)
TOUCH_SCREEN = Model(
    "Touch screen",
    (BUS_HOST, 0, 0, 0),
    axes=(
        (ABS_MT_SLOT, 0, 4, 0),
        (ABS_MT_X, 0, 639, 0),
        (ABS_MT_Y, 0, 479, 0),
        (ABS_MT_TRACKING_ID, 0, 65535, 0),
    ),
    properties=(INPUT_PROP_DIRECT,),
)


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


def wait_until_taken(player: Player, device: Device) -> Device:
    """The probe tells of a new pad, but not of any other device."""
    eventually(lambda: player.machine.run(f"ls -l /proc/*/fd 2>&- | grep -q {device.node}$"))
    return device


def a_late_keyboard_has_the_keymap_with_no_terminal(player: Player) -> None:
    """As for root over SSH, and for init. The keymap is that of the check before."""
    machine = player.machine
    machine.run("loadkmap </tmp/changed.map")
    player.launch_as_root(f"setsid probe {player.flags}")
    player.transcript.expect("started")
    model = Model("Late keyboard", (BUS_USB, 1, 1, 1), range(KEY_ESC, KEY_F7 + 1))
    keyboard = wait_until_taken(player, Device(machine, model))
    keyboard.tap(KEY_F7)
    player.transcript.expect(f"released {ENGINES_F7}")
    keyboard.tap(KEY_Q)
    player.transcript.expect("typed ñ")
    keyboard.tap(KEY_ESC)
    player.transcript.expect("exit 0")
    keyboard.pull()
    machine.run("loadkmap </tmp/usual.map")


def a_pad_plugged_in_during_play_moves_the_player(player: Player) -> None:
    """A second joins, the first is pulled and comes back, and two buttons end the game."""
    machine, expect = player.machine, player.transcript.expect
    player.start()
    first = Device(machine, XBOX_PAD).allow()
    expect("pads 1")
    first.send((EV_ABS, ABS_HAT0X, 1))
    expect("player 1 pressed right")
    player.expect_card("moved", moves=1)
    second = Device(machine, CHEAP_PAD).allow()
    expect("pads 1 2")
    second.send((EV_ABS, ABS_Y, 0))
    expect("player 2 pressed up")
    first.pull()
    expect("pads 2", "player 1 released right")
    first = Device(machine, XBOX_PAD).allow()
    expect("pads 1 2")
    first.send((EV_KEY, BTN_SELECT, 1))
    second.send((EV_KEY, BTN_TRIGGER + 9, 1))
    expect("player 2 pressed start")
    first.send((EV_KEY, BTN_START, 1))
    player.expect_console_back(0)
    first.pull()
    second.pull()


def a_mapping_file_applies_and_doctor_shows_it(player: Player) -> None:
    machine = player.machine
    line = "03000000790000001100000010010000,Mine,crc:e86c,y:b2,platform:Linux,"
    machine.run(f"printf '%s\\r\\n' {line} nonsense >/tmp/pads.txt")
    pad = Device(machine, CHEAP_PAD).allow()
    flags = "--set input.pad_mappings=/tmp/pads.txt"
    report = machine.run(f"lucero doctor --video headless {flags}")
    for part in "03006ce8790000001100000010010000, read by a mapping", line, "pads.txt:2: ignoring":
        require(part in report, f"no {part!r} in {report}")
    player.start(flags)
    pad.tap(BTN_TRIGGER + 2)
    player.transcript.expect("player 1 pressed y")
    machine.tap("esc")
    player.expect_console_back(0)
    pad.pull()


def gpio_buttons_and_a_touch_screen_work(player: Player) -> None:
    machine, expect = player.machine, player.transcript.expect
    player.start("--set input.touch_calibration=invert_x")
    south, start, letter = (
        Device(machine, Model(f"button@{key}", (BUS_HOST, 1, 1, 0x100), [key])).allow()
        for key in (BTN_SOUTH, BTN_START, KEY_Q)
    )
    screen = wait_until_taken(player, Device(machine, TOUCH_SCREEN).allow())
    for device, key, action in (south, BTN_SOUTH, "a"), (start, BTN_START, "start"):
        device.tap(key)
        expect(f"player 1 pressed {action}")
    machine.tap("f7")
    letter.tap(KEY_Q)
    expect("typed q")
    screen.send((EV_ABS, ABS_MT_TRACKING_ID, 5), (EV_ABS, ABS_MT_X, 100), (EV_ABS, ABS_MT_Y, 50))
    expect(f"pressed {KEY_MOUSE_LEFT}", "mouse 269,25")
    screen.pull()
    expect(f"released {KEY_MOUSE_LEFT}")
    machine.tap("esc")
    player.expect_console_back(0)  # It would read "qok" if the button had reached the terminal.


PLANS = [
    Plan(
        "devices",
        Guest(modules=("uinput",), programs=("tests/console/virtual_input",)),
        [
            pointers_work_and_no_key_leaks,
            text_follows_the_keymap,
            a_late_keyboard_has_the_keymap_with_no_terminal,
            a_pad_plugged_in_during_play_moves_the_player,
            a_mapping_file_applies_and_doctor_shows_it,
            gpio_buttons_and_a_touch_screen_work,
        ],
        "--audio none",
    )
]
