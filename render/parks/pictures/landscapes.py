"""Each Park's own landscape. Its name picks the subject and the hour; its terrain does the rest."""

import re
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from render.kit import palette as ink
from render.kit.canvas import Picture, piece
from render.kit.palette import Theme
from render.parks.pictures import landmarks
from render.parks.pictures.easel import Easel

Landmark = Callable[[Easel], None]


class Terrain(NamedTuple):
    forest: int
    mountain: int
    sun: int
    water: int


# The first of these that begins a word of the name.
_SUBJECTS: dict[str, Landmark] = {
    "gateway": landmarks.gateway,
    "arch": landmarks.arch,
    "bryce|badland|pinnacle|roosevelt": landmarks.hoodoos,
    "sequoia|redwood|kings|olympic": landmarks.giants,
    "canyon|zion|gorge": landmarks.canyon,
    "verde": landmarks.dwelling,
    "mesa|capitol|bend|guadalupe|butte": landmarks.buttes,
    "cave": landmarks.cave,
    "dune|sand": landmarks.dunes,
    "saguaro|cact|desert": landmarks.cacti,
    "joshua": landmarks.joshua_tree,
    "channel|stack": landmarks.stacks,
    "acadia|isle|cape|coast": landmarks.coast,
    "island|samoa|tortuga|biscayne|beach": landmarks.island,
    "glacier|arctic|fjord|wrangell": landmarks.glacier,
    "volcan|haleakala|rainier|crater": landmarks.volcano,
    "yellowstone|geyser|springs": landmarks.geyser,
    "everglade|congaree|swamp|marsh": landmarks.marsh,
    "yosemite|cascade|cuyahoga|falls": landmarks.falls,
    "smoky|shenandoah|ridge|hills": landmarks.ridges,
}
_BY_TERRAIN = (landmarks.woods, landmarks.peaks, landmarks.buttes, landmarks.coast)
# These have their own water and plants, or would look wrong with any.
_COMPLETE = (
    landmarks.cave,
    landmarks.island,
    landmarks.marsh,
    landmarks.cacti,
    landmarks.joshua_tree,
)
_DRY = (landmarks.peaks, landmarks.ridges, landmarks.buttes, landmarks.volcano, landmarks.woods)

_WARM = (
    Theme(ink.PEACH, ink.CREAM, ink.ORANGE, ink.OCHRE, ink.PINE, ink.GOLD, ink.RUST),
    Theme(ink.BUTTER, ink.ORANGE, ink.TAN, ink.MOSS, ink.PINE, ink.OCHRE, ink.BARK),
    Theme(ink.ROSE, ink.BUTTER, ink.BERRY, ink.OCHRE, ink.NIGHT, ink.ORANGE, ink.PLUM),
)
_COOL = (
    Theme(ink.SKY, ink.GOLD, ink.STEEL, ink.MOSS, ink.PINE, ink.MEADOW, ink.LAKE),
    Theme(ink.MINT, ink.BUTTER, ink.STEEL, ink.FOREST, ink.PINE, ink.MEADOW, ink.NIGHT),
    Theme(ink.LILAC, ink.BUTTER, ink.STEEL, ink.TEAL, ink.NIGHT, ink.MOSS, ink.PLUM),
)
_NIGHT = replace(ink.MIDNIGHT, deep=ink.INK, ground=ink.TEAL)
_WINTER = Theme(ink.SKY, ink.BUTTER, ink.STEEL, ink.CREAM, ink.NIGHT, ink.CREAM, ink.LAKE)


def _mentions(name: str, starts: str) -> bool:
    return re.search(rf"\b(?:{starts})", name, re.IGNORECASE) is not None


def subject(name: str, terrain: Terrain) -> Landmark:
    named = (landmark for starts, landmark in _SUBJECTS.items() if _mentions(name, starts))
    return next(named, _BY_TERRAIN[terrain.index(max(terrain))])


def theme(name: str, terrain: Terrain) -> Theme:
    if _mentions(name, "night"):
        return _NIGHT
    if _mentions(name, "winter"):
        return _WINTER
    return Random(name).choice(_WARM if terrain.sun > terrain.water else _COOL)


@piece
def landscape(name: str, terrain: Terrain, width: int, height: int) -> Picture:
    """The sun grows with a Park's Sun, the lake with its Water and the pines with its Forest."""
    inks, landmark = theme(name, terrain), subject(name, terrain)
    art = Easel(width, height, inks, name, mirrored=sum(name.encode()) % 2 == 1)
    spread = art.chance.uniform
    art.sky(spread(68, 82), spread(24, 32), 6 + 3 * min(terrain.sun, 5))
    if inks is not _NIGHT:
        if terrain.water:
            art.cloud(spread(14, 26), spread(18, 28), 26)
        else:
            art.birds(spread(10, 18), spread(18, 26))
    landmark(art)
    if terrain.water and landmark in _DRY:
        art.water(90 - 3 * min(terrain.water, 4))
    if landmark not in _COMPLETE:
        for x in (92, 6, 81, 17, 99, 27, 71, -1)[: 2 * terrain.forest]:
            art.pine(x, 103, spread(18, 26) + abs(x - 50) / 3)
    if inks is _WINTER:
        art.specks(50, 90)
    return art.canvas
