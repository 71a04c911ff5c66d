"""Score sheets: a table with a column for each seat, and the podium that ends a game."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.game import Result
from render.kit import headings, scenery
from render.kit import palette as ink
from render.kit.canvas import MARGIN, WIDTH, Box, Canvas, Picture, piece
from render.kit.lettering import SMALLEST, player_name, text_width
from render.kit.palette import Colour, readable_on
from render.text import _

_INNER = WIDTH - 2 * MARGIN
_LINE = 52
_LABELS = 252
_PODIUM = 380
_RANK = 62


class Line(NamedTuple):
    icon: str
    label: str
    cells: Sequence[str]  # by seat
    band: Colour | None = None


def points(icon: str, label: str, values: Sequence[int], band: Colour | None = None) -> Line:
    cells = [str(value).replace("-", "−") if value or band else "" for value in values]
    return Line(icon, label, cells, band)


def table_height(lines: Sequence[Line]) -> int:
    return _LINE * (len(lines) + 1) + 20


def table(canvas: Canvas, top: int, seats: Sequence[int], lines: Sequence[Line]) -> None:
    sheet = Box(MARGIN, top, _INNER, table_height(lines))
    canvas.panel(sheet, ink.CREAM)
    columns = Box(sheet.x + _LABELS, 0, _INNER - _LABELS - 4, 0).grid(len(seats))
    for seat, column in zip(seats, columns, strict=True):
        canvas.badge(seat, column.cx, top + 32)
    for n, line in enumerate(lines):
        row = Box(sheet.x, top + 8 + _LINE * (n + 1), _INNER, _LINE)
        fill = line.band or (ink.CREAM if n % 2 else ink.PAPER)
        canvas.rect(row.inset(4, 1), fill)
        text, strong = readable_on(fill), line.band not in (None, ink.LEAF)
        canvas.icon(line.icon, row.x + 32, row.cy, 36, text if line.band else ink.BARK)
        canvas.text(line.label, Box(row.x + 58, row.y, _LABELS - 58, _LINE), 30, text, bold=strong)
        # One size for the whole line: the largest at which its widest figure has air around it.
        widest = max(text_width(cell, 40, strong) for cell in line.cells)
        size = max(SMALLEST, min(42 if strong else 35, 40 * (columns[0].w - 14) // widest))
        for seat, column in zip(seats, columns, strict=True):
            cell = line.cells[seat]
            box = Box(column.x + 3, row.y + 4, column.w - 6, _LINE - 8)
            colour = ink.RED if cell.startswith("−") and not line.band else text
            canvas.text(cell, box, size, colour, "centre", bold=strong)
            if not cell:
                canvas.disc(box.cx, box.cy, 4, ink.STONE)


def final(
    names: Sequence[str],
    result: Result,
    lines: Sequence[Line],
    solo: str,
    ratings: Sequence[tuple[int, int]] = (),
    places: Sequence[int] | None = None,
) -> Picture:
    """`solo` is the headline for a lone player. A rating is its stars, and the most there are.

    `places` overrule the result's ranks.
    """
    totals, ranks = result.scores, places or result.ranks
    order = sorted(range(len(ranks)), key=ranks.__getitem__)
    top = _PODIUM + 14 + _RANK * len(order) + 6
    canvas = Canvas(WIDTH, top + table_height(lines) + 20, ink.NIGHT)
    canvas.place(_night(), 0, 0)
    _verdict(canvas, [seat for seat in order if ranks[seat] == 1], names, solo)
    _podium(canvas, order, ranks, totals)
    for n, seat in enumerate(order):
        row = Box(MARGIN, _PODIUM + 14 + n * _RANK, _INNER, _RANK - 6)
        canvas.panel(row, ink.BUTTER if ranks[seat] == 1 else ink.CREAM)
        canvas.text(
            str(ranks[seat]), Box(row.x + 10, row.y, 36, row.h), 38, ink.BARK, "centre", True
        )
        rating, stars = ratings[seat] if ratings else (0, 0)
        tag = Box(row.x + 54, row.y, 380 if stars else 580, row.h)
        headings.name_tag(canvas, seat, names[seat], tag)
        for star in range(stars):
            x = row.x + 464 + 40 * star
            if star < rating:
                canvas.icon("star", x, row.cy, 40, ink.GOLD, ink.INK)
            else:
                canvas.icon("star-outline", x, row.cy, 40, ink.TAN)
        total = Box(row.right - 100, row.y + 4, 86, row.h - 8)
        canvas.text(str(totals[seat]), total, 44, align="right", bold=True)
    table(canvas, top, order, lines)
    return canvas


@piece
def _night() -> Picture:
    canvas, chance = Canvas(WIDTH, _PODIUM, ink.NIGHT), Random(1)
    for x in range(16, WIDTH, 14):
        fill = chance.choice((ink.GOLD, ink.ROSE, ink.MINT, ink.CREAM))
        canvas.disc(x, chance.randrange(104, 250), chance.randrange(2, 5), fill)
    canvas.icon("moon-waning-crescent", 724, 150, 72, ink.BUTTER)
    for x, height in ((90, 190), (720, 160)):
        scenery.mountain(canvas, x, _PODIUM, height, ink.LAKE, ink.ICE)
    scenery.hills(canvas, Box(0, _PODIUM - 80, WIDTH, 80), ink.TEAL)
    for x, height in ((20, 130), (62, 96), (742, 104), (784, 140)):
        scenery.pine(canvas, x, _PODIUM, height, ink.PINE)
    return canvas


def _verdict(canvas: Canvas, winners: Sequence[int], names: Sequence[str], solo: str) -> None:
    if len(names) == 1 and winners:
        text = solo
    elif len(winners) == 1:
        text = _("{name} wins!", name=player_name(names[winners[0]], winners[0]))
    else:
        text = _("A shared win!") if winners else _("Nobody wins")
    canvas.text(text, Box(MARGIN, 20, _INNER, 72), 68, ink.CREAM, "centre", bold=True)


def _podium(
    canvas: Canvas, order: Sequence[int], ranks: Sequence[int], totals: Sequence[int]
) -> None:
    """Everyone has a step, with the best in the middle."""
    standing = [*order[1::2][::-1], *order[::2]]
    width = min(150, 660 // len(order))
    for n, seat in enumerate(standing):
        height, won = 164 - 20 * min(5, ranks[seat] - 1), ranks[seat] == 1
        x = (WIDTH - width * len(order)) // 2 + n * width
        step = Box(x + 3, _PODIUM - height, width - 6, height)
        canvas.panel(step, ink.GOLD if won else ink.PAPER, 10)
        canvas.rect(Box(step.x, step.bottom - 10, step.w, 10), ink.OCHRE if won else ink.TAN)
        canvas.text(
            str(totals[seat]),
            Box(step.x + 6, step.y + 4, step.w - 12, 48),
            46,
            ink.INK,
            "centre",
            True,
        )
        canvas.badge(seat, step.cx, step.y - 32, 60, ink.CREAM)
        if won:
            canvas.icon("crown", step.cx, step.y - 88, 56, ink.GOLD, ink.INK)
            canvas.icon("trophy", step.cx, step.y + 100, 68, ink.BARK)
