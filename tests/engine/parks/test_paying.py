"""Prices, the natural payment and the other ways to pay."""

import random
from collections import Counter
from itertools import product

import pytest

from engine.game import NoSuchChoice
from engine.parks import actions as act
from engine.parks import paying, prices
from engine.parks.cards import tally
from tests.engine.parks.hike import (
    CARDS,
    END,
    FOREST,
    GAME,
    HEAD,
    LOOKOUT,
    RIVER,
    VISTA,
    A,
    F,
    Hike,
    S,
    W,
    gear,
    letters,
    park,
    tokens,
)

PARK, GEAR, PHOTO = act.Item.PARK, act.Item.GEAR, act.Item.PHOTO
ACADIA = park("Acadia")  # FFSW


def test_the_natural_payment_spends_wildlife_last():
    assert Hike("FSWAA").go(END, act.Visit(ACADIA)).pack == "A"


def test_a_refusal_says_what_is_short():
    assert Hike("FS").go(END).refusal(act.Visit(ACADIA)) == act.CannotPay((F, W))
    assert Hike("FSA").go(END).refusal(act.Visit(ACADIA)) == act.CannotPay((W,))
    assert Hike("S").go(LOOKOUT).refusal(act.Buy(gear("Tent"))) == act.CannotPay((S, S))


def test_any_other_legal_payment_can_be_chosen():
    hike = Hike("FFSWA").go(END)
    first, *others = hike.ways(PARK, ACADIA)
    assert (first, set(others)) == ("FFSW", {"FSWA", "FFWA", "FFSA"})
    hike.do(act.PayFor(PARK, ACADIA))
    assert hike.refusal(act.Pay(tally(tokens("FSAA")))) == NoSuchChoice()
    assert hike.do(act.Pay(tally(tokens("FSWA")))).pack == "F"
    assert hike.me.visited == (ACADIA,)


def test_backing_out_of_a_payment_changes_nothing():
    hike = Hike("FFSWA").go(END)
    before = GAME.save(hike.state)
    assert GAME.save(hike.do(act.PayFor(PARK, ACADIA), act.Back()).state) == before


def test_no_other_payment_is_offered_when_there_is_only_one():
    assert not Hike("FFSW").go(END).legal(act.PayFor)
    assert not Hike("SSS").go(VISTA).legal(act.PayFor)


def test_wildlife_pays_for_gear():
    hike = Hike("SSA").go(LOOKOUT)
    assert hike.ways(GEAR, gear("Park Pass")) == ["SS", "SA"]
    assert hike.do(act.Buy(gear("Tent"))).pack == ""


def test_wildlife_may_pay_the_river_in_place_of_water():
    hike = Hike("WA")
    hike.put(1, HEAD, FOREST)
    hike.go(RIVER, act.PayFor(act.Item.RIVER, FOREST), act.Pay(tally((A,))))
    assert hike.pack == "FW"


@pytest.mark.parametrize(
    ("pack", "left"), [("FFFSWA", "FFFA"), ("SWWWW", "SWW"), ("FFFMA", "FMA"), ("FAA", "A")]
)
def test_a_photo_naturally_takes_spare_sun_and_water_first_and_wildlife_last(pack, left):
    assert Hike(pack).go(VISTA, act.Photo()).pack == left


def test_a_photo_may_be_paid_with_any_two_tokens():
    assert set(Hike("FSSA").go(VISTA).ways(PHOTO)) == {"SS", "FS", "SA", "FA"}


def test_prices_can_be_read_from_a_view():
    hike = Hike("FSA", own=["Trail Map (Water)", "Flashlight"])
    view, tent = hike.view, gear("Tent")
    assert prices.park_price(view, hike.me, ACADIA) == (F, F, S)
    assert paying.natural_payment(view, hike.me, act.Visit(ACADIA)) == (F, S, A)
    assert paying.natural_payment(view, hike.me, act.Visit(park("Zion"))) is None
    assert prices.gear_price(view, hike.me, tent, LOOKOUT) == (S, S)
    assert prices.gear_price(view, hike.me, tent, END) == (S,)


def test_offers_and_payments_agree_with_trying_every_token_on_every_icon():
    rng = random.Random(0)
    swaps = {
        "Sunscreen (Forest)": "SF",
        "Sunscreen (Mountain)": "SM",
        "Rain Gear (Forest)": "WF",
        "Rain Gear (Mountain)": "WM",
    }
    affordable = 0
    for _ in range(300):
        own, card = rng.sample(sorted(swaps), rng.randrange(4)), rng.choice(CARDS.parks)
        hike = Hike("".join(rng.choices("FMSSWWA", k=rng.randrange(3, 11))), own=own)
        hike.show(card.name, None, None)
        payers = [
            [icon, "A", *(swaps[name][0] for name in own if swaps[name][1] == icon)]
            for icon in letters(card.icons)
        ]
        held = Counter(hike.pack)
        expected = {letters(tokens(way)) for way in product(*payers) if Counter(way) <= held}
        visit = act.Visit(park(card.name))
        found = [letters(way) for way in paying.payments(hike.view, hike.me, visit)]
        assert sorted(found) == sorted(expected)
        hike.go(END)
        assert (visit in hike.legal()) is bool(expected)
        assert (act.PayFor(PARK, visit.park) in hike.legal()) is (len(expected) > 1)
        if found:
            affordable += 1
            assert found[0].count("A") == min(way.count("A") for way in expected)
    assert affordable > 50
