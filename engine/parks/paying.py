"""Making a purchase: in the natural way at once, or in any other through `PayFor`."""

from collections.abc import Iterator

from engine.game import Event, Offer
from engine.parks import actions as act
from engine.parks import prices, purchases, sites
from engine.parks.cards import Tokens, tally
from engine.parks.gear import kit
from engine.parks.state import Player, State, Table


def payments(table: Table, player: Player, purchase: act.Purchase) -> tuple[Tokens, ...]:
    """Every way in which a player could pay now, the natural one first."""
    match purchase:
        case act.Visit(park):
            return prices.ways_to_pay(
                prices.park_price(table, player, park),
                prices.park_purse(table, player, park),
                kit(table.cards, player.gear).stand_ins,
            )
        case act.Buy(gear):
            return prices.ways_to_pay(prices.gear_price(table, player, gear), player.pack)
        case act.Copy(site):
            return sites.river_payments(table, player, site)
        case act.Photo():
            return prices.ways_to_pay_any(prices.photo_price(table, player), player.pack)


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
    return [*[(act.Pay(tally(way)), None) for way in ways], (act.Back(), None)]


def pay(state: State, player: Player, action: act.Pay) -> Iterator[Event]:
    paying, state.turn.paying = state.turn.paying, None
    assert paying
    return _complete(state, player, paying.purchase, action.tokens)


def _complete(
    state: State, player: Player, purchase: act.Purchase, paid: Tokens
) -> Iterator[Event]:
    match purchase:
        case act.Visit(park):
            return purchases.visit(state, player, park, paid)
        case act.Buy(gear):
            return purchases.buy(state, player, gear, paid)
        case act.Copy(site):
            return sites.copy(state, player, site, paid)
        case act.Photo():
            return purchases.photograph(state, player, paid)
