"""Pig: roll as often as you dare, then hold. A 1 loses the turn's points. First to 50 wins."""

from dataclasses import dataclass

from engine.chance import Chance
from engine.game import Action, Event, Game, value

GOAL = 50


@value
class Roll(Action): ...


@value
class Hold(Action): ...


@value
class Moved(Event):
    reveals = True  # so a roll cannot be undone
    seat: int
    die: int | None  # None for holding


@dataclass
class State:
    chance: Chance | None  # None in a view, since it would foretell the dice
    scores: list[int]
    turn: int = 0
    at_stake: int = 0


class Pig(Game[State, State]):
    key, players, state_type = "pig", range(2, 5), State
    action_types, event_types = (Roll, Hold), (Moved,)

    def setup(self, cards, options, players, seed):
        return State(Chance(seed), [0] * players), []

    def waiting(self, state):
        return [] if max(state.scores) >= GOAL else [state.turn % len(state.scores)]

    def wait_number(self, state):
        return state.turn

    def offers(self, state, seat):
        moves = [Roll(), Hold()] if state.at_stake else [Roll()]
        return [(move, None) for move in moves if seat in self.waiting(state)]

    def perform(self, state, seat, action):
        die = 1 + state.chance.below("die", 6) if action == Roll() else None
        if die is None:
            state.scores[seat] += state.at_stake
        if die in (None, 1):
            state.turn, state.at_stake = state.turn + 1, 0
        else:
            state.at_stake += die
        return [Moved(seat, die)]

    def view(self, state, viewer):
        return State(None, state.scores, state.turn, state.at_stake)

    def scores(self, state):
        return list(state.scores)
