"""An entry in the rules for each site and card of PARKS."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.parks.cards import (
    SUN,
    WATER,
    Ability,
    Canteen,
    CanteenEffect,
    Card,
    Cards,
    EventCard,
    Gear,
    Park,
    Season,
    SeasonEffect,
    Site,
    Year,
)
from engine.parks.prices import BIG_TABLE
from engine.parks.state import TRACKER
from render.kit import canvas
from render.kit.lettering import printable
from render.kit.words import bold, escape, lines, small
from render.parks import terms
from render.parks.pictures import gear, parks, rows, seasons, sites, years
from render.parks.pictures.figures import CANTEEN
from render.parks.pictures.rows import Cell, Row
from render.presenter import Picture, Topic
from render.text import N_, _, ngettext
from render.text.formats import listed

_NOTES = {
    Site.WATERFALL: N_("It is on the trail only with {big_table} or more players."),
    Site.VISTA: N_("A Photo taken here also takes the Camera."),
    Site.WILDLIFE: N_("Wildlife pays in place of any token."),
    Site.LODGE: N_(
        "Under the `basic` rules, pay two different tokens and take two of other kinds. Under the "
        "`published` rules, swap one token, and then a second if you like. No Wildlife either way."
    ),
    Site.LOOKOUT: N_("It gives neither the First Hiker marker nor the first buyer's discount."),
    Site.RIVER: N_(
        "Use the action of another site that has a hiker on it, even your own other one. It "
        "cannot copy an end of the trail, the site that you just left empty, or a Ranger's. A "
        "copied Vista moves the Camera. The Season applies, and Gear for that site does not."
    ),
}
_ABILITIES = {
    Ability.PARK_DISCOUNT: N_("Discounts add up, and no kind of token goes below zero."),
    Ability.GEAR_DISCOUNT: N_("It adds to other discounts, and works at the Lookout too."),
    Ability.INSTEAD: N_("You still take the weather. Use at most one such card at a site."),
    Ability.BOTTLE: N_("The Water comes from the supply, and is used before your own."),
    Ability.LENS: N_("You pay as usual. The Camera makes it cheaper, and does not move."),
    Ability.PARK_PASS: N_("You pay for both. The row refills in between, and there is no third."),
    Ability.STAND_IN: N_("It pays one for one, for any number of icons, but not for discounts."),
    Ability.TENT: N_("That is your whole turn. Gear for that site works again."),
}
_CLIMATES = {
    SeasonEffect.BONUS: N_("Tokens from Canteens and the Lodge set it off too."),
    SeasonEffect.PARK_TOKENS: N_(
        "It goes to whoever visits or reserves the Park, and may help to pay."
    ),
}


def topics(cards: Cards) -> Iterator[Topic]:
    yield from (_site(site) for site in Site if site is not Site.TRAIL_END)
    yield from map(_park, cards.parks)
    yield from map(_gear, cards.gear)
    yield from map(_canteen, cards.canteens)
    yield from map(_season, cards.seasons)
    yield from map(_year, cards.years)
    yield from map(_event, cards.events)


def _topic(
    card: Card, kind: str, text: str, face: Callable[[], list[Row]], also: str = ""
) -> Topic:
    """The picture shows the card's name over its `face`, which is the first line of `text`."""
    name = terms.name(card)

    def draw() -> bytes:
        return rows.stack([[rows.caption(printable(name, kind)), *face()]]).png()

    description = f"{escape(name)} ({kind}): {text.splitlines()[0]}"
    return Topic(name, text, also, kind, Picture(description, draw))


def _copies(copies: int) -> str:
    return small(ngettext("The deck has {count} copy.", "The deck has {count} copies.", copies))


def _site(site: Site) -> Topic:
    name, note = terms.site(site), _(_NOTES[site], big_table=BIG_TABLE) if site in _NOTES else ""
    picture = Picture(name, partial(canvas.cached_png, sites.view, site, canvas.WIDTH, 300))
    return Topic(name, lines(f"**{terms.action(site)}**", note), "", _("site"), picture)


def _park(card: Park) -> Topic:
    name, face = terms.name(card), terms.park(card)
    picture = Picture(f"{escape(name)}: {face}", partial(canvas.cached_png, parks.postcard, card))
    return Topic(name, f"**{face}**", "", _("Park"), picture)


def _gear(card: Gear) -> Topic:
    cost = _("It costs {tokens}.", tokens=terms.amount(SUN, card.cost))
    effect = f"**{terms.gear(card)}.** {cost}"
    text = lines(effect, _(_ABILITIES[card.ability]), _copies(card.copies))
    return _topic(card, _("Gear"), text, lambda: gear.for_sale([(card, card.cost)]))


def _canteen(card: Canteen) -> Topic:
    text = lines(
        f"**{terms.canteen(card)}**",
        _("Each Canteen takes 1 Water gained this turn, once a season."),
        _("No Wildlife either way.") if card.effect is CanteenEffect.SWAP else "",
        _copies(card.copies),
    )
    face = Cell((CANTEEN, *gear.reward(card)), terms.canteen(card))
    return _topic(card, _("Canteen"), text, lambda: [rows.row([face])])


def _season(card: Season) -> Topic:
    pattern = listed([terms.token(token) for token in card.weather])
    text = lines(
        f"**{terms.season(card)}**",
        _(_CLIMATES[card.effect]) if card.effect in _CLIMATES else "",
        _("Its weather, repeating from the second site on: {tokens}.", tokens=pattern),
    )
    return _topic(card, _("Season"), text, lambda: [rows.row([Cell(text=terms.season(card))])])


def _year(card: Year) -> Topic:
    rule = _("It scores once, at the end: the best level that you reach.")
    text = lines(f"**{terms.goal(card)}** · {terms.tiers(card)}", rule)
    return _topic(card, _("Year card"), text, lambda: years.card(card)[1:])


def _event(card: EventCard) -> Topic:
    halves = [
        f"{terms.amount(weather, TRACKER)}, {bold(terms.name(half))}: {terms.twist(half)}"
        for weather, half in ((SUN, card.sun), (WATER, card.water))
    ]
    text = lines(" · ".join(halves), _("In solo, it happens once the Rangers have that weather."))
    also = f"{terms.name(card.sun)} {terms.name(card.water)}"
    return _topic(card, _("Event"), text, lambda: seasons.event(card, {SUN: 0, WATER: 0}), also)
