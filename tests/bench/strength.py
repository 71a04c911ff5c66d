"""Each computer level against the one below it, and how long each takes to decide.

    uv run python -m tests.bench.strength GAME [LEVEL ...] [--games N] [--seed S]

Two players, with seats rotated. Times are process CPU time, over the decisions that offered more
than one move. The levels were tuned on other seeds than the default.
"""

import argparse
import time
from collections import defaultdict
from statistics import median, quantiles

from engine.computer import LEVELS, computer
from engine.games import GAMES
from engine.simulate import Match, play
from engine.stats import Tally


def duel(game, level, games, seed):
    times = defaultdict(list)

    def timed(game, level, seed):
        choose = computer(game, level, seed)

        def policy(view, legal):
            started = time.process_time()
            action = choose(view, legal)
            if len(game.without_take_backs(legal)) > 1:
                times[level].append(1000 * (time.process_time() - started))
            return action

        return policy

    below = LEVELS[LEVELS.index(level) - 1]
    tally = Tally(Match(game, (level, below), seed, game.options_type()))
    started = time.process_time()
    for number in range(games):
        tally.add(play(tally.match, number, timed))
    (stronger, weaker), own = tally.players, times[level]
    low, high = stronger.interval
    print(
        f"{level} beats {below} in {stronger.win_share:.1%} of {games} games "
        f"({low:.1%} to {high:.1%}); median scores {stronger.median:g} and {weaker.median:g}\n"
        f"  {level} decides in {median(own):.2f} ms (median), {quantiles(own, n=20)[-1]:.2f} ms "
        f"(p95), {max(own):.0f} ms at most; {time.process_time() - started:.0f} s in all",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("levels", nargs="*", help=f"any of {', '.join(LEVELS[1:])}; all by default")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=9005)
    args = parser.parse_args()
    if not set(args.levels) <= set(LEVELS[1:]):
        parser.error(f"the levels are {', '.join(LEVELS[1:])}")
    for level in args.levels or LEVELS[1:]:
        duel(GAMES[args.game], level, args.games, args.seed)


if __name__ == "__main__":
    main()
