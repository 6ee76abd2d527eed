"""The island's waltz and footstep, synthesised from a score."""

import subprocess
import wave
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from model import Array, vector

RATE_HZ = 48000
BEAT_SECONDS = 0.48
BEATS_IN_BAR = 3

# A note lasts one beat, or as many as follow its colon.
VERSE = """
    F#5:2 A5 | E5:1.5 F#5:.5 E5 | D5 F#5 B5 | A5:3
    B5:1.5 A5:.5 G5 | F#5 A5 D5 | E5 F#5:.5 G5:.5 F#5 | E5:2 A4
    F#5:2 A5 | E5:1.5 F#5:.5 E5 | D5 F#5 B5 | C#6:2 A5
    D6:1.5 B5:.5 G5 | A5 F#5 D5 | G5 E5 C#5 | D5:3
"""
BRIDGE = """
    B4:.5 D5:.5 G5 B5 | A5:1.5 G5:.5 E5 | A4:.5 C#5:.5 F#5 A5 | F#5:1.5 E5:.5 D5
    G4:.5 B4:.5 E5 G5 | E5 C#5 G5 | F#5:1.5 E5:.5 F#5 | A5:2 C6
    B5:2 G5 | A#5:1.5 A5:.5 G5 | F#5:2 A5 | D5:2 F#5
    G5 F#5 E5 | G#5 B5 D6 | C#6:1.5 B5:.5 A5 | G5 E5 C#5
"""
HARMONY = """
    D A Bm F#m G D Em A D A Bm F#m G D A7 D
    G A F#m Bm Em A7 D D7 G Gm D Bm Em E7 A A7
""".split()
# The bass note, then the guitar's three.
CHORDS = {
    "D": "D3 A3 D4 F#4",
    "D7": "D3 A3 C4 F#4",
    "Em": "E2 G3 B3 E4",
    "E7": "E2 G#3 D4 E4",
    "F#m": "F#2 A3 C#4 F#4",
    "G": "G2 B3 D4 G4",
    "Gm": "G2 A#3 D4 G4",
    "A": "A2 A3 C#4 E4",
    "A7": "A2 G3 C#4 E4",
    "Bm": "B2 B3 D4 F#4",
}
BRIDGE_BAR = 16
BAR_FRAMES = round(BEATS_IN_BAR * BEAT_SECONDS * RATE_HZ)
LOOP_FRAMES = len(HARMONY) * BAR_FRAMES

Instrument = Callable[[float, float], Array]  # From a pitch in hertz and a length in seconds.


def hertz(note: str) -> float:
    semitone = "C D EF G A B".index(note[0]) + note.count("#") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def read_tune(tune: str, first_bar: int) -> Iterator[tuple[float, float, float]]:
    """Yields each note's beat, pitch and length in beats."""
    beat = float(first_bar * BEATS_IN_BAR)
    for word in tune.replace("|", " ").split():
        note, _, length = word.partition(":")
        yield beat, hertz(note), float(length or 1)
        beat += float(length or 1)


def clock(seconds: float) -> Array:
    return vector(np.arange(int(seconds * RATE_HZ)) / RATE_HZ)


def envelope(time: Array, attack: float, release: float) -> Array:
    ramps = np.clip(time / attack, 0, 1) * np.clip((time[-1] - time) / release, 0, 1)
    return vector(np.sin(ramps * np.pi / 2) ** 2)


def ring(time: Array, partials: list[tuple[float, float, float]]) -> Array:
    """Sums sine waves, each given as its pitch, its level and its rate of decay."""
    waves = [
        np.sin(2 * np.pi * hz * time) * level * np.exp(-decay * time)
        for hz, level, decay in partials
    ]
    return vector(np.sum(waves, axis=0))


def hiss(frames: int, center_hz: float, seed: int) -> Array:
    """Noise about an octave wide."""
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=frames))
    octaves = np.log2(np.fft.rfftfreq(frames, 1 / RATE_HZ).clip(1) / center_hz)
    band = np.fft.irfft(spectrum * np.exp(-2 * octaves**2), frames)
    return vector(band / band.std())


def guitar(pitch: float, seconds: float) -> Array:
    time = clock(seconds)
    partials = [(pitch * n, np.sin(n * 0.7) / n**1.3, 1.6 + 0.9 * n) for n in range(1, 13)]
    return ring(time, partials) * envelope(time, 0.003, 0.12)


def bass(pitch: float, seconds: float) -> Array:
    time = clock(seconds)
    partials = [(pitch * n, 1 / n**1.6, 0.9 + n) for n in range(1, 6)]
    return ring(time, partials) * envelope(time, 0.008, 0.15)


def chime(pitch: float, seconds: float) -> Array:
    time = clock(seconds + 0.7)
    partials = [(pitch, 1, 3.0), (pitch * 2, 0.25, 5), (pitch * 4, 0.16, 11), (pitch * 7, 0.03, 30)]
    return ring(time, partials) * envelope(time, 0.002, 0.4)


def flute(pitch: float, seconds: float) -> Array:
    time = clock(seconds + 0.04)
    vibrato = 0.004 * np.sin(2 * np.pi * 5.2 * time) * np.clip(time / 0.3 - 0.6, 0, 1)
    phase = 2 * np.pi * np.cumsum(pitch * (1 + vibrato)) / RATE_HZ
    tone = np.sin(phase) + 0.24 * np.sin(2 * phase) + 0.09 * np.sin(3 * phase)
    breath = hiss(len(time), 3 * pitch, 1) * (0.008 + 0.04 * np.exp(-25 * time))
    return vector((tone + breath) * envelope(time, 0.05, 0.11) * np.exp(-0.3 * time))


def strings(pitch: float, seconds: float) -> Array:
    time = clock(seconds + 0.3)
    partials = [
        (pitch * n * tuning, 1 / n**1.7, 0.0) for n in range(1, 7) for tuning in (0.998, 1.002)
    ]
    return ring(time, partials) * envelope(time, 0.4, 0.5)


def shaker(pitch: float, seconds: float) -> Array:
    time = clock(seconds)
    return vector(hiss(len(time), pitch, 2) * envelope(time, 0.012, 0.02) * np.exp(-40 * time))


def arrange() -> Array:
    """One pass of the waltz, in stereo. Notes that outlast it wrap round to its start."""
    mix = np.zeros((LOOP_FRAMES, 2))

    def play(voice: Instrument, note: tuple[float, float, float], level: float, pan: float) -> None:
        beat, pitch, beats = note
        samples = voice(pitch, beats * BEAT_SECONDS) * level
        frames = (round(beat * BEAT_SECONDS * RATE_HZ) + np.arange(len(samples))) % LOOP_FRAMES
        mix[frames] += np.outer(samples, np.sqrt([1 - pan, 1 + pan]))

    for note in read_tune(VERSE, 0):
        play(flute, note, 0.30, 0.15)
    for note in read_tune(BRIDGE, BRIDGE_BAR):
        play(chime, note, 0.40, 0.25)
        if note[0] >= (BRIDGE_BAR + 8) * BEATS_IN_BAR:
            play(flute, note, 0.20, -0.1)
    for bar, chord in enumerate(HARMONY):
        start = bar * BEATS_IN_BAR
        root, *upper = map(hertz, CHORDS[chord].split())
        play(bass, (start, root, 2.9), 0.42, 0)
        if bar < BRIDGE_BAR:
            for step, string in enumerate((0, 1, 2, 1, 0), start=1):
                play(guitar, (start + step / 2, upper[string], 3.2 - step / 2), 0.24, -0.4)
        for string, pitch in enumerate(upper):
            if bar >= BRIDGE_BAR:
                play(guitar, (start + 1 + 0.03 * string, pitch, 0.9), 0.17, -0.4)
                play(guitar, (start + 2 + 0.03 * string, pitch, 0.9), 0.13, -0.4)
            if bar >= 8:
                play(strings, (start, pitch, 3), 0.022, 0.6 * (string - 1))
        if bar >= BRIDGE_BAR:
            for beat, level in ((1, 0.03), (2, 0.024), (2.5, 0.014)):
                play(shaker, (start + beat, 6500, 0.3), level, 0.5)
    return mix


def reverberate(mix: Array) -> Array:
    """The convolution is circular, so the end's echo is already in the start."""
    time = clock(1.8)
    sides = []
    for side in range(2):
        room = (hiss(len(time), 700, side) + 0.7 * hiss(len(time), 2200, side + 2)) * np.exp(
            -4 * time
        )
        room *= (time > 0.02) * 0.3 / np.linalg.norm(room)
        room[0] = 1
        sides.append(np.fft.irfft(np.fft.rfft(mix[:, side]) * np.fft.rfft(room, len(mix))))
    return np.stack(sides, axis=1)


def pcm(samples: Array, peak: float) -> bytes:
    return bytes(np.round(samples / abs(samples).max() * peak * 32767).astype("<i2").tobytes())


def write_waltz(path: Path) -> None:
    """The loop starts a bar in and ends before the file does, away from the codec's edges."""
    loop = reverberate(arrange())
    samples = np.vstack([loop, loop[: BAR_FRAMES + RATE_HZ // 4]])
    samples *= envelope(vector(np.arange(len(samples)) / RATE_HZ), 0.01, 0.1)[:, None]
    command = "opusenc --quiet --raw --bitrate 36 --serial 1 --padding 0".split()
    for tag in ("TITLE=Island Waltz", f"LOOPSTART={BAR_FRAMES}", f"LOOPLENGTH={LOOP_FRAMES}"):
        command += ["--comment", tag]
    subprocess.run([*command, "-", str(path)], input=pcm(samples, 0.6), check=True)


def write_wav(path: Path, samples: bytes, rate_hz: int) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate_hz, 0, "NONE", ""))
        file.writeframes(samples)


def write_footstep(path: Path) -> None:
    time = clock(0.08)
    thud = ring(time, [(130, 1, 60)]) + 0.3 * hiss(len(time), 1100, 3) * np.exp(-55 * time)
    write_wav(path, pcm(thud * envelope(time, 0.004, 0.02), 0.16), RATE_HZ)


def write_sounds(folder: Path) -> None:
    write_waltz(folder / "waltz.opus")
    write_footstep(folder / "step.wav")
