"""The templates' sounds."""

from pathlib import Path

import numpy as np

from model import Array, vector
from music import RATE_HZ, clock, envelope, hertz, hiss, pcm, ring, write_wav

THINNING = 3  # They have nothing above 8 kHz, so a third of the samples will do.


def sweep(first_hz: float, last_hz: float, seconds: float) -> Array:
    time = clock(seconds)
    phase = 2 * np.pi * np.cumsum(np.geomspace(first_hz, last_hz, len(time))) / RATE_HZ
    return vector((np.sin(phase) + 0.3 * np.sin(3 * phase)) * envelope(time, 0.004, seconds * 0.7))


def arpeggio(notes: str, step_seconds: float, seconds: float) -> Array:
    time = clock(seconds)
    mix = np.zeros(len(time))
    for index, pitch in enumerate(map(hertz, notes.split())):
        start = int(index * step_seconds * RATE_HZ)
        bell = ring(time, [(pitch, 1, 4 / seconds), (2 * pitch, 0.3, 14), (3 * pitch, 0.12, 25)])
        mix[start:] += (bell * envelope(time, 0.002, 0.01))[: len(time) - start]
    return vector(mix * envelope(time, 0.001, seconds / 3))


def write_sounds(folder: Path) -> None:
    fall = sweep(420, 70, 0.25)
    for name, samples, peak in (
        ("jump", sweep(240, 620, 0.13), 0.2),
        ("collect", arpeggio("A5 E6", 0.06, 0.3), 0.3),
        ("hurt", fall * (1 + 0.5 * hiss(len(fall), 300, 1)), 0.4),
        ("win", arpeggio("D5 F#5 A5 D6 A5 D6 F#6", 0.09, 1.1), 0.45),
    ):
        write_wav(folder / f"{name}.wav", pcm(samples[::THINNING], peak), RATE_HZ // THINNING)
