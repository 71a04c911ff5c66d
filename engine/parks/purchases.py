"""Parks, Gear and Photos."""

from collections.abc import Iterator
from functools import cache, lru_cache

from engine.game import Event, Offer, Refusal
from engine.parks import actions as act
from engine.parks import events as ev
from engine.parks import prices, supply
from engine.parks.cards import (
    MOST_GEAR_COST,
    SUN,
    WILDLIFE,
    Ability,
    Cards,
    Counts,
    Site,
    Tokens,
    purse_of,
    spread,
    tally,
)
from engine.parks.gear import StandIns, kit
from engine.parks.state import Player, State, Table

_reserve = cache(act.Reserve)  # a deck's size bounds it
_FROM_DECK = act.Reserve()
_PHOTO, _PHOTO_OTHERWISE = act.Photo(), act.PayFor(act.Item.PHOTO)
_PARK, _GEAR = act.Item.PARK, act.Item.GEAR
_TRAIL_END = Site.TRAIL_END


def offers(table: Table, player: Player, site: Site) -> list[Offer]:
    """The three actions of the Lookout and Trail End."""
    found = reserve_offers(table)
    if reserve_closed(table, site):
        found = [(action, act.ReserveClosed()) for action, _ in found]
    return found + visit_offers(table, player) + _gear_offers(table, player, site)


def reserve_closed(table: Table, site: Site) -> bool:
    return table.rangers is not None and table.rangers.reserve_closed and site is _TRAIL_END


def reserve_offers(table: Table) -> list[Offer]:
    found: list[Offer] = [(_reserve(park), None) for park in table.park_row if park is not None]
    found.append((_FROM_DECK, None if table.park_deck.cards else act.NoParksLeft()))
    return found


def visit_offers(table: Table, player: Player) -> list[Offer]:
    found: list[Offer] = []
    visits = _visits(table.cards, prices.park_discount(table, player))
    stand_ins, tokens_lie = kit(table.cards, player.gear).stand_ins, any(table.park_tokens)
    forest, mountain, sun, water, wildlife = player.pack.values()
    for park in (*table.park_row, *player.reserved):
        if park is None:
            continue
        if tokens_lie:
            forest, mountain, sun, water, wildlife = prices.park_purse(table, player, park).values()
        visit, price = visits[park]
        f, m, s, w, _ = price
        # Most Parks are out of reach, and only the differences matter to that, so the cache hits.
        refusal = _out_of_reach(
            f - forest if f > forest else 0,
            m - mountain if m > mountain else 0,
            s - sun if s > sun or stand_ins else 0,
            w - water if w > water or stand_ins else 0,
            wildlife,
            stand_ins,
        )
        found.append((visit, refusal))
        if not refusal and (wildlife or stand_ins):
            spare = (sun, water) if stand_ins else (min(sun, s), min(water, w))
            if _has_choice(price, (min(forest, f), min(mountain, m), *spare, wildlife), stand_ins):
                found.append((act.PayFor(_PARK, park), None))
    return found


def _gear_offers(table: Table, player: Player, site: Site) -> list[Offer]:
    found: list[Offer] = []
    cards, discount = table.cards, prices.gear_discount(table, player, site)
    sun, wildlife = min(player.pack[SUN], MOST_GEAR_COST), player.pack[WILDLIFE]
    listed = set()
    for pile in table.gear_row:
        if pile and (gear := pile[-1]) not in listed:
            listed.add(gear)
            found += _buy_offers(cards, gear, discount, sun, wildlife)
    return found


@lru_cache(maxsize=512)
def _visits(cards: Cards, discount: Tokens) -> list[tuple[act.Visit, Counts]]:
    """Each Park's action and price."""
    return [
        (act.Visit(park), tally(prices.less(card.icons, discount)))
        for park, card in enumerate(cards.parks)
    ]


@lru_cache(maxsize=8192)
def _out_of_reach(
    forest: int, mountain: int, sun: int, water: int, wildlife: int, stand_ins: StandIns
) -> Refusal | None:
    """From how many of each kind are lacking; a negative number is that many to spare."""
    purse = purse_of((0, 0, max(0, -sun), max(0, -water), wildlife))
    short = prices.settle(spread((forest, mountain, sun, water)), purse, stand_ins)[1]
    return act.CannotPay(tuple(short)) if short else None


@lru_cache(maxsize=4096)
def _has_choice(price: Counts, held: Counts, stand_ins: StandIns) -> bool:
    """`held` leaves out tokens that cannot matter, so that the cache hits."""
    return len(prices.ways_to_pay(spread(price), purse_of(held), stand_ins)) > 1


@lru_cache(maxsize=2048)
def _buy_offers(
    cards: Cards, gear: int, discount: int, sun: int, wildlife: int
) -> tuple[Offer, ...]:
    cost = cards.gear[gear].cost - discount  # below zero is free
    if _has_choice((0, 0, cost, 0, 0), (0, 0, sun, 0, wildlife), ()):
        return (act.Buy(gear), None), (act.PayFor(_GEAR, gear), None)
    return ((act.Buy(gear), _out_of_reach(0, 0, cost - sun, 0, wildlife, ())),)


def photo_offers(table: Table, player: Player) -> list[Offer]:
    price, held = prices.photo_price(table, player), player.tokens
    if not table.photos:
        return [(_PHOTO, act.NoPhotosLeft())]
    if held < price:
        return [(_PHOTO, act.TooFewTokens(price, held))]
    if held == price or held in player.pack.values():  # all of the pack, or all of one kind
        return [(_PHOTO, None)]
    return [(_PHOTO, None), (_PHOTO_OTHERWISE, None)]


def reserve(state: State, player: Player, action: act.Reserve) -> Iterator[Event]:
    turn = state.turn
    if (park := action.park) is None:
        park = state.park_deck.draw(state.chance)
        yield ev.ReservedFromDeck(player.seat, park)
    else:
        yield ev.Reserved(player.seat, park)
        yield from _collect_token(state, player, park)
        yield from _replace(state, park)
    player.reserved += (park,)
    if turn.canteen is not None:
        turn.canteen = None
        return
    if turn.site is _TRAIL_END and not state.marker_claimed:
        state.marker, state.marker_claimed = player.seat, True
        yield ev.MarkerTaken(player.seat)
    turn.site = None


def visit(state: State, player: Player, park: int, paid: Tokens) -> Iterator[Event]:
    turn = state.turn
    yield from _collect_token(state, player, park)
    supply.spend(state, player, paid)
    player.visited += (park,)
    yield ev.Visited(player.seat, park, paid)
    if park in player.reserved:
        player.reserved = tuple([other for other in player.reserved if other != park])
    else:
        yield from _replace(state, park)
    # Only a site's own visit readies the Park Pass, so it does not chain.
    turn.second_park = turn.site is not None and kit(state.cards, player.gear).park_pass
    turn.site = None


def _collect_token(state: State, player: Player, park: int) -> Iterator[Event]:
    if token := prices.park_token(state, park):
        state.park_tokens[state.park_row.index(park)] = None
        yield supply.pocket(state, player, (token,), ev.Source.PARK)


def _replace(state: State, park: int) -> Iterator[Event]:
    return refill_park(state, state.park_row.index(park))


def refill_park(state: State, slot: int) -> Iterator[Event]:
    state.park_row[slot] = None
    if state.park_deck.cards:
        park = state.park_row[slot] = state.park_deck.draw(state.chance)
        yield ev.ParkRevealed(park)


def refill_gear(state: State, slot: int) -> Iterator[Event]:
    if state.gear_deck.cards and not state.rangers:
        gear = state.gear_deck.draw(state.chance)
        state.gear_row[slot] = (gear,)
        yield ev.GearRevealed(gear)


def buy(state: State, player: Player, gear: int, paid: Tokens) -> Iterator[Event]:
    turn, ability = state.turn, state.cards.gear[gear].ability
    supply.spend(state, player, paid)
    player.gear += (gear,)
    state.buyers += turn.site is _TRAIL_END
    turn.site = None
    yield ev.Bought(player.seat, gear, paid)
    slot = [pile[-1:] for pile in state.gear_row].index((gear,))
    state.gear_row[slot] = state.gear_row[slot][:-1]
    yield from refill_gear(state, slot)
    if ability is Ability.BOTTLE:
        yield from supply.draw_canteen(state, player)
    elif ability is Ability.LENS:
        turn.photos += 1


def photograph(state: State, player: Player, paid: Tokens) -> Iterator[Event]:
    turn, holder = state.turn, state.camera
    supply.spend(state, player, paid)
    state.photos -= 1
    player.photos += 1
    if turn.site is Site.VISTA:
        state.camera, turn.site = player.seat, None
    else:
        turn.photos -= 1
    yield ev.PhotoTaken(player.seat, paid, state.camera != holder)
