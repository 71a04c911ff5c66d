"""Each season's points, Fundraising, and the end of the game."""

import pytest

from engine.camping import actions as act
from engine.camping.actions import Spot
from engine.camping.cards import (
    AMENITY,
    ANIMAL,
    CABIN,
    CAMPER,
    GUESTS,
    PREMIUM,
    PROJECT,
    TENT,
    Goal,
    Project,
)
from tests.engine.camping.tabletop import BONUS, BONUS_POINTS, GAME, Tabletop


def without_bonus_cards(players=2):
    t = Tabletop(players)
    for player in t.state.players:
        player.bonuses = []
    return t


def test_a_placed_cabin_scores_two(t):
    t.start_drawing(CABIN).draw(CABIN, to=0)
    sheet = t.end_season()
    assert (sheet.sites, sheet.cabins, sheet.points) == (1, 1, 2)


@pytest.mark.parametrize("kind", GUESTS)
@pytest.mark.parametrize(("guests", "points"), [(2, 0), (3, 2)])
def test_a_tile_full_of_its_own_kind_scores_two(t, kind, guests, points):
    t.start_drawing(kind).draw(*[kind] * guests, to=0)
    assert t.end_season().correct_tiles == points


def test_two_premiums_and_a_tent_make_three_points_and_30_with_no_tile_bonus(t):
    t.start_drawing(PREMIUM).draw(PREMIUM, PREMIUM, TENT, to=0)
    sheet = t.end_season()
    assert (sheet.sites, sheet.correct_tiles, sheet.income) == (3, 0, 30)


@pytest.mark.parametrize(
    ("placed", "points"),
    [
        ([2, 1, 0], [2, 0, 0]),
        ([2, 2, 1], [2, 2, 0]),
        ([0, 1], [0, 2]),
        ([0, 0], [0, 0]),
        ([2], [0]),
        ([3], [2]),
    ],
)
def test_most_premiums_goes_to_all_who_tie_with_at_least_one_and_in_solo_takes_three(
    placed, points
):
    t = Tabletop(len(placed))
    for seat, count in enumerate(placed):
        t.start_drawing(PREMIUM, seat=seat).draw(PREMIUM, PREMIUM, to=Spot.OVERFLOW, seat=seat)
        t.draw(*[PREMIUM] * count, to=0, seat=seat)
    t.end_season()
    assert [camp.sheets[0].most_premiums for camp in t.camps] == points


def test_a_placed_animal_scores_three_and_no_site_and_a_discarded_one_nothing(t):
    t.start_drawing(TENT, CABIN).draw(ANIMAL, TENT, to=0)
    t.draw(ANIMAL, to=Spot.ASIDE)
    sheet = t.end_season()
    assert (sheet.animals, sheet.sites, sheet.correct_tiles, sheet.points) == (3, 1, 0, 4)


@pytest.mark.parametrize(("tidy", "points"), [(3, 0), (4, 3), (5, 3), (6, 3)])
def test_four_or_more_tidy_tracks_score_a_flat_three(t, tidy, points):
    t.camp.trackers = [0] * tidy + [1] * (6 - tidy)
    assert t.end_season().tidy == points


def test_every_line_adds_to_the_running_score_and_tidy_goes_together_with_unkempt(t):
    t.start_drawing(CABIN, PREMIUM).draw(CABIN, CABIN, CABIN, to=0)
    t.draw(PREMIUM, ANIMAL, to=1)
    t.camp.trackers, t.camp.unkempt, t.camp.score = [2, 2, 0, 0, 0, 0], [0, 1], 10
    sheet = t.end_season()
    assert (sheet.sites, sheet.cabins, sheet.correct_tiles, sheet.most_premiums) == (4, 3, 2, 2)
    assert (sheet.animals, sheet.tidy, sheet.unkempt, sheet.points) == (3, 3, -6, 11)
    assert GAME.scores(t.state)[0] == 21


def test_a_score_never_falls_below_zero_and_carries_no_debt(t):
    t.start_drawing()
    t.camp.trackers, t.camp.unkempt, t.camp.score = [2, 2, 2, 0, 0, 0], [0, 1], 4
    assert t.end_season().score == 0
    t.do(act.Repair())
    assert t.end_season().score == 3


@pytest.mark.parametrize(
    ("scores", "raised"),
    [([7, 10], [15, 0]), ([10, 10, 9], [0, 0, 5]), ([0, 140], [700, 0]), ([0], [0])],
)
def test_fundraising_pays_5_for_each_point_behind_the_leader_without_a_cap(scores, raised):
    t = Tabletop(len(scores))
    for camp, score in zip(t.camps, scores, strict=True):
        camp.score = score
    t.end_season()
    assert [camp.money - 100 for camp in t.camps] == raised


def test_fundraising_looks_at_the_scores_after_this_seasons_points(t):
    t.camps[1].score = 1
    t.start_drawing(CAMPER).start_drawing(seat=1).draw(TENT, TENT, TENT, to=0)
    t.end_season()
    assert [camp.sheets[0].fundraising for camp in t.camps] == [0, 10]


@pytest.mark.parametrize(("money", "points"), [(285, 5), (49, 0), (50, 1), (1000, 20)])
def test_each_full_50_scores_a_point_at_the_end(t, money, points):
    t.camp.money = money
    assert t.end_game().money == points


def test_the_last_fundraising_comes_before_money_is_scored_and_ignores_end_points(t):
    t.camp.money, t.camps[1].score = 35, 3
    t.own("Room 2", seat=1)
    assert t.end_game().money == 1
    assert t.camp.money == 50


def test_project_and_amenity_tokens_drawn_in_the_last_season_score_one_each(t):
    t.start_drawing().draw(PROJECT)
    t.end_season()
    t.do(act.Work(Project.RV))
    t.complete(Project.PETS)
    t.start_drawing().draw(PROJECT, to=Spot.BAG)
    t.draw(PROJECT, PROJECT, AMENITY, ANIMAL)
    assert t.end_game().tokens == 3
    assert (t.camp.loose, t.me.hand) == (0, [])


def test_stars_count_on_built_amenities_and_not_in_the_hand(t):
    t.own("Pool", "Room 1")
    t.hold("Room 2")
    assert t.end_game().stars == 3


def test_the_final_score_adds_seasons_tokens_money_stars_and_every_bonus_card(t):
    t.camp.score, t.me.bonuses = 60, [BONUS[Goal.FEW_TILES], BONUS[Goal.FEW_AMENITIES]]
    t.own("Room 2")
    t.start_drawing().draw(PROJECT)
    assert t.end_game().total == 60 + 1 + 2 + 4 + 2 * BONUS_POINTS
    assert GAME.scores(t.state)[0] == 81


@pytest.mark.parametrize(
    ("points", "stars"),
    {0: 1, 89: 1, 90: 2, 104: 2, 105: 3, 114: 3, 115: 4, 116: 4, 134: 4, 135: 5, 300: 5}.items(),
)
def test_the_final_score_gives_a_star_rating(points, stars):
    t = without_bonus_cards(1).start_drawing()
    t.camp.score, t.camp.money = points, 0
    final = t.end_game()
    assert (final.total, final.rating) == (points, stars)


def test_a_tied_game_is_a_shared_win_whoever_has_more_money():
    t = without_bonus_cards(3)
    for camp, score, money in zip(t.camps, [20, 19, 20], [0, 0, 45], strict=True):
        camp.score, camp.money = score, money
    t.end_game()
    assert GAME.result(t.state).ranks == (1, 3, 1)
