"""What a Guest Bag is likely to give."""

from functools import lru_cache
from math import comb, pi, sqrt
from statistics import fmean

from engine.camping.cards import GUESTS, Cards, Token
from engine.camping.scoring import CORRECT_TILE, MOST_PREMIUMS, SOLO_PREMIUMS
from engine.camping.state import SITES, Campground


@lru_cache(maxsize=32)
def arrivals(cards: Cards) -> dict[Token, float]:
    """What a season adds to a bag: an average New Season card, and an average Amenity."""
    decks = cards.new_seasons, cards.amenities
    return {
        token: sum(fmean([card.adds.get(token, 0) for card in deck]) for deck in decks)
        for token in Token
    }


def guests_in(camp: Campground) -> int:
    return sum([camp.bag[guest] for guest in GUESTS])


@lru_cache(maxsize=8192)
def at_least(wanted: int, matching: int, guests: int, draws: int) -> float:
    """The chance that `draws` of the bag's guests include `wanted` of the matching ones."""
    draws = min(draws, guests)
    ways = (
        comb(matching, hits) * comb(guests - matching, draws - hits)
        for hits in range(wanted, draws + 1)
    )
    return sum(ways) / comb(guests, draws)


def capped(mean: float, variance: float, cap: float) -> float:
    """Roughly the average of a varying count once it is cut off at `cap`."""
    return max(0, mean + cap - sqrt((mean - cap) ** 2 + 2 / pi * abs(variance))) / 2


@lru_cache(maxsize=2048)
def usual_summer(
    bag: tuple[float, ...], tiles: tuple[int, ...], capacity: float, water: bool
) -> tuple[float, list[float]]:
    """The points that guests score, and how many pay. Each tuple and list is by kind of guest."""
    total = sum(bag) or 1
    share = min(1, capacity / total)
    points = 0.0
    paying, homeless, free = [], [], []
    for count, owned in zip(bag, tiles, strict=True):
        drawn = share * count
        variance = drawn * (1 - count / total) * (1 - share)
        housed = capped(drawn, variance, SITES * owned)
        # On average, one guest is left over from the full tiles.
        full = capped(max(drawn - 1, drawn**2 / 8), variance, SITES * owned) / SITES
        points += housed + CORRECT_TILE * full
        paying.append(housed)
        homeless.append(drawn - housed)
        free.append(SITES * owned - housed)
    tents, campers, _, cabins = homeless
    _, camper_sites, premium_sites, _ = free
    lodged = capped(cabins, cabins, premium_sites) if water else 0
    paying[3] += lodged
    campers = capped(campers, campers, premium_sites - lodged)
    tents = capped(tents, tents, camper_sites + premium_sites - lodged - campers)
    # As many Premiums as count as the most in solo give an even chance of it.
    most = MOST_PREMIUMS * min(1, paying[2] / (2 * SOLO_PREMIUMS))
    return points + lodged + campers + tents + paying[3] + most, paying
