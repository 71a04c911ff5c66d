"""Random play through `camphost simulate` in moves a second, beside Catanatron's.

    uv run --with catanatron python -m tests.bench.engine

The command is called in this process, so its statistics and JSON count, and Python's start-up does
not. Moves that only take a choice back are never played. Times are process CPU time. The engines
take turns in short rounds, so that a busy machine slows them alike, and each figure is the median.
"""

import json
import time
from contextlib import redirect_stdout
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from io import StringIO
from statistics import median

from bot.cli.simulate import simulate
from engine.games import GAMES

ROUNDS = 9
SEATS = 400  # in each round: 400 solo games, or 100 games of four
PEER_PLAYERS, PEER_GAMES = 4, 10


def our_moves(key, players, seed):
    with redirect_stdout(StringIO()) as printed:
        simulate(key, ",".join(["random"] * players), SEATS // players, seed, as_json=True)
    return json.loads(printed.getvalue())["moves"]


def catanatron_moves(seed):
    from catanatron import Color, Game, RandomPlayer

    moves = 0
    for number in range(PEER_GAMES):
        players = [RandomPlayer(color) for color in list(Color)[:PEER_PLAYERS]]
        game = Game(players, seed=seed * PEER_GAMES + number + 1)
        game.play()
        moves += len(game.state.actions)
    return moves


def rate(play, seed):
    start = time.process_time()
    return play(seed) / (time.process_time() - start)


def main():
    engines = {
        f"{key} for {players}": partial(our_moves, key, players)
        for key, game in GAMES.items()
        for players in sorted({game.players[0], PEER_PLAYERS, game.players[-1]})
    }
    peer = None
    if find_spec("catanatron"):
        peer = f"Catanatron {version('catanatron')} for {PEER_PLAYERS}"
        engines[peer] = catanatron_moves
    for play in engines.values():
        play(0)  # imports, card files and caches
    rounds = [{name: rate(play, n + 1) for name, play in engines.items()} for n in range(ROUNDS)]
    rates = {name: median(each[name] for each in rounds) for name in engines}
    for name, moves in rates.items():
        beside = f"  {moves / rates[peer]:.2f}x" if peer else ""
        print(f"{name:32}{moves:9,.0f} moves/s{beside}")
    if not peer:
        print("Catanatron is not installed, so there is nothing to compare with.")


if __name__ == "__main__":
    main()
