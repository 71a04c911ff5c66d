"""Fits a computer player's weights to a card file by self-play, and saves them.

    python -m scripts.tune GAME LEVEL [--cards FILE] [--games N] [--seed S]

It starts from the game's weights.toml, and fits those in the level's table. CMA-ES tries each
change along with its opposite, on the same deals, so that most of the luck cancels. `normal`'s two
versions play each other, and each of `hard`'s plays the built-in `normal`. The score is the margin
in points or, for `solo`, the points. `review` is fitted to predict final scores instead.
"""

import argparse
import json
import tomllib
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path
from statistics import fmean, pvariance
from types import ModuleType
from typing import Any

import cma

from engine.camping.policies import normal as camping_policy
from engine.camping.policies import weights as camping_weights
from engine.camping.policies.playouts import evaluate
from engine.camping.state import Sitting
from engine.chance import derive_seed
from engine.computer import computer
from engine.game import Action
from engine.games import GAMES
from engine.parks.policies import normal as parks_policy
from engine.parks.policies import weights as parks_weights
from engine.simulate import Match, play
from engine.weights import BaseWeights

Policy = Callable[[Any, Sequence[Action]], Action]

MODULES: dict[str, tuple[ModuleType, ModuleType]] = {
    "camping": (camping_policy, camping_weights),
    "parks": (parks_policy, parks_weights),
}
PAIRS = 40  # of opposite changes in a generation, each with two games
STEP = 0.1  # of a weight's range
HELD_BACK = 8  # one deal in this many sets Camping Season's `normal` against one who holds back
REVIEW_GENERATIONS = 12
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


def lead(match: Match, deal: int, *policies: Policy) -> int:
    """By how many points the first seat beats the second or, if it is alone, what it scores."""
    players = iter(policies)

    def seated(*_: object) -> Policy:
        choose = next(players)

        def policy(view: Any, legal: Sequence[Action]) -> Action:
            moves = match.game.without_take_backs(legal)
            return moves[0] if len(moves) == 1 else choose(view, moves)

        return policy

    # In a game with an even number, the players sit in the order given.
    own, *other = play(replace(match, levels=[""] * len(policies)), 2 * deal, seated).result.scores
    return own - sum(other)


def score(match: Match, level: str, deal: int, tried: Any, opposite: Any) -> int:
    """How well the weights being tried do on one deal. The first seat plays its summers first."""
    choose = MODULES[match.game.key][0].choose
    player = partial(choose, weights=tried)
    if level == "solo":
        return lead(match, deal, partial(choose, weights=tried.at_face_value))
    if level == "hard":
        return -lead(match, deal, choose, player)
    if match.game.key == "camping" and not deal % HELD_BACK:
        return -lead(match, deal, partial(choose, weights=camping_weights.HARD), player)
    return lead(match, deal, player, partial(choose, weights=opposite))


def fit(match: Match, space: Space, level: str, games: int) -> dict[str, float]:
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
            gain = score(match, level, deal, one, other) - score(match, level, deal, other, one)
            points += [point, opposite]
            losses += [-gain, gain]
        search.tell(points, losses)
        search.mean = search.mean.clip(0, 1)
        means.append(search.mean.copy())
        print(f"{2 * PAIRS * len(means)} games:", json.dumps(space.values(means[-1])), flush=True)
    # The mean wanders with the luck, so the later generations are averaged.
    return space.values([fmean(shares) for shares in zip(*means[len(means) // 2 :], strict=True)])


def fit_review(match: Match, space: Space, games: int) -> dict[str, float]:
    """The weights by which a review best predicts, after each sitting, how solo games end."""
    game, match = match.game, replace(match, levels=["normal"])
    sittings = defaultdict(list)
    for number in range(games):
        # `easy` plays the first few sittings, so that the positions include poor ones.
        state, _ = game.setup(
            match.cards, match.options, 1, seed := derive_seed(match.seed, number)
        )
        easy, normal = (computer(game, level, seed) for level in ("easy", "normal"))
        seen: dict[tuple[int, Sitting], Any] = {}
        while game.waiting(state):
            if state.sitting is not Sitting.FOLLOW_UP and (state.season, state.sitting) not in seen:
                seen[state.season, state.sitting] = game.load(game.save(state), match.cards)
            policy = easy if len(seen) <= number % 8 else normal
            game.perform(state, 0, policy(game.view(state, 0), game.legal(state, 0)))
        for sitting, position in list(seen.items())[max(1, number % 8) :]:
            sittings[sitting].append((position, game.scores(state)[0]))

    def error(point: Sequence[float]) -> float:
        """A review compares positions in one sitting, so an error common to them all is free."""
        weights: Any = space.weights(point)
        return fmean(
            pvariance([evaluate(state, 0, weights.at_face_value) - end for state, end in cases])
            for cases in sittings.values()
        )

    options = {"bounds": [0, 1], "maxiter": REVIEW_GENERATIONS, "seed": match.seed, "verbose": -9}
    best, _ = cma.fmin2(error, space.origin(), 2 * STEP, options)
    print(f"Mean square error: from {error(space.origin()):.1f} to {error(best):.1f}")
    return space.values(best)


def write(file: Path, tables: dict[str, dict[str, float]]) -> None:
    lines = [HEADER]
    for level, table in tables.items():
        lines += [f"\n[{level}]\n", *(f"{name} = {value}\n" for name, value in table.items())]
    file.write_text("".join(lines), encoding="utf-8")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=MODULES)
    parser.add_argument("level", choices=["normal", "hard", "solo", "review"])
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
    match = Match(game, [], args.seed, game.options_type(), cards)
    kind = module.Weights if args.level == "normal" else camping_weights.FreeWeights
    space = Space(kind.load(file, args.level), list(tables[args.level]))
    if args.level == "review":
        fitted = fit_review(match, space, args.games)
    else:
        fitted = fit(match, space, args.level, args.games)
    # Read again, since another level may have been fitted meanwhile.
    write(file, tomllib.loads(file.read_text(encoding="utf-8")) | {args.level: fitted})


if __name__ == "__main__":
    main()
