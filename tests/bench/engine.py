"""Random play in moves a second, listing the legal moves included, beside Catanatron's.

    uv run --with catanatron python -m tests.bench.engine

Times are process CPU time. The engines take turns in short rounds, so that a busy machine slows
them alike, and each figure is the median round.
"""

import random
import time
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from statistics import median

from engine.chance import derive_seed
from engine.games import GAMES

ROUNDS = 7
ROUND_SECONDS = 0.4
PEER_PLAYERS = 4


def our_game(game, players, number):
    """Plays one game from setup to its result, and counts the moves."""
    rng, moves = random.Random(number), 0
    state, _ = game.setup(game.cards, game.options_type(), players, derive_seed("bench", number))
    while waiting := game.waiting(state):
        seat = waiting[0]
        # Moves that only take a choice back are cheap, and would flatter the figure.
        game.perform(state, seat, rng.choice(game.without_take_backs(game.legal(state, seat))))
        moves += 1
    return moves


def catanatron_game(number):
    from catanatron import Color, Game, RandomPlayer

    game = Game([RandomPlayer(color) for color in list(Color)[:PEER_PLAYERS]], seed=number + 1)
    game.play()
    return len(game.state.actions)


def rate(play, first):
    moves, games, start = 0, 0, time.process_time()
    while (spent := time.process_time() - start) < ROUND_SECONDS:
        moves += play(first + games)
        games += 1
    return moves / spent


def main():
    engines = {
        f"{key} for {players}": partial(our_game, game, players)
        for key, game in GAMES.items()
        for players in sorted({game.players[0], PEER_PLAYERS, game.players[-1]})
    }
    peer = None
    if find_spec("catanatron"):
        peer = f"Catanatron {version('catanatron')} for {PEER_PLAYERS}"
        engines[peer] = catanatron_game
    for play in engines.values():
        play(0)  # imports, card files and caches
    rounds = [{name: rate(play, n * 1000) for name, play in engines.items()} for n in range(ROUNDS)]
    rates = {name: median(each[name] for each in rounds) for name in engines}
    for name, moves in rates.items():
        beside = f"  {moves / rates[peer]:.2f}x" if peer else ""
        print(f"{name:32}{moves:9,.0f} moves/s{beside}")
    if not peer:
        print("Catanatron is not installed, so there is nothing to compare with.")


if __name__ == "__main__":
    main()
