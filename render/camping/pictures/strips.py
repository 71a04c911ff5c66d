"""Strips: full-width parts of a picture, each with the words that say all that it shows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from render import presenter
from render.kit import palette as ink
from render.kit.canvas import WIDTH, Box, Canvas, Line, Picture, Piece, Stack, piece
from render.kit.lettering import SMALLEST, line_count
from render.kit.palette import Colour
from render.kit.words import lines

EDGE = 16
INNER = WIDTH - 2 * EDGE
LINE = 32  # the height of a line of the smallest text


class Strip(NamedTuple):
    words: str  # markdown; a strip with none is left out
    rows: Callable[[], Sequence[Sequence[Piece]]]  # the pieces in each row, from left to right


NOTHING = Strip("", list)


def stack(strips: Sequence[Strip]) -> Picture:
    found: list[Line] = [
        (tuple(row), (WIDTH - sum([each.box.w for each in row])) // 2, row[0].box.h)
        for strip in strips
        if strip.words
        for row in strip.rows()
    ]
    return Stack([*found, ((), 0, 10)])


def picture(*strips: Strip) -> presenter.Picture:
    return presenter.Picture(lines(*[strip.words for strip in strips]), lambda: stack(strips).png())


def in_rows(pieces: Sequence[Piece], columns: int) -> list[Sequence[Piece]]:
    return [pieces[n : n + columns] for n in range(0, len(pieces), columns)]


def text_height(text: str, width: int) -> int:
    """The height that the smallest text needs."""
    return LINE * line_count(text, width)


@piece
def note(icon: str, colour: Colour, text: str) -> Picture:
    """An icon, and text that wraps."""
    box = Box(EDGE + 50, 8, INNER - 50, text_height(text, INNER - 50))
    canvas = Canvas(WIDTH, box.bottom + 2)
    canvas.icon(icon, EDGE + 20, 24, 36, colour)
    canvas.text(text, box, SMALLEST, ink.INK)
    return canvas
