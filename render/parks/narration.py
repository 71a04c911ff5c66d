"""The log: a line for each event."""

from engine.game import Event
from engine.parks import events as ev
from engine.parks.cards import SEASONS, Tokens
from engine.parks.state import TRACKER
from engine.parks.view import View
from render.kit.words import bold, count, escape, listed
from render.parks import terms
from render.parks.phrases import park_face
from render.parks.terms import the, tokens
from render.presenter import Names

_SOURCES = {
    ev.Source.WEATHER: "picked up {} (weather)",
    ev.Source.SITE: "took {}",
    ev.Source.GEAR: "took {} with Gear",
    ev.Source.SEASON: "got {} from the Season",
    ev.Source.CANTEEN: "got {} from the Canteen",
    ev.Source.PARK: "picked up {} from the Park",
}


def narrate(view: View, event: Event, names: Names) -> str | None:
    if done := deed(view, event):
        return f"{who(view, actor(event), names)} {done}."
    return news(view, event, names)


def actor(event: Event) -> int | None:
    """None is the Rangers, or nobody."""
    return getattr(event, "seat", None)


def who(view: View, seat: int | None, names: Names) -> str:
    if seat is None:
        return "The Rangers"
    return "You" if view.me and view.me.seat == seat else bold(names[seat])


def _for(paid: Tokens) -> str:
    return f"for {tokens(paid)}" if paid else "for free"


def deed(view: View, event: Event) -> str | None:
    """What a player did, without their name."""
    return _on_the_trail(event) or _with_cards(view, event)


def _on_the_trail(event: Event) -> str | None:
    match event:
        case ev.Moved(_, start, to, campfire):
            return f"hiked from {the(start)} to {the(to)}" + " (using the Campfire)" * campfire
        case ev.CalledIn(_, starts):
            hikers = "the last hiker" if len(starts) == 1 else "the last hikers"
            return f"had {hikers} out, and went straight to Trail End"
        case ev.Tented(_, site):
            return f"spent the Campfire to use {the(site)} again"
        case ev.Relit():
            return "relit the Campfire"
        case ev.NoAction(_, site):
            return f"could do nothing at {the(site)}"
        case ev.Gained(_, gained, source):
            return _SOURCES[source].format(tokens(gained))
        case ev.Traded(_, gave, got):
            return f"traded {tokens(gave)} for {tokens(got)}"
        case ev.Copied(_, site, paid):
            return f"copied {the(site)} {_for(paid)}"
        case ev.PhotoTaken(_, paid, camera):
            return f"took a Photo{' and the Camera' * camera} {_for(paid)}"
        case ev.MarkerTaken():
            return "took the First Hiker marker"
        case ev.Discarded(_, token):
            return f"discarded {tokens([token])}"
    return None


def _with_cards(view: View, event: Event) -> str | None:
    cards = view.cards
    match event:
        case ev.YearsDealt(_, years):
            return f"drew {listed([bold(cards.years[year].name) for year in years])}"
        case ev.YearKept(_, year):
            return f"kept {bold(cards.years[year].name)}"
        case ev.CanteenDrawn(_, canteen):
            card = cards.canteens[canteen]
            return f"drew the {bold(card.name)} (fill it to {terms.canteen(card)})"
        case ev.Filled(_, canteen, bottle):
            water = "from the supply" if bottle else "with 1 Water"
            return f"filled the {escape(cards.canteens[canteen].name)} {water}"
        case ev.Reserved(_, park):
            return f"reserved {bold(cards.parks[park].name)}"
        case ev.ReservedFromDeck(_, park):
            face = cards.parks[park]
            return f"reserved {bold(face.name)} from the deck ({park_face(face)})"
        case ev.Visited(_, park, paid):
            face = cards.parks[park]
            return f"visited {bold(face.name)} ({count(face.points, 'point')}) {_for(paid)}"
        case ev.Bought(_, gear, paid):
            return f"bought {bold(cards.gear[gear].name)} {_for(paid)}"
    return None


def news(view: View, event: Event, names: Names) -> str | None:
    """What happened with no player doing it."""
    cards = view.cards
    match event:
        case ev.SeasonOpened(season, number, _, added, first):
            card = cards.seasons[number]
            return (
                f"Season {season} of {SEASONS} is the {bold(card.name)}: {terms.season(card)}. "
                f"New on the trail: {the(added)} ({terms.site(added)}). "
                f"First to move: {who(view, first, names)}."
            )
        case ev.SeasonClosed(then):
            reset = " Hikers return, Campfires are relit and Canteens are emptied."
            return f"🏁 Season {then.season} is over." + reset * (then.season < SEASONS)
        case ev.GameEnded():
            return "The year is over, and the Year cards are revealed."
        case ev.ParkRevealed(park):
            return f"New Park on show: {bold(cards.parks[park].name)}."
        case ev.GearRevealed(gear):
            return f"New Gear on show: {bold(cards.gear[gear].name)}."
    return _solo(view, event)


def _solo(view: View, event: Event) -> str | None:
    cards = view.cards
    match event:
        case ev.RangerMoved(gear, start, to, weather):
            sale = "" if gear is None else f" put {bold(cards.gear[gear].name)} on show and"
            taken = f", collecting {tokens([weather])}" if weather else ""
            return f"A Ranger{sale} walked from {the(start)} to {the(to)}{taken}."
        case ev.EventFired(number, weather):
            half = cards.events[number].half(weather)
            cause = f"The Rangers' {TRACKER} {weather.title()} set off"
            return f"⚡ {cause} {bold(half.name)}: {terms.twist(half)}."
        case ev.EventRevealed(number):
            return f"Event card turned up: {bold(cards.events[number].name)}."
        case ev.ParkDiscarded(park):
            return f"The Park {bold(cards.parks[park].name)} was discarded."
        case ev.ReserveShut():
            return "A Ranger closed Reserve at Trail End for this season."
        case ev.CameraReturned():
            return "The Camera went back to the supply."
        case ev.GearReturned(returned):
            return f"{count(len(returned), 'Gear card')} went back into the deck."
        case ev.TokensLost(lost):
            return f"{tokens(lost)} went back to the supply."
        case ev.Doused():
            return "The Campfire went out."
        case ev.CanteenSpoiled(canteen):
            return f"The {escape(cards.canteens[canteen].name)} filled, to no effect."
        case ev.WeatherCleared(cleared):
            return f"{tokens(cleared)} left the trail."
        case ev.Pushed(ranger, start, to):
            return f"A {'Ranger' if ranger else 'hiker'} was moved from {the(start)} to {the(to)}."
    return None
