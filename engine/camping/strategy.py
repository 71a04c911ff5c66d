"""Camping Season's `Strategy`: which policy answers each question."""

from collections.abc import Sequence
from random import Random

from engine.camping.policies import easy, normal, playouts, rivals, weights
from engine.camping.policies.holdings import holdings
from engine.camping.sample import sample
from engine.camping.state import Sitting, State
from engine.camping.view import View
from engine.game import Action
from engine.strategy import Strategy


class CampingStrategy(Strategy[State, View]):
    review_moves = 10_000

    def easy(self, view: View, legal: Sequence[Action], luck: Random) -> Action:
        return easy.choose(view, legal, luck)

    def normal(self, view: View, legal: Sequence[Action]) -> Action:
        return normal.choose(view, legal)

    def expert(self, view: View, legal: Sequence[Action]) -> Action:
        return normal.choose(view, legal, weights.HARD if len(view.seats) > 1 else weights.SOLO)

    def watches(self, wait: int) -> bool:
        return rivals.early_summer(*divmod(wait, len(Sitting)))

    def sample(self, view: View, seed: str) -> State:
        return sample(view, seed)

    def playout_seat(self, state: State, root: View) -> int | None:
        return playouts.playout_seat(state, root)

    def evaluate(self, state: State, seat: int) -> float:
        return playouts.evaluate(state, seat)

    def margin(self, view: View) -> float:
        return playouts.margin(view)

    def holdings(self, state: State, seat: int) -> list[tuple[str, str]]:
        return holdings(state.cards, state.players[seat])
