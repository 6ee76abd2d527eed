"""Times a frame of `lucero view` on maps that differ only in their size.

Usage: map_size.py LUCERO ISLAND_FOLDER

Prints for each map: its cells, its objects, and the CPU microseconds of a frame.
"""

from __future__ import annotations

import base64
import resource
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path
from xml.sax.saxutils import quoteattr

SIDES = (64, 256, 1024, 2048)
PERIOD = 8  # In cells. The map repeats, so that its centre looks the same at every size.
FRAMES = 5000
PASSES = 5
WATER_GID = 195
TREE_GID = 657


def tile_layer(side: int, gid: int, spacing: int) -> str:
    row = struct.pack(f"<{spacing}I", gid, *[0] * (spacing - 1)) * (side // spacing)
    cells = (row + bytes(len(row) * (spacing - 1))) * (side // spacing)
    data = base64.b64encode(zlib.compress(cells)).decode()
    return f"""<layer width="{side}" height="{side}">
        <data encoding="base64" compression="zlib">{data}</data></layer>"""


def map_text(side: int, art: Path) -> str:
    """Water that changes every tick, so that each frame is repainted in full, and trees."""
    waves = "".join(f'<frame tileid="{WATER_GID - 1 + n}" duration="16"/>' for n in range(4))
    places = range(2 * 32, side * 32, PERIOD * 32)
    trees = "".join(
        f'<object gid="{TREE_GID + 1}" x="{x}" y="{y}"/>' for y in places for x in places
    )
    return f"""<map orientation="isometric" width="{side}" height="{side}"
            tilewidth="64" tileheight="32">
        <tileset firstgid="1" tilewidth="64" tileheight="32">
            <image source={quoteattr(str(art / "ground.png"))}/>
            <tile id="{WATER_GID - 1}"><animation>{waves}</animation></tile></tileset>
        <tileset firstgid="{TREE_GID}" tilewidth="126" tileheight="111">
            <image source={quoteattr(str(art / "trees.png"))}/></tileset>
        {tile_layer(side, WATER_GID, 1)}
        {tile_layer(side, TREE_GID, PERIOD // 2)}
        <objectgroup>{trees}</objectgroup></map>"""


def view_seconds(lucero: str, path: Path, frames: int) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([lucero, "view", path, "--video=headless", f"--frames={frames}"], check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(lucero: str, art: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        paths = {side: Path(folder, f"{side}.tmx") for side in SIDES}
        for side, path in paths.items():
            path.write_text(map_text(side, art))

        # A run of one frame gives the time to load, which does depend on the size.
        runs = [(side, frames) for side in SIDES for frames in (1, 1 + FRAMES)]
        best = dict.fromkeys(runs, float("inf"))
        for side, frames in runs * PASSES:
            best[side, frames] = min(best[side, frames], view_seconds(lucero, paths[side], frames))

    for side in SIDES:
        frame_us = (best[side, 1 + FRAMES] - best[side, 1]) / FRAMES * 1e6
        print(f"{side}x{side}\t{(side // PERIOD) ** 2}\t{frame_us:.1f}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]).resolve())
