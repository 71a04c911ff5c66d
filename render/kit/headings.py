"""Whose board it is: name tags and headings."""

from render.kit import scenery
from render.kit.canvas import MARGIN, WIDTH, Box, Canvas, Picture, Piece, piece
from render.kit.lettering import player_name
from render.kit.palette import Theme

HEADING = 130


def name_tag(canvas: Canvas, seat: int, name: str, box: Box, size: int = 34) -> None:
    canvas.badge(seat, box.x + 20, box.cy, 40)
    canvas.text(player_name(name, seat), Box(box.x + 48, box.cy - 20, box.w - 48, 40), size)


@piece
def _owner(theme: Theme, seat: int, name: str) -> Picture:
    canvas = Canvas(490, 60, theme.sky)
    canvas.badge(seat, 26, 30, 48)
    canvas.text(player_name(name, seat), Box(60, 2, 430, 54), 48, bold=True)
    return canvas


@piece
def _subject(theme: Theme, subject: str) -> Picture:
    canvas = Canvas(490, 36, theme.sky)
    canvas.text(subject, canvas.box.inset(4, 0), 30)
    return canvas


def skyline(theme: Theme) -> Piece:
    return scenery.landscape(WIDTH, HEADING, theme, clear=520)


def heading(picture: Canvas, theme: Theme, seat: int, name: str, subject: str) -> None:
    """The top of a player's own board. The words are pieces apart, so that the rest is shared."""
    picture.place(skyline(theme), 0, 0)
    picture.place(_owner(theme, seat, name), MARGIN - 4, 10)
    picture.place(_subject(theme, subject), MARGIN - 4, 70)
