"""Filters, noises, rooms and loudness. Filtering is circular, so a loop stays a loop."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from model import Array, vector
from music import RATE_HZ, clock, envelope

Spectrum = NDArray[np.complex128]
Response = Callable[[Array], Spectrum | Array]  # From frequencies in hertz.


def frames_in(seconds: float) -> int:
    return round(seconds * RATE_HZ)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def normalised(samples: Array) -> Array:
    return vector(samples / abs(samples).max())


def low_pass(hz: Array, corner_hz: float, sharpness: float = 0.707) -> Spectrum:
    ratio = hz / corner_hz
    return np.asarray(1 / (1 - ratio**2 + 1j * ratio / sharpness), dtype=np.complex128)


def high_pass(hz: Array, corner_hz: float, sharpness: float = 0.707) -> Spectrum:
    return low_pass(hz, corner_hz, sharpness) * -((hz / corner_hz) ** 2)


def resonances(hz: Array, peaks: Sequence[tuple[float, float, float]]) -> Spectrum:
    """Each peak is given as its pitch, its sharpness and its level."""
    total = np.zeros(len(hz), dtype=np.complex128)
    for peak_hz, sharpness, level in peaks:
        total += low_pass(hz, peak_hz, sharpness) * (1j * level * hz / peak_hz / sharpness)
    return total


def filtered(samples: Array, response: Response) -> Array:
    hz = vector(np.fft.rfftfreq(len(samples), 1 / RATE_HZ))
    return vector(np.fft.irfft(np.fft.rfft(samples) * response(hz), len(samples)))


def noise(seconds: float, center_hz: float, octaves: float = 1, seed: int = 0) -> Array:
    white = np.random.default_rng([seed, round(center_hz)]).normal(size=len(clock(seconds)))
    band = filtered(
        white, lambda hz: vector(np.exp(-2 * (np.log2(hz.clip(1) / center_hz) / octaves) ** 2))
    )
    return vector(band / band.std())


def contour(seconds: float, values: Sequence[float]) -> Array:
    """A line through values that are spread evenly over the time."""
    return vector(np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values))


def turns(pitch_hz: Array) -> Array:
    """The phase, in radians, of a pitch that changes."""
    return vector(2 * np.pi * np.cumsum(pitch_hz) / RATE_HZ)


def moving_noise(seconds: float, center_hz: Array, octaves: float, seed: int = 0) -> Array:
    """A band of noise that follows a pitch, by being read faster and slower."""
    places = np.cumsum(center_hz / center_hz.min())
    source = noise(np.ceil(places[-1] / RATE_HZ * 4) / 4, center_hz.min(), octaves, seed)
    return vector(np.interp(places, np.arange(len(source)), source))[: len(clock(seconds))]


def decaying(samples: Array, decay: float, attack_seconds: float = 0.001) -> Array:
    time = vector(np.arange(len(samples)) / RATE_HZ)
    return vector(samples * np.exp(-decay * time) * envelope(time, attack_seconds, time[-1] / 4))


def faded(samples: Array, attack_seconds: float, release_seconds: float) -> Array:
    time = vector(np.arange(len(samples)) / RATE_HZ)
    return vector((samples.T * envelope(time, attack_seconds, release_seconds)).T)


def add_wrapped(loop: Array, start_seconds: float, samples: Array) -> None:
    """What outlasts the loop is added to its start."""
    start = frames_in(start_seconds) % len(loop)
    head, tail = samples[: len(loop) - start], samples[len(loop) - start :]
    loop[start : start + len(head)] += head
    loop[: len(tail)] += tail


def echo(samples: Array, room_seconds: float, seed: int = 0) -> Array:
    """The room's answer alone, about as loud as the sound. Its treble dies first."""
    time = clock(room_seconds)
    room = np.zeros(len(time))
    for center_hz, level, life in ((260, 0.5, 1), (800, 0.9, 1), (2400, 1, 0.7), (6500, 0.8, 0.35)):
        band = noise(room_seconds, center_hz, 1.3, seed)
        room += level * band * np.exp(-6.9 * time / (life * room_seconds))
    room *= np.clip((time - 0.014) / 0.03, 0, 1)
    wet = filtered(samples, lambda _: np.fft.rfft(room, len(samples)))
    return vector(wet * samples.std() / wet.std())


def powers(samples: Array, window_seconds: float) -> Array:
    """The mean square of each window, a quarter of a window apart."""
    window = frames_in(window_seconds)
    energy = np.cumsum(np.pad(samples**2, window))[:: window // 4]
    return vector((energy[4:] - energy[:-4]) / window)


def as_heard(samples: Array) -> Array:
    """Close to the K-weighting of loudness meters."""
    return filtered(
        samples,
        lambda hz: vector(hz**2 / (hz**2 + 38**2) * (1.585 - 0.585 / (1 + (hz / 1600) ** 4))),
    )


def gated_decibels(power: Array) -> float:
    """The level while there is something to hear: rests do not count."""
    return float(10 * np.log10(power[power > power.mean() / 10].mean()))


def at_loudness(stereo: Array, lufs: float) -> Array:
    power = vector(sum(powers(as_heard(side), 0.4) for side in stereo.T))
    return stereo * gain(lufs + 0.691 - gated_decibels(power))
