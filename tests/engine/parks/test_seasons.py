"""Setup, each Season card, and the end of a season."""

import random

import pytest

from engine.parks import actions as act
from engine.parks import events as ev
from engine.parks import prices
from engine.parks.seasons import lay_tokens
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
    VALLEY,
    VISTA,
    WATERFALL,
    WILDLIFE,
    F,
    Hike,
    M,
    S,
    W,
    canteen,
    gear,
    letters,
    park,
    setup,
    tokens,
)
from tests.engine.playing import play_out

BASIC = {FOREST, MOUNTAIN, VALLEY, OCEAN, VISTA}
ADVANCED = {WILDLIFE, LODGE, LOOKOUT, RIVER}


@pytest.mark.parametrize("players", range(2, 6))
def test_setup_deals_the_table(players):
    state, _ = setup(players)
    assert len(state.parks_on_show) == len(state.gear_on_show) == 3
    assert state.camera == (state.marker - 1) % players
    for player in state.players:
        assert (player.tokens, len(player.canteens)) == (0, 1)
        assert (player.hikers, player.campfire) == ((0, 0), True)


def test_the_first_player_is_random():
    assert {setup(4, seed=str(n))[0].marker for n in range(30)} == {0, 1, 2, 3}


def test_everyone_keeps_one_of_two_years_in_secret_in_a_single_wait():
    state, events = setup(3)
    dealt = {e.seat: e.years for e in events if isinstance(e, ev.YearsDealt)}
    assert all(not e.visible_to(None) for e in events if isinstance(e, ev.YearsDealt))
    wait = GAME.wait_number(state)
    for seat, waiting in [(2, [0, 1, 2]), (0, [0, 1]), (1, [1])]:
        assert (GAME.waiting(state), GAME.wait_number(state)) == (waiting, wait)
        assert GAME.legal(state, seat) == [act.KeepYear(card) for card in dealt[seat]]
        (kept,) = GAME.apply(state, seat, act.KeepYear(dealt[seat][1]))
        assert [v for v in (None, 0, 1, 2) if kept.visible_to(v)] == [seat]
        assert GAME.view(state, seat).me.year == dealt[seat][1]
    assert GAME.waiting(state) == [state.marker]
    assert GAME.wait_number(state) != wait


@pytest.mark.parametrize("players", range(1, 6))
def test_the_trail_gains_an_advanced_site_and_is_reshuffled_each_season(players):
    state, events = setup(players)
    events += [
        e for *_, happened in play_out(GAME, state, players, random.Random(0)) for e in happened
    ]
    opened = [e for e in events if isinstance(e, ev.SeasonOpened)]
    sites = BASIC | ({WATERFALL} if players >= 4 else set())
    for season_opened in opened:
        sites.add(season_opened.added)
        first, *middle, last = season_opened.trail
        assert (first, sorted(middle), last) == (HEAD, sorted(sites), END)
    assert {e.added for e in opened} == ADVANCED
    assert len({e.card for e in opened}) == len(opened) == 4
    assert len({tuple(site for site in e.trail if site in BASIC) for e in opened}) > 1


@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        ("Flowers", "WSW"),
        ("Starlight", "SWS"),
        ("Wind", "WS"),
        ("Growth", "SSW"),
        ("Reefs", "WWS"),
        ("Stone", "WSS"),
        ("Snow", "SWW"),
        ("Waves", "SW"),
        ("Rain", "SW"),
        ("Splendor", "WS"),
    ],
)
def test_weather_repeats_from_the_second_site_to_the_last(name, pattern):
    state = Hike(of=name).state
    lay_tokens(state)
    assert state.weather == [None, None, *tokens((pattern * 5)[:9]), None]


@pytest.mark.parametrize(("name", "left"), [("Flowers", "W"), ("Starlight", "S")])
def test_flowers_and_starlight_make_parks_cheaper(name, left):
    assert Hike("FFSW", of=name).go(END, act.Visit(park("Acadia"))).pack == left


def test_wind_makes_gear_cheaper():
    assert Hike("SSS", of="Wind").go(LOOKOUT, act.Buy(gear("Tent"))).pack == "S"


@pytest.mark.parametrize(
    ("name", "at_forest", "at_mountain"),
    [("Growth", "FS", "M"), ("Reefs", "FW", "M"), ("Stone", "F", "MS"), ("Snow", "F", "MW")],
)
def test_growth_reefs_stone_and_snow_add_a_token_to_a_gain(name, at_forest, at_mountain):
    assert Hike(of=name).go(FOREST).pack == at_forest
    assert Hike(of=name).go(MOUNTAIN).pack == at_mountain


def test_a_seasons_bonus_is_paid_once_a_turn():
    hike = Hike(canteens=["Forest"], of="Reefs").go(FOREST, act.Fill(canteen("Forest Canteen")))
    assert hike.pack == "FF"


def test_canteen_and_lodge_gains_trigger_the_season():
    hike = Hike(canteens=["Forest"], of="Growth").go(OCEAN, act.Fill(canteen("Forest Canteen")))
    assert hike.pack == "FSW"
    assert Hike("MW", of="Growth").go(LODGE, act.Trade((M, W)), act.Receive((F, F))).pack == "FFS"


def test_waves_gives_a_water_with_each_new_canteen():
    assert Hike(of="Waves").go(VISTA, act.DrawCanteen()).pack == "W"
    hike = Hike("SS", of="Waves")
    hike.stock("Water Bottle (Ocean)", "Park Pass", "Tent")
    assert hike.go(LOOKOUT, act.Buy(gear("Water Bottle (Ocean)"))).pack == "W"


@pytest.mark.parametrize(("name", "token"), [("Rain", W), ("Splendor", S)])
def test_rain_and_splendor_put_a_token_on_each_park_but_not_on_replacements(name, token):
    hike = Hike(of=name)
    assert hike.state.park_tokens == [token] * 3
    assert hike.go(END, act.Reserve(park("Acadia"))).pack == letters([token])
    assert hike.state.park_tokens == [None, token, token]


def test_a_token_on_a_park_may_pay_for_it_or_fill_a_canteen():
    assert Hike("FFS", of="Rain").go(END, act.Visit(park("Acadia"))).pack == ""
    hike = Hike("FF", canteens=["Sun"], of="Rain").go(END, act.Visit(park("Congaree")))
    assert hike.do(act.Fill(canteen("Sun Canteen"))).pack == "SS"


def nearly_over(seasons=1, pack="", **more):
    """Seat 0's last hiker has only to reach Trail End."""
    hike = Hike(pack, **more)
    hike.state.trail = (HEAD, *sorted(BASIC), RIVER, END)
    hike.state.weather = [None] * 8
    hike.state.seasons = (*range(seasons - 1), *hike.state.seasons)
    hike.me.hikers, hike.state.players[1].hikers = (6, 7), (7, 7)
    return hike


def test_the_cameras_holder_may_buy_one_photo_for_a_token_as_the_season_ends():
    hike = nearly_over()
    hike.give("FF", seat=1)
    hike.go(END, act.Reserve())
    assert (hike.seat, hike.legal()) == (1, [act.Photo(), act.Done()])
    holder = hike.do(act.Photo()).state.players[1]
    assert (holder.photos, holder.tokens, hike.state.season) == (1, 1, 2)


def test_the_last_photo_may_be_declined():
    hike = nearly_over()
    hike.give("F", seat=1)
    hike.go(END, act.Reserve(), act.Done())
    assert (hike.state.players[1].photos, hike.state.season) == (0, 2)


@pytest.mark.parametrize(("rules", "step"), [("basic", Step.OVER), ("published", Step.CAMERA)])
def test_the_fourth_season_has_a_last_photo_only_under_the_published_rules(rules, step):
    hike = nearly_over(4, rules=rules)
    hike.give("F", seat=1)
    assert hike.go(END, act.Reserve()).step is step


def test_the_markers_holder_opens_the_next_season_and_keeps_it_if_nobody_reserves():
    assert nearly_over().go(END, act.Reserve()).seat == 0
    hike = nearly_over().go(END, act.Buy(gear("Flashlight")))
    assert (hike.state.season, hike.state.marker, hike.seat) == (2, 1, 1)


def test_a_new_season_resets_the_trail_and_keeps_what_players_own():
    hike = nearly_over(pack="FM", own=["Tent"], of="Splendor")
    state, me = hike.state, hike.me
    hike.weather(MOUNTAIN, "S")
    me.campfire, me.filled, me.reserved = False, (canteen("Sun Canteen"),), (40,)
    state.supply[W] -= 1
    hike.go(END, act.Buy(gear("Flashlight")))
    assert (me.hikers, me.campfire, me.filled) == ((0, 0), True, ())
    assert (hike.pack, len(me.gear), me.reserved) == ("FM", 2, (40,))
    assert me.canteens == (canteen("Sun Canteen"),)
    assert prices.early_buyer(state)
    for token in (S, W):
        assert state.supply[token] + (state.weather + state.park_tokens).count(token) == 30


def test_a_finished_season_is_announced_and_the_new_trail_is_a_reveal():
    hike = nearly_over().go(END, act.Reserve())
    (opened,) = hike.seen(ev.SeasonOpened)
    assert hike.seen(ev.SeasonClosed) == [ev.SeasonClosed()]
    assert opened.reveals
