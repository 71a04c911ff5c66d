"""The trail, from top to bottom, with a lane for each player's hikers."""

from collections.abc import Collection
from typing import TypeAlias

from engine.parks.cards import SUN, WATER, WILDLIFE, YIELDS, Site, Token
from engine.parks.prices import early_buyer
from engine.parks.state import Step
from engine.parks.trail import occupied
from engine.parks.view import View
from render.kit import palette as ink
from render.kit.lettering import text_width
from render.parks import terms
from render.parks.pictures import figures, packs, sites
from render.parks.pictures.figures import ARROW, GEAR, RANGER, Glyph, Icon
from render.parks.pictures.rows import Cell, Row, kept_row, row, snug
from render.text import _
from render.text.cache import phrase

_NUMBER = 46
_WEATHER = 70
_LANES = 290
_CLOSED = Icon("lock", ink.SLATE)
_SIGNS: dict[Site, tuple[Glyph, ...]] = {
    **YIELDS,
    Site.TRAILHEAD: (),
    Site.WILDLIFE: ("1", ARROW, WILDLIFE),
}
_TOLLS: dict[Site, tuple[Glyph, ...]] = {Site.RIVER: (WATER, ARROW)}

# For each lane, what stands in it and whether it is picked out.
_Lanes: TypeAlias = tuple[tuple[tuple[Glyph, ...], bool], ...]


def shown(view: View, seat: int | None) -> list[int]:
    """The places that matter: those with someone on them, and those still ahead."""
    taken = occupied(view)
    if seat is not None and view.turn.step is Step.RIVER:  # only an occupied site can be copied
        return sorted(set(taken))
    rear = min(taken) if seat is None else view.players[seat].hikers[0]
    return [place for place in range(view.end + 1) if place > rear or place in taken]


def trail(view: View, seat: int | None, closed: Collection[Site]) -> list[Row]:
    """A seat's own lane stands out, and the sites behind it are dimmed."""
    lanes = [(figures.badge(player.seat), player.hikers) for player in view.players]
    lanes += [(RANGER, view.rangers.places)] if view.rangers else []
    sign, rows = _sign_width(tuple(view.trail)), []
    for place in shown(view, seat):
        site = view.trail[place]
        standing = tuple(
            (
                (hiker,) * places.count(place) or (_CLOSED,) * (n == seat and site in closed),
                view.last_stop == (n, place) if seat is None else n == seat,
            )
            for n, (hiker, places) in enumerate(lanes)
        )
        number = place if 0 < place < view.end else None
        passed = seat is not None and place <= view.players[seat].hikers[0]
        cheaper = place == view.end and early_buyer(view)
        rows.append(_site(site, number, sign, view.weather[place], cheaper, standing, passed))
    if seat is not None and not view.rangers:
        scores = tuple(((packs.shield(view, p),), p.seat == seat) for p in view.players)
        rows.append(row([Cell(text=_("Points")), *_lane_cells(scores)], ink.SAND))
    return rows


@phrase
def _sign_width(trail: tuple[Site, ...]) -> int:
    return max(text_width(terms.site(site)) for site in trail) + 20


@kept_row
def _site(
    site: Site,
    number: int | None,
    sign: int,
    weather: Token | None,
    cheaper_gear: bool,
    lanes: _Lanes,
    passed: bool,
) -> Row:
    cells = [
        Cell((str(number),) if number else (), "", _NUMBER, sites.colour(site)),
        Cell((), terms.site(site), sign, sites.colour(site)),
        Cell(_SIGNS[site]) if site in _SIGNS else Cell(_TOLLS.get(site, ()), terms.brief(site)),
    ]
    if weather:
        cells.append(Cell(("+", weather), "", _WEATHER, ink.ICE))
    if cheaper_gear:
        cells.append(snug(GEAR, "−1", SUN))
    return row([*cells, *_lane_cells(lanes)], ink.SAND if passed else ink.CREAM)


def _lane_cells(lanes: _Lanes) -> list[Cell]:
    width = min(84, _LANES // len(lanes))
    return [
        Cell(here, "", width, ink.BUTTER if marked else ink.CREAM if n % 2 else ink.PAPER)
        for n, (here, marked) in enumerate(lanes)
    ]
