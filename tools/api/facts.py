"""A part of the API as named facts, and the file that records them."""

import subprocess
from pathlib import Path

# Such as {"enumerator LUC_BLEND_ADD": "1 in luc_blend"}. A name has no ": " in it.
Facts = dict[str, str]


def output_of(*command: str | Path, given: str = "") -> str:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, text=True, check=True).stdout


def read_record(path: Path) -> Facts:
    lines = path.read_text(encoding="utf-8").splitlines()
    return {name: value for name, _, value in (line.partition(": ") for line in lines)}


def write_record(path: Path, facts: Facts) -> None:
    lines = (f"{name}: {value}" if value else name for name, value in sorted(facts.items()))
    path.write_text("".join(line + "\n" for line in lines), encoding="utf-8")
