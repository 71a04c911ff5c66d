"""Filling Canteens, which may be done before a site's action as well as after it."""

from collections.abc import Iterator
from functools import cache

from engine.game import Event, Offer, Refusal
from engine.parks import actions as act
from engine.parks import events as ev
from engine.parks import purchases, sites, supply
from engine.parks.cards import RESOURCES, WATER, WILDLIFE, Canteen, CanteenEffect, Tokens
from engine.parks.state import Player, State, Table

SWAPS = 2

_GAIN, _SWAP = CanteenEffect.GAIN, CanteenEffect.SWAP
_fill = cache(act.Fill)
_DRY = act.NoFreshWater()


def from_bottle(table: Table) -> bool:
    """Whether the next Canteen is filled from the supply."""
    return bool(table.turn.bottles and table.supply[WATER])


def fill_offers(table: Table, player: Player) -> list[Offer]:
    poured = () if from_bottle(table) else (WATER,)
    dry = poured and not table.turn.water
    found: list[Offer] = []
    for canteen in dict.fromkeys(player.canteens):
        refusal = _DRY if dry else _obstacle(table, player, table.cards.canteens[canteen], poured)
        found.append((_fill(canteen), refusal))
    return found


def _obstacle(table: Table, player: Player, canteen: Canteen, poured: Tokens) -> Refusal | None:
    """`poured` is what the Canteen takes from the player's pack."""
    if canteen.effect is _GAIN:
        if (refusal := supply.sold_out(table, canteen.tokens)) or not table.turn.site:
            return refusal
        return _blocks_site(table, player, supply.available(table, canteen.tokens), poured)
    first = None
    for _, refusal in _choices(table, player.after((), poured), canteen):
        if refusal is None:
            return _blocks_site(table, player, (), poured)
        first = first or refusal
    return first or act.TooFewTokens(1, 0)


def _blocks_site(table: Table, player: Player, gained: Tokens, spent: Tokens) -> Refusal | None:
    site = table.turn.site
    if site and sites.obstacle(table, player.after(gained, spent), site):
        return act.NeededForSite(site)
    return None


def _choices(table: Table, player: Player, canteen: Canteen) -> Iterator[Offer]:
    if canteen.effect is _SWAP:
        yield from sites.swap_offers(table, player, RESOURCES, RESOURCES)
    else:
        yield from sites.swap_offers(table, player, RESOURCES, (WILDLIFE,))
        yield from purchases.reserve_offers(table)


def effect_offers(table: Table, player: Player) -> list[Offer]:
    assert table.turn.canteen is not None
    found = list(_choices(table, player, table.cards.canteens[table.turn.canteen]))
    if table.turn.site:
        found = [
            (a, refusal or _blocks_site(table, player, (a.take,), (a.give,)))
            if isinstance(a, act.Swap)
            else (a, refusal)
            for a, refusal in found
        ]
    return [*found, (act.Done(), None)]


def close(player: Player, canteen: int) -> None:
    """The Canteen is spent until the season ends."""
    at = player.canteens.index(canteen)
    player.canteens = player.canteens[:at] + player.canteens[at + 1 :]
    player.filled += (canteen,)


def fill(state: State, player: Player, action: act.Fill) -> Iterator[Event]:
    turn, card = state.turn, state.cards.canteens[action.canteen]
    if bottle := from_bottle(state):
        turn.bottles -= 1
        state.supply[WATER] -= 1
    else:
        turn.water -= 1
        player.pack[WATER] -= 1
    close(player, action.canteen)
    yield ev.Filled(player.seat, action.canteen, bottle)
    if card.effect is _GAIN:
        yield from supply.gain(state, player, card.tokens, ev.Source.CANTEEN)
    else:
        turn.canteen, turn.swaps = action.canteen, SWAPS if card.effect is _SWAP else 1
