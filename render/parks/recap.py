"""What has just happened, in short: for the table, and for a player who is catching up."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from engine.game import Event
from engine.parks import events as ev
from engine.parks.cards import Token
from engine.parks.view import View
from render.kit.canvas import cached_png
from render.kit.words import bold, escape, short, size, within
from render.parks import terms
from render.parks.narration import actor, narrate
from render.parks.pictures import parks, seasons
from render.parks.viewer import quote, viewer
from render.presenter import RECAP, Names, Picture, Scene
from render.text import _
from render.text.formats import listed

_ON_THE_BOARD = (ev.ParkRevealed, ev.GearRevealed, ev.EventRevealed)
_OBVIOUS = (ev.SeasonClosed, ev.YearsDealt, ev.Relit)  # from the panel or from the next line
_MINOR = (ev.Discarded, ev.Filled, ev.Traded, ev.Copied, ev.CanteenDrawn)  # when others do them
_Taken = ev.Visited | ev.Reserved | ev.ParkDiscarded
_MOST_LOST = 3
_SETBACKS = (ev.EventFired, ev.ReserveShut, ev.CameraReturned)


@dataclass(slots=True)
class _Line:
    event: Event
    gained: list[Token] = field(default_factory=list)  # as a result of it

    def text(self, view: View, names: Names) -> str:
        said = narrate(view, self.event, names)
        return f"{said} +{terms.signs(self.gained)}" if self.gained else said


def _condensed(events: Sequence[Event]) -> list[_Line]:
    """Tokens gained join the line of what brought them, and cards turned up get none."""
    found: list[_Line] = []
    for event in events:
        if isinstance(event, ev.Gained) and found and actor(found[-1].event) == event.seat:
            found[-1].gained += event.tokens
        elif not isinstance(event, _ON_THE_BOARD):
            found.append(_Line(event))
    return found


def recap(view: View, events: Sequence[Event], names: Names) -> list[Scene]:
    """Pictures get only the room that the words leave."""
    if view.choosing:  # the opening deal is in the log
        events = [event for event in events if not isinstance(event, ev.CanteenDrawn)]
    latest_first = [line.text(view, names) for line in reversed(_condensed(events))]
    text = "\n".join(reversed(within(latest_first, RECAP.text).splitlines()))
    pictures = _pictures(view, events, names)
    while pictures and size(Scene(text, pictures).in_words) > RECAP.text:
        del pictures[0]
    return [Scene(text, pictures)] if text else []


def _pictures(view: View, events: Sequence[Event], names: Names) -> list[Picture]:
    """A postcard of the latest Park visited, and the latest new season."""
    latest, found = {type(event): event for event in events}, []
    if isinstance(visit := latest.get(ev.Visited), ev.Visited):
        park, name = view.cards.parks[visit.park], names[visit.seat]
        told = _(
            "A postcard from {name} at {park}", name=short(name), park=escape(terms.name(park))
        )
        draw = partial(cached_png, parks.postcard, park, name)
        found.append(Picture(f"{told}: {terms.park(park)}", draw, lasting=False))
    if isinstance(opened := latest.get(ev.SeasonOpened), ev.SeasonOpened):
        card = view.cards.seasons[opened.card]
        new = _("New site: {site}", site=terms.site(opened.added))
        told = f"{terms.season_number(opened.season)}: {escape(terms.name(card))} · {new}"
        draw = partial(cached_png, seasons.opening, card, opened.season, opened.added)
        found.append(Picture(told, draw))
    return found


def catch_up(view: View, events: Sequence[Event], names: Names) -> list[str]:
    """Parks lost, then setbacks and a new season, and then the rest from the latest back."""
    seat, lost = (view.me.seat, _parks_lost(view, events)) if view.me else (None, [])

    def urgency(line: _Line) -> int:
        event = line.event
        called_in = isinstance(event, ev.CalledIn) and event.seat == seat
        opened = isinstance(event, ev.SeasonOpened) and event.season == view.season
        if called_in or opened or isinstance(event, _SETBACKS):
            return 0
        return 2 if isinstance(event, _MINOR) and actor(event) != seat else 1

    def brief(line: _Line) -> str:
        if isinstance(line.event, ev.SeasonOpened):  # the panel's picture has the rest
            return _("**Season {number}** has begun.", number=line.event.season)
        return line.text(view, names)

    told = [line for line in reversed(_condensed(events)) if not isinstance(line.event, _OBVIOUS)]
    rest = [brief(line) for line in sorted(told, key=urgency) if line.event not in lost]
    if not lost:
        return rest
    gone = listed([bold(terms.name(view.cards.parks[event.park])) for event in lost[-_MOST_LOST:]])
    return ["⚠️ " + _("You could afford {parks}: now gone.", parks=gone), *rest]


def _parks_lost(view: View, events: Sequence[Event]) -> list[_Taken]:
    """How the Parks that the viewer has the tokens for have left the row."""
    me = viewer(view)
    return [
        event
        for event, following in pairwise([*events, None])
        if isinstance(event, _Taken) and actor(event) != me.seat
        # No Park is turned up in place of one that was visited from a player's reserve.
        if not isinstance(event, ev.Visited) or isinstance(following, ev.ParkRevealed)
        if not quote(view, me, event.park).short
    ]
