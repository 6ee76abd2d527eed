"""What the effects are made of: thuds, air, wood, metal, throats and hinges."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lamplighter.sound_score import key_hertz, key_number
from lamplighter.sound_signal import (
    contour,
    decaying,
    echo,
    faded,
    filtered,
    frames_in,
    high_pass,
    moving_noise,
    noise,
    normalised,
    resonances,
    turns,
)
from model import Array, vector
from music import Instrument, clock, ring

Layer = tuple[float, float, Array]  # Its start in seconds, its peak, and its samples.

LEAD_FRAMES = 144  # The codec smears an attack backwards, which would click at a file's start.


def layered(seconds: float, layers: Sequence[Layer]) -> Array:
    mix = np.zeros(frames_in(seconds))
    for start_seconds, peak, samples in layers:
        rest = mix[frames_in(start_seconds) :]
        rest[: len(samples)] += peak * normalised(samples)[: len(rest)]
    return mix


@dataclass(frozen=True)
class Effect:
    """`lufs` is the loudness of its loudest tenth of a second. The music is at -23."""

    seconds: float
    lufs: float
    layers: Sequence[Layer]
    room: float = 0.12

    def render(self) -> Array:
        dry = np.pad(layered(self.seconds, self.layers), (0, frames_in(1)))
        wet = filtered(dry + self.room * echo(dry, 0.9), lambda hz: high_pass(hz, 45))
        kept = faded(wet[: frames_in(self.seconds) - LEAD_FRAMES], 0.0005, self.seconds * 0.3)
        return np.pad(kept, (LEAD_FRAMES, 0))


def notes(
    instrument: Instrument, names: str, step: float, start: float = 0, peak: float = 1
) -> list[Layer]:
    return [
        (start + index * step, peak, instrument(key_hertz(key_number(name)), 0.6))
        for index, name in enumerate(names.split())
    ]


def thud(pitch: float, seconds: float) -> Array:
    """It is overdriven, so that small speakers have overtones to play."""
    time = clock(seconds)
    body = np.sin(turns(pitch * (1 + 1.5 * np.exp(-14 * time / seconds))))
    return vector(np.tanh(2.2 * decaying(body, 5 / seconds)))


def burst(center_hz: float, seconds: float) -> Array:
    return decaying(noise(seconds, center_hz, 1.6), 5 / seconds)


def whoosh(pitches: Sequence[float], seconds: float, crest: float = 0.4) -> Array:
    air = moving_noise(seconds, contour(seconds, pitches), 0.9)
    return faded(air, seconds * crest, seconds * (1 - crest))


def struck(pitch: float, seconds: float, ratios: Sequence[float]) -> Array:
    modes = [(pitch * ratio, ratio**-0.6, 4 * ratio**0.6 / seconds) for ratio in ratios]
    return faded(ring(clock(seconds), modes), 0.0005, seconds / 3)


def wood(pitch: float, seconds: float = 0.08) -> Array:
    return struck(pitch, seconds, (1, 1.58, 2.57, 4.1))


def metal(pitch: float, seconds: float) -> Array:
    return struck(pitch, seconds, (1, 1.007, 1.52, 2.32, 2.76, 3.91))


def scatter(low_hz: float, high_hz: float, count: int, seconds: float, life: float = 0.04) -> Array:
    """Pieces that land ever more thinly and softly: shards, pebbles, bones or sparks."""
    chance = np.random.default_rng(count)
    return layered(
        seconds + life,
        [
            (
                seconds * when**1.4,
                (1 - 0.75 * when) * chance.uniform(0.4, 1),
                wood(low_hz * (high_hz / low_hz) ** chance.random(), life),
            )
            for when in (np.arange(count) + chance.random(count)) / count
        ],
    )


def voice(pitches: Sequence[float], vowels: Sequence[float], seconds: float, rasp: float) -> Array:
    """A throat, whose first formant moves through `vowels`."""
    pitch = contour(seconds, pitches) * (1 + 0.03 * rasp * noise(seconds, 45, 2))
    phase, formant = turns(pitch), contour(seconds, vowels)
    tone = np.zeros(len(pitch))
    for number in range(1, int(6000 / max(pitches))):
        place = np.log2(number * pitch / formant)
        mouth = 0.08 + np.exp(-6 * place**2) + 0.6 * np.exp(-12 * (place - 1.2) ** 2)
        tone += mouth * np.sin(number * phase + number**2) / number**0.7
    return faded(tone * (1 + 0.4 * rasp * noise(seconds, 32, 1)), seconds * 0.15, seconds * 0.4)


def creak(slips_hz: Sequence[float], body_hz: float, seconds: float) -> Array:
    """A hinge sticks and slips, and each slip rings whatever it carries."""
    rate = contour(seconds, slips_hz) * (1 + 0.04 * noise(seconds, 25, 2))
    slips = np.diff(np.floor(turns(rate) / (2 * np.pi)), prepend=0)
    body = [(body_hz * ratio, 14, 1 / ratio) for ratio in (1, 1.7, 2.6, 3.9)]
    return faded(filtered(slips, lambda hz: resonances(hz, body)), seconds / 4, seconds / 3)


def grind(center_hz: float, seconds: float) -> Array:
    stone = noise(seconds, center_hz, 2.4) * (0.4 + abs(noise(seconds, 22, 2)))
    return faded(stone, seconds / 8, seconds / 4)


def twang(pitch: float, seconds: float) -> Array:
    time = clock(seconds)
    wobble = 1 + 0.22 * np.sin(2 * np.pi * 21 * time) * np.exp(-5 * time)
    phase = turns(pitch * wobble * contour(seconds, (1, 1.9, 2.3, 2.5)))
    return decaying(np.sin(phase + 1.4 * np.exp(-7 * time) * np.sin(2 * phase)), 3 / seconds, 0.004)
