#!/usr/bin/env python3
"""Compares a build with the record of the API, or renews that. docs/api.md has the rules."""

import argparse
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import c_api
import program_api
from facts import Facts, read_record, write_record


@dataclass
class Part:
    gather: Callable[[], Facts]
    # Whether a fact may have another value, or with None be gone.
    may_become: Callable[[str, str, str | None], bool] = lambda name, old, new: False
    may_add: Callable[[str, str, Facts], bool] = lambda name, value, record: True


def parts_of(source: Path, build: Path) -> dict[str, Part]:
    lucero = build / "lucero"
    return {
        "c": Part(lambda: c_api.gather(source / "include", build / "liblucero.a"),
                  c_api.may_become, c_api.may_add),
        "basic": Part(lambda: program_api.script_calls(lucero), program_api.may_call_become),
        "script": Part(lambda: program_api.script_calls(lucero, "--games"), program_api.may_call_become),
        "flags": Part(lambda: program_api.flags(lucero, build / "examples/hello"),
                      program_api.may_usage_become),
        "settings": Part(lambda: program_api.settings(lucero)),
        "console": Part(lambda: program_api.console_commands(lucero), program_api.may_usage_become),
    }


def breaches(part: Part, record: Facts, facts: Facts) -> list[str]:
    found = []
    for name, old in record.items():
        new = facts.get(name)
        if new != old and not part.may_become(name, old, new):
            found.append(f"{name} is gone" if new is None else f"{name} was '{old}', and is '{new}'")
    return found + [f"{name} is not in its struct's reserved words" for name, value in facts.items()
                    if name not in record and not part.may_add(name, value, record)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["check", "record"])
    parser.add_argument("source", type=Path, help="the tree with include/ and tests/api/")
    parser.add_argument("build", type=Path)
    parser.add_argument("part", nargs="*", help="default: all")
    arguments = parser.parse_args()

    parts = parts_of(arguments.source, arguments.build.resolve())
    is_kept = True
    for name in arguments.part or parts:
        path = arguments.source / "tests/api" / f"{name}.txt"
        record, facts = read_record(path), parts[name].gather()
        found = breaches(parts[name], record, facts)
        for breach in found:
            print(f"{path.name}: {breach}")
        if arguments.action == "record":
            write_record(path, facts)
            continue
        is_kept &= not found
        added = len(facts.keys() - record.keys())
        note = f"; make record-api would add {added}" if added else ""
        print(f"{'not ok' if found else 'ok'} - {path.name} holds, in its {len(record)} lines{note}")
    return 0 if is_kept else 1


if __name__ == "__main__":
    sys.exit(main())
