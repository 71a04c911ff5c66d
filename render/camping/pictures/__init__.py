"""Camping Season's pictures, as PNG files. Names are raw, and listed by seat.

Each module draws one subject and returns a `Picture`, whose text the tests can inspect.
"""

from collections.abc import Sequence

from engine.camping.cards import Cards
from engine.camping.view import View
from render.camping.changes import Changes
from render.camping.pictures import (
    arrivals,
    decks,
    front_office,
    grounds,
    guest_bag,
    project_board,
    sheets,
)
from render.kit.canvas import cached_png

__all__ = [
    "AMENITIES_PER_PICTURE",
    "amenities",
    "bag",
    "banner",
    "bonuses",
    "built",
    "campground",
    "final_sheet",
    "guests",
    "new_season",
    "office",
    "projects",
    "season_sheet",
]

AMENITIES_PER_PICTURE = 6


def office(view: View, names: Sequence[str]) -> bytes:
    """The shared board, in the table's phase."""
    return front_office.board(view, names).png()


def banner(view: View, names: Sequence[str]) -> bytes:
    """The shared board as a low strip."""
    scores = front_office.scores(view)
    return cached_png(front_office.strip, view.season, view.phase, tuple(names), scores)


def campground(
    view: View, seat: int, names: Sequence[str], changes: Changes | None = None
) -> bytes:
    """With `changes` it is for a panel, and has the bag's odds too."""
    return grounds.campground(view, seat, names, changes).png()


def projects(view: View, seat: int, names: Sequence[str]) -> bytes:
    return project_board.board(view, seat, names).png()


def bag(view: View, seat: int, names: Sequence[str]) -> bytes:
    return guest_bag.contents(view, seat, names).png()


def amenities(cards: Cards, ids: Sequence[int]) -> bytes:
    """Up to `AMENITIES_PER_PICTURE` Amenity cards."""
    return cached_png(decks.amenities, cards, tuple(ids))


def bonuses(cards: Cards, ids: Sequence[int]) -> bytes:
    return cached_png(decks.bonuses, cards, tuple(ids))


def built(view: View, names: Sequence[str]) -> bytes:
    """Phase 2's reveal."""
    return decks.reveal(view, names).png()


def new_season(view: View) -> bytes:
    """The latest New Season card."""
    return cached_png(decks.new_season, view.cards, view.new_seasons[-1], len(view.new_seasons))


def guests(view: View, names: Sequence[str]) -> bytes:
    """Everyone's occupied tiles."""
    return arrivals.everyone(view, names).png()


def season_sheet(view: View, names: Sequence[str]) -> bytes:
    """The latest season that was scored."""
    return sheets.season(view, names).png()


def final_sheet(view: View, names: Sequence[str]) -> bytes:
    return sheets.final(view, names).png()
