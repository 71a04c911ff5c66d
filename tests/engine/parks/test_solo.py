"""The Rangers and our Events."""

import pytest

from engine.parks import actions as act
from engine.parks import events as ev
from engine.parks.cards import EventCard, Half
from engine.parks.state import Step
from tests.engine.parks.hike import (
    CARDS,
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
    WATERFALL,
    Hike,
    S,
    W,
    canteen,
    gear,
    park,
    setup,
    tokens,
)

FIRST_TRAIL = (HEAD, *[FOREST] * 9, RIVER, END)  # as long, with advanced sites still to come
BY_COST = {1: gear("Flashlight"), 2: gear("Park Pass"), 3: gear("Tent")}


def solo(cost, hikers=(HEAD, HEAD), rangers=(HEAD, HEAD), pack="", **more):
    """The Rangers will reveal Gear of this cost."""
    hike = Hike(pack, players=1, **more)
    hike.put(0, *hikers)
    hike.state.rangers.places = tuple(map(TRAIL.index, rangers))
    hike.state.gear_deck.cards = [BY_COST[cost]] * 9
    return hike


def rangers(hike):
    return tuple(TRAIL[place] for place in hike.state.rangers.places)


def test_solo_begins_with_no_gear_on_show_and_the_camera_and_marker_in_hand():
    state, events = setup(1)
    assert (state.gear_on_show, state.camera, state.marker) == ([], 0, 0)
    assert state.rangers.places == (0, 0)
    assert ev.EventRevealed(state.rangers.event) in events


@pytest.mark.parametrize(("cost", "site"), [(1, FOREST), (2, MOUNTAIN), (3, VALLEY)])
def test_a_ranger_moves_by_the_cost_of_the_gear_revealed_into_that_slot(cost, site):
    hike = solo(cost).go(OCEAN)
    assert rangers(hike) == (HEAD, site)
    assert hike.state.gear_row[cost - 1] == (BY_COST[cost],)
    assert hike.seen(ev.RangerMoved)[0].reveals
    assert (GAME.wait_number(hike.state), hike.step) == (2, Step.MOVE)


def test_the_front_ranger_moves_only_if_a_hiker_is_ahead_of_both():
    assert rangers(solo(1, rangers=(HEAD, MOUNTAIN)).go(OCEAN)) == (HEAD, VALLEY)
    assert rangers(solo(1, rangers=(HEAD, WATERFALL)).go(OCEAN)) == (FOREST, WATERFALL)
    assert rangers(solo(1, rangers=(HEAD, OCEAN)).go(OCEAN)) == (FOREST, OCEAN)


def test_a_ranger_at_home_leaves_the_moving_to_the_other():
    assert rangers(solo(1, (HEAD, END), (HEAD, END)).go(OCEAN)) == (FOREST, END)


def test_rangers_skip_hikers_but_share_with_each_other():
    assert rangers(solo(1, (HEAD, MOUNTAIN)).go(FOREST)) == (HEAD, VALLEY)
    assert rangers(solo(3, rangers=(HEAD, VALLEY)).go(FOREST)) == (VALLEY, VALLEY)


def test_joining_a_ranger_takes_the_campfire():
    hike = solo(1, rangers=(VALLEY, OCEAN)).go(VALLEY)
    assert not hike.me.campfire
    assert hike.refusal(hike.move(OCEAN)) == act.Occupied(OCEAN)


def test_the_river_does_not_copy_a_rangers_site():
    hike = solo(1, rangers=(VALLEY, OCEAN), pack="W")
    assert hike.refusal(hike.move(RIVER)) == act.NothingToCopy()


def test_only_top_cards_are_for_sale_with_no_discount_and_no_refill():
    hike = solo(3, pack="SS")
    hike.state.gear_row = [(), (gear("Compass (Sun)"), BY_COST[2]), ()]
    assert hike.go(END).legal(act.Buy) == [act.Buy(BY_COST[2])]
    assert hike.do(act.Buy(BY_COST[2])).pack == ""
    assert hike.state.gear_row[1] == (gear("Compass (Sun)"),)


def test_an_empty_gear_deck_is_rebuilt_from_the_covered_cards():
    hike = solo(1)
    hike.state.gear_deck.cards = []
    hike.state.gear_row = [(), (BY_COST[2], gear("Compass (Sun)")), ()]
    assert rangers(hike.go(OCEAN)) == (HEAD, MOUNTAIN)
    assert hike.state.gear_row[1] == (gear("Compass (Sun)"), BY_COST[2])


def comes_home(cost):
    """The front Ranger is about to reach Trail End, or overshoot it."""
    return solo(cost, (HEAD, END), (HEAD, RIVER))


def test_a_ranger_home_on_1_discards_the_left_park_and_takes_the_marker():
    hike = comes_home(1).go(FOREST)
    assert (rangers(hike), hike.state.marker) == ((HEAD, END), None)
    assert hike.state.park_row == [None, park("Congaree"), park("Zion")]
    hike.go(END, act.Reserve())
    assert hike.state.marker is None


def test_it_closes_reserve_at_trail_end_instead_if_the_marker_was_claimed():
    hike = solo(1, rangers=(HEAD, RIVER), pack="FF").go(END, act.Reserve())
    assert hike.state.marker == 0
    assert hike.go(LOOKOUT).legal(act.Reserve)
    assert hike.do(act.Reserve()).go(END).refusal(act.Reserve()) == act.ReserveClosed()


def test_a_ranger_home_on_2_discards_the_middle_park_and_returns_the_camera():
    hike = comes_home(2).go(FOREST)
    assert (hike.state.park_row[1], hike.state.camera, hike.state.marker) == (None, None, 0)


def test_a_ranger_home_on_3_discards_the_right_park_and_returns_the_dearest_gear():
    hike = comes_home(3)
    hike.state.gear_row = [(BY_COST[1],), (), (gear("Journal (Forest)"),)]
    state = hike.go(FOREST).state
    assert (state.park_row[2], state.gear_row) == (None, [(BY_COST[1],), (), ()])
    assert gear("Journal (Forest)") in state.gear_deck.cards


def test_a_second_ranger_in_the_same_slot_does_nothing():
    hike = solo(1, rangers=(RIVER, END))
    hike.state.rangers.slots, hike.state.marker_claimed = (1,), True
    hike.go(FOREST)
    assert not hike.state.rangers.reserve_closed
    assert not hike.seen(ev.ParkDiscarded)


def test_with_both_rangers_home_the_hikers_come_in_for_one_action_in_all():
    hike = solo(2, rangers=(RIVER, END)).go(FOREST)
    assert hike.seen(ev.CalledIn) == [ev.CalledIn(0, (HEAD, FOREST))]
    hike.state.trail = FIRST_TRAIL
    hike.do(act.Reserve())
    assert (hike.state.season, len(hike.state.parks_on_show)) == (2, 3)


def test_a_lone_hiker_walks_on_while_a_ranger_is_out():
    assert solo(1, (HEAD, END)).go(OCEAN).step is Step.MOVE


@pytest.mark.parametrize(("marker", "ranger_moves"), [(0, 0), (None, 1)])
def test_with_both_hikers_home_the_season_ends_and_the_markers_holder_opens(marker, ranger_moves):
    hike = solo(1, (RIVER, END))
    hike.state.marker, hike.state.marker_claimed = marker, True
    hike.state.trail = FIRST_TRAIL
    hike.go(END, act.Reserve())
    assert (hike.state.season, len(hike.seen(ev.RangerMoved))) == (2, ranger_moves)
    assert not hike.seen(ev.ParkDiscarded)


def test_a_ranger_puts_weather_on_the_tracker():
    hike = solo(2)
    hike.weather(MOUNTAIN, "S")
    assert hike.go(OCEAN).state.rangers.tracker == {S: 1, W: 0}
    assert not hike.seen(ev.EventFired)


def about_to_fire(weather, effect, hikers=(HEAD, FOREST), fields=(), **more):
    """After a move to the Waterfall, a Ranger will land on the Valley and fire the first Event."""
    hike = solo(3, hikers, **more)
    half, other = (
        Half(name="Fired", effect=effect, **dict(fields)),
        Half(name="Not", effect="relight campfire"),
    )
    sun, water = (half, other) if weather == "S" else (other, half)
    events = (EventCard(name="First", sun=sun, water=water), *CARDS.events[1:])
    hike.state.cards = CARDS.model_copy(update={"events": events})
    hike.state.rangers.event, hike.state.rangers.tracker = 0, {S: 2, W: 2}
    hike.state.rangers.deck.cards = list(range(1, len(events)))
    hike.weather(VALLEY, weather)
    return hike


def fired(weather, effect, **more):
    return about_to_fire(weather, effect, **more).go(WATERFALL)


def test_three_of_a_kind_fire_that_half_and_the_event_is_replaced():
    hike = fired("S", "douse campfire")
    assert hike.seen(ev.EventFired) == [ev.EventFired(0, S)]
    assert hike.state.rangers.tracker == {S: 0, W: 2}
    assert hike.state.supply[S] == 30 - 1 - 1 + 3  # the weather, the Waterfall and the tracker
    assert hike.state.rangers.event != 0


@pytest.mark.parametrize(
    ("weather", "lost", "left"),
    [("S", "WW", "FMSSS"), ("W", "SS", "FMSW"), ("S", "F", "MSSSW"), ("W", "M", "FSSSW")],
)
def test_an_event_takes_tokens_as_far_as_you_have_them(weather, lost, left):
    assert fired(weather, "lose tokens", fields={"tokens": tokens(lost)}, pack="FMSS").pack == left


def test_events_douse_and_relight_the_campfire():
    assert not fired("W", "douse campfire").me.campfire
    hike = about_to_fire("S", "relight campfire")
    hike.me.campfire = False
    assert hike.go(WATERFALL).me.campfire


@pytest.mark.parametrize(
    ("effect", "by", "site"), [("ranger on", 2, VISTA), ("ranger back", 1, MOUNTAIN)]
)
def test_an_event_moves_the_ranger_past_hikers_and_it_takes_no_weather(effect, by, site):
    hike = about_to_fire("W", effect, fields={"sites": by})
    hike.weather(site, "S")
    assert rangers(hike.go(WATERFALL)) == (HEAD, site)
    assert hike.state.weather[TRAIL.index(site)] is S


@pytest.mark.parametrize(
    ("effect", "by", "sites"),
    [("front hiker on", 1, (FOREST, VISTA)), ("back hiker on", 2, (OCEAN, WATERFALL))],
)
def test_a_hiker_moved_by_an_event_passes_occupied_sites_and_gets_no_action(effect, by, sites):
    hike = fired("S", effect, fields={"sites": by})
    assert tuple(TRAIL[place] for place in hike.me.hikers) == sites
    assert (hike.pack, hike.step) == ("SW", Step.MOVE)


def test_an_event_never_moves_a_hiker_to_trail_end():
    assert fired("S", "front hiker on", fields={"sites": 1}, hikers=(HEAD, RIVER)).me.hikers[
        1
    ] == TRAIL.index(RIVER)


def test_an_event_replaces_the_face_up_parks():
    row = fired("S", "new parks").state.parks_on_show
    assert len({*row, park("Acadia"), park("Congaree"), park("Zion")}) == 6


def test_an_event_discards_the_oldest_reservation():
    hike = about_to_fire("W", "lose reservation")
    hike.me.reserved = (30, 20)
    assert hike.go(WATERFALL).me.reserved == (20,)


def test_an_event_clears_the_gear():
    hike = about_to_fire("S", "clear gear")
    hike.state.gear_row[0] = (BY_COST[1],)
    assert hike.go(WATERFALL).state.gear_on_show == []


def test_an_event_takes_the_camera():
    assert fired("W", "lose camera").state.camera is None


def test_an_event_dries_the_water_off_the_trail():
    hike = about_to_fire("S", "clear weather", fields={"tokens": [W]})
    hike.weather(LODGE, "W")
    hike.weather(RIVER, "S")
    assert [token for token in hike.go(WATERFALL).state.weather if token] == [S]


def test_an_event_spoils_a_canteen_for_the_season():
    hike = about_to_fire("W", "spoil canteen", canteens=["Forest"]).go(WATERFALL, act.Done())
    assert (hike.pack, hike.me.filled) == ("SW", (canteen("Forest Canteen"),))
