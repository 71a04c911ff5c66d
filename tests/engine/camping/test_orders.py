"""Standing orders."""

import random

import pytest

from engine.camping import actions as act
from engine.camping.actions import Spot, Verdict
from engine.camping.cards import ANIMAL, CABIN, CAMPER, MAINTENANCE, PREMIUM, TENT, Goal, Project
from engine.camping.orders import ALWAYS, ASK, CHOICES, JUDGE, NEVER, Order, StandingOrders, Topic
from engine.camping.state import Sitting, Step
from tests.engine.camping.tabletop import BONUS, CARD, GAME, LAWNS, RESTROOMS, ROADS, dealt
from tests.engine.test_orders import obey

ALL_SEASONS = StandingOrders(until=6)
PUT_BACK = act.Place(Spot.BAG)


def given(topic, order):
    return ALL_SEASONS.but(refined={topic: order})


def view(t):
    return GAME.view(t.state, 0)


def answer(t, topic, order):
    return given(topic, order).follow(view(t), t.legal()).action


@pytest.mark.parametrize("seed", range(4))
def test_with_any_orders_but_ask_me_a_player_is_waited_on_only_in_winter(seed):
    rng, state, seasons = random.Random(seed), dealt(3, GAME.cards, str(seed)), set()
    refined = {topic: rng.choice([o for o in CHOICES[topic] if o is not ASK]) for topic in Topic}
    orders = [ALL_SEASONS, ALL_SEASONS.but(refined=refined), ALL_SEASONS]
    while waiting := GAME.waiting(state):
        seat = waiting[0]
        orders[seat], moves, _ = obey(GAME, state, seat, orders[seat])
        if not moves:
            assert state.sitting is Sitting.WINTER
            seasons.add(state.season)
            GAME.apply(state, seat, rng.choice(GAME.without_take_backs(GAME.legal(state, seat))))
    assert len(seasons) == 6


def test_orders_for_one_season_play_it_and_never_a_later_one(t):
    code = "1/until/1"
    orders = StandingOrders().amended(view(t), code)
    assert obey(GAME, t.state, 0, orders)[1] == []
    t.end_winter()
    orders, _, _ = obey(GAME, t.state, 0, orders)
    assert t.me.step is Step.DONE
    t.end_season()
    t.camp.loose = 0
    t.end_winter()
    assert obey(GAME, t.state, 0, orders)[1] == []
    assert StandingOrders().amended(view(t), code) is None


def test_refining_does_not_switch_orders_on_and_outlasts_switching_off(t):
    t.end_winter()
    orders = StandingOrders().amended(view(t), "1/animals/never")
    assert obey(GAME, t.state, 0, orders)[1] == []
    assert orders.amended(view(t), "1/until/6").amended(view(t), "off") == orders


@pytest.mark.parametrize(
    ("order", "spent"), [(NEVER, 0), (Order.UP_TO_10, 10), (Order.UP_TO_20, 20), (ALWAYS, 25)]
)
def test_repairs_keep_within_a_summers_budget(t, order, spent):
    t.start_drawing(TENT)
    t.camp.trackers, t.camp.die, t.camp.money = [2, 2, 2, 2, 2, 0], RESTROOMS, 25
    orders = given(Topic.REPAIRS, order).but(spent=(0, 20))  # in an earlier season
    while isinstance((followed := orders.follow(view(t), t.legal())).action, act.Repair):
        t.do(followed.action)
        orders = followed.orders
    assert (25 - t.camp.money, followed.action) == (spent, act.Draw())


@pytest.mark.parametrize(("order", "repairs"), [(Order.UP_TO_10, False), (Order.UP_TO_20, True)])
def test_the_tidy_bonus_is_bought_whole_or_not_at_all(t, order, repairs):
    t.start_drawing(TENT)
    t.camp.trackers, t.camp.die = [1, 1, 1, 1, 1, 0], RESTROOMS  # three tracks short: $15k
    assert isinstance(answer(t, Topic.REPAIRS, order), act.Repair) is repairs


def test_ask_me_about_repairs_waits_only_when_one_matters(t):
    t.start_drawing(TENT)
    t.camp.trackers, t.camp.die = [1, 0, 0, 0, 0, 0], RESTROOMS
    assert answer(t, Topic.REPAIRS, ASK) == act.Draw()
    t.camp.trackers[RESTROOMS] = 2
    assert answer(t, Topic.REPAIRS, ASK) is None


@pytest.mark.parametrize(
    ("topic", "token", "away"),
    [(Topic.GUESTS, TENT, Spot.OVERFLOW), (Topic.ANIMALS, ANIMAL, Spot.ASIDE)],
)
def test_a_stranger_goes_where_the_order_says(t, topic, token, away):
    t.start_drawing(CAMPER).draw(token)
    assert answer(t, topic, ALWAYS) == act.Place(0)
    assert answer(t, topic, NEVER) == act.Place(away)
    assert answer(t, topic, ASK) is None
    t.fill_bag(camper=9)
    assert answer(t, topic, JUDGE) == act.Place(away)
    t.fill_bag(tent=9)
    assert answer(t, topic, JUDGE) == act.Place(0)


def test_a_cabin_that_water_infrastructure_pays_for_is_neither_sent_away_nor_put_back(t):
    t.camp.completed += [Project.WATER, Project.PETS]
    t.start_drawing(PREMIUM).draw(CABIN)
    orders = ALL_SEASONS.but(refined={Topic.GUESTS: NEVER, Topic.PETS: Order.GUESTS})
    assert orders.follow(view(t), t.legal()).action == act.Place(0)


@pytest.mark.parametrize("order", [NEVER, ASK])
def test_a_guest_of_the_tiles_kind_and_the_last_guest_are_always_seated(t, order):
    t.start_drawing(CAMPER, capacity=2).draw(CAMPER)
    assert answer(t, Topic.GUESTS, order) == act.Place(0)
    t.do(act.Place(0))
    t.draw(TENT)
    assert answer(t, Topic.GUESTS, order) == act.Place(0)


@pytest.mark.parametrize(
    ("track", "overruled_by"), [(RESTROOMS, [JUDGE, Order.FLIPS]), (ROADS, [JUDGE]), (LAWNS, [])]
)
def test_a_roll_is_overruled_for_a_flip_or_the_tidy_bonus(t, track, overruled_by):
    t.complete(Project.WIFI, Project.STAFF)
    t.end_winter()
    t.camp.trackers = [2, 0, 1, 0, 0, 0]
    t.roll(track)
    for order in (JUDGE, Order.FLIPS, NEVER):
        verdict = Verdict.REROLL if order in overruled_by else Verdict.ACCEPT
        assert answer(t, Topic.ROLLS, order) == act.Die(verdict)
    assert (answer(t, Topic.ROLLS, ASK) is None) is bool(overruled_by)


@pytest.mark.parametrize(("token", "order"), [(CAMPER, Order.GUESTS), (MAINTENANCE, Order.FLIPS)])
def test_pet_friendly_puts_back_only_what_the_order_names(t, token, order):
    t.complete(Project.PETS)
    t.start_drawing(TENT).camp.trackers[RESTROOMS] = 2
    t.draw(token)
    named = (Order.GUESTS, Order.FLIPS, NEVER)
    assert [o for o in named if answer(t, Topic.PETS, o) == PUT_BACK] == [order]
    assert answer(t, Topic.PETS, ASK) is None


def test_stopping_with_every_site_full(t):
    t.start_drawing()
    assert answer(t, Topic.STOPPING, ALWAYS) == act.Done()
    assert answer(t, Topic.STOPPING, NEVER) == act.Draw()
    assert answer(t, Topic.STOPPING, ASK) is None
    t.fill_bag(tent=1, maintenance=3)
    assert answer(t, Topic.STOPPING, JUDGE) == act.Done()
    t.fill_bag(tent=1, project=3)
    assert answer(t, Topic.STOPPING, JUDGE) == act.Draw()


@pytest.mark.parametrize(
    ("order", "kept"), [(JUDGE, Goal.TENT_TOKENS), (NEVER, Goal.SOLAR_AND_PETS)]
)
def test_a_bonus_exchange_keeps_the_better_card_or_is_declined(t, order, kept):
    t.me.bonuses = [BONUS[Goal.SOLAR_AND_PETS]]
    t.state.bonus_deck.cards = [BONUS[Goal.TENT_TOKENS]]
    t.build("Exchanger")
    assert answer(t, Topic.FOLLOW_UPS, ASK) is None
    obey(GAME, t.state, 0, given(Topic.FOLLOW_UPS, order))
    assert (t.me.bonuses, t.me.step) == ([BONUS[kept]], Step.DONE)


@pytest.mark.parametrize("order", [JUDGE, NEVER])
def test_renewed_removals_do_not_hold_up_the_table(t, order):
    t.hold("Remover")
    t.do(act.Done(), act.Build(CARD["Remover"]), act.RemoveToken(CAMPER), act.Pass())
    t.camp.bag[CAMPER] = 0  # as Online Marketing might leave it
    t.end_winter()
    assert t.me.step is Step.REMOVE
    moves = obey(GAME, t.state, 0, given(Topic.FOLLOW_UPS, order))[1]
    assert t.me.step is Step.DONE
    assert order is JUDGE or moves[0] == act.Pass()
