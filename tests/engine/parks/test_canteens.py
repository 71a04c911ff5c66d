"""Filling Canteens, and each kind."""

import pytest

from engine.parks import actions as act
from tests.engine.parks.hike import (
    FOREST,
    LODGE,
    LOOKOUT,
    MOUNTAIN,
    OCEAN,
    VISTA,
    WATERFALL,
    WILDLIFE,
    A,
    F,
    Hike,
    M,
    S,
    W,
    canteen,
    gear,
    park,
)


def fill(name):
    return act.Fill(canteen(f"{name} Canteen"))


@pytest.mark.parametrize(("name", "pack"), [("Forest", "FW"), ("Mountain", "MW"), ("Sun", "SSW")])
def test_a_plain_canteen_takes_a_water_and_gives_its_tokens(name, pack):
    hike = Hike(canteens=[name]).go(OCEAN, fill(name))
    assert hike.pack == pack
    assert hike.turn_passed


def test_the_swap_canteen_swaps_up_to_twice_and_never_wildlife():
    hike = Hike("SA", canteens=["Swap"]).go(OCEAN, fill("Swap"))
    assert {(a.give, a.take) for a in hike.legal(act.Swap)} == {
        (S, F), (S, M), (S, W), (W, F), (W, M), (W, S)
    }  # fmt: skip
    assert hike.do(act.Swap(S, F), act.Swap(W, M)).pack == "FMA"
    assert hike.turn_passed
    assert Hike(canteens=["Swap"]).go(OCEAN, fill("Swap"), act.Swap(W, F), act.Done()).pack == "F"


def test_the_wildlife_canteen_swaps_one_token_other_than_wildlife():
    hike = Hike("A", canteens=["Wildlife"]).go(OCEAN, fill("Wildlife"))
    assert hike.legal(act.Swap) == [act.Swap(W, A)]
    assert hike.do(act.Swap(W, A)).pack == "AA"
    assert hike.turn_passed


def test_the_wildlife_canteen_may_reserve_instead_without_taking_the_marker():
    hike = Hike(canteens=["Wildlife"]).go(OCEAN, fill("Wildlife"), act.Reserve(park("Zion")))
    assert (hike.me.reserved, hike.state.marker) == ((park("Zion"),), 1)
    assert hike.turn_passed


def test_older_water_and_wildlife_fill_no_canteen():
    assert Hike("WWA", canteens=["Sun"]).go(FOREST).turn_passed
    assert Hike("WWA", canteens=["Sun"]).go(VISTA).refusal(fill("Sun")) == act.NoFreshWater()


def test_filling_is_optional():
    hike = Hike(canteens=["Sun"]).go(OCEAN, act.Done())
    assert (hike.pack, hike.me.filled) == ("WW", ())
    assert hike.turn_passed


def test_a_filled_canteen_is_spent_for_the_season():
    hike = Hike(canteens=["Sun"]).go(OCEAN, fill("Sun")).again()
    assert hike.go(WATERFALL).turn_passed


def test_each_fresh_water_fills_one_canteen_in_any_order():
    hike = Hike("W", canteens=["Forest", "Mountain", "Sun"]).go(OCEAN, fill("Sun"), fill("Forest"))
    assert hike.pack == "FSSW"
    assert hike.turn_passed


def test_a_canteen_just_drawn_may_be_filled_with_the_weather():
    hike = Hike()
    hike.weather(VISTA, "W")
    hike.state.canteen_deck.cards = [canteen("Sun Canteen")]
    assert hike.go(VISTA, act.DrawCanteen(), fill("Sun")).pack == "SS"


def test_water_from_the_lodge_a_filter_or_the_season_fills_a_canteen():
    hike = Hike("FM", canteens=["Sun"]).go(LODGE, act.Trade((F, M)), act.Receive((W, W)))
    assert hike.legal(act.Fill)
    hike = Hike(own=["Water Filter (Forest)"], canteens=["Sun"])
    assert hike.go(FOREST, act.Gather(gear("Water Filter (Forest)"))).legal(act.Fill)
    assert Hike(canteens=["Sun"], of="Snow").go(MOUNTAIN).legal(act.Fill)


@pytest.mark.parametrize(("older", "may_fill"), [("", False), ("W", True)])
def test_spent_water_fills_nothing_and_older_water_is_spent_first(older, may_fill):
    hike = Hike(older, canteens=["Sun"])
    hike.weather(WILDLIFE, "W")
    assert bool(hike.go(WILDLIFE, act.Swap(W, A)).legal(act.Fill)) is may_fill


def test_weather_may_fill_a_canteen_whose_token_then_pays_at_the_site():
    hike = Hike("F", canteens=["Forest"])
    hike.weather(LOOKOUT, "W")
    assert hike.go(LOOKOUT, fill("Forest"), act.Visit(park("Congaree"))).pack == ""


def test_a_canteen_is_no_way_out_of_a_mandatory_action():
    hike = Hike("S", canteens=["Sun", "Forest"])
    hike.weather(LODGE, "W")
    assert hike.go(LODGE).refusal(fill("Sun")) == act.NeededForSite(LODGE)
    assert hike.do(fill("Forest")).legal() == [act.Trade((F, S))]
    hike = Hike("FS", canteens=["Swap"])
    hike.weather(LODGE, "W")
    assert hike.go(LODGE, fill("Swap")).refusal(act.Swap(F, S)) == act.NeededForSite(LODGE)


def test_a_canteen_with_nothing_to_give_cannot_be_filled():
    hike = Hike(canteens=["Forest", "Sun"])
    hike.state.supply[F] = 0
    assert hike.go(OCEAN).refusal(fill("Forest")) == act.SupplyEmpty(F)
    assert Hike(canteens=["Swap"], of="Waves").go(VISTA, act.DrawCanteen()).refusal(
        fill("Swap")
    ) == act.TooFewTokens(1, 0)
