"""Project tokens, and the projects that act in winter. The rest are tested where they act."""

from collections import Counter

import pytest

from engine.camping import actions as act
from engine.camping.campground import capacity
from engine.camping.cards import AMENITY, ANIMAL, CABIN, CAMPER, PREMIUM, PROJECT, TENT, Project
from engine.camping.state import Phase, Step
from engine.game import NoSuchChoice, NotNow
from tests.engine.camping.tabletop import CARDS, GAME, Tabletop, card_set, dealt


def test_new_fire_rings_cost_20_for_a_project_token_and_one_capacity(t):
    assert CARDS.small_projects[0].name == "New Fire Rings"
    t.do(act.SmallProject(0))
    assert (t.camp.money, t.camp.loose, capacity(CARDS, t.camp)) == (80, 1, 4)


def test_the_four_small_projects_go_in_any_order_once_each(t):
    assert [t.cost(act.SmallProject(number)) for number in (3, 1, 0, 2)] == [35, 25, 20, 30]
    assert (t.camp.loose, capacity(CARDS, t.camp)) == (4, 7)
    assert t.refusal(act.SmallProject(1)) == act.SoldOut()


def test_the_starting_token_can_go_on_any_of_nine_projects():
    state = dealt()
    GAME.apply(state, 0, GAME.legal(state, 0)[0])
    assert len({a.project for a in GAME.legal(state, 0) if isinstance(a, act.Work)}) == 9


def test_the_fourth_token_completes_hire_staff_and_the_tokens_go_back(t):
    t.camp.loose = 4
    t.do(*[act.Work(Project.STAFF)] * 3)
    assert t.camp.completed == []
    t.do(act.Work(Project.STAFF))
    assert (t.camp.completed, t.camp.progress, t.camp.loose) == ([Project.STAFF], {}, 0)


def test_a_token_gained_this_winter_can_be_placed_at_once(t):
    t.do(act.SmallProject(0), act.Work(Project.RV))
    assert t.camp.progress == {Project.RV: 1}


def test_a_project_takes_no_more_tokens_than_it_needs(t):
    t.camp.loose = 3
    assert t.refusal(act.Work(Project.RV, 3)) == NoSuchChoice()


def test_winter_cannot_end_while_a_token_is_loose(t):
    t.camp.loose = 1
    assert t.refusal(act.Done()) == act.LooseTokens(1)


def test_with_every_project_complete_a_loose_token_lapses(t):
    t.camp.completed, t.camp.loose = list(Project), 1
    t.end_winter()
    assert t.camp.loose == 0


def test_a_token_placed_this_winter_can_be_moved_until_the_reveal(t):
    t.camp.loose = 1
    t.do(act.Work(Project.RV), act.Done(), act.Pass(), act.Back(Phase.UPKEEP))
    t.do(act.TakeBack(Project.RV), act.Work(Project.SOLAR))
    assert Counter(t.camp.progress) == Counter({Project.SOLAR: 1})
    assert t.refusal(act.TakeBack(Project.RV)) == NoSuchChoice()


def test_tokens_of_earlier_seasons_stay_on_their_projects_and_still_count(t):
    t.camp.loose = 2
    t.do(act.Work(Project.RV), act.Work(Project.STAFF))
    t.end_season()
    assert not t.legal(act.TakeBack)
    t.camp.loose = 1
    t.do(act.Work(Project.STAFF), act.TakeBack(Project.STAFF))
    assert not t.legal(act.TakeBack)
    t.do(act.Work(Project.RV))
    assert (t.camp.completed, t.camp.progress) == ([Project.RV], {Project.STAFF: 1})


def test_a_completed_project_is_for_good_and_once_for_each_player(t):
    t.complete(Project.RV)
    t.camp.loose = 1
    assert t.refusal(act.TakeBack(Project.RV)) == NotNow()
    assert t.refusal(act.Work(Project.RV)) == NoSuchChoice()
    t.complete(Project.RV, seat=1)
    assert t.camps[1].completed == [Project.RV]


@pytest.mark.parametrize("project", Project)
def test_rv_delivery_gives_three_capacity_and_no_other_project_gives_any(t, project):
    t.complete(project)
    assert capacity(CARDS, t.camp) == (6 if project is Project.RV else 3)


def test_solar_takes_10_off_expansions_and_5_off_improvements_at_once_with_no_refund(t):
    t.lay(CAMPER)
    t.do(act.Expand(TENT))
    t.complete(Project.SOLAR)
    assert t.camp.money == 80
    assert t.cost(act.Expand(TENT)) == 20
    assert t.cost(act.Improve(CAMPER, CABIN)) == 25


def test_solar_discounts_nothing_else(t):
    t.complete(Project.SOLAR)
    t.camp.trackers[0] = 1
    purchases = [act.ExtraCapacity(), act.SmallProject(0), act.BuyAmenity(), act.Repair()]
    assert [t.cost(action) for action in purchases] == [20, 20, 10, 5]


def test_mobile_app_adds_one_of_two_bonus_cards_to_the_starting_one(t):
    [starting] = t.me.bonuses
    t.complete(Project.APP)
    kept, other = t.me.offered
    assert t.legal() == [act.KeepBonus(kept), act.KeepBonus(other)]
    t.do(act.KeepBonus(kept))
    assert (t.me.bonuses, t.me.step) == ([starting, kept], Step.UPKEEP)
    assert other in t.state.bonus_deck.discards


def marketing(**their_bag):
    t = Tabletop()
    t.fill_bag()
    t.fill_bag(1, **their_bag)
    t.complete(Project.MARKETING)
    t.do(act.Market(1))
    return t


def test_online_marketing_is_used_at_once_or_not_at_all():
    t = Tabletop(3)
    t.complete(Project.MARKETING)
    assert t.legal() == [act.Market(1), act.Market(2), act.Pass()]
    bags = [camp.bag.copy() for camp in t.camps]
    t.do(act.Pass())
    assert [camp.bag for camp in t.camps] == bags
    assert t.legal(act.Expand)
    assert not t.legal(act.Market)


def test_under_rules_version_1_online_marketing_cannot_be_declined():
    t = Tabletop(3)
    t.state.rules_version = 1
    t.complete(Project.MARKETING)
    assert t.legal() == [act.Market(1), act.Market(2)]


def test_online_marketing_takes_two_tokens_but_never_maintenance():
    t = marketing(maintenance=50, premium=3)
    assert t.camp.poached == [PREMIUM, PREMIUM]
    assert Counter(t.camps[1].bag) == Counter(maintenance=50, premium=1)


def test_each_token_taken_by_online_marketing_is_kept_or_discarded_on_its_own():
    t = marketing(tent=1, cabin=1)
    choices = {frozenset(action.tokens) for action in t.legal()}
    assert choices == set(map(frozenset, [(), (TENT,), (CABIN,), (TENT, CABIN)]))
    t.do(act.KeepTokens((CABIN,)))
    assert Counter(t.camp.bag) == Counter(cabin=1)
    assert not any(t.camps[1].bag.values())
    assert not t.legal(act.Market)


@pytest.mark.parametrize("token", [PROJECT, AMENITY, ANIMAL])
def test_online_marketing_takes_a_lone_token_of_any_other_kind_into_the_bag(token):
    t = marketing(maintenance=2, **{token: 1})
    t.do(act.KeepTokens((token,)))
    assert (Counter(t.camp.bag), t.camp.loose, t.me.hand) == (Counter([token]), 0, [])


def test_online_marketing_takes_nothing_from_a_bag_of_maintenance():
    t = marketing(maintenance=2)
    assert (t.camp.poached, t.me.step) == ([], Step.UPKEEP)


def test_online_marketing_reaches_an_opponent_who_is_ready(t):
    t.do(act.Done(), act.Pass(), seat=1)
    t.complete(Project.MARKETING)
    t.do(act.Market(1))
    assert sum(t.camps[1].bag.values()) == 13


def test_online_marketing_does_nothing_in_solo():
    t = Tabletop(1)
    t.complete(Project.MARKETING)
    assert (t.camp.completed, t.me.step) == ([Project.MARKETING], Step.UPKEEP)


def test_solar_never_makes_a_purchase_pay_the_buyer():
    t = Tabletop(cards=card_set(expansions=CARDS.expansions | {TENT: [5]}))
    t.complete(Project.SOLAR)
    assert t.cost(act.Expand(TENT)) == 0
