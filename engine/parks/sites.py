"""Each site's action: whether a player can take it, and what it offers."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from operator import itemgetter

from engine.game import Event, Offer, Refusal
from engine.parks import actions as act
from engine.parks import events as ev
from engine.parks import purchases, supply
from engine.parks.cards import RESOURCES, TOKENS, WATER, WILDLIFE, YIELDS, Site, Token, Tokens
from engine.parks.gear import kit
from engine.parks.state import Player, State, Table

_VISTA, _WILDLIFE_SITE, _LODGE, _RIVER = Site.VISTA, Site.WILDLIFE, Site.LODGE, Site.RIVER
_SHOPS = (Site.LOOKOUT, Site.TRAIL_END)  # where Parks and Gear are had
_refusal = itemgetter(1)
_SITE = ev.Source.SITE
_NEVER_COPIED = frozenset({Site.TRAILHEAD, Site.RIVER, Site.TRAIL_END})
_NO_TOLL, _NOTHING_TO_COPY = act.CannotPay((WATER,)), act.NothingToCopy()
_MUST_DIFFER, _NEEDS_TWO = act.NothingToTrade(different=True), act.NothingToTrade(different=False)
_PAIRS = list(combinations_with_replacement(RESOURCES, 2))
_TRADES = [
    (*pair, act.Trade(pair), tuple(t for t in RESOURCES if t not in pair)) for pair in _PAIRS
]
_RECEIPTS: dict[Tokens, list[act.Receive]] = {
    give: [act.Receive(take) for take in _PAIRS if not set(give) & set(take)] for give in _PAIRS
}
_SWAPS = {(give, take): act.Swap(give, take) for give in TOKENS for take in TOKENS}


def any_legal(offers: list[Offer]) -> bool:
    return not all(map(_refusal, offers))


def obstacle(
    table: Table, player: Player, site: Site, weather: Token | None = None, leaving: int = 0
) -> Refusal | None:
    """Why a player could not take a site's action, after its `weather` and `leaving` a place."""
    if site in YIELDS:
        return supply.sold_out(table, YIELDS[site])
    if site is _VISTA and table.canteen_deck.cards:
        return None
    if site in _SHOPS and table.park_deck.cards and not purchases.reserve_closed(table, site):
        return None
    if site is _WILDLIFE_SITE:
        can_pay = weather or any(player.pack.values())
        return supply.sold_out(table, (WILDLIFE,)) if can_pay else act.TooFewTokens(1, 0)
    if site is _LODGE:
        return _lodge_obstacle(table, player.pack_with(weather))
    if site is _RIVER:
        return _river_obstacle(table, player, weather, leaving)
    if weather:
        player = player.after((weather,))
    if site is _VISTA:
        return purchases.photo_offers(table, player)[0][1]
    return None if any_legal(purchases.offers(table, player, site)) else act.NothingToDo()


def begin(state: State, player: Player, site: Site, own_gear: bool = True) -> list[Event]:
    """Takes a site's action, or leaves it owed if there is a choice to make."""
    turn = state.turn
    turn.site = site
    if site not in YIELDS:
        return []
    if own_gear and player.gear:
        gear = kit(state.cards, player.gear)
        turn.bottles, turn.photos = gear.bottles.count(site), gear.lenses.count(site)
        if site in gear.instead and any_legal(gather_offers(state, player)[1:]):
            return []
    turn.site = None
    return supply.gain(state, player, YIELDS[site], _SITE)


def gather_offers(table: Table, player: Player) -> list[Offer]:
    assert table.turn.site
    gear = kit(table.cards, player.gear).instead[table.turn.site]
    return [
        (act.Gather(), None),
        *[(act.Gather(n), supply.sold_out(table, table.cards.gear[n].tokens)) for n in gear],
    ]


def gather(state: State, player: Player, action: act.Gather) -> list[Event]:
    site, state.turn.site = state.turn.site, None
    assert site
    if action.gear is None:
        return supply.gain(state, player, YIELDS[site], _SITE)
    return supply.gain(state, player, state.cards.gear[action.gear].tokens, ev.Source.GEAR)


def vista_offers(table: Table, player: Player) -> list[Offer]:
    draw = (act.DrawCanteen(), None if table.canteen_deck.cards else act.NoCanteensLeft())
    return [draw, *purchases.photo_offers(table, player)]


def draw_canteen(state: State, player: Player, _: act.DrawCanteen) -> Iterator[Event]:
    state.turn.site = None
    return supply.draw_canteen(state, player)


def swap_offers(table: Table, player: Player, gives: Tokens, takes: Tokens) -> Iterator[Offer]:
    for give in gives:
        for take in takes if player.pack[give] else ():
            if take is not give or take is WILDLIFE:
                yield _SWAPS[give, take], None if table.supply[take] else act.SupplyEmpty(take)


def wildlife_offers(table: Table, player: Player) -> list[Offer]:
    return list(swap_offers(table, player, TOKENS, (WILDLIFE,)))


def swap(state: State, player: Player, action: act.Swap) -> list[Event]:
    turn = state.turn
    if turn.canteen is None:
        turn.site, turn.second_swap = None, turn.site is _LODGE
    else:
        turn.swaps -= 1
        if not turn.swaps:
            turn.canteen = None
    return supply.trade(state, player, (action.give,), (action.take,))


def _trades(table: Table, pack: dict[Token, int]) -> Iterator[Offer]:
    for first, second, trade, others in _TRADES:
        if pack[first] and pack[second] > (first is second):
            barred = first is second and not table.published
            yield trade, _MUST_DIFFER if barred else supply.sold_out(table, others)


def lodge_offers(table: Table, player: Player) -> list[Offer]:
    if not table.lodge_swaps:
        return list(_trades(table, player.pack))
    swaps = list(swap_offers(table, player, RESOURCES, RESOURCES))
    # The same kind may be taken back: it counts as a gain, for a Canteen or the Season.
    swaps += [(_SWAPS[token, token], None) for token in RESOURCES if player.pack[token]]
    return [*swaps, (act.Done(), None)] if table.turn.second_swap else swaps


def _lodge_obstacle(table: Table, pack: dict[Token, int]) -> Refusal | None:
    if table.lodge_swaps:
        return None if sum(pack.values()) > pack[WILDLIFE] else act.TooFewTokens(1, 0)
    reason: Refusal = _NEEDS_TWO if table.published else _MUST_DIFFER
    for _, refusal in _trades(table, pack):
        if refusal is None:
            return None
        reason = refusal
    return reason


def trade(state: State, _: Player, action: act.Trade) -> tuple[()]:
    state.turn.trading = action.give
    return ()


def receive_offers(table: Table, _: Player) -> list[Offer]:
    found: list[Offer] = [
        (r, supply.sold_out(table, r.take[:1]) or supply.sold_out(table, r.take[1:]))
        for r in _RECEIPTS[table.turn.trading]
    ]
    return [*found, (act.Back(), None)]


def receive(state: State, player: Player, action: act.Receive) -> list[Event]:
    turn = state.turn
    give, turn.trading, turn.site = turn.trading, (), None
    return supply.trade(state, player, give, action.take)


def copyable(table: Table, leaving: int = 0) -> list[Site]:
    """The other sites that hold a hiker, once one has left the place `leaving`."""
    places, found = table.hikers, []
    if leaving:
        places.remove(leaving)
    places.sort()
    for place in places:
        if (site := table.trail[place]) not in _NEVER_COPIED and site not in found:
            found.append(site)
    return found


def river_payments(table: Table, player: Player, site: Site) -> tuple[Tokens, ...]:
    """Those that leave the player able to take the copied action."""
    return tuple([(t,) for t in _tolls(player) if not _copy_obstacle(table, player, site, t)])


def _tolls(player: Player, weather: Token | None = None) -> Tokens:
    """The kinds that a player could pay the River with, after its `weather`."""
    water = (WATER,) if player.pack[WATER] or weather is WATER else ()
    return (*water, WILDLIFE) if player.pack[WILDLIFE] else water


def _copy_obstacle(
    table: Table, player: Player, site: Site, toll: Token, weather: Token | None = None
) -> Refusal | None:
    if site not in YIELDS:
        player = player.after((weather,) if weather else (), (toll,))
    return obstacle(table, player, site)


def _river_obstacle(
    table: Table, player: Player, weather: Token | None, leaving: int
) -> Refusal | None:
    if not (tolls := _tolls(player, weather)):
        return _NO_TOLL
    for site in copyable(table, leaving):
        for toll in tolls:
            if not _copy_obstacle(table, player, site, toll, weather):
                return None
    return _NOTHING_TO_COPY


def river_offers(table: Table, player: Player) -> list[Offer]:
    found: list[Offer] = []
    for site in copyable(table):
        if ways := river_payments(table, player, site):
            found.append((act.Copy(site), None))
            if len(ways) > 1:
                found.append((act.PayFor(act.Item.RIVER, site), None))
        else:
            found.append((act.Copy(site), _copy_obstacle(table, player, site, _tolls(player)[0])))
    return found


def copy(state: State, player: Player, site: Site, paid: Tokens) -> Iterator[Event]:
    supply.spend(state, player, paid)
    yield ev.Copied(player.seat, site, paid)
    yield from begin(state, player, site, own_gear=False)
