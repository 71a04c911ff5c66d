"""The ten sites."""

import pytest

from engine.parks import actions as act
from engine.parks import events as ev
from engine.parks import trail
from engine.parks.state import Step
from tests.engine.parks.hike import (
    END,
    FOREST,
    HEAD,
    LODGE,
    LOOKOUT,
    MOUNTAIN,
    OCEAN,
    RIVER,
    VALLEY,
    VISTA,
    WATERFALL,
    WILDLIFE,
    A,
    F,
    Hike,
    M,
    S,
    W,
    gear,
    letters,
    park,
    tokens,
)


@pytest.mark.parametrize(
    ("site", "gives"),
    [(FOREST, "F"), (MOUNTAIN, "M"), (VALLEY, "SS"), (OCEAN, "WW"), (WATERFALL, "SW")],
)
def test_a_plain_site_gives_its_tokens_and_the_turn_ends_by_itself(site, gives):
    hike = Hike().go(site)
    assert hike.pack == gives
    assert hike.turn_passed
    assert hike.events == [
        ev.Moved(0, HEAD, site, False),
        ev.Gained(0, tokens(gives), ev.Source.SITE),
    ]


def test_a_short_supply_gives_what_is_left():
    hike = Hike()
    hike.state.supply[S] = 1
    assert hike.go(VALLEY).pack == "S"


def test_a_site_is_closed_while_the_supply_has_none_of_its_token():
    hike = Hike("F")
    hike.state.supply[S] = hike.state.supply[A] = 0
    assert hike.refusal(hike.move(VALLEY)) == act.SupplyEmpty(S)
    assert hike.refusal(hike.move(WILDLIFE)) == act.SupplyEmpty(A)
    assert hike.go(WATERFALL).pack == "FW"


def test_the_vista_gives_a_canteen():
    hike = Hike().go(VISTA, act.DrawCanteen())
    assert len(hike.me.canteens) == 1
    assert hike.state.camera == 1
    assert hike.turn_passed


def test_a_vista_photo_costs_two_tokens_and_takes_the_camera():
    hike = Hike("FMM").go(VISTA, act.Photo())
    assert (len(hike.pack), hike.me.photos, hike.state.camera, hike.state.photos) == (1, 1, 0, 27)


def test_a_photo_costs_the_cameras_holder_one_token():
    hike = Hike("SS")
    hike.state.camera = 0
    assert hike.go(VISTA, act.Photo()).pack == "S"


def test_one_token_buys_no_photo_without_the_camera():
    assert Hike("S").go(VISTA).refusal(act.Photo()) == act.TooFewTokens(2, 1)


def test_an_empty_deck_or_photo_pile_closes_that_half_of_the_vista():
    hike = Hike("SS")
    hike.state.canteen_deck.cards = []
    assert hike.go(VISTA).refusal(act.DrawCanteen()) == act.NoCanteensLeft()
    hike = Hike("SS")
    hike.state.photos = 0
    assert hike.go(VISTA).refusal(act.Photo()) == act.NoPhotosLeft()


def test_the_vista_is_closed_when_neither_half_can_be_done():
    hike = Hike("S")
    hike.state.canteen_deck.cards = []
    assert hike.refusal(hike.move(VISTA)) == act.TooFewTokens(2, 1)


@pytest.mark.parametrize("letter", "FMSWA")
def test_the_wildlife_site_takes_any_token_even_wildlife(letter):
    assert Hike(letter).go(WILDLIFE, act.Swap(*tokens(letter), A)).pack == "A"


def test_actions_are_mandatory():
    hike = Hike()
    assert hike.refusal(hike.move(WILDLIFE)) == act.TooFewTokens(1, 0)
    assert Hike("F").go(WILDLIFE).legal() == [act.Swap(F, A)]


def test_weather_is_taken_first_and_may_pay_for_the_action():
    hike = Hike()
    hike.weather(WILDLIFE, "S")
    assert hike.go(WILDLIFE, act.Swap(S, A)).pack == "A"


def test_only_the_first_hiker_to_stop_takes_the_weather():
    hike = Hike()
    hike.weather(MOUNTAIN, "S")
    hike.go(MOUNTAIN).go(MOUNTAIN)
    assert [player.pack[S] for player in hike.state.players] == [1, 0]


def test_the_lodge_gives_any_two_of_the_kinds_not_paid_and_no_wildlife():
    hike = Hike("SWA").go(LODGE)
    assert hike.legal() == [act.Trade((S, W))]
    hike.do(act.Trade((S, W)))
    assert [letters(a.take) for a in hike.legal(act.Receive)] == ["FF", "FM", "MM"]
    assert hike.do(act.Receive((M, M))).pack == "MMA"


def test_the_basic_lodge_wants_two_different_kinds():
    hike = Hike("SSA")
    assert hike.refusal(hike.move(LODGE)) == act.NothingToTrade(different=True)
    assert Hike("SSW").go(LODGE).refusal(act.Trade((S, S))) == act.NothingToTrade(different=True)


def test_the_published_lodge_swaps_one_token_and_then_a_second():
    hike = Hike("SW", rules="published").go(LODGE)
    assert act.Done() not in hike.legal()
    hike.do(act.Swap(S, F), act.Swap(W, S))
    assert (hike.pack, hike.step) == ("FS", Step.MOVE)


def test_the_published_lodge_needs_only_one_token_and_its_second_swap_is_optional():
    hike = Hike("S", rules="published").go(LODGE, act.Swap(S, M), act.Done())
    assert (hike.pack, hike.step) == ("M", Step.MOVE)


def test_the_published_lodge_neither_takes_nor_gives_wildlife():
    hike = Hike("AA", rules="published")
    assert hike.refusal(hike.move(LODGE)) == act.TooFewTokens(1, 0)
    hike = Hike("SA", rules="published").go(LODGE)
    assert hike.legal() == [act.Swap(S, take) for take in (F, M, W, S)]


def test_old_water_swapped_for_new_fills_a_canteen_though_the_second_swap_is_declined():
    hike = Hike("W", rules="published", canteens=["Sun"]).go(LODGE, act.Swap(W, W), act.Done())
    assert hike.legal(act.Fill)


def test_under_rules_version_1_the_published_lodge_trades_a_pair():
    hike = Hike("SS", rules="published")
    hike.state.rules_version = 1
    assert hike.go(LODGE, act.Trade((S, S)), act.Receive((F, W))).pack == "FW"


def test_the_lodge_takes_nothing_until_the_trade_is_complete():
    hike = Hike("SW").go(LODGE, act.Trade((S, W)), act.Back())
    assert (hike.pack, hike.step) == ("SW", Step.LODGE)


def test_the_lodge_offers_no_kind_that_the_supply_lacks():
    hike = Hike("SW")
    hike.state.supply[F] = 0
    hike.go(LODGE, act.Trade((S, W)))
    assert hike.legal(act.Receive) == [act.Receive((M, M))]


def test_the_lookout_offers_reserving_visiting_and_gear():
    hike = Hike("FFS").go(LOOKOUT)
    assert hike.legal((act.Visit, act.Buy)) == [
        act.Visit(park("Congaree")),
        act.Buy(gear("Flashlight")),
    ]
    assert len(hike.legal(act.Reserve)) == 4


def test_the_lookout_gives_neither_the_marker_nor_the_first_buyers_discount():
    assert Hike().go(LOOKOUT, act.Reserve()).state.marker == 1
    hike = Hike("SS").go(LOOKOUT, act.Buy(gear("Park Pass")))
    assert (hike.pack, hike.state.buyers) == ("", 0)


def test_the_lookout_is_closed_with_nothing_to_reserve_or_afford():
    hike = Hike()
    hike.show(None, None, None)
    hike.state.park_deck.cards = []
    assert hike.refusal(hike.move(LOOKOUT)) == act.NothingToDo()


def river(pack, *others, **more):
    hike = Hike(pack, **more)
    hike.put(1, *others)
    return hike


@pytest.mark.parametrize(("pack", "left"), [("W", "SS"), ("A", "SS"), ("WA", "SSA")])
def test_the_river_copies_an_occupied_site_for_a_water_or_a_wildlife(pack, left):
    assert river(pack, HEAD, VALLEY).go(RIVER, act.Copy(VALLEY)).pack == left


def test_the_river_needs_its_water():
    hike = river("S", HEAD, VALLEY)
    assert hike.refusal(hike.move(RIVER)) == act.CannotPay((W,))


@pytest.mark.parametrize("others", [(HEAD, END), (HEAD, RIVER)])
def test_the_river_copies_neither_itself_nor_either_end(others):
    hike = river("WW", *others)
    assert hike.refusal(hike.move(RIVER)) == act.NothingToCopy()


def test_the_river_copies_your_other_hikers_site_but_not_the_one_just_left():
    hike = Hike("W")
    hike.put(0, HEAD, FOREST)
    assert hike.refusal(act.Move(FOREST, RIVER)) == act.NothingToCopy()
    assert hike.do(act.Move(HEAD, RIVER), act.Copy(FOREST)).pack == "F"


def test_a_river_copy_of_the_vista_takes_the_camera():
    hike = river("SSW", HEAD, VISTA).go(RIVER, act.Copy(VISTA), act.Photo())
    assert (hike.pack, hike.state.camera) == ("", 0)


def test_the_river_triggers_the_season_but_not_site_gear():
    own = ["Binoculars (Forest)", "Wide Angle Lens (Forest)", "Water Bottle (Forest)"]
    hike = river("W", HEAD, FOREST, own=own, canteens=["Sun"], of="Growth")
    assert hike.go(RIVER, act.Copy(FOREST)).pack == "FS"
    assert hike.turn_passed


def test_the_river_copies_only_an_action_that_can_be_taken_after_paying():
    hike = river("SW", FOREST, LODGE).go(RIVER)
    assert hike.refusal(act.Copy(LODGE)) == act.NothingToTrade(different=True)
    hike = river("SWA", FOREST, LODGE).go(RIVER, act.Copy(LODGE))
    assert (hike.pack, hike.step) == ("SW", Step.LODGE)


def test_a_prospect_tells_all_that_a_site_would_give():
    own = ["Binoculars (Forest)", "Water Bottle (Forest)", "Wide Angle Lens (Ocean)"]
    hike = river("", HEAD, FOREST, own=own, of="Growth")
    hike.weather(FOREST, "W")
    assert trail.prospect(hike.view, hike.me, FOREST) == trail.Prospect(
        W, (F,), (S,), (gear(own[0]),), bottles=1, photos=0, occupied=True
    )
    assert trail.prospect(hike.view, hike.me, OCEAN) == trail.Prospect(
        None, (W, W), (), (), bottles=0, photos=1, occupied=False
    )
