"""Reads tunes and chords, and mixes the parts that play them.

A tune's note lasts one beat, or as many as follow its colon, and `r` is a rest. A pattern has a
word for each equal step of a bar or two: `.` holds what came before.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lamplighter.sound_signal import (
    add_wrapped,
    echo,
    frames_in,
    gain,
    gated_decibels,
    powers,
)
from model import Array
from music import Instrument

OCTAVE = 12
LOWEST_BASS = 38  # D2. Pitches here are MIDI's key numbers.
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus4": (0, 5, 7),
}
STROKES = {"X": 1.0, "x": 0.55, "o": 0.28}


def semitone(name: str) -> int:
    return "C D EF G A B".index(name[0]) + name.count("#") - name.count("b")


def key_number(note: str) -> int:
    return semitone(note[:-1]) + OCTAVE * (int(note[-1]) + 1)


def key_hertz(key: float) -> float:
    return float(440 * 2 ** ((key - 69) / OCTAVE))


def in_major(tune: str) -> str:
    """From D minor to D major."""
    return re.sub(r"([FC])(\d)", r"\1#\2", tune).replace("Bb", "B")


def bars_of(tune: str, first: int, count: int) -> str:
    return "|".join(tune.split("|")[first : first + count])


@dataclass(frozen=True)
class Chord:
    bass: int
    tones: frozenset[int]

    @staticmethod
    def read(symbol: str, shift: int) -> "Chord":
        name, _, under = symbol.partition("/")
        root = name[:2] if name[1:2] in ("#", "b") else name[0]
        tones = {(semitone(root) + shift + step) % OCTAVE for step in QUALITIES[name[len(root) :]]}
        bass = LOWEST_BASS + (semitone(under or root) + shift - LOWEST_BASS) % OCTAVE
        return Chord(bass, frozenset(tones))

    def above(self, lowest: int) -> list[int]:
        """Every chord is voiced from the same floor, so the voices move by small steps."""
        return [key for key in range(lowest, lowest + 3 * OCTAVE) if key % OCTAVE in self.tones]


@dataclass(frozen=True)
class Part:
    """The mix brings a part to `decibels`, whatever its instrument's own strength."""

    instrument: Instrument
    decibels: float
    pan: float = 0
    room: float = 0.4


class Piece:
    """A loop, written in D and sounding `shift` semitones away. Notes wrap round its end."""

    def __init__(self, harmony: str, beats_in_bar: int, beat_seconds: float, shift: int = 0):
        self.chords = [Chord.read(symbol, shift) for symbol in harmony.split()]
        self.beats_in_bar = beats_in_bar
        self.beat_seconds = beat_seconds
        self.shift = shift
        self.frames = frames_in(len(self.chords) * beats_in_bar * beat_seconds)
        self.tracks: dict[Part, Array] = {}
        self.chance = np.random.default_rng(len(harmony))

    def play(self, part: Part, beat: float, key: float, beats: float, level: float = 1) -> None:
        """No player is exactly on time, or strikes twice alike."""
        if part not in self.tracks:
            self.tracks[part] = np.zeros(self.frames)
        samples = part.instrument(key_hertz(key), round(beats * self.beat_seconds, 2))
        start_seconds = beat * self.beat_seconds + self.chance.uniform(0.004, 0.014)
        add_wrapped(self.tracks[part], start_seconds, samples * level * self.chance.uniform(0.9, 1))

    def read(self, tune: str, first_bar: int) -> Iterator[tuple[float, int, float]]:
        """Yields each note's beat, key and length."""
        for bar, words in enumerate(tune.split("|"), start=first_bar):
            beat = float(bar * self.beats_in_bar)
            for word in words.split():
                note, _, length = word.partition(":")
                if note != "r":
                    yield beat, key_number(note) + self.shift, float(length or 1)
                beat += float(length or 1)
            if beat != (bar + 1) * self.beats_in_bar:
                raise ValueError(f"the bar '{words.strip()}' needs {self.beats_in_bar} beats")

    def phrasing(self, beat: float) -> float:
        """Every four bars swell and ease, and the first beat of each is leant on."""
        swell = np.sin(np.pi * (beat / (4 * self.beats_in_bar) % 1))
        return float(0.8 + 0.2 * swell) * (1 if beat % self.beats_in_bar == 0 else 0.88)

    def tune(
        self, part: Part, first_bar: int, tune: str, octave: int = 0, level: float = 1
    ) -> None:
        for beat, key, beats in self.read(tune, first_bar):
            self.play(part, beat, key + OCTAVE * octave, beats, level * self.phrasing(beat))

    def tremolo(self, part: Part, first_bar: int, tune: str) -> None:
        """The guitarist's way to hold a note: three fingers in turn, over and over."""
        for beat, key, beats in self.read(tune, first_bar):
            for stroke in range(round(beats * 6)):
                level = (1, 0.68, 0.8)[stroke % 3] * self.phrasing(beat)
                self.play(part, beat + stroke / 6, key, 0.1, level)

    def steps(
        self, bars: range, pattern: str, span: int
    ) -> Iterator[tuple[float, str, float, Chord]]:
        """Yields the beat, word, length and chord of each step of a pattern of `span` bars."""
        words = pattern.replace("|", " ").split()
        step_beats = span * self.beats_in_bar / len(words)
        starts = [index for index, word in enumerate(words) if word != "."]
        for bar in bars[::span]:
            for start, end in zip(starts, [*starts[1:], len(words)]):
                beat = bar * self.beats_in_bar + start * step_beats
                chord = self.chords[int(beat // self.beats_in_bar)]
                yield beat, words[start], (end - start) * step_beats, chord

    def arpeggio(self, part: Part, bars: range, lowest: str, pattern: str) -> None:
        """Words count the chord's notes up from `lowest`. They ring on until the chord changes."""
        for beat, word, _, chord in self.steps(bars, pattern, 1):
            left = self.beats_in_bar - beat % self.beats_in_bar
            key = chord.above(key_number(lowest))[int(word)]
            self.play(part, beat, key, min(left, 2), self.phrasing(beat))

    def bass_line(self, part: Part, bars: range, pattern: str, span: int = 1) -> None:
        """`1` is the bass note, `5` the chord's note nearest to a fifth above, `8` the octave."""
        for beat, word, beats, chord in self.steps(bars, pattern, span):
            fifth = min(chord.above(chord.bass), key=lambda key: abs(key - chord.bass - 7.1))
            key = {"1": chord.bass, "5": fifth, "8": chord.bass + OCTAVE}[word]
            self.play(part, beat, key, beats * 0.95, 1 if word == "1" else 0.7)

    def strum(self, part: Part, bars: range, pattern: str, span: int = 1) -> None:
        """The hardest strokes go down the strings, and the others come back up."""
        for beat, word, beats, chord in self.steps(bars, pattern, span):
            keys = chord.above(key_number("E3"))[:5]
            for order, key in enumerate(keys if word == "X" else keys[:0:-1]):
                self.play(
                    part, beat + order * 0.009 / self.beat_seconds, key, beats * 0.85, STROKES[word]
                )

    def hold(self, part: Part, bars: range, lowest: str, level: float = 1) -> None:
        """Sustains the chords, tying each note that the next one shares."""
        voicings = {bar: self.chords[bar].above(key_number(lowest))[:3] for bar in bars}
        for bar, keys in voicings.items():
            for key in keys:
                if key not in voicings.get(bar - 1, []):
                    end = next(
                        later
                        for later in range(bar, bars.stop + 1)
                        if key not in voicings.get(later, [])
                    )
                    self.play(
                        part, bar * self.beats_in_bar, key, (end - bar) * self.beats_in_bar, level
                    )

    def beat(self, part: Part, bars: range, note: str, pattern: str, span: int = 1) -> None:
        for beat, word, _, _ in self.steps(bars, pattern, span):
            key = key_number(note) + self.shift + self.chance.integers(-1, 2) / 5
            self.play(part, beat, key, 1, STROKES[word])

    def mix(self, room_seconds: float) -> Array:
        dry, sent = np.zeros((2, self.frames)), np.zeros(self.frames)
        for part, track in self.tracks.items():
            levelled = track * gain(part.decibels - gated_decibels(powers(track, 0.4)))
            dry += np.outer(np.sqrt([1 - part.pan, 1 + part.pan]), levelled)
            sent += levelled * part.room
        sides = [dry[side] + echo(sent, room_seconds, side) for side in range(2)]
        # A treble lift, for small speakers.
        return np.stack([side + 1.3 * (side - np.roll(side, 1)) for side in sides], axis=1)
