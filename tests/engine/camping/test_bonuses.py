"""What each of the 18 End Game Bonus cards counts."""

import pytest

from engine.camping import actions as act
from engine.camping import bonuses
from engine.camping.actions import Spot
from engine.camping.cards import CABIN, CAMPER, MAINTENANCE, PREMIUM, TENT, Goal, Project
from tests.engine.camping.tabletop import BONUS, BONUS_POINTS, CARD, Tabletop, card_set


def times_scored(t, goal):
    t.me.bonuses = [BONUS[goal]]
    [(_, points)] = t.end_game().bonuses
    return points / BONUS_POINTS


@pytest.mark.parametrize(
    ("goal", "built", "count"),
    [
        (Goal.EARLY_AMENITIES, ["Room 1", "Pool", "Season 3", "Season 4"], 2),
        (Goal.SEASON_4_AMENITIES, ["Season 3", "Season 4", "Season 5"], 1),
        (Goal.SEASON_4_AMENITIES, ["Season 3", "Season 5"], 0),
        (Goal.SEASON_5_AMENITIES, ["Pool", "Season 4", "Season 5"], 1),
        (Goal.SEASON_5_AMENITIES, ["Pool", "Season 4"], 0),
        (Goal.PROJECT_AMENITIES, ["Needs picnic", "Needs water", "Needs staff"], 3),
        (Goal.PROJECT_AMENITIES, ["Needs solar", "Pool"], 0),
        (Goal.FEW_AMENITIES, ["Room 1", "Room 2", "Pool"], 1),
        (Goal.FEW_AMENITIES, ["Room 1", "Room 2", "Pool", "Season 3"], 0),
    ],
)
def test_amenity_goals_count_cards_still_built_and_not_held_or_removed(t, goal, built, count):
    t.own(*built, "Late water")
    t.hold("Cash 10")
    t.do(act.RemoveAmenity(CARD["Late water"]))
    assert times_scored(t, goal) == count


def test_an_amenity_counts_by_its_printed_season_and_not_when_it_was_built(t):
    t.state.season = 5
    t.build("Room 1")
    assert times_scored(t, Goal.EARLY_AMENITIES) == 1


@pytest.mark.parametrize(
    ("goal", "count"),
    [(Goal.TENT_TOKENS, 4), (Goal.CAMPER_TOKENS, 3), (Goal.MAINTENANCE_TOKENS, 2)],
)
def test_token_goals_count_the_bag_and_what_was_drawn_in_the_last_season(t, goal, count):
    t.start_drawing(PREMIUM).fill_bag(tent=4, camper=3, maintenance=2, premium=5)
    t.draw(TENT, CAMPER, to=0)
    t.draw(TENT, CAMPER, to=Spot.OVERFLOW)
    t.draw(MAINTENANCE)
    assert times_scored(t, goal) == count


@pytest.mark.parametrize(
    ("goal", "count"),
    [
        (Goal.TENT_EXPANSIONS, 3),
        (Goal.CAMPER_EXPANSIONS, 2),
        (Goal.CABIN_EXPANSIONS, 1),
        (Goal.IMPROVEMENTS, 4),
    ],
)
def test_expansion_and_improvement_goals_count_purchases_and_not_tiles(t, goal, count):
    t.cost(*map(act.Expand, [TENT, TENT, TENT, CAMPER, CAMPER, CABIN, PREMIUM]))
    t.end_season()
    t.cost(act.Improve(TENT, CABIN), act.Improve(TENT, CABIN), *[act.Improve(CAMPER, PREMIUM)] * 2)
    assert times_scored(t, goal) == count


@pytest.mark.parametrize(("tiles", "count"), [(0, 1), (5, 1), (6, 0)])
def test_few_tiles_means_five_or_fewer(t, tiles, count):
    t.lay(*[TENT] * tiles)
    assert times_scored(t, Goal.FEW_TILES) == count


def test_only_completed_projects_count(t):
    t.complete(Project.RV, Project.PICNIC)
    t.do(act.SmallProject(0), act.Work(Project.WATER))
    assert times_scored(t, Goal.PROJECTS) == 2


@pytest.mark.parametrize(
    ("projects", "count"),
    [
        ([Project.SOLAR, Project.PETS], 1),
        ([Project.SOLAR, Project.RV], 0),
        ([Project.PETS, Project.RV], 0),
    ],
)
def test_solar_and_pet_friendly_needs_both(t, projects, count):
    t.complete(*projects)
    assert times_scored(t, Goal.SOLAR_AND_PETS) == count


def test_a_small_project_breaks_the_goal_of_buying_no_project_tokens(t):
    t.do(act.SmallProject(2), act.Work(Project.RV))
    assert times_scored(t, Goal.NO_SMALL_PROJECTS) == 0


def test_discarding_amenities_does_not_break_the_goal_of_buying_no_project_tokens(t):
    t.do(act.BuyAmenity(), act.BuyAmenity())
    t.do(*map(act.Discard, t.me.hand), act.Work(Project.RV))
    assert times_scored(t, Goal.NO_SMALL_PROJECTS) == 1


@pytest.mark.parametrize(
    ("goal", "bought", "count"),
    [
        (Goal.EXTRA_CAPACITY, 0, 0),
        (Goal.EXTRA_CAPACITY, 3, 3),
        (Goal.NO_EXTRA_CAPACITY, 0, 1),
        (Goal.NO_EXTRA_CAPACITY, 1, 0),
    ],
)
def test_extra_capacity_goals_ignore_other_sources_of_capacity(t, goal, bought, count):
    t.cost(act.Expand(TENT), *[act.ExtraCapacity()] * bought)
    assert times_scored(t, goal) == count


def _bonus_deck(goal, per):
    return card_set(bonuses=[{"name": "Grouped", "goal": goal, "points": 2, "per": per}] * 18)


@pytest.mark.parametrize(("tents", "points"), [(2, 0), (3, 2), (8, 4), (9, 6)])
def test_a_goal_with_a_per_scores_only_full_groups_of_tokens(tents, points):
    t = Tabletop(cards=_bonus_deck(Goal.TENT_TOKENS, 3))
    t.fill_bag(tent=tents)
    assert bonuses.points(t.state.cards, t.camp, 0) == points


def test_only_a_goal_that_counts_tokens_can_have_a_per():
    with pytest.raises(ValueError, match="WrongFields"):
        _bonus_deck(Goal.FEW_TILES, 2)
