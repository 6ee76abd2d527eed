"""Sound arrives, and comes back after whatever happens to the card."""

from __future__ import annotations

from guest import Guest
from observe import eventually, require, require_tone
from player import PROBE_ID, Plan, Player, Skip

WAV_HEADER_BYTES = 44
DRIVER = "/sys/bus/pci/drivers/snd_hda_intel"


def expect_tone(player: Player) -> None:
    """Only what is played from now on counts."""
    recording = player.results / "sound.wav"
    start = max(recording.stat().st_size // 4 * 4, WAV_HEADER_BYTES)
    eventually(lambda: require_tone(recording.read_bytes()[start:]))


def expect_card_closed(player: Player) -> None:
    eventually(lambda: player.machine.run(f"! ls -l /proc/{PROBE_ID}/fd | grep /dev/snd/"))


def unplug(player: Player) -> None:
    """The kernel does not finish this until the game has let go of the card."""
    player.machine.run(f"cd {DRIVER} && echo 0000:* >/tmp/card && cat /tmp/card >unbind")


def plug_in(player: Player) -> None:
    """The devices are root's for a moment, as before udev has seen them."""
    player.machine.run(f"cat /tmp/card >{DRIVER}/bind")
    eventually(lambda: player.machine.run("chgrp audio /dev/snd/pcmC0D0p 2>&1"))
    player.machine.run("chgrp audio /dev/snd/* && chmod 660 /dev/snd/*")


def a_card_that_comes_late_plays(player: Player) -> None:
    unplug(player)
    player.start()
    require("running silent" in player.transcript.read(), player.transcript.read())
    plug_in(player)
    expect_tone(player)


def sound_arrives(player: Player) -> None:
    """The checks that follow use the same game."""
    player.start()
    expect_tone(player)
    require("running silent" not in player.transcript.read(), player.transcript.read())


def sound_returns_after_an_underrun(player: Player) -> None:
    player.machine.run(f"kill -STOP {PROBE_ID}; usleep 500000; kill -CONT {PROBE_ID}")
    expect_tone(player)


def a_hidden_game_frees_the_card(player: Player) -> None:
    player.machine.run("chvt 2")
    expect_card_closed(player)
    player.machine.run("chvt 1")
    expect_tone(player)


def sound_returns_after_a_suspension(player: Player) -> None:
    """The kernel's test mode suspends every device, and wakes them at once."""
    if player.build.architecture != "amd64":
        raise Skip("this guest's devices do not wake")
    player.machine.run(
        "echo 0 >/sys/module/suspend/parameters/pm_test_delay && echo devices >/sys/power/pm_test"
        " && echo freeze >/sys/power/state"
    )
    expect_tone(player)
    player.expect_card("woken", moves=0)


def the_game_goes_on_without_its_card_and_sound_returns(player: Player) -> None:
    unplug(player)
    player.machine.tap("right")
    player.expect_card("unplugged", moves=1)
    plug_in(player)
    expect_tone(player)
    player.machine.tap("ctrl+c")
    player.expect_console_back(0)


PLANS = [
    Plan(
        "card",
        Guest(has_sound=True),
        [
            sound_arrives,
            sound_returns_after_an_underrun,
            a_hidden_game_frees_the_card,
            sound_returns_after_a_suspension,
            the_game_goes_on_without_its_card_and_sound_returns,
            a_card_that_comes_late_plays,
        ],
        features=("ALSA", "EVDEV"),
        architectures=("amd64", "arm64"),
    )
]
