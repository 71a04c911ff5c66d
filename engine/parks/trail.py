"""Moving hikers."""

from collections.abc import Container
from dataclasses import dataclass

from engine.game import Event, Offer
from engine.parks import actions as act
from engine.parks import events as ev
from engine.parks import sites, supply
from engine.parks.cards import YIELDS, Site, Token, Tokens
from engine.parks.gear import kit
from engine.parks.state import Player, State, Table

_TRAIL_END, _WEATHER = Site.TRAIL_END, ev.Source.WEATHER
_FREE = frozenset({*YIELDS, Site.VISTA, Site.LOOKOUT, _TRAIL_END})
_FREE_OR_TRADING = _FREE | {Site.WILDLIFE, Site.LODGE}
_MOVES = {start: {to: act.Move(start, to) for to in Site} for start in Site}
_OCCUPIED = {site: act.Occupied(site) for site in Site}


@dataclass(frozen=True, slots=True)
class Prospect:
    """What stopping at a site would give a player."""

    weather: Token | None
    tokens: Tokens  # the site's own, as far as the supply goes; none where there is a choice
    bonus: Tokens  # what the Season adds to those
    instead: tuple[int, ...]  # Gear cards whose tokens may be taken in their place
    bottles: int  # Canteens that may be filled from the supply
    photos: int  # that a Lens allows
    occupied: bool  # so it takes the Campfire


def prospect(table: Table, player: Player, site: Site) -> Prospect:
    place, gear = table.trail.index(site), kit(table.cards, player.gear)
    tokens = supply.available(table, YIELDS.get(site, ()))
    return Prospect(
        table.weather[place],
        tokens,
        supply.available(table, supply.season_bonus(table, tokens)),
        gear.instead.get(site, ()),
        gear.bottles.count(site),
        gear.lenses.count(site),
        site is not _TRAIL_END and place in occupied(table),
    )


def occupied(table: Table) -> list[int]:
    """The places that hold a hiker or a Ranger."""
    return [*table.players[0].hikers, *table.rangers.places] if table.rangers else table.hikers


def offers(table: Table, player: Player) -> list[Offer]:
    trail, (back, front), end = table.trail, player.hikers, table.end
    starts = (back, front) if back < front < end else (back,)
    blocked = () if player.campfire else occupied(table)
    surely_open = _surely_open(table, player)
    found: list[Offer] = []
    for start in starts:
        moves = _MOVES[trail[start]]
        for place in range(start + 1, end + 1):
            site = trail[place]
            if place in blocked and place < end:
                found.append((moves[site], _OCCUPIED[site]))
            elif site in surely_open:
                found.append((moves[site], None))
            else:
                reason = sites.obstacle(table, player, site, table.weather[place], start)
                found.append((moves[site], reason))
    if player.gear and kit(table.cards, player.gear).tent:
        found += [_tent_offer(table, player, place) for place in starts if 0 < place < end]
    return found


def _surely_open(table: Table, player: Player) -> Container[Site]:
    """A quick answer for most sites. `sites.obstacle` decides the rest."""
    if 0 in table.supply.values() or not (table.canteen_deck.cards and table.park_deck.cards):
        return (_TRAIL_END,)
    forest, mountain, sun, water, _ = player.pack.values()
    two_kinds = (forest > 0) + (mountain > 0) + (sun > 0) + (water > 0) >= 2
    return _FREE_OR_TRADING if two_kinds else _FREE


def _tent_offer(table: Table, player: Player, place: int) -> Offer:
    site = table.trail[place]
    if not player.campfire:
        return act.Tent(site), act.CampfireOut()
    return act.Tent(site), sites.obstacle(table, player, site, table.weather[place])


def walked(places: tuple[int, ...], start: int, to: int) -> tuple[int, ...]:
    """A pair of places, the back one first, after one of the two has moved."""
    other = places[places[0] == start]
    return (other, to) if other < to else (to, other)


def move(state: State, player: Player, action: act.Move) -> list[Event]:
    start, place = state.trail.index(action.hiker), state.trail.index(action.to)
    shared = action.to is not _TRAIL_END and place in occupied(state)
    if shared:
        player.campfire = False
    player.hikers = walked(player.hikers, start, place)
    return _arrive(state, player, place, ev.Moved(player.seat, action.hiker, action.to, shared))


def tent(state: State, player: Player, action: act.Tent) -> list[Event]:
    player.campfire = False
    place = state.trail.index(action.site)
    return _arrive(state, player, place, ev.Tented(player.seat, action.site))


def call_in(state: State, player: Player) -> list[Event]:
    """A player's remaining hikers go straight to Trail End, for one action."""
    starts = tuple([state.trail[place] for place in player.hikers if place < state.end])
    player.hikers = (state.end, state.end)
    return _arrive(state, player, state.end, ev.CalledIn(player.seat, starts))


def _arrive(state: State, player: Player, place: int, how: Event) -> list[Event]:
    events = [how]
    site, state.last_stop = state.trail[place], (player.seat, place)
    if weather := state.weather[place]:
        state.weather[place] = None
        events.append(supply.pocket(state, player, (weather,), _WEATHER))
    if site is _TRAIL_END and state.published and not player.campfire:
        player.campfire = True
        events.append(ev.Relit(player.seat))
    return events + sites.begin(state, player, site)
