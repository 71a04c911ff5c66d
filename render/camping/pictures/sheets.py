"""The score sheets: one for each season, and one for the game."""

from collections.abc import Sequence

from engine.camping.scoring import MONEY_PER_POINT, RATING_BANDS
from engine.camping.state import Final, Sheet
from engine.game import Result
from render import presenter
from render.camping.pictures import parts, symbols
from render.camping.pictures.strips import EDGE, INNER, Strip
from render.camping.terms import dotted, pair, signed
from render.kit import palette as ink
from render.kit import scoresheet
from render.kit.canvas import WIDTH, Box, Canvas, Picture, piece
from render.kit.scoresheet import Line, points
from render.kit.words import lines, short
from render.text import _, ngettext

_ROW = 42
_FIGURES = Box(290, 0, WIDTH - EDGE - 290, _ROW)


def _told(label: str, cells: Sequence[str]) -> str:
    return pair(label, dotted(*[cell or "0" for cell in cells]))


def scored(sheets: Sequence[Sheet]) -> dict[str, list[int]]:
    """Each way to score in a season, and its points on each sheet."""
    return {
        _("Guests"): [s.sites for s in sheets],
        _("Cabins"): [s.cabins for s in sheets],
        # Translators: Tiles that hold three guests of their own kind.
        _("Correct tiles"): [s.correct_tiles for s in sheets],
        _("Most Premiums"): [s.most_premiums for s in sheets],
        _("Animals"): [s.animals for s in sheets],
        _("Tidy"): [s.tidy for s in sheets],
        _("Unkempt"): [s.unkempt for s in sheets],
    }


def season(sheets: Sequence[Sheet]) -> Strip:
    """A column for each seat. Rows in which nobody has anything are left out."""
    earned = {
        _("Rent"): [s.income for s in sheets],
        # Translators: Money that goes to players who trail the leader.
        _("Fundraising"): [s.fundraising for s in sheets],
    }
    rows = [(what, tuple(map(_points, each)), ink.CREAM) for what, each in scored(sheets).items()]
    rows.append((_("This season"), tuple([signed(s.points) for s in sheets]), ink.BUTTER))
    rows += [(what, tuple(map(_cash, each)), ink.LEAF) for what, each in earned.items()]
    rows = [row for row in rows if any(row[1])]
    return Strip(
        lines(*[_told(label, cells) for label, cells, _fill in rows]),
        lambda: [[_badges(len(sheets))], *[[_row(*row)] for row in rows]],
    )


def _points(number: int) -> str:
    return signed(number).removeprefix("+") if number else ""


def _cash(thousands: int) -> str:
    """The same in every language, since six columns leave no room for a longer form."""
    return f"${thousands}k" if thousands else ""


@piece
def _badges(players: int) -> Picture:
    canvas = Canvas(WIDTH, 58)
    for seat, column in enumerate(_FIGURES.grid(players)):
        canvas.badge(seat, column.cx, 34, 40)
    return canvas


@piece
def _row(label: str, cells: tuple[str, ...], fill: ink.Colour) -> Picture:
    canvas, strong = Canvas(WIDTH, _ROW + 2), fill == ink.BUTTER
    canvas.rect(Box(EDGE, 0, INNER, _ROW), fill)
    canvas.text(label, Box(EDGE + 8, 0, _FIGURES.x - EDGE - 8, _ROW), bold=strong)
    for cell, column in zip(cells, _FIGURES.grid(len(cells)), strict=True):
        colour = ink.RED if cell.startswith("−") and not strong else ink.INK
        canvas.text(cell, column.inset(1, 0), 32, colour, "centre", strong)
    return canvas


def _final_rows(finals: Sequence[Final]) -> list[Line]:
    # Translators: The row of points for money: one for each {money}.
    per_point = _("Per {money}", money=_cash(MONEY_PER_POINT))
    return [
        points("calendar", _("Seasons"), [f.seasons for f in finals]),
        # Translators: Points for Project and Amenity tokens drawn in the last season.
        points("hammer", _("Tokens left"), [f.tokens for f in finals]),
        points(symbols.MONEY, per_point, [f.money for f in finals]),
        points("star", _("Amenities"), [f.stars for f in finals]),
        points("medal", _("Bonus"), [sum(n for _card, n in f.bonuses) for f in finals]),
        points(symbols.POINTS, _("Total"), [f.total for f in finals], ink.GOLD),
    ]


def result(finals: Sequence[Final]) -> Result:
    return Result.ranked([(final.total,) for final in finals])


def final_sheet(finals: Sequence[Final], names: Sequence[str], places: Sequence[int]) -> Picture:
    ratings = [(final.rating, len(RATING_BANDS) + 1) for final in finals]
    solo = ngettext("A {count}-star campground", "A {count}-star campground", finals[0].rating)
    names = [parts.clipped(name) for name in names]
    return scoresheet.final(names, result(finals), _final_rows(finals), solo, ratings, places)


def final(
    finals: Sequence[Final], names: Sequence[str], places: Sequence[int]
) -> presenter.Picture:
    rated = [
        f"**{short(names[n])}** {each.total}, {each.rating}★ ({places[n]})"
        for n, each in enumerate(finals)
    ]
    told = lines(dotted(*rated), *[_told(row.label, row.cells) for row in _final_rows(finals)])
    return presenter.Picture(told, lambda: final_sheet(finals, names, places).png())
