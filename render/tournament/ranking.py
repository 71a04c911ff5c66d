"""A ranked list of people with columns of figures, and the heading that these pictures share."""

from collections.abc import Sequence
from typing import NamedTuple

from render.kit import palette as ink
from render.kit import scenery
from render.kit.canvas import MARGIN, WIDTH, Box, Canvas, Picture
from render.kit.lettering import printable
from render.kit.palette import Colour
from render.text import _

ROWS = 16  # to a page
TOP = scenery.BANNER_HEIGHT
MEDALS = {1: ink.GOLD, 2: ink.STONE, 3: ink.PEACH}
_ROW = 56
_COLUMN = 116
_KEY_ROW = 44


class Mark(NamedTuple):
    icon: str | None
    meaning: str
    colour: Colour = ink.RUST
    row: Colour = ink.CREAM


class Row(NamedTuple):
    rank: int
    name: str
    cells: Sequence[str]
    marked: int | None = None  # the cell that decided the place
    mark: Mark | None = None  # after the name


def sheet(title: str, subtitle: str, height: int) -> Canvas:
    """A canvas with a heading, and `height` pixels below it."""
    canvas = Canvas(WIDTH, TOP + height, ink.PAPER)
    canvas.place(scenery.banner(ink.DAWN, printable(title, _("Tournament")), subtitle), 0, 0)
    return canvas


def shown_name(name: str) -> str:
    return printable(name, _("Player"))


def ranking(title: str, subtitle: str, columns: Sequence[str], rows: Sequence[Row]) -> Picture:
    key = list(dict.fromkeys(row.mark for row in rows if row.mark))
    if any(row.marked for row in rows):
        key.append(Mark(None, _("Decided the place")))
    foot, key_rows = 60 + _ROW * len(rows), (len(key) + 1) // 2
    canvas = sheet(title, subtitle, foot + _KEY_ROW * key_rows + 12)
    left = WIDTH - MARGIN - _COLUMN * len(columns)
    for n, column in enumerate(columns):
        canvas.text(column, Box(left + n * _COLUMN, TOP + 8, _COLUMN, 40), 29, ink.BARK, "centre")
    for n, row in enumerate(rows):
        box = Box(16, TOP + 52 + n * _ROW, WIDTH - 32, _ROW - 4)
        canvas.panel(box, row.mark.row if row.mark else ink.CREAM, 12)
        rank = Box(box.x + 6, box.y + 5, 68, box.h - 10)
        if row.rank in MEDALS:
            canvas.panel(rank, MEDALS[row.rank], 21)
        canvas.text(str(row.rank), rank, 34, ink.INK, "centre", bold=True)
        room = left - rank.right - 14 - 44 * bool(row.mark)
        canvas.text(shown_name(row.name), Box(rank.right + 10, box.y + 4, room, box.h - 8), 35)
        if row.mark and row.mark.icon:
            canvas.icon(row.mark.icon, left - 24, box.cy, 38, row.mark.colour)
        for column_number, cell in enumerate(row.cells):
            spot = Box(left + column_number * _COLUMN + 3, rank.y, _COLUMN - 6, rank.h)
            marked = column_number == row.marked
            if marked:
                canvas.panel(spot, ink.PINE, 21)
            canvas.text(
                cell, spot, 32, ink.CREAM if marked else ink.INK, "centre", not column_number
            )
    for n, mark in enumerate(key):
        half = WIDTH // 2 - MARGIN
        box = Box(MARGIN + n % 2 * half, TOP + foot + n // 2 * _KEY_ROW, half, 40)
        if mark.icon:
            canvas.icon(mark.icon, box.x + 22, box.cy, 38, mark.colour)
        else:
            canvas.panel(Box(box.x, box.y + 5, 44, 30), ink.PINE, 15)
        canvas.text(mark.meaning, box._replace(x=box.x + 52, w=box.w - 56), fill=ink.SLATE)
    return canvas
