"""Queued moves."""

import pytest

from engine.parks import actions as act
from engine.parks import orders as q
from engine.parks.orders import Abandoned, Cost, Extras, Queue, QueueEnded
from engine.parks.state import Step
from tests.engine.parks.hike import (
    END,
    FOREST,
    GAME,
    HEAD,
    LODGE,
    LOOKOUT,
    MOUNTAIN,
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
    gear,
    park,
    season,
    setup,
)
from tests.engine.test_orders import obey


class Planner:
    """Seat 0's queue, changed only by the codes that are on offer."""

    def __init__(self, hike):
        self.hike, self.queue = hike, Queue()

    def _pick(self, menu, wanted=lambda _: True):
        view = self.hike.view
        options = menu(self.queue.current(view), view)
        self.code = next(code for code, new in options.items() if wanted(new))
        self.queue = self.queue.amended(view, self.code)
        return self

    def _goes(self, site, start):
        def wanted(new):
            places = new.route(self.hike.view)[-2].hikers
            return new.last.to is site and start in (None, TRAIL[places[new.last.hiker]])

        return wanted

    def add(self, site, start=None):
        """By default, of the back hiker."""
        return self._pick(Queue.additions, self._goes(site, start))

    def otherwise(self, site, start=None):
        return self._pick(Queue.fallbacks, self._goes(site, start))

    def errand(self, action):
        return self._pick(Queue.errands, lambda new: new.last.errand == action)

    def campfire(self):
        return self._pick(Queue.campfire)

    def remove(self):
        return self._pick(Queue.removals)

    def extras(self, extras):
        return self._pick(Queue.settings, lambda new: new.extras is extras)

    def play(self):
        self.queue, self.moves, self.dropped = obey(GAME, self.hike.state, 0, self.queue)
        return self

    def next_turn(self):
        self.hike.again()
        return self.play()

    @property
    def reasons(self):
        return [reason.why if isinstance(reason, q.Dropped) else reason for reason in self.dropped]

    @property
    def stands(self):
        return [TRAIL[place] for place in self.hike.me.hikers]


def test_one_move_is_played_each_turn_from_where_the_last_left_off():
    plan = Planner(Hike()).add(FOREST).add(VALLEY, FOREST).add(MOUNTAIN, HEAD)
    assert plan.play().moves == [act.Move(HEAD, FOREST)]
    assert plan.hike.turn_passed
    assert plan.next_turn().moves == [act.Move(FOREST, VALLEY)]
    assert plan.next_turn().moves == [act.Move(HEAD, MOUNTAIN)]
    assert (plan.hike.pack, plan.next_turn().moves, plan.dropped) == ("FMSS", [], [])


def test_fallbacks_are_tried_in_order_and_the_campfire_is_kept():
    plan = Planner(Hike()).add(FOREST).otherwise(MOUNTAIN).otherwise(VALLEY)
    plan.hike.put(1, FOREST, MOUNTAIN)
    assert plan.play().moves == [act.Move(HEAD, VALLEY)]
    assert plan.reasons == [q.TakesCampfire()] * 2
    assert plan.hike.me.campfire


@pytest.mark.parametrize(("rival", "lit"), [(FOREST, False), (OCEAN, True)])
def test_a_move_queued_to_a_taken_site_spends_the_campfire_only_if_it_must(rival, lit):
    hike = Hike()
    hike.put(1, HEAD, FOREST)
    plan = Planner(hike).add(FOREST)
    hike.put(1, HEAD, rival)
    assert (plan.play().stands, hike.me.campfire) == ([HEAD, FOREST], lit)


def test_the_campfire_can_be_withheld_or_be_a_last_resort():
    hike = Hike()
    hike.put(1, FOREST, MOUNTAIN)
    plan = Planner(hike).add(FOREST).campfire().otherwise(MOUNTAIN).campfire().otherwise(FOREST)
    assert plan.play().reasons == [q.TakesCampfire()] * 2
    assert (plan.stands, hike.me.campfire) == ([HEAD, FOREST], False)


def test_joining_ones_own_hiker_is_queued_with_the_campfire():
    plan = Planner(Hike()).add(FOREST).add(FOREST).play().next_turn()
    assert (plan.stands, plan.dropped) == ([FOREST, FOREST], [])


def test_after_a_fallback_the_same_hiker_goes_on_from_where_it_stands():
    plan = Planner(Hike()).add(FOREST).otherwise(MOUNTAIN).add(OCEAN, FOREST)
    plan.hike.put(1, HEAD, FOREST)
    assert plan.play().next_turn().moves == [act.Move(MOUNTAIN, OCEAN)]


def test_a_move_that_a_fallback_has_overtaken_gives_way_to_its_own_fallback():
    plan = Planner(Hike()).add(FOREST).otherwise(VALLEY)
    plan.add(MOUNTAIN, FOREST).otherwise(MOUNTAIN, HEAD).hike.put(1, HEAD, FOREST)
    assert plan.play().next_turn().moves == [act.Move(HEAD, MOUNTAIN)]
    assert plan.reasons == [q.Passed()]


def test_with_no_choice_left_the_turn_is_the_players_and_no_later_move_jumps_ahead():
    plan = Planner(Hike()).add(FOREST).add(OCEAN)
    plan.hike.put(1, HEAD, FOREST)
    plan.hike.me.campfire = False
    assert plan.play().reasons == [act.Occupied(FOREST), Abandoned(1, QueueEnded.NO_CHOICE_LEFT)]
    assert (plan.stands, plan.queue.turns) == ([HEAD, HEAD], ())


@pytest.mark.parametrize(
    ("site", "errand", "pack"),
    [
        (VISTA, act.DrawCanteen(), "FFW"),
        (WILDLIFE, act.Swap(W, A), "FFA"),
        (LOOKOUT, act.Reserve(park("Zion")), "FFW"),
        (RIVER, act.Copy(MOUNTAIN), "FFM"),
        (END, act.Visit(park("Congaree")), "W"),
        (END, act.Buy(gear("Flashlight")), "FFW"),  # the first buyer's discount makes it free
    ],
)
def test_an_errand_finishes_the_turn(site, errand, pack):
    hike = Hike("FFW")
    hike.put(1, MOUNTAIN, VALLEY)
    plan = Planner(hike).add(site).errand(errand).play()
    assert (plan.moves[1], hike.pack, hike.turn_passed) == (errand, pack, True)


def test_an_errand_may_count_on_what_earlier_moves_gather():
    plan = Planner(Hike("A")).add(FOREST).add(END).errand(act.Visit(park("Congaree")))
    assert plan.queue.last.cost == Cost(2, wildlife=1)
    assert plan.play().next_turn().hike.me.visited == (park("Congaree"),)


def test_a_park_that_has_gone_is_noticed_before_the_hiker_moves():
    plan = Planner(Hike("FF")).add(END).errand(act.Visit(park("Congaree"))).otherwise(OCEAN)
    plan.hike.show("Acadia", "Denali", "Zion")
    assert (plan.play().stands, plan.reasons) == ([HEAD, OCEAN], [q.Gone()])


def test_a_photo_is_dropped_once_the_camera_has_gone():
    hike = Hike("SS")
    hike.state.camera = 0
    plan = Planner(hike).add(VISTA).errand(act.Photo()).otherwise(VISTA).errand(act.DrawCanteen())
    hike.state.camera = 1
    assert plan.play().reasons == [q.Dearer(Cost(1), Cost(2))]
    assert (hike.pack, len(hike.me.canteens)) == ("SS", 1)


def test_gear_is_dropped_once_the_first_buyers_discount_has_gone():
    plan = Planner(Hike("SSS")).add(END).errand(act.Buy(gear("Tent")))
    plan.hike.state.buyers = 1
    assert plan.play().reasons[0] == q.Dearer(Cost(2), Cost(3))


def test_wildlife_is_not_spent_in_place_of_a_token_that_a_fallback_missed():
    plan = Planner(Hike("FA")).add(FOREST).otherwise(MOUNTAIN)
    plan.add(END).errand(act.Visit(park("Congaree"))).hike.put(1, HEAD, FOREST)
    assert plan.play().next_turn().reasons[0] == q.Dearer(Cost(2), Cost(2, wildlife=1))


def test_the_rivers_toll_counts_even_with_no_errand():
    hike = Hike("WA")
    hike.put(1, HEAD, FOREST)
    plan = Planner(hike).add(RIVER)
    hike.me.pack[W] = 0
    assert plan.play().reasons[0] == q.Dearer(Cost(1), Cost(1, wildlife=1))


def test_a_decision_with_no_errand_is_handed_back_and_the_queue_kept():
    plan = Planner(Hike("FMS", canteens=["Forest"])).add(LODGE).add(FOREST).play()
    assert (plan.hike.step, plan.dropped) == (Step.LODGE, [])
    plan.hike.do(act.Trade((F, S)), act.Receive((W, W)))
    assert (plan.play().moves, plan.hike.step) == ([], Step.EXTRAS)
    assert plan.next_turn().moves == [act.Move(HEAD, FOREST)]


@pytest.mark.parametrize(
    ("extras", "pack", "passed"),
    [(None, "FW", True), (Extras.SKIP, "WW", True), (Extras.ASK, "WW", False)],
)
def test_fresh_water_fills_a_canteen_unless_told_otherwise(extras, pack, passed):
    plan = Planner(Hike(canteens=["Forest"])).add(OCEAN)
    hike = (plan.extras(extras) if extras else plan).play().hike
    assert (hike.pack, hike.turn_passed) == (pack, passed)


def test_the_park_pass_hands_back_a_second_visit():
    hike = Hike("FFFFSW", own=["Park Pass"])
    Planner(hike).add(END).errand(act.Visit(park("Congaree"))).play()
    assert hike.legal(act.Visit) == [act.Visit(park("Acadia"))]


def test_a_hiker_that_is_called_in_still_runs_its_errand_at_trail_end():
    hike = Hike("FF")
    hike.put(0, HEAD, END)
    hike.put(1, RIVER, END)
    hike.state.turn.seat = 1
    hike.state.seasons *= 4  # the last: this trail has no site left to add
    plan = Planner(hike).add(FOREST).add(END).errand(act.Visit(park("Congaree")))
    hike.go(END, act.Reserve(None))
    assert plan.play().moves == [act.Visit(park("Congaree"))]
    assert plan.reasons == [Abandoned(1, QueueEnded.CALLED_IN)]


def test_a_queue_ends_if_the_hikers_are_moved_by_anything_else():
    plan = Planner(Hike()).add(OCEAN)
    plan.hike.put(0, HEAD, FOREST)
    assert (plan.play().moves, plan.reasons) == ([], [Abandoned(1, QueueEnded.HIKERS_MOVED)])


def test_neither_a_queue_nor_a_late_click_reaches_a_later_season():
    plan = Planner(Hike()).add(FOREST)
    plan.hike.state.seasons += (season("Season of Snow"),)
    assert Queue().amended(plan.hike.view, plan.code) is None
    assert (plan.play().moves, plan.reasons) == ([], [Abandoned(1, QueueEnded.SEASON_OVER)])


def test_a_late_click_does_not_agree_to_the_campfire():
    plan = Planner(Hike()).add(FOREST)
    plan.hike.put(1, HEAD, FOREST)
    assert Queue().amended(plan.hike.view, plan.code) is None


def test_a_double_click_counts_once():
    plan = Planner(Hike())
    adding = [lambda: plan.add(FOREST), lambda: plan.add(VISTA), lambda: plan.otherwise(OCEAN)]
    for click in (*adding, plan.remove, plan.remove):
        click()
        assert plan.queue.amended(plan.hike.view, plan.code) is None
    assert [[choice.to for choice in turn] for turn in plan.queue.turns] == [[FOREST]]


def test_a_move_queued_before_the_year_card_is_kept_waits_for_the_turn():
    state = setup()[0]
    seat = state.turn.seat
    queue = next(iter(Queue().edits(GAME.view(state, seat)).values()))
    queue, moves, dropped = obey(GAME, state, seat, queue)
    assert (moves, dropped) == ([], [])
    for each in range(2):
        GAME.apply(state, each, GAME.legal(state, each)[0])
    assert obey(GAME, state, seat, queue)[1][0] == act.Move(HEAD, state.trail[1])
