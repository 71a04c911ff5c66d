"""Where a campground is heading: the seasons that are left, played out in averages.

Each winter its money buys the cheapest capacity still on offer, and each new place brings in an
average guest. That is what sets the price of money against points, early in the game and late.
"""

from functools import lru_cache
from operator import mul

from engine.camping import scoring
from engine.camping.campground import SOLAR_EXPANSION, SOLAR_IMPROVEMENT, capacity
from engine.camping.cards import (
    AMENITY,
    ANIMAL,
    GUESTS,
    MAINTENANCE,
    PROJECT,
    SEASONS,
    Cards,
    Project,
    Token,
)
from engine.camping.policies import rates
from engine.camping.policies.odds import arrivals, guests_in, usual_summer
from engine.camping.policies.weights import Weights
from engine.camping.state import Campground
from engine.camping.winter import AMENITY_PRICE

# The projects that change a forecast.
FORESEEN = frozenset({Project.PICNIC, Project.WATER, Project.SOLAR, Project.RV})


def forecast(
    cards: Cards, weights: Weights, camp: Campground, season: int, shopping: bool = False
) -> float:
    """What the points still to come are worth, without stars or Bonus cards.

    It starts with this season's summer or, if `shopping`, with its winter.
    """
    added, bag, after = arrivals(cards), camp.bag, SEASONS - season
    mix = tuple([bag[guest] + (1 + weights.ahead * after) * added[guest] for guest in GUESTS])
    kinds = [tile.kind for tile in camp.tiles]
    tiles = tuple([kinds.count(kind) for kind in GUESTS])
    rents = [scoring.rent(cards, camp, guest) for guest in GUESTS]
    places = capacity(cards, camp)
    points, paying = usual_summer(mix, tiles, places, Project.WATER in camp.completed)
    income: float = sum(map(mul, paying, rents))
    place_points = weights.place_points + mix[-1] / (sum(mix) or 1)  # a Cabin scores twice
    place_rent: float = weights.place_rent * sum(map(mul, mix, rents)) / (sum(mix) or 1)

    # Tokens other than guests, as what they bring when drawn. A Project token costs two Amenities.
    prices, bought = _capacity_prices(cards, camp), 0
    guests, new_guests = float(guests_in(camp)), sum([added[guest] for guest in GUESTS])
    wear, animals = float(bag[MAINTENANCE]), float(bag[ANIMAL])
    projects, amenities = float(bag[PROJECT]), float(bag[AMENITY])
    total, money, worths = 0.0, float(camp.money), rates.points(weights)
    for left in range(after, -1, -1):
        more, guests = 0.0, guests + new_guests
        if shopping or left < after:
            while bought < min(len(prices), guests - places) and prices[bought] <= money:
                money -= prices[bought]
                bought += 1
            # What is saved towards the next price counts as that share of a place.
            saving = bought < len(prices) and 0 < money < prices[bought]
            more = bought + (money / prices[bought] if saving else 0)
        wear += added[MAINTENANCE]
        animals += added[ANIMAL]
        projects += added[PROJECT]
        amenities += added[AMENITY]
        more = max(0.0, min(more, guests - places))
        drawn = min(1.0, (places + more) / (guests + 1))
        others = drawn * (weights.animal * animals - weights.roll * wear)
        total += worths[left] * (points + more * place_points + others)
        money += income + more * place_rent
        if left:
            money += drawn * (2 * projects + amenities) * AMENITY_PRICE
        else:
            total += drawn * (projects + amenities)
        animals *= 1 - drawn
        projects *= 1 - drawn
        amenities *= 1 - drawn
    total += money / scoring.MONEY_PER_POINT
    if weights.place or weights.tile or weights.rent:
        usual = sum(cards.income.values()) / len(GUESTS)
        dearer = sum([bag[guest] * (cards.income[guest] - usual) for guest in GUESTS])
        total += after * (
            weights.place * places + weights.tile * len(kinds) + weights.rent * dearer
        )
    return total


def small_project_prices(cards: Cards, camp: Campground) -> list[int]:
    unsold = [p for n, p in enumerate(cards.small_projects) if n not in camp.small_projects]
    return sorted([small.price for small in unsold])


def _capacity_prices(cards: Cards, camp: Campground) -> list[int]:
    """Of all the capacity that is still on offer, the cheapest first."""
    solar = Project.SOLAR in camp.completed
    tiles = _tile_prices(cards, tuple(camp.expansions), tuple(camp.improvements), solar)
    others = [*cards.extra_capacity[camp.extra_capacity :], *small_project_prices(cards, camp)]
    return sorted(tiles + others)


@lru_cache(maxsize=512)
def _tile_prices(
    cards: Cards, expansions: tuple[Token, ...], improvements: tuple[Token, ...], solar: bool
) -> list[int]:
    return [
        max(0, price - solar * discount)
        for lists, bought, discount in (
            (cards.expansions, expansions, SOLAR_EXPANSION),
            (cards.improvements, improvements, SOLAR_IMPROVEMENT),
        )
        for kind in GUESTS
        for price in lists[kind][bought.count(kind) :]
    ]
