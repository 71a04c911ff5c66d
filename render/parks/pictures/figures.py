"""The playing pieces: tokens, hikers and points. Each has a shape of its own."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from engine.parks.cards import FOREST, MOUNTAIN, SUN, WATER, Token
from render.kit import palette as ink
from render.kit.canvas import Box, Canvas
from render.kit.lettering import text_width
from render.kit.palette import SEATS, Colour
from render.kit.sprites import Point

THEMES = (ink.SPRING, ink.SUMMER, ink.AUTUMN, ink.WINTER)
SIZE = 40


class Icon(NamedTuple):
    name: str
    colour: Colour = ink.INK
    outline: Colour | None = None


class Points(NamedTuple):
    """Points are always on a shield."""

    number: int


Glyph: TypeAlias = Token | Icon | Points | str  # a string is figures and signs, never words

ARROW = Icon("arrow-right-thin")
CAMERA = Icon("camera")
CAMPFIRE = Icon("fire", ink.RED)
CANTEEN = Icon("bottle-tonic", ink.TEAL)
GEAR = Icon("bag-personal", ink.FOREST)
MARKER = Icon("flag-variant", ink.BERRY)
PHOTO = Icon("image", ink.PLUM)
RANGER = Icon("hat-fedora", ink.PINE)
RESERVED = Icon("bookmark", ink.RUST)
SWAP = Icon("swap-horizontal-bold")
TICK = Icon("check-bold", ink.FOREST)

_RAYS = [
    (reach * math.sin(n * math.pi / 8), -reach * math.cos(n * math.pi / 8))
    for n, reach in enumerate((0.5, 0.35) * 8)
]
_PINE = [(0, -0.48), (0.24, -0.12), (0.13, -0.12), (0.38, 0.28), (0.08, 0.28), (0.08, 0.46)]
_PEAKS = [(-0.47, 0.38), (-0.08, -0.42), (0.13, -0.04), (0.24, -0.16), (0.47, 0.38)]
_SHIELD = [(0, -0.5), (0.2, -0.43), (0.44, -0.43), (0.44, 0.14), (0.3, 0.36), (0, 0.54)]


def _mirrored(half: Sequence[Point]) -> list[Point]:
    return [*half, *((-across, down) for across, down in reversed(half))]


def _shape(
    canvas: Canvas, outline: Sequence[Point], x: int, y: int, size: int, fill: Colour
) -> None:
    canvas.polygon([(x + across * size, y + down * size) for across, down in outline], fill)


def token(canvas: Canvas, kind: Token, x: int, y: int, size: int) -> None:
    """In one ink each: an outline would double their share of a file."""
    if kind is FOREST:
        _shape(canvas, _mirrored(_PINE), x, y, size, ink.FOREST)
    elif kind is MOUNTAIN:
        _shape(canvas, _PEAKS, x, y, size, ink.RED)
    elif kind is SUN:
        _shape(canvas, _RAYS, x, y, size, ink.ORANGE)
    elif kind is WATER:
        canvas.icon("water", x, y, size * 6 // 5, ink.LAKE)
    else:
        canvas.icon("paw", x, y, size, ink.BARK)


def badge(seat: int) -> Icon:
    return Icon(SEATS[seat].shape, SEATS[seat].colour, ink.INK)


def _width(glyph: Glyph) -> int:
    return SIZE if isinstance(glyph, Token | Icon | Points) else text_width(glyph, 32, True) + 2


def width(glyphs: Sequence[Glyph]) -> int:
    return sum(map(_width, glyphs))


def row(canvas: Canvas, glyphs: Sequence[Glyph], box: Box, colour: Colour = ink.INK) -> None:
    """Glyphs side by side in the middle of a box. If it is too narrow they overlap."""
    spare = box.w - width(glyphs)
    x, overlap = box.x + max(0, spare // 2), max(0, -spare) // max(1, len(glyphs) - 1)
    for glyph in glyphs:
        across = _width(glyph)
        if isinstance(glyph, Token):
            token(canvas, glyph, x + across // 2, box.cy, SIZE - 2)
        elif isinstance(glyph, Icon):
            canvas.icon(glyph.name, x + across // 2, box.cy, SIZE - 4, glyph.colour, glyph.outline)
        elif isinstance(glyph, Points):
            points(canvas, glyph.number, x + across // 2, box.cy - 1, SIZE + 2)
        else:
            canvas.text(glyph, Box(x, box.cy - 18, across, 36), 32, colour, "centre", bold=True)
        x += across - overlap


def points(canvas: Canvas, number: int, x: int, y: int, size: int) -> None:
    _shape(canvas, _mirrored(_SHIELD), x, y, size, ink.BARK)
    box = Box(x - size // 2, y - size // 2, size, size)
    canvas.text(str(number), box, max(29, size * 3 // 5), ink.CREAM, "centre", bold=True)
