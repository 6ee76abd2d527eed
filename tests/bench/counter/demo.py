"""Counts the instructions of the demo's playthrough on an emulated CPU, in that CPU's build folder.

It fails if a frame is not this machine's. docs/performance.md describes the figures.
"""

import argparse
import math
import shlex
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

HERE = Path(__file__).resolve().parent
COUNTS = HERE / "counts.tsv"
REPLAY = HERE.parents[2] / "assets/demo/tests/playthrough.test"
PLAY = "tests/bench/counter/play"
# A prime, so that the samples do not keep step with an animation.
SAMPLING = ["--every", "127", "--run", "2"]
MOST_GROWTH = 0.05
ALL = "all"

Figures = dict[str, int]


@dataclass(frozen=True)
class Board:
    name: str
    cache: str  # As the plugin takes it.
    memcpy_mb_per_s: int
    frames_per_s: int


BOARDS = {
    "cortex-a53": Board("Zero 2", "512:16:64", 1300, 60),
    # The Zero shares its small L2 with the GPU, so this is the L1 alone.
    "arm1176": Board("Zero", "16:4:32", 430, 30),
}


@dataclass(frozen=True)
class Tick:
    number: int
    level: str
    kind: str
    instructions: int
    loaded_bytes: int
    stored_bytes: int
    fetched_bytes: int
    evicted_bytes: int
    frame_hash: str


def parse_tick(line: str) -> Tick:
    number, level, kind, *counts, frame_hash = line.split("\t")
    instructions, loaded, stored, fetched, evicted = map(int, counts)
    return Tick(int(number), level, kind, instructions, loaded, stored, fetched, evicted, frame_hash)


def play(command: list[str], flags: list[str]) -> list[Tick]:
    run = subprocess.run([*command, "demo.pak", "--threads", "1", "--replay", str(REPLAY), *flags],
                         stdout=subprocess.PIPE, text=True, check=False)
    if run.returncode != 0:
        sys.exit(f"not ok - {shlex.join(command)} plays the demo")
    return [parse_tick(line) for line in run.stdout.splitlines() if line[:1].isdigit()]


def percentile(values: Iterable[int], percent: int) -> int:
    ordered = sorted(values)
    return ordered[math.ceil(len(ordered) * percent / 100) - 1]


def frames_by_level(ticks: list[Tick]) -> dict[str, list[Tick]]:
    frames = [tick for tick in ticks if tick.kind == "frame"]
    levels: dict[str, list[Tick]] = {}
    for frame in frames:
        levels.setdefault(frame.level, []).append(frame)
    return levels | {ALL: frames}


def dearest_loads(ticks: list[Tick]) -> Figures:
    loads: Figures = {}
    so_far = 0
    for tick in ticks:
        so_far = so_far + tick.instructions if tick.kind == "load" else 0
        if so_far > loads.get(tick.level, 0):
            loads[tick.level] = so_far
    return loads


def summarise(ticks: list[Tick]) -> Figures:
    figures = {"first frame": ticks[0].instructions}
    for level, frames in frames_by_level(ticks).items():
        for name, percent in ("median", 50), ("99%", 99), ("worst", 100):
            figures[f"{level} {name}"] = percentile((frame.instructions for frame in frames), percent)
    return figures | {f"{level} load": count for level, count in dearest_loads(ticks).items()}


def print_instructions(ticks: list[Tick], figures: Figures) -> None:
    print("level\tframes\tmedian\t99%\tworst\tload\tworst tick")
    for level, frames in frames_by_level(ticks).items():
        counts = (figures.get(f"{level} {name}") for name in ("median", "99%", "worst", "load"))
        print(level, len(frames), *("-" if count is None else f"{count / 1e6:.2f}" for count in counts),
              max(frames, key=lambda frame: frame.instructions).number, sep="\t")
    # All of these are counted, so they show a rare cost that the samples miss.
    unseen = [tick for tick in ticks if tick.kind == "unseen"]
    if unseen:
        costs = [tick.instructions for tick in unseen]
        print("not drawn", len(unseen), *(f"{percentile(costs, percent) / 1e6:.2f}" for percent in (50, 99, 100)),
              "-", unseen[costs.index(max(costs))].number, sep="\t")
    print(f"first frame\t{figures['first frame'] / 1e6:.2f}")


def print_bytes(ticks: list[Tick], board: Board) -> None:
    """A megabyte that memcpy copies is two of traffic."""
    allowed_bytes = 2 * board.memcpy_mb_per_s * 1e6 / board.frames_per_s
    print(f"level\tloaded\tstored\tfetched\tevicted\t99% of both\tof a {board.name}'s frame")
    for level, frames in frames_by_level(ticks).items():
        columns = zip(*((frame.loaded_bytes, frame.stored_bytes, frame.fetched_bytes, frame.evicted_bytes)
                        for frame in frames))
        traffic = percentile((frame.fetched_bytes + frame.evicted_bytes for frame in frames), 99)
        print(level, *(f"{mean(column) / 1e6:.2f}" for column in columns), f"{traffic / 1e6:.2f}",
              f"{traffic / allowed_bytes:.0%}", sep="\t")


def report(claim: str, faults: list[str]) -> bool:
    print(f"{'not ok' if faults else 'ok'} - {claim}", *faults, sep="\n    ")
    return not faults


def compare_frames(core: str, ticks: list[Tick], native_ticks: list[Tick]) -> bool:
    faults = [f"tick {tick.number}, in {tick.level}, is the first that differs"
              for tick, native in zip(ticks, native_ticks)
              if (tick.level, tick.kind, tick.frame_hash) != (native.level, native.kind, native.frame_hash)]
    if len(ticks) != len(native_ticks):
        faults.append(f"it ran {len(ticks)} ticks, and this machine {len(native_ticks)}")
    drawn = sum(tick.kind != "unseen" for tick in ticks)
    return report(f"the demo's {drawn} frames on {core} equal this machine's", faults[:1])


def read_counts() -> dict[str, Figures]:
    cores: dict[str, Figures] = {}
    for line in COUNTS.read_text().splitlines():
        if not line.startswith("#"):
            core, name, count = line.split("\t")
            cores.setdefault(core, {})[name] = int(count)
    return cores


def renew_counts(core: str, figures: Figures) -> None:
    lines = [f"{each}\t{name}\t{count}\n"
             for each, counts in sorted((read_counts() | {core: figures}).items())
             for name, count in counts.items()]
    COUNTS.write_text("# The instructions of the demo's sampled playthrough. `make renew-counts` writes this.\n"
                      + "".join(lines))


def find_growth(figures: Figures, known: Figures) -> list[str]:
    faults = [f"{name}: it is only in {'this run' if name in figures else COUNTS.name}"
              for name in sorted(figures.keys() ^ known.keys())]
    return faults + [f"{name}: {count:,} is {count / known[name] - 1:.1%} over {known[name]:,}"
                     for name, count in figures.items()
                     if name in known and count > known[name] * (1 + MOST_GROWTH)]


def check_counts(core: str, figures: Figures) -> bool:
    faults = find_growth(figures, read_counts().get(core, {}))
    hint = ["If that is meant, or the playthrough has changed, run `make renew-counts`."]
    return report(f"no count on {core} has grown by over {MOST_GROWTH:.0%}", faults and faults + hint)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("emulator", type=shlex.split, help="such as 'qemu-arm -cpu arm1176 -L SYSROOT'")
    parser.add_argument("native_build", type=Path, help="this machine's build folder")
    parser.add_argument("--memory", action="store_true", help="count bytes too, which is slow")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--check", action="store_true", help=f"fail if a count has outgrown {COUNTS.name}")
    choice.add_argument("--renew", action="store_true", help=f"write the counts to {COUNTS.name}")
    choice.add_argument("--every-frame", action="store_true", help="draw and count all, not samples")
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    core = arguments.emulator[arguments.emulator.index("-cpu") + 1]
    if arguments.memory and core not in BOARDS:
        sys.exit(f"--memory knows the caches of {' and '.join(BOARDS)}, and not of {core}")
    plugin = "tests/bench/counter/counter.so" + (f",cache={BOARDS[core].cache}" if arguments.memory else "")
    flags = [] if arguments.every_frame else SAMPLING
    native_ticks = play([str(arguments.native_build / PLAY)], flags)
    ticks = play([*arguments.emulator, "-plugin", plugin, PLAY], flags)
    if ticks[0].instructions == 0:
        sys.exit("not ok - the plugin counts")

    figures = summarise(ticks)
    print(f"Millions of instructions on {core}")
    print_instructions(ticks, figures)
    if arguments.memory:
        print("Megabytes a frame")
        print_bytes(ticks, BOARDS[core])
    if not compare_frames(core, ticks, native_ticks):
        return 1
    if arguments.renew:
        renew_counts(core, figures)
    return int(arguments.check and not check_counts(core, figures))


if __name__ == "__main__":
    sys.exit(main())
