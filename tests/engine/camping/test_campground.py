"""Expansions, improvements and capacity."""

from itertools import permutations

import pytest

from engine.camping import actions as act
from engine.camping.campground import capacity
from engine.camping.cards import CABIN, CAMPER, GUESTS, PREMIUM, TENT, Project
from engine.game import NoSuchChoice
from tests.engine.camping.tabletop import CARDS

EXPANSIONS = {
    TENT: [20, 30, 35, 40],
    CAMPER: [30, 40, 45, 50],
    PREMIUM: [40, 50, 70, 70],
    CABIN: [50, 70, 90, 90],
}
IMPROVEMENTS = {TENT: [15, 20], CAMPER: [15, 25], PREMIUM: [20, 35], CABIN: [30, 45]}


def test_first_tent_expansion_costs_20_and_gives_three_sites_and_one_capacity(t):
    t.do(act.Expand(TENT))
    [tile] = t.camp.tiles
    assert (t.camp.money, tile.kind, tile.open_sites) == (80, TENT, 3)
    assert capacity(CARDS, t.camp) == 4


@pytest.mark.parametrize("kind", GUESTS)
def test_expansions_go_from_the_cheapest_space_up_and_stop_at_four(t, kind):
    assert [t.cost(act.Expand(kind)) for _ in range(4)] == EXPANSIONS[kind]
    assert t.refusal(act.Expand(kind)) == act.SoldOut()
    assert act.Expand(kind) in t.legal(seat=1)


def test_the_opening_money_buys_three_tiles_for_90_and_capacity_six(t):
    t.do(act.Expand(TENT), act.Expand(CAMPER), act.Expand(PREMIUM))
    assert (t.camp.money, capacity(CARDS, t.camp)) == (10, 6)


def test_improving_a_tent_tile_to_premium_costs_20_and_replaces_it(t):
    t.lay(TENT, CABIN)
    t.do(act.Improve(TENT, PREMIUM))
    assert t.camp.money == 80
    assert [tile.kind for tile in t.camp.tiles] == [PREMIUM, CABIN]


@pytest.mark.parametrize(("old", "new"), list(permutations(GUESTS, 2)))
def test_any_tile_improves_to_any_other_kind_twice_at_that_kinds_prices(t, old, new):
    t.lay(old, old, old)
    assert [t.cost(act.Improve(old, new)) for _ in range(2)] == IMPROVEMENTS[new]
    assert capacity(CARDS, t.camp) == 5
    assert t.refusal(act.Improve(old, new)) == act.SoldOut()


def test_a_tile_cannot_be_improved_to_its_own_kind(t):
    t.lay(TENT)
    assert t.refusal(act.Improve(TENT, TENT)) == NoSuchChoice()


def test_a_tile_bought_this_season_is_improved_no_sooner_than_the_next(t):
    t.do(act.Expand(TENT))
    assert t.refusal(act.Improve(TENT, CAMPER)) == act.TileTooNew()
    t.end_season()
    assert t.cost(act.Improve(TENT, CAMPER)) == 15


def test_a_tile_is_not_improved_twice_in_a_season(t):
    t.lay(TENT)
    t.do(act.Improve(TENT, CAMPER))
    assert t.refusal(act.Improve(CAMPER, PREMIUM)) == act.TileTooNew()


def test_of_two_tiles_of_a_kind_only_the_older_is_improved(t):
    t.lay(CAMPER, TENT)
    t.do(act.Improve(CAMPER, TENT), act.Improve(TENT, PREMIUM))
    assert [tile.kind for tile in t.camp.tiles] == [TENT, PREMIUM]
    assert t.refusal(act.Improve(TENT, CAMPER)) == act.TileTooNew()


def test_extra_capacity_costs_20_20_30_40_and_gives_one_each(t):
    assert [t.cost(act.ExtraCapacity()) for _ in range(4)] == [20, 20, 30, 40]
    assert capacity(CARDS, t.camp) == 7
    assert t.refusal(act.ExtraCapacity()) == act.SoldOut()


def test_three_expansions_and_an_improvement_make_capacity_seven(t):
    t.do(act.Expand(TENT), act.Expand(TENT), act.Expand(PREMIUM))
    t.end_season()
    t.cost(act.Improve(TENT, CAMPER))
    assert capacity(CARDS, t.camp) == 7


def test_capacity_without_amenities_tops_out_at_38(t):
    for _ in range(2):
        for kind in (act.Expand, act.Improve, act.ExtraCapacity, act.SmallProject):
            t.camp.money = 1000
            while open_now := t.legal(kind):
                t.cost(open_now[0])
        t.camp.loose = 0
        t.end_season()
    t.complete(Project.RV)
    assert capacity(CARDS, t.camp) == 38


@pytest.mark.parametrize(
    ("action", "price"),
    [
        (act.Expand(CABIN), 50),
        (act.Improve(TENT, CABIN), 30),
        (act.ExtraCapacity(), 20),
        (act.SmallProject(0), 20),
        (act.BuyAmenity(), 10),
        (act.Repair(0, 1), 5),
        (act.Repair(), 5),
    ],
    ids=repr,
)
def test_a_purchase_needs_the_cash_in_hand(t, action, price):
    t.lay(TENT)
    t.camp.trackers[0], t.camp.money = 1, price - 1
    assert t.refusal(action) == act.CannotAfford(price, price - 1)
    t.camp.money = price
    t.do(action)
    assert t.camp.money == 0
