"""End Game Bonus cards: picking, exchanging and counting them."""

from collections.abc import Iterator
from typing import assert_never

from engine.camping import actions as act
from engine.camping import events as ev
from engine.camping.cards import CABIN, CAMPER, MAINTENANCE, TENT, Cards, Goal, Project, Token
from engine.camping.state import Campground, Player, State, Step
from engine.game import Event, Offer

FEW_TILES = 5
FEW_AMENITIES = 3
COUNTED_PROJECTS = (Project.PICNIC, Project.WATER, Project.STAFF)


def _draw(state: State, player: Player, count: int, step: Step) -> Event:
    player.offered = state.bonus_deck.deal(state.chance, count)
    player.step = step
    return ev.BonusesDrawn(player.seat, tuple(player.offered))


def _discard(state: State, player: Player, card: int, step: Step) -> Event:
    player.bonuses = [held for held in player.bonuses + player.offered if held != card]
    player.offered = []
    player.step = step
    state.bonus_deck.discards.append(card)
    return ev.BonusDiscarded(player.seat, card)


def draw_two(state: State, player: Player) -> Event:
    return _draw(state, player, 2, Step.BONUS)


def keep_offers(_: State, player: Player) -> list[Offer]:
    return [(act.KeepBonus(card), None) for card in player.offered]


def keep(state: State, player: Player, action: act.KeepBonus) -> Iterator[Event]:
    [other] = (card for card in player.offered if card != action.card)
    yield _discard(state, player, other, Step.UPKEEP)


def exchange_offers(_: State, player: Player) -> list[Offer]:
    if player.step is Step.EXCHANGE:
        return [(act.ExchangeBonus(), None), (act.Pass(), None)]
    return [(act.ExchangeBonus(card), None) for card in player.bonuses + player.offered]


def exchange(state: State, player: Player, action: act.ExchangeBonus) -> Iterator[Event]:
    if action.card is None:
        yield _draw(state, player, 1, Step.GIVE_UP)
    else:
        yield _discard(state, player, action.card, Step.READY)


def points(cards: Cards, camp: Campground, card: int) -> int:
    """What a Bonus card would score if the game ended now."""
    bonus = cards.bonuses[card]
    return bonus.points * (_count(cards, camp, bonus.goal) // bonus.per)


def _owned(camp: Campground, token: Token) -> int:
    return camp.bag[token] + camp.out_of_bag().count(token) + (camp.drawn is token)


def _count(cards: Cards, camp: Campground, goal: Goal) -> int:
    built = [cards.amenities[card] for card in camp.built]
    match goal:
        case Goal.EARLY_AMENITIES:
            return sum(amenity.season <= 2 for amenity in built)
        case Goal.SEASON_4_AMENITIES:
            return sum(amenity.season == 4 for amenity in built)
        case Goal.SEASON_5_AMENITIES:
            return sum(amenity.season == 5 for amenity in built)
        case Goal.PROJECT_AMENITIES:
            return sum(amenity.needs in COUNTED_PROJECTS for amenity in built)
        case Goal.TENT_TOKENS:
            return _owned(camp, TENT)
        case Goal.CAMPER_TOKENS:
            return _owned(camp, CAMPER)
        case Goal.MAINTENANCE_TOKENS:
            return _owned(camp, MAINTENANCE)
        case Goal.TENT_EXPANSIONS:
            return camp.expansions.count(TENT)
        case Goal.CAMPER_EXPANSIONS:
            return camp.expansions.count(CAMPER)
        case Goal.CABIN_EXPANSIONS:
            return camp.expansions.count(CABIN)
        case Goal.IMPROVEMENTS:
            return len(camp.improvements)
        case Goal.FEW_TILES:
            return len(camp.tiles) <= FEW_TILES
        case Goal.FEW_AMENITIES:
            return len(built) <= FEW_AMENITIES
        case Goal.PROJECTS:
            return len(camp.completed)
        case Goal.SOLAR_AND_PETS:
            return Project.SOLAR in camp.completed and Project.PETS in camp.completed
        case Goal.NO_SMALL_PROJECTS:
            return not camp.small_projects
        case Goal.EXTRA_CAPACITY:
            return camp.extra_capacity
        case Goal.NO_EXTRA_CAPACITY:
            return not camp.extra_capacity
    assert_never(goal)
