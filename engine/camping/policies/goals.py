"""What a Bonus card is likely to be worth by the end of the game."""

from functools import lru_cache

from engine.camping import bonuses
from engine.camping.cards import CABIN, CAMPER, MAINTENANCE, SEASONS, TENT, Cards, Goal, Project
from engine.camping.policies.odds import arrivals
from engine.camping.policies.weights import Weights
from engine.camping.state import Campground

_RESTRAINTS = (Goal.FEW_AMENITIES, Goal.NO_SMALL_PROJECTS, Goal.NO_EXTRA_CAPACITY)


def promise(cards: Cards, weights: Weights, camp: Campground, season: int, card: int) -> float:
    bonus, now = cards.bonuses[card], bonuses.points(cards, camp, card)
    to_play = (SEASONS + 1 - season) / SEASONS
    if bonus.goal is Goal.FEW_TILES:
        return now * (1 - to_play * weights.few_tiles)
    if bonus.goal in _RESTRAINTS:
        return now * (1 - to_play * weights.restraint)
    if bonus.goal is Goal.SOLAR_AND_PETS:
        lacking = sum([project not in camp.completed for project in (Project.SOLAR, Project.PETS)])
        return bonus.points * (to_play * weights.goal) ** lacking
    return now + to_play * weights.goal * _chances(cards)[bonus.goal] * bonus.points / bonus.per


@lru_cache(maxsize=32)
def _chances(cards: Cards) -> dict[Goal, float]:
    """How much a whole game can add to each count."""
    deck, added = cards.amenities, arrivals(cards)

    def built(suits: list[bool], first: int) -> float:
        """One a season, when a hand holds one that suits."""
        none: float = (1 - sum(suits) / len(deck)) ** cards.start.amenities
        return (SEASONS + 1 - first) * (1 - none)

    return {
        Goal.EARLY_AMENITIES: built([card.season <= 2 for card in deck], 1),
        Goal.SEASON_4_AMENITIES: built([card.season == 4 for card in deck], 4),
        Goal.SEASON_5_AMENITIES: built([card.season == 5 for card in deck], 5),
        Goal.PROJECT_AMENITIES: built([card.needs in bonuses.COUNTED_PROJECTS for card in deck], 4),
        Goal.TENT_TOKENS: SEASONS * added[TENT],
        Goal.CAMPER_TOKENS: SEASONS * added[CAMPER],
        Goal.MAINTENANCE_TOKENS: SEASONS * added[MAINTENANCE],
        Goal.TENT_EXPANSIONS: len(cards.expansions[TENT]),
        Goal.CAMPER_EXPANSIONS: len(cards.expansions[CAMPER]),
        Goal.CABIN_EXPANSIONS: len(cards.expansions[CABIN]) / 2,
        Goal.IMPROVEMENTS: sum(map(len, cards.improvements.values())),
        Goal.PROJECTS: SEASONS,
        Goal.EXTRA_CAPACITY: len(cards.extra_capacity),
    }
