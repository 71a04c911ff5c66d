"""The shipped cards keep to what the rulebook shows, and no valid card file stalls a game."""

import random
from collections import Counter

import pytest

from engine.camping.cards import AMENITY, ANIMAL, Ability, Goal, Project, Token
from tests.engine.camping.probe import ledger
from tests.engine.camping.tabletop import CARDS, GAME, SAMPLE_SEASON, card_set, dealt
from tests.engine.playing import play_out

SHIPPED = GAME.cards
AMENITIES = SHIPPED.amenities


def test_the_decks_have_about_60_amenities_and_12_to_18_new_season_cards():
    assert 54 <= len(AMENITIES) <= 66
    assert 12 <= len(SHIPPED.new_seasons) <= 18


def test_there_is_one_bonus_card_for_each_of_the_18_goals():
    assert len(Goal) == 18
    assert sorted(card.goal for card in SHIPPED.bonuses) == sorted(Goal)


def test_every_card_has_a_name_of_its_own_and_adds_tokens():
    for deck in (AMENITIES, SHIPPED.new_seasons, SHIPPED.bonuses):
        assert len({card.name for card in deck}) == len(deck)
    assert all(card.adds for card in AMENITIES + SHIPPED.new_seasons)


def test_amenities_have_the_seasons_that_bonus_cards_count():
    assert {1, 2, 4, 5} <= {card.season for card in AMENITIES}


def test_amenities_need_picnic_water_and_staff_and_no_other_project():
    assert {card.needs for card in AMENITIES} == {
        None,
        Project.PICNIC,
        Project.WATER,
        Project.STAFF,
    }


def test_amenities_use_all_ten_abilities_and_no_others():
    assert {(card.ability, card.amount) for card in AMENITIES} == {
        *[(Ability.CAPACITY, 1), (Ability.CAPACITY, 2), (Ability.REMOVE, 2), (Ability.EXCHANGE, 1)],
        *[(Ability.CAMPER_INCOME, 5), (Ability.PREMIUM_INCOME, 5), (Ability.CABIN_INCOME, 5)],
        *[(Ability.CASH, 10), (Ability.CASH, 15), (Ability.CASH, 20)],
    }


def test_four_opening_hands_in_five_hold_a_card_that_can_be_built():
    stuck, size = sum(card.season > 1 or bool(card.needs) for card in AMENITIES), len(AMENITIES)
    assert stuck * (stuck - 1) * (stuck - 2) / (size * (size - 1) * (size - 2)) < 0.2


def test_cards_bring_animals_and_more_amenity_tokens():
    added = {token for card in AMENITIES + SHIPPED.new_seasons for token in card.adds}
    assert {ANIMAL, AMENITY} <= added


def test_the_rulebooks_two_sample_cards_are_in_the_decks():
    [pool] = (card for card in AMENITIES if card.name == "Swimming Pool")
    assert (pool.season, pool.adds) == (2, {"premium": 3, "maintenance": 2})
    assert SAMPLE_SEASON in [card.adds for card in SHIPPED.new_seasons]


def start(**changes):
    return CARDS.start.model_dump() | changes


def only(ability, amount, **adds):
    return [
        {"name": "A", "season": 1, "stars": 0, "adds": adds, "ability": ability, "amount": amount}
    ] * 18


EXTREMES = {
    "nothing at all": {
        "start": start(money=0, capacity=1, amenities=0, project_tokens=0, bag={}),
        "amenities": only("cash", 1)[:1],
    },
    "only maintenance": {
        "start": start(bag={"maintenance": 9}, tiles=["tent", "cabin"]),
        "maintenance": [{"name": "Track", "prices": [0]}] * 6,
        "amenities": only("capacity", 99),
    },
    "every project at once": {
        "start": start(project_tokens=9, bag=dict.fromkeys(Token, 2)),
        "projects": dict.fromkeys(Project, 1),
        "rulings": {"animals_per_tile": 2, "pet_friendly_uses": 9},
        "amenities": only("exchange bonus", 1, project=2),
    },
    "free tiles and endless removal": {
        "start": start(project_tokens=9),
        "expansions": {guest: [0] for guest in CARDS.expansions},
        "improvements": {guest: [0] * 4 for guest in CARDS.improvements},
        "amenities": only("remove tokens", 99, animal=1),
    },
}


@pytest.mark.parametrize("players", [1, 6])
@pytest.mark.parametrize("name", EXTREMES)
def test_a_game_with_an_extreme_card_file_plays_to_its_end(name, players):
    state = dealt(players, card_set(**EXTREMES[name]))
    for number, _ in enumerate(play_out(GAME, state, players, random.Random(0))):
        if number % 10 == 0:
            assert min(Counter(ledger(state)).values()) >= 0
    assert GAME.result(state)
