"""The colours of the painted valley, at dusk and at dawn."""

from dataclasses import dataclass

from lamplighter import palette as p
from lamplighter.front_paint import Ramp, finer, hazed, mixed


@dataclass(frozen=True)
class Mood:
    is_dawn: bool
    sky: Ramp  # From overhead down to the brightest of the horizon.
    cloud: Ramp
    haze: int
    valley_mist: int
    far_range: Ramp
    rock: Ramp
    snow: Ramp
    meadow: Ramp
    foliage: Ramp
    crag: Ramp
    shadow: int
    darkness: float  # How far the village's own colours sink into the shadow.

    def dimmed(self, ramp: Ramp) -> Ramp:
        return hazed(ramp, self.shadow, self.darkness)


DUSK = Mood(
    is_dawn=False,
    sky=finer((*p.NIGHT[:4], *p.DUSK), 3),
    cloud=(p.NIGHT[2], p.NIGHT[3], *p.DUSK[:4]),
    haze=mixed(p.NIGHT[4], p.DUSK[1], 0.35),
    valley_mist=p.NIGHT[3],
    far_range=finer((p.NIGHT[3], p.DUSK[0], p.DUSK[1], p.DUSK[2]), 2)[:6],
    rock=(p.NIGHT[1], mixed(*p.NIGHT[1:3], 0.6), p.NIGHT[2], p.NIGHT[3], *p.DUSK[:2]),
    snow=(
        p.NIGHT[1],
        mixed(p.NIGHT[2], p.SLATE[2], 0.2),
        p.NIGHT[4],
        p.PLUM[3],
        p.DUSK[2],
        p.DUSK[3],
    ),
    meadow=finer((p.NIGHT[1], *hazed(p.GRASS[:4], p.WATER[0], 0.6)), 2)[1:8],
    foliage=hazed((p.NIGHT[0], *p.LEAF[:4]), p.NIGHT[1], 0.5),
    crag=p.NIGHT[:3],
    shadow=p.NIGHT[2],
    darkness=0.56,
)

DAWN = Mood(
    is_dawn=True,
    sky=finer((*p.WATER[1:3], *p.SLATE[3:], p.PLASTER[2], p.DUSK[4], *p.FLAME[3:]), 3),
    cloud=(p.SLATE[3], p.PLUM[4], p.SKIN[3], p.DUSK[4], p.SKIN[4], p.FLAME[4]),
    haze=mixed(p.DUSK[4], p.PLASTER[3], 0.4),
    valley_mist=p.DUSK[4],
    far_range=hazed(finer((p.NIGHT[4], p.PLUM[3], p.DUSK[3], p.DUSK[4]), 2), p.SKIN[3], 0.3)[:6],
    rock=(p.NIGHT[3], p.STONE[1], p.NIGHT[4], p.CAVE[4], *p.SANDSTONE[2:4]),
    snow=(p.SLATE[3], p.SLATE[3], p.SLATE[4], p.PLUM[4], p.SKIN[4], p.FLAME[4]),
    meadow=hazed(finer(p.GRASS[1:], 2), p.AUTUMN[3], 0.1),
    foliage=p.LEAF,
    crag=(p.CAVE[0], p.CAVE[1], *p.EARTH[:2]),
    shadow=p.DUSK[3],
    darkness=0.1,
)
