"""The stated rule of "Draw until I must choose"."""

import pytest

from engine.camping import actions as act
from engine.camping.actions import Spot, Verdict
from engine.camping.cards import (
    AMENITY,
    ANIMAL,
    CABIN,
    CAMPER,
    MAINTENANCE,
    PREMIUM,
    PROJECT,
    TENT,
    Ability,
    Project,
)
from engine.camping.state import Choice, Step
from tests.engine.camping.tabletop import GAME, LAWNS, PLUMBING, RESTROOMS, ROADS, TRASH


def click(t, action):
    """One click and the routine moves that follow it. Returns the step that it stops at."""
    while action is not None:
        t.do(action)
        action = GAME.routine(GAME.view(t.state, 0), t.legal()) if t.legal() else None
    return t.me.step


def draw_until(t, *tokens):
    t.call_tokens(*tokens)
    return click(t, act.DrawUntil())


def guests(t):
    return [tile.guests for tile in t.camp.tiles]


def test_one_click_plays_a_summer_that_has_no_choice_in_it(t):
    t.lay(PREMIUM, CAMPER, TENT)
    t.end_winter()
    t.call_die(RESTROOMS, TRASH, RESTROOMS)
    t.fill_bag(tent=2, camper=2, cabin=1, project=1, amenity=1, maintenance=1)
    assert draw_until(t, TENT, PROJECT, MAINTENANCE, CABIN, AMENITY, CAMPER) is Step.DONE
    assert (guests(t), t.camp.overflow) == ([[], [CAMPER], [TENT]], [CABIN])


def test_nothing_is_done_for_a_player_who_draws_one_at_a_time(t):
    t.start_drawing(TENT).call_tokens(TENT)
    assert click(t, act.Draw()) is Step.PLACE
    assert click(t, act.Place(0)) is Step.DRAW


def test_drawing_one_by_hand_turns_the_routine_off_and_so_does_the_end_of_summer(t):
    t.start_drawing(TENT).draw(TENT, TENT, to=0)
    assert draw_until(t, TENT) is Step.DRAW
    t.call_tokens(CABIN)
    click(t, act.Draw())
    assert t.camp.seated == 4
    draw_until(t, *[CABIN] * 8)
    t.end_season()
    t.end_winter()
    assert GAME.routine(GAME.view(t.state, 0), t.legal()) is None


def test_a_guest_goes_to_the_tile_of_its_kind_that_is_nearest_to_correct(t):
    t.start_drawing(CAMPER, CAMPER, CAMPER, CAMPER, capacity=7).draw(TENT, CAMPER, to=0)
    t.draw(ANIMAL, to=1)
    t.draw(CAMPER, to=2)
    draw_until(t, CAMPER, CAMPER, CAMPER, CABIN)
    assert guests(t) == [[TENT, CAMPER], [], [CAMPER] * 3, [CAMPER]]


def test_it_stops_for_a_guest_that_fits_only_another_kind_of_tile_and_the_answer_resumes_it(t):
    t.start_drawing(CAMPER, capacity=3)
    assert draw_until(t, TENT, CAMPER, CAMPER) is Step.PLACE
    assert click(t, act.Place(Spot.OVERFLOW)) is Step.DONE
    assert guests(t) == [[CAMPER, CAMPER]]


def test_the_last_guest_takes_any_site_since_nothing_better_can_come(t):
    t.start_drawing(CAMPER, capacity=3)
    assert draw_until(t, CAMPER, CAMPER, TENT) is Step.DONE
    assert guests(t) == [[CAMPER, CAMPER, TENT]]


@pytest.mark.parametrize(("animals", "step"), [(0, Step.DONE), (1, Step.PLACE)])
def test_a_guest_takes_a_site_that_no_later_token_could_need(t, animals, step):
    t.start_drawing(CAMPER, capacity=3).fill_bag(tent=1, camper=2, cabin=1, animal=animals)
    assert draw_until(t, CABIN, TENT, CAMPER) is step
    assert guests(t) == [[TENT, CAMPER] if step is Step.DONE else []]


def test_it_stops_for_an_animal_only_if_a_tile_can_take_it(t):
    t.start_drawing(TENT, capacity=3)
    assert draw_until(t, ANIMAL, TENT, TENT, ANIMAL, TENT) is Step.PLACE
    assert click(t, act.Place(Spot.ASIDE)) is Step.DONE
    assert t.camp.aside == [ANIMAL, ANIMAL]


def test_it_stops_once_when_stopping_is_first_allowed(t):
    t.start_drawing(TENT, capacity=6)
    assert draw_until(t, TENT, TENT, TENT) is Step.DRAW
    assert t.camp.seated == 3
    assert draw_until(t, CABIN, CABIN, CABIN) is Step.DONE


@pytest.mark.parametrize("token", [CABIN, TENT])
def test_with_pet_friendly_left_it_stops_for_a_guest_without_its_own_tile(t, token):
    t.complete(Project.PETS)
    t.start_drawing(CAMPER, capacity=3)
    assert draw_until(t, CAMPER, PROJECT, CAMPER, token) is Step.PLACE
    assert t.camp.drawn is token
    assert Spot.BAG in t.places()


@pytest.mark.parametrize(
    ("trackers", "unkempt", "stops"),
    [([2, 0, 0, 0, 0, 0], [], True), ([2, 0, 0, 0, 0, 0], [0], False), ([0] * 6, [], False)],
)
def test_with_pet_friendly_left_it_stops_for_maintenance_that_could_flip_a_tracker(
    t, trackers, unkempt, stops
):
    t.complete(Project.PETS)
    t.start_drawing(TENT, capacity=3).call_die(TRASH)
    t.camp.trackers, t.camp.unkempt = trackers.copy(), unkempt.copy()
    assert draw_until(t, MAINTENANCE, TENT, TENT, TENT) is (Step.PLACE if stops else Step.DONE)


def test_it_asks_about_putting_maintenance_back_only_once_a_season(t):
    t.complete(Project.PETS)
    t.start_drawing(TENT, capacity=3).call_die(TRASH)
    t.camp.trackers, t.camp.money = [2, 0, 0, 0, 0, 0], 0
    assert draw_until(t, MAINTENANCE, MAINTENANCE, TENT, TENT, TENT) is Step.PLACE
    assert click(t, act.Place(Spot.ASIDE)) is Step.DONE


@pytest.mark.parametrize("project", [Project.WIFI, Project.STAFF])
@pytest.mark.parametrize(
    ("trackers", "track", "stops"),
    [
        ([2, 0, 0, 0, 0, 0], RESTROOMS, True),  # a flip
        ([1, 1, 0, 0, 0, 0], LAWNS, True),  # the fourth tidy track
        ([1, 0, 0, 0, 0, 0], LAWNS, False),
        ([1, 1, 1, 0, 0, 0], ROADS, False),
    ],
)
def test_with_a_reroll_or_ignore_left_it_stops_for_a_roll_that_costs_points(
    t, project, trackers, track, stops
):
    t.complete(project)
    t.start_drawing(TENT, capacity=3).call_die(track)
    t.camp.trackers, t.camp.money = trackers.copy(), 0
    assert draw_until(t, MAINTENANCE, TENT, TENT, TENT) is (Step.DIE if stops else Step.DONE)
    if stops:
        assert click(t, act.Die(Verdict.ACCEPT)) is Step.DONE


def after_a_roll(t, trackers, track, *, money=100, maintenance=1):
    t.start_drawing(TENT, capacity=3).fill_bag(tent=3, maintenance=maintenance)
    t.camp.trackers, t.camp.money = trackers, money
    t.call_die(track)
    return draw_until(t, MAINTENANCE, TENT, TENT, TENT)


@pytest.mark.parametrize(
    ("money", "maintenance", "step"), [(5, 2, Step.DRAW), (0, 2, Step.DONE), (5, 1, Step.DONE)]
)
def test_it_stops_for_a_repair_that_could_save_a_flip(t, money, maintenance, step):
    trackers = [1, 0, 0, 0, 0, 0]
    assert after_a_roll(t, trackers, RESTROOMS, money=money, maintenance=maintenance) is step


def test_it_does_not_ask_again_about_a_repair_that_was_declined(t):
    t.start_drawing(TENT, capacity=3).fill_bag(tent=3, maintenance=3)
    t.camp.trackers = [1, 0, 0, 0, 0, 0]
    t.call_die(RESTROOMS, TRASH)
    assert draw_until(t, MAINTENANCE, MAINTENANCE, TENT, TENT, TENT) is Step.DRAW
    assert click(t, act.DrawUntil()) is Step.DONE
    assert t.camp.trackers == [2, 1, 0, 0, 0, 0]


@pytest.mark.parametrize(("ability", "asks"), [(Ability.CASH, True), (Ability.CAPACITY, False)])
def test_a_repair_left_in_winter_is_offered_again_only_after_an_amenity_pays(t, ability, asks):
    t.camp.trackers[RESTROOMS] = 2
    t.end_winter()
    t.camp.played = Choice([card.ability for card in t.state.cards.amenities].index(ability))
    t.call_die(TRASH, LAWNS)
    assert (click(t, act.DrawUntil()) is Step.ROLL) is asks


def test_it_stops_between_the_opening_rolls_for_a_tracker_on_its_last_space(t):
    t.camp.trackers[RESTROOMS] = 1
    t.end_winter()
    t.fill_bag(tent=1)
    t.call_die(RESTROOMS)
    assert click(t, act.DrawUntil()) is Step.ROLL


@pytest.mark.parametrize("answer", [act.Repair(), act.Repair(LAWNS, 1), act.DrawUntil()], ids=repr)
def test_it_stops_for_a_repair_that_wins_back_the_tidy_bonus_and_any_answer_resumes_it(t, answer):
    assert after_a_roll(t, [1, 1, 0, 0, 0, 0], LAWNS) is Step.DRAW
    assert click(t, answer) is Step.DONE


@pytest.mark.parametrize(("money", "step"), [(15, Step.DRAW), (10, Step.DONE)])
def test_it_does_not_stop_for_a_tidy_bonus_that_the_player_cannot_afford(t, money, step):
    assert after_a_roll(t, [1, 1, 1, 1, 0, 0], PLUMBING, money=money) is step


def test_it_does_not_stop_for_a_tidy_bonus_that_flipped_trackers_rule_out(t):
    t.camp.unkempt = [0, 1, 2]
    assert after_a_roll(t, [2, 2, 2, 0, 0, 0], ROADS) is Step.DONE


def test_it_ends_the_summer_when_the_bag_runs_out_on_a_roll_that_needs_no_repair(t):
    t.start_drawing(TENT).fill_bag(maintenance=1)
    t.camp.trackers = [0] * 6
    assert draw_until(t, MAINTENANCE) is Step.DONE


def test_it_stops_for_a_tidy_bonus_that_takes_every_repair_left(t):
    t.camp.unkempt = [0, 1]
    assert after_a_roll(t, [2, 2, 0, 0, 0, 0], LAWNS) is Step.DRAW
