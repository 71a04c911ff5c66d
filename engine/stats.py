"""What a run of games shows: each player's and seat's results, and each card's win rate."""

from collections import defaultdict
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist, fmean, median

from engine.game import Result
from engine.simulate import Match, Played

_Z = NormalDist().inv_cdf(0.975)


@dataclass(slots=True)
class Results:
    """The final scores of some seats, and their wins. A shared win is split."""

    scores: list[int] = field(default_factory=list)
    wins: float = 0

    def add(self, result: Result, seat: int) -> None:
        self.scores.append(result.scores[seat])
        if result.ranks[seat] == 1:
            self.wins += 1 / result.ranks.count(1)

    @property
    def win_share(self) -> float:
        return self.wins / len(self.scores)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for the win share."""
        count, wins = len(self.scores), self.wins
        middle = (wins + _Z**2 / 2) / (count + _Z**2)
        reach = _Z * sqrt(wins * (1 - self.win_share) + _Z**2 / 4) / (count + _Z**2)
        return max(0, middle - reach), min(1, middle + reach)

    @property
    def median(self) -> float:
        return median(self.scores)

    @property
    def mean(self) -> float:
        return fmean(self.scores)


class Tally:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.games = self.moves = 0
        self.players = [Results() for _ in match.levels]
        self.seats = [Results() for _ in match.levels]
        self.holdings: dict[tuple[str, str], Results] = defaultdict(Results)

    def add(self, played: Played) -> None:
        strategy = self.match.game.strategy
        self.games += 1
        self.moves += len(played.moves)
        for player, seat in zip(self.players, played.seats, strict=True):
            held = set(strategy.holdings(played.state, seat) if strategy else ())
            for results in (player, self.seats[seat], *[self.holdings[card] for card in held]):
                results.add(played.result, seat)
