import pytest

from engine.game import NotNow, Refusal
from engine.parks import actions as act
from engine.parks import events as ev
from engine.parks.cards import FOREST, MOUNTAIN, SUN, WATER, WILDLIFE, Site
from engine.parks.game import ParksOptions
from engine.parks.state import Step
from render.kit.words import size
from render.parks.phrases import Section, fitted
from render.parks.presenter import ParksPresenter
from render.presenter import BOARD, PANEL, TABLE, Buttons, Menu
from tests.render.parks.tables import (
    GAME,
    LONG_NAMES,
    NAMES,
    extreme_cards,
    finished,
    fullest,
    opening,
    played,
    started,
)

SHOWN = ParksPresenter(GAME)
START, END = Site.TRAILHEAD, Site.TRAIL_END


def card(deck, name):
    return [each.name for each in getattr(GAME.cards, deck)].index(name)


def table(players=2, season="Season of Wind", **pack):
    state = started(players)
    state.seasons = (card("seasons", season),)
    state.trail = (START, Site.FOREST, Site.OCEAN, Site.VISTA, Site.LODGE, Site.RIVER, END)
    state.weather = [None, None, SUN, WATER, None, None, None]
    state.park_row = [card("parks", name) for name in ("Acadia", "Congaree", "Sequoia")]
    state.park_tokens = [None] * 3
    state.players[0].canteens = ()
    state.players[0].pack.update(pack)
    return state


def panel(state, seat=0, names=NAMES):
    return SHOWN.panel(GAME.view(state, seat), GAME.offers(state, seat), names)


def label(state, action):
    return SHOWN.label(GAME.view(state, 0), action, NAMES)


def choices(state):
    return [label(state, a).text for control in panel(state).controls for a in control.actions]


def test_moves_list_only_usable_sites_with_all_that_each_gives():
    state = table(season="Season of Growth")
    assert choices(state) == [
        "Forest: 1 Forest + 1 Sun",
        "Ocean: 2 Water + 1 Sun",
        "Vista: 1 Water, then Canteen or Photo",
        "Trail End: Park or Gear",
    ]
    assert "Lodge (the Lodge takes 2 different tokens" in panel(state).prompt
    assert "River (1 Water short)" in panel(state).prompt


def test_one_control_picks_hiker_and_site():
    state = table()
    state.players[0].hikers = (0, 1)
    [menu] = panel(state).controls
    assert isinstance(menu, Menu)
    assert choices(state)[:3] == [
        "Forest: 1 Forest (back hiker, Campfire)",
        "Ocean: 2 Water + 1 Sun (back hiker)",
        "Ocean: 2 Water + 1 Sun (front hiker)",
    ]


def test_a_taken_site_is_out_of_reach_once_the_campfire_is_out():
    state = table()
    state.players[0].campfire, state.players[1].hikers = False, (1, 2)
    assert "Forest and Ocean (someone is there, and your Campfire is out)" in panel(state).prompt


def test_a_move_to_trail_end_says_what_it_would_buy():
    move = act.Move(START, END)
    state = table()
    state.gear_row = [(card("gear", "Tent"),), (), ()]
    assert "you could only reserve" in label(state, move).detail
    state.players[0].pack.update({FOREST: 2, SUN: 1})
    assert "you can afford 1 Park and 1 Gear" in label(state, move).detail


def test_rushing_to_trail_end_is_warned_of_unless_it_buys_a_park():
    state, rush = table(), act.Move(START, END)
    assert label(state, rush).emoji == "⚠️"
    assert "⚠️ Trail End skips 5 free sites" in panel(state).prompt
    state.players[0].pack.update({FOREST: 2, SUN: 1})
    assert "skips" not in label(state, rush).detail + panel(state).prompt


def test_a_site_that_overfills_the_pack_is_warned_of():
    state = table(mountain=11)
    assert "2 tokens over the limit of 12" in label(state, act.Move(START, Site.OCEAN)).detail
    assert "limit" not in label(state, act.Move(START, Site.FOREST)).detail


@pytest.mark.parametrize(
    ("season", "other", "warned"), [(4, 6, True), (4, 0, False), (3, 6, False)]
)
def test_passing_up_a_park_is_warned_of_at_the_last_stop_of_the_game(season, other, warned):
    state = table(forest=2, sun=1)
    state.seasons *= season
    state.players[0].hikers = (0, other)
    GAME.apply(state, 0, act.Move(START, END))
    assert ("last stop" in label(state, act.Reserve()).detail) == warned


def test_the_latest_move_is_told_until_the_season_changes():
    state = table()
    GAME.apply(state, 0, act.Move(START, Site.OCEAN))
    told = SHOWN.table(GAME.view(state, None), NAMES[:2]).in_words
    assert "Latest move: Ana to the Ocean" in told
    openings = [s for s, events in played(2) if any(isinstance(e, ev.SeasonOpened) for e in events)]
    assert [state.last_stop for state in openings] == [None] * 4


def test_a_visit_is_one_button_that_says_what_it_pays():
    state = table(season="Season of Flowers", forest=1, sun=1, wildlife=1)
    GAME.apply(state, 0, act.Move(START, END))
    visit = act.Visit(card("parks", "Acadia"))
    row = panel(state).controls[0]
    assert isinstance(row, Buttons)
    assert visit in row.actions
    assert label(state, visit).text == "Visit Acadia (+3): pay 1🌲 1☀️ 1🐾"
    assert "Sequoia (2 Forest short)" in panel(state).prompt
    assert ev.Visited(0, visit.park, (FOREST, SUN, WILDLIFE)) in GAME.apply(state, 0, visit)


def test_gear_shows_its_price_after_discounts():
    state, tent = table(sun=1), card("gear", "Tent")
    state.gear_row = [(tent,), (), ()]
    GAME.apply(state, 0, act.Move(START, END))
    assert label(state, act.Buy(tent)).text == "Buy Tent: pay 1 Sun"


def test_the_last_hiker_is_told_why_it_is_at_trail_end():
    state = table()
    state.players[0].hikers, state.players[1].hikers, state.turn.seat = (1, 6), (2, 6), 1
    GAME.apply(state, 1, act.Move(Site.OCEAN, END))
    assert "last hiker out" not in panel(state, 1).prompt
    GAME.apply(state, 1, act.Reserve())
    assert "last hiker out" in panel(state).prompt


def test_year_progress_is_in_the_panel_but_not_in_the_secrets_or_on_the_board():
    state = opening(2)
    GAME.apply(state, 0, GAME.legal(state, 0)[0])
    year = GAME.cards.years[state.hands[0].year].name
    before = SHOWN.secrets(GAME.view(state, 0)).in_words
    state.players[0].visited, state.players[0].gear = tuple(range(48)), (29,) * 4
    state.players[0].photos = 5
    view = GAME.view(state, 0)
    assert year in before == SHOWN.secrets(view).in_words
    assert any(year in s.text and "worth 3 points." in s.text for s in panel(state).scenes)
    assert year not in SHOWN.board(view, 0, NAMES).in_words


def test_a_recap_tells_a_turn_in_one_sentence():
    state = table()
    events = GAME.apply(state, 0, act.Move(START, Site.OCEAN))
    [scene] = SHOWN.recap(GAME.view(state, None), events, NAMES)
    assert scene.text == (
        "**Ana** hiked from the Trailhead to the Ocean, picked up 1 Sun (weather) and took 2 Water."
    )


@pytest.mark.parametrize(
    ("totals", "verdict"),
    [
        ([24], "**Ana** finishes with 24 points: 2 of 4 stars. The next star takes 25."),
        ([30], "**Ana** finishes with 30 points: 4 of 4 stars.\n"),
        ([20, 31], "**Bartholomew** wins with 31 points."),
        ([31, 31], "**Ana** and **Bartholomew** share the win with 31 points."),
    ],
)
def test_the_last_table_gives_the_verdict_and_reveals_the_years(totals, verdict):
    view = GAME.view(finished(fullest(len(totals)), totals), None)
    text = SHOWN.table(view, NAMES[: len(totals)]).text
    assert verdict in text
    assert "Year of Woods 3" in text


def test_the_lobby_says_how_the_rules_differ_from_the_box():
    assert "differ from the box" in SHOWN.options(ParksOptions())
    assert "as in the box" in SHOWN.options(ParksOptions(rules="published"))


@pytest.mark.parametrize("players", [1, 5])
@pytest.mark.parametrize("cards", [GAME.cards, extreme_cards()], ids=["ours", "extreme"])
def test_the_fullest_table_fits_its_messages(players, cards):
    state, names = fullest(players, cards), LONG_NAMES[:players]
    state.players[0].reserved = tuple(range(26, 48))
    for _ in ("on the trail", "at Trail End"):
        view, shown = GAME.view(state, 0), panel(state, names=names)
        assert (
            size(shown.prompt) + sum(size(scene.in_words) for scene in shown.scenes) <= PANEL.text
        )
        assert size(SHOWN.table(view, names).in_words) <= TABLE.text
        assert size(SHOWN.board(view, 0, names).in_words) <= BOARD.text
        if state.turn.step is Step.MOVE:
            GAME.apply(state, 0, act.Move(START, END))


@pytest.mark.parametrize("players", [1, 5])
def test_the_table_of_a_real_game_leaves_nothing_out(players):
    for state, _ in played(players):
        assert " more" not in SHOWN.table(GAME.view(state, None), NAMES[:players]).in_words


def test_every_refusal_and_step_is_worded():
    state = table()
    view = GAME.view(state, 0)
    kinds = [k for k in vars(act).values() if isinstance(k, type) and Refusal in k.__bases__]
    samples = {"site": Site.LODGE, "token": SUN, "short": (MOUNTAIN,)}
    reasons = [kind(*[samples.get(field, 1) for field in kind.__match_args__]) for kind in kinds]
    said = [SHOWN.refusal(view, reason) for reason in reasons]
    for state.turn.step in Step:
        said.append(SHOWN.refusal(view, NotNow()))
    assert len(set(said)) == len(kinds) + len(Step) > len(Step)


def test_every_event_is_told():
    state = table(1)
    view = GAME.view(state, None)
    samples = {
        **dict.fromkeys(["site", "start", "to", "added"], Site.OCEAN),
        **dict.fromkeys(["tokens", "gave", "got", "paid"], (SUN,)),
        **dict.fromkeys(["token", "weather"], SUN),
        "years": (0, 1),
        "starts": (START,),
        "source": ev.Source.GEAR,
        "view": view,
    }
    events = [
        kind((0,))
        if kind is ev.GearReturned
        else kind(*[samples.get(f, 0) for f in kind.__match_args__])
        for kind in GAME.event_types
    ]
    told = {SHOWN.narrate(view, event, NAMES) for event in events}
    assert None not in told
    assert len(told) == len(events)


def test_lists_in_small_print_keep_to_every_limit():
    sections = [Section("Heading"), *[Section("-# ", ["Park"] * n, "\n-# ") for n in (2, 12, 30)]]
    for limit in range(70, 400):
        [text] = fitted([sections], limit)
        assert size(text) <= limit
        assert text.startswith("Heading\n-# Park\n-# Park\n")
    assert text.count("Park") == 44
