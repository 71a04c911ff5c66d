"""The parts that pictures are stacked from, each with its description.

A description stands for its picture, so it must change whenever the drawing does.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from engine.parks import prices, scoring
from engine.parks.cards import SUN, Ability, Card, Cards, Site, Token, spread
from engine.parks.state import TRACKER, Player
from engine.parks.view import View
from render.kit import palette as ink
from render.kit.words import Section, bold, escape, short
from render.parks import moves, terms
from render.parks.pictures import gear, packs, parks, seasons, trails, years
from render.parks.pictures.rows import Row
from render.parks.viewer import Quote, quote, reservations
from render.presenter import Names
from render.text import _
from render.text.cache import phrase
from render.text.formats import listed

RESERVED_IN_PANEL = 2


class Block(NamedTuple):
    words: Sequence[Section]
    draw: Callable[[], Sequence[Row]]


def _list(title: str, items: Iterable[str], between: str = "\n-# ") -> Section:
    """A list in small print, or nothing if it is empty."""
    listed_ = list(items)
    return Section(f"**{title}**\n-# " * bool(listed_), listed_, between)


def _parts(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def _face(card: Card, text: str) -> str:
    return f"{bold(terms.name(card))}: {text}"


def season(view: View) -> Block:
    card = view.season_card
    words = _parts(terms.season_number(view.season), _face(card, terms.season(card)))
    return Block([Section(words)], lambda: [seasons.heading(card, view.season)])


def trail(
    view: View, names: Names, seat: int | None = None, closed: Collection[Site] = ()
) -> Block:
    """For the player in `seat`, or else for everyone, with the latest move picked out."""

    def site(place: int) -> str:
        site = view.trail[place]
        return _site(site, moves.numbered(view, site), view.weather[place], site in closed)

    def hikers(name: str, places: Sequence[int]) -> str:
        return f"{name}: {listed([terms.site(view.trail[place]) for place in places])}"

    standing = [
        hikers(_("You") if each.seat == seat else short(names[each.seat]), each.hikers)
        for each in view.players
    ]
    if view.rangers:
        standing.append(hikers(_("Rangers"), view.rangers.places))
    sites = [site(place) for place in trails.shown(view, seat) if 0 < place < view.end]
    if prices.early_buyer(view):
        sites.append(f"{terms.site(Site.TRAIL_END)}: {_('Gear costs 1 Sun less')}")
    words = [_list(_("Trail"), sites), _list(_("Hikers"), standing, " · ")]
    if seat is not None and not view.rangers:
        scores = [f"{short(names[p.seat])} {packs.score(view, p)}" for p in view.players]
        words.append(_list(_("Points"), scores, " · "))
    if seat is None and view.last_stop:
        name, place = short(names[view.last_stop[0]]), view.trail[view.last_stop[1]]
        words.append(Section(_("Latest move: {name} to {site}", name=name, site=terms.site(place))))
    return Block(words, lambda: trails.trail(view, seat, closed))


@phrase
def _site(site: Site, name: str, weather: Token | None, closed: bool) -> str:
    return _parts(
        f"{escape(name)}: {terms.brief(site)}",
        weather and moves.weather(weather),
        _("Closed to you") if closed else "",
    )


def event(view: View) -> list[Block]:
    """In solo, what the weather that the Rangers collect will set off."""
    if not view.rangers:
        return []
    card, tracker = view.cards.events[view.rangers.event], view.rangers.tracker
    halves = [
        f"{terms.token(weather)} {collected}/{TRACKER}: {terms.twist(card.half(weather))}"
        for weather, collected in tracker.items()
    ]
    return [Block([_list(_("Rangers' Event"), halves)], lambda: seasons.event(card, tracker))]


@phrase
def _quoted(cards: Cards, each: Quote) -> str:
    card = cards.parks[each.park]
    return _parts(
        _face(card, terms.park(card, each.price)),
        each.token and terms.comes_with(each.token),
        _("Reserved") if each.reserved else "",
        _("{tokens} short", tokens=terms.tokens(each.short)) if each.short else _("Affordable"),
    )


def park_prices(view: View, player: Player) -> Block:
    """The Parks that a player could visit, after their discounts."""
    quotes = [quote(view, player, park) for park in view.parks_on_show] + reservations(view, player)
    room = len(view.parks_on_show) + RESERVED_IN_PANEL
    words = _list(_("Parks"), [_quoted(view.cards, each) for each in quotes])
    return Block([words], lambda: parks.priced(view.cards, quotes, room))


@phrase
def _on_show(cards: Cards, park: int, token: Token | None) -> str:
    card = cards.parks[park]
    return _parts(_face(card, terms.park(card)), token and terms.comes_with(token))


def park_row(view: View) -> Block:
    slots = [(park, prices.park_token(view, park)) for park in view.parks_on_show]
    words = [_on_show(view.cards, *slot) for slot in slots]
    return Block([_list(_("Parks"), words)], lambda: parks.on_show(view.cards, slots))


def gear_for_sale(view: View, player: Player | None = None, named: bool = False) -> Block:
    """At a player's prices, or else as printed. Names are drawn only where it can be bought."""
    priced = [
        (card, len(prices.gear_price(view, player, n)) if player else card.cost)
        for n in view.gear_on_show
        for card in [view.cards.gear[n]]
    ]
    words = [_face(c, _parts(terms.amount(SUN, cost), terms.gear(c))) for c, cost in priced]
    return Block([_list(_("Gear for sale"), words)], lambda: gear.for_sale(priced, named))


def _holdings(view: View, player: Player) -> str:
    return _parts(
        terms.points(packs.score(view, player)),
        terms.signs(spread(player.pack.values())),
        _("Campfire lit") if player.campfire else _("Campfire out"),
        _("Camera") if view.camera == player.seat else "",
        _("First Hiker") if view.marker == player.seat else "",
    )


def _seated(name: str, seat: int) -> str:
    return _("{name} (seat {number})", name=name, number=seat + 1)


def own_pack(view: View, player: Player) -> Block:
    words = f"**{_seated(_('You'), player.seat)}**: {_holdings(view, player)}"
    return Block([Section(words)], lambda: [packs.own(view, player)])


def players(view: View, names: Names) -> Block:
    turn = None if view.choosing else view.turn.seat
    words = [
        f"{'▶ ' * (each.seat == turn)}**{short(names[each.seat])}**: {_holdings(view, each)}"
        for each in view.players
    ]
    return Block(
        [Section("-# ", words, "\n-# ")],
        lambda: [packs.line(view, p, names[p.seat], p.seat == turn) for p in view.players],
    )


def _copies(cards: Iterable[int], describe: Callable[[int], str]) -> list[str]:
    return [f"{n}× " * (n > 1) + describe(card) for card, n in sorted(Counter(cards).items())]


def canteens(view: View, player: Player) -> Block:
    words = _copies(player.canteens, lambda n: terms.canteen(view.cards.canteens[n]))
    if player.filled:
        words.append(_("Used this season: {count}", count=len(player.filled)))
    return Block([_list(_("Canteens"), words, " · ")], lambda: gear.canteens(view.cards, player))


def stand_ins(view: View, player: Player) -> list[Block]:
    """The Gear that lets one token pay for another, which a price's green part allows for."""
    held = [n for n in player.gear if view.cards.gear[n].ability is Ability.STAND_IN]
    words = _copies(held, lambda n: terms.gear(view.cards.gear[n]))
    block = Block([_list(_("Gear"), words)], lambda: gear.owned(view.cards, held, ink.BUTTER))
    return [block] if held else []


def belongings(view: View, player: Player, name: str) -> list[Block]:
    """All that lies in front of a player."""
    cards, reserved = view.cards, reservations(view, player)
    title = f"**{_seated(short(name), player.seat)}**: "
    summary = _parts(_holdings(view, player), terms.photos(player.photos))
    owned = _copies(player.gear, lambda n: _face(cards.gear[n], terms.gear(cards.gear[n])))
    return [
        Block(
            [Section(title + summary)],
            lambda: packs.summary(view, player, name),
        ),
        canteens(view, player),
        Block([_list(_("Gear"), owned)], lambda: gear.owned(cards, player.gear)),
        Block(
            [_list(_("Parks"), [_quoted(view.cards, each) for each in reserved])],
            lambda: parks.priced(cards, reserved, 8),
        ),
        _visits(view, player),
    ]


def _visits(view: View, player: Player) -> Block:
    cards = [view.cards.parks[park] for park in player.visited]
    words = [f"{escape(terms.name(card))} ({card.points})" for card in cards]
    return Block(
        [_list(_("Visited Parks"), words, " · ")],
        lambda: parks.stamps(view.cards, player.visited),
    )


def year_card(view: View, year: int) -> Block:
    card = view.cards.years[year]
    words = _face(card, _parts(terms.goal(card), terms.tiers(card)))
    return Block([Section(words)], lambda: years.card(card))


def year_progress(view: View, player: Player, year: int | None) -> list[Block]:
    if year is None:
        return []
    card, progress = view.cards.years[year], scoring.year_progress(view, player, year)
    tier = terms.target(card, progress)
    words = _parts(
        f"{terms.goal(card)} {progress.count}/{tier.count}",
        f"{_('Photos')} {progress.photos}/{tier.photos}" if tier.photos else "",
        _("Goal: {points}", points=terms.points(tier.points)),
        _("Earned: {points}", points=terms.points(progress.points)),
    )
    return [Block([Section(f"🎯 {_face(card, words)}")], lambda: [years.progress(card, progress)])]
