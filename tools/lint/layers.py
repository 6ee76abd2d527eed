#!/usr/bin/env python3
"""Checks that each folder depends only on those below it.

usage: layers.py SOURCE_TREE [OBJECT...]

Includes are followed through the project's headers. The objects show calls that go by way of a
public header, which belongs to no one folder.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

# The folders of src/, highest first.
ORDER = (
    "cli runtime script engine world ui input bake config playback resource render model formats "
    "vfs basic profile raster mixer base"
).split()
PUBLIC, PLATFORM = "include", "platform"
CHOOSERS_OF_DRIVERS = ("cli", "script", "engine")

DEVICE_HEADER = re.compile(
    r"SDL|alsa/|libevdev|linux/|asm/|X11/|(lib)?drm|xf86drm|termios\.h|sys/(ioctl|kd|vt)\.h"
)
DECODER_HEADER = re.compile(
    r"(lib)?png|zlib\.h|zstd|expat|jansson|jpeglib|jerror|opus|ogg/|vorbis/|minIni|ft2build"
    r"|freetype|theora/"
)
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')


def layer_of(path: Path) -> str:
    """A folder of src/, or else the top folder, for a path relative to the tree."""
    return path.parts[1] if path.parts[0] == "src" else path.parts[0]


def may_use(user: str, used: str) -> bool:
    if used in (user, PUBLIC):
        return True
    if user == PLATFORM:
        return used in ("base", "raster")
    if used == PLATFORM:
        return user in CHOOSERS_OF_DRIVERS
    return user in ORDER and used in ORDER and ORDER.index(user) < ORDER.index(used)


@cache
def includes(tree: Path, file: Path) -> list[tuple[int, Path | str]]:
    """Each include's line, and its path in the tree, or its name if it is somebody else's."""
    found: list[tuple[int, Path | str]] = []
    for number, line in enumerate((tree / file).read_text("utf-8").splitlines(), 1):
        if match := INCLUDE.match(line):
            folders = [file.parent] if match[1] == '"' else []
            folders += map(Path, (PUBLIC, "src", PLATFORM, "tests"))
            paths = ((tree / folder / match[2]).resolve() for folder in folders)
            ours = (path.relative_to(tree) for path in paths if path.is_file())
            found.append((number, next(ours, match[2])))
    return found


def foreign_headers(tree: Path, header: Path | str, seen: set[Path]) -> Iterator[str]:
    """Other people's headers that including this one brings in."""
    if isinstance(header, str):
        yield header
    elif header not in seen:
        seen.add(header)
        for _, inner in includes(tree, header):
            yield from foreign_headers(tree, inner, seen)


def include_faults(tree: Path, file: Path) -> Iterator[str]:
    layer = layer_of(file)
    if layer not in (*ORDER, PUBLIC, PLATFORM):
        yield f"{file}: src/{layer} has no place in the order in tools/lint/layers.py"
        return
    for number, header in includes(tree, file):
        place = f"{file}:{number}"
        if isinstance(header, Path) and not may_use(layer, layer_of(header)):
            yield f"{place}: {layer} may not include {header}"
        for name in foreign_headers(tree, header, set()):
            if layer != PLATFORM and DEVICE_HEADER.match(name):
                yield f"{place}: brings in <{name}>, but only platform/ may use devices"
            if layer != "formats" and DECODER_HEADER.match(name):
                yield f"{place}: brings in <{name}>, but only src/formats/ may use decoders"


def symbols(objects: list[Path], which: str) -> Iterator[tuple[Path, str]]:
    listing = subprocess.check_output(["nm", "-APg", which, *objects], text=True)
    for line in listing.splitlines():
        file, name = line.split()[:2]
        yield Path(file.rstrip(":")), name


def call_faults(named_objects: list[Path]) -> Iterator[str]:
    # The objects of another CPU's kernels are not built.
    objects = [path for path in named_objects if path.exists()]
    if not objects:
        return
    homes = {name: layer_of(file) for file, name in symbols(objects, "--defined-only")}
    for file, name in symbols(objects, "--undefined-only"):
        user, used = layer_of(file), homes.get(name)
        # A driver may call whatever is public, and its includes show that it sees nothing more.
        if user in ORDER and used in (*ORDER, PLATFORM) and not may_use(user, str(used)):
            source = file.parent / f"{file.stem.split('-')[-1]}.c"
            yield f"{source}: {user} may not use {name}, which is in {used}"


def main() -> int:
    tree = Path(sys.argv[1]).resolve()
    files = sorted(f for top in (PUBLIC, "src", PLATFORM) for f in (tree / top).rglob("*.[ch]"))
    faults = [fault for file in files for fault in include_faults(tree, file.relative_to(tree))]
    faults += call_faults([Path(name) for name in sys.argv[2:]])
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
