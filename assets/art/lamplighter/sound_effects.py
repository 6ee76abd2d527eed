"""The effects, each a few layers. A level decodes them as it loads, so they are short.

Those with a tune keep to D and A where they can, which most of the music shares.
"""

from lamplighter.sound_foley import (
    Effect,
    burst,
    creak,
    grind,
    metal,
    notes,
    scatter,
    struck,
    thud,
    twang,
    voice,
    whoosh,
    wood,
)
from lamplighter.sound_instruments import castanet, celesta, drum, guitar, harp, strings
from lamplighter.sound_score import key_hertz, key_number
from lamplighter.sound_signal import decaying


def common() -> dict[str, Effect]:
    return {
        "ui_move": Effect(0.07, -29, [(0, 1, wood(880, 0.06))], 0),
        "ui_choose": Effect(
            0.25, -20, notes(harp, "D5 A5", 0.05) + notes(celesta, "A6", 0, 0.05, 0.25)
        ),
        "ui_cancel": Effect(0.2, -22, notes(guitar, "A4 D4", 0.06)),
        "ui_type": Effect(0.035, -34, [(0, 1, wood(587, 0.035)), (0, 0.15, burst(2500, 0.01))], 0),
        "step": Effect(
            0.1,
            -31,
            [
                (0, 0.4, thud(115, 0.06)),
                (0, 0.8, burst(750, 0.06)),
                (0.025, 0.3, burst(2400, 0.06)),
            ],
            0,
        ),
        "swing": Effect(
            0.22,
            -20,
            [(0, 1, whoosh((450, 1700, 900, 500), 0.21)), (0.05, 0.07, metal(1900, 0.15))],
        ),
        "hit": Effect(
            0.22,
            -15,
            [
                (0, 0.65, thud(135, 0.16)),
                (0, 1, burst(1700, 0.13)),
                (0, 0.7, wood(410, 0.12)),
                (0.004, 0.45, metal(1175, 0.2)),
            ],
        ),
        "hurt": Effect(
            0.3,
            -14,
            [
                (0, 0.6, thud(100, 0.2)),
                (0, 0.6, burst(900, 0.09)),
                (0.015, 0.8, voice((470, 520, 400, 300), (850, 800, 550), 0.23, 0.3)),
            ],
        ),
        "defeat": Effect(
            1.1,
            -16,
            [
                (0, 0.9, thud(62, 0.4)),
                (0, 0.25, whoosh((1500, 500, 250), 0.8, 0.1)),
                *notes(guitar, "A4 F4 E4", 0.16),
                *notes(guitar, "D3 A3 D4", 0.02, 0.5, 0.7),
            ],
            0.3,
        ),
        "coin": Effect(
            0.26,
            -19,
            [
                (0, 0.3, metal(3100, 0.06)),
                *notes(celesta, "A5", 0, 0, 0.5),
                (0.055, 1, struck(1175, 0.22, (1, 2, 3, 4.2))),
            ],
        ),
        "heal": Effect(
            0.5,
            -18,
            notes(harp, "D5 E5 A5 D6", 0.06) + [(0, 0.15, whoosh((2000, 6000), 0.45))],
            0.3,
        ),
        "item": Effect(
            0.9,
            -15,
            notes(celesta, "D5 E5 F#5 A5", 0.1) + notes(harp, "D4 A4 D5 D6", 0.015, 0.3, 0.55),
            0.3,
        ),
        "pot": Effect(
            0.38,
            -17,
            [
                (0, 0.7, thud(170, 0.08)),
                (0, 0.8, burst(2200, 0.08)),
                (0, 0.7, wood(620, 0.1)),
                (0.02, 0.9, scatter(1100, 3300, 15, 0.3, 0.06)),
            ],
        ),
        "chest": Effect(
            0.5,
            -18,
            [
                (0, 0.6, metal(1300, 0.06)),
                (0.04, 0.8, creak((45, 95, 170), 480, 0.3)),
                (0.33, 0.9, wood(190, 0.15)),
                (0.33, 0.5, thud(95, 0.12)),
            ],
        ),
        "lamp": Effect(
            0.7,
            -16,
            [
                (0, 0.4, burst(4200, 0.05)),
                (0.02, 0.9, whoosh((180, 750, 420, 300), 0.45, 0.25)),
                (0.1, 0.2, scatter(1800, 4000, 9, 0.4, 0.008)),
                *notes(celesta, "D5 A5 D6", 0.06, 0.14, 0.45),
            ],
            0.3,
        ),
        "checkpoint": Effect(
            0.6,
            -18,
            notes(harp, "D4 A4 D5", 0.045) + notes(celesta, "A5 E6", 0.07, 0.13, 0.7),
            0.35,
        ),
        "goal": Effect(
            0.42, -19, notes(guitar, "A4 D5", 0.1) + notes(celesta, "A5 D6", 0.1, 0, 0.5), 0.25
        ),
        "locked": Effect(
            0.22,
            -19,
            [
                (0, 0.6, metal(720, 0.06)),
                (0, 0.8, wood(210)),
                (0.1, 0.6, metal(640, 0.08)),
                (0.1, 1, wood(170, 0.11)),
            ],
        ),
    }


def village() -> dict[str, Effect]:
    return {
        "door": Effect(
            0.5,
            -20,
            [
                (0, 0.6, metal(950, 0.05)),
                (0.04, 0.7, creak((70, 150, 110), 390, 0.32)),
                (0.34, 1, wood(140, 0.14)),
            ],
        ),
        "buy": Effect(
            0.5,
            -17,
            [
                (0, 0.8, scatter(2400, 3900, 6, 0.14, 0.1)),
                *notes(celesta, "D6 A6", 0.07, 0.13, 0.6),
            ],
        ),
        "cat": Effect(
            0.6,
            -18,
            [
                (
                    0,
                    1,
                    voice(
                        (560, 760, 800, 730, 620, 500),
                        (600, 1500, 1750, 1300, 900, 650),
                        0.56,
                        0.15,
                    ),
                )
            ],
        ),
        "gate": Effect(
            0.85,
            -18,
            [
                (0, 0.8, metal(520, 0.15)),
                (0.06, 0.55, creak((260, 520, 610, 430), 1050, 0.55)),
                (0.58, 1, metal(310, 0.27)),
                (0.58, 0.5, thud(100, 0.1)),
            ],
        ),
    }


def crypt() -> dict[str, Effect]:
    wingbeats = [
        (0.075 * index, 0.8 - 0.12 * index, whoosh((700, 350), 0.06)) for index in range(4)
    ]
    squeaks = [
        (start, 0.4, voice((2500, 2950, 2100), (2800, 2800), 0.06, 0.4)) for start in (0.02, 0.12)
    ]
    return {
        "unlock": Effect(
            0.4,
            -18,
            [
                (0, 0.4, scatter(2200, 3600, 4, 0.09)),
                (0.13, 0.6, castanet(1500, 0)),
                (0.21, 1, metal(780, 0.18)),
                (0.21, 0.8, thud(140, 0.1)),
            ],
            0.25,
        ),
        "stone_door": Effect(
            1.2,
            -16,
            [
                (0, 0.9, grind(190, 0.95)),
                (0, 0.35, creak((28, 40, 33), 240, 0.9)),
                (0.86, 0.8, thud(58, 0.33)),
                (0.87, 0.25, scatter(600, 2000, 8, 0.25)),
            ],
            0.3,
        ),
        "secret": Effect(
            1.0,
            -16,
            notes(celesta, "B4 C5 D#5 F#5 A5 B5", 0.08) + notes(harp, "B3 F#4", 0.02, 0.4, 0.7),
            0.5,
        ),
        "bones": Effect(
            0.4,
            -19,
            [(0, 1, scatter(520, 1500, 13, 0.32, 0.05)), (0, 0.3, burst(2600, 0.04))],
            0.25,
        ),
        "shade": Effect(
            0.7,
            -20,
            [
                (0, 0.8, whoosh((700, 1700, 600), 0.62)),
                (0, 0.6, voice((220, 262, 185), (330, 520, 300), 0.62, 0.3)),
                (0.04, 0.4, voice((311, 349, 247), (400, 600, 330), 0.6, 0.3)),
            ],
            0.7,
        ),
        "bat": Effect(0.32, -22, wingbeats + squeaks, 0.25),
        "enemy_die": Effect(
            0.55,
            -16,
            [
                (0, 0.6, thud(85, 0.2)),
                (0, 0.9, whoosh((2600, 900, 350), 0.42, 0.08)),
                *notes(celesta, "B5 F#6 B6", 0.06, 0.12, 0.2),
            ],
            0.3,
        ),
    }


def cavern() -> dict[str, Effect]:
    return {
        "jump": Effect(
            0.17,
            -23,
            [
                (0, 0.5, burst(900, 0.04)),
                (0, 0.8, whoosh((500, 1700), 0.15, 0.3)),
                (0, 0.5, voice((290, 400, 520), (450, 600), 0.11, 0)),
            ],
        ),
        "land": Effect(
            0.16,
            -23,
            [
                (0, 0.6, thud(95, 0.11)),
                (0, 1, burst(700, 0.1)),
                (0.02, 0.2, scatter(1400, 3000, 5, 0.09, 0.02)),
            ],
        ),
        "grab": Effect(
            0.17,
            -22,
            [(0, 1, burst(1100, 0.05)), (0, 0.4, thud(160, 0.06)), (0.03, 0.35, grind(1900, 0.12))],
        ),
        "crumble": Effect(
            0.75,
            -18,
            [
                (0, 0.7, burst(1400, 0.06)),
                (0, 0.7, decaying(grind(230, 0.7), 2)),
                (0.03, 1, scatter(280, 1900, 34, 0.62)),
            ],
            0.3,
        ),
        "fall": Effect(
            0.85,
            -18,
            [
                (0, 0.8, whoosh((1900, 900, 300), 0.8, 0.25)),
                (0, 0.6, decaying(voice((640, 600, 480, 330), (900, 800, 600), 0.7, 0.15), 2)),
            ],
            0.6,
        ),
        "spring": Effect(
            0.42,
            -17,
            [
                (0, 0.7, thud(110, 0.1)),
                (0, 1, twang(165, 0.4)),
                (0.02, 0.25, whoosh((600, 2400), 0.3)),
            ],
        ),
    }


def beacon() -> dict[str, Effect]:
    chord = [
        (0.25, 0.3, strings(key_hertz(key_number(name)), 1.3)) for name in "D3 A3 F#4 A4 D5".split()
    ]
    return {
        "roar": Effect(
            1.15,
            -13,
            [
                (0, 1, voice((62, 92, 88, 74, 52), (260, 560, 620, 480, 260), 1.05, 1)),
                (0.03, 0.5, voice((95, 139, 128, 80), (400, 800, 700, 350), 1, 1.4)),
                (0, 0.5, grind(420, 1)),
            ],
            0.35,
        ),
        "slam": Effect(
            0.7,
            -12,
            [
                (0, 1, thud(52, 0.6)),
                (0, 0.9, burst(420, 0.4)),
                (0, 0.6, burst(2100, 0.08)),
                (0.08, 0.3, scatter(350, 1900, 22, 0.52)),
            ],
            0.3,
        ),
        "stomp": Effect(
            0.32,
            -17,
            [
                (0, 1, thud(56, 0.28)),
                (0, 1, burst(380, 0.22)),
                (0.03, 0.12, scatter(700, 1800, 6, 0.18)),
            ],
            0.2,
        ),
        "clang": Effect(
            0.45,
            -15,
            [
                (0, 1, metal(587, 0.45)),
                (0, 0.5, metal(1370, 0.25)),
                (0, 0.7, burst(3200, 0.03)),
                (0, 0.4, thud(150, 0.07)),
            ],
            0.25,
        ),
        "orb": Effect(
            0.45,
            -19,
            [
                (0, 0.7, twang(262, 0.42)),
                (0, 0.5, twang(393, 0.42)),
                (0, 0.8, whoosh((500, 2600, 1500), 0.42)),
            ],
            0.5,
        ),
        "ignite": Effect(
            0.7,
            -15,
            [
                (0, 0.35, burst(3800, 0.05)),
                (0.02, 1, whoosh((140, 900, 520, 260), 0.62, 0.2)),
                (0.06, 0.5, thud(66, 0.35)),
                (0.1, 0.3, scatter(1500, 4200, 17, 0.5, 0.008)),
            ],
            0.25,
        ),
        "beacon": Effect(
            2.1,
            -12,
            [
                (0, 0.9, whoosh((120, 1100, 600, 300), 1.3, 0.25)),
                (0.3, 0.9, drum(73.4, 0)),
                (0.3, 0.5, metal(587.3, 1.2)),
                *chord,
                *notes(celesta, "D5 E5 F#5 A5 D6", 0.13, 0.35, 0.5),
                (0.4, 0.15, scatter(1500, 4200, 30, 1.4, 0.008)),
            ],
            0.4,
        ),
    }


def every_effect() -> dict[str, Effect]:
    return common() | village() | crypt() | cavern() | beacon()
