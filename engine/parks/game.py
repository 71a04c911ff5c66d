"""PARKS as a `Game`: which rule answers each step and each action."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Literal, TypeAlias

from pydantic import Field

from engine.game import Action, Event, Game, Length, Offer, Options, Refusal, Result, subclasses_in
from engine.parks import actions as act
from engine.parks import canteens, events, paying, purchases, scoring, seasons, sites, trail, turns
from engine.parks.cards import MOST_PLAYERS, Cards, Site
from engine.parks.orders import Queue, reasons
from engine.parks.state import RULES_VERSION, Player, State, Step, Table
from engine.parks.strategy import ParksStrategy
from engine.parks.view import View, view

Offers: TypeAlias = Callable[[Table, Player], list[Offer]]

# Seven a season. Random play takes about 21, and the computer's short steps about 40.
_TURNS_EACH = 28


class ParksOptions(Options):
    rules: Literal["basic", "published"] = Field(
        default="basic",
        description="basic: one Campfire a season and a stricter Lodge; published: as in the box",
    )


def _or_fill(offers: Offers) -> Offers:
    """Weather Water may fill a Canteen first, so that its gains can pay for the site's action."""
    return lambda table, player: offers(table, player) + canteens.fill_offers(table, player)


_OFFERS: dict[Step, Offers] = {
    Step.MOVE: trail.offers,
    Step.GATHER: sites.gather_offers,
    Step.VISTA: _or_fill(sites.vista_offers),
    Step.WILDLIFE: _or_fill(sites.wildlife_offers),
    Step.LODGE: _or_fill(sites.lodge_offers),
    Step.RECEIVE: sites.receive_offers,
    Step.RIVER: _or_fill(sites.river_offers),
    Step.LOOKOUT: _or_fill(partial(purchases.offers, site=Site.LOOKOUT)),
    Step.TRAIL_END: partial(purchases.offers, site=Site.TRAIL_END),
    Step.PAY: paying.offers,
    Step.SWAP: canteens.effect_offers,
    Step.WILDLIFE_OR_RESERVE: canteens.effect_offers,
    Step.EXTRAS: turns.extra_offers,
    Step.DISCARD: turns.discard_offers,
    Step.CAMERA: turns.extra_offers,
    Step.OVER: lambda _table, _player: [],
}

_RULES: dict[type[Action], Callable[[State, Player, Any], Iterable[Event]]] = {
    act.KeepYear: seasons.keep_year,
    act.Move: trail.move,
    act.Tent: trail.tent,
    act.Gather: sites.gather,
    act.DrawCanteen: sites.draw_canteen,
    act.Photo: paying.pay_naturally,
    act.Swap: sites.swap,
    act.Trade: sites.trade,
    act.Receive: sites.receive,
    act.Copy: paying.pay_naturally,
    act.Reserve: purchases.reserve,
    act.Visit: paying.pay_naturally,
    act.Buy: paying.pay_naturally,
    act.PayFor: paying.pay_for,
    act.Pay: paying.pay,
    act.Fill: canteens.fill,
    act.Discard: turns.discard,
    act.Back: turns.back,
    act.Done: turns.done,
}


class Parks(Game[State, View]):
    key = "parks"
    rules_version = RULES_VERSION
    players = range(1, MOST_PLAYERS + 1)
    state_type = State
    cards_type = Cards
    options_type = ParksOptions
    orders_type = Queue
    strategy = ParksStrategy()
    has_secrets = True
    action_types = tuple(_RULES)
    event_types = events.ALL
    refusal_types = subclasses_in(Refusal, vars(act)) + subclasses_in(Refusal, vars(reasons))
    take_backs = (act.Back,)

    def setup(
        self, cards: Cards, options: ParksOptions, players: int, seed: str
    ) -> tuple[State, list[Event]]:
        return seasons.setup(cards, options.rules == "published", players, seed)

    def waiting(self, state: State) -> list[int]:
        if state.choosing:
            return list(state.choosing)
        return [] if state.finals else [state.turn.seat]

    def wait_number(self, state: State) -> int:
        return state.turn.number

    def offers(self, state: State, seat: int) -> list[Offer]:
        if state.choosing:
            return seasons.year_offers(state, seat)
        turn = state.turn
        return _OFFERS[turn.step](state, state.players[seat]) if seat == turn.seat else []

    def perform(self, state: State, seat: int, action: Action) -> list[Event]:
        happened = list(_RULES[type(action)](state, state.players[seat], action))
        seasons.move_on(state, happened)
        return happened

    def view(self, state: State, viewer: int | None) -> View:
        return view(state, viewer)

    def scores(self, state: State) -> list[int]:
        totals = [final.total for final in state.finals]
        return totals or [scoring.open_score(state, player) for player in state.players]

    def result(self, state: State) -> Result | None:
        return scoring.result(state) if state.finals else None

    def length(self, players: int) -> Length:
        return Length(waits=_TURNS_EACH * players, live_minutes=2)

    def routine(self, view: View, legal: Sequence[Action]) -> Action | None:
        """A step with a single way on is no decision. A turn is always begun by hand."""
        return legal[0] if len(legal) == 1 and view.turn.step is not Step.MOVE else None
