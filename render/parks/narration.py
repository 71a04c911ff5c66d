"""The log: a sentence for each event."""

from engine.game import Event
from engine.parks import events as ev
from engine.parks.view import View
from render.kit.words import bold, escape, short
from render.parks import terms
from render.parks.terms import tokens
from render.presenter import Names
from render.text import N_, _
from render.text.formats import listed

_Sentences = tuple[str, str]  # about the reader, and about anyone else

_DEEDS: dict[type[Event], _Sentences] = {
    ev.Moved: (N_("You hiked to {site}."), N_("{name} hiked to {site}.")),
    ev.CalledIn: (N_("You were called in to Trail End."), N_("{name} was called in to Trail End.")),
    ev.Tented: (N_("You used the Tent at {site}."), N_("{name} used the Tent at {site}.")),
    ev.Relit: (N_("Your Campfire is lit again."), N_("{name}'s Campfire is lit again.")),
    ev.NoAction: (N_("You could do nothing at {site}."), N_("{name} could do nothing at {site}.")),
    ev.Gained: (N_("You took {got}."), N_("{name} took {got}.")),
    ev.Traded: (N_("You traded {paid} for {got}."), N_("{name} traded {paid} for {got}.")),
    ev.Copied: (N_("You copied {site} for {paid}."), N_("{name} copied {site} for {paid}.")),
    ev.PhotoTaken: (N_("You took a Photo for {paid}."), N_("{name} took a Photo for {paid}.")),
    ev.MarkerTaken: (N_("You are First Hiker: 1 point."), N_("{name} is First Hiker: 1 point.")),
    ev.Discarded: (N_("You discarded {paid}."), N_("{name} discarded {paid}.")),
    ev.YearsDealt: (N_("You drew: {card}."), N_("{name} drew: {card}.")),
    ev.CanteenDrawn: (N_("You drew {card}: {effect}."), N_("{name} drew: {card}.")),
    ev.YearKept: (N_("You kept {card}."), N_("{name} kept {card}.")),
    ev.Filled: (N_("You filled a Canteen."), N_("{name} filled a Canteen.")),
    ev.Reserved: (N_("You reserved {card}."), N_("{name} reserved {card}.")),
    ev.ReservedFromDeck: (N_("You reserved {card}."), N_("{name} reserved {card}.")),
    ev.Visited: (N_("You visited {card}: {points}."), N_("{name} visited {card}: {points}.")),
    ev.Bought: (N_("You bought {card} for {paid}."), N_("{name} bought {card} for {paid}.")),
}
_SHARED_SITE = N_("You spent your Campfire at {site}."), N_("{name} spent a Campfire at {site}.")
_CAMERA = N_("You took a Photo and the Camera."), N_("{name} took a Photo and the Camera.")

# Translators: where tokens came from.
_SOURCES = {
    ev.Source.WEATHER: N_("{tokens} (weather)"),
    ev.Source.SEASON: N_("{tokens} (Season bonus)"),
    ev.Source.PARK: N_("{tokens} (on the Park)"),
}
_NEWS: dict[type[Event], str] = {
    ev.GameEnded: N_("The year is over, and the Year cards are revealed."),
    ev.MarkerTaken: N_("The Rangers take the First Hiker marker."),
    ev.ReserveShut: N_("A Ranger has closed Reserve at Trail End for this season."),
    ev.CameraReturned: N_("The Camera went back to the supply."),
    ev.Doused: N_("The Campfire went out."),
    ev.CanteenSpoiled: N_("An empty Canteen filled, to no effect."),
}


def actor(event: Event) -> int | None:
    """None is the Rangers, or nobody."""
    return getattr(event, "seat", None)


def narrate(view: View, event: Event, names: Names) -> str:
    if (seat := actor(event)) is None:
        return _news(view, event)
    sentences = _DEEDS[type(event)]
    if isinstance(event, ev.Moved) and event.campfire:
        sentences = _SHARED_SITE
    elif isinstance(event, ev.PhotoTaken) and event.camera:
        sentences = _CAMERA
    mine = view.me is not None and view.me.seat == seat
    return _(sentences[not mine], name=f"**{short(names[seat])}**", **_details(view, event))


def _details(view: View, event: Event) -> dict[str, str]:
    cards = view.cards
    match event:
        case ev.Moved(to=site) | ev.Tented(site=site) | ev.NoAction(site=site):
            return {"site": terms.site(site)}
        case ev.Copied(site=site, paid=paid):
            return {"site": terms.site(site), "paid": terms.signs(paid)}
        case ev.Gained(tokens=got, source=source):
            words = tokens(got)
            return {"got": _(_SOURCES[source], tokens=words) if source in _SOURCES else words}
        case ev.Traded(gave=paid, got=got):
            return {"paid": terms.signs(paid), "got": terms.signs(got)}
        case ev.PhotoTaken(paid=paid):
            return {"paid": terms.signs(paid)}
        case ev.Discarded(token=token):
            return {"paid": tokens([token])}
        case ev.YearsDealt(years=years):
            return {"card": listed([bold(terms.name(cards.years[year])) for year in years])}
        case ev.YearKept(year=year):
            return {"card": bold(terms.name(cards.years[year]))}
        case ev.CanteenDrawn(canteen=canteen):
            drawn = cards.canteens[canteen]
            return {"card": escape(terms.name(drawn)), "effect": terms.canteen(drawn)}
        case ev.Reserved(park=park) | ev.ReservedFromDeck(park=park) | ev.Visited(park=park):
            face = cards.parks[park]
            return {"card": bold(terms.name(face)), "points": terms.points(face.points)}
        case ev.Bought(gear=gear, paid=paid):
            return {"card": bold(terms.name(cards.gear[gear])), "paid": terms.signs(paid)}
    return {}


def _news(view: View, event: Event) -> str:
    """What happened with no player doing it."""
    cards = view.cards
    match event:
        case ev.SeasonOpened(season, number, added=added):
            return _(
                "Season {number} is {card}: {effect}. New site: {site}.",
                number=season,
                card=bold(terms.name(cards.seasons[number])),
                effect=terms.season(cards.seasons[number]),
                site=terms.site(added),
            )
        case ev.SeasonClosed():
            return "🏁 " + _("The season is over.")
        case ev.ParkRevealed(park):
            return _("New Park on show: {card}.", card=bold(terms.name(cards.parks[park])))
        case ev.GearRevealed(gear):
            return _("New Gear on show: {card}.", card=bold(terms.name(cards.gear[gear])))
        case ev.RangerMoved(to=site, weather=weather):
            said = _("A Ranger walked to {site}.", site=terms.site(site))
            return f"{said} +{terms.icons([weather])}" if weather else said
        case ev.EventFired(number, weather):
            half = cards.events[number].half(weather)
            return f"⚡ {bold(terms.name(half))}: {terms.twist(half)}"
        case ev.EventRevealed(number):
            return _("New Event: {card}.", card=bold(terms.name(cards.events[number])))
        case ev.ParkDiscarded(park):
            return _("{card} was discarded.", card=bold(terms.name(cards.parks[park])))
        case ev.GearReturned(returned):
            return _("Back into the deck: {cards}.", cards=terms.gear_cards(len(returned)))
        case ev.TokensLost(lost):
            return _("Lost: {tokens}.", tokens=tokens(lost))
        case ev.WeatherCleared(cleared):
            return _("Gone from the trail: {tokens}.", tokens=tokens(cleared))
        case ev.Pushed(True, to=site):
            return _("A Ranger was moved to {site}.", site=terms.site(site))
        case ev.Pushed(to=site):
            return _("A hiker was moved to {site}.", site=terms.site(site))
    return _(_NEWS[type(event)])
