"""Strips that compare the players, with a row for each."""

from collections.abc import Mapping, Sequence

from engine.camping.campground import capacity
from engine.camping.cards import Token
from engine.camping.state import Sitting
from engine.camping.view import View
from render.camping import terms
from render.camping.pictures import parts, symbols
from render.camping.pictures.strips import EDGE, INNER, Strip
from render.camping.terms import dotted, pair
from render.kit import palette as ink
from render.kit import scenery
from render.kit.canvas import WIDTH, Box, Canvas, Picture, piece
from render.kit.words import lines, short
from render.text import _

_ROW = Box(EDGE, 6, INNER, 54)
_COLUMNS = Box(344, 6, WIDTH - EDGE - 344, 54).grid(3)


def banner(view: View) -> Strip:
    """A summer is one wait, so it is not named after the first of its two phases."""
    phase, theme = _(terms.PHASES[view.phase]), symbols.THEMES[view.phase]
    if view.sitting is Sitting.SUMMER:
        phase, theme = _("Summer"), ink.DAWN
    season = terms.season(view.season)
    return Strip(pair(season, phase), lambda: [[scenery.banner(theme, phase, season)]])


def standings(view: View, names: Sequence[str]) -> Strip:
    captions = _("Points"), _("Money"), _("Capacity")
    camps = [seat.camp for seat in view.seats]
    rows = [(str(c.score), terms.money(c.money), str(capacity(view.cards, c))) for c in camps]
    told = [
        pair(f"**{short(name)}**", dotted(*map(pair, captions, cells)))
        for name, cells in zip(names, rows, strict=True)
    ]
    return Strip(
        lines(*told),
        lambda: [[_captions(captions)], *[[_standing(n, names[n], r)] for n, r in enumerate(rows)]],
    )


@piece
def _captions(captions: tuple[str, ...]) -> Picture:
    canvas = Canvas(WIDTH, 42)
    for caption, box in zip(captions, _COLUMNS, strict=True):
        canvas.text(caption, box._replace(h=36), fill=ink.SLATE, align="centre")
    return canvas


def _blank(seat: int, name: str, end: int) -> Canvas:
    canvas = Canvas(WIDTH, _ROW.bottom)
    canvas.panel(_ROW, ink.CREAM)
    parts.name_tag(canvas, seat, name, _ROW._replace(x=EDGE + 8, w=end - EDGE - 12))
    return canvas


@piece
def _standing(seat: int, name: str, cells: tuple[str, ...]) -> Picture:
    canvas = _blank(seat, name, _COLUMNS[0].x)
    for cell, box, fill in zip(cells, _COLUMNS, (ink.INK, ink.FOREST, ink.SLATE), strict=True):
        canvas.text(cell, box.inset(4), 40, fill, "centre", bold=True)
    return canvas


def holding(seat: int, name: str, tokens: Mapping[Token, int]) -> Strip:
    """A player, and some tokens of theirs."""
    return Strip(
        pair(f"**{short(name)}**", terms.tokens(tokens)),
        lambda: [[_holding(seat, name, tuple(terms.counted(tokens).items()))]],
    )


@piece
def _holding(seat: int, name: str, tokens: tuple[tuple[Token, int], ...]) -> Picture:
    left = min(_COLUMNS[0].x + 40, _ROW.right - 4 - parts.counted_width(dict(tokens)))
    canvas = _blank(seat, name, left)
    parts.counted_tokens(canvas, dict(tokens), left, _ROW.cy)
    return canvas
