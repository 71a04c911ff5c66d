"""What a game may add for computer players, hints and reviews."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeAlias

from engine.game import Action, StateT, ViewT


@dataclass(frozen=True, slots=True)
class Dilemma:
    """A decision that is worth a search."""

    seat: int
    candidates: Sequence[Action]  # the likeliest first: it wins a tie
    playouts: int  # shared among the candidates, though each gets at least one


class Strategy(ABC, Generic[StateT, ViewT]):
    """How to play one game well.

    Each choice is made afresh from a waited-on seat's view, among two or more legal actions that
    are not take-backs, and must bring the end of the game nearer.
    """

    review_moves = 20_000  # in all of a review's playouts; about five seconds' worth

    def easy(self, view: ViewT, legal: Sequence[Action], luck: Random) -> Action:
        """A newcomer's choice."""
        return luck.choice([self.normal(view, legal), luck.choice(legal)])

    @abstractmethod
    def normal(self, view: ViewT, legal: Sequence[Action]) -> Action:
        """A sound regular's choice."""

    def expert(self, view: ViewT, legal: Sequence[Action]) -> Action:
        """`hard`'s choice without a search. It makes every move of a playout, so keep it quick."""
        return self.normal(view, legal)

    def watches(self, wait: int) -> bool:
        """Whether, at this `wait_number`, computer players let people finish first.

        Someone is then waiting, so no level may search.
        """
        return False

    def dilemma(self, view: ViewT, legal: Sequence[Action]) -> Dilemma | None:
        """What `hard` should search here, or None if `expert`'s choice will do."""
        return None

    @abstractmethod
    def sample(self, view: ViewT, seed: str) -> StateT:
        """A new state that gives this view, with all that is hidden dealt from `seed`."""

    @abstractmethod
    def playout_seat(self, state: StateT, root: ViewT) -> int | None:
        """Who moves next in a playout that began at the view `root`, or None to stop there."""

    @abstractmethod
    def evaluate(self, state: StateT, seat: int) -> float:
        """A seat's prospects, in points, where a playout stopped. Only differences matter."""

    def margin(self, view: ViewT) -> float:
        """The points by which `evaluate` may misjudge a decision here, however many playouts."""
        return 1

    def holdings(self, state: StateT, seat: int) -> list[tuple[str, str]]:
        """The cards and plans that a seat ended with, each as its group and its name."""
        return []


AnyStrategy: TypeAlias = Strategy[Any, Any]
