"""The decisions that cost a player most in a game, judged by what they could know at the time.

Wherever the player did not do as `normal` would, both moves are played out in the same sampled
worlds, and the cost is the mean difference. Each round drops the less costly half of the
decisions. The last three are measured in new worlds, since the luck that helped to pick them would
overstate their cost.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import islice
from math import ceil, log2, sqrt
from statistics import fmean, stdev
from typing import Any

from engine.chance import derive_seed
from engine.game import Action, AnyGame
from engine.games import GAMES
from engine.record import Record, replay
from engine.search import playout
from engine.strategy import AnyStrategy

SHOWN = 3
LEAST_COST = 0.1  # points; anything less is not worth showing
MOST_WORLDS = 40  # for one decision in one round
LEAST_WORLDS = 5  # behind each reported figure


@dataclass(frozen=True, slots=True)
class Mistake:
    index: int  # of the move in the record
    played: Action
    better: Action
    cost: float  # in points
    noise: float  # how far the cost may be out

    @property
    def within_noise(self) -> bool:
        return self.cost <= self.noise


@dataclass(slots=True)
class _Decision:
    index: int
    view: Any
    legal: list[Action]
    played: Action
    better: Action | None = None
    costs: list[float] = field(default_factory=list)  # one for each world tried


def review(record: Record, seat: int, chosen: Collection[int] | None = None) -> list[Mistake]:
    """Up to three, the costliest first. The same record always gives the same review.

    `chosen` holds the indices of the moves that the person made themselves; by default, all.
    Raises `BadRecord`.
    """
    game = GAMES[record.game]
    if not (strategy := game.strategy):
        return []
    judge = _Judge(game, strategy, seat)
    decisions = _decisions(game, record, seat)
    left = [d for d in decisions if (chosen is None or d.index in chosen) and judge.differs(d)]
    if not left:
        return []
    rounds = max(0, ceil(log2(len(left) / SHOWN)))
    budget = strategy.review_moves // (rounds + 1)
    for _ in range(rounds):
        judge.measure(left, budget, 1)
        left.sort(key=lambda decision: fmean(decision.costs), reverse=True)
        del left[max(SHOWN, ceil(len(left) / 2)) :]
    for decision in left:
        decision.costs.clear()
    judge.measure(left, budget, LEAST_WORLDS)
    found = sorted(map(judge.mistake, left), key=lambda mistake: mistake.cost, reverse=True)
    return [mistake for mistake in found if mistake.cost >= LEAST_COST]


def position(record: Record, index: int) -> Any:
    """The state just before a move. Show only the mover's view of it."""
    state, _ = next(islice(replay(record), index, None))
    return state


def redealt(record: Record, index: int, seed: str) -> Any:
    """The same, with all that the mover could not see, and all luck to come, dealt from `seed`."""
    game = GAMES[record.game]
    assert game.strategy, "a game without one has no review"
    return game.strategy.sample(game.view(position(record, index), record.moves[index].seat), seed)


def _decisions(game: AnyGame, record: Record, seat: int) -> Iterator[_Decision]:
    """A seat's decisions, without those that it took back."""
    assert game.strategy
    recent: list[_Decision] = []
    wait = None
    for index, (move, (state, _)) in enumerate(zip(record.moves, replay(record), strict=False)):
        if move.seat != seat:
            continue
        if wait != (wait := game.wait_number(state)):
            yield from recent
            recent = []
        # A sample is a copy that later moves leave alone, and that holds no secret.
        copy = game.strategy.sample(game.view(state, seat), "")
        legal, played = game.forward_moves(copy, seat), game.actions.load(move.action)
        if played in legal:
            recent.append(_Decision(index, game.view(copy, seat), legal, played))
            continue
        # A take-back cancels the decisions since the seat last had the moves that it has now.
        game.perform(copy, seat, played)
        legal = game.forward_moves(copy, seat)
        same = [n for n, decision in enumerate(recent) if decision.legal == legal]
        del recent[max(same, default=len(recent)) :]
    yield from recent


@dataclass(slots=True)
class _Judge:
    game: AnyGame
    strategy: AnyStrategy
    seat: int
    worlds: int = 0  # sampled so far

    def differs(self, decision: _Decision) -> bool:
        """Finds `normal`'s move, and says whether it does anything else than the one played."""
        if len(decision.legal) == 1:
            return False
        decision.better = self.strategy.normal(decision.view, decision.legal)
        if decision.better == decision.played:
            return False
        played, better = (
            self.game.perform(self.strategy.sample(decision.view, ""), self.seat, action)
            for action in (decision.played, decision.better)
        )
        return not played or played != better

    def measure(self, decisions: list[_Decision], budget: int, least: int) -> None:
        """Tries each decision in as many more worlds as `budget` moves allow."""
        spent = 0
        for tried in range(1, MOST_WORLDS + 1):
            spent += sum(map(self._compare, decisions))
            if tried >= least and spent + spent / tried > budget:
                return

    def _compare(self, decision: _Decision) -> int:
        """Plays both moves out in one new world, and counts the moves that this took."""
        assert decision.better
        self.worlds += 1
        world, worths, moves = derive_seed("review", self.worlds), [], 0
        for action in (decision.better, decision.played):
            state = self.strategy.sample(decision.view, world)
            self.game.perform(state, self.seat, action)
            moves += 1 + playout(self.game, state, decision.view, self.strategy.normal)
            worths.append(self.strategy.evaluate(state, self.seat))
        decision.costs.append(worths[0] - worths[1])
        return moves

    def mistake(self, decision: _Decision) -> Mistake:
        assert decision.better
        costs = decision.costs
        noise = self.strategy.margin(decision.view) + 2 * stdev(costs) / sqrt(len(costs))
        return Mistake(decision.index, decision.played, decision.better, fmean(costs), noise)
