"""The search behind `hard`: try each candidate in sampled worlds, and keep the best on average.

All candidates meet the same worlds, so luck largely cancels between them. After each round the
worse half is dropped, which spends most playouts on the closest calls.
"""

from collections.abc import Callable
from math import ceil, log2
from typing import Any

from engine.chance import derive_seed
from engine.game import Action, AnyGame
from engine.strategy import Dilemma


def search(game: AnyGame, view: Any, dilemma: Dilemma, seed: str) -> Action:
    strategy = game.strategy
    assert strategy
    totals = dict.fromkeys(dilemma.candidates, 0.0)
    left = list(totals)
    rounds = max(1, min(ceil(log2(len(left))), dilemma.playouts // len(left)))
    for stage in range(rounds):
        for number in range(max(1, dilemma.playouts // (rounds * len(left)))):
            world = derive_seed(seed, stage, number)
            for action in left:
                state = strategy.sample(view, world)
                game.perform(state, dilemma.seat, action)
                playout(game, state, view, strategy.expert)
                totals[action] += strategy.evaluate(state, dilemma.seat)
        left = sorted(left, key=totals.__getitem__, reverse=True)[: ceil(len(left) / 2)]
    return left[0]


def playout(game: AnyGame, state: Any, root: Any, policy: Callable[..., Action]) -> int:
    """Plays every seat until the strategy says to stop, and counts the moves."""
    assert game.strategy
    count = 0
    while (mover := game.strategy.playout_seat(state, root)) is not None:
        moves = game.forward_moves(state, mover)
        move = policy(game.view(state, mover), moves) if len(moves) > 1 else moves[0]
        game.perform(state, mover, move)
        count += 1
    return count
