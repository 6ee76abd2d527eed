"""Loops of water, insects and air. Everything in them repeats with the loop or wraps round it."""

from collections.abc import Callable

import numpy as np

from lamplighter.sound_signal import add_wrapped, decaying, echo, faded, frames_in, noise, turns
from model import Array, vector
from music import clock


def bubble(pitch: float, seconds: float) -> Array:
    """Its pitch rises as it nears the surface."""
    return decaying(np.sin(turns(pitch * (1 + 0.7 * clock(seconds) / seconds))), 5 / seconds)


def river() -> Array:
    seconds = 3.5
    chance = np.random.default_rng(1)
    water = 0.16 * noise(seconds, 480, 2) + 0.07 * noise(seconds, 2600, 2)
    water *= 1 + 0.15 * noise(seconds, 7, 3)
    for _ in range(600):
        pitch = 380 * 2 ** chance.uniform(0, 3)
        add_wrapped(
            water, chance.uniform(0, seconds), bubble(pitch, 36 / pitch) * chance.uniform(0.1, 0.8)
        )
    return vector(water + 0.3 * echo(water, 0.4))


def crickets() -> Array:
    seconds = 3.0
    chance = np.random.default_rng(2)
    night = 0.012 * noise(seconds, 4800, 0.25) + 0.012 * noise(seconds, 350, 2)
    for pitch, chirps, pulses, level in ((4250, 5, 4, 1.0), (3800, 7, 3, 0.45), (4700, 4, 6, 0.25)):
        pulse = faded(np.sin(turns(pitch * (1.02 - 2 * clock(0.02)))), 0.006, 0.012)
        first = chance.random()
        for chirp in range(chirps):
            start = first + (chirp + chance.uniform(0, 0.12)) * seconds / chirps
            strength = level * chance.uniform(0.7, 1)
            for index in range(pulses):
                add_wrapped(night, start + index * 0.031, pulse * strength)
    return vector(night + 0.4 * echo(night, 0.6))


def drips() -> Array:
    seconds = 4.8
    drops = np.zeros(frames_in(seconds))
    for start, pitch, level in (
        (0.35, 1150, 1.0),
        (1.3, 1720, 0.35),
        (2.15, 860, 0.6),
        (2.36, 1400, 0.25),
        (3.7, 1290, 0.7),
    ):
        add_wrapped(drops, start, level * bubble(pitch, 0.06))
        add_wrapped(drops, start, 0.15 * level * decaying(noise(0.01, 4000), 500, 0.0003))
    return vector(drops + 0.8 * echo(drops, 2.0) + 0.006 * noise(seconds, 130, 1.5))


def wind(seconds: float = 4.8) -> Array:
    """Gusts pass from the low bands to the high ones, which is heard as a rising whistle."""
    turn = 2 * np.pi * clock(seconds) / seconds
    gust = 0.5 + 0.3 * np.sin(turn) + 0.14 * np.sin(2 * turn + 1) + 0.06 * np.sin(5 * turn)
    air = noise(seconds, 240, 1.6) * (0.2 + 0.4 * gust) + 0.16 * noise(seconds, 1500, 2) * gust**2
    for place in np.linspace(0, 1, 9):
        whistle = noise(seconds, 330 * 2 ** (1.2 * place), 0.12)
        air += whistle * (0.25 + 0.45 * place) * np.exp(-(((gust - place) / 0.12) ** 2))
    return vector(air)


# Each with the loudness of its loudest moment, as for the effects.
LOOPS: tuple[tuple[Callable[[], Array], float], ...] = (
    (river, -29),
    (crickets, -32),
    (drips, -27),
    (wind, -28),
)
