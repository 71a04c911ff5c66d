"""What Gear, Canteens and a Year card are likely to bring in, in points."""

from functools import lru_cache
from statistics import fmean

from engine.parks import prices
from engine.parks.cards import SEASONS, YIELDS, Cards
from engine.parks.gear import kit
from engine.parks.policies.weights import Weights
from engine.parks.scoring import year_progress
from engine.parks.state import Player, Table


@lru_cache(maxsize=1024)
def gear_worth(cards: Cards, weights: Weights, gear: tuple[int, ...]) -> float:
    """For each season left."""
    owned, loose = kit(cards, gear), weights.loose
    saved = [
        loose(park.icons) - loose(prices.less(park.icons, owned.park_discount))
        for park in cards.parks
    ]
    total = weights.discount * fmean(saved)
    for site, choices in owned.instead.items():
        best = max([loose(cards.gear[card].tokens) for card in choices])
        total += weights.instead * max(0, best - loose(YIELDS[site]))
    abilities = [cards.gear[card].ability for card in gear]
    return total + sum(
        [each * _crowded(weights, abilities.count(a)) for a, each in weights.abilities.items()]
    )


def canteens_worth(weights: Weights, count: int) -> float:
    """For each season left."""
    return weights.canteen * _crowded(weights, count)


def _crowded(weights: Weights, count: int) -> float:
    return (1 - weights.crowding**count) / (1 - weights.crowding)


@lru_cache(maxsize=256)
def sips(cards: Cards, weights: Weights, canteens: tuple[int, ...]) -> list[float]:
    """What filling each Canteen usually gains over keeping the Water, the best first."""
    held = [cards.canteens[canteen] for canteen in canteens]
    gains = [
        weights.sips.get(card.effect, weights.loose(card.tokens)) - weights.weather for card in held
    ]
    return sorted([gain for gain in gains if gain > 0], reverse=True)


def year_hope(
    table: Table, weights: Weights, player: Player, year: int, seasons_left: float
) -> float:
    """The points in hand, and a share of a better tier's while there is time to reach it."""
    progress = year_progress(table, player, year)
    best = 0.0
    for tier in table.cards.years[year].tiers if seasons_left else ():
        lacking = max(0, 1 - progress.count / tier.count)
        if tier.photos:
            lacking = (lacking + max(0, 1 - progress.photos / tier.photos)) / 2
        chance = max(0, 1 - lacking * SEASONS / (weights.year_pace * seasons_left))
        best = max(best, chance * (tier.points - progress.points))
    return progress.points + best


def year_promise(table: Table, weights: Weights, year: int) -> float:
    """Before play: how near a usual game's share of the decks comes to each tier."""
    cards = table.cards
    parks, gear = tuple(cards.decks["parks"]), tuple(cards.decks["gear"])
    count = (
        year_progress(table, Player(0, {}, visited=parks), year).count
        * weights.usual_parks
        / len(parks)
    )
    count += (
        year_progress(table, Player(0, {}, gear=gear), year).count * weights.usual_gear / len(gear)
    )
    return sum([tier.points * min(1, count / tier.count) ** 3 for tier in cards.years[year].tiers])
