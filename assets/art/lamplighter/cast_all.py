"""Writes the sheets of everyone in Lamplighter."""

from pathlib import Path

from lamplighter import cast_luz_clips


def write(demo: Path) -> None:
    folder = demo / "gfx" / "cast"
    folder.mkdir(parents=True, exist_ok=True)
    cast_luz_clips.write_isometric(folder)
    cast_luz_clips.write_side(folder)
