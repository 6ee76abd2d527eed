"""Writes animations as a picture and the JSON that Aseprite would export with it."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL import Image

from camera import make_sheet, save_png

# Photographs, and the milliseconds for which each is shown.
Animation = tuple[Sequence[Image.Image], int]


def write_sheet(folder: Path, name: str, animations: Mapping[str, Animation], columns: int) -> None:
    """The photographs' origin becomes the pivot."""
    sheet = make_sheet([each for pictures, _ in animations.values() for each in pictures], columns)
    save_png(sheet.image, folder / f"{name}.png")

    (width, height), (feet_x, feet_y) = sheet.cell, sheet.origin
    frames: list[object] = []
    tags = []
    for tag, (pictures, frame_ms) in animations.items():
        tags.append({"name": tag, "from": len(frames), "to": len(frames) + len(pictures) - 1})
        for _ in pictures:
            row, column = divmod(len(frames), columns)
            area = {"x": column * width, "y": row * height, "w": width, "h": height}
            frames.append({"frame": area, "duration": frame_ms})
    bounds = {"x": 0, "y": 0, "w": width, "h": height}
    feet = {"frame": 0, "bounds": bounds, "pivot": {"x": feet_x, "y": feet_y}}
    meta = {"image": f"{name}.png", "frameTags": tags, "slices": [{"name": "feet", "keys": [feet]}]}
    text = json.dumps({"frames": frames, "meta": meta})
    for start in ('{"frame"', '{"name"', '"meta"'):
        text = text.replace(start, "\n" + start)
    (folder / f"{name}.json").write_text(text.replace(" \n", "\n") + "\n", encoding="utf-8")
