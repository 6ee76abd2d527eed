"""Trims frames, packs them in rows and writes them as Aseprite would."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from camera import save_png
from lamplighter.cast_camera import ORIGIN, View, draw
from lamplighter.cast_shapes import Figure

SHEET_WIDTH = 512
PITCH = 24  # Lower than the scenery's 30 degrees, so that brims and hoods leave faces showing.
# What is carried stays on the side towards which its bearer looks, clear of the face.
WAYS = {
    "e": View(-22, PITCH),
    "se": View(-55, PITCH),
    "s": View(-90, PITCH),
    "sw": View(-125, PITCH, other_hand=True),
    "w": View(202, PITCH, other_hand=True),
    "nw": View(135, PITCH),
    "n": View(90, PITCH, other_hand=True),
    "ne": View(45, PITCH, other_hand=True),
}


@dataclass(frozen=True)
class Clip:
    figures: Sequence[Figure]
    durations_ms: int | Sequence[int]
    once: bool = False

    def duration_ms(self, frame: int) -> int:
        return self.durations_ms if isinstance(self.durations_ms, int) else self.durations_ms[frame]


def pack(pictures: Sequence[Image.Image]) -> tuple[Image.Image, list[tuple[int, int]]]:
    """The sheet and each picture's corner in it. Equal pictures share a place."""
    keys = [(picture.size, picture.tobytes()) for picture in pictures]
    corners: dict[tuple[tuple[int, int], bytes], tuple[int, int]] = {}
    x = y = bottom = 0
    for key in sorted(dict.fromkeys(keys), key=lambda key: -int(key[0][1])):
        width, height = key[0]
        if x + width > SHEET_WIDTH:
            x, y = 0, bottom
        corners[key] = x, y
        x, bottom = x + width, max(bottom, y + height)
    sheet = Image.new("RGBA", (SHEET_WIDTH if y else x, bottom))
    for picture, key in zip(pictures, keys):
        sheet.paste(picture, corners[key])
    return sheet, [corners[key] for key in keys]


def write_json(path: Path, frames: Sequence[object], meta: Mapping[str, object]) -> None:
    whole = {"frames": frames, "meta": dict(meta, image=f"{path.stem}.png")}
    text = json.dumps(whole, separators=(",", ":"))
    for start in ('{"frame"', '{"filename"', '{"name"', '"meta"'):
        text = text.replace(start, "\n" + start)
    path.write_text(text + "\n", encoding="utf-8")


def write_sheet(path: Path, shots: Mapping[str, tuple[Clip, View]], shadow_radius: float) -> None:
    pictures, durations_ms = [], []
    boxes: list[tuple[int, int, int, int]] = []
    tags: list[object] = []
    for name, (clip, view) in shots.items():
        tag = {"name": name, "from": len(boxes), "to": len(boxes) + len(clip.figures) - 1}
        tags.append(dict(tag, repeat="1") if clip.once else tag)
        for frame, figure in enumerate(clip.figures):
            picture = draw(figure, view, shadow_radius)
            box = picture.getbbox()
            assert box
            boxes.append(box)
            pictures.append(picture.crop(box))
            durations_ms.append(clip.duration_ms(frame))
    sheet, corners = pack(pictures)
    save_png(sheet, path.with_suffix(".png"))

    # The pivot is midway across, so that a flipped frame stands in the same place.
    half = max(max(ORIGIN[0] - box[0], box[2] - ORIGIN[0]) for box in boxes)
    left, top = ORIGIN[0] - half, min(box[1] for box in boxes)
    size = {"w": 2 * half, "h": max(box[3] for box in boxes) - top}
    frames = []
    for picture, (x, y), box, duration_ms in zip(pictures, corners, boxes, durations_ms):
        area = {"w": picture.width, "h": picture.height}
        frames.append(
            {
                "frame": {"x": x, "y": y, **area},
                "spriteSourceSize": {"x": box[0] - left, "y": box[1] - top, **area},
                "sourceSize": size,
                "duration": duration_ms,
            }
        )
    pivot = {"x": half, "y": ORIGIN[1] - top}
    feet = {
        "name": "feet",
        "keys": [{"frame": 0, "bounds": {"x": 0, "y": 0, **size}, "pivot": pivot}],
    }
    write_json(path.with_suffix(".json"), frames, {"frameTags": tags, "slices": [feet]})


def write_eight_ways(
    path: Path, clips: Mapping[str, Clip], shadow_radius: float, ways: Mapping[str, View] = WAYS
) -> None:
    shots = {f"{tag}-{way}": (clips[tag], view) for way, view in ways.items() for tag in clips}
    write_sheet(path, shots, shadow_radius)
