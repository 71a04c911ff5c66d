"""The turn just played, and any change of season, as the table is shown them."""

from collections.abc import Sequence
from itertools import groupby

from engine.game import Event
from engine.parks import events as ev
from engine.parks.view import View
from render.kit.words import escape, listed, short, size
from render.parks import narration, pictures, terms
from render.parks.phrases import Section, fitted
from render.parks.pictures import postcards
from render.presenter import RECAP, Names, Picture, Scene

_MOST_LINES = 14  # one turn has fewer; of posts that were held up, the latest are told


def recap(view: View, events: Sequence[Event], names: Names) -> list[Scene]:
    openings = [n for n, event in enumerate(events) if isinstance(event, ev.SeasonOpened)]
    turn = events[: openings[-1]] if openings else events
    parts = [(turn, _postcard(view, turn, names))]
    if opening := events[len(turn) :]:
        parts.append((opening, _season_card(view, opening[0]) + _postcard(view, opening, names)))
    room = RECAP.text - sum(size(each.description) + 1 for _, shown in parts for each in shown)
    mark = "-# " if opening else ""  # a change of season has much to tell
    told = [[mark + line for line in _told(view, some, names)] for some, _ in parts]
    texts = fitted([[Section("", some)] for some in told], room)
    return [Scene(text, shown) for text, (_, shown) in zip(texts, parts, strict=True) if text]


def _told(view: View, events: Sequence[Event], names: Names) -> list[str]:
    """One sentence for each run of a player's deeds. The table itself shows the cards turned up."""
    worth_telling = [e for e in events if not isinstance(e, ev.ParkRevealed | ev.GearRevealed)]
    told = []
    for seat, run in groupby(worth_telling, narration.actor):
        if seat is None:
            told += [line for event in run if (line := narration.narrate(view, event, names))]
        elif deeds := [deed for event in run if (deed := narration.deed(view, event))]:
            told.append(f"{narration.who(view, seat, names)} {listed(deeds)}.")
    return told[-_MOST_LINES:]


def _postcard(view: View, events: Sequence[Event], names: Names) -> list[Picture]:
    outing = postcards.last_outing(events)
    if not outing:
        return []
    name = names[outing.seat]
    place = outing.site.title() if outing.park is None else view.cards.parks[outing.park].name
    told = f"A postcard of {short(name)}'s hiker at {escape(place)}"
    return [Picture(told, lambda: pictures.postcard(view.cards, outing, name))]


def _season_card(view: View, opened: Event) -> list[Picture]:
    assert isinstance(opened, ev.SeasonOpened)
    card = view.cards.seasons[opened.card]
    told = f"{escape(card.name)}: {terms.season(card)}. New site: {opened.added.title()}"
    told += f" ({terms.site(opened.added)})"
    return [
        Picture(
            told, lambda: pictures.new_season(view.cards, opened.card, opened.season, opened.added)
        )
    ]
