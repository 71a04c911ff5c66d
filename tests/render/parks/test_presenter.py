from random import Random

import pytest

from engine.game import NotNow, Refusal
from engine.parks import actions as act
from engine.parks import events as ev
from engine.parks.cards import FOREST, MOUNTAIN, SUN, WILDLIFE, Site
from engine.parks.game import ParksOptions
from engine.parks.orders import Queue
from engine.parks.state import Step
from render.kit.words import size
from render.presenter import BOARD, PANEL, RECAP, TABLE, Buttons, Menu
from render.reading import Unreadable
from render.reading.choices import meant
from tests.render import pseudo
from tests.render.parks.tables import (
    GAME,
    LONG_NAMES,
    NAMES,
    SHOWN,
    card,
    extreme_cards,
    finished,
    fullest,
    opening,
    panel,
    played,
    public,
    table,
)

START, END = Site.TRAILHEAD, Site.TRAIL_END


def label(state, action):
    return SHOWN.label(GAME.view(state, 0), action, NAMES)


def choices(state):
    return [label(state, a).text for control in panel(state).controls for a in control.actions]


def test_moves_list_only_usable_sites_with_all_that_each_gives():
    state = table(season="Season of Growth")
    assert choices(state) == ["1. Forest", "2. Ocean", "3. Vista", "Trail End"]
    details = [label(state, act.Move(START, site)).detail for site in state.trail[1:4]]
    assert details == [
        "Take 1 Forest · Also 1 Sun · From Trailhead",
        "Take 2 Water · Also 1 Sun · From Trailhead",
        "Canteen, or Photo for 1 token · Also 1 Water · From Trailhead",
    ]
    state.players[0].hikers, state.turn.number = (3, 3), 9
    assert "Lodge: You need 2 different tokens" in panel(state).prompt
    assert "River: Copy a site · Closed to you" in panel(state).scenes[0].in_words


def test_one_control_picks_hiker_and_site():
    state = table()
    state.players[0].hikers = (0, 1)
    [menu] = panel(state).controls
    assert isinstance(menu, Menu)
    assert choices(state)[:3] == [
        "1. Forest",
        "2. Ocean (back hiker)",
        "2. Ocean (front hiker)",
    ]


def test_five_moves_are_buttons_unless_they_would_take_five_lines():
    state = table(sun=1, water=1)
    state.players[0].hikers = (1, 1)
    assert [type(control) for control in panel(state).controls] == [Buttons]
    state.players[0].hikers = (3, 4)
    state.players[1].hikers = (2, 2)
    assert len(choices(state)) == 5
    assert [type(control) for control in panel(state).controls] == [Menu]


def test_a_taken_site_is_out_of_reach_once_the_campfire_is_out():
    state = table()
    state.players[0].campfire, state.players[1].hikers = False, (1, 2)
    state.turn.number = 9
    assert "Occupied; your Campfire is out." in panel(state).prompt
    assert "Forest: 1 Forest · Closed to you" in panel(state).scenes[0].in_words


def test_a_move_to_trail_end_says_what_it_would_buy():
    move = act.Move(START, END)
    state = table()
    state.gear_row = [(card("gear", "Tent"),), (), ()]
    assert "You could only reserve" in label(state, move).detail
    state.players[0].pack.update({FOREST: 2, SUN: 1})
    assert "You can afford 1 Park and 1 Gear card" in label(state, move).detail


def test_rushing_to_trail_end_is_warned_of_unless_a_short_rush_buys_a_park():
    state, rush = table(), act.Move(START, END)
    assert label(state, rush).emoji == "⚠️"
    assert "⚠️ Trail End skips 5 free sites" in panel(state).prompt
    state.players[0].pack.update({FOREST: 2, SUN: 1})
    assert "skips 5" in label(state, rush).detail
    state.players[1].hikers = (0, 2)
    assert "skips" not in label(state, rush).detail + panel(state).prompt


def test_a_site_that_overfills_the_pack_is_warned_of():
    state = table(mountain=11)
    assert "Ocean: 2 tokens over the limit" in label(state, act.Move(START, Site.OCEAN)).detail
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
    assert "Latest move: Ana to Ocean" in told
    openings = [s for s, events in played(2) if any(isinstance(e, ev.SeasonOpened) for e in events)]
    assert [state.last_stop for state in openings] == [None] * 4


def test_a_visit_is_one_button_that_says_what_it_pays():
    state = table(season="Season of Flowers", forest=1, sun=1, wildlife=1)
    GAME.apply(state, 0, act.Move(START, END))
    visit = act.Visit(card("parks", "Acadia"))
    row = panel(state).controls[0]
    assert isinstance(row, Buttons)
    assert visit in row.actions
    assert label(state, visit).text == "Visit Acadia (🐾 for 🌲)"
    assert label(state, visit).detail == "3 points for 1 Forest + 1 Sun + 1 Wildlife"
    assert label(state, act.Reserve(visit.park)).detail == "3 points for 2 Forest + 1 Sun"
    assert "4 points for 4 Forest · 2 Forest short" in panel(state).scenes[0].in_words
    assert ev.Visited(0, visit.park, (FOREST, SUN, WILDLIFE)) in GAME.apply(state, 0, visit)


def test_gear_shows_its_price_after_discounts():
    state, tent = table(sun=1), card("gear", "Tent")
    state.gear_row = [(tent,), (), ()]
    GAME.apply(state, 0, act.Move(START, END))
    assert label(state, act.Buy(tent)).text == "Buy Tent for 1☀️"


def test_the_last_hiker_is_told_why_it_is_at_trail_end():
    state = table()
    state.players[0].hikers, state.players[1].hikers, state.turn.seat = (1, 6), (2, 6), 1
    GAME.apply(state, 1, act.Move(Site.OCEAN, END))
    assert "came straight in" not in panel(state, 1).prompt
    GAME.apply(state, 1, act.Reserve())
    assert "came straight in" in panel(state).prompt


def test_year_progress_is_in_the_panel_but_not_in_the_secrets_or_on_the_board():
    state = opening(2)
    GAME.apply(state, 0, GAME.legal(state, 0)[0])
    year = GAME.cards.years[state.hands[0].year].name
    before = SHOWN.secrets(GAME.view(state, 0)).in_words
    state.players[0].visited, state.players[0].gear = tuple(range(48)), (29,) * 4
    state.players[0].photos = 5
    view = GAME.view(state, 0)
    assert year in before == SHOWN.secrets(view).in_words
    assert year in (told := panel(state).scenes[0].in_words)
    assert "Earned: 3 points" in told
    assert year not in SHOWN.board(view, 0, NAMES).in_words


def test_a_recap_tells_a_plain_turn_in_one_line():
    state = table()
    events = GAME.apply(state, 0, act.Move(START, Site.OCEAN))
    [scene] = SHOWN.recap(GAME.view(state, None), events, NAMES)
    assert scene.text == "**Ana** hiked to Ocean. +☀️💧💧"


@pytest.mark.parametrize(
    ("totals", "verdict"),
    [
        ([24], "**Ana** finishes with 24 points: ★★☆☆\nThe next star takes 25 points."),
        ([30], "**Ana** finishes with 30 points: ★★★★\n-# **1."),
        ([20, 31], "**Bartholomew** wins with 31 points."),
        ([31, 31], "**Ana** and **Bartholomew** share the win with 31 points."),
    ],
)
def test_the_last_table_gives_the_verdict_and_reveals_the_years(totals, verdict):
    view = GAME.view(finished(fullest(len(totals)), totals), None)
    text = SHOWN.table(view, NAMES[: len(totals)]).text
    assert verdict in text
    assert f"Ana**: {totals[0]} · 🎯 Year of Woods" in text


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
    assert len(set(said)) == len(kinds) > 10
    for state.turn.step in Step:
        assert SHOWN.refusal(view, NotNow()).removeprefix("You cannot do that now. ")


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
    }
    events = [
        kind((0,))
        if kind is ev.GearReturned
        else kind(*[samples.get(f, 0) for f in kind.__match_args__])
        for kind in GAME.event_types
    ]
    told = {SHOWN.narrate(view, event, NAMES) for event in events}
    assert None not in told
    assert len(told) == len(events) - 1  # a Park is reserved in the same words from the deck


def test_a_long_recap_keeps_a_visit_and_the_latest_moves_and_counts_the_rest():
    state, visit = table(), ev.Visited(0, card("parks", "Acadia"), ())
    old, new = ev.Moved(0, START, Site.OCEAN, False), ev.Moved(0, START, Site.VISTA, False)
    [scene] = SHOWN.recap(public(state), [visit, *[old] * 60, *[new] * 4], NAMES)
    assert scene.text.splitlines() == [
        "**Ana** visited **Acadia**: 3 points.",
        *["**Ana** hiked to Vista."] * 4,
        "-# and 60 more",
    ]
    assert size(scene.in_words) <= RECAP.text


def test_catching_up_marks_a_park_that_the_viewer_could_afford_and_keeps_to_the_order_of_play():
    state, park = table(forest=2), card("parks", "Congaree")
    events = [
        ev.Moved(1, START, END, False),
        ev.Visited(1, park, (FOREST, FOREST)),
        ev.ParkRevealed(0),
        ev.Moved(0, START, Site.FOREST, False),
        ev.Gained(0, (FOREST,), ev.Source.SITE),
    ]
    assert SHOWN.catch_up(GAME.view(state, 0), events, NAMES) == [
        "⚠️ **Bartholomew** visited **Congaree**: 2 points.",
        "You hiked to Forest. +🌲",
    ]
    from_their_reserve = [event for event in events if not isinstance(event, ev.ParkRevealed)]
    assert "⚠️" not in str(SHOWN.catch_up(GAME.view(state, 0), from_their_reserve, NAMES))
    assert "⚠️" not in str(SHOWN.catch_up(GAME.view(table(forest=1), 0), events, NAMES))


def test_a_canteen_just_drawn_is_explained_however_much_has_happened_since():
    drawn = ev.CanteenDrawn(0, card("canteens", "Wildlife Canteen"))
    events = [drawn, *[ev.Moved(1, START, Site.OCEAN, False)] * 9]
    told = SHOWN.catch_up(GAME.view(table(), 0), events, NAMES)
    assert told[0] == "You drew Wildlife Canteen: Swap a token for a Wildlife, or reserve a Park."


def test_news_from_before_a_turn_is_not_repeated_during_it():
    state = table()
    events = [ev.Moved(1, START, Site.OCEAN, False), *GAME.apply(state, 0, act.Move(START, END))]
    assert SHOWN.catch_up(GAME.view(state, 0), events, NAMES) == ["You hiked to Trail End."]


def test_the_lodge_shows_no_lock_while_there_is_a_trade_to_make():
    state = table(sun=2, water=1)
    GAME.apply(state, 0, act.Move(START, Site.LODGE))
    assert "🔒" not in panel(state).prompt


def test_the_trail_gives_everyones_points_and_the_early_buyers_discount():
    state = table()
    state.marker, state.players[1].photos = 0, 3
    told = panel(state).scenes[0].in_words
    assert "Ana 1 · Bartholomew 3" in told
    assert "Trail End: Gear costs 1 Sun less" in told
    state.buyers = 1
    assert "Trail End: Gear" not in panel(state).scenes[0].in_words


def test_gear_gives_way_only_where_a_long_trail_and_many_buttons_would_not_fit():
    state = fullest()
    assert "Gear for sale" in panel(state).scenes[0].in_words
    state.players[0].campfire = False
    state.players[0].hikers = (0, 0)
    for seat, player in enumerate(state.players[1:]):
        player.hikers = (2 * seat + 1, 2 * seat + 2)
    assert len(choices(state)) == 3
    assert "Gear for sale" not in panel(state).scenes[0].in_words


def test_first_hiker_is_not_said_to_be_taken_by_its_holder():
    state = table()
    state.marker = 0
    GAME.apply(state, 0, act.Move(START, END))
    told = [SHOWN.narrate(public(state), e, NAMES) for e in GAME.apply(state, 0, act.Reserve())]
    assert "**Ana** is First Hiker: 1 point." in told


def test_the_hosts_places_overrule_the_scores():
    view = public(finished(fullest(2), [20, 31]))
    text = SHOWN.table(view, NAMES[:2], [1, 2]).text
    assert "**Ana** wins with 20 points.\n-# **1. Ana**" in text
    assert "Nobody wins" in SHOWN.table(view, NAMES[:2], [2, 2]).text


def test_the_queue_sheet_gives_its_setting_in_text():
    view = GAME.view(table(), 0)
    skipping = Queue().amended(view, "extras/skip")
    assert "fills the Canteens" in SHOWN.orders(view, Queue(), NAMES).scene.text
    assert "fills no Canteen" in SHOWN.orders(view, skipping, NAMES).scene.text


def typed(state, kind, text):
    offered = [action for action, _ in GAME.offers(state, 0) if isinstance(action, kind)]
    return meant(text, {action: label(state, action) for action in offered})


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("2", act.Move(START, Site.OCEAN)),
        ("ocaen", act.Move(START, Site.OCEAN)),
        ("vista to lodge", act.Move(Site.VISTA, Site.LODGE)),
        ("lodge back hiker", act.Move(START, Site.LODGE)),
    ],
)
def test_a_move_can_be_typed(text, move):
    state = table()
    state.players[0].hikers = (0, 3)
    assert typed(state, act.Move, text) == move
    with pytest.raises(Unreadable):
        typed(state, act.Move, "4")


def test_tokens_and_cards_can_be_typed_by_name():
    state = table(sun=1, water=1)
    state.park_row = [card("parks", name) for name in ("Arches (Winter)", "Arches", "Zion")]
    GAME.apply(state, 0, act.Move(START, Site.LODGE))
    GAME.apply(state, 0, typed(state, act.Trade, "water sun"))
    GAME.apply(state, 0, typed(state, act.Receive, "forest forest"))
    assert state.players[0].pack[FOREST] == 2
    GAME.apply(state, 1, act.Move(START, Site.FOREST))
    GAME.apply(state, 0, act.Move(START, END))
    assert typed(state, act.Reserve, "Arches") == act.Reserve(card("parks", "Arches"))


@pytest.mark.parametrize(("players", "rules"), [(1, "basic"), (2, "published"), (5, "basic")])
def test_no_word_of_a_game_escapes_the_catalogue(players, rules):
    names = NAMES[:players]
    with pseudo.checking(names) as check:
        for state, events in played(players, rules=rules):
            seat = state.turn.seat
            view, offers, shown = (
                GAME.view(state, seat),
                GAME.offers(state, seat),
                panel(state, seat),
            )
            scenes = [*shown.scenes, SHOWN.table(view, names), SHOWN.board(view, seat, names)]
            scenes += [SHOWN.secrets(view), *SHOWN.recap(view, events, names)]
            check(shown.prompt, SHOWN.phase(view), *[scene.in_words for scene in scenes])
            check(*[each.placeholder for each in shown.controls if isinstance(each, Menu)])
            check(*SHOWN.catch_up(view, events, names))
            check(*[SHOWN.narrate(view, event, names) for event in events])
            for action, refusal in [*offers, (None, NotNow())]:
                check(refusal and SHOWN.refusal(view, refusal))
                if action:
                    check((words := SHOWN.label(view, action, names)).text, words.detail)
        check(SHOWN.options(ParksOptions(rules=rules)))
        for topic in SHOWN.topics(GAME.cards):
            check(topic.title, topic.text, topic.also, topic.picture and topic.picture.description)


def test_no_word_of_the_queue_escapes_the_catalogue():
    view, queue, chance = GAME.view(fullest(2), 0), Queue(), Random(1)
    with pseudo.checking() as check:
        for _ in range(60):
            sheet = SHOWN.orders(view, queue, NAMES)
            check(sheet.scene.text, *[edits.placeholder for edits in sheet.controls])
            for each in (each for edits in sheet.controls for each in edits.codes.values()):
                check(each.text, each.detail)
            queue = queue.amended(view, chance.choice([*chance.choice(sheet.controls).codes]))
