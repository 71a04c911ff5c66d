"""Hikers, the Campfire, Trail End and the token limit."""

import random
from collections import Counter

import pytest

from engine.game import NoSuchChoice, NotNow
from engine.parks import actions as act
from engine.parks import events as ev
from engine.parks.state import Step
from tests.engine.parks.hike import (
    END,
    FOREST,
    GAME,
    HEAD,
    LOOKOUT,
    OCEAN,
    RIVER,
    TRAIL,
    VALLEY,
    VISTA,
    WILDLIFE,
    A,
    F,
    Hike,
    S,
    W,
    canteen,
    gear,
    park,
    setup,
)
from tests.engine.playing import play_out


def test_two_hikers_on_one_spot_are_one_choice():
    moves = Hike("FW").legal()
    assert moves == [act.Move(HEAD, site) for site in TRAIL[1:] if site is not RIVER]


def test_hikers_never_go_back_or_stay_put():
    hike = Hike()
    hike.put(0, VALLEY, END)
    assert hike.refusal(act.Move(VALLEY, FOREST)) == NoSuchChoice()
    assert hike.refusal(act.Move(VALLEY, VALLEY)) == NoSuchChoice()


def test_only_the_player_whose_turn_it_is_may_act():
    assert GAME.offers(Hike().state, 1) == []


@pytest.mark.parametrize("seat", [0, 1], ids=["own hiker", "another's"])
def test_sharing_a_site_spends_the_campfire(seat):
    hike = Hike()
    hike.put(seat, HEAD, FOREST)
    hike.go(FOREST)
    assert (hike.pack, hike.me.campfire) == ("F", False)


def test_an_occupied_site_is_closed_once_the_campfire_is_out_but_trail_end_is_not():
    hike = Hike()
    hike.me.campfire = False
    hike.put(1, FOREST, END)
    assert hike.refusal(hike.move(FOREST)) == act.Occupied(FOREST)
    assert hike.go(END).step is Step.TRAIL_END


def test_sharing_trail_end_leaves_the_campfire_lit():
    hike = Hike()
    hike.put(1, HEAD, END)
    assert hike.go(END).me.campfire


@pytest.mark.parametrize(("rules", "lit"), [("basic", False), ("published", True)])
def test_trail_end_relights_the_campfire_only_under_the_published_rules(rules, lit):
    hike = Hike(rules=rules)
    hike.me.campfire = False
    assert hike.go(END).me.campfire is lit


def test_each_turn_is_its_own_wait_however_many_steps_it_has():
    hike = Hike()
    first = GAME.wait_number(hike.state)
    assert GAME.wait_number(hike.go(VISTA).state) == first
    assert GAME.wait_number(hike.do(act.DrawCanteen()).state) != first


def test_play_goes_clockwise_and_skips_a_player_with_both_hikers_home():
    hike = Hike(players=3)
    hike.put(1, END, END)
    assert hike.go(FOREST).seat == 2
    assert hike.go(VALLEY).seat == 0


@pytest.mark.parametrize("site", [HEAD, VALLEY])
def test_the_last_hiker_out_goes_straight_to_trail_end_and_acts_there(site):
    hike = Hike()
    hike.put(0, RIVER, END)
    hike.put(1, site, END)
    hike.go(END, act.Reserve())
    assert hike.seen(ev.CalledIn) == [ev.CalledIn(1, (site,))]
    assert (hike.seat, hike.step, hike.state.season) == (1, Step.TRAIL_END, 1)


def test_a_players_two_hikers_may_walk_on_alone_until_one_is_home():
    hike = Hike()
    hike.put(1, END, END)
    assert (hike.go(FOREST).seat, hike.step) == (0, Step.MOVE)
    hike.go(END, act.Reserve())
    assert hike.seen(ev.CalledIn) == [ev.CalledIn(0, (FOREST,))]


def test_the_seasons_first_to_reserve_at_trail_end_takes_the_marker():
    hike = Hike().go(END, act.Reserve(park("Zion"))).go(END, act.Reserve())
    assert hike.state.marker == 0
    assert hike.seen(ev.MarkerTaken) == [ev.MarkerTaken(0)]


def test_a_reserved_park_is_replaced_and_is_for_its_owner_alone():
    hike = Hike("FF")
    hike.give("FF", seat=1)
    hike.go(END, act.Reserve(park("Congaree")))
    assert len(hike.state.parks_on_show) == 3
    assert hike.go(END).refusal(act.Visit(park("Congaree"))) == NoSuchChoice()
    row = hike.do(act.Reserve()).state.park_row.copy()
    hike.go(END, act.Visit(park("Congaree")))
    assert (hike.me.reserved, hike.me.visited) == ((), (park("Congaree"),))
    assert hike.state.park_row == row


def test_reservations_are_unlimited_and_cost_no_points():
    hike = Hike()
    hike.me.reserved = tuple(range(20, 30))
    assert len(hike.go(LOOKOUT, act.Reserve()).me.reserved) == 11
    assert GAME.scores(hike.state)[0] == 0


def test_a_visit_pays_the_parks_icons_and_refills_its_slot():
    hike = Hike("FFFSW").go(END, act.Visit(park("Acadia")))
    assert (hike.pack, GAME.scores(hike.state)[0]) == ("F", 3)
    assert hike.seen(ev.ParkRevealed) == [ev.ParkRevealed(hike.state.park_row[0])]


@pytest.mark.parametrize(
    ("players", "paid"), [(2, [2, 3]), (3, [2, 3, 3]), (4, [2, 2, 3]), (5, [2, 2, 3])]
)
def test_the_first_buyers_at_trail_end_pay_one_less(players, paid):
    hike = Hike(players=players)
    for seat in range(len(paid)):
        hike.give("SSS", seat)
        hike.stock("Flashlight", "Park Pass", "Tent")
        hike.go(END, act.Buy(gear("Tent")))
    assert [len(bought.paid) for bought in hike.seen(ev.Bought)] == paid


def test_the_gear_row_refills_after_a_purchase():
    hike = Hike().go(END, act.Buy(gear("Flashlight")))
    assert hike.seen(ev.GearRevealed) == [ev.GearRevealed(hike.state.gear_on_show[0])]
    assert len(hike.state.gear_on_show) == 3


def test_trail_end_demands_an_action_unless_none_can_be_completed():
    assert Hike().go(END).refusal(act.Done()) == NotNow()
    hike = Hike()
    hike.show(None, None, None)
    hike.state.park_deck.cards, hike.state.buyers = [], 1
    assert hike.go(END).seen(ev.NoAction) == [ev.NoAction(0, END)]
    assert hike.turn_passed


def test_a_player_discards_down_to_twelve_at_the_end_of_the_turn():
    hike = Hike("F" * 12).go(VALLEY)
    assert hike.legal() == [act.Discard(F), act.Discard(S)]
    assert hike.do(act.Discard(F), act.Discard(S)).pack == "F" * 11 + "S"
    assert hike.turn_passed


def test_photos_and_water_on_canteens_do_not_count_toward_the_twelve():
    hike = Hike("F" * 10, canteens=["Mountain"])
    hike.me.photos = 3
    hike.go(OCEAN, act.Fill(canteen("Mountain Canteen")))
    assert len(hike.pack) == 12
    assert hike.turn_passed


def test_the_routine_takes_a_sole_way_on_but_never_begins_a_turn():
    hike = Hike().go(VISTA)
    assert GAME.routine(hike.view, hike.legal()) == act.DrawCanteen()
    hike = Hike("SS").go(VISTA)
    assert GAME.routine(hike.view, hike.legal()) is None
    hike = Hike()
    hike.put(0, RIVER, END)
    assert len(hike.legal()) == 1
    assert GAME.routine(hike.view, hike.legal()) is None


@pytest.mark.parametrize(
    ("site", "action", "reveals"),
    [
        (VISTA, act.DrawCanteen(), True),
        (END, act.Reserve(), True),
        (END, act.Reserve(park("Zion")), True),
        (END, act.Visit(park("Congaree")), True),
        (END, act.Buy(gear("Flashlight")), True),
        (VISTA, act.Photo(), False),
        (WILDLIFE, act.Swap(F, A), False),
    ],
)
def test_only_a_turn_that_shows_a_new_card_reveals_anything(site, action, reveals):
    assert any(e.reveals for e in Hike("FF").go(site, action).events) is reveals


@pytest.mark.parametrize("players", [1, 3, 5])
def test_public_events_account_for_every_token_in_every_pack(players):
    state, _ = setup(players)
    packs = [Counter() for _ in range(players)]
    for *_, events in play_out(GAME, state, players, random.Random(players)):
        for told in (e for e in events if e.visible_to(None)):
            match told:
                case ev.Gained(seat, got):
                    packs[seat].update(got)
                case ev.Traded(seat, gave, got):
                    packs[seat].subtract(gave)
                    packs[seat].update(got)
                case ev.Filled(seat, bottle=False):
                    packs[seat][W] -= 1
                case ev.Discarded(seat, token):
                    packs[seat][token] -= 1
                case ev.TokensLost(lost):
                    packs[0].subtract(lost)
                case ev.Visited() | ev.Bought() | ev.PhotoTaken() | ev.Copied():
                    packs[told.seat].subtract(told.paid)
        assert packs == [Counter(player.pack) for player in state.players]
