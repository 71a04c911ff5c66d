"""The PARKS `Strategy`: which policy answers each question."""

from collections.abc import Sequence
from random import Random

from engine.game import Action
from engine.parks.policies import easy, hard, normal
from engine.parks.state import State
from engine.parks.view import View, sample
from engine.strategy import Dilemma, Strategy


class ParksStrategy(Strategy[State, View]):
    def easy(self, view: View, legal: Sequence[Action], luck: Random) -> Action:
        return easy.choose(view, legal, luck)

    def normal(self, view: View, legal: Sequence[Action]) -> Action:
        return normal.choose(view, legal)

    def dilemma(self, view: View, legal: Sequence[Action]) -> Dilemma | None:
        return hard.dilemma(view, legal)

    def sample(self, view: View, seed: str) -> State:
        return sample(view, seed)

    def playout_seat(self, state: State, root: View) -> int | None:
        return state.choosing[0] if state.choosing else hard.playout_seat(state, root)

    def evaluate(self, state: State, seat: int) -> float:
        return hard.evaluate(state, seat)

    def holdings(self, state: State, seat: int) -> list[tuple[str, str]]:
        cards, player, year = state.cards, state.players[seat], state.hands[seat].year
        return [
            *[("Park", cards.parks[park].name) for park in player.visited],
            *[("Gear", cards.gear[gear].name) for gear in player.gear],
            *[("Canteen", cards.canteens[n].name) for n in player.canteens + player.filled],
            *([] if year is None else [("Year", cards.years[year].name)]),
        ]
