"""Making a purchase: in the natural way at once, or in any other through `PayFor`."""

from collections.abc import Iterator
from functools import lru_cache

from engine.game import Event, Offer
from engine.parks import actions as act
from engine.parks import prices, purchases, sites
from engine.parks.cards import Tokens, tally
from engine.parks.gear import kit
from engine.parks.state import Player, State, Table


def payments(table: Table, player: Player, purchase: act.Purchase) -> tuple[Tokens, ...]:
    """Every way in which a player could pay now, the natural one first."""
    if isinstance(purchase, act.Photo):
        return prices.ways_to_pay_any(prices.photo_price(table, player), player.pack)
    if isinstance(purchase, act.Buy):
        return prices.ways_to_pay(prices.gear_price(table, player, purchase.gear), player.pack)
    if isinstance(purchase, act.Copy):
        return sites.river_payments(table, player, purchase.site)
    return prices.ways_to_pay(
        prices.park_price(table, player, purchase.park),
        prices.park_purse(table, player, purchase.park),
        kit(table.cards, player.gear).stand_ins,
    )


def natural_payment(table: Table, player: Player, purchase: act.Purchase) -> Tokens | None:
    """None if the player cannot pay."""
    return next(iter(payments(table, player, purchase)), None)


def pay_naturally(state: State, player: Player, purchase: act.Purchase) -> Iterator[Event]:
    return _complete(state, player, purchase, payments(state, player, purchase)[0])


def pay_for(state: State, _: Player, action: act.PayFor) -> tuple[()]:
    state.turn.paying = action
    return ()


def offers(table: Table, player: Player) -> list[Offer]:
    assert table.turn.paying
    ways = payments(table, player, table.turn.paying.purchase)
    return [*map(_pay_offer, ways), (act.Back(), None)]


@lru_cache(maxsize=1024)
def _pay_offer(way: Tokens) -> Offer:
    return act.Pay(tally(way)), None


def pay(state: State, player: Player, action: act.Pay) -> Iterator[Event]:
    paying, state.turn.paying = state.turn.paying, None
    assert paying
    return _complete(state, player, paying.purchase, action.tokens)


def _complete(
    state: State, player: Player, purchase: act.Purchase, paid: Tokens
) -> Iterator[Event]:
    if isinstance(purchase, act.Photo):
        return purchases.photograph(state, player, paid)
    if isinstance(purchase, act.Buy):
        return purchases.buy(state, player, purchase.gear, paid)
    if isinstance(purchase, act.Copy):
        return sites.copy(state, player, purchase.site, paid)
    return purchases.visit(state, player, purchase.park, paid)
