"""The steps of one turn, after the hiker has moved."""

from collections.abc import Iterator

from engine.game import Event, Offer
from engine.parks import actions as act
from engine.parks import canteens, purchases, sites, supply
from engine.parks import events as ev
from engine.parks.cards import YIELDS, CanteenEffect, Site
from engine.parks.state import TOKEN_LIMIT, Player, State, Step, Table

_SITE_STEPS = dict.fromkeys(YIELDS, Step.GATHER) | {
    Site.VISTA: Step.VISTA,
    Site.WILDLIFE: Step.WILDLIFE,
    Site.LODGE: Step.LODGE,
    Site.LOOKOUT: Step.LOOKOUT,
    Site.RIVER: Step.RIVER,
    Site.TRAIL_END: Step.TRAIL_END,
}
_DONE: Offer = (act.Done(), None)


def next_step(table: Table, player: Player) -> Step | None:
    """What the player has still to decide this turn, if anything."""
    turn = table.turn
    if turn.paying:
        return Step.PAY
    if turn.trading:
        return Step.RECEIVE
    if turn.canteen is not None:
        swapping = table.cards.canteens[turn.canteen].effect is CanteenEffect.SWAP
        return Step.SWAP if swapping else Step.WILDLIFE_OR_RESERVE
    if turn.site:
        return _SITE_STEPS[turn.site]
    if turn.second_swap:
        return Step.LODGE
    any_open = turn.photos or turn.second_park or ((turn.water or turn.bottles) and player.canteens)
    if any_open and sites.any_legal(_extras(table, player)):
        return Step.CAMERA if turn.closing else Step.EXTRAS
    return Step.DISCARD if player.tokens > TOKEN_LIMIT else None


def waive(state: State, player: Player) -> list[Event]:
    """An action that cannot be taken is not owed: at Trail End, or if a Canteen took the last."""
    turn = state.turn
    if (site := turn.site) and turn.canteen is None and sites.obstacle(state, player, site):
        turn.site = None
        return [ev.NoAction(player.seat, site)]
    return []


def _extras(table: Table, player: Player) -> list[Offer]:
    turn = table.turn
    found = [] if turn.closing else canteens.fill_offers(table, player)
    if turn.photos:
        found += purchases.photo_offers(table, player)
    if turn.second_park:
        found += purchases.visit_offers(table, player)
    return found


def extra_offers(table: Table, player: Player) -> list[Offer]:
    return [*_extras(table, player), _DONE]


def done(state: State, _: Player, __: act.Done) -> tuple[()]:
    turn = state.turn
    if turn.canteen is not None:
        turn.canteen = None
    elif turn.second_swap:
        turn.second_swap = False
    else:
        turn.water = turn.bottles = turn.photos = 0
        turn.second_park = False
    return ()


def back(state: State, _: Player, __: act.Back) -> tuple[()]:
    state.turn.paying, state.turn.trading = None, ()
    return ()


def discard_offers(_: Table, player: Player) -> list[Offer]:
    return [(act.Discard(token), None) for token, count in player.pack.items() if count]


def discard(state: State, player: Player, action: act.Discard) -> Iterator[Event]:
    supply.spend(state, player, (action.token,))
    yield ev.Discarded(player.seat, action.token)
