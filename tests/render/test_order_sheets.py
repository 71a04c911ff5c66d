"""What every game's order sheet must do, and the words of each."""

import pytest

from engine.camping.orders import StandingOrders
from engine.games import GAMES
from engine.parks.orders import MOST_FALLBACKS, MOST_TURNS, Queue
from render.games import PRESENTERS
from render.kit.words import size
from render.presenter import PANEL
from tests.engine.camping.tabletop import Tabletop
from tests.engine.parks.hike import END, FOREST, LOOKOUT, MOUNTAIN, OCEAN, VISTA, Hike, act, park
from tests.engine.parks.test_orders import Planner
from tests.engine.playing import playthrough
from tests.engine.test_orders import ordered_play
from tests.render.test_presenters import (
    EXTREMES,
    awkward_cards,
    check_markdown,
    check_plain,
    check_scenes,
    names_at,
)

CAMPING, PARKS = PRESENTERS["camping"], PRESENTERS["parks"]
TABLES = list(
    {(table.game, table.players): table for table in EXTREMES if table.game.orders_type}.values()
)


def check_sheet(shown, view, orders, names):
    sheet = shown.orders(view, orders, names)
    check_scenes([sheet.scene], PANEL)
    assert len(sheet.controls) <= 8
    assert sum(control.placeholder is None for control in sheet.controls) <= 2
    for control in sheet.controls:
        assert 0 < len(control.codes) <= (25 if control.placeholder else 5)
        assert len({label.text for label in control.codes.values()}) == len(control.codes)
        check_plain(control.placeholder or "", 150)
        for code, label in control.codes.items():
            assert size(code) <= 70
            check_plain(label.text, 80)
            check_plain(label.detail, 100)
    codes = [code for control in sheet.controls for code in control.codes]
    assert sorted(codes) == sorted(orders.edits(view))
    assert not codes or orders.amended(view, codes[-1]) is not None
    return sheet


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_sheets_fit_escape_names_and_offer_exactly_the_open_edits(table):
    game, shown = table.game, PRESENTERS[table.game.key]
    for state, seat, orders, _, dropped in ordered_play(table, awkward_cards(game)):
        view = game.view(state, seat)
        check_sheet(shown, view, orders, names_at(table))
        for reason in dropped:
            check_markdown(shown.refusal(view, reason))
    over = check_sheet(shown, game.view(state, seat), orders, names_at(table))
    assert not over.controls


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_games_length_allows_for_at_least_random_play(table):
    game = table.game
    waits = {game.wait_number(moment.state()) for moment in playthrough(table)[::2]}
    assert 0.7 * len(waits) <= GAMES[game.key].length(table.players).waits <= 4 * len(waits)


def test_one_tap_switches_on_standing_orders_for_all_seasons():
    t = Tabletop()
    view = CAMPING.game.view(t.state, 0)
    code, label = next(iter(CAMPING.orders(view, StandingOrders(), []).controls[0].codes.items()))
    on = StandingOrders().amended(view, code)
    assert label.text == "On for all seasons"
    assert "On for all seasons" in CAMPING.orders(view, on, []).scene.text


def test_both_sheets_warn_that_orders_would_take_effect_at_once():
    t = Tabletop().start_drawing()
    camping = CAMPING.orders(CAMPING.game.view(t.state, 0), StandingOrders(), [])
    assert "so orders take effect at once" in camping.scene.text
    assert "played at once" in PARKS.orders(Hike().view, Queue(), []).scene.text
    assert "played at once" not in PARKS.orders(Hike().go(FOREST).view, Queue(), []).scene.text


def test_the_sheet_lists_each_move_with_its_fallbacks_errand_and_price():
    plan = Planner(Hike("S")).add(FOREST).otherwise(MOUNTAIN).add(VISTA, FOREST).errand(act.Photo())
    assert (
        "**1.** Trailhead → Forest: 1 Forest\n↳ Trailhead → Mountain: 1 Mountain\n"
        "**2.** Forest → Vista: Take a Photo for 2 tokens\n"
    ) in PARKS.orders(plan.hike.view, plan.queue, []).scene.text


def test_a_notice_names_the_move_and_says_why():
    plan = Planner(Hike("FF")).add(OCEAN).otherwise(END).errand(act.Visit(park("Congaree")))
    plan.add(LOOKOUT)
    plan.hike.put(1, OCEAN, OCEAN)
    plan.hike.show("Acadia", "Denali", "Zion")
    assert [PARKS.refusal(plan.hike.view, reason) for reason in plan.play().dropped] == [
        "A queued move was dropped: Ocean. Someone is there, so it would take your Campfire.",
        "A queued move was dropped: Trail End (Visit Congaree for 2 tokens). "
        "That is no longer to be had.",
        "No fallback was left, so that turn was yours to play. 1 queued move was cleared.",
    ]


def test_the_fullest_queue_shows_every_move():
    hike = Hike("FMSWA")
    hike.state.cards = awkward_cards(PARKS.game)
    plan = Planner(hike)
    for site in hike.state.trail[1 : MOST_TURNS + 1]:
        plan.add(site, hike.state.trail[hike.state.trail.index(site) - 1])
        for _ in range(MOST_FALLBACKS):
            plan.otherwise(LOOKOUT).errand(act.Visit(park("Zion"))).campfire()
    text = check_sheet(PARKS, hike.view, plan.queue, []).scene.text
    assert text.count("\n↳") == MOST_TURNS * MOST_FALLBACKS
    assert "The queue is full" in text


def test_an_errand_that_the_player_could_not_pay_for_is_marked():
    for pack, marked in (("F", True), ("FF", False)):
        plan = Planner(Hike(pack)).add(END).errand(act.Visit(park("Congaree")))
        text = PARKS.orders(plan.hike.view, plan.queue, []).scene.text
        assert ("it would be dropped" in text) is marked
