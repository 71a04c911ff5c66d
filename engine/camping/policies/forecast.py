"""Where a campground is heading: the seasons that are left, played out in averages.

Each winter its money buys the cheapest capacity still on offer, and each new place brings in an
average guest. That is what sets the price of money against points, early in the game and late.
"""

from collections.abc import Container
from functools import lru_cache
from operator import itemgetter, mul

from engine.camping import scoring
from engine.camping.campground import SOLAR_EXPANSION, SOLAR_IMPROVEMENT, capacity
from engine.camping.cards import (
    GUESTS,
    SEASONS,
    Cards,
    Project,
    Token,
)
from engine.camping.policies import rates
from engine.camping.policies.odds import arrivals, usual_summer
from engine.camping.policies.weights import Weights
from engine.camping.state import Campground
from engine.camping.winter import AMENITY_PRICE

# The projects that change a forecast.
FORESEEN = frozenset({Project.PICNIC, Project.WATER, Project.SOLAR, Project.RV})
_counts = itemgetter(*Token)


def forecast(
    cards: Cards, weights: Weights, camp: Campground, season: int, shopping: bool = False
) -> float:
    """What the points still to come are worth, without stars or Bonus cards.

    It starts with this season's summer or, if `shopping`, with its winter.
    """
    kinds = [tile.kind for tile in camp.tiles]
    return _forecast(
        cards,
        weights,
        SEASONS - season,
        shopping,
        _counts(camp.bag),
        tuple(map(kinds.count, GUESTS)),
        tuple([scoring.rent(cards, camp, guest) for guest in GUESTS]),
        capacity(cards, camp),
        Project.WATER in camp.completed,
        _capacity_prices(cards, camp),
        camp.money,
    )


@lru_cache(maxsize=1024)
def _forecast(
    cards: Cards,
    weights: Weights,
    after: int,
    shopping: bool,
    bag: tuple[int, ...],
    tiles: tuple[int, ...],
    rents: tuple[int, ...],
    places: int,
    water: bool,
    prices: tuple[int, ...],
    money: float,
) -> float:
    """`after` counts the seasons after this one. The bag is in the order of `Token`."""
    *own, wear, projects, amenities, animals = map(float, bag)
    *added, new_wear, new_projects, new_amenities, new_animals = _counts(arrivals(cards))
    ahead = 1 + weights.ahead * after
    mix = tuple([count + ahead * new for count, new in zip(own, added, strict=True)])
    points, paying = usual_summer(mix, tiles, places, water)
    income: float = sum(map(mul, paying, rents))
    place_points = weights.place_points + mix[-1] / (sum(mix) or 1)  # a Cabin scores twice
    place_rent: float = weights.place_rent * sum(map(mul, mix, rents)) / (sum(mix) or 1)

    guests, new_guests = sum(own), sum(added)
    total, bought, on_offer, worths = 0.0, 0, len(prices), rates.points(weights)
    for left in range(after, -1, -1):
        guests += new_guests
        more, room = 0.0, guests - places
        if room > 0 and (shopping or left < after):
            while bought < on_offer and bought < room and prices[bought] <= money:
                money -= prices[bought]
                bought += 1
            # What is saved towards the next price counts as that share of a place.
            saving = bought < on_offer and 0 < money < prices[bought]
            more = min(room, bought + money / prices[bought] if saving else bought)
        # Other tokens count as what they bring when drawn. A Project token costs two Amenities.
        wear += new_wear
        animals += new_animals
        projects += new_projects
        amenities += new_amenities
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
        dearer = sum([n * (cards.income[g] - usual) for g, n in zip(GUESTS, own, strict=True)])
        total += after * (
            weights.place * places + weights.tile * sum(tiles) + weights.rent * dearer
        )
    return total


def small_project_prices(cards: Cards, bought: Container[int]) -> list[int]:
    return sorted([small.price for n, small in enumerate(cards.small_projects) if n not in bought])


def _capacity_prices(cards: Cards, camp: Campground) -> tuple[int, ...]:
    return _on_offer(
        cards,
        tuple(camp.expansions),
        tuple(camp.improvements),
        camp.extra_capacity,
        tuple(camp.small_projects),
        Project.SOLAR in camp.completed,
    )


@lru_cache(maxsize=512)
def _on_offer(
    cards: Cards,
    expansions: tuple[Token, ...],
    improvements: tuple[Token, ...],
    extra_capacity: int,
    small_projects: tuple[int, ...],
    solar: bool,
) -> tuple[int, ...]:
    """The prices of all the capacity that is still on offer, the cheapest first."""
    prices = [
        max(0, price - solar * discount)
        for lists, bought, discount in (
            (cards.expansions, expansions, SOLAR_EXPANSION),
            (cards.improvements, improvements, SOLAR_IMPROVEMENT),
        )
        for kind in GUESTS
        for price in lists[kind][bought.count(kind) :]
    ]
    prices += cards.extra_capacity[extra_capacity:]
    return tuple(sorted(prices + small_project_prices(cards, small_projects)))
