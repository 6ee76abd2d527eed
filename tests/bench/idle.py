"""Measures how much of a core the demo uses under its pause menu, when paced.

Usage: idle.py LUCERO DEMO_FOLDER

Prints for each level the percentage with no sound device, and with the music playing to SDL's
dummy device. Fails if one of the former is over the target.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LEVELS = ("village", "crypt", "cavern", "beacon")
AUDIO_DRIVERS = ("none", "sdl")
TARGET_PERCENT = 1.0
SETTLING_SECONDS = 6
MEASURED_SECONDS = 4
PAUSE = "StartTask ShowPauseMenu()"


def cpu_seconds(process: int) -> float:
    """Of all its threads. The scheduler's figures are finer than those in `stat`."""
    files = Path(f"/proc/{process}/task").glob("*/schedstat")
    return sum(int(file.read_text().split()[0]) for file in files) / 1e9


def measure_percent(command: list[str], folder: str) -> float:
    homes = {f"XDG_{kind}_HOME": folder for kind in ("CONFIG", "DATA", "STATE")}
    with subprocess.Popen(command, env=os.environ | homes | {"SDL_AUDIODRIVER": "dummy"}) as game:
        time.sleep(SETTLING_SECONDS)
        start, used = time.monotonic(), cpu_seconds(game.pid)
        time.sleep(MEASURED_SECONDS)
        share = (cpu_seconds(game.pid) - used) / (time.monotonic() - start)
        if game.poll() is not None:
            sys.exit(f"idle.py: the game ended early: {' '.join(command)}")
        game.terminate()
    return 100 * share


def main(lucero: str, demo: str) -> None:
    over = []
    print("level", "% with no sound", "% with music", sep="\t")
    with tempfile.TemporaryDirectory() as folder:
        moves = Path(folder, "pause.moves")
        for level in LEVELS:
            moves.write_text(f"level {level}\nwait 2\nconsole {PAUSE}\nwait 100000\n")
            command = [lucero, demo, "--video=none", f"--replay={moves}"]
            row = [measure_percent([*command, f"--audio={name}"], folder) for name in AUDIO_DRIVERS]
            print(level, *(f"{percent:.2f}" for percent in row), sep="\t", flush=True)
            if row[0] >= TARGET_PERCENT:
                over.append(level)
    if over:
        sys.exit(f"idle.py: over the target: {', '.join(over)}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2])
