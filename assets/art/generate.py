#!/usr/bin/env python3
"""Makes the demo's, the island's and the templates' files. Needs NumPy, Pillow and, for the waltz, opusenc."""

import argparse
from pathlib import Path

import creatures
import hill
import jingles
import music
import people
import puppet
import ruins
import tiled
from lamplighter import cavern_map
from lamplighter import crypt_map
from lamplighter import beacon_map
from lamplighter import cast_all
from lamplighter import front_interface, front_intro, front_title
from lamplighter import front_interface
from lamplighter import mod_art
from lamplighter import sound_files
from lamplighter import village_map

# Each with the folder that it writes in.
PARTS = {
    "map": (tiled.write_map, "island"),
    "people": (people.write_sheets, "island"),
    "sounds": (music.write_sounds, "island"),
    "hill-map": (hill.write_map, "templates/isometric"),
    "hill-tiles": (hill.write_pictures, "templates/isometric"),
    "hill-people": (creatures.write_isometric, "templates/isometric"),
    "ruins-map": (ruins.write_map, "templates/platformer"),
    "ruins-tiles": (ruins.write_pictures, "templates/platformer"),
    "ruins-people": (creatures.write_platformer, "templates/platformer"),
    "jingles": (jingles.write_sounds, "templates/sounds"),
    "models": (puppet.write_models, "models"),
    "lamplighter-cavern": (cavern_map.write, "demo"),
    "lamplighter-beacon": (beacon_map.write, "demo"),
    "lamplighter-cast": (cast_all.write, "demo"),
    "lamplighter-crypt": (crypt_map.write, "demo"),
    "lamplighter-sound": (sound_files.write, "demo"),
    "lamplighter-interface": (front_interface.write, "demo"),
    "lamplighter-title": (front_title.write, "demo"),
    "lamplighter-intro": (front_intro.write, "demo"),
    "lamplighter-village": (village_map.write, "demo"),
    "lamplighter-mod": (mod_art.write, "../examples/mod"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, nargs="+", help="make just these parts")
    parser.add_argument("--output", type=Path, default=Path(__file__).resolve().parents[1])
    arguments = parser.parse_args()
    for name in arguments.only or PARTS:
        write, folder = PARTS[name]
        for inner in ("gfx", "maps") if name.startswith(("hill", "ruins")) else ("",):
            (arguments.output / folder / inner).mkdir(parents=True, exist_ok=True)
        write(arguments.output / folder)


if __name__ == "__main__":
    main()
