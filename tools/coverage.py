"""Prints the line coverage of each folder of src/ and platform/, from a build with --coverage."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

TOP = Path(__file__).resolve().parents[1]

Lines = dict[tuple[Path, int], bool]


def read_folders(build: Path) -> dict[str, Lines]:
    """A header's line counts once, and as run if any file that includes it ran it."""
    folders: dict[str, Lines] = defaultdict(dict)
    notes = [str(path) for part in ("src", "platform") for path in (build / part).rglob("*.gcno")]
    reports = subprocess.run(["gcov", "--json-format", "--stdout", *notes], cwd=build,
                             capture_output=True, text=True, check=True).stdout
    for report in reports.splitlines():
        for file in json.loads(report)["files"]:
            path = (build / file["file"]).resolve()
            if not path.is_relative_to(TOP / "src") and not path.is_relative_to(TOP / "platform"):
                continue
            lines = folders["/".join(path.relative_to(TOP).parts[:2])]
            for line in file["lines"]:
                place = path, line["line_number"]
                lines[place] = lines.get(place, False) or line["count"] > 0
    return folders


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: python3 tools/coverage.py BUILD_FOLDER")
    folders = read_folders(Path(sys.argv[1]).resolve())
    everything = {place: has_run for lines in folders.values() for place, has_run in lines.items()}
    for name, lines in [*sorted(folders.items()), ("all", everything)]:
        print(f"{name}\t{len(lines)}\t{sum(lines.values()) / max(len(lines), 1):.1%}")


if __name__ == "__main__":
    main()
