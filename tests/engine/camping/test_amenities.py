"""Trading and building Amenities, and their abilities. Those that pay rent are in test_income."""

from collections import Counter

import pytest

from engine.camping import actions as act
from engine.camping.campground import capacity
from engine.camping.cards import ANIMAL, CABIN, GUESTS, MAINTENANCE, PROJECT, TENT, Project
from engine.camping.state import Phase, Sitting, Step
from engine.game import NoSuchChoice, NotNow
from tests.engine.camping.tabletop import CARD, CARDS


def bag(t):
    return Counter(t.camp.bag)


def test_an_amenity_is_drawn_for_10_and_a_hand_has_no_limit(t):
    assert t.cost(*[act.BuyAmenity()] * 20) == 200
    assert len(set(t.me.hand)) == 20


def test_two_cards_from_the_hand_give_a_project_token_as_often_as_you_like(t):
    t.do(*[act.BuyAmenity()] * 4)
    cards = t.me.hand.copy()
    t.do(*map(act.Discard, cards))
    assert (t.camp.money, t.camp.loose, t.me.hand) == (60, 2, [])
    assert t.state.amenity_deck.discards == cards


def test_buying_a_pair_to_discard_unseen_gives_a_project_token_for_20(t):
    t.hold("Pool")
    assert t.cost(act.Discard()) == 20
    assert (t.camp.loose, t.me.hand) == (1, [CARD["Pool"]])
    assert len(t.state.amenity_deck.discards) == 2
    t.state.amenity_deck.cards, t.state.amenity_deck.discards = [CARD["Room 1"]], []
    assert t.refusal(act.Discard()) == act.DeckEmpty()


def test_one_card_is_not_a_pair(t):
    t.hold("Pool")
    assert t.refusal(act.Discard(CARD["Pool"])) == act.NeedsTwoCards()
    t.hold("Room 1")
    t.do(act.Discard(CARD["Pool"]))
    assert t.refusal(act.Discard(CARD["Pool"])) == NoSuchChoice()


def test_a_half_made_discard_can_be_called_off(t):
    t.hold("Pool", "Room 1")
    t.do(act.Discard(CARD["Pool"]), act.Back(Phase.UPKEEP), act.Discard(CARD["Room 1"]))
    assert (len(t.me.hand), t.camp.loose) == (2, 0)


def test_removing_a_built_amenity_pays_10_and_ends_its_ability_and_stars_but_not_its_tokens(t):
    t.build("Room 2")
    t.end_season()
    t.do(act.RemoveAmenity(CARD["Room 2"]))
    assert (t.camp.money, capacity(CARDS, t.camp), t.camp.bag[TENT]) == (110, 3, 5)
    assert t.state.amenity_deck.discards == [CARD["Room 2"]]
    assert t.end_game().stars == 0


def test_removing_an_amenity_leaves_its_one_time_gain(t):
    t.build("Cash 20")
    t.end_season()
    t.do(act.RemoveAmenity(CARD["Cash 20"]))
    assert t.camp.money == 130


def test_a_card_in_hand_cannot_be_removed_for_money(t):
    t.hold("Pool")
    assert t.refusal(act.RemoveAmenity(CARD["Pool"])) == NotNow()


def test_an_empty_deck_is_made_anew_from_the_discards_and_then_closes(t):
    deck = t.state.amenity_deck
    deck.cards, deck.discards = [], [CARD["Pool"]]
    t.do(act.BuyAmenity())
    assert t.me.hand == [CARD["Pool"]]
    assert t.refusal(act.BuyAmenity(), seat=1) == act.DeckEmpty()
    assert t.camps[1].money == 100


def test_the_swimming_pool_is_refused_in_season_one(t):
    t.hold("Pool")
    t.do(act.Done())
    assert t.refusal(act.Build(CARD["Pool"])) == act.TooEarly(2)


@pytest.mark.parametrize("season", range(2, 7))
def test_from_season_two_the_swimming_pool_adds_its_tokens_once_to_its_builders_bag(t, season):
    t.state.season, before = season, bag(t)
    t.build("Pool")
    t.end_season()
    t.end_winter()
    assert bag(t) == before + Counter(premium=3, maintenance=2)
    assert Counter(t.camps[1].bag) == before
    assert (t.camp.built, t.me.hand) == ([CARD["Pool"]], [])


def test_a_project_finished_this_winter_unlocks_a_card_at_once(t):
    build = act.Build(CARD["Needs water"])
    t.hold("Needs water")
    t.do(act.Done())
    assert t.refusal(build) == act.NeedsProject(Project.WATER)
    t.do(act.Back(Phase.UPKEEP))
    t.complete(Project.WATER)
    t.do(act.Done(), build)
    t.end_winter()
    assert t.camp.built == [build.card]


def test_a_card_with_a_season_and_a_project_needs_both(t):
    t.hold("Late water")
    t.complete(Project.WATER)
    t.do(act.Done())
    assert t.refusal(act.Build(CARD["Late water"])) == act.TooEarly(2)


def test_only_one_amenity_is_built_in_a_season(t):
    t.hold("Room 1", "Room 2")
    t.do(act.Done(), act.Build(CARD["Room 1"]))
    assert t.refusal(act.Build(CARD["Room 2"])) == NotNow()


def test_a_player_who_could_build_may_pass_but_gets_no_guest(t):
    t.hold("Room 1", "Pool")
    before = bag(t)
    t.do(act.Done())
    assert t.refusal(act.Invite(TENT)) == NotNow()
    t.end_winter()
    assert (bag(t), t.camp.built) == (before, [])


@pytest.mark.parametrize("hand", [(), ("Pool", "Needs staff")])
@pytest.mark.parametrize("guest", GUESTS)
def test_a_player_who_cannot_build_may_add_any_one_guest(t, hand, guest):
    t.hold(*hand)
    before = bag(t)
    t.do(act.Done())
    assert t.refusal(act.Invite(PROJECT)) == NoSuchChoice()
    assert act.Pass() in t.legal()
    t.do(act.Invite(guest))
    t.end_winter()
    assert bag(t) == before + Counter([guest])


@pytest.mark.parametrize(("name", "expected"), [("Room 1", 4), ("Room 2", 5)])
def test_capacity_from_an_amenity_counts_in_the_season_it_is_built(t, name, expected):
    t.build(name)
    t.start_drawing(capacity=3).draw(*[TENT] * (expected - 1))
    assert t.me.step is Step.DRAW
    t.draw(TENT)
    assert t.me.step is Step.DONE


@pytest.mark.parametrize("amount", [10, 15, 20])
def test_a_cash_amenity_pays_once(t, amount):
    t.build(f"Cash {amount}")
    assert t.camp.money == 100 + amount
    t.end_season()
    t.end_season()
    assert t.camp.money == 100 + amount


def test_only_a_card_with_that_ability_removes_tokens(t):
    t.hold("Room 1")
    t.do(act.Done(), act.Build(CARD["Room 1"]))
    assert t.me.step is Step.READY


@pytest.mark.parametrize("tokens", [(), (CABIN,), (TENT, TENT), (PROJECT, ANIMAL)])
def test_the_removal_ability_takes_up_to_two_tokens_including_those_it_adds(t, tokens):
    before = bag(t)
    t.build("Remover", *map(act.RemoveToken, tokens), *[act.Pass()] * (len(tokens) < 2))
    assert t.state.sitting is Sitting.SUMMER
    assert bag(t) == before + Counter([ANIMAL]) - Counter(tokens)


def test_the_removal_ability_never_takes_maintenance_or_more_than_the_bag_holds(t):
    t.hold("Remover")
    t.do(act.Done(), act.Build(CARD["Remover"]), act.RemoveToken(CABIN))
    assert t.refusal(act.RemoveToken(MAINTENANCE)) == NoSuchChoice()
    assert t.refusal(act.RemoveToken(CABIN)) == NoSuchChoice()


@pytest.mark.parametrize("give_up_new", [False, True])
def test_a_bonus_exchange_draws_one_and_then_discards_any_one(t, give_up_new):
    [old] = t.me.bonuses
    t.build("Exchanger")
    t.do(act.ExchangeBonus())
    [new] = t.me.offered
    assert set(t.legal()) == {act.ExchangeBonus(old), act.ExchangeBonus(new)}
    t.do(act.ExchangeBonus(new if give_up_new else old))
    assert t.me.bonuses == [old if give_up_new else new]


def test_a_bonus_exchange_can_be_declined_and_is_not_offered_again(t):
    held = t.me.bonuses.copy()
    t.build("Exchanger")
    t.do(act.Pass())
    t.end_season()
    t.end_winter()
    assert (t.me.bonuses, t.state.sitting) == (held, Sitting.SUMMER)
