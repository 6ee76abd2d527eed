"""Plays games on a real Linux console under QEMU: `make check-console`.

Each module in subjects/ has a list PLANS of player.Plan.
Debian packages: python3 binutils qemu-system-x86 (qemu-system-arm for an ARM guest).
It needs neither root nor KVM. The kernel comes from the configured apt sources, into a cache.
"""

from __future__ import annotations

import argparse
import functools
import importlib
import os
import shutil
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from guest import Build
from machine import BOARDS, boot
from observe import Failure, require
from player import Plan, Player, Skip

SUBJECTS = sorted(path.stem for path in Path(__file__).with_name("subjects").glob("*.py"))


def plans_of(subject: str) -> dict[str, Plan]:
    plans = importlib.import_module(f"subjects.{subject}").PLANS
    return {f"{subject}-{plan.name}": plan for plan in plans}


def choose(wanted: list[str]) -> list[tuple[str, str]]:
    """Returns subjects and the names of their plans."""
    known = [(subject, name) for subject in SUBJECTS for name in plans_of(subject)]
    for word in wanted:
        names = " ".join(name for _, name in known)
        require(any(word in pair for pair in known), f"there is no {word}, only: {names}")
    return [pair for pair in known if not wanted or set(pair) & set(wanted)]


def cpu_seconds() -> float:
    """Of this process, and of the guests that it has seen end."""
    return sum(os.times()[:4])


def carry_out(build: Build, words: str, is_thorough: bool, subject: str, name: str) -> bool:
    """Boots a plan's guest and makes those of its checks that have `words` in their names."""
    plan, title = plans_of(subject)[name], f"console {build.architecture} {name}"
    checks = [*plan.checks, *(plan.further_checks if is_thorough else ())]
    checks = [check for check in checks if words.replace(" ", "_") in check.__name__]
    if not checks or build.architecture not in plan.architectures:
        return True
    if missing := [feature for feature in plan.features if not build.has(feature)]:
        print(f"ok - {title} # SKIP this build has no {missing[0]}", flush=True)
        return True
    results = build.folder / "tests/console/results" / name
    results.mkdir(parents=True, exist_ok=True)
    doing, since, cpu_before = "booting", time.monotonic(), cpu_seconds()
    try:
        with boot(build, plan.guest, results / "sound.wav") as machine:
            print(f"# {title}: booted in {time.monotonic() - since:.1f} s", flush=True)
            for check in checks:
                doing, since = check.__name__.replace("_", " "), time.monotonic()
                try:
                    check(Player(machine, build, results, plan.flags))
                    remark = f"{time.monotonic() - since:.1f} s"
                except Skip as reason:
                    remark = f"SKIP {reason}"
                except Failure:
                    machine.screenshot().save(results / "failed.png")
                    raise
                print(f"ok - {title}: {doing} # {remark}", flush=True)
    except (Failure, OSError) as failure:
        print(f"not ok - {title}: {doing}\n# {failure}\n# see {results}", flush=True)
        return False
    print(f"# {title}: {cpu_seconds() - cpu_before:.1f} s of CPU time", flush=True)
    return True


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder, for amd64, arm64 or armhf")
    parser.add_argument("--sysroot", type=Path, help="its libraries; default: BUILD/sysroot, or /")
    parser.add_argument(
        "--only",
        action="append",
        default=[],
        metavar="SUBJECT[-PLAN]",
        help=f"may be repeated; the subjects are {', '.join(SUBJECTS)}",
    )
    parser.add_argument("--check", default="", metavar="WORDS", help="only checks with this name")
    parser.add_argument("--thorough", action="store_true", help="check as much on ARM as on amd64")
    parser.add_argument("--jobs", type=int, default=2, help="guests at a time; default: 2")
    arguments = parser.parse_args()
    build = Build.inspect(arguments.build, arguments.sysroot)
    qemu = "qemu-system-" + BOARDS[build.architecture].qemu.split()[0]
    require(shutil.which(qemu), f"{qemu} is missing; install qemu-system-x86 or qemu-system-arm")

    with ProcessPoolExecutor(arguments.jobs) as pool:
        is_thorough = arguments.thorough or build.architecture == "amd64"
        work = functools.partial(carry_out, build, arguments.check, is_thorough)
        runs = [pool.submit(work, *pair) for pair in choose(arguments.only)]
    return all([run.result() for run in runs])


if __name__ == "__main__":
    try:
        sys.exit(0 if main() else "check-console: some checks failed")
    except (Failure, OSError) as failure:
        sys.exit(f"check-console: {failure}")
