"""The pictures of PARKS, as PNG files. Names are raw, and listed by seat."""

from collections.abc import Sequence

from engine.parks.cards import Cards, Site
from engine.parks.view import View
from render.kit.canvas import cached_png
from render.parks.pictures import market, packs, postcards, seasons, sheets, trails, years


def trail(view: View, names: Sequence[str]) -> bytes:
    """With the Season, everyone's points and the solo Event."""
    return trails.trail(view, names).png()


def on_show(view: View, gear: bool = True) -> bytes:
    """The Parks on show and, unless told otherwise, the Gear."""
    slots = tuple(zip(view.park_row, view.park_tokens, strict=True))
    return market.market(view.cards, slots, tuple(view.gear_on_show) if gear else ()).png()


def pack(view: View, seat: int, names: Sequence[str], year: int | None = None) -> bytes:
    """With a `year` it is for its owner's eyes only."""
    return packs.pack(view, seat, names, year).png()


def year_cards(cards: Cards, held: tuple[int, ...]) -> bytes:
    return cached_png(years.hand, cards, held)


def new_season(cards: Cards, card: int, number: int, added: Site) -> bytes:
    return cached_png(seasons.opening, cards, card, number, added)


def postcard(cards: Cards, outing: postcards.Outing, name: str) -> bytes:
    return postcards.postcard(cards, outing, name).png()


def final_sheet(view: View, names: Sequence[str]) -> bytes:
    return sheets.final(view, names).png()


def album(view: View, names: Sequence[str]) -> bytes:
    return sheets.album(view, names).png()
