"""The table and the packs in words."""

from collections import Counter
from collections.abc import Callable, Iterable

from engine.parks import prices, scoring
from engine.parks.cards import SUN, spread
from engine.parks.state import TOKEN_LIMIT, TRACKER, Player
from engine.parks.view import View
from render.kit.words import bold, count, escape, listed, short
from render.parks import moves, terms
from render.parks.phrases import EMOJI, Section, park_face, signs, year_tiers
from render.parks.terms import tokens
from render.presenter import Names

_USES = {
    "Camera": " (cheaper Photos)",
    "First Hiker": f" ({count(scoring.MARKER_POINTS, 'point')})",
}


def _small(head: str, items: Iterable[str], between: str = "\n-# ") -> Section:
    """A list in small print, or nothing if it is empty."""
    listed_ = list(items)
    return Section(f"{head}\n-# " * bool(listed_), listed_, between)


def climate(view: View) -> Section:
    return Section(f"-# {bold(view.season_card.name)}: {terms.season(view.season_card)}.")


def latest(view: View, names: Names) -> Section:
    if not view.last_stop:
        return Section("")
    seat, place = view.last_stop
    return Section(f"-# Latest move: {short(names[seat])} to {terms.the(view.trail[place])}")


def scores(view: View, names: Names) -> Section:
    points = [scoring.open_score(view, player) for player in view.players]
    order = sorted(range(len(names)), key=lambda seat: -points[seat])
    return Section(
        "Points: ", [f"{short(names[seat])}: **{points[seat]}**" for seat in order], " · "
    )


def trail(view: View) -> Section:
    stops = [
        f"{n}. {site.title()}: {moves.brief(site)}"
        + (f" (+{tokens([weather])})" if weather else "")
        for n, (site, weather) in enumerate(zip(view.trail[1:], view.weather[1:], strict=True), 1)
    ]
    weather = ". Weather, in brackets, goes to the first to stop there." * any(view.weather)
    return Section(f"**Trail** from the Trailhead: {'; '.join(stops)}{weather}")


def _places(view: View, places: tuple[int, ...]) -> str:
    sites = [view.trail[place].title() for place in dict.fromkeys(places)]
    return f"{'at' if sites[1:] else 'both at'} {listed(sites)}"


def _held(view: View, player: Player) -> list[str]:
    things = {"Camera": view.camera == player.seat, "First Hiker": view.marker == player.seat}
    return [f"Campfire {'lit' if player.campfire else 'out'}", *filter(things.get, things)]


def score(view: View, player: Player) -> str:
    total = view.finals[player.seat].total if view.finals else scoring.open_score(view, player)
    return count(total, "point")


def players(view: View, names: Names) -> Section:
    def row(player: Player) -> str:
        pack = signs(spread([*player.pack.values()]))
        parts = [score(view, player), _places(view, player.hikers), pack, *_held(view, player)]
        return f"**{short(names[player.seat])}**: {' · '.join(filter(None, parts))}"

    return Section("-# ", [row(player) for player in view.players], "\n-# ")


def rangers(view: View) -> Section:
    solo = view.rangers
    if not solo:
        return Section("")
    card = view.cards.events[solo.event]
    halves = [
        f"-# {weather.title()} {collected} of {TRACKER}: {terms.twist(card.half(weather))}"
        for weather, collected in solo.tracker.items()
    ]
    marker = " · First Hiker" * (view.marker is None)
    return Section(
        f"-# **Rangers**: {_places(view, solo.places)}{marker}. One moves after each of your "
        "turns, and may remove a Park when it reaches Trail End.\n"
        f"**Event: {escape(card.name)}** (set off by the weather that Rangers collect)\n",
        halves,
    )


def _park(view: View, park: int, payer: Player | None) -> str:
    card, token = view.cards.parks[park], prices.park_token(view, park)
    price = prices.park_price(view, payer, park) if payer else card.icons
    yours = f" (for you: {signs(price) or 'free'})" * (price != card.icons)
    lure = f" · comes with {tokens([token])}" if token else ""
    return f"{bold(card.name)}: {park_face(card)}{yours}{lure}"


def parks(view: View, payer: Player | None = None) -> Section:
    return _small("**Parks**", [_park(view, park, payer) for park in view.parks_on_show])


def discounts(view: View, payer: Player) -> Section:
    """The pictures show printed prices."""
    cheaper = [
        f"{escape(view.cards.parks[park].name)} {signs(price) or 'free'}"
        for park in (*view.parks_on_show, *payer.reserved)
        if (price := prices.park_price(view, payer, park)) != view.cards.parks[park].icons
    ]
    return Section("-# **After your discounts:** " * bool(cheaper), cheaper, " · ")


def gear_prices(view: View) -> Section:
    cards = [view.cards.gear[number] for number in view.gear_on_show]
    priced = [f"{escape(card.name)} {card.cost}{EMOJI[SUN]}" for card in cards]
    return Section("-# **Gear for sale:** " * bool(cards), priced, " · ")


def gear(view: View) -> Section:
    cards = [view.cards.gear[number] for number in view.gear_on_show]
    return _small("**Gear**", [f"{bold(c.name)}, {c.cost} Sun: {terms.gear(c)}" for c in cards])


def _copies(cards: Iterable[int], describe: Callable[[int], str]) -> list[str]:
    return [f"{n}× " * (n > 1) + describe(card) for card, n in Counter(cards).items()]


def pack(view: View, player: Player, title: str) -> list[Section]:
    cards = view.cards

    def canteen(number: int) -> str:
        return terms.canteen(cards.canteens[number])

    def item(number: int) -> str:
        return f"{bold(cards.gear[number].name)}: {terms.gear(cards.gear[number])}"

    held = [f"{EMOJI[token]} {n} {token.title()}" for token, n in player.pack.items()]
    things = [score(view, player), count(player.photos, "Photo")]
    things += [thing + _USES.get(thing, "") for thing in _held(view, player)]
    used = [f"{len(player.filled)} used until next season"] if player.filled else []
    visited = [f"{escape(cards.parks[n].name)} {cards.parks[n].points}" for n in player.visited]
    return [
        Section(f"{title}{' · '.join(things)}"),
        Section(f"-# {' · '.join(held)} ({player.tokens} of {TOKEN_LIMIT})"),
        _small(
            "**Canteens** (fill with new Water)",
            _copies(player.canteens, canteen) + used,
            " · ",
        ),
        _small("**Gear owned**", _copies(player.gear, item)),
        _small("**Reserved Parks**", [_park(view, park, player) for park in player.reserved]),
        _small("**Visited Parks**", visited, " · "),
    ]


def year(view: View, number: int) -> str:
    card = view.cards.years[number]
    return f"{bold(card.name)} counts {terms.goal(card)}: {year_tiers(card)}."


def year_progress(view: View, player: Player, number: int) -> str:
    card, progress = view.cards.years[number], scoring.year_progress(view, player, number)
    photos = progress.photos if any(tier.photos for tier in card.tiers) else None
    return f"{terms.tally(card, progress.count, photos)}, worth {count(progress.points, 'point')}"
