"""What money and points are worth, in points at the end of the game."""

from functools import lru_cache
from math import fsum

from engine.camping.cards import SEASONS
from engine.camping.policies.weights import Weights
from engine.camping.scoring import FUNDRAISING, MONEY_PER_POINT
from engine.camping.view import View


def money(weights: Weights, season: int) -> float:
    """$1k that is left after a season's summer. Early money buys capacity, and so it grows."""
    growth: float = (SEASONS - season) ** weights.growth
    return 1 / MONEY_PER_POINT + weights.money * growth


@lru_cache(maxsize=64)
def fundraising(weights: Weights, season: int) -> float:
    """What the $5k are worth that a point costs in this season and in each one after it."""
    return FUNDRAISING * fsum([money(weights, now) for now in range(season, SEASONS)])


@lru_cache(maxsize=64)
def points(weights: Weights) -> list[float]:
    """A point in each season, from the last to the first. Fundraising makes early ones small."""
    seasons = range(SEASONS, 0, -1)
    return [1 / (1 + weights.fundraising * fundraising(weights, season)) for season in seasons]


def point(weights: Weights, view: View) -> float:
    """A point scored now. `hard` sees that it can be a loss, until it is far behind."""
    assert view.me
    if len(view.seats) == 1:
        return 1
    worth = points(weights)[SEASONS - view.season]
    if weights.holding_back:
        gap = max([seat.camp.score for seat in view.seats]) - view.me.camp.score
        room = max(0.0, 1 - gap / weights.far_behind)
        worth -= weights.holding_back * fundraising(weights, view.season) * room
    return worth
