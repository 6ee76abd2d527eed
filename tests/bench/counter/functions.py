"""Prints where the instructions of a profile from the counter went."""

import argparse
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Stretch:
    name: str
    functions: Counter[str] = field(default_factory=Counter)


def read_profile(path: Path) -> list[Stretch]:
    stretches: list[Stretch] = []
    for line in path.read_text().splitlines():
        first, *rest = line.split("\t")
        if first == "stretch":
            stretches.append(Stretch(" ".join(rest)))
        else:
            function, file = rest
            name = f"{function} in {file}" if ".so" in file else function
            stretches[-1].functions[name] += int(first)
    return stretches


def print_mean(title: str, stretches: list[Stretch], function_count: int) -> None:
    sums: Counter[str] = Counter()
    for stretch in stretches:
        sums.update(stretch.functions)
    total = sums.total()
    print(f"\n{title}: {total // len(stretches):,} instructions")
    for name, count in sums.most_common(function_count):
        print(f"{count // len(stretches):14,} {count / total:6.1%}  {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("profile", type=Path)
    parser.add_argument("--only", default=r"^(?!.* (start|load|warm)$)", metavar="PATTERN",
                        help="for the stretches' names (default: all but starts, loads and warm-ups)")
    parser.add_argument("--functions", type=int, default=25, metavar="N", help="how many to list")
    arguments = parser.parse_args()

    stretches = [stretch for stretch in read_profile(arguments.profile)
                 if stretch.functions and re.search(arguments.only, stretch.name)]
    if not stretches:
        parser.exit(1, f"{arguments.profile} has no such stretch\n")
    stretches.sort(key=lambda stretch: stretch.functions.total(), reverse=True)
    for stretch in stretches[:5]:
        print(f"{stretch.functions.total():14,}  {stretch.name}")
    print(f"{stretches[len(stretches) // 2].functions.total():14,}  the median of {len(stretches)}")
    print_mean("The mean", stretches, arguments.functions)
    if len(stretches) > 1:
        dearest = stretches[:max(1, len(stretches) // 20)]
        print_mean(f"The mean of the dearest {len(dearest)}", dearest, arguments.functions)


if __name__ == "__main__":
    main()
