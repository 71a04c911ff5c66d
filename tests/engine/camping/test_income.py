import pytest

from engine.camping.actions import Spot
from engine.camping.cards import CABIN, CAMPER, GUESTS, PREMIUM, TENT, Project


@pytest.mark.parametrize(("guest", "rent"), [(TENT, 5), (CAMPER, 10), (PREMIUM, 15), (CABIN, 15)])
def test_a_guest_on_its_own_kind_of_tile_pays_rent(t, guest, rent):
    t.camps[1].score, t.camp.score = 0, 50  # in the lead, so no Fundraising
    t.start_drawing(guest).draw(guest, to=0)
    sheet = t.end_season()
    assert (sheet.income, sheet.sites, t.camp.money) == (rent, 1, 100 + rent)


@pytest.mark.parametrize(("guest", "tile"), [(TENT, CAMPER), (TENT, PREMIUM), (CAMPER, PREMIUM)])
def test_a_guest_on_another_kind_of_tile_scores_but_earns_nothing(t, guest, tile):
    t.start_drawing(tile).draw(guest, to=0)
    sheet = t.end_season()
    assert (sheet.income, sheet.points) == (0, 1)


def test_guests_in_overflow_neither_score_nor_earn(t):
    t.start_drawing(*GUESTS).draw(*GUESTS, to=Spot.OVERFLOW)
    sheet = t.end_season()
    assert (sheet.income, sheet.points) == (0, 0)


def test_picnic_areas_make_tents_pay_10_on_tent_tiles_only(t):
    t.complete(Project.PICNIC)
    t.start_drawing(TENT, CAMPER).draw(TENT, TENT, to=0)
    t.draw(TENT, to=1)
    assert t.end_season().income == 20


@pytest.mark.parametrize(
    ("name", "guest"), [("Camper rent", CAMPER), ("Premium rent", PREMIUM), ("Cabin rent", CABIN)]
)
def test_a_rent_amenity_adds_5_for_each_paying_guest_of_its_kind_from_the_season_built(
    t, name, guest
):
    t.build(name)
    t.start_drawing(*GUESTS)
    for tile, kind in enumerate(GUESTS):
        t.draw(*[kind] * (3 if kind is guest else 1), to=tile)
    rents = {TENT: 5, CAMPER: 10, PREMIUM: 15, CABIN: 15}
    assert t.end_season().income == 45 + 2 * rents[guest] + 3 * 5


def test_a_rent_amenity_adds_nothing_for_a_guest_who_does_not_pay(t):
    t.own("Camper rent")
    t.start_drawing(PREMIUM).draw(CAMPER, to=0)
    t.draw(CAMPER, to=Spot.OVERFLOW)
    assert t.end_season().income == 0


def test_rent_amenities_stack(t):
    t.own("Camper rent", "Camper rent again")
    t.start_drawing(CAMPER).draw(CAMPER, to=0)
    assert t.end_season().income == 20


def test_three_cabins_on_a_premium_tile_make_six_points_and_45(t):
    t.complete(Project.WATER)
    t.start_drawing(PREMIUM).draw(CABIN, CABIN, CABIN, to=0)
    sheet = t.end_season()
    assert (sheet.points, sheet.income, sheet.correct_tiles, sheet.most_premiums) == (6, 45, 0, 0)


def test_a_cabin_on_a_premium_tile_gets_the_cabin_amenity_and_not_the_premium_one(t):
    t.complete(Project.WATER)
    t.own("Cabin rent", "Premium rent")
    t.start_drawing(PREMIUM).draw(CABIN, to=0)
    assert t.end_season().income == 20
