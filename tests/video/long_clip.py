#!/usr/bin/env python3
"""The tests of video that need ffmpeg, and are too slow for `make check`.

usage: long_clip.py LUCERO MANUAL
"""

import array
import os
import re
import shlex
import subprocess
import sys
import tempfile
import wave
from pathlib import Path

RATE_HZ, TICK_FRAMES = 48000, 800
FRAME_SECONDS = 1001 / 30000
SIGNAL_FRAMES = 300  # From one flash and beep to the next.
SIGNAL_COUNT = 60

WATCHER = """
Dim video, paper, wasLit, tick
Set video = LoadVideo("long.ogv") : Set paper = NewCanvas(16, 16)
video.Play
Sub Update()
    ' The video is as the tick before this one left it.
    DrawOn paper : DrawSprite video, 0, 0
    Dim isLit : isLit = paper.Pixel(8, 8) > &H800000
    If isLit And Not wasLit Then Print tick - 1
    wasLit = isLit : tick = tick + 1
    If video.IsDone Then Quit
End Sub
"""


def run(*command: str) -> bytes:
    return subprocess.check_output(command, stdin=subprocess.DEVNULL)


def ffmpeg(arguments: str) -> bytes:
    return run("ffmpeg", "-v", "error", "-y", *shlex.split(arguments))


def require(is_true: bool, message: str) -> None:
    if not is_true:
        sys.exit(f"FAIL: {message}")


def find_beep(sound: wave.Wave_read, near_seconds: float) -> float:
    first = int((near_seconds - 0.25) * RATE_HZ)
    sound.setpos(first)
    left = array.array("h", sound.readframes(RATE_HZ // 2))[::2]
    loud = next((index for index, sample in enumerate(left) if abs(sample) > 6000), None)
    require(loud is not None, f"there is no beep near {near_seconds:.2f} s")
    return (first + (loud or 0)) / RATE_HZ


def check_long_clip(lucero: str, rate_hz: int, codec: str) -> None:
    period = SIGNAL_FRAMES * FRAME_SECONDS
    ffmpeg(
        f"-f lavfi -i color=s=16x16:r=30000/1001:d={period}"
        f" -vf \"geq=lum='16+219*between(N,285,287)':cb=128:cr=128\" -frames:v {SIGNAL_FRAMES}"
        " -pix_fmt yuv420p period.y4m"
    )
    beep = f"0.5*sin(2*PI*1000*t)*between(t,{285 * FRAME_SECONDS},{288 * FRAME_SECONDS})"
    ffmpeg(f"-f lavfi -i \"aevalsrc='{beep}':s={rate_hz}:d={period}\" -f s16le period.raw")
    samples = Path("period.raw").read_bytes()[: 2 * round(period * rate_hz)]
    Path("long.raw").write_bytes(samples * SIGNAL_COUNT)
    ffmpeg(
        f"-stream_loop {SIGNAL_COUNT - 1} -i period.y4m -f s16le -ar {rate_hz} -i long.raw"
        f" -c:v libtheora -q:v 7 -g 60 -c:a {codec} long.ogv"
    )
    Path("main.bas").write_text(WATCHER)
    flags = ("--video=headless", "--size=1x1", "--wav=long.wav")
    ticks = run(lucero, "main.bas", *flags).split()
    flashes = [int(tick) * TICK_FRAMES / RATE_HZ for tick in ticks]
    require(len(flashes) == SIGNAL_COUNT, f"{len(flashes)} flashes were seen")
    with wave.open("long.wav") as sound:
        gaps = [flash - find_beep(sound, flash) for flash in flashes]
    worst = max(abs(gap) for gap in gaps)
    print(
        f"{codec}: the last flash, at {flashes[-1]:.2f} s, is {gaps[-1] * 1000:+.1f} ms from its"
        f" beep; the furthest is {worst * 1000:.1f} ms"
    )
    require(worst < FRAME_SECONDS, "picture and sound are over a frame apart")
    due = ((SIGNAL_COUNT - 1) * SIGNAL_FRAMES + 285) * FRAME_SECONDS
    require(abs(flashes[-1] - due) < FRAME_SECONDS, f"the last flash was due at {due:.2f} s")


def check_manual(lucero: str, manual: str) -> None:
    """Runs the manual's line as it stands, and compares a frame with ffmpeg's own colours."""
    ffmpeg("-f lavfi -i testsrc2=s=960x540:r=30:d=0.6 -f lavfi -i sine=d=0.6 -c:v mpeg4 intro.mp4")
    line = re.search(r"^ffmpeg -i intro.mp4 .*", manual, re.MULTILINE)
    require(line is not None, "the manual has no line for ffmpeg")
    subprocess.run(shlex.split(line[0] if line else ""), check=True, capture_output=True)
    flags = ("--video=headless", "--size=640x360", "--frames=31", "--screenshot=ours.png")
    run(lucero, "view", "intro.ogv", *flags)
    ours = ffmpeg("-i ours.png -pix_fmt rgb24 -f rawvideo -")
    theirs = ffmpeg(
        "-i intro.ogv -vf \"select='eq(n,15)'\" -frames:v 1"
        " -sws_flags neighbor+accurate_rnd+full_chroma_int -pix_fmt rgb24 -f rawvideo -"
    )
    require(len(ours) == len(theirs) == 640 * 360 * 3, "the frames are not 640x360")
    worst = [max(abs(a - b) for a, b in zip(ours[c::3], theirs[c::3])) for c in range(3)]
    print(f"the manual's line: red, green and blue are within {worst} of ffmpeg's, of 255")
    # Half a step of 565, and one for the rounding of each side to 8 bits.
    require(all(a <= b for a, b in zip(worst, (5, 3, 5))), "that is more than rounding")


def main() -> None:
    lucero, manual = os.path.abspath(sys.argv[1]), Path(sys.argv[2]).read_text("utf-8")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update({f"XDG_{kind}_HOME": folder for kind in ("CONFIG", "DATA", "STATE")})
        check_manual(lucero, manual)
        check_long_clip(lucero, 48000, "libopus -b:a 16k -compression_level 0")
        check_long_clip(lucero, 22050, "libvorbis")


if __name__ == "__main__":
    main()
