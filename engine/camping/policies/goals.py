"""What a Bonus card is likely to be worth by the end of the game."""

from engine.camping import bonuses
from engine.camping.cards import CAMPER, MAINTENANCE, SEASONS, TENT, Cards, Goal
from engine.camping.policies.odds import arrivals
from engine.camping.state import Campground

# Rules of thumb for a whole game, set by self-play. They allow for the cost of chasing a goal.

# A goal that asks for restraint: the share of its points that the restraint leaves.
_KEPT = {
    Goal.FEW_TILES: 0.4,
    Goal.FEW_AMENITIES: 0.7,
    Goal.NO_SMALL_PROJECTS: 0.7,
    Goal.NO_EXTRA_CAPACITY: 0.7,
}

# A goal that counts tokens grows with the New Season cards, and by this many from Amenities.
_TOKENS = {Goal.TENT_TOKENS: TENT, Goal.CAMPER_TOKENS: CAMPER, Goal.MAINTENANCE_TOKENS: MAINTENANCE}
_FROM_AMENITIES = 2

# Any other goal: how much its count grows.
_GAINED = {
    Goal.EARLY_AMENITIES: 3.7,
    Goal.SEASON_4_AMENITIES: 1.3,
    Goal.SEASON_5_AMENITIES: 0.95,
    Goal.PROJECT_AMENITIES: 1.2,
    Goal.TENT_EXPANSIONS: 3.7,
    Goal.CAMPER_EXPANSIONS: 3.4,
    Goal.CABIN_EXPANSIONS: 2.1,
    Goal.IMPROVEMENTS: 5.4,
    Goal.PROJECTS: 3.6,
    Goal.SOLAR_AND_PETS: 0.55,
    Goal.EXTRA_CAPACITY: 3.7,
}


def promise(cards: Cards, camp: Campground, season: int, card: int) -> float:
    bonus, now = cards.bonuses[card], bonuses.points(cards, camp, card)
    to_play = (SEASONS + 1 - season) / SEASONS
    if bonus.goal in _KEPT:
        return now * (1 - to_play * (1 - _KEPT[bonus.goal]))
    if bonus.goal in _TOKENS:
        gained = SEASONS * arrivals(cards)[_TOKENS[bonus.goal]] + _FROM_AMENITIES
    else:
        gained = 0 if now and bonus.goal is Goal.SOLAR_AND_PETS else _GAINED[bonus.goal]
    return now + to_play * gained * bonus.points
