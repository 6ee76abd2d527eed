"""Brings the music and the effects to their levels, and writes them as Opus."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from lamplighter.sound_ambience import LOOPS
from lamplighter.sound_effects import every_effect
from lamplighter.sound_music import PIECES
from lamplighter.sound_signal import as_heard, at_loudness, faded, frames_in, gain, powers
from model import Array, vector
from music import RATE_HZ, pcm

MUSIC_LUFS = -23
MUSIC_KBPS = 45
EFFECT_KBPS = 48
EFFECT_PEAK = 0.55  # With the music's peak, it stays under full scale.
EDGE_FRAMES = frames_in(0.04)  # The codec is least faithful near a file's ends.
# A seek decodes from 80 ms before its goal, so it is exact only this near the start.
OVERLAP_FRAMES = frames_in(0.08)
SEAM_FRAMES = 24


def at_effect_loudness(samples: Array, lufs: float) -> Array:
    """A mono sound is played on both sides. Peaks that pass the limit are rounded off."""
    loudest = 10 * np.log10(2 * powers(as_heard(samples), 0.1).max()) - 0.691
    levelled = samples * gain(lufs - loudest)
    knee = EFFECT_PEAK / 2
    excess = np.maximum(abs(levelled) - knee, 0)
    return vector(levelled - np.sign(levelled) * (excess - knee * np.tanh(excess / knee)))


def encode(path: Path, samples: Array, kbps: int, tags: Sequence[str] = ()) -> None:
    peak = abs(samples).max()
    if peak >= 1:
        raise ValueError(f"{path.name} would clip")
    command = "opusenc --quiet --raw --music --cvbr --serial 1 --padding 0".split()
    command += ["--raw-chan", str(samples.ndim), "--bitrate", str(kbps)]
    for tag in tags:
        command += ["--comment", tag]
    subprocess.run([*command, "-", str(path)], input=pcm(samples, peak), check=True)


def decode(path: Path, channels: int) -> Array:
    command = ["opusdec", "--quiet", "--float", "--rate", str(RATE_HZ), str(path), "-"]
    raw = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return vector(np.frombuffer(raw, "<f4")).reshape(-1, channels)


def write_loop(path: Path, loop: Array, kbps: int) -> None:
    """The file goes on into a second pass, and the seam is put where the two decode most alike."""
    samples = faded(np.concatenate([loop, loop[: OVERLAP_FRAMES + EDGE_FRAMES]]), 0.004, 0.02)
    encode(path, samples, kbps)
    heard = decode(path, loop.ndim)
    error = ((heard[:OVERLAP_FRAMES] - heard[len(loop) : len(loop) + OVERLAP_FRAMES]) ** 2).sum(
        axis=1
    )
    nearby = np.convolve(error, np.hanning(SEAM_FRAMES), "same")
    start = EDGE_FRAMES + int(nearby[EDGE_FRAMES:-SEAM_FRAMES].argmin())
    encode(path, samples, kbps, (f"LOOPSTART={start}", f"LOOPLENGTH={len(loop)}"))


def write_music(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for piece in PIECES:
        write_loop(folder / f"{piece.__name__}.opus", at_loudness(piece(), MUSIC_LUFS), MUSIC_KBPS)


def write_effects(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, effect in every_effect().items():
        encode(
            folder / f"{name}.opus", at_effect_loudness(effect.render(), effect.lufs), EFFECT_KBPS
        )
    for loop, lufs in LOOPS:
        write_loop(folder / f"{loop.__name__}.opus", at_effect_loudness(loop(), lufs), EFFECT_KBPS)


def write(demo: Path) -> None:
    write_music(demo / "music")
    write_effects(demo / "sound")
