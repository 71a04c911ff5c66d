"""Hands, Bonus cards and sealed choices reach only their owner, and no guess at them is unsound."""

import random

import pytest

from engine.camping import actions as act
from engine.camping import events as ev
from engine.camping.cards import CABIN, TENT, Project
from engine.camping.state import Step
from engine.game import Options
from tests.engine.camping.probe import redeal
from tests.engine.camping.tabletop import CARD, CARDS, GAME, Tabletop
from tests.engine.playing import playthrough, spread, tables


def seen_by_others(hand, *actions):
    t = Tabletop()
    t.hold(*hand)
    events = t.do(*actions)
    return [
        (GAME.view(t.state, viewer), [event for event in events if event.visible_to(viewer)])
        for viewer in (1, None)
    ]


def test_others_see_the_same_whatever_is_sealed():
    remove = [act.Build(CARD["Remover"]), act.RemoveToken(TENT), act.RemoveToken(CABIN)]
    passed = seen_by_others(["Room 1"], act.Done(), act.Pass())
    assert seen_by_others(["Cash 20"], act.Done(), act.Build(CARD["Cash 20"])) == passed
    assert seen_by_others(["Exchanger"], act.Done(), act.Build(CARD["Exchanger"])) == passed
    assert seen_by_others(["Remover"], act.Done(), *remove) == passed
    assert seen_by_others(["Pool"], act.Done(), act.Invite(TENT)) == passed


def test_others_cannot_tell_that_tokens_are_being_marked():
    marking = [act.Done(), act.Build(CARD["Remover"]), act.RemoveToken(TENT)]
    assert seen_by_others(["Remover"], *marking) == seen_by_others(["Pool"], act.Done())


def test_others_see_that_a_pair_was_discarded_but_not_which():
    def discarding(*names):
        return seen_by_others(names, *(act.Discard(CARD[name]) for name in names))

    assert discarding("Pool", "Room 1") == discarding("Remover", "Room 2")


def test_a_player_with_nothing_to_build_is_still_asked(t):
    t.do(act.Done())
    assert GAME.waiting(t.state) == [0, 1]


def test_the_deal_is_told_to_each_owner_alone():
    state, events = GAME.setup(CARDS, Options(), 2, "test")
    assert [event for event in events if event.visible_to(None)] == [ev.SeasonOpened(1)]
    assert [event for event in events if event.visible_to(1)][1:] == [
        ev.AmenitiesDealt(1, tuple(state.players[1].hand)),
        ev.BonusesDrawn(1, tuple(state.players[1].offered)),
    ]


def test_cards_drawn_later_are_told_to_their_owner_alone(t):
    t.camp.loose = 2
    events = t.do(act.BuyAmenity(), act.Work(Project.APP, 2))
    events += t.do(t.legal()[0])
    assert [event for event in events if event.visible_to(1)] == [
        ev.AmenityBought(0),
        ev.Worked(0, Project.APP, 2),
        ev.Completed(0, Project.APP),
    ]


def test_everyone_can_see_what_a_bag_holds(t):
    assert GAME.view(t.state, None).seats[1].camp.bag[TENT] == 4


def test_a_move_that_can_be_undone_tells_nothing_of_what_is_hidden():
    [table] = (table for table in tables(GAME) if table.players == 3)
    moments, rng, compared = playthrough(table), random.Random(0), 0
    for moment in spread(moments, each=4):
        for action in GAME.legal(moment.state(), 0):
            redealt = moment.state()
            redeal(redealt, 0, rng)
            real, other = (GAME.apply(state, 0, action) for state in (moment.state(), redealt))
            # An event that brings something to light says so, which is what rules out undo.
            if not any(event.reveals for event in real):
                assert real == other
                compared += 1
    assert compared


@pytest.mark.parametrize("choice", [act.Build(CARD["Room 1"]), act.Invite(CABIN)])
def test_in_a_sample_last_winters_choice_is_not_played_again(t, choice):
    t.hold(*["Room 1"] * isinstance(choice, act.Build))
    t.do(act.Done(), choice)
    t.end_winter()
    t.state = GAME.strategy.sample(GAME.view(t.state, 1), "sample")
    camp = t.state.players[0].camp
    bag = camp.bag.copy()
    for seat in (0, 1):
        GAME.perform(t.state, seat, act.Done())
    t.end_winter()
    assert (t.state.players[0].step, camp.bag) == (Step.ROLL, bag)
