"""Camping Season as a `Game`: which rule answers each step and each action."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from engine.camping import actions as act
from engine.camping import (
    amenities,
    bag,
    bonuses,
    campground,
    events,
    maintenance,
    projects,
    seasons,
    winter,
)
from engine.camping.cards import MOST_PLAYERS, Cards
from engine.camping.orders import StandingOrders
from engine.camping.routine import routine
from engine.camping.state import RULES_VERSION, Player, Sitting, State, Step
from engine.camping.strategy import CampingStrategy
from engine.camping.view import RESTING, View, view
from engine.game import Action, Event, Game, Length, Offer, Options, Refusal, Result, subclasses_in


def _done(_: State, player: Player, __: act.Done) -> Iterator[Event]:
    if player.step is Step.UPKEEP:
        player.step = Step.AMENITY
    else:
        yield bag.stop(player)


def _pass(state: State, player: Player, _: act.Pass) -> Iterator[Event]:
    if player.step is Step.MARKET:
        player.step = Step.UPKEEP
    else:
        yield from amenities.settle(state, player)


_OFFERS: dict[Step, Callable[[State, Player], list[Offer]]] = {
    Step.BONUS: bonuses.keep_offers,
    Step.UPKEEP: winter.offers,
    Step.DISCARD: winter.discard_offers,
    Step.MARKET: projects.market_offers,
    Step.POACHED: projects.poached_offers,
    Step.AMENITY: amenities.offers,
    Step.REMOVE: amenities.removal_offers,
    Step.EXCHANGE: bonuses.exchange_offers,
    Step.GIVE_UP: bonuses.exchange_offers,
    Step.READY: amenities.ready_offers,
    Step.ROLL: bag.offers,
    Step.DIE: maintenance.die_offers,
    Step.DRAW: bag.offers,
    Step.PLACE: bag.place_offers,
    Step.DONE: lambda _state, _player: [],
}

_RULES: dict[type[Action], Callable[[State, Player, Any], Iterator[Event]]] = {
    act.KeepBonus: bonuses.keep,
    act.Expand: campground.expand,
    act.Improve: campground.improve,
    act.ExtraCapacity: campground.buy_extra_capacity,
    act.SmallProject: projects.buy_small_project,
    act.Work: projects.work,
    act.TakeBack: projects.take_back,
    act.Market: projects.market,
    act.KeepTokens: projects.keep_tokens,
    act.BuyAmenity: winter.buy_amenity,
    act.Discard: winter.discard,
    act.RemoveAmenity: winter.remove_amenity,
    act.Repair: maintenance.repair,
    act.Done: _done,
    act.Build: amenities.build,
    act.RemoveToken: amenities.remove_token,
    act.Invite: amenities.invite,
    act.Pass: _pass,
    act.Back: amenities.back,
    act.ExchangeBonus: bonuses.exchange,
    act.Roll: bag.by_hand,
    act.Die: maintenance.judge,
    act.Draw: bag.by_hand,
    act.DrawUntil: bag.draw_until,
    act.Place: bag.place,
}


class Camping(Game[State, View]):
    key = "camping"
    rules_version = RULES_VERSION
    players = range(1, MOST_PLAYERS + 1)
    state_type = State
    cards_type = Cards
    orders_type = StandingOrders
    strategy = CampingStrategy()
    has_secrets = True
    action_types = tuple(_RULES)
    event_types = events.ALL
    refusal_types = subclasses_in(Refusal, vars(act))
    take_backs = (act.Back, act.TakeBack)

    def setup(
        self, cards: Cards, options: Options, players: int, seed: str
    ) -> tuple[State, list[Event]]:
        return seasons.setup(cards, players, seed)

    def waiting(self, state: State) -> list[int]:
        return seasons.waiting(state)

    def wait_number(self, state: State) -> int:
        return state.season * len(Sitting) + state.sitting

    def offers(self, state: State, seat: int) -> list[Offer]:
        player = state.players[seat]
        return _OFFERS[player.step](state, player)

    def perform(self, state: State, seat: int, action: Action) -> list[Event]:
        player = state.players[seat]
        happened = list(_RULES[type(action)](state, player, action))
        if player.step in RESTING:
            happened += seasons.move_on(state)
        return happened

    def view(self, state: State, viewer: int | None) -> View:
        return view(state, viewer)

    def scores(self, state: State) -> list[int]:
        return [final.total for final in state.finals] or [p.camp.score for p in state.players]

    def result(self, state: State) -> Result | None:
        return Result.ranked([(final.total,) for final in state.finals]) if state.finals else None

    def length(self, players: int) -> Length:
        """Two sittings a season, and a follow-up whenever someone's Amenity asks for one."""
        return Length(waits=13 + players // 2, live_minutes=5, together=True)

    def routine(self, view: View, legal: Sequence[Action]) -> Action | None:
        return routine(view, legal)
