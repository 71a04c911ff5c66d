"""Drawing from the Guest Bag, and what goes back into it."""

from collections import Counter

import pytest

from engine.camping import actions as act
from engine.camping import events as ev
from engine.camping.actions import Spot
from engine.camping.cards import (
    AMENITY,
    ANIMAL,
    CABIN,
    CAMPER,
    GUESTS,
    MAINTENANCE,
    PREMIUM,
    PROJECT,
    TENT,
    Project,
    Token,
)
from engine.camping.state import Step
from tests.engine.camping.tabletop import Tabletop, card_set


@pytest.mark.parametrize(
    ("guest", "kinds"),
    [
        (TENT, [TENT, CAMPER, PREMIUM]),
        (CAMPER, [CAMPER, PREMIUM]),
        (PREMIUM, [PREMIUM]),
        (CABIN, [CABIN]),
    ],
)
def test_a_guest_goes_on_a_tile_that_takes_it_or_by_choice_to_overflow(t, guest, kinds):
    t.start_drawing(*GUESTS).draw(guest)
    assert t.places() == [*map(GUESTS.index, kinds), Spot.OVERFLOW]


def test_premium_camper_and_tent_can_share_a_premium_tile_which_is_then_full(t):
    t.start_drawing(PREMIUM).draw(PREMIUM, CAMPER, TENT, to=0)
    t.draw(PREMIUM)
    assert (t.camp.tiles[0].guests, t.camp.overflow) == ([PREMIUM, CAMPER, TENT], [PREMIUM])


def test_water_infrastructure_opens_premium_tiles_to_cabins(t):
    t.complete(Project.WATER)
    t.start_drawing(*GUESTS).draw(CABIN)
    assert t.places() == [GUESTS.index(PREMIUM), GUESTS.index(CABIN), Spot.OVERFLOW]


def test_drawing_ends_at_six_guests_on_tiles_or_in_overflow_whatever_else_was_drawn(t):
    t.start_drawing(TENT, CAMPER, capacity=6).draw(PROJECT, AMENITY, MAINTENANCE)
    t.draw(ANIMAL, to=1)
    t.draw(TENT, TENT, to=0)
    t.draw(TENT, to=Spot.OVERFLOW)
    t.draw(CABIN, CABIN)
    assert t.me.step is Step.DRAW
    t.draw(PREMIUM)
    assert t.me.step is Step.DONE


def test_capacity_can_pass_the_dials_18(t):
    t.start_drawing(capacity=19).draw(*[TENT, CAMPER] * 9)
    assert t.me.step is Step.DRAW


def test_drawing_ends_when_the_bag_is_empty(t):
    t.start_drawing(TENT).fill_bag(cabin=1)
    t.draw(CABIN)
    assert t.me.step is Step.DONE


def test_a_player_whose_bag_starts_empty_can_only_stop(t):
    t.start_drawing(TENT).fill_bag()
    assert t.legal() == [act.Done()]


def test_stopping_early_is_allowed_only_with_no_site_open(t):
    t.start_drawing(TENT).draw(TENT, TENT, to=0)
    assert t.refusal(act.Done()) == act.SitesOpen()
    t.draw(TENT, to=0)
    assert {act.Done(), act.Draw()} <= set(t.legal())


def test_a_player_with_no_tiles_may_stop_at_once(t):
    assert act.Done() in t.start_drawing().legal()


@pytest.mark.parametrize("order", [(ANIMAL, TENT), (TENT, ANIMAL)])
def test_a_tile_with_an_animal_holds_one_guest_and_then_has_no_site_open(t, order):
    t.start_drawing(TENT).draw(*order, to=0)
    assert act.Done() in t.legal()
    t.draw(TENT)
    assert t.camp.overflow == [TENT]


def test_an_animal_goes_on_any_kind_of_tile_or_is_discarded(t):
    t.start_drawing(*GUESTS).draw(ANIMAL)
    assert t.places() == [0, 1, 2, 3, Spot.ASIDE]


def test_an_animal_keeps_off_a_tile_with_two_guests(t):
    t.start_drawing(TENT, CABIN).draw(TENT, TENT, to=0)
    t.draw(ANIMAL)
    assert t.places() == [1, Spot.ASIDE]


def test_a_tile_takes_one_guest_and_any_number_of_animals(t):
    t.start_drawing(TENT).draw(ANIMAL, ANIMAL, TENT, ANIMAL, ANIMAL, to=0)
    assert t.end_season().animals == 12


def test_the_card_file_can_limit_the_animals_on_a_tile():
    t = Tabletop(cards=card_set(rulings={"animals_per_tile": 2, "pet_friendly_uses": 1}))
    t.start_drawing(TENT).draw(ANIMAL, ANIMAL, to=0)
    t.draw(ANIMAL)
    assert t.end_season().animals == 6


def test_tiles_that_are_just_alike_are_one_choice(t):
    t.start_drawing(PREMIUM, PREMIUM, PREMIUM).draw(TENT)
    assert t.places() == [0, Spot.OVERFLOW]
    t.do(act.Place(0))
    t.draw(CAMPER, to=0)
    t.draw(CAMPER, to=1)
    t.draw(TENT, to=1)
    t.draw(PREMIUM)
    assert t.places() == [0, 2, Spot.OVERFLOW]


@pytest.mark.parametrize("token", Token)
def test_pet_friendly_puts_back_any_token_before_it_has_an_effect(t, token):
    t.complete(Project.PETS)
    t.start_drawing(TENT)
    events = t.draw(token, to=Spot.BAG)
    assert (t.camp.bag[token], t.camp.seated, t.camp.out_of_bag()) == (9, 0, [])
    assert not any(isinstance(event, ev.Rolled) for event in events)


@pytest.mark.parametrize("uses", [1, 2])
def test_pet_friendly_works_as_often_each_season_as_the_card_file_says(uses):
    t = Tabletop(cards=card_set(rulings={"animals_per_tile": 1, "pet_friendly_uses": uses}))
    t.complete(Project.PETS)
    for _season in range(2):
        t.start_drawing(TENT).draw(*[TENT] * uses, to=Spot.BAG)
        t.draw(TENT)
        assert Spot.BAG not in t.places()
        t.do(act.Place(0))
        t.end_season()


def test_only_guests_and_maintenance_go_back_into_the_bag(t):
    t.start_drawing(TENT, CAMPER).draw(TENT, ANIMAL, to=0)
    t.draw(ANIMAL, to=Spot.ASIDE)
    t.draw(CABIN, MAINTENANCE, PROJECT, AMENITY)
    t.end_season()
    assert Counter(t.camp.bag) == Counter(
        tent=9, camper=9, premium=9, cabin=9, maintenance=9, project=8, amenity=8, animal=7
    )
    assert t.camp.out_of_bag() == []


def test_drawn_project_and_amenity_tokens_pay_out_as_the_next_winter_opens(t):
    t.start_drawing().draw(PROJECT, PROJECT, AMENITY, AMENITY, AMENITY)
    assert (t.camp.loose, t.me.hand) == (0, [])
    t.end_season()
    assert (t.camp.loose, len(t.me.hand), t.me.step) == (2, 3, Step.UPKEEP)


def test_amenity_tokens_draw_only_as_many_cards_as_are_left(t):
    t.state.amenity_deck.cards = [0]
    t.start_drawing().draw(AMENITY, AMENITY)
    t.end_season()
    assert t.me.hand == [0]
