"""Simultaneous play: two waits a season, sealed choices, and luck that ignores the clock."""

import random
from collections import Counter

import pytest

from engine.camping import actions as act
from engine.camping import events as ev
from engine.camping.cards import CABIN, GUESTS, TENT, Project
from engine.camping.state import Phase, Sitting, Step
from tests.engine.camping.tabletop import CARD, GAME, Tabletop


def phase(t):
    return GAME.view(t.state, None).phase


def test_a_season_has_two_waits(t):
    waits, rng = [GAME.wait_number(t.state)], random.Random(0)
    while waiting := GAME.waiting(t.state):
        legal = GAME.without_take_backs(t.legal(seat=waiting[0]))
        t.do(rng.choice([a for a in legal if a != act.Build(CARD["Exchanger"])]), seat=waiting[0])
        waits.append(GAME.wait_number(t.state))
    assert waits == sorted(waits)
    assert len(set(waits[:-1])) == 6 * 2


def test_a_seat_goes_from_upkeep_to_its_amenity_and_from_its_rolls_to_its_bag_without_waiting(t):
    t.do(act.Done(), act.Pass())
    assert (GAME.waiting(t.state), phase(t)) == ([1], Phase.UPKEEP)
    t.do(act.Done(), seat=1)
    assert phase(t) is Phase.AMENITY
    t.do(act.Pass(), seat=1)
    t.do(act.Roll(), act.Roll(), act.Done())
    assert (GAME.waiting(t.state), phase(t)) == ([1], Phase.MAINTENANCE)
    t.do(act.Roll(), act.Roll(), seat=1)
    assert phase(t) is Phase.GUESTS


def test_phases_without_a_decision_pass_by_themselves_and_leave_a_picture(t):
    events = t.end_winter()
    for seat in (0, 1):
        events += t.do(act.Roll(), act.Roll(), act.Done(), seat=seat)
    passed = [event.view for event in events if isinstance(event, ev.PhasePassed)]
    assert [view.phase for view in passed] == [2, 3, 5, 6]
    assert [len(view.seats[0].camp.sheets) for view in passed] == [0, 0, 0, 1]
    assert all(view.me is None and view.season == 1 for view in passed)


def test_a_sealed_choice_has_no_effect_until_all_are_revealed_together(t):
    t.hold("Cash 20")
    t.do(act.Done(), act.Build(CARD["Cash 20"]))
    assert (t.camp.money, t.camp.built, t.camp.bag[TENT]) == (100, [], 4)
    events = t.do(act.Done(), act.Invite(CABIN), seat=1)
    assert [event for event in events if isinstance(event, ev.Played)] == [
        ev.Played(0, CARD["Cash 20"], None),
        ev.Played(1, None, CABIN),
    ]
    assert (t.camp.money, t.camp.bag[TENT], t.camps[1].bag[CABIN]) == (120, 5, 2)


def test_a_choice_can_be_changed_until_the_last_seat_is_ready(t):
    t.hold("Remover", "Room 1")
    t.do(act.Done(), act.Build(CARD["Remover"]), *[act.RemoveToken(TENT)] * 2)
    t.do(act.Back(Phase.AMENITY), act.Build(CARD["Room 1"]))
    t.end_winter()
    assert (t.camp.built, t.camp.bag[TENT]) == ([CARD["Room 1"]], 5)
    assert not t.legal(act.Back)


def test_going_back_to_upkeep_unseals_the_choice_and_keeps_what_was_drawn(t):
    t.hold("Room 1")
    t.do(act.BuyAmenity(), act.Done(), act.Build(CARD["Room 1"]), act.Back(Phase.UPKEEP))
    t.do(act.Done(), act.Pass(), seat=1)
    assert (GAME.waiting(t.state), len(t.me.hand), t.camp.money) == ([0], 2, 90)
    t.end_winter()
    assert t.camp.built == []


def test_a_bonus_exchange_is_asked_after_the_reveal_and_holds_up_the_new_season(t):
    t.hold("Exchanger")
    t.do(act.Done(), act.Build(CARD["Exchanger"]))
    assert not t.legal(act.ExchangeBonus)
    winter = GAME.wait_number(t.state)
    t.end_winter()
    assert (GAME.waiting(t.state), t.state.new_seasons, t.legal(seat=1)) == ([0], [], [])
    assert GAME.wait_number(t.state) != winter
    t.do(act.Pass())
    assert len(t.state.new_seasons) == 1


@pytest.mark.parametrize(("cabins", "asked_again"), [(2, True), (3, False)])
def test_removals_are_asked_again_only_if_online_marketing_took_a_marked_token(
    t, cabins, asked_again
):
    t.fill_bag(cabin=cabins)
    t.hold("Remover")
    t.do(act.Done(), act.Build(CARD["Remover"]), act.RemoveToken(CABIN), act.Pass())
    t.complete(Project.MARKETING, seat=1)
    t.do(act.Market(0), act.KeepTokens(()), seat=1)
    t.end_winter()
    assert Counter(t.camp.bag) == Counter(animal=1)
    assert (t.me.step is Step.REMOVE) == asked_again
    if asked_again:
        assert t.state.new_seasons == []
        t.do(*t.legal(act.RemoveToken), act.Pass())
        assert not any(t.camp.bag.values())
    assert t.state.sitting is Sitting.SUMMER


def summer_luck(order):
    t = Tabletop(3)
    for seat in range(3):
        t.lay(*GUESTS, seat=seat)
    t.end_winter()
    luck = {0: [], 1: [], 2: []}
    while t.state.season == 1:
        seat = order(GAME.waiting(t.state))
        events = t.do(t.legal(seat=seat)[0], seat=seat)
        luck[seat] += [event for event in events if isinstance(event, ev.Rolled | ev.Drew)]
    return luck


def test_a_seats_rolls_and_draws_do_not_depend_on_who_clicks_first():
    luck = summer_luck(min)
    assert luck == summer_luck(max) == summer_luck(random.Random(0).choice)
    outcomes = {tuple(e.token for e in own if isinstance(e, ev.Drew)) for own in luck.values()}
    assert len(outcomes) == 3


def test_buying_cards_changes_no_roll_and_no_new_season_card():
    def luck(purchases):
        t = Tabletop()
        t.do(*[act.BuyAmenity()] * purchases)
        for _ in range(5):
            t.end_season()
        t.end_winter()
        return t.state.new_seasons, t.do(act.Roll(), act.Roll(), act.Draw())

    assert luck(0) == luck(3)


def test_judging_an_opening_roll_is_maintenance_and_judging_a_later_one_is_not():
    t = Tabletop(1)
    t.complete(Project.STAFF)
    t.end_winter()
    t.fill_bag(maintenance=1)
    for action, expected in [(act.Roll(), 4), (act.Roll(), 4), (act.Draw(), 5)]:
        t.do(action)
        assert phase(t) == expected
        t.do(act.Die(act.Verdict.ACCEPT))
