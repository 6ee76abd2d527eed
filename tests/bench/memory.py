"""Measures the resident memory of the hello template and of the demo, against their targets.

Usage: memory.py LUCERO

Prints each peak and its target in KiB, and fails if a peak is above its target.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path

HELLO_TARGET_KIB = 8 * 1024
DEMO_TARGET_KIB = 32 * 1024
PLAYTHROUGH = Path(__file__).parents[2] / "assets" / "demo" / "tests" / "playthrough.test"


def main(lucero: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        homes = {f"XDG_{kind}_HOME": folder for kind in ("CONFIG", "DATA", "STATE")}

        def run(*command: str) -> str:
            return subprocess.check_output(command, env=os.environ | homes, text=True)

        def peak_kib(*arguments: str) -> int:
            """A child's peak includes what it held before exec, so its parent must be small."""
            return int(run("time", "-f%M", "-o/dev/stdout", lucero, *arguments, "--video=headless"))

        hello = f"{folder}/hello"
        run(lucero, "new", hello)
        rows = [
            ("hello", max(peak_kib(hello, "--frames=3600") for _ in range(5)), HELLO_TARGET_KIB),
            ("demo", peak_kib(f"--replay={PLAYTHROUGH}", "--wav=/dev/null"), DEMO_TARGET_KIB),
        ]
    for row in rows:
        print(*row, sep="\t")
    if over := [name for name, peak, target in rows if peak > target]:
        sys.exit(f"memory.py: over the target: {', '.join(over)}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
