"""Tokens and players' names, which several pictures share."""

from collections.abc import Mapping

from engine.camping.cards import ANIMAL, CABIN, CAMPER, GUESTS, TENT, Token
from render.camping.pictures import symbols
from render.kit import headings
from render.kit import palette as ink
from render.kit.canvas import WIDTH, Box, Canvas, Picture, piece
from render.kit.lettering import text_width
from render.kit.palette import Colour, readable_on
from render.kit.words import clip_name

_NAME = 20  # as much of a name as `words.short` puts in a description


def figure(canvas: Canvas, kind: Token, x: int, y: int, size: int, fill: Colour) -> None:
    """A token's emblem. Tents and cabins are our own, since their icons are too thin when small."""
    if kind is TENT:
        half = [(0.0, -0.44), (0.52, 0.34), (0.17, 0.34), (0.0, -0.04)]
    elif kind is CABIN:
        half = [(0.0, -0.46), (0.52, -0.02), (0.36, -0.02), (0.36, 0.38), (0.11, 0.38)]
        half += [(0.11, 0.08), (0.0, 0.08)]
    else:
        # The caravan's icon leaves more room around it than the others.
        canvas.icon(
            symbols.TOKENS[kind].icon, x, y, size * 6 // 5 if kind is CAMPER else size, fill
        )
        return
    outline = half + [(-across, down) for across, down in reversed(half)]
    canvas.polygon([(x + round(a * size), y + round(d * size)) for a, d in outline], fill)


def chip(canvas: Canvas, kind: Token, x: int, y: int, radius: int) -> None:
    """A token without its emblem. Whatever can stand on a site is round; the rest are square."""
    colour, rim = symbols.TOKENS[kind].colour, max(2, radius // 12)
    if kind in GUESTS or kind is ANIMAL:
        canvas.disc(x, y, radius, ink.INK)
        canvas.disc(x, y, radius - rim, colour)
    else:
        canvas.panel(Box(x, y, 0, 0).inset(rim - radius), colour, radius // 3, ink.INK, rim)


def token(canvas: Canvas, kind: Token, x: int, y: int, radius: int) -> None:
    chip(canvas, kind, x, y, radius)
    face = symbols.TOKENS[kind].colour
    if kind is CABIN:  # light, since its red and a Tent's green can look alike
        face = symbols.TOKENS[kind].tint
        canvas.disc(x, y, radius * 4 // 5, face)
    figure(canvas, kind, x, y, radius * (6 if kind is CABIN else 7) // 5, readable_on(face))


def counted_tokens(canvas: Canvas, counts: Mapping[Token, int], x: int, y: int) -> None:
    """Tokens in a row from `x`, each followed by its number."""
    for kind, count in counts.items():
        token(canvas, kind, x + 19, y, 19)
        canvas.text(str(count), Box(x + 41, y - 18, text_width(str(count)) + 4, 36), bold=True)
        x += counted_width({kind: count})


def counted_width(counts: Mapping[Token, int]) -> int:
    return sum([50 + text_width(str(count)) for count in counts.values()])


@piece
def token_line(caption: str, counts: tuple[tuple[Token, int], ...]) -> Picture:
    """A caption, and counted tokens after it or, if there is no room, under it."""
    left, width = 24 + text_width(caption) + 14, counted_width(dict(counts))
    x, y = (left, 31) if left + width <= WIDTH - 12 else (24, 71)
    canvas = Canvas(WIDTH, y + 21)
    canvas.text(caption, Box(24, 13, WIDTH - 48, 36))
    counted_tokens(canvas, dict(counts), x, y)
    return canvas


def clipped(name: str) -> str:
    return clip_name(name, _NAME)


def name_tag(canvas: Canvas, seat: int, name: str, box: Box) -> None:
    headings.name_tag(canvas, seat, clipped(name), box, 32)
