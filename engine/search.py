"""The search behind `hard`: try each candidate in sampled worlds, and keep the best on average.

All candidates meet the same worlds, so luck largely cancels between them. After each round the
worse half is dropped, which spends most playouts on the closest calls.
"""

from math import ceil, log2
from typing import Any

from engine.chance import derive_seed
from engine.game import Action, AnyGame
from engine.strategy import AnyStrategy, Dilemma


def search(game: AnyGame, strategy: AnyStrategy, view: Any, dilemma: Dilemma, seed: str) -> Action:
    totals = dict.fromkeys(dilemma.candidates, 0.0)
    left = list(totals)
    rounds = max(1, min(ceil(log2(len(left))), dilemma.playouts // len(left)))
    for stage in range(rounds):
        for number in range(max(1, dilemma.playouts // (rounds * len(left)))):
            world = derive_seed(seed, stage, number)
            for action in left:
                totals[action] += _playout(game, strategy, view, dilemma.seat, action, world)
        left = sorted(left, key=totals.__getitem__, reverse=True)[: ceil(len(left) / 2)]
    return left[0]


def _playout(
    game: AnyGame, strategy: AnyStrategy, root: Any, seat: int, action: Action, world: str
) -> float:
    state = strategy.sample(root, world)
    game.perform(state, seat, action)
    while (mover := strategy.playout_seat(state, root)) is not None:
        moves = game.forward_moves(state, mover)
        move = strategy.expert(game.view(state, mover), moves) if len(moves) > 1 else moves[0]
        game.perform(state, mover, move)
    return strategy.evaluate(state, seat)
