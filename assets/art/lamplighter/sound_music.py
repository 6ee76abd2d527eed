"""The six pieces, and the theme that they share."""

from lamplighter.sound_instruments import (
    bass,
    bell,
    castanet,
    celesta,
    drum,
    flute,
    guitar,
    harp,
    shaker,
    slap,
    strings,
    viol,
)
from lamplighter.sound_score import Part, Piece, bars_of, in_major
from model import Array

# It climbs like a flame, then steps down the Andalusian cadence: D, C, B flat, A.
THEME = """
    D5:1.5 E5:.5 F5 | A5:2 F5:.5 A5:.5 | G5:1.5 F5:.5 E5 | C5:2.5 r:.5 |
    Bb4:1.5 C5:.5 D5 | F5:2 D5:.5 F5:.5 | E5:1.5 F5:.25 E5:.25 D5 | C#5:1.5 r:.5 A4 |
    D5:1.5 E5:.5 F5 | A5:2 F5:.5 A5:.5 | D6:1.5 C6:.5 Bb5 | A5:2.5 r:.5 |
    G5:1.5 A5:.5 Bb5 | A5:1.5 F5:.5 D5 | E5:1.5 F5:.25 E5:.25 C#5 | D5:2.5 r:.5
"""
# It moves where the theme rests.
COUNTER = """
    F4:3 | F4 E4 D4 | E4:2 G4 | G4 F4 E4 | D4:3 | D4 C4 Bb3 | Bb3:2 G3 | A3 C#4 E4 |
    F4:2 D4 | C4:2 F4 | Bb3:2 D4 | C4 D4 F4 | Bb3:2 D4 | F4:3 | G4:2 E4 | F4 E4 D4
"""
MINOR_HARMONY = " Dm Dm C C Bb Bb Gm A  Dm F Gm F Gm Dm/A A7 Dm "
MAJOR_HARMONY = " D D A7/C# A Bm Bm Em7 A  D F#m G F#m Em7 D/A A7 D "


def title() -> Array:
    """Wistful: the theme on the flute, and an answer in the guitar's tremolo."""
    answer = """
        Bb4:2 D5 | E5:1.5 D5:.5 C5 | A4:2 C5 | D5:1.5 C5:.5 Bb4 |
        G4:2 Bb4 | C#5:1.5 D5:.5 E5 | F5:2 D5 | F#5:2 A5 |
        Bb5:2 G5 | E5:1.5 F5:.5 G5 | A5:2 F5 | D5:1.5 E5:.5 F5 |
        G5 F5 D5 | F5:1.5 E5:.5 D5 | E5:2 D5 | C#5:2 r
    """
    under = """
        D4:2 Bb3 | G3:2 Bb3 | C4:2 A3 | F4:3 | D4:3 | E4:2 C#4 | D4:2 F4 | D4 C4 A3 |
        G3 Bb3 D4 | C4:2 Bb3 | A3 C4 F4 | F4:2 D4 | Bb3:3 | D4:2 F4 | A4:3 | G4:2 E4
    """
    piece = Piece(MINOR_HARMONY + "Gm C7 F Bb Gm A7 Dm D7  Gm C7 F Bb Gm Bb Asus4 A7", 3, 0.6)
    cello, stars = Part(viol, -8, 0.4, 0.5), Part(celesta, -11, 0.5, 0.8)
    piece.tune(Part(flute, 0, 0.1, 0.5), 0, THEME)
    piece.tremolo(Part(guitar, -1, 0.1, 0.5), 16, answer)
    piece.tune(cello, 8, bars_of(COUNTER, 8, 8))
    piece.tune(cello, 16, under)
    piece.arpeggio(Part(guitar, -5, -0.45), range(16), "F3", "0 1 2 3 2 1")
    piece.arpeggio(Part(harp, -7, -0.45, 0.5), range(16, 32), "F3", "0 2 1 3 2 1")
    piece.bass_line(Part(bass, -6, 0, 0.1), range(32), "1")
    piece.hold(Part(strings, -13, -0.2, 0.8), range(8, 32), "A3")
    for bar in (3, 11, 15, 31):
        piece.arpeggio(stars, range(bar, bar + 1), "A5", ". . 3 2 1 0")
    return piece.mix(2.4)


def village() -> Array:
    """A guajira, whose bars swing between two beats and three. The theme is its middle part."""
    dance = """
        A5:.5 F#5:.5 A5:.5 B5:.5 A5:.5 F#5:.5 | D5 F#5 A5 |
        B5:.5 G5:.5 B5:.5 D6:.5 C#6:.5 B5:.5 | A5:2.5 r:.5 |
        G5:.5 E5:.5 G5:.5 B5:.5 A5:.5 G5:.5 | F#5 A5 D5 | E5:.5 F#5:.5 G#5:.5 B5 G#5:.5 | A5:2 r |
        A5:.5 F#5:.5 A5:.5 B5:.5 A5:.5 F#5:.5 | D5 F#5 A5 |
        B5:.5 G5:.5 B5:.5 D6:.5 C#6:.5 B5:.5 | A#5:2 F#5 |
        B5:.5 F#5:.5 B5:.5 D6:.5 C#6:.5 B5:.5 | Bb5 G5 D5 |
        E5:.5 F#5:.5 G5:.5 A5 C#5:.5 | D5:2.5 r:.5
    """
    under = """
        F#4:3 | A4:2 F#4 | G4:3 | F#4 E4 D4 | E4:2 G4 | A4:2 F#4 | G#4:2 D4 | C#4 E4 G4 |
        F#4:3 | A4:2 F#4 | G4:3 | F#4 E4 C#4 | D4:3 | D4:2 Bb3 | C#4:2 G4 | F#4 A4 F#4
    """
    harmony = " D D G D Em D E7 A  D D G F#7 Bm Gm A7 D "
    piece = Piece(harmony + MAJOR_HARMONY + harmony, 3, 0.45, shift=-5)
    lead, pipe = Part(guitar, 0, 0.15, 0.35), Part(flute, -0.5, 0.1, 0.45)
    chords, cello = Part(guitar, -7, -0.5, 0.3), Part(viol, -9, 0.45, 0.5)
    piece.tune(lead, 0, dance)
    piece.tune(pipe, 16, in_major(THEME))
    piece.tune(pipe, 32, dance)
    piece.tune(Part(celesta, -11, 0.4, 0.6), 40, bars_of(dance, 8, 8), octave=1)
    piece.tune(cello, 8, bars_of(under, 8, 8), level=0.8)
    piece.tune(cello, 16, in_major(COUNTER))
    piece.tune(Part(guitar, -6, 0.4), 32, under)
    piece.arpeggio(Part(harp, -6, -0.45), range(16, 32), "F3", "0 1 2 3 2 1")
    piece.hold(Part(strings, -15, -0.2, 0.8), range(24, 48), "A3")
    piece.bass_line(Part(bass, -5, 0, 0.1), range(48), "1 . . 5 . . | 1 . . . 5 .", 2)
    piece.beat(Part(drum, -14, 0, 0.2), range(8, 48), "D3", "X . . x . . | X . o . x .", 2)
    piece.beat(Part(shaker, -26, 0.6), range(16, 48), "C8", "x o X o X o")
    for bars in (range(16), range(32, 48)):
        piece.strum(chords, bars, "X . x X . x | X . X o X o", 2)
    clicks = ". . . . x . . . . o o o | X . . . x . . . x . . ."
    piece.beat(Part(castanet, -22, -0.6), range(32, 48), "C7", clicks, 2)
    return piece.mix(1.6)


def crypt() -> Array:
    """Scraps of the theme, with its second note flattened, over a drone and a heartbeat."""
    scraps = """
        D5:1.5 Eb5:.5 F5 | A5:3 | r G5 Eb5 | r:3 | D5:1.5 Eb5:.5 F5 | G#5:2 A5 |
        r F5 Db5 | r:3 | Bb4:1.5 C5:.5 D5 | G5:2 Eb5 | E5:1.5 F5:.5 C#5 | r:3
    """
    lament = """
        G4:1.5 A4:.5 Bb4 | D5:2.5 r:.5 | r F5:.5 Eb5:.5 D5 | A4:2 r | G4:1.5 A4:.5 Bb4 | Eb5:2 r |
        Db5:1.5 C5:.5 Bb4 | F4:2 r | G4:2 Bb4 | Bb4:1.5 A4:.25 Bb4:.25 G4 | A4:3 | r:3
    """
    replies = """
        r:3 | r:3 | r:3 | r Bb3:.5 A3:.5 G3 | A3:3 | r:3 |
        r:3 | r Db4:.5 C4:.5 Bb3 | G3:3 | r:3 | r:3 | A3 Bb3:.5 A3:.5 Eb3
    """
    harmony = "Dm Dm Eb/D Eb/D Dm Dm Bbm Bbm Gm Eb A A  Gm Gm Dm Dm Eb Eb Bbm Bbm Gm Eb A A"
    piece = Piece(harmony, 3, 0.8, shift=-3)
    piece.tune(Part(celesta, -1, 0.3, 0.9), 0, scraps)
    piece.tune(Part(guitar, -4, -0.4, 0.7), 0, replies)
    piece.tune(Part(flute, -2, 0.15, 0.8), 12, lament)
    piece.arpeggio(Part(harp, -7, -0.5, 0.8), range(12, 24), "D3", "0 . . 2 4 .")
    piece.bass_line(Part(strings, -7, 0, 0.3), range(24), "1")
    piece.hold(Part(strings, -13, -0.2, 1), range(4, 12), "F3")
    piece.hold(Part(strings, -19, 0.5, 1.2), range(16, 24), "E5")
    piece.beat(Part(drum, -10, 0, 0.4), range(24), "D2", "X x . . . . . . .")
    for bar, note in ((0, "D4"), (6, "Bb3"), (12, "G3"), (18, "Bb3")):
        piece.tune(Part(bell, -8, -0.3, 0.9), bar, f"{note}:3")
    return piece.mix(3.6)


def cavern() -> Array:
    """The theme drawn out to four beats, over a harp that runs in threes and twos."""
    drawn_out = """
        D5:1.5 E5:.5 F5:2 | A5:3 F5:.5 A5:.5 | G5:1.5 F5:.5 E5:2 | D5:3 r |
        Bb4:1.5 C5:.5 D5:2 | F5:3 D5:.5 F5:.5 | E5:1.5 F5:.25 E5:.25 D5:2 | E5:3 r |
        D5:1.5 E5:.5 F5:2 | A5:3 F5:.5 A5:.5 | D6:1.5 C6:.5 B5:2 | A5:3 r |
        G5:1.5 A5:.5 Bb5:2 | A5:1.5 F5:1.5 D5 | E5:1.5 G5:1.5 E5 | D5:3 r
    """
    climb = """
        F5:.5 A5 D6 A5:.5 F5 | G5:1.5 E5:1.5 C5 | E5:.5 G5 C6 G5:.5 E5 | F5:1.5 A5:2.5 |
        F5:.5 A5 D6 A5:.5 F5 | G5:1.5 C6:1.5 E6 | F6:1.5 C6:1.5 A5 | C6:4 |
        Bb5:.5 A5 G5 F5:.5 D5 | C6:.5 A5 G5 E5:.5 C5 | D6:.5 C6 Bb5 A5:.5 F5 | G5:1.5 C6:2.5 |
        D6:1.5 Bb5:1.5 G5 | A5:1.5 F5:1.5 D5 | E5:1.5 D5:1.5 E5 | C#5:4
    """
    under = """
        D4:4 | E4:3 G4 | A4:3 G4 | F4:2 D4:2 | F4:4 | E4:2 G4:2 | A4:4 | A4 G4 F4 E4 |
        D4:4 | E4:4 | F4:4 | G4:2 E4:2 | G4:4 | F4:4 | A4:4 | A4 G4 E4 C#4
    """
    harmony = """
        Dm7 Dm7 C G Bb Bbmaj7 Gm Asus4  Dm7 F G F Gm7 Dm Am7 Dm
        Bbmaj7 C Am7 Dm7 Bbmaj7 C F F  Gm7 Am7 Bbmaj7 C Ebmaj7 Bbmaj7 Asus4 A
    """
    piece = Piece(harmony, 4, 0.48, shift=2)
    piece.tune(Part(flute, -1, 0.15, 0.75), 0, drawn_out)
    piece.tune(Part(celesta, -1, 0.3, 0.7), 16, climb)
    piece.tune(Part(viol, -7, -0.2, 0.7), 16, under)
    piece.arpeggio(Part(harp, -4, -0.45, 0.6), range(32), "G3", "0 2 4 1 3 5 2 4")
    piece.arpeggio(
        Part(guitar, -12, 0.6, 0.6), range(8, 32), "B3", ". . . 2 . . . 1 . . . 3 . 2 . ."
    )
    piece.hold(Part(strings, -13, 0.3, 1), range(32), "D4")
    piece.bass_line(Part(bass, -5, 0, 0.1), range(32), "1 . . 1 . . 5 .")
    piece.beat(Part(shaker, -24, 0.5), range(4, 32), "C8", "X o o X o o X o")
    piece.beat(Part(drum, -13, 0, 0.4), range(8, 32), "D2", "X . . x . . x .")
    piece.beat(Part(slap, -19, -0.4, 0.6), range(16, 32), "D4", ". . o . X . . o")
    return piece.mix(3.0)


def guardian() -> Array:
    """A bulería: twelve quick steps, counted three, three, two, two, two."""
    riff = """
        A3:.5 A3:.5 E4:.5 A3:.5 C#4:.5 E4:.5 | F4 D4 Bb3 |
        A3:.5 A3:.5 E4:.5 A3:.5 C#4:.5 E4:.5 | F4:.5 G4:.5 F4:.5 E4:.5 D4:.5 Bb3:.5 |
        A4:.5 A4:.5 E4:.5 A4:.5 C#5:.5 E5:.5 | F5 D5 Bb4 |
        G5:.5 F5:.5 E5:.5 D5:.5 C#5:.5 Bb4:.5 | A4 C#5 E5
    """
    chase = """
        G5:.5 D5:.5 G5:.5 Bb5:.5 A5:.5 G5:.5 | D5 G5 Bb5 | A5:.5 F5:.5 A5:.5 C6:.5 Bb5:.5 A5:.5 |
        F5 A5 C6 | Bb5:.5 G5:.5 Bb5:.5 Eb6:.5 D6:.5 C6:.5 | Bb5 G5 Eb5 |
        F#5:1.5 G5:.25 F#5:.25 Eb5 | D5:2 r |
        G5:.5 A5:.5 Bb5:.5 D6:.5 Bb5:.5 G5:.5 | Bb5 A5 G5 |
        F5:.5 G5:.5 A5:.5 D6:.5 A5:.5 F5:.5 | A5 G5 F5 | D5:.5 F5:.5 Bb5:.5 D6:.5 C6:.5 Bb5:.5 |
        F5 Bb5 D6 | C#6:.5 Bb5:.5 A5:.5 G5:.5 F5:.5 E5:.5 | A5:2 r
    """
    harmony = "Gm Gm F F Eb Eb D D  Gm Gm Dm Dm Bb Bb A7 A"
    piece = Piece("A Bb A Bb A Bb A7 A" + MINOR_HARMONY + harmony + MINOR_HARMONY, 3, 0.32)
    lead, bows = Part(guitar, -1, 0.3, 0.3), Part(viol, 0, 0.1, 0.4)
    everywhere = range(len(piece.chords))
    piece.tune(lead, 0, riff)
    piece.tune(bows, 8, THEME, octave=-1)
    piece.tune(lead, 24, chase, octave=-1)
    piece.tune(Part(flute, -3, -0.1), 24, chase)
    piece.tune(bows, 40, THEME)
    piece.tune(Part(viol, -6, -0.3), 40, COUNTER)
    piece.tune(Part(celesta, -10, 0.4), 40, THEME, octave=1)
    piece.strum(Part(guitar, -4, -0.5, 0.2), everywhere, "X o x X o x | X o X o X x", 2)
    piece.bass_line(Part(bass, -3, 0, 0.05), everywhere, "1 . 1 1 . 1 | 1 . 5 . 8 .", 2)
    piece.hold(Part(strings, -11, 0.4, 0.6), range(24, 56), "G3")
    piece.beat(Part(drum, -6, 0, 0.25), everywhere, "D2", "X . . X . . | X . x . X o", 2)
    piece.beat(Part(slap, -11, 0.3, 0.3), everywhere, "D4", ". o X . o X | . x . X . x", 2)
    clicks = "X . . o o o X . . o o o | X . . . X . . . X . x ."
    piece.beat(Part(castanet, -17, -0.6), range(24, 56), "C7", clicks, 2)
    for bar, note in ((8, "D4"), (24, "G3"), (40, "D4"), (48, "D4")):
        piece.tune(Part(bell, -9, -0.2, 0.6), bar, f"{note}:3")
    return piece.mix(1.5)


def ending() -> Array:
    """The theme in the major: alone at first, and then with everyone."""
    sunrise = """
        B4:1.5 C#5:.5 D5 | E5:2 C#5:.5 E5:.5 | C#5:1.5 E5:.5 A5 | F#5:2 D5:.5 F#5:.5 |
        F5:1.5 G5:.5 Bb5 | G5:1.5 A5:.5 C6 | D6:2 A5 | C#6 A5 E5
    """
    theme, counter = in_major(THEME), in_major(COUNTER)
    piece = Piece(MAJOR_HARMONY + "G A F#m Bm Bb C Asus4 A7" + MAJOR_HARMONY, 3, 0.54)
    pipe, violins = Part(flute, -1, 0.1, 0.5), Part(viol, -1, -0.15, 0.6)
    cello, stars = Part(viol, -7, 0.45, 0.5), Part(celesta, -9, 0.45, 0.7)
    plucks, pad, tutti = Part(harp, -5, -0.45, 0.5), Part(strings, -10, 0, 0.8), range(24, 40)
    piece.tune(pipe, 0, theme)
    piece.tune(cello, 8, bars_of(counter, 8, 8), level=0.8)
    piece.tune(violins, 16, sunrise)
    piece.tune(violins, 24, theme, octave=-1, level=0.8)
    piece.tune(pipe, 24, theme, level=1.1)
    piece.tune(stars, 24, theme, octave=1)
    piece.tune(cello, 24, counter)
    piece.arpeggio(plucks, range(16), "F#3", "0 1 2 3 2 1")
    piece.arpeggio(plucks, range(16, 40), "F#3", "0 1 2 3 4 5 4 3 2")
    piece.strum(Part(guitar, -8, 0.5, 0.3), tutti, "X . X x X x")
    piece.hold(pad, range(16), "A3", level=0.6)
    piece.hold(pad, range(16, 40), "D4")
    piece.bass_line(Part(bass, -5, 0, 0.1), range(24), "1")
    piece.bass_line(Part(bass, -5, 0, 0.1), tutti, "1 . 5")
    piece.beat(Part(drum, -11, 0, 0.4), range(23, 24), "A2", "o o o o o o x x x x X X")
    piece.beat(Part(drum, -11, 0, 0.4), tutti, "D2", "X . . o x .")
    piece.beat(Part(castanet, -22, -0.6), range(24, 39), "C7", ". . . . x . o o x . . .")
    return piece.mix(2.4)


PIECES = (title, village, crypt, cavern, guardian, ending)
