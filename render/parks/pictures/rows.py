"""Pictures as tables: rows of flat cells, which compress well and are drawn only once each."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from render.kit import palette as ink
from render.kit.canvas import WIDTH, Box, Canvas, Line, Picture, Piece, Stack, piece
from render.kit.lettering import SMALLEST, text_width
from render.kit.palette import Colour, readable_on
from render.parks.pictures import figures
from render.parks.pictures.figures import Glyph
from render.text import ngettext
from render.text.cache import kept

Row: TypeAlias = tuple[Piece, ...]  # side by side, and equally high

GROUND = ink.PINE  # in every season, so that all pictures share their compressed rows
MARGIN = 8
INNER = WIDTH - 2 * MARGIN
LINE = 46
_TWO_LINES = 70
_PAD = 6

kept_row = kept(4000)  # for a function that makes a row, or part of one


class Cell(NamedTuple):
    """Glyphs, and then words."""

    glyphs: tuple[Glyph, ...] = ()
    text: str = ""
    width: int = 0  # 0 takes what the other cells leave
    fill: Colour | None = None  # None is the row's

    @property
    def natural_width(self) -> int:
        words = text_width(self.text) + _PAD if self.text else 0
        return figures.width(self.glyphs) + words + 2 * _PAD


@kept_row
def snug(*glyphs: Glyph, text: str = "", fill: Colour | None = None) -> Cell:
    """A cell that is as wide as what it holds."""
    cell = Cell(glyphs, text, 0, fill)
    return cell._replace(width=cell.natural_width)


def row(cells: Sequence[Cell], fill: Colour = ink.CREAM, wrap: bool = True) -> Row:
    """It takes two lines if the words of the cell with no width need them."""
    rest = INNER - sum([cell.width for cell in cells])
    wraps = wrap and any(c.text and not c.width and c.natural_width > rest for c in cells)
    height = _TWO_LINES if wraps else LINE
    return tuple(_cell(c.glyphs, c.text, c.width or rest, height, c.fill or fill) for c in cells)


@piece
def _cell(glyphs: tuple[Glyph, ...], text: str, width: int, height: int, fill: Colour) -> Picture:
    canvas = Canvas(width, height, fill)
    used = min(figures.width(glyphs), width - 4)
    left = min(_PAD, (width - used) // 2)
    figures.row(canvas, glyphs, Box(left, 0, used, height), readable_on(fill))
    left += used + (_PAD if glyphs else 2)
    canvas.text(text, Box(left, 2, width - left - _PAD, height - 4), SMALLEST, readable_on(fill))
    return canvas


def caption(text: str) -> Row:
    return row([Cell(text=text)], ink.SAND)


def capped(rows: Sequence[Row], most: int) -> list[Row]:
    """Past `most` a picture would be too tall for a phone, and its description has the rest."""
    if len(rows) <= most + 1:
        return list(rows)
    rest = len(rows) - most
    return [*rows[:most], caption(ngettext("and {count} more", "and {count} more", rest))]


def stack(blocks: Sequence[Sequence[Row]]) -> Picture:
    """Blocks of rows, one under another, with a wider gap between blocks."""
    found: list[Line] = [((), 0, MARGIN)]
    for rows in filter(None, blocks):
        found += [(pieces, MARGIN, pieces[0].box.h + 2) for pieces in rows]
        found.append(((), 0, MARGIN - 2))
    return Stack(found, GROUND)
