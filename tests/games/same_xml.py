#!/usr/bin/env python3
"""Says where two Tiled files differ in more than spelling, order of attributes and version."""

import sys
from collections.abc import Iterator
from itertools import zip_longest
from xml.etree import ElementTree

VERSIONS = ("version", "tiledversion")
SYNONYMS = {"class": "type"}  # Tiled 1.9 alone writes a type as a class.


def plain(text: str) -> str:
    try:
        return repr(float(text))
    except ValueError:
        return "".join(text.split())


def facts(path: str) -> Iterator[str]:
    for element in ElementTree.parse(path).iter():
        attributes = sorted(
            f"{SYNONYMS.get(name, name)}={plain(value)}"
            for name, value in element.attrib.items()
            if name not in VERSIONS
        )
        yield f"<{element.tag} {' '.join(attributes)}> {len(element)} {plain(element.text or '')}"


def main(first: str, second: str) -> None:
    for one, other in zip_longest(facts(first), facts(second), fillvalue="nothing"):
        if one != other:
            sys.exit(f"{first} has {one[:200]}\n{second} has {other[:200]}")


if __name__ == "__main__":
    main(*sys.argv[1:])
