"""Writes the sheets of everyone in Lamplighter."""

from pathlib import Path

from lamplighter import cast_animals, cast_enemies, cast_luz_clips, cast_portraits, cast_villagers


def write(demo: Path) -> None:
    folder = demo / "gfx" / "cast"
    folder.mkdir(parents=True, exist_ok=True)
    cast_luz_clips.write_isometric(folder)
    cast_luz_clips.write_side(folder)
    cast_villagers.write_sheets(folder)
    cast_animals.write_sheets(folder)
    cast_enemies.write_sheets(folder)
    cast_portraits.write_sheet(folder)
