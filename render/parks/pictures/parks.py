"""Park cards: as posters, as a price list, as stamps and as postcards."""

from collections.abc import Sequence

from engine.parks.cards import Cards, Park, Token
from engine.parks.prices import less
from render.kit import palette as ink
from render.kit.canvas import WIDTH, Box, Canvas, Picture, Piece, piece
from render.kit.lettering import printable
from render.kit.words import clip_name
from render.parks import terms
from render.parks.pictures import figures, landscapes
from render.parks.pictures.figures import RESERVED, TICK, Glyph, Points
from render.parks.pictures.packs import LONGEST_NAME
from render.parks.pictures.rows import (
    GROUND,
    INNER,
    Cell,
    Row,
    capped,
    caption,
    kept_row,
    row,
    snug,
)
from render.parks.viewer import Quote
from render.text import _

_STAMPS = 8  # in a row


def _title(card: Park) -> str:
    return printable(terms.name(card), _("Park"))


def landscape(card: Park, width: int, height: int) -> Piece:
    terrain = landscapes.Terrain(card.forest, card.mountain, card.sun, card.water)
    return landscapes.landscape(card.name, terrain, width, height)


def priced(cards: Cards, quotes: Sequence[Quote], most: int) -> list[Row]:
    return capped([_priced(cards, quote) for quote in quotes], most)


@kept_row
def _priced(cards: Cards, quote: Quote) -> Row:
    """The part of the price that the player can pay is on green."""
    park, price, short, token, reserved = quote
    card, held = cards.parks[park], less(price, short)
    marks: list[Glyph] = [Points(card.points), *[RESERVED] * reserved]
    marks += ["+", token] if token else []  # beside the points, since it is no part of the price
    cells = [Cell(tuple(marks), _title(card))]
    cells += [snug(*held, fill=ink.MEADOW)] if held else []
    cells.append(snug(*short) if short else snug(TICK, fill=ink.MEADOW))
    return row(cells)


def on_show(cards: Cards, slots: Sequence[tuple[int, Token | None]]) -> list[Row]:
    posters = tuple(_poster(cards, park, token) for park, token in slots)
    return [posters] if posters else []


@piece
def _poster(cards: Cards, park: int, token: Token | None) -> Picture:
    canvas, card = Canvas(INNER // 3, 214, GROUND), cards.parks[park]
    face = Box(2, 0, canvas.box.w - 4, canvas.box.h)
    canvas.rect(face, ink.CREAM)
    canvas.place(landscape(card, face.w, 96), face.x, 0)
    canvas.text(_title(card), Box(face.x + 4, 98, face.w - 8, 68), 29, align="centre")
    figures.row(canvas, card.icons, Box(face.x + 4, 166, face.w - 8, 46))
    _shield(canvas, card, face.right, 96)
    if token:
        canvas.rect(corner := Box(face.x, 50, 70, 46), ink.ICE)
        figures.row(canvas, ("+", token), corner)
    return canvas


def _shield(canvas: Canvas, card: Park, right: int, bottom: int) -> None:
    canvas.rect(corner := Box(right - 48, bottom - 48, 48, 48), ink.CREAM)
    figures.row(canvas, (Points(card.points),), corner)


def stamps(cards: Cards, visited: Sequence[int]) -> list[Row]:
    found = tuple(_stamp(cards, park) for park in visited[: 3 * _STAMPS])
    rows = [found[n : n + _STAMPS] for n in range(0, len(found), _STAMPS)]
    return [caption(_("Visited Parks")), *rows] if rows else []


@piece
def _stamp(cards: Cards, park: int) -> Picture:
    canvas = Canvas(INNER // _STAMPS, 110, GROUND)
    canvas.place(landscape(cards.parks[park], canvas.box.w - 2, 110), 0, 0)
    _shield(canvas, cards.parks[park], canvas.box.w - 2, 110)
    return canvas


def postcard(card: Park, visitor: str | None = None) -> Picture:
    """A Park's landscape, with who has visited it or else with its price."""
    canvas = Canvas(WIDTH, 190, ink.CREAM)
    canvas.place(landscape(card, 300, 190), 0, 0)
    canvas.text(_title(card), Box(320, 14, 380, 108), 48, ink.RUST, bold=True)
    figures.points(canvas, card.points, 746, 66, 76)
    if visitor is None:
        figures.row(canvas, card.icons, Box(320, 128, figures.width(card.icons), 48))
    else:
        name = printable(clip_name(visitor, LONGEST_NAME), "")
        canvas.text(name, Box(320, 128, 460, 48), 36)
    return canvas
