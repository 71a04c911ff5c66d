"""Camping Season's words. Numbers are the rulebook's."""

from dataclasses import replace

import pytest

from engine.camping import actions as act
from engine.camping import events as ev
from engine.camping.actions import Spot, Verdict
from engine.camping.cards import ANIMAL, CABIN, CAMPER, MAINTENANCE, PREMIUM, TENT, Project
from engine.camping.orders import NEVER, StandingOrders, Topic
from engine.camping.state import Phase, Sheet, Step, Tile
from engine.game import NotNow, Refusal
from render.kit.words import size
from render.presenter import BOARD, PANEL, RECAP, SECRETS, TABLE, Buttons, Menu
from render.reading.choices import meant
from render.text import _
from tests.render import pseudo
from tests.render.camping.tables import (
    GAME,
    NAMES,
    SHOWN,
    Seated,
    extreme_cards,
    fullest,
    played,
    scenes_of,
)

CARD = {amenity.name: n for n, amenity in enumerate(GAME.cards.amenities)}
LONG_NAMES = [str(seat).ljust(32, "*") for seat in range(6)]
NO_TILE = "You have no tile"


def test_a_tile_shows_its_next_price_and_its_rent():
    game = Seated()
    assert game.label(act.Expand(PREMIUM)).text == "Premium tile · $40k"
    assert "Premiums pay $15k" in game.label(act.Expand(PREMIUM)).detail
    game.play(act.Expand(PREMIUM))
    assert game.label(act.Expand(PREMIUM)).text == "Premium tile · $50k"
    assert "$60k · capacity 4" in game.text
    assert "In the bag: 1 · Your sites: 3 · Each pays: $15k · Next tile: $50k" in game.text


def test_completed_projects_show_in_prices_and_rents():
    game = Seated(completed=[Project.SOLAR, Project.PICNIC], tiles=[Tile(TENT)])
    assert game.label(act.Expand(TENT)).text == "Tent tile · $10k"
    assert game.label(act.Improve(TENT, PREMIUM)).text == "Improve Tent to Premium · $15k"
    assert "Each pays: $10k · Next tile: $10k" in game.text


def test_the_first_winter_leads_with_tiles_and_then_the_project_token():
    game = Seated(loose=1)
    tiles, rest = game.panel.controls
    assert tiles == Buttons([*map(act.Expand, (TENT, CAMPER, PREMIUM, CABIN))], act.Expand(CAMPER))
    assert isinstance(rest, Menu)
    game.play(act.Expand(CAMPER))
    tiles, projects, rest = game.panel.controls
    assert (tiles.suggested, projects.placeholder) == (act.Expand(TENT), "Place 1 Project token")


@pytest.mark.parametrize(
    ("game", "action", "reason"),
    [
        (lambda: Seated(money=35), act.Expand(CABIN), "That costs $50k; you have $35k."),
        (Seated, act.Repair(), "no worn item"),
        (Seated, act.Work(Project.WIFI), "You have no Project token"),
        (lambda: Seated(Step.DRAW, trackers=[1] * 6), act.Repair(), "just after a roll"),
        (Seated, act.Draw(), "winter upkeep"),
    ],
)
def test_a_refusal_gives_the_true_reason(game, action, reason):
    assert reason in game().refusal(action)


def test_each_step_and_each_kind_of_refusal_has_words_of_its_own():
    assert len({SHOWN.refusal(Seated(step).view, NotNow()) for step in Step}) == len(Step)
    values = {"price": 50, "money": 35, "count": 2, "season": 4, "project": Project.WATER}
    kinds = [k for k in vars(act).values() if isinstance(k, type) and Refusal in k.__bases__]
    reasons = [kind(*(values[name] for name in kind.__slots__)) for kind in kinds]
    assert len({SHOWN.refusal(Seated().view, reason) for reason in reasons}) == len(kinds) > 1


def test_repair_all_is_one_button_with_the_whole_price():
    game = Seated(trackers=[2, 0, 0, 0, 0, 0], tiles=[Tile(TENT)])
    game.state.season = 2
    assert game.label(act.Repair()).text == "Repair all · $10k"
    assert game.label(act.Repair(0, 1)).text == "Repair Restrooms by 1 · $5k"
    assert any(isinstance(c, Buttons) and act.Repair() in c.actions for c in game.panel.controls)
    assert "rolling an item marked ! would cost 3 points" in game.panel.prompt


@pytest.mark.parametrize(
    ("drawn", "tile", "text", "detail"),
    [
        (CAMPER, Tile(CAMPER), "Camper tile 1 · $10k, +1pt", "2 short of the +2"),
        (TENT, Tile(CAMPER), "Camper tile 1 · $0, +1pt", "Spoils the +2 for 3 Campers"),
        (TENT, Tile(PREMIUM, guests=[CAMPER]), "Premium tile 1 · $0, +1pt", "Nothing left"),
        (TENT, Tile(TENT, guests=[TENT] * 2), "Tent tile 1 · $5k, +3pt", "Includes the +2"),
        (CABIN, Tile(CABIN), "Cabin tile 1 · $15k, +2pt", "2 short"),
        (CABIN, Tile(PREMIUM), "Premium tile 1 · $15k, +2pt", "Spoils the +2 for 3 Premiums"),
        (ANIMAL, Tile(TENT), "Tent tile 1 · +3pt", "Spoils the +2 for 3 Tents"),
    ],
)
def test_each_place_says_what_it_earns_or_spoils(drawn, tile, text, detail):
    label = Seated(Step.PLACE, drawn=drawn, tiles=[tile], completed=[Project.WATER]).label(
        act.Place(0)
    )
    assert label.text == text
    assert detail in label.detail


def typed(game, kind, text):
    offered = [action for action, _refusal in GAME.offers(game.state, 0) if type(action) is kind]
    return meant(text, {action: game.label(action) for action in offered})


def test_moves_can_be_typed_as_people_say_them():
    game = Seated(tiles=[Tile(TENT), Tile(CAMPER)], trackers=[2, 1, 0, 0, 0, 0], loose=1)
    game.me.hand = [CARD["Swimming Pool"], CARD["Dog Run"]]
    for text, action in {
        "tents": act.Expand(TENT),
        "a tent tile": act.Expand(TENT),
        "camper to tent": act.Improve(CAMPER, TENT),
        "Swimming Pool": act.Discard(CARD["Swimming Pool"]),
        "wifi": act.Work(Project.WIFI),
        "restrooms": act.Repair(0, 2),
        "all": act.Repair(),
    }.items():
        assert typed(game, type(action), text) == action


def test_a_typed_number_is_the_tiles_own():
    game = Seated(Step.PLACE, drawn=TENT, tiles=[Tile(CABIN), Tile(CAMPER), Tile(TENT)])
    assert [typed(game, act.Place, text).where for text in ("2", "3", "tile 3")] == [1, 2, 2]


def test_summer_shows_the_odds_and_suggests_drawing_on():
    game = Seated(Step.DRAW, tiles=[Tile(TENT)])
    assert "4 Tents 27% · 4 Campers 27%" in game.text
    assert game.panel.controls[-1] == Buttons([act.DrawUntil(), act.Draw()], act.DrawUntil())


def test_a_roll_says_what_accepting_it_would_cost():
    game = Seated(Step.DIE, die=0, trackers=[2, 0, 0, 0, 0, 0], completed=[Project.STAFF])
    assert "It would become unkempt: −3 points" in game.panel.prompt
    game.me.camp.trackers = [0, 1, 1, 0, 0, 0]
    assert "Tidy items: 4. With 4 you score 3 points" in game.panel.prompt


def test_winter_shows_which_amenities_can_be_built():
    game = Seated()
    game.me.hand = [CARD["Swimming Pool"]]
    assert "Swimming Pool (season 2+)" in game.text
    game.play(act.Done())
    assert "🔒 **Swimming Pool**" in game.text
    assert "adds 3 Premiums, 2 Maintenance · season 2+" in game.text
    game.state.season = 2
    assert "🔒" not in game.text


def test_upkeep_warns_while_a_card_could_still_be_bought_that_none_can_be_built():
    game = Seated(tiles=[Tile(TENT)])
    game.state.season, game.me.hand = 2, []
    assert "no Amenity that you can build" in game.panel.prompt
    game.me.hand = [CARD["Swimming Pool"]]
    assert "no Amenity" not in game.panel.prompt


@pytest.mark.parametrize("season", [2, 6])
def test_upkeep_warns_of_an_item_at_risk_before_all_else(season):
    game = Seated(tiles=[Tile(TENT)], trackers=[2, 0, 0, 0, 0, 0])
    game.state.season, game.me.hand = season, []
    assert "rolling an item marked ! would cost 3 points" in game.panel.prompt


@pytest.mark.parametrize(("money", "suggested"), [(60, None), (5, act.Done())])
def test_ending_upkeep_stands_out_only_once_no_growth_is_affordable(money, suggested):
    game = Seated(tiles=[Tile(TENT)], money=money)
    game.state.season = 2
    assert game.panel.controls[-1].suggested == suggested


def test_a_swap_between_two_bonus_cards_names_the_one_that_is_kept():
    game = Seated(Step.GIVE_UP)
    game.me.bonuses, game.me.offered = [0], [3]
    old, new = (GAME.cards.bonuses[card].name for card in (0, 3))
    assert typed(game, act.ExchangeBonus, old) == act.ExchangeBonus(0)
    game.play(typed(game, act.ExchangeBonus, f"Keep {new}"))
    assert game.me.bonuses == [3]


def test_no_discard_is_described_in_more_words_than_a_menu_shows():
    game = Seated()
    for card in range(len(GAME.cards.amenities)):
        assert not game.label(act.Discard(card)).detail.endswith("…")


def test_ending_winter_with_no_tile_is_warned_of():
    game = Seated()
    assert "no tile" in game.label(act.Done()).text
    for action in (act.Done(), act.Pass()):
        game.play(action)
        assert NO_TILE in game.panel.prompt
    assert NO_TILE in Seated(Step.ROLL).panel.prompt

    for action in (act.Back(Phase.UPKEEP), act.Expand(TENT), act.Done(), act.Pass()):
        game.play(action)
        assert NO_TILE not in game.text


def test_players_and_cards_that_share_a_name_are_told_apart():
    game = Seated(Step.MARKET, names=("Ann", "Bo", "Bo"))
    assert [game.label(act.Market(n)).text for n in (1, 2)] == [
        "Take from Bo (1)",
        "Take from Bo (2)",
    ]
    twins = GAME.cards.model_copy(update={"amenities": GAME.cards.amenities[:1] * 18})
    game = Seated(cards=twins)
    assert len({game.label(act.Discard(card)).text for card in game.me.hand}) == 3


def public_events(moments):
    return [event for *_rest, events in moments for event in events if event.visible_to(None)]


@pytest.mark.parametrize("names", [NAMES, LONG_NAMES])
def test_a_recap_of_a_whole_season_keeps_the_theft_and_the_reveal(names):
    game = fullest(Step.DONE, names)
    phases = [ev.PhasePassed(replace(game.view, phase=Phase(n))) for n in (2, 3, 5, 6)]
    scenes = SHOWN.recap(game.view, [ev.Poached(1, 0, (TENT, CABIN)), *phases], names)
    told = "\n".join(scene.in_words for scene in scenes)
    assert "took 1 Tent, 1 Cabin from" in told
    assert all(GAME.cards.amenities[4 + 7 * seat].name in told for seat in range(6))
    assert GAME.cards.new_seasons[0].name in told
    assert told.count("91") >= 6
    assert size(told) <= RECAP.text + len(scenes)


@pytest.mark.parametrize(("players", "pictures"), [(3, 3), (4, 1)])
def test_a_large_table_is_shown_only_the_score_sheet_of_a_whole_season(players, pictures):
    view = fullest(Step.DONE, NAMES[:players]).view
    phases = [ev.PhasePassed(replace(view, phase=Phase(n))) for n in (2, 3, 5, 6)]
    scenes = SHOWN.recap(view, phases, NAMES[:players])
    assert sum(len(scene.pictures) for scene in scenes) == pictures
    assert "This season: +91" in scenes[-1].pictures[0].description


def test_a_recap_of_two_seasons_tells_the_older_in_words():
    moments = played(2, "normal")
    events = public_events(moment for moment in moments if moment[0].season < 3)
    scenes = SHOWN.recap(GAME.view(moments[-1][0], None), events, NAMES[:2])
    assert sum(len(scene.pictures) for scene in scenes) == RECAP.pictures
    assert not next(s for s in scenes if "Season 1: Amenities revealed" in s.text).pictures


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (ev.Expanded(1, TENT, 20), "**Bo**: Bought a Tent tile for $20k."),
        (ev.Improved(0, TENT, PREMIUM, 20), "**Ann**: Improved Tent to Premium for $20k."),
        (ev.Placed(0, TENT, 0), "**Ann**: Put 1 Tent on tile 1."),
        (ev.Placed(0, CABIN, Spot.BAG), "**Ann**: Put 1 Cabin back in the bag."),
        (ev.Worn(0, 0, 2, True), "**Ann**: 🔧 **Restrooms**: unkempt, −3 points."),
        (ev.Overruled(1, Verdict.IGNORE), "**Bo**: Ignored the roll with Hire Staff."),
        (ev.TokensKept(1, ()), "**Bo**: Kept nothing."),
    ],
)
def test_the_log_gives_the_figures(event, line):
    assert SHOWN.narrate(Seated().view, event, ["Ann", "Bo"]) == line


def scored():
    game = Seated(names=["Ann"], sheets=[Sheet(85, 9, 1, 4, 2, 6, 3, -3, 22, 40, 15)])
    return ev.PhasePassed(replace(game.view, phase=Phase.SCORING))


def test_the_log_tells_a_seasons_points_from_the_total():
    assert "Ann +22 (total 40)" in SHOWN.narrate(Seated().view, scored(), ["Ann"])


def test_catching_up_starts_with_what_concerns_the_viewer():
    events = [
        ev.Poached(1, 0, (TENT,)),
        ev.Repaired(0, (0,), 5),
        scored(),
        ev.Expanded(1, TENT, 20),
        ev.Played(1, None, None),
    ]
    assert SHOWN.catch_up(Seated().view, events, ["Ann", "Bo"]) == [
        "📣 **Bo** took 1 Tent from you.",
        "🏁 Season 1: **$100k** and **22 points** (Guests +9, Cabins +1, Correct tiles +4, "
        "Most Premiums +2, Animals +6, Tidy +3, Unkempt −3, Fundraising $15k).",
    ]
    assert SHOWN.catch_up(Seated().view, events[-2:], ["Ann", "Bo"]) == ["**Bo**: Built nothing."]


def test_a_run_of_draws_is_summed_up():
    events = [ev.Placed(0, TENT, 0), ev.Placed(0, MAINTENANCE, Spot.ASIDE), ev.Worn(0, 0, 1, False)]
    events += [ev.Placed(0, TENT, 1), ev.Placed(1, CAMPER, 0), ev.Placed(0, CABIN, Spot.OVERFLOW)]
    assert SHOWN.catch_up(Seated().view, events, ["Ann", "Bo"]) == [
        "🎲 Rolled **Restrooms**.",
        "Housed 2 Tents.",
        "Sent 1 Cabin to overflow.",
    ]


def test_a_repair_is_told_before_the_roll_that_followed_it():
    events = [ev.Repaired(0, (0,), 5), ev.Worn(0, 0, 2, False)]
    assert SHOWN.catch_up(Seated().view, events, ["Ann", "Bo"]) == [
        "Repaired **Restrooms** for $5k.",
        "🎲 Rolled **Restrooms**.",
    ]


def test_the_order_sheet_shows_its_settings_in_text():
    text = SHOWN.orders(
        Seated().view, StandingOrders(refined={Topic.ANIMALS: NEVER}), []
    ).scene.text
    assert "Animals: **Never house**" in text
    assert "Summer repairs: **When it pays**" in text


def test_the_final_table_names_the_winners_ratings_and_bonus_cards():
    names = ("Ann", "Bo", "Cy")
    view = Seated(names=names).finish(115, 116, 116)
    text = SHOWN.table(view, names).in_words
    assert "**Bo** and **Cy** share the win with 116 points" in text
    assert "**Ann** 115, 4★ (3) · **Bo** 116, 4★ (1)" in text
    assert "90, 105, 115 and 135" in text
    assert f"Bo: {GAME.cards.bonuses[0].name}, {GAME.cards.bonuses[3].name}" in text


def test_places_overrule_scores():
    view, names = Seated().finish(116, 90), ("Ann", "Bo")
    assert "**Ann** wins with 116 points" in SHOWN.table(view, names).text
    assert "**Bo** wins with 90 points" in SHOWN.table(view, names, [2, 1]).text
    assert "Nobody wins" in SHOWN.table(view, names, [2, 2]).text


@pytest.mark.parametrize("step", Step)
def test_the_fullest_campground_with_forty_cards_fits_at_every_step(step):
    game = fullest(step, LONG_NAMES, extreme_cards())
    assert size(game.text) <= PANEL.text
    held = [action for control in game.panel.controls for action in control.actions]
    assert sorted(map(repr, held)) == sorted(map(repr, GAME.legal(game.state, 0)))
    assert size(SHOWN.board(game.view, 0, game.names).in_words) <= BOARD.text
    assert size(SHOWN.table(game.view, game.names).in_words) <= TABLE.text
    secrets = SHOWN.secrets(game.view)
    assert size(secrets.in_words) <= SECRETS.text
    assert len(secrets.pictures) <= SECRETS.pictures


def test_a_six_way_tie_of_long_names_fits():
    view = fullest(Step.DONE, LONG_NAMES, extreme_cards()).finish(*[135] * 6)
    assert size(SHOWN.table(view, LONG_NAMES).in_words) <= TABLE.text


def test_cards_that_the_picture_has_no_room_for_are_counted():
    text = fullest(Step.AMENITY).text
    assert text.count("★ · ") == 5
    assert "35 more cards" in text


def test_no_word_escapes_the_catalogue():
    games = [(fullest(step).state, 0, []) for step in Step]
    with pseudo.checking(NAMES) as check:
        check(_(SHOWN.blurb), *map(_, SHOWN.commands.values()))
        for topic in SHOWN.topics(GAME.cards):
            check(topic.title, topic.text, topic.also)
        for state, seat, events in [*games, *played(2, "normal")[::3], *played(1), *played(5)[::5]]:
            view, offers = GAME.view(state, seat), GAME.offers(state, seat)
            names = NAMES[: len(state.players)]
            panel, sheet = (
                SHOWN.panel(view, offers, names),
                SHOWN.orders(view, StandingOrders(), names),
            )
            labels = [SHOWN.label(view, action, names) for action, _refusal in offers]
            labels += [label for edits in sheet.controls for label in edits.codes.values()]
            check(*[scene.in_words for scene in scenes_of(state, seat, events, names)])
            check(panel.prompt, sheet.scene.text, SHOWN.phase(view), SHOWN.refusal(view, NotNow()))
            check(
                *[getattr(each, "placeholder", "") for each in [*panel.controls, *sheet.controls]]
            )
            check(*[text for each in labels for text in (each.text, each.detail, *each.aliases)])
            check(*[SHOWN.refusal(view, refusal) for _action, refusal in offers if refusal])
            check(*[SHOWN.narrate(view, event, names) for event in events])
            check(*SHOWN.catch_up(view, events, names))


def test_placeholders_and_buttons_fit_a_phone():
    for state, seat, _events in [*played(2, "normal"), *played(5)]:
        view, names = GAME.view(state, seat), NAMES[: len(state.players)]
        for control in SHOWN.panel(view, GAME.offers(state, seat), names).controls:
            if isinstance(control, Menu):
                assert len(control.placeholder) <= 24
            else:
                assert all(len(SHOWN.label(view, a, names).text) <= 38 for a in control.actions)
