"""Records the platformer in a window, with real keys, and replays that headless on every tier.

It leaves recorded.pak, recorded.replay and recorded.hash among the results, for other CPUs.
"""

from __future__ import annotations

import functools
import subprocess
from collections.abc import Callable
from pathlib import Path

from observe import PATIENCE_SECONDS, eventually, require

# Each is what xdotool does, and a line that the recording must then gain.
MOVES = (
    ("keydown Right sleep 0.2 key space sleep 0.2", "hold space and right for"),
    ("keyup Right mousemove 900 500 click 1 click 4", "wheel 0, 1"),
    ("key grave", "open console"),
    ("type --delay 5 coins=41", "open console"),
    ("key Return", "console coins=41\n"),
    ("key grave", "close console"),
    ("key F5 keydown Left sleep 0.1 keyup Left key F9", "hold f9 for"),
    ("key p sleep 0.1 key Down sleep 0.1 key Return sleep 0.1", "hold start for"),
)


def play(do: Callable[[str], object], recording: Path) -> None:
    def require_line(part: str) -> None:
        require(recording.exists() and part in recording.read_text(), f"no '{part}' is recorded")

    eventually(lambda: require_line("wait "))
    do("search --onlyvisible --name . windowfocus --sync")
    for words, part in MOVES:
        do(words)
        eventually(functools.partial(require_line, part))
    do("key ctrl+c")


def check(
    do: Callable[[str], object], lucero: Path, environment: dict[str, str], results: Path
) -> None:
    def run(*words: object) -> subprocess.CompletedProcess[str]:
        command = [str(word) for word in (lucero, *words)]
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    game, recording, hashes = (results / f"recorded.{end}" for end in ("pak", "replay", "hash"))
    for path in game, recording, hashes:
        path.unlink(missing_ok=True)
    folder = Path(environment["HOME"]) / "platformer"
    run("new", folder, "--template", "platformer").check_returncode()
    run("pak", "create", game, folder).check_returncode()

    command = [str(word) for word in (lucero, game, "--video", "sdl", "--record", recording)]
    with subprocess.Popen(
        [*command, "--hash"], env=environment, stdout=subprocess.PIPE, text=True
    ) as window:
        try:
            play(do, recording)
            printed = window.communicate(timeout=PATIENCE_SECONDS)[0]
        finally:
            window.terminate()
    require(window.returncode == 0 and "frames" in printed, "the recorded game failed")

    for tier in "scalar", "sse2", "avx2", "armv6", "neon":
        done = run(game, "--video", "headless", "--replay", recording, "--hash", "--cpu", tier)
        if tier == "scalar" or "cannot use the" not in done.stderr:
            outcome = (done.returncode, done.stdout, done.stderr)
            require(outcome == (0, printed, ""), f"{tier} gives {outcome}, not {printed}")
    hashes.write_text(printed)
