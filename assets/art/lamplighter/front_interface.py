"""Everything in gfx/ui."""

from pathlib import Path

from lamplighter import front_font, front_icons, front_things


def write(demo: Path) -> None:
    folder = demo / "gfx" / "ui"
    folder.mkdir(parents=True, exist_ok=True)
    front_font.write(folder)
    front_icons.write(folder)
    front_things.write(folder)
