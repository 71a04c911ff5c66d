"""Each kind of Gear."""

import pytest

from engine.parks import actions as act
from engine.parks import events as ev
from engine.parks import prices
from tests.engine.parks.hike import (
    END,
    FOREST,
    HEAD,
    LOOKOUT,
    MOUNTAIN,
    OCEAN,
    VALLEY,
    WILDLIFE,
    A,
    F,
    Hike,
    W,
    canteen,
    gear,
    letters,
    park,
)

SITES = [FOREST, MOUNTAIN, VALLEY, OCEAN]


def price(name, *own, of=None):
    hike = Hike(own=own, of=of)
    return letters(prices.park_price(hike.view, hike.me, park(name)))


@pytest.mark.parametrize(
    ("card", "name", "costs"),
    [
        ("Trail Map (Sun)", "American Samoa", "FFSWW"),
        ("Trail Map (Water)", "American Samoa", "FFSSW"),
        ("Compass (Sun)", "American Samoa", "FFWW"),
        ("Compass (Water)", "American Samoa", "FFSS"),
        ("Compass (Sun and Water)", "American Samoa", "FFSW"),
        ("Journal (Forest)", "Theodore Roosevelt", "FMM"),
        ("Journal (Mountain)", "Theodore Roosevelt", "FFM"),
    ],
)
def test_maps_compasses_and_journals_make_parks_cheaper(card, name, costs):
    assert price(name, card) == costs


def test_park_discounts_add_up_and_stop_at_zero_for_each_kind():
    assert price("Zion", "Trail Map (Sun)", "Compass (Sun)", of="Starlight") == "FM"
    assert price("Acadia", "Compass (Sun)", "Compass (Water)") == "FF"


def test_a_park_can_be_free():
    hike = Hike(own=["Journal (Forest)"] * 2).go(END, act.Visit(park("Congaree")))
    assert hike.seen(ev.Visited) == [ev.Visited(0, park("Congaree"), ())]


@pytest.mark.parametrize(
    ("name", "site", "gives"),
    [
        *[("Binoculars", site, "A") for site in SITES],
        *[("Sleeping Bag", site, "SSS") for site in SITES[:2]],
        *[("Water Filter", site, "WWW") for site in SITES[:2]],
    ],
)
def test_binoculars_sleeping_bags_and_filters_give_their_tokens_instead(name, site, gives):
    card = f"{name} ({site.title()})"
    assert Hike(own=[card]).go(site, act.Gather(gear(card))).pack == gives


def test_instead_gear_is_optional_and_works_only_at_its_site():
    assert Hike(own=["Binoculars (Forest)"]).go(FOREST, act.Gather()).pack == "F"
    assert Hike(own=["Binoculars (Forest)"]).go(MOUNTAIN).turn_passed


def test_instead_gear_asks_nothing_when_the_supply_lacks_its_token():
    hike = Hike(own=["Binoculars (Forest)"])
    hike.state.supply[A] = 0
    assert hike.go(FOREST).pack == "F"
    assert hike.turn_passed


def test_one_instead_gear_is_used_at_most_and_the_bottle_and_lens_add_to_it():
    names = ["Binoculars", "Sleeping Bag", "Water Bottle", "Wide Angle Lens"]
    hike = Hike(own=[f"{name} (Forest)" for name in names], canteens=["Mountain"])
    hike.go(FOREST, act.Gather(gear("Sleeping Bag (Forest)")))
    assert not hike.legal(act.Gather)
    hike.do(act.Fill(canteen("Mountain Canteen")), act.Photo())
    assert (hike.pack, hike.me.photos) == ("MS", 1)
    assert hike.turn_passed


@pytest.mark.parametrize(
    ("site", "of", "left"),
    [(LOOKOUT, None, "S"), (LOOKOUT, "Wind", "SS"), (END, None, "SS"), (END, "Wind", "SSS")],
)
def test_the_flashlight_makes_gear_cheaper_and_stacks_with_other_discounts(site, of, left):
    assert Hike("SSS", own=["Flashlight"], of=of).go(site, act.Buy(gear("Tent"))).pack == left


def test_gear_never_costs_less_than_nothing():
    hike = Hike("S", own=["Flashlight"], of="Wind")
    assert hike.go(END, act.Buy(gear("Park Pass"))).pack == "S"


def buy(name, pack):
    hike = Hike(pack)
    hike.stock(name, "Park Pass", "Tent")
    return hike.go(LOOKOUT, act.Buy(gear(name)))


def test_buying_a_water_bottle_draws_a_canteen():
    assert len(buy("Water Bottle (Ocean)", "SS").me.canteens) == 1


@pytest.mark.parametrize("site", SITES)
def test_a_water_bottle_fills_a_canteen_from_the_supply_at_its_site(site):
    hike = Hike(own=[f"Water Bottle ({site.title()})"], canteens=["Forest"]).go(site)
    pack, supply = hike.pack, hike.state.supply[W]
    hike.do(act.Fill(canteen("Forest Canteen")))
    assert (hike.pack, hike.state.supply[W]) == ("F" + pack, supply - 1)


def test_a_water_bottle_fills_only_one_and_none_from_an_empty_supply():
    hike = Hike(own=["Water Bottle (Forest)"], canteens=["Sun", "Sun"])
    assert hike.go(FOREST, act.Fill(canteen("Sun Canteen"))).turn_passed
    hike = Hike(own=["Water Bottle (Forest)"], canteens=["Sun"])
    hike.state.supply[W] = 0
    assert hike.go(FOREST).turn_passed


def test_buying_a_lens_allows_a_photo_without_the_camera():
    hike = buy("Wide Angle Lens (Ocean)", "FFSS").do(act.Photo())
    assert (hike.pack, hike.me.photos, hike.state.camera) == ("", 1, 1)


@pytest.mark.parametrize("site", SITES)
def test_a_lens_allows_one_photo_at_its_site(site):
    hike = Hike("SSSS", own=[f"Wide Angle Lens ({site.title()})"]).go(site, act.Photo())
    assert (hike.me.photos, hike.state.camera) == (1, 1)
    assert hike.turn_passed


def test_the_camera_cuts_a_lens_photo_to_one_token():
    hike = Hike(own=["Wide Angle Lens (Valley)"])
    hike.state.camera = 0
    assert hike.go(VALLEY, act.Photo()).pack == "S"


def test_a_lens_photo_is_optional_and_not_asked_about_when_out_of_reach():
    assert Hike(own=["Wide Angle Lens (Valley)"]).go(VALLEY, act.Done()).pack == "SS"
    assert Hike(own=["Wide Angle Lens (Forest)"]).go(FOREST).turn_passed


@pytest.mark.parametrize("site", [LOOKOUT, END])
def test_the_park_pass_allows_one_more_paid_visit_after_the_refill_and_does_not_chain(site):
    hike = Hike("FFFFMMSW", own=["Park Pass"])
    hike.state.park_deck.cards = [park("Mammoth Cave")]
    hike.go(site, act.Visit(park("Congaree")), act.Visit(park("Mammoth Cave")))
    assert hike.pack == "FFSW"  # enough for Acadia
    assert hike.turn_passed


def test_the_park_pass_follows_only_a_visit():
    assert Hike("FF", own=["Park Pass"]).go(END, act.Reserve()).turn_passed


@pytest.mark.parametrize(
    ("card", "name", "pack"),
    [
        ("Sunscreen (Forest)", "Sequoia", "FSSS"),
        ("Sunscreen (Mountain)", "Denali", "SSSS"),
        ("Rain Gear (Forest)", "Sequoia", "WWWW"),
        ("Rain Gear (Mountain)", "Denali", "MMWW"),
    ],
)
def test_sunscreen_and_rain_gear_pay_for_any_number_of_icons_one_for_one(card, name, pack):
    hike = Hike(pack, own=[card])
    hike.show(name, "Acadia", "Zion")
    assert hike.go(END, act.Visit(park(name))).pack == ""


def test_a_sun_discount_does_not_become_a_forest_discount_through_sunscreen():
    hike = Hike("S", own=["Sunscreen (Forest)", "Compass (Sun)"]).go(END)
    assert hike.refusal(act.Visit(park("Congaree"))) == act.CannotPay((F,))


def test_the_tent_spends_the_campfire_as_a_turn_to_use_a_site_again():
    hike = Hike(own=["Tent"])
    hike.put(0, HEAD, VALLEY)
    assert hike.legal(act.Tent) == [act.Tent(VALLEY)]
    hike.do(act.Tent(VALLEY))
    assert (hike.pack, hike.me.campfire, hike.me.hikers) == ("SS", False, (0, 3))
    assert hike.turn_passed
    assert hike.again().refusal(act.Tent(VALLEY)) == act.CampfireOut()


def test_the_tent_is_no_use_at_trail_end_or_where_the_action_is_out_of_reach():
    hike = Hike(own=["Tent"])
    hike.put(0, WILDLIFE, END)
    assert not hike.legal(act.Tent)
