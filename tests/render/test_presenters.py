"""What every game's presenter must do, on random play with the most awkward names."""

import random
from functools import cache
from itertools import pairwise

import pytest
from pydantic import BaseModel

from engine.game import GameOver, NoSuchChoice, NotNow, Secret
from render.kit.words import escape, size
from render.presenter import BOARD, PANEL, RECAP, SECRETS, TABLE, Buttons, Menu
from tests.engine.playing import playthrough, probe, spread, tables
from tests.example import ALL_GAMES, ALL_PRESENTERS

EXTREMES = [
    table
    for shown in ALL_PRESENTERS.values()
    for table in tables(shown.game)
    if table.players in (shown.game.players[0], shown.game.players[-1])
]
every_table = pytest.mark.parametrize("table", EXTREMES, ids=str)
every_game = pytest.mark.parametrize("key", ALL_PRESENTERS)

# It comes first in every name, so that a name cut short still has it.
MENTION = "<@"
NAME_LENGTH = 32
PICTURED_MOMENTS = 3


def awkward(number):
    return f"{MENTION}{number}>@everyone".ljust(NAME_LENGTH - 10, "*") + "_~`|[]#\\:*"


def names_at(table):
    return [awkward(seat) for seat in range(table.players)]


def renamed(thing, number=0):
    """A card set, or a part of it, with an awkward name for all that has one."""
    if isinstance(thing, BaseModel):
        fields = {name: renamed(getattr(thing, name)) for name in type(thing).model_fields}
        return thing.model_copy(
            update=fields | ({"name": awkward(number)} if "name" in fields else {})
        )
    if isinstance(thing, tuple | list):
        return type(thing)(renamed(item, n) for n, item in enumerate(thing))
    if isinstance(thing, dict):
        return {key: renamed(item, n) for n, (key, item) in enumerate(thing.items())}
    return thing


@cache
def awkward_cards(game):
    return renamed(game.cards)


def state_at(moment):
    return moment.game.load(moment.saved, awkward_cards(moment.game))


def events_at(moment, viewer):
    codec, cards = moment.game.events, awkward_cards(moment.game)
    return [codec.load(codec.dump(e), cards) for e in moment.events if e.visible_to(viewer)]


def check_markdown(text):
    assert text.strip()
    assert MENTION not in text
    assert "@everyone" not in text


def check_plain(text, limit):
    assert size(text) <= limit
    assert escape(MENTION) not in text


def check_scenes(scenes, limit, more=""):
    assert sum(size(scene.in_words) for scene in scenes) + size(more) <= limit.text
    assert sum(len(scene.pictures) for scene in scenes) <= limit.pictures
    for scene in scenes:
        if scene.text or not scene.pictures:
            check_markdown(scene.text)
        for picture in scene.pictures:
            check_markdown(picture.description)
            check_plain(picture.alt, 1024)


def turns(table):
    """Each seat's view and offers just after its own move, and everyone's as a wait opens."""
    game, wait = table.game, None
    for moment in playthrough(table):
        state = state_at(moment)
        seats = [moment.seat] if game.wait_number(state) == wait else range(table.players)
        wait = game.wait_number(state)
        for seat in seats:
            yield game.view(state, seat), game.offers(state, seat)


@every_game
def test_a_presenter_has_a_command_for_each_action(key):
    shown = ALL_PRESENTERS[key]
    assert shown.game is ALL_GAMES[key]
    assert set(shown.commands) == set(shown.game.action_types)
    assert all(0 < size(text) <= 100 for text in shown.commands.values())
    assert shown.title
    assert shown.command.isalpha()
    check_markdown(shown.blurb)


@every_table
def test_a_panel_holds_each_legal_action_once_and_fits_a_message(table):
    shown, names = ALL_PRESENTERS[table.game.key], names_at(table)
    for view, offers in turns(table):
        panel = shown.panel(view, offers, names)
        held = [action for control in panel.controls for action in control.actions]
        assert len(held) == len(set(held))
        assert set(held) == {action for action, refusal in offers if not refusal}

        controls = [control for control in panel.controls if control.actions]
        rows = [control for control in controls if isinstance(control, Buttons)]
        assert len(controls) <= 8
        assert len(rows) <= 2
        for control in controls:
            if isinstance(control, Menu):
                assert control.placeholder
                check_plain(control.placeholder, 150)
            else:
                assert len(control.actions) <= 5
                assert control.suggested in (None, *control.actions)
        check_markdown(panel.prompt)
        check_scenes(panel.scenes, PANEL, panel.prompt)


@every_table
def test_labels_are_distinct_and_fit_a_button(table):
    shown, names = ALL_PRESENTERS[table.game.key], names_at(table)
    for view, offers in turns(table):
        labels = {action: shown.label(view, action, names) for action, _ in offers}
        legal = [labels[action].text for action, refusal in offers if not refusal]
        assert len(legal) == len(set(legal))
        for label in labels.values():
            assert label.text.strip()
            check_plain(label.text, 80)
            check_plain(label.detail, 100)


@every_table
def test_every_refusal_is_worded(table):
    shown = ALL_PRESENTERS[table.game.key]
    for view, offers in turns(table):
        reasons = [refusal for _, refusal in offers if refusal]
        for reason in [*reasons, NotNow(), NoSuchChoice(), GameOver()]:
            check_markdown(shown.refusal(view, reason))


@every_table
def test_every_event_narrates_at_once_and_at_the_end_of_the_game(table):
    game, shown, names = table.game, ALL_PRESENTERS[table.game.key], names_at(table)
    end, told = state_at(playthrough(table)[-1]), 0
    for moment in playthrough(table):
        state = state_at(moment)
        owners = {event.seat for event in moment.events if isinstance(event, Secret)}
        for viewer in {None, moment.seat, *owners}:
            for event in events_at(moment, viewer):
                for view in (game.view(state, viewer), game.view(end, viewer)):
                    if (line := shown.narrate(view, event, names)) is not None:
                        check_markdown(line)
                        assert "\n" not in line
                        told += 1
    assert told > len(playthrough(table))


@every_table
def test_each_wait_opens_with_a_recap_and_a_table_that_fit_one_message(table):
    game, shown, names = table.game, ALL_PRESENTERS[table.game.key], names_at(table)
    wait, since, ever = None, [], []
    for moment in playthrough(table):
        state = state_at(moment)
        since += events_at(moment, None)
        if game.wait_number(state) != wait:
            view = game.view(state, None)
            check_scenes(shown.recap(view, since, names), RECAP)
            check_scenes([now := shown.table(view, names)], TABLE)
            assert now.text.startswith("#")
            wait, since, ever = game.wait_number(state), [], ever + since
    # Posts that were held up are merged.
    check_scenes(shown.recap(view, ever, names), RECAP)


@every_table
def test_tables_and_boards_fit_and_name_their_players_in_escaped_text(table):
    game, shown, names = table.game, ALL_PRESENTERS[table.game.key], names_at(table)
    for moment in spread(playthrough(table), 4):
        view = game.view(state_at(moment), None)
        check_scenes([shown.table(view, names)], TABLE)
        for seat in range(table.players):
            check_scenes([board := shown.board(view, seat, names)], BOARD)
            assert escape(f"{MENTION}{seat}>") in board.text


def as_read(scenes):
    return [(scene.text, [picture.description for picture in scene.pictures]) for scene in scenes]


@pytest.mark.parametrize("table", [t for t in EXTREMES if t.game.has_secrets], ids=str)
def test_secrets_fit_and_change_only_with_a_secret_event(table):
    game, shown = table.game, ALL_PRESENTERS[table.game.key]

    def everyones(moment):
        state = state_at(moment)
        return moment, [shown.secrets(game.view(state, seat)) for seat in range(table.players)]

    for (_, old), (moment, new) in pairwise(map(everyones, playthrough(table))):
        told = {event.seat for event in moment.events if isinstance(event, Secret)}
        for seat in range(table.players):
            if seat in told or moment is playthrough(table)[1]:
                check_scenes([new[seat]], SECRETS)
            if seat not in told:
                assert as_read([new[seat]]) == as_read([old[seat]])


def all_shown(table, moment, state, viewer):
    """Every scene that a viewer can get, and all the other words."""
    game, shown, names = table.game, ALL_PRESENTERS[table.game.key], names_at(table)
    view = game.view(state, viewer)
    scenes = [shown.table(view, names), *shown.recap(view, events_at(moment, None), names)]
    scenes += [shown.board(view, seat, names) for seat in range(table.players)]
    words = [shown.narrate(view, event, names) for event in events_at(moment, viewer)]
    if viewer is not None:
        offers = game.offers(state, viewer)
        panel = shown.panel(view, offers, names)
        scenes += [shown.secrets(view), *panel.scenes]
        words += [panel.prompt, panel.controls, shown.refusal(view, NotNow())]
        words += [shown.label(view, action, names) for action, _ in offers]
    return scenes, words


def before_and_after_a_redeal(table, moment, viewer, rng):
    redealt = state_at(moment)
    probe(table.game).redeal(redealt, viewer, rng)
    return [all_shown(table, moment, state, viewer) for state in (state_at(moment), redealt)]


@every_table
def test_redealing_what_a_viewer_cannot_see_changes_no_word_or_button(table):
    rng = random.Random(str(table))
    for moment in spread(playthrough(table)):
        for viewer in {None, moment.seat, rng.randrange(table.players)}:
            (scenes, words), (twins, same) = before_and_after_a_redeal(table, moment, viewer, rng)
            assert as_read(scenes) == as_read(twins)
            assert words == same


@every_table
def test_redealing_what_a_viewer_cannot_see_changes_no_image(table):
    rng, moments = random.Random(str(table)), playthrough(table)
    for moment in [moments[0], *rng.sample(moments, PICTURED_MOMENTS - 1)]:
        (scenes, _), (twins, _) = before_and_after_a_redeal(table, moment, moment.seat or 0, rng)
        for scene, twin in zip(scenes, twins, strict=True):
            for picture, other in zip(scene.pictures, twin.pictures, strict=True):
                assert (png := picture.draw()).startswith(b"\x89PNG")
                assert png == other.draw()


@every_table
def test_every_picture_of_a_recap_or_the_final_table_draws(table):
    game, shown, names = table.game, ALL_PRESENTERS[table.game.key], names_at(table)
    moments = playthrough(table)
    view = game.view(state_at(moments[-1]), None)
    recaps = (shown.recap(view, events_at(moment, None), names) for moment in moments)
    pictured = [scenes for scenes in recaps if any(scene.pictures for scene in scenes)]
    for scenes in [*pictured[-3:], [shown.table(view, names)]]:
        for picture in (picture for scene in scenes for picture in scene.pictures):
            assert picture.draw().startswith(b"\x89PNG")
