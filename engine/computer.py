"""Computer players, by level."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, TypeAlias

from engine.game import Action, AnyGame, Event
from engine.games import GAMES, parse_cards
from engine.search import search

LEVELS = ("random", "easy", "normal", "hard")

Plan: TypeAlias = list[tuple[Action, list[Event]]]  # moves, each with what came of it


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


def plan_turn(
    game_key: str, card_source: str, saved: bytes, seat: int, level: str, seed: str
) -> Plan:
    """Plays a seat's whole turn or sitting on a copy of the state, as a worker process can."""
    game = GAMES[game_key]
    state = game.load(saved, parse_cards(game_key, card_source))
    policy, wait, plan = computer(game, level, seed), game.wait_number(state), Plan()
    while seat in game.waiting(state) and game.wait_number(state) == wait:
        action = policy(game.view(state, seat), game.legal(state, seat))
        plan.append((action, game.apply(state, seat, action)))
    return plan
