"""Prints docs/performance.svg, which it draws from the tables of docs/performance.md."""

import math
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import escape

PAGE = Path(__file__).resolve().parents[2] / "docs/performance.md"
WIDTH, MARGIN, BARS_LEFT, BARS_WIDTH, ROW_HEIGHT = 760, 16, 150, 440, 18
INK, MUTED, GRID = "#1f2328", "#59636e", "#d8dee4"


@dataclass(frozen=True)
class Panel:
    section: str
    title: str
    color: str


PANELS = [
    Panel("Results", "Timed on x86-64", "#2c6fbb"),
    Panel("ARM", "Counted in instructions on emulated ARM CPUs", "#c2571a"),
]


@dataclass(frozen=True)
class Bar:
    label: str
    ratio: float
    peer: str


def read_bars(page: str, section: str) -> list[Bar]:
    """From the first table of the section."""
    table = re.search(rf"^#+ {section}\n(?:[^|#\n].*\n|\n)*((?:\|.*\n)+)", page, re.MULTILINE)
    if not table:
        sys.exit(f"{PAGE} has no table under the heading '{section}'")
    names, _, *lines = ([cell.strip(" `*") for cell in line.strip("|").split("|")]
                        for line in table[1].splitlines())
    rows = (dict(zip(names, line)) for line in lines)
    return [Bar(f"{row.get('CPU', '')} {row['Row']}".strip(), float(row["Ratio"]), row["Fastest peer"])
            for row in rows]


def text(x: float, y: float, content: str, attributes: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}"{" " if attributes else ""}{attributes}>{escape(content)}</text>'


def draw_panel(panel: Panel, bars: list[Bar], top: int, longest: int) -> list[str]:
    def x_of(ratio: float) -> float:
        return BARS_LEFT + BARS_WIDTH * ratio / longest

    bottom = top + ROW_HEIGHT * len(bars)
    parts = [text(BARS_LEFT, top - 8, panel.title, f'fill="{panel.color}" font-weight="bold"')]
    for ratio in 1, *range(5, longest + 1, 5):
        parts += [f'<path d="M{x_of(ratio):.0f} {top}V{bottom}" stroke="{GRID}"/>',
                  text(x_of(ratio), bottom + 14, f"{ratio}x", f'fill="{MUTED}" text-anchor="middle"')]
    for index, bar in enumerate(bars):
        y = top + ROW_HEIGHT * index
        parts += [text(BARS_LEFT - 8, y + 13, bar.label, 'text-anchor="end"'),
                  f'<rect x="{BARS_LEFT}" y="{y + 3}" width="{x_of(bar.ratio) - BARS_LEFT:.1f}" height="12" '
                  f'fill="{panel.color}"/>',
                  text(x_of(bar.ratio) + 6, y + 13, f"{bar.ratio:.1f}"),
                  text(WIDTH - MARGIN, y + 13, bar.peer, f'fill="{MUTED}" text-anchor="end"')]
    return [*parts, f'<path d="M{x_of(1):.0f} {top}V{bottom}" stroke="{INK}" stroke-dasharray="2 2"/>']


def draw_chart(page: str) -> str:
    title = "How many times less work Lucero takes than the fastest peer"
    panels = {panel: read_bars(page, panel.section) for panel in PANELS}
    longest = 5 * math.ceil(max(bar.ratio for bars in panels.values() for bar in bars) / 5)
    top = 64
    parts = [text(MARGIN, 26, title, 'font-size="16" font-weight="bold"'),
             text(WIDTH - MARGIN, top - 8, "Fastest peer", 'font-weight="bold" text-anchor="end"')]
    for panel, bars in panels.items():
        parts += draw_panel(panel, bars, top, longest)
        top += ROW_HEIGHT * len(bars) + 52
    height = top - 24
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" '
        f'font-family="sans-serif" font-size="12" fill="{INK}">',
        f"<title>{title}</title>", f'<rect width="{WIDTH}" height="{height}" fill="#fff"/>', *parts, "</svg>"])


if __name__ == "__main__":
    print(draw_chart(PAGE.read_text()))
