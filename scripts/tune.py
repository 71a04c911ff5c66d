"""Fits a computer player's weights to a card file by self-play, and saves them.

    python -m scripts.tune GAME LEVEL [--cards FILE] [--games N] [--seed S]

It starts from the game's weights.toml, and fits those in the level's table. CMA-ES tries each
change along with its opposite, on the same deals, so that most of the luck cancels. `normal`'s two
versions play each other, and each of `hard`'s plays `normal`. The score is the margin in points.
"""

import argparse
import json
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from statistics import fmean
from types import ModuleType
from typing import Any

import cma

from engine.camping.policies import normal as camping_policy
from engine.camping.policies import weights as camping_weights
from engine.game import Action
from engine.games import GAMES
from engine.parks.policies import normal as parks_policy
from engine.parks.policies import weights as parks_weights
from engine.simulate import Match, play
from engine.weights import BaseWeights

MODULES: dict[str, tuple[ModuleType, ModuleType]] = {
    "camping": (camping_policy, camping_weights),
    "parks": (parks_policy, parks_weights),
}
PAIRS = 40  # of opposite changes in a generation, each with two games
STEP = 0.1  # of a weight's range
HEADER = "# Written by scripts/tune.py. The weights are explained in weights.py.\n"


@dataclass(frozen=True)
class Space:
    """The weights being fitted, as a point whose coordinates run from 0 to 1 over their ranges."""

    start: BaseWeights
    names: Sequence[str]

    def range(self, name: str) -> tuple[float, float]:
        least, most = type(self.start).model_fields[name].metadata
        return least.ge, most.le

    def origin(self) -> list[float]:
        ranges = {name: self.range(name) for name in self.names}
        return [(getattr(self.start, n) - low) / (high - low) for n, (low, high) in ranges.items()]

    def values(self, point: Sequence[float]) -> dict[str, float]:
        return {
            name: float(f"{low + (high - low) * min(1, max(0, share)):.3g}")
            for name, share in zip(self.names, point, strict=True)
            for low, high in [self.range(name)]
        }

    def weights(self, point: Sequence[float]) -> BaseWeights:
        return type(self.start)(**self.start.model_dump() | self.values(point))


def margin(match: Match, deal: int, first: BaseWeights, second: BaseWeights) -> int:
    """By how many points the first seat beats the second."""
    game, choose = match.game, MODULES[match.game.key][0].choose
    players = iter([first, second])

    def seated(*_: object) -> Any:
        weights = next(players)

        def policy(view: Any, legal: Sequence[Action]) -> Any:
            moves = game.without_take_backs(legal)
            return moves[0] if len(moves) == 1 else choose(view, moves, weights)

        return policy

    # In a game with an even number, the players sit in the order given.
    own, other = play(match, 2 * deal, seated).result.scores
    return own - other


def fit(match: Match, space: Space, rival: BaseWeights | None, games: int) -> dict[str, float]:
    # Games are too noisy to adapt the step or the covariance from.
    options = {"popsize": 2 * PAIRS, "AdaptSigma": False, "CMA_on": 0, "CMA_mirrors": 0}
    search = cma.CMAEvolutionStrategy(
        space.origin(), STEP, options | {"seed": match.seed, "verbose": -9}
    )
    deals, means = count(), []
    for _ in range(max(1, games // (2 * PAIRS))):
        points, losses = [], []
        for point in search.ask(PAIRS):
            opposite, deal = 2 * search.mean - point, next(deals)
            one, other = space.weights(point), space.weights(opposite)
            lead = margin(match, deal, one, rival or other) - margin(
                match, deal, other, rival or one
            )
            points += [point, opposite]
            losses += [-lead, lead]
        search.tell(points, losses)
        search.mean = search.mean.clip(0, 1)
        means.append(search.mean.copy())
        print(f"{2 * PAIRS * len(means)} games:", json.dumps(space.values(means[-1])), flush=True)
    # The mean wanders with the luck, so the later generations are averaged.
    return space.values([fmean(shares) for shares in zip(*means[len(means) // 2 :], strict=True)])


def write(file: Path, tables: dict[str, dict[str, float]]) -> None:
    lines = [HEADER]
    for level, table in tables.items():
        lines += [f"\n[{level}]\n", *(f"{name} = {value}\n" for name, value in table.items())]
    file.write_text("".join(lines), encoding="utf-8")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=MODULES)
    parser.add_argument("level", choices=["normal", "hard"])
    parser.add_argument("--cards", type=Path, help="a card file; the built-in one by default")
    parser.add_argument("--weights", type=Path, help="a weights file; the built-in one by default")
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args(arguments)
    game, module = GAMES[args.game], MODULES[args.game][1]
    file = args.weights or module.FILE
    tables = tomllib.loads(file.read_text(encoding="utf-8"))
    if args.level not in tables:
        parser.error(f"{args.level} has no weights of its own in {file}")
    cards = args.cards.read_text(encoding="utf-8-sig") if args.cards else None
    match = Match(game, [args.level] * 2, args.seed, game.options_type(), cards)
    space = Space(module.Weights.load(file, args.level), list(tables[args.level]))
    rival = None if args.level == "normal" else module.Weights.load(file, "normal")
    tables[args.level] = fit(match, space, rival, args.games)
    write(file, tables)


if __name__ == "__main__":
    main()
