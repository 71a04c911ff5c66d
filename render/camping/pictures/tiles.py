"""A campground's tiles in summer, and who is on them."""

from engine.camping.bag import tiles_for
from engine.camping.cards import ANIMAL, Cards, Token
from engine.camping.state import SITES, Campground, Tile
from render.camping import terms
from render.camping.pictures import parts, symbols
from render.camping.pictures.strips import Strip, in_rows
from render.kit import palette as ink
from render.kit import scenery
from render.kit.canvas import Box, Canvas, Picture, Piece, piece
from render.kit.words import lines
from render.text import _, ngettext

_COLUMNS = 4
_PLOT = Box(0, 0, 196, 110)


def tiles(cards: Cards, camp: Campground) -> Strip:
    """Those that can take the drawn token have a dark edge."""
    takers = tiles_for(cards, camp, camp.drawn) if camp.drawn else []

    def rows() -> list[list[Piece]]:
        plots = [
            _tile(n + 1, tile.kind, _occupants(tile), n in takers)
            for n, tile in enumerate(camp.tiles)
        ]
        plots += [_trees()] * (-len(plots) % _COLUMNS if plots else _COLUMNS)
        return [[*row] for row in in_rows(plots, _COLUMNS)]

    told = [
        terms.pair(numbered(camp, n), _contents(tile)) + " ←" * (n in takers)
        for n, tile in enumerate(camp.tiles)
    ]
    return Strip(lines(*told) or _("No tiles yet"), rows)


def numbered(camp: Campground, index: int) -> str:
    return _("{kind} tile {number}", kind=terms.kind(camp.tiles[index].kind), number=index + 1)


def _contents(tile: Tile) -> str:
    held = tile.guests + [ANIMAL] * tile.animals
    # Translators: How many sites on a tile are still free.
    free = ngettext("{count} open", "{count} open", tile.open_sites) if tile.open_sites else ""
    return terms.dotted(terms.tokens(held) if held else "", free)


def _occupants(tile: Tile) -> tuple[tuple[Token, ...], int]:
    return tuple(
        sorted(tile.guests, key=lambda guest: (guest is not tile.kind, guest))
    ), tile.animals


@piece
def _trees() -> Picture:
    canvas = Canvas(_PLOT.w, _PLOT.h)
    for x, height, fill in ((52, 62, ink.MEADOW), (146, 70, ink.MEADOW), (100, 88, ink.MOSS)):
        scenery.pine(canvas, x, _PLOT.h - 6, height, fill)
    return canvas


@piece
def _tile(
    number: int, kind: Token, occupants: tuple[tuple[Token, ...], int], taker: bool
) -> Picture:
    """An open site is blank. Animals stand on the last site, and close the middle one."""
    canvas, look, (guests, animals) = Canvas(_PLOT.w, _PLOT.h), symbols.TOKENS[kind], occupants
    edge = ink.INK if taker else look.colour if guests.count(kind) == SITES else None
    canvas.panel(Box(2, 6, _PLOT.w - 4, _PLOT.h - 6), look.tint, 14, edge, 5)
    canvas.text(f"{number}. {terms.kind(kind)}", Box(11, 13, _PLOT.w - 15, 34), bold=taker)
    first, middle, last = sites = Box(10, 49, _PLOT.w - 20, 54).grid(SITES)
    for site in [first] if animals else sites:
        canvas.disc(site.cx, site.cy, 24, ink.CREAM)
    for guest, site in zip(guests, sites, strict=False):
        parts.token(canvas, guest, site.cx, site.cy, 27)
    if animals:
        parts.token(canvas, ANIMAL, last.cx, last.cy, 27)
        canvas.text(f"{animals}×", middle, align="right", bold=True)
    return canvas
