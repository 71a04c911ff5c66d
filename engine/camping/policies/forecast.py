"""Where a campground is heading: the seasons that are left, played out in averages.

Each winter its money buys the cheapest capacity still on offer, and each new place brings in an
average guest. That is what sets the price of money against points, early in the game and late.
"""

from collections.abc import Sequence

from engine.camping import bonuses, scoring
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
)
from engine.camping.policies.odds import arrivals, capped, guests_in, usual_summer
from engine.camping.policies.repairs import worth_repairing
from engine.camping.state import Campground
from engine.camping.view import OPENING_ROLLS
from engine.camping.winter import AMENITY_PRICE

# Rules of thumb, set by self-play.
NEW_PLACE = 1.0  # how much of a well-housed guest's points and rent a future purchase brings
GUEST_POINTS = 1.4  # a site, and a share of a correct tile
AMENITY_GUESTS = 2  # added to the bag in a season
ANIMALS_HOUSED = 0.8
ROLL_POINTS = 0.45  # lost to each roll of the die
REPAIR_POINTS = 1.0  # saved by each repair that there is cash for
TOKEN_PRICE = 18  # what a Project token is worth in money
ROLLS_SPARED = {Project.STAFF: 2.0, Project.WIFI: 0.5}  # in a season; they spare the worst ones
SOLAR = 0.4  # its savings compound faster than averages show: points by seasons left, squared
PETS_PLACES = 0.15  # putting back a guest with no site is like having more capacity


class Forecast:
    """`held` are the campground's Bonus cards, as far as they are known."""

    def __init__(
        self, cards: Cards, camp: Campground, season: int, held: Sequence[int] = ()
    ) -> None:
        self.arrivals = added = arrivals(cards)
        # The tiles must suit the guests of the next few seasons, not only today's.
        ahead = 1 + (SEASONS - season) / 4
        bag = tuple([camp.bag[guest] + ahead * added[guest] for guest in GUESTS])
        kinds = [tile.kind for tile in camp.tiles]
        tiles = tuple([kinds.count(kind) for kind in GUESTS])
        rents = [scoring.rent(cards, camp, guest) for guest in GUESTS]
        self.capacity = capacity(cards, camp)
        water = Project.WATER in camp.completed
        self.points, paying = usual_summer(bag, tiles, self.capacity, water)
        self.income = _dot(paying, rents)

        # Capacity still to come, and what each place of it adds to a summer.
        self.places = PETS_PLACES * (Project.PETS in camp.completed)
        self.place_points = NEW_PLACE * (GUEST_POINTS + bag[-1] / (sum(bag) or 1))
        self.place_income = NEW_PLACE * _dot(bag, rents) / (sum(bag) or 1)
        self.prices = _capacity_prices(cards, camp)
        self.saved = 0.0  # towards the next price, and counted as that share of a place

        self.score: float = camp.score
        self.money: float = camp.money
        self.end_points: float = sum([cards.amenities[card].stars for card in camp.built])
        self.end_points += sum([bonuses.points(cards, camp, card) for card in held])
        self.end_points += SOLAR * (SEASONS + 1 - season) ** 2 * (Project.SOLAR in camp.completed)
        self.rolls = OPENING_ROLLS - sum([ROLLS_SPARED.get(p, 0) for p in camp.completed])
        self.repairs = [p for t in cards.maintenance if worth_repairing(p := t.prices[-1], season)]
        self.tracks = len(cards.maintenance)

        self.new_guests = sum([added[guest] for guest in GUESTS])
        self.guests: float = guests_in(camp)
        self.maintenance: float = camp.bag[MAINTENANCE]
        self.animals: float = camp.bag[ANIMAL]
        self.projects: float = camp.bag[PROJECT]
        self.amenities: float = camp.bag[AMENITY]

    def winter(self) -> None:
        self.guests += AMENITY_GUESTS
        self.money += self.saved
        while self.prices and self.prices[-1] <= self.money:
            self.money -= self.prices.pop()
            self.places += 1
        self.saved = self.money if self.prices else 0
        self.money -= self.saved

    def summer(self, last: bool) -> None:
        added = self.arrivals
        self.guests += self.new_guests
        self.maintenance += added[MAINTENANCE]
        self.animals += added[ANIMAL]
        self.projects += added[PROJECT]
        self.amenities += added[AMENITY]
        places = self.places + (self.saved / self.prices[-1] if self.saved > 0 else 0)
        places = max(0, min(places, self.guests - self.capacity))
        drawn = min(1, (self.capacity + places) / (self.guests + 1))
        self._maintain(self.rolls + drawn * self.maintenance)
        self.score += self.points + places * self.place_points
        self.score += drawn * self.animals * ANIMALS_HOUSED * scoring.ANIMAL_POINTS
        self.money += self.income + places * self.place_income
        if last:
            self.end_points += drawn * (self.projects + self.amenities)
        else:
            self.money += drawn * (self.projects * TOKEN_PRICE + self.amenities * AMENITY_PRICE)
        self.animals *= 1 - drawn
        self.projects *= 1 - drawn
        self.amenities *= 1 - drawn

    def _maintain(self, rolls: float) -> None:
        """Cash that is left over from winter pays for the repairs that are worth making."""
        self.score -= ROLL_POINTS * rolls
        if rolls > 0 and self.money > 0 and any(self.repairs):
            price = sum(self.repairs) / len(self.repairs)
            due = rolls * len(self.repairs) / self.tracks
            made = capped(due, due, self.money / price)
            self.money -= made * price
            self.score += made * REPAIR_POINTS

    @property
    def total(self) -> float:
        return self.score + self.end_points + self.money / scoring.MONEY_PER_POINT


def play_out(table: Sequence[Forecast], season: int) -> None:
    """From this season's summer to the end. A forecast that is alone gets no Fundraising."""
    for now in range(season, SEASONS + 1):
        for forecast in table:
            if now > season:
                forecast.winter()
            forecast.summer(last=now == SEASONS)
        if len(table) > 1:
            lead = max([forecast.score for forecast in table])
            for forecast in table:
                forecast.money += scoring.FUNDRAISING * (lead - forecast.score)


def small_project_prices(cards: Cards, camp: Campground) -> list[int]:
    unsold = [p for n, p in enumerate(cards.small_projects) if n not in camp.small_projects]
    return sorted([small.price for small in unsold])


def _dot(counts: Sequence[float], values: Sequence[int]) -> float:
    return sum([count * value for count, value in zip(counts, values, strict=True)])


def _capacity_prices(cards: Cards, camp: Campground) -> list[int]:
    """Of all the capacity that is still on offer, the dearest first."""
    solar = Project.SOLAR in camp.completed
    prices = [*cards.extra_capacity[camp.extra_capacity :], *small_project_prices(cards, camp)]
    for kind in GUESTS:
        expansions = cards.expansions[kind][camp.expansions.count(kind) :]
        improvements = cards.improvements[kind][camp.improvements.count(kind) :]
        prices += [max(0, p - SOLAR_EXPANSION) for p in expansions] if solar else expansions
        prices += [max(0, p - SOLAR_IMPROVEMENT) for p in improvements] if solar else improvements
    return sorted(prices, reverse=True)
