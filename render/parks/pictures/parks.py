"""Park cards, at three sizes: on show, reserved, and visited."""

from engine.parks.cards import Cards, Token
from render.kit import palette as ink
from render.kit.canvas import WIDTH, Box, Canvas, Picture, Piece, piece
from render.kit.lettering import drawable
from render.kit.palette import Colour
from render.parks.pictures import figures, landscapes

POSTER = Box(0, 0, 252, 440)
TICKET = Box(0, 0, WIDTH - 32, 84)
STAMP = Box(0, 0, 123, 110)


def title(cards: Cards, park: int) -> str:
    return drawable(cards.parks[park].name, f"Park {park + 1}")


def landscape(cards: Cards, park: int, width: int, height: int) -> Piece:
    card = cards.parks[park]
    terrain = landscapes.Terrain(card.forest, card.mountain, card.sun, card.water)
    return landscapes.landscape(card.name, terrain, width, height)


@piece
def poster(cards: Cards, park: int, token: Token | None, behind: Colour) -> Picture:
    """`token` lies on it, for whoever takes it."""
    canvas, card = Canvas(POSTER.w, POSTER.h, behind), cards.parks[park]
    canvas.panel(POSTER, ink.CREAM, 16)
    canvas.place(landscape(cards, park, POSTER.w - 16, 220), 8, 10)
    canvas.rect(Box(8, 226, POSTER.w - 16, 100), ink.NIGHT)
    canvas.text(title(cards, park), Box(14, 228, POSTER.w - 28, 96), 38, ink.CREAM, "centre", True)
    figures.points(canvas, card.points, POSTER.w - 44, 186, 68)
    if token:
        canvas.panel(Box(14, 164, 92, 56), ink.CREAM, 28, ink.INK, 3)
        figures.row(canvas, ("+", token), Box(18, 164, 84, 56), 44)
    half = len(card.icons) if len(card.icons) <= 4 else (len(card.icons) + 1) // 2
    rows = [icons for icons in (card.icons[:half], card.icons[half:]) if icons]
    cost = Box(6, 330, POSTER.w - 12, 104)
    for icons, box in zip(rows, cost.grid(1, len(rows)), strict=True):
        figures.row(canvas, icons, box, 52 if rows[1:] else 62)
    return canvas


@piece
def ticket(cards: Cards, park: int, behind: Colour) -> Picture:
    canvas, card = Canvas(TICKET.w, TICKET.h, behind), cards.parks[park]
    canvas.panel(TICKET, ink.CREAM, 12)
    canvas.place(landscape(cards, park, 96, TICKET.h - 12), 8, 6)
    canvas.text(title(cards, park), Box(116, 8, 270, TICKET.h - 16), 34, bold=True)
    figures.row(canvas, card.icons, Box(390, 0, 308, TICKET.h), 46, centred=False)
    figures.points(canvas, card.points, TICKET.w - 38, TICKET.cy)
    return canvas


@piece
def stamp(cards: Cards, park: int, behind: Colour) -> Picture:
    canvas = Canvas(STAMP.w, STAMP.h, ink.CREAM)
    canvas.place(landscape(cards, park, STAMP.w - 16, STAMP.h - 16), 8, 8)
    for x in range(1, STAMP.w + 1, 15):
        canvas.disc(x, -1, 4, behind)
        canvas.disc(x, STAMP.h + 1, 4, behind)
    figures.points(canvas, cards.parks[park].points, STAMP.w - 28, STAMP.h - 32, 52)
    return canvas
