"""The cue for the opening video."""

import wave
from pathlib import Path

import numpy as np

from lamplighter.sound_ambience import wind
from lamplighter.sound_foley import layered, thud, whoosh
from lamplighter.sound_instruments import bass, celesta, flute, guitar, harp, strings
from lamplighter.sound_music import THEME
from lamplighter.sound_score import Part, Piece, bars_of
from lamplighter.sound_signal import at_loudness, faded, frames_in, gain
from model import Array
from music import RATE_HZ, clock, pcm

SECONDS = 12.0


def faltering_theme(dark_seconds: float) -> Array:
    """It gutters and sinks in pitch, like a music box that runs down."""
    piece = Piece("Dm Dm C C Bb Bb Gm A", 3, 0.5)
    piece.tune(Part(flute, 0, 0.1, 0.5), 0, bars_of(THEME, 0, 5))
    piece.arpeggio(Part(guitar, -5, -0.45), range(5), "F3", "0 1 2 3 2 1")
    piece.bass_line(Part(bass, -6, 0, 0.1), range(5), "1")
    piece.hold(Part(strings, -12, 0.3, 0.8), range(5), "A3")
    time = clock(SECONDS)
    failing = np.clip((time - dark_seconds + 0.3) / 1.7, 0, 1)
    places = np.cumsum(1 - 0.3 * failing**1.5)
    flicker = (1 - failing) * (1 - np.sqrt(failing) * np.sin(2 * np.pi * 3.5 * time) ** 2)
    sides = [
        np.interp(places, np.arange(len(side)), side) for side in at_loudness(piece.mix(2.4), -21).T
    ]
    return np.stack([side * flicker for side in sides], axis=1)


def hopeful_phrase() -> Array:
    """The theme's first four notes, in the major."""
    piece = Piece("D D D D D D", 3, 0.32)
    piece.tune(Part(celesta, 0, 0.2, 0.6), 0, "D5:1.5 E5:.5 F#5 | A5:3 | D6:3")
    piece.arpeggio(Part(harp, -5, -0.4, 0.6), range(1, 2), "D3", "0 2 3 4 5 6")
    piece.hold(Part(strings, -10, 0, 0.8), range(1, 3), "A3")
    return at_loudness(piece.mix(2.4), -23)


def intro_cue(dark_seconds: float = 5.0, hope_seconds: float = 9.0) -> Array:
    """Twelve seconds of stereo at 48 kHz, at the level that it should be played."""
    mix = faltering_theme(dark_seconds)
    snuffed = [
        (dark_seconds - 0.2, 0.2, whoosh((1400, 600, 160), 1, 0.2)),
        (dark_seconds, 0.08, thud(55, 1)),
    ]
    mix += layered(SECONDS, snuffed)[:, None]
    moments = (dark_seconds - 1.5, dark_seconds + 1, hope_seconds - 1, hope_seconds + 1, SECONDS)
    strength = np.interp(clock(SECONDS), moments, (0, 1, 1, 0.25, 0.1))
    air = wind(SECONDS)
    for side in range(2):
        mix[:, side] += np.roll(air, frames_in(4 + 0.4 * side)) * strength * gain(-24)
    rest = mix[frames_in(hope_seconds) :]
    phrase = hopeful_phrase()[: len(rest)]
    rest[: len(phrase)] += phrase
    return faded(mix, 0.005, 0.6)


def write_intro_wav(path: Path, dark_seconds: float = 5.0, hope_seconds: float = 9.0) -> None:
    cue = intro_cue(dark_seconds, hope_seconds)
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, RATE_HZ, 0, "NONE", ""))
        file.writeframes(pcm(cue, abs(cue).max()))
