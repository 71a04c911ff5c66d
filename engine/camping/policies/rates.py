"""What money and points are worth, in points at the end of the game."""

from functools import lru_cache
from math import fsum

from engine.camping.cards import SEASONS
from engine.camping.policies import rivals
from engine.camping.policies.weights import Weights
from engine.camping.scoring import FUNDRAISING, MONEY_PER_POINT, tally
from engine.camping.view import View


def money(weights: Weights, season: int) -> float:
    """$1k that is left after a season's summer. Early money buys capacity, and so it grows."""
    growth: float = (SEASONS - season) ** weights.growth
    return 1 / MONEY_PER_POINT + weights.money * growth


def _fundraising(weights: Weights, season: int) -> float:
    """What the $5k are worth that a point costs in this season and in each one after it."""
    return FUNDRAISING * fsum([money(weights, now) for now in range(season, SEASONS)])


@lru_cache(maxsize=64)
def points(weights: Weights) -> list[float]:
    """A point in each season, from the last to the first. Fundraising makes early ones small."""
    seasons = range(SEASONS, 0, -1)
    return [1 / (1 + weights.fundraising * _fundraising(weights, season)) for season in seasons]


def point(weights: Weights, view: View) -> float:
    """A point scored now. Early on it can be a loss, unless the seat is far behind."""
    assert view.me
    if len(view.seats) == 1:
        return 1
    camp, worth = view.me.camp, points(weights)[SEASONS - view.season]
    if weights.holding_back and (early := weights.holding_until - view.season) > 0:
        gap = max([seat.camp.score for seat in view.seats]) - camp.score
        worth -= weights.holding_back * early * max(0.0, 1 - gap / weights.far_behind)
    if weights.answering and rivals.early_summer(view.season, view.sitting):
        seasons = rivals.EARLY_SEASONS + 1 - view.season
        if rivals.one_held_back(view):
            worth = min(worth, -weights.answering * seasons)
        elif rivals.all_passed_up_points(view):
            worth = min(worth, -weights.following * seasons)
    if worth < 0 and camp.unkempt and camp.score + tally(view.cards, camp, False).points < 0:
        return 0  # the score stays at 0 either way
    return worth
