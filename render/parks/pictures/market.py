"""The Parks and Gear on show."""

from typing import TypeAlias

from engine.parks.cards import Cards, Token
from render.kit import palette as ink
from render.kit.canvas import WIDTH, Box, Canvas, Picture, piece
from render.parks.pictures import gear, parks
from render.parks.pictures.parks import POSTER

Slots: TypeAlias = tuple[tuple[int | None, Token | None], ...]  # each Park, and what lies on it

_FELT = ink.PINE
_CAPTION = 62


def market(cards: Cards, slots: Slots, for_sale: tuple[int, ...]) -> Picture:
    shop = _CAPTION + POSTER.h
    shelves = _CAPTION + len(for_sale) * (gear.CARD.h + 8) - 8 if for_sale else 0
    picture = Picture(WIDTH, shop + shelves + 14, _FELT)
    picture.place(_caption("Parks", "Pay the tokens, score the points"), 0, 0)
    for n, (park, token) in enumerate(slots):
        card = _empty() if park is None else parks.poster(cards, park, token, _FELT)
        picture.place(card, 14 + n * (POSTER.w + 8), _CAPTION)
    if for_sale:
        picture.place(_caption("Gear", "Pay Sun, keep it all game"), 0, shop)
    for n, item in enumerate(for_sale):
        picture.place(gear.on_show(cards, item, _FELT), 14, shop + _CAPTION + n * (gear.CARD.h + 8))
    return picture


@piece
def _caption(title: str, hint: str) -> Picture:
    canvas = Canvas(WIDTH, _CAPTION, _FELT)
    canvas.text(title, Box(20, 10, 200, 48), 44, ink.CREAM, bold=True)
    canvas.text(hint, Box(220, 18, WIDTH - 240, 38), 30, ink.LEAF, "right")
    return canvas


@piece
def _empty() -> Picture:
    canvas = Canvas(POSTER.w, POSTER.h, _FELT)
    canvas.panel(POSTER, _FELT, 16, ink.MOSS)
    canvas.icon("pine-tree", POSTER.cx, POSTER.cy - 40, 110, ink.FOREST)
    canvas.text("No Park", Box(10, POSTER.cy + 30, POSTER.w - 20, 44), 36, ink.LEAF, "centre")
    return canvas
