"""The inks that every picture is printed with, the themes made of them, and the seats' colours.

Draw only with these inks. A picture is saved with one fixed palette, which holds each ink exactly
and spends its other entries on the blends along smooth edges; any other colour would be shifted.
"""

from dataclasses import dataclass
from functools import cache
from itertools import chain, combinations

from PIL import Image

Colour = tuple[int, int, int]

INKS: list[Colour] = []


def _ink(red: int, green: int, blue: int) -> Colour:
    """Channels are multiples of 4, since Pillow looks colours up by their top six bits."""
    INKS.append((red, green, blue))
    return red, green, blue


@cache
def number_of(ink: Colour) -> int:
    """Its place in the fixed palette."""
    return INKS.index(ink)


# Dark inks: each is readable on CREAM and PAPER, and they on it.
INK = _ink(32, 40, 44)
SLATE = _ink(80, 92, 96)
BARK = _ink(108, 72, 48)
NIGHT = _ink(28, 48, 84)
PINE = _ink(24, 76, 64)
FOREST = _ink(40, 112, 68)
TEAL = _ink(12, 112, 120)
LAKE = _ink(36, 96, 168)
PLUM = _ink(112, 64, 140)
BERRY = _ink(180, 48, 112)
RED = _ink(184, 48, 40)
RUST = _ink(164, 76, 28)

# Middle and light inks: INK is readable on each.
MOSS = _ink(116, 164, 88)
STEEL = _ink(120, 152, 184)
ORANGE = _ink(236, 132, 52)
OCHRE = _ink(200, 152, 60)
TAN = _ink(204, 172, 124)
STONE = _ink(172, 176, 168)
GOLD = _ink(248, 192, 56)
MEADOW = _ink(172, 200, 116)
MINT = _ink(148, 204, 188)
SKY = _ink(152, 204, 228)
LILAC = _ink(204, 180, 224)
ROSE = _ink(244, 188, 184)
PEACH = _ink(248, 200, 148)
SAND = _ink(232, 212, 172)
LEAF = _ink(212, 228, 168)
BUTTER = _ink(252, 228, 148)
ICE = _ink(212, 232, 236)
PAPER = _ink(244, 232, 208)
CREAM = _ink(252, 248, 236)


@dataclass(frozen=True, slots=True, eq=False)  # quick to look up in a cache
class Theme:
    """The inks of a landscape, from back to front. `deep` suits bands that carry CREAM text."""

    sky: Colour
    sun: Colour
    far: Colour
    near: Colour
    trees: Colour
    ground: Colour
    deep: Colour


SPRING = Theme(ICE, GOLD, MINT, MOSS, FOREST, LEAF, FOREST)
SUMMER = Theme(SKY, BUTTER, STEEL, MOSS, PINE, MEADOW, PINE)
AUTUMN = Theme(PEACH, CREAM, ORANGE, RUST, BARK, SAND, BARK)
WINTER = Theme(ICE, CREAM, STEEL, SKY, NIGHT, CREAM, NIGHT)
DAWN = Theme(BUTTER, ORANGE, TAN, MOSS, PINE, LEAF, TEAL)
DUSK = Theme(ROSE, CREAM, LILAC, PLUM, NIGHT, LILAC, PLUM)
MIDNIGHT = Theme(NIGHT, BUTTER, LAKE, TEAL, INK, PINE, NIGHT)


@dataclass(frozen=True, slots=True)
class Seat:
    """A seat is told by its shape (an icon's name) as well as by its colour."""

    colour: Colour
    shape: str


SEATS = (
    Seat(RED, "circle"),
    Seat(LAKE, "square-rounded"),
    Seat(GOLD, "triangle"),
    Seat(PLUM, "star"),  # without red, it is the same blue as the second
    Seat(MINT, "plus-thick"),
    Seat(ORANGE, "heart"),
)


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        value / 3294.6 if value <= 10 else ((value / 255 + 0.055) / 1.055) ** 2.4
        for value in colour
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Colour, other: Colour) -> float:
    """The WCAG contrast ratio; text needs 4.5."""
    dark, light = sorted((_luminance(one), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@cache
def readable_on(background: Colour) -> Colour:
    """INK or CREAM, whichever stands out more."""
    return max(INK, CREAM, key=lambda ink: contrast(ink, background))


@cache
def fixed_palette() -> Image.Image:
    """The palette as Pillow wants it: the inks in order, then their commonest blends."""
    pairs = list(combinations(INKS, 2))
    lettered = [pair for pair in pairs if INK in pair or CREAM in pair or PAPER in pair]
    blends = bytes(
        (a + b) // 2 for one, other in pairs + lettered * 6 for a, b in zip(one, other, strict=True)
    )
    palette = Image.frombytes("RGB", (len(blends) // 3, 1), blends).quantize(256 - len(INKS))
    palette.putpalette([*chain(*INKS), *(palette.getpalette() or ())][:768])
    return palette


@cache
def colours() -> bytes:
    """The fixed palette's red, green and blue, entry by entry."""
    return bytes(fixed_palette().getpalette() or ())
