"""What Gear, Canteens and a Year card are likely to bring in, in points."""

from functools import lru_cache
from statistics import fmean

from engine.parks import prices
from engine.parks.cards import SEASONS, WATER, YIELDS, Ability, Cards, Sip
from engine.parks.gear import kit
from engine.parks.policies.packing import LOOSE, loose
from engine.parks.scoring import year_progress
from engine.parks.state import Player, Table

# Rules of thumb, set by self-play. Each gives points for one season.
DISCOUNT = 4.25  # times the tokens saved on an average Park, which also comes within reach sooner
INSTEAD = 0.5  # times what it adds to its site
ABILITIES = {
    Ability.GEAR_DISCOUNT: 0.1,
    Ability.BOTTLE: 0.19,
    Ability.LENS: 0.55,
    Ability.PARK_PASS: 0.3,
    Ability.STAND_IN: 0.6,
    Ability.TENT: 0.25,
}
CANTEEN = 0.2
CROWDING = 0.45  # each Canteen or Gear card is worth this share of the last one of its kind

# What the Canteens that offer a choice give, in points.
SIPS = {Sip.SWAP: 0.45, Sip.WILDLIFE_OR_RESERVE: 0.9}

# What a regular gets in a whole game.
USUAL_PARKS = 8
USUAL_GEAR = 2
YEAR_PACE = 1.85  # how many times a Year's tier a whole game might bring, with luck


@lru_cache(maxsize=1024)
def gear_worth(cards: Cards, gear: tuple[int, ...]) -> float:
    """For each season left."""
    owned = kit(cards, gear)
    saved = [
        loose(park.icons) - loose(prices.less(park.icons, owned.park_discount))
        for park in cards.parks
    ]
    total = DISCOUNT * fmean(saved)
    for site, choices in owned.instead.items():
        best = max([loose(cards.gear[card].tokens) for card in choices])
        total += INSTEAD * max(0, best - loose(YIELDS[site]))
    abilities = [cards.gear[card].ability for card in gear]
    return total + sum([each * _crowded(abilities.count(a)) for a, each in ABILITIES.items()])


def canteens_worth(count: int) -> float:
    """For each season left."""
    return CANTEEN * _crowded(count)


def _crowded(count: int) -> float:
    return (1 - CROWDING**count) / (1 - CROWDING)


@lru_cache(maxsize=256)
def sips(cards: Cards, canteens: tuple[int, ...]) -> list[float]:
    """What filling each Canteen usually gains over keeping the Water, the best first."""
    held = [cards.canteens[canteen] for canteen in canteens]
    gains = [SIPS.get(card.effect, loose(card.tokens)) - LOOSE[WATER] for card in held]
    return sorted([gain for gain in gains if gain > 0], reverse=True)


def year_hope(table: Table, player: Player, year: int, seasons_left: float) -> float:
    """The points in hand, and a share of a better tier's while there is time to reach it."""
    progress = year_progress(table, player, year)
    best = 0.0
    for tier in table.cards.years[year].tiers if seasons_left else ():
        lacking = max(0, 1 - progress.count / tier.count)
        if tier.photos:
            lacking = (lacking + max(0, 1 - progress.photos / tier.photos)) / 2
        chance = max(0, 1 - lacking * SEASONS / (YEAR_PACE * seasons_left))
        best = max(best, chance * (tier.points - progress.points))
    return progress.points + best


def year_promise(table: Table, year: int) -> float:
    """Before play: how near a usual game's share of the decks comes to each tier."""
    cards = table.cards
    parks, gear = tuple(cards.decks["parks"]), tuple(cards.decks["gear"])
    count = (
        year_progress(table, Player(0, {}, visited=parks), year).count * USUAL_PARKS / len(parks)
    )
    count += year_progress(table, Player(0, {}, gear=gear), year).count * USUAL_GEAR / len(gear)
    return sum([tier.points * min(1, count / tier.count) ** 3 for tier in cards.years[year].tiers])
