"""The trail, from top to bottom, with a lane for each player's hikers."""

from collections.abc import Collection

from engine.parks.cards import WILDLIFE, YIELDS, Site
from engine.parks.trail import occupied
from engine.parks.view import View
from render.kit import palette as ink
from render.kit.lettering import text_width
from render.parks import terms
from render.parks.pictures import figures, sites
from render.parks.pictures.figures import ARROW, RANGER, Glyph, Icon
from render.parks.pictures.rows import Cell, Row, row

_NUMBER = 46
_WEATHER = 70
_LANES = 290
_CLOSED = Icon("lock", ink.SLATE)
_SIGNS: dict[Site, tuple[Glyph, ...]] = {
    **YIELDS,
    Site.TRAILHEAD: (),
    Site.WILDLIFE: ("1", ARROW, WILDLIFE),
}


def shown(view: View, seat: int | None) -> list[int]:
    """The places that matter: those with someone on them, and those still ahead."""
    taken = occupied(view)
    rear = min(taken) if seat is None else view.players[seat].hikers[0]
    return [place for place in range(view.end + 1) if place > rear or place in taken]


def trail(view: View, seat: int | None, closed: Collection[Site]) -> list[Row]:
    """A seat's own lane stands out, and the sites behind it are dimmed."""
    lanes = [(figures.badge(player.seat), player.hikers) for player in view.players]
    lanes += [(RANGER, view.rangers.places)] if view.rangers else []
    lane = min(84, _LANES // len(lanes))
    names = [terms.site(site) for site in view.trail]
    sign = max(map(text_width, names)) + 20
    rows = []
    for place in shown(view, seat):
        site, weather = view.trail[place], view.weather[place]
        passed = seat is not None and place <= view.players[seat].hikers[0]
        cells = [
            Cell((str(place),) if 0 < place < view.end else (), "", _NUMBER, sites.colour(site)),
            Cell((), names[place], sign, sites.colour(site)),
            Cell(_SIGNS[site]) if site in _SIGNS else Cell(text=terms.brief(site)),
        ]
        if weather:
            cells.append(Cell(("+", weather), "", _WEATHER, ink.ICE))
        for n, (hiker, places) in enumerate(lanes):
            here = (hiker,) * places.count(place) or (_CLOSED,) * (n == seat and site in closed)
            marked = view.last_stop == (n, place) if seat is None else n == seat
            fill = ink.BUTTER if marked else ink.CREAM if n % 2 else ink.PAPER
            cells.append(Cell(here, "", lane, fill))
        rows.append(row(cells, ink.SAND if passed else ink.CREAM))
    return rows
