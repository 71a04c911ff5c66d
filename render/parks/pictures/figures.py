"""The playing pieces: tokens, hikers, Rangers and points. Each has a shape of its own."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from engine.parks.cards import FOREST, MOUNTAIN, SUN, WATER, Token
from render.kit import palette as ink
from render.kit.canvas import Box, Canvas
from render.kit.lettering import text_width
from render.kit.palette import Colour
from render.kit.sprites import Point

THEMES = (ink.SPRING, ink.SUMMER, ink.AUTUMN, ink.WINTER)
RANGER = -1  # stands in for a seat


class Icon(NamedTuple):
    name: str
    colour: Colour = ink.INK


Glyph: TypeAlias = Token | Icon | str

CAMERA = Icon("camera")
CAMPFIRE = Icon("campfire", ink.RED)
DOUSED = Icon("smoke", ink.SLATE)
CANTEEN = Icon("bottle-tonic", ink.TEAL)
GEAR = Icon("bag-personal", ink.FOREST)
MARKER = Icon("flag-variant", ink.BERRY)
PHOTO = Icon("image", ink.PLUM)
RESERVED = Icon("bookmark", ink.RUST)

_RAYS = [
    (reach * math.sin(n * math.pi / 8), -reach * math.cos(n * math.pi / 8))
    for n, reach in enumerate((0.5, 0.35) * 8)
]
_PINE = [(0, -0.48), (0.24, -0.12), (0.13, -0.12), (0.38, 0.28), (0.08, 0.28), (0.08, 0.46)]
_PEAKS = [(-0.47, 0.38), (-0.08, -0.42), (0.13, -0.04), (0.24, -0.16), (0.47, 0.38)]
_SNOW = [(-0.23, -0.09), (-0.08, -0.4), (0.08, -0.11), (-0.02, -0.02), (-0.11, -0.13)]
_SHIELD = [(0, -0.5), (0.2, -0.43), (0.44, -0.43), (0.44, 0.14), (0.3, 0.36), (0, 0.54)]


def _mirrored(half: Sequence[Point]) -> list[Point]:
    return [*half, *((-across, down) for across, down in reversed(half))]


def _cut_out(
    canvas: Canvas, outline: Sequence[Point], x: int, y: int, size: int, fill: Colour, rim: int
) -> None:
    points = [(x + across * size, y + down * size) for across, down in outline]
    if rim:
        canvas.line([*points, points[0]], ink.INK, rim)
    canvas.polygon(points, fill)


def token(canvas: Canvas, kind: Token, x: int, y: int, size: int) -> None:
    rim = max(4, size // 12)
    if kind is FOREST:
        _cut_out(canvas, _mirrored(_PINE), x, y, size, ink.FOREST, rim)
    elif kind is MOUNTAIN:
        _cut_out(canvas, _PEAKS, x, y, size, ink.RED, rim)
        _cut_out(canvas, _SNOW, x, y, size, ink.CREAM, 0)
    elif kind is SUN:
        _cut_out(canvas, _RAYS, x, y, size, ink.ORANGE, rim)
        canvas.disc(x, y, size * 3 // 10, ink.GOLD)
    elif kind is WATER:
        canvas.icon("water", x, y, size * 6 // 5, ink.LAKE, ink.INK)
        canvas.disc(x - size // 8, y + size // 6, size // 11, ink.SKY)
    else:
        canvas.icon("paw", x, y, size, ink.TAN, ink.INK)


def _width(glyph: Glyph, size: int) -> int:
    return size if isinstance(glyph, Token | Icon) else text_width(glyph, 30, True) + 6


def row(
    canvas: Canvas, glyphs: Sequence[Glyph], box: Box, size: int = 40, centred: bool = True
) -> None:
    """Tokens, icons and words side by side. Tokens and icons shrink until all fit."""
    while size > 20 and sum(_width(glyph, size) + 2 for glyph in glyphs) > box.w:
        size -= 2
    widths = [_width(glyph, size) + 2 for glyph in glyphs]
    x = box.cx - sum(widths) // 2 if centred else box.x
    for glyph, width in zip(glyphs, widths, strict=True):
        if isinstance(glyph, Token):
            token(canvas, glyph, x + width // 2, box.cy, size - 4)
        elif isinstance(glyph, Icon):
            canvas.icon(glyph.name, x + width // 2, box.cy, size, glyph.colour)
        else:
            canvas.text(glyph, Box(x, box.cy - 18, width, 36), 30, align="centre", bold=True)
        x += width


def points(canvas: Canvas, number: int, x: int, y: int, size: int = 60) -> None:
    """Points are always on a shield."""
    _cut_out(canvas, _mirrored(_SHIELD), x, y, size, ink.CREAM, 0)
    _cut_out(canvas, _mirrored(_SHIELD), x, y, size - 8, ink.BARK, 0)
    box = Box(x - size // 3, y - size // 3 - 2, 2 * size // 3, 2 * size // 3 + 2)
    canvas.text(str(number), box, max(29, size * 3 // 5), ink.CREAM, "centre", bold=True)


def hiker(canvas: Canvas, seat: int, x: int, foot: int) -> None:
    """76 px tall. A hiker's body is its seat's badge; a Ranger has a uniform and a wide hat."""
    for side in (-1, 1):
        canvas.line([(x + 4 * side, foot - 24), (x + 10 * side, foot - 3)], ink.INK, 8)
    canvas.disc(x, foot - 62, 11, ink.INK)
    canvas.disc(x, foot - 62, 8, ink.PEACH)
    if seat == RANGER:
        canvas.panel(Box(x - 17, foot - 53, 34, 38), ink.PINE, 9, ink.INK, 2)
        canvas.icon("star", x, foot - 35, 26, ink.GOLD)
        canvas.panel(Box(x - 9, foot - 77, 18, 14), ink.BARK, 6)
        canvas.line([(x - 19, foot - 66), (x + 19, foot - 66)], ink.BARK, 6)
    else:
        canvas.line([(x + 25, foot - 2), (x + 21, foot - 52)], ink.BARK, 4)
        canvas.badge(seat, x, foot - 34, 44)
