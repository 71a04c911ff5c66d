"""A ranked list of people with columns of figures, and the heading that these pictures share."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from render.kit import palette as ink
from render.kit import scenery
from render.kit.canvas import MARGIN, WIDTH, Box, Canvas, Picture
from render.kit.lettering import drawable, text_width

ROWS = 16  # to a page
TOP = scenery.BANNER_HEIGHT
MEDALS = {1: ink.GOLD, 2: ink.STONE, 3: ink.PEACH}
_ROW = 56
_COLUMN = 108


class Row(NamedTuple):
    rank: int
    name: str
    cells: Sequence[str]
    marked: int | None = None  # the cell that decided the place
    icon: str | None = None  # after the name


def sheet(title: str, subtitle: str, height: int) -> Canvas:
    """`height` is of what goes below the heading."""
    canvas = Canvas(WIDTH, TOP + height, ink.PAPER)
    canvas.place(scenery.banner(ink.DAWN, drawable(title, "Tournament"), subtitle), 0, 0)
    return canvas


def shown_name(name: str) -> str:
    return drawable(name, "Player")


def ranking(
    title: str,
    subtitle: str,
    columns: Sequence[str],
    rows: Sequence[Row],
    key: Mapping[str | None, str] = {},
) -> Picture:
    """`key` says what each icon means and, under None, a marked cell."""
    canvas = sheet(title, subtitle, 52 + _ROW * len(rows) + (64 if key else 16))
    left = WIDTH - MARGIN - _COLUMN * len(columns)
    for n, column in enumerate(columns):
        canvas.text(column, Box(left + n * _COLUMN, TOP + 8, _COLUMN, 40), 29, ink.BARK, "centre")
    for n, row in enumerate(rows):
        box = Box(16, TOP + 52 + n * _ROW, WIDTH - 32, _ROW - 4)
        canvas.panel(box, ink.CREAM, 12)
        rank = Box(box.x + 6, box.y + 5, 68, box.h - 10)
        if row.rank in MEDALS:
            canvas.panel(rank, MEDALS[row.rank], 21)
        canvas.text(str(row.rank), rank, 34, ink.INK, "centre", bold=True)
        room = left - rank.right - 14 - 44 * bool(row.icon)
        canvas.text(shown_name(row.name), Box(rank.right + 10, box.y + 4, room, box.h - 8), 35)
        if row.icon:
            canvas.icon(row.icon, left - 24, box.cy, 38, ink.RUST)
        for column_number, cell in enumerate(row.cells):
            spot = Box(left + column_number * _COLUMN + 3, rank.y, _COLUMN - 6, rank.h)
            marked = column_number == row.marked
            if marked:
                canvas.panel(spot, ink.PINE, 21)
            canvas.text(
                cell, spot, 32, ink.CREAM if marked else ink.INK, "centre", not column_number
            )
    x, foot = MARGIN, canvas.box.h - 56
    for icon, meaning in key.items():
        if icon:
            canvas.icon(icon, x + 22, foot + 20, 38, ink.RUST)
        else:
            canvas.panel(Box(x, foot + 5, 44, 30), ink.PINE, 15)
        canvas.text(meaning, Box(x + 52, foot, text_width(meaning), 40), fill=ink.SLATE)
        x += 80 + text_width(meaning)
    return canvas
