"""The band. Each instrument takes a pitch in hertz and a length in seconds."""

from functools import cache

import numpy as np

from lamplighter.sound_signal import (
    Spectrum,
    decaying,
    faded,
    frames_in,
    high_pass,
    low_pass,
    noise,
    normalised,
    resonances,
    turns,
)
from model import Array, vector
from music import RATE_HZ, clock, envelope, ring

Body = tuple[tuple[float, float, float], ...]

STRING_FRAMES = 1 << 18  # Long enough for any string to die away.
GUITAR_BODY = ((102, 9, 1.0), (204, 10, 1.2), (390, 7, 0.8), (620, 6, 0.4), (2600, 2, 0.6))
HARP_BODY = ((170, 3, 0.6), (440, 3, 0.5))
VIOL_BODY = ((280, 3, 1.0), (470, 4, 0.9), (1100, 3, 0.5), (2600, 2, 0.7))


@cache
def soundbox(body: Body, bright_hz: float) -> Spectrum:
    hz = vector(np.fft.rfftfreq(STRING_FRAMES, 1 / RATE_HZ))
    return (0.6 + resonances(hz, body)) * high_pass(hz, 45) * low_pass(hz, bright_hz, 0.6)


@cache
def plucked(pitch: float, place: float, bright_hz: float, body: Body) -> Array:
    """Karplus and Strong's string, solved by frequency so that its delay need not be whole.

    The string swings in two planes, a little out of tune, and one of them outlasts the other.
    """
    hz = vector(np.fft.rfftfreq(STRING_FRAMES, 1 / RATE_HZ))
    along = np.arange(round(RATE_HZ / pitch)) * pitch / RATE_HZ
    pluck = (along < place) + 0.12 * np.random.default_rng(round(pitch)).normal(size=len(along))
    source = np.fft.rfft(pluck - pluck.mean(), STRING_FRAMES)
    loss = 1.64 + hz / 420 + (hz / 1500) ** 2
    string = sum(
        level / (1 - np.exp(-(loss * damping + 2j * np.pi * hz) / (pitch * tuning)))
        for level, damping, tuning in ((1, 1.7, 1), (0.45, 0.8, 1.0007))
    )
    samples = vector(np.fft.irfft(source * string * soundbox(body, bright_hz)))
    return vector(samples / samples[: RATE_HZ // 4].std() / 3)


def damped(string: Array, seconds: float, release_seconds: float) -> Array:
    return faded(string[: frames_in(seconds + release_seconds)], 0.0015, release_seconds)


def guitar(pitch: float, seconds: float) -> Array:
    return damped(plucked(pitch, 0.17, 3400, GUITAR_BODY), seconds, 0.12)


def harp(pitch: float, seconds: float) -> Array:
    return damped(plucked(pitch, 0.41, 2300, HARP_BODY), seconds, 0.7)


def bass(pitch: float, seconds: float) -> Array:
    return damped(plucked(pitch, 0.24, 650, HARP_BODY), seconds, 0.09)


@cache
def breath(center_hz: float, octaves: float) -> Array:
    return noise(2, center_hz, octaves)


@cache
def flute(pitch: float, seconds: float) -> Array:
    time = clock(seconds + 0.06)
    vibrato = np.sin(turns(4.7 + 0.5 * np.tanh(time))) * np.clip(time / 0.4 - 0.5, 0, 1)
    phase = turns(pitch * (1 + 0.0045 * vibrato - 0.009 * np.exp(-35 * time)))
    swell = 0.78 + 0.22 * np.sin(np.pi * (time / time[-1]) ** 0.7) + 0.07 * vibrato
    reedy = min(1.3, 600 / pitch) * swell  # Low and loud notes are the richest.
    tone = np.sin(phase)
    for number, level in enumerate((0.36, 0.19, 0.06, 0.035, 0.012), start=2):
        tone += level * reedy * np.sin(number * phase + number)
    air = np.resize(breath(2600, 2), len(time)) * (0.012 + 0.05 * np.exp(-30 * time))
    flutter = 1 + 0.025 * np.resize(breath(60, 3), len(time))
    return vector((tone * flutter + air) * swell * envelope(time, min(0.05, seconds / 3), 0.09))


def bowed(pitch: float, time: Array, players: int, bright_hz: float) -> Array:
    """Players who each have their own tuning and vibrato, about the first one's."""
    numbers = vector(np.arange(1, min(40, 9000 // pitch)))
    wood = (0.35 + resonances(numbers * pitch, VIOL_BODY)) * low_pass(numbers * pitch, bright_hz)
    cycle = np.fft.irfft(np.append(0, wood / numbers), 4096)
    chance = np.random.default_rng(round(pitch))
    total = np.zeros(len(time))
    for level, tuning in ((1, 1), (0.45, 1.003), (0.45, 0.9974), (0.3, 1.0052))[:players]:
        vibrato = np.sin(2 * np.pi * (chance.uniform(4.6, 6) * time + chance.random()))
        cycles = np.cumsum(pitch * (tuning + 0.004 * vibrato * np.tanh(3 * time))) / RATE_HZ
        total += level * cycle[((cycles + chance.random()) * len(cycle)).astype(int) % len(cycle)]
    return vector(total / total.std() / 2)


@cache
def strings(pitch: float, seconds: float) -> Array:
    return faded(bowed(pitch, clock(seconds + 0.3), 4, 2200), 0.35, 0.45)


@cache
def viol(pitch: float, seconds: float) -> Array:
    """A nearer and quicker bow than the strings', for tunes."""
    time = clock(seconds + 0.09)
    swell = 0.75 + 0.25 * np.sin(np.pi * time / time[-1])
    return faded(bowed(pitch, time, 3, 3000) * swell, min(0.09, seconds / 4), 0.13)


@cache
def celesta(pitch: float, seconds: float) -> Array:
    modes = (
        (1, 1, 2.6),
        (1.002, 0.25, 2),
        (2, 0.14, 5),
        (2.76, 0.1, 16),
        (4, 0.12, 10),
        (5.4, 0.04, 30),
    )
    time = clock(seconds + 0.6)
    bar = ring(time, [(pitch * ratio, level, decay) for ratio, level, decay in modes])
    hammer = np.resize(breath(1800, 1), len(time)) * 0.05 * np.exp(-150 * time)
    return faded(bar + hammer, 0.0015, 0.55)


@cache
def bell(pitch: float, seconds: float) -> Array:
    """A church bell: hum, prime, minor third, fifth and octaves. It rings for twice its length."""
    modes = (
        (0.5, 0.5),
        (1, 0.8),
        (1.004, 0.3),
        (1.19, 0.5),
        (1.5, 0.2),
        (2, 0.7),
        (3, 0.25),
        (4.07, 0.12),
    )
    partials = [(pitch * ratio, level, (1 + 0.8 * ratio) / seconds) for ratio, level in modes]
    return faded(normalised(ring(clock(2 * seconds), partials)), 0.002, seconds)


@cache
def drum(pitch: float, _seconds: float) -> Array:
    """A skin struck with the palm. It starts sharp, while it is stretched."""
    time = clock(0.5)
    phase = turns(pitch * (1 + 0.45 * np.exp(-45 * time)))
    modes = ((1, 1, 10), (1.59, 0.5, 19), (2.14, 0.35, 26), (2.65, 0.2, 36), (3.5, 0.12, 50))
    skin = sum(
        level * np.sin(ratio * phase) * np.exp(-decay * time) for ratio, level, decay in modes
    )
    return faded(skin + 0.15 * decaying(noise(0.5, 900, 2), 80), 0.001, 0.15)


@cache
def slap(pitch: float, _seconds: float) -> Array:
    """The fingers, at a drum's rim."""
    rim = ring(clock(0.2), [(pitch, 1, 32), (pitch * 1.59, 0.7, 42), (pitch * 2.3, 0.5, 60)])
    return faded(rim + 0.45 * decaying(noise(0.2, 2300, 1.6), 60), 0.0007, 0.05)


@cache
def castanet(pitch: float, _seconds: float) -> Array:
    shell = ring(clock(0.08), [(pitch, 1, 120), (pitch * 1.47, 0.7, 160), (pitch * 2.3, 0.4, 230)])
    return faded(shell + 0.35 * decaying(noise(0.08, pitch * 1.5), 260), 0.0004, 0.02)


@cache
def shaker(pitch: float, _seconds: float) -> Array:
    return decaying(noise(0.15, pitch, 0.9), 38, 0.018)
