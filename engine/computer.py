"""Computer players, by level."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from engine.cardfile import CardSet
from engine.game import Action, AnyGame
from engine.games import GAMES, parse_cards
from engine.search import search

LEVELS = ("random", "easy", "normal", "hard")


def computer(game: AnyGame, level: str, seed: str) -> Callable[[Any, Sequence[Action]], Action]:
    """A policy that never stops. It is a function of its seed and of what it has been shown."""
    if level not in LEVELS:
        raise ValueError(f"there is no level called {level!r}")
    luck, strategy = Random(seed), game.strategy

    def policy(view: Any, legal: Sequence[Action]) -> Action:
        moves = game.without_take_backs(legal)
        if len(moves) == 1:
            return moves[0]
        if level == "random" or not strategy:
            return luck.choice(moves)
        if level == "easy":
            return strategy.easy(view, moves, luck)
        if level == "normal":
            return strategy.normal(view, moves)
        if dilemma := strategy.dilemma(view, moves):
            return search(game, view, dilemma, luck.randbytes(16).hex())
        return strategy.expert(view, moves)

    return policy


def next_up(game: AnyGame, wait: int, levels: Mapping[int, str | None]) -> list[int]:
    """Which of the waited-on seats move now, given each one's level, or None for a person.

    Where the strategy watches, people go first, and then the computers from the weakest up.
    """
    if not (game.strategy and game.strategy.watches(wait)):
        return list(levels)
    ranks = {seat: LEVELS.index(level) if level in LEVELS else -1 for seat, level in levels.items()}
    return [seat for seat, rank in ranks.items() if rank == min(ranks.values())]


def portable(view: Any) -> Any:
    """A view to send to `choose`, without its cards: a copy is slow, and misses every cache."""
    return replace(view, cards=None) if isinstance(getattr(view, "cards", None), CardSet) else view


def choose(
    game_key: str, card_source: str, level: str, seed: str, view: Any, legal: Sequence[Action]
) -> Action:
    """One computer move from a `portable` view, for a worker process."""
    if card_source and hasattr(view, "cards"):
        view = replace(view, cards=parse_cards(game_key, card_source))
    action = computer(GAMES[game_key], level, seed)(view, legal)
    assert action in legal
    return action
