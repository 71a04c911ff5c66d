"""Computer players, by level."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from engine.game import Action, AnyGame
from engine.search import search

LEVELS = ("random", "easy", "normal", "hard")


def computer(game: AnyGame, level: str, seed: str) -> Callable[[Any, Sequence[Action]], Action]:
    """A policy that never stops. It is a function of its seed and of what it has been shown."""
    if level not in LEVELS:
        raise ValueError(f"there is no level called {level!r}")
    luck = Random(seed)

    def choose(view: Any, legal: Sequence[Action]) -> Action:
        moves = game.onward(legal)
        if len(moves) == 1:
            return moves[0]
        if level == "random":
            return luck.choice(moves)
        if level == "easy":
            return game.easy(view, moves, luck)
        if level == "normal":
            return game.normal(view, moves)
        if dilemma := game.dilemma(view, moves):
            return search(game, view, dilemma, luck.randbytes(16).hex())
        return game.expert(view, moves)

    return choose
