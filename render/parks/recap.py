"""What has just happened, in short: for the table, and for a player who is catching up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from engine.game import Event
from engine.parks import events as ev
from engine.parks.cards import Token
from engine.parks.state import Step
from engine.parks.view import View
from render.kit.canvas import cached_png
from render.kit.words import escape, lines, plain, short, small
from render.parks import terms
from render.parks.narration import actor, narrate
from render.parks.pictures import parks, seasons
from render.parks.viewer import quote, viewer
from render.presenter import Names, Picture, Scene
from render.text import _, ngettext

_ON_THE_BOARD = (ev.ParkRevealed, ev.GearRevealed, ev.EventRevealed, ev.SeasonClosed)
_IN_THE_PANEL = (ev.YearsDealt, ev.Relit)
_SETBACKS = (ev.EventFired, ev.ReserveShut, ev.CameraReturned)
_GAINS = (ev.Visited, ev.Reserved, ev.ReservedFromDeck, ev.Bought, ev.MarkerTaken, ev.PhotoTaken)
_MINOR = (ev.Discarded, ev.Filled, ev.Traded, ev.Copied, ev.CanteenDrawn)
_URGENT, _NOTABLE, _ORDINARY, _TRIVIAL = range(4)

# Heights are in rows of text on a phone.
_ROW_LENGTH = 31
_RECAP_ROWS, _PICTURE_ROWS = 9, 4
_CATCH_UP_ROWS, _CATCH_UP_LINES = 3, 3


@dataclass(slots=True)
class _Line:
    event: Event
    gained: list[Token] = field(default_factory=list)  # as a result of it
    lost: bool = False  # it took a Park that the viewer could afford

    def text(self, view: View, names: Names) -> str:
        if isinstance(self.event, ev.SeasonOpened):  # the pictures have the rest
            return _("**Season {number}** has begun.", number=self.event.season)
        said = "⚠️ " * self.lost + narrate(view, self.event, names)
        return f"{said} +{terms.icons(self.gained)}" if self.gained else said

    def urgency(self, view: View) -> int:
        event, own = self.event, view.me and view.me.seat == actor(self.event)
        if self.lost or isinstance(event, _SETBACKS):
            return _URGENT
        if isinstance(event, ev.SeasonOpened) and event.season == view.season:
            return _URGENT
        if own and isinstance(event, ev.CalledIn | ev.CanteenDrawn | ev.ReservedFromDeck):
            return _URGENT
        if isinstance(event, _GAINS):
            return _ORDINARY if own else _NOTABLE
        return _TRIVIAL if isinstance(event, _MINOR) and not own else _ORDINARY


def _condensed(events: Iterable[Event]) -> list[_Line]:
    """Tokens gained join the line of what brought them, and cards turned up get none."""
    found: list[_Line] = []
    for event in events:
        if isinstance(event, ev.Gained) and found and actor(found[-1].event) == event.seat:
            found[-1].gained += event.tokens
        elif not isinstance(event, _ON_THE_BOARD):
            found.append(_Line(event))
    return found


def _highlights(
    view: View, found: Sequence[_Line], names: Names, rows: int, most: int
) -> list[str]:
    """The most urgent lines that fit, and among equals the latest, in the order they happened."""
    ranked = sorted((line.urgency(view), -n) for n, line in enumerate(found))
    told: dict[int, str] = {}
    for urgency, n in ranked[:most]:
        text = found[-n].text(view, names)
        rows -= 1 + len(plain(text)) // (_ROW_LENGTH + 1)
        if rows < 0 and told and urgency != _URGENT:
            break
        told[-n] = text
    return [told[n] for n in sorted(told)]


def recap(view: View, events: Sequence[Event], names: Names) -> list[Scene]:
    """As much as leaves the table on one screen. The log has the rest."""
    found = [] if view.choosing else _condensed(events)  # the opening deal is in the log
    pictures = [] if view.finals else _pictures(view, events, names)
    rows = _RECAP_ROWS - _PICTURE_ROWS * bool(pictures or view.finals)
    told = _highlights(view, found, names, rows, most=rows)
    if left_out := len(found) - len(told):
        told.append(small(ngettext("and {count} more", "and {count} more", left_out)))
    return [Scene(lines(*told), pictures)] if told or pictures else []


def _pictures(view: View, events: Sequence[Event], names: Names) -> list[Picture]:
    """The latest new season, or else a postcard of the latest Park visited."""
    latest = {type(event): event for event in events}
    if isinstance(opened := latest.get(ev.SeasonOpened), ev.SeasonOpened):
        card = view.cards.seasons[opened.card]
        draw = partial(cached_png, seasons.opening, card, opened.season, opened.added)
        return [Picture(narrate(view, opened, names), draw)]
    if isinstance(visit := latest.get(ev.Visited), ev.Visited):
        park, name = view.cards.parks[visit.park], names[visit.seat]
        told = _(
            "A postcard from {name} at {park}", name=short(name), park=escape(terms.name(park))
        )
        draw = partial(cached_png, parks.postcard, park, name)
        return [Picture(f"{told}: {terms.park(park)}", draw, lasting=False)]
    return []


def catch_up(view: View, events: Sequence[Event], names: Names) -> list[str]:
    events = _since_own_move(view, events)
    found = _condensed(event for event in events if not isinstance(event, _IN_THE_PANEL))
    lost = _parks_lost(view, events) if view.me else []
    for line in found:
        line.lost = line.event in lost
    has_trail = view.turn.step in (Step.MOVE, Step.RIVER)  # which leaves less room
    return _highlights(view, found, names, _CATCH_UP_ROWS + (not has_trail), _CATCH_UP_LINES)


def _since_own_move(view: View, events: Sequence[Event]) -> Sequence[Event]:
    """In the middle of the viewer's turn, what came before it is old news."""
    seat = view.turn.seat
    if view.me and view.me.seat == seat and view.turn.step is not Step.MOVE:
        for n in reversed(range(len(events))):
            if isinstance(events[n], ev.Moved | ev.Tented) and actor(events[n]) == seat:
                return events[n:]
    return events


def _parks_lost(view: View, events: Sequence[Event]) -> list[Event]:
    """How the Parks that the viewer has the tokens for have left the row."""
    me = viewer(view)
    return [
        event
        for event, following in pairwise([*events, None])
        if isinstance(event, ev.Visited | ev.Reserved | ev.ParkDiscarded)
        if actor(event) != me.seat
        # No Park is turned up in place of one that was visited from a player's reserve.
        if not isinstance(event, ev.Visited) or isinstance(following, ev.ParkRevealed)
        if not quote(view, me, event.park).short
    ]
