"""The console always comes back: after each way of ending, of switching and of starting."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Callable

from guest import Build, Guest, bochs
from initramfs import Initramfs
from observe import KEY_A, KEY_F8, KEY_RIGHT, eventually, require, require_card
from player import FRAME, PROBE_ID, Check, Plan, Player

BANNER_ROWS = 48
FAULTY_GAME = b"""Sub Update()
    If KeyPressed("f9") Then Print 1 / Len("")
End Sub
Sub Draw()
    Cls RGB(255, 0, 0)
End Sub
"""


def add_faulty_game(files: Initramfs, _: Build) -> None:
    files.files["/faulty/main.bas"] = FAULTY_GAME


def banner_of(player: Player) -> bytes:
    shot = player.machine.screenshot()
    return shot.rgb[: BANNER_ROWS * shot.width * 3]


def show_banner(player: Player) -> Callable[[], None]:
    """Clears the terminal but for a line. Returns a check that the screen shows that line again."""
    player.machine.run(r"printf '\033[H\033[2J\n  The text that was here before\n\n\n' >/dev/tty1")

    def require_drawn() -> None:
        """The screen may still show the earlier text, or be half drawn."""
        first = banner_of(player)
        player.machine.run("usleep 300000")
        require(any(first) and banner_of(player) == first, "the banner is not shown")
        shot = player.machine.screenshot()
        require(not any(any(shot.row(y)) for y in range(8)), "the line above it is not blank")

    player.machine.run("chvt 2; chvt 1")  # The console draws late, but a switch waits for it.
    eventually(require_drawn)
    found = banner_of(player)

    def expect_banner() -> None:
        player.expect_text("ended")
        eventually(lambda: require(banner_of(player) == found, "the text is not as it was"))

    return expect_banner


def let_keys_repeat(player: Player) -> None:
    """The kernel repeats a held key after 250 ms of its own time."""
    player.machine.run("usleep 400000")


def every_ending_gives_all_back_and_leaks_no_held_key(player: Player) -> None:
    machine = player.machine
    expect_banner = show_banner(player)
    for key, signal, status in (
        ("esc", "", 0),
        ("f9", "", 1),
        ("f10", "", 139),
        ("a", "TERM", 0),
        ("a", "KILL", 137),
    ):
        player.start()
        machine.set_key(key, True)
        if signal:
            player.transcript.expect(f"pressed {KEY_A}")
            player.send_signal(signal)
        eventually(lambda: machine.run("grep -q ^exit /tmp/log"))
        let_keys_repeat(player)
        machine.set_key(key, False)
        player.expect_console_back(status)
        expect_banner()


def keys_repeat_again_afterwards(player: Player) -> None:
    player.machine.set_key("z", True)
    eventually(lambda: player.machine.run("grep -q zzz /dev/vcs1"))
    player.machine.set_key("z", False)
    player.machine.tap("ctrl+u")


def a_script_error_gives_all_back(player: Player) -> None:
    player.require_feature("BASIC")
    expect_banner = show_banner(player)
    player.launch("lucero /faulty")
    eventually(lambda: require(player.machine.screenshot().pixel(0, 0)[0] > 240, "no game shows"))
    player.machine.tap("f9")
    eventually(lambda: player.machine.run("grep -q main.bas:2 /tmp/log"))
    player.machine.tap("esc")
    player.expect_console_back(1)
    expect_banner()


def the_enter_that_started_the_game_does_not_leak(player: Player) -> None:
    """While Enter is down the keyboard cannot be grabbed, so the A reaches the terminal too."""
    machine = player.machine
    player.forget()
    machine.run(f"echo probe {player.flags} >/tmp/game")
    for letter in "play":
        machine.tap(letter)
    machine.set_key("ret", True)
    player.expect_card("started", moves=0)
    let_keys_repeat(player)
    machine.tap("a")
    player.transcript.expect(f"released {KEY_A}")
    player.send_signal("KILL")
    eventually(lambda: machine.run("grep -q ^exit /tmp/log"))
    machine.set_key("ret", False)
    player.expect_console_back(137)


def no_cursor_shows(player: Player, tenths_of_a_second: int = 5) -> None:
    """It blinks every 200 ms."""
    for _ in range(tenths_of_a_second):
        require_card(player.machine.screenshot(), FRAME, moves=0)
        player.machine.run("usleep 100000")


def activity(player: Player) -> tuple[float, int, int]:
    """The guest's time, how often the game has slept, and how much sound its ticks have made."""
    seconds, sleeps, sound_bytes = player.machine.run(
        f"cut -d' ' -f1 /proc/uptime; awk '/^voluntary/ {{print $2}}' /proc/{PROBE_ID}/status;"
        "stat -c %s /tmp/ticks.wav"
    ).split()
    return float(seconds), int(sleeps), int(sound_bytes)


def switching_terminals_pauses_and_resumes(player: Player) -> None:
    machine = player.machine
    player.start("--wav ticks.wav")
    no_cursor_shows(player, tenths_of_a_second=20)
    machine.run("echo the second terminal >/dev/tty2")
    machine.set_key("a", True)
    player.transcript.expect(f"pressed {KEY_A}")
    machine.tap("ctrl+alt+f2")
    player.expect_text("switched-away")
    machine.set_key("a", False)

    start_s, start_sleeps, start_bytes = activity(player)
    for chord in "right", "ctrl+c", "esc":
        machine.tap(chord)
    machine.run("usleep 500000")
    end_s, end_sleeps, end_bytes = activity(player)
    require(end_bytes == start_bytes, "the game ticks while it is hidden")
    sleeps = end_sleeps - start_sleeps
    require(sleeps < 6 * (end_s - start_s) + 10, f"the hidden game woke {sleeps} times")

    machine.tap("ctrl+alt+f1")
    player.expect_card("switched-back", moves=0)
    player.transcript.expect(f"released {KEY_A}")
    machine.tap("right")
    player.expect_card("switched-back", moves=1)
    machine.tap("esc")
    player.expect_console_back(0)


def signals_end_a_hidden_game(player: Player) -> None:
    for signal, status in ("TERM", 0), ("KILL", 137):
        player.start()
        player.machine.run("chvt 2")
        player.send_signal(signal)
        eventually(lambda: player.machine.run("grep -q ^exit /tmp/log"))
        player.expect_text("ended-hidden")
        player.machine.run("chvt 1")
        player.expect_console_back(status)


def a_hung_game_ends_by_its_alarm(player: Player) -> None:
    player.start()
    player.machine.tap("f8")
    player.transcript.expect(f"released {KEY_F8}")
    player.send_signal("TERM")
    player.expect_console_back(142)


def state_of(player: Player, terminal: str) -> str:
    return player.machine.run(f"terminal_state <{terminal}")


def a_killed_leader_of_a_session_gives_all_back(player: Player) -> None:
    """That is a game started by `exec`, or by init. Its end hangs the terminal up."""
    machine = player.machine
    machine.run("chown player /dev/tty2; echo the second terminal >/dev/tty2; chvt 2")
    found = state_of(player, "/dev/tty2")
    player.launch_as_root(f"setsid -c su player -c 'exec probe {player.flags}' <>/dev/tty2")
    player.expect_card("leader", moves=0)
    player.send_signal("KILL")
    player.expect_text("ended")
    player.expect_no_watchdog()
    require(state_of(player, "/dev/tty2") == found, "the terminal is not as it was")
    machine.run("chvt 1")


def the_text_gets_its_colours_after_a_crash(player: Player) -> None:
    """A colour that is set during the game stands for a display that was found during it."""
    player.start()
    player.machine.run(r"printf '\033]P7ff0000' >/dev/tty1")
    player.send_signal("SEGV")
    player.expect_console_back(139)
    eventually(lambda: require(b"\xff\0\0" in player.machine.screenshot().rgb, "no text is red"))
    player.machine.run(r"printf '\033]R' >/dev/tty1")


def play_over_ssh(player: Player, user: str, shows_whole_card: bool, signal: str) -> str:
    """Returns what the game printed."""
    machine = player.machine
    expect_banner = show_banner(player)
    found = state_of(player, "/dev/tty1")
    player.forget()
    # After SIGKILL the shell goes on while the watchdog is still putting the terminal back.
    settle = "until stty -g >after && cmp -s before after; do usleep 100000; done"
    game = f"stty -g >before; probe {player.flags} >log 2>&1; echo exit $? >>log; {settle}"
    machine.run(f"echo '{game}' >/tmp/remote")
    machine.run(f"remote_login su {user} -c 'sh remote' >/dev/null 2>&1 &")
    player.transcript.expect("started")
    if shows_whole_card:
        player.expect_card("remote", moves=0)
        no_cursor_shows(player)
    machine.tap("right")
    player.transcript.expect(f"released {KEY_RIGHT}")

    machine.run("chvt 2")
    machine.run("usleep 300000; chvt 1")
    if shows_whole_card:
        player.expect_card("remote", moves=1)
    player.send_signal(signal)
    player.expect_no_watchdog()
    eventually(lambda: machine.run("cmp /tmp/before /tmp/after"))
    require(state_of(player, "/dev/tty1") == found, "the screen's terminal is not as it was")
    expect_banner()
    return player.transcript.read()


def root_plays_over_ssh(player: Player) -> None:
    require("show through" not in (log := play_over_ssh(player, "root", True, "KILL")), log)


def the_user_at_the_screen_plays_over_ssh(player: Player) -> None:
    require("show through" not in (log := play_over_ssh(player, "player", True, "KILL")), log)


def another_user_plays_over_ssh(player: Player) -> None:
    is_kms = "kms" in player.flags
    player.machine.run("chown root /dev/tty1")
    log = play_over_ssh(player, "player", is_kms, "HUP")
    player.machine.run("chown player /dev/tty1")
    require(("may show through" in log) != is_kms, log)


def missing_groups_are_named(player: Player) -> None:
    def complaint() -> str:
        return player.machine.run("su stranger -c 'probe --frames 1' 2>&1 || true")

    require(re.search("no display.*adduser .USER video", text := complaint(), re.S), text)
    player.machine.run("chmod o+rw /dev/fb0")
    require(re.search("adduser .USER input", text := complaint()), text)
    require("group audio" in text and "ALSA lib" not in text, text)


CHECKS: list[Check] = [
    every_ending_gives_all_back_and_leaks_no_held_key,
    keys_repeat_again_afterwards,
    a_script_error_gives_all_back,
    switching_terminals_pauses_and_resumes,
]
FURTHER_CHECKS: list[Check] = [
    signals_end_a_hidden_game,
    a_killed_leader_of_a_session_gives_all_back,
    root_plays_over_ssh,
    the_user_at_the_screen_plays_over_ssh,
    another_user_plays_over_ssh,
]
GUEST = Guest(programs=("tests/console/remote_login",), furnish=add_faulty_game)
PLANS = [
    Plan(
        "fbdev",
        GUEST,
        CHECKS,
        "--video fbdev --audio none",
        features=("FBDEV", "EVDEV"),
        further_checks=[
            *FURTHER_CHECKS,
            the_enter_that_started_the_game_does_not_leak,
            a_hung_game_ends_by_its_alarm,
            missing_groups_are_named,
        ],
    ),
    Plan(
        "kms",
        dataclasses.replace(GUEST, display=bochs()),
        CHECKS,
        "--video kms --audio none",
        features=("DRM", "EVDEV"),
        further_checks=[*FURTHER_CHECKS, the_text_gets_its_colours_after_a_crash],
    ),
]
