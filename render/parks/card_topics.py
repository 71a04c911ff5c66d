"""An entry in the rules for each site and card of PARKS."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from engine.parks.cards import SEASONS, SUN, WATER, YIELDS, Ability, Card, Cards, Climate, Sip, Site
from engine.parks.prices import BIG_TABLE
from engine.parks.state import TRACKER
from render.kit import canvas, scenery
from render.kit import palette as ink
from render.kit.lettering import drawable
from render.kit.words import bold, count, escape, lines
from render.parks import terms
from render.parks.phrases import park_face, year_tiers
from render.parks.pictures import figures, gear, parks, seasons, sites, years
from render.presenter import Picture, Topic

_FELT = ink.PINE

_SITES = {
    Site.TRAILHEAD: "Every hiker begins each season here. It has no action.",
    Site.WATERFALL: f"It is on the trail only with {BIG_TABLE} or more players.",
    Site.VISTA: "Draw a Canteen, or else pay for a Photo and take the Camera.",
    Site.WILDLIFE: "Any token will do. A Wildlife is wild: it pays for any part of a price.",
    Site.LODGE: (
        "The two that you take must be of other kinds than those you pay, with no Wildlife either "
        "way. Under the `basic` rules the two that you pay must differ."
    ),
    Site.LOOKOUT: "It gives neither the First Hiker marker nor the first buyer's discount.",
    Site.RIVER: (
        "Use the action of another site that has a hiker on it, even your own other one. It "
        "cannot copy an end of the trail, the site that you just left empty, or a Ranger's. A "
        "copied Vista moves the Camera. The Season applies, and Gear for that site does not."
    ),
}

_ABILITIES = {
    Ability.PARK_DISCOUNT: "Discounts add up, and no kind of token goes below zero.",
    Ability.GEAR_DISCOUNT: "It adds to other discounts, and works at the Lookout too.",
    Ability.INSTEAD: "You still take the weather. Use at most one such card at a site.",
    Ability.BOTTLE: "The Water comes from the supply, and is used before your own.",
    Ability.LENS: "You pay as usual, so the Camera makes it cheaper. It does not move the Camera.",
    Ability.PARK_PASS: "You pay for both. The row refills in between, and there is no third.",
    Ability.STAND_IN: "It pays one for one, for any number of icons. Discounts are not converted.",
    Ability.TENT: "That is your whole turn. Gear for that site works again.",
}

_CLIMATES = {
    Climate.BONUS: "Tokens from Canteens and the Lodge set it off too.",
    Climate.PARK_TOKENS: "It goes to whoever visits or reserves that Park, and may help to pay.",
}


def topics(cards: Cards) -> Iterator[Topic]:
    yield from (_site(site) for site in Site if site is not Site.TRAIL_END)
    for deck, topic in (
        (cards.parks, _park),
        (cards.gear, _gear),
        (cards.canteens, _canteen),
        (cards.seasons, _season),
        (cards.years, _year),
        (cards.events, _event),
    ):
        yield from (topic(cards, number) for number in range(len(deck)))


def _laid(alt: str, draw: Callable[..., canvas.Piece], *args: Hashable) -> Picture:
    return Picture(alt, partial(canvas.cached_png, _on_felt, draw, *args))


def _on_felt(draw: Callable[..., canvas.Piece], *args: Hashable) -> canvas.Picture:
    return canvas.mounted(draw(*args, _FELT), _FELT)


def _alt(card: Card) -> str:
    return f"The {escape(card.name)} card"


def _copies(copies: int) -> str:
    return f"-# The deck has {count(copies, 'copy', 'copies')}."


def _site(site: Site) -> Topic:
    action = f"Take {terms.site(site)}" if site in YIELDS else terms.sentence(terms.site(site))
    picture = _laid(f"The {site.title()} tile", sites.tile, site, 0, None)
    return Topic(site.title(), lines(f"**{action}.**", _SITES.get(site, "")), "", "site", picture)


def _park(cards: Cards, number: int) -> Topic:
    card = cards.parks[number]
    text = f"Visit it to score **{park_face(card)}**."
    return Topic(card.name, text, "", "Park", _laid(_alt(card), parks.poster, cards, number, None))


def _gear(cards: Cards, number: int) -> Topic:
    card = cards.gear[number]
    text = lines(
        f"**{terms.gear(card)}.** {_ABILITIES[card.ability]}",
        f"It costs {card.cost} Sun.",
        _copies(card.copies),
    )
    return Topic(card.name, text, "", "Gear", _laid(_alt(card), gear.on_show, cards, number))


def _canteen(cards: Cards, number: int) -> Topic:
    card = cards.canteens[number]
    text = lines(
        f"Once a season, fill it with a Water gained this turn to **{terms.canteen(card)}**.",
        "No Wildlife either way." * (card.effect is Sip.SWAP),
        _copies(card.copies),
    )
    picture = _laid(_alt(card), gear.canteen_tag, cards, number, False)
    return Topic(card.name, text, "", "Canteen", picture)


def _season(cards: Cards, number: int) -> Topic:
    card = cards.seasons[number]
    weather = ", ".join(token.title() for token in card.weather)
    text = lines(
        f"**{terms.season(card)}.** {_CLIMATES.get(card.effect, '')}".strip(),
        f"Its weather, repeating from the second site on: {weather}.",
    )
    theme, title = figures.THEMES[number % SEASONS], drawable(card.name, "Season")
    draw = partial(canvas.cached_png, scenery.banner, theme, title, terms.season(card))
    return Topic(card.name, text, "", "Season", Picture(_alt(card), draw))


def _year(cards: Cards, number: int) -> Topic:
    card = cards.years[number]
    text = lines(
        f"It counts **{terms.goal(card)}**: {year_tiers(card)}.",
        "Only the best level that you reach scores.",
    )
    draw = partial(canvas.cached_png, years.hand, cards, (number,))
    return Topic(card.name, text, "", "Year", Picture(_alt(card), draw))


def _event(cards: Cards, number: int) -> Topic:
    card = cards.events[number]
    halves = {weather: card.half(weather) for weather in (SUN, WATER)}
    text = lines(
        "In solo, when the Rangers have collected:",
        *[
            f"- {TRACKER} {weather.title()}, {bold(half.name)}: {terms.twist(half)}"
            for weather, half in halves.items()
        ],
    )
    picture = _laid(_alt(card), seasons.event, cards, number, ((SUN, 0), (WATER, 0)))
    return Topic(card.name, text, f"{card.sun.name} {card.water.name}", "Event", picture)
