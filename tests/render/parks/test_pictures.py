from functools import cache
from itertools import pairwise
from unittest.mock import patch

import pytest

from engine.parks.actions import Move
from engine.parks.cards import FOREST, SUN, WATER, Site
from engine.parks.state import Step
from render.kit.canvas import Canvas, Picture
from render.parks import blocks, scenes
from render.parks.pictures import landmarks, landscapes, parks, rows, seasons
from render.parks.pictures.landscapes import Terrain
from render.text.cache import clear_all
from tests.render import pseudo
from tests.render.legibility import assert_legible, box_of, words
from tests.render.parks.tables import (
    GAME,
    LONG_NAMES,
    NAMES,
    SHOWN,
    extreme_cards,
    finished,
    fullest,
    panel,
    played,
    public,
    started,
)

both_card_files = pytest.mark.parametrize(
    "cards", [GAME.cards, extreme_cards()], ids=["ours", "extreme"]
)


def pictures(state, names, seat=0):
    """Every picture of a state, by name."""
    view, names = public(state), names[: len(state.players)]
    found = {
        "panel": panel(state, seat, names).scenes[0].pictures,
        "table": SHOWN.table(view, names).pictures,
        "board": SHOWN.board(view, seat, names).pictures,
        "secrets": SHOWN.secrets(GAME.view(state, seat)).pictures,
    }
    return {f"{kind} {n}": each for kind, some in found.items() for n, each in enumerate(some)}


def unencoded(picture):
    with patch.object(Picture, "png", lambda p: p), patch.object(Canvas, "png", lambda p: p):
        return picture.draw()


def cut_names(picture, names):
    return [text for text in words(picture) if any(name[:4] in text for name in names)]


@cache
def every_card(cards):
    """A sheet for each few cards, which between them show every card."""
    state, found = started(1, cards=cards), []
    for n in range(0, len(cards.parks), 3):
        state.park_row, state.park_tokens = [n, n + 1, n + 2], [WATER, None, SUN]
        state.gear_row = [((n + k) % len(cards.gear),) for k in range(3)]
        state.seasons = (n // 3 % len(cards.seasons),) * (n % 4 + 1)
        state.rangers.event = n // 3 % len(cards.events)
        year, view = n // 3 % len(cards.years), public(GAME.load(GAME.save(state), cards))
        me = view.players[0]
        parts = [blocks.season(view), blocks.park_row(view), blocks.park_prices(view, me)]
        parts += [
            blocks.gear_for_sale(view, named=cards is GAME.cards),
            *blocks.event(view),
            blocks.year_card(view, year),
        ]
        found.append(scenes.sheet(parts + blocks.year_progress(view, me, year)))
    return found


@pytest.mark.parametrize("players", [1, 2, 5])
def test_a_game_is_legible_from_opening_to_end(players):
    game = played(players)
    for state, _ in (game[0], game[len(game) // 2], game[-1]):
        for picture in pictures(state, NAMES, state.turn.seat).values():
            assert_legible(unencoded(picture), NAMES)


@both_card_files
def test_the_fullest_table_is_legible(cards):
    for state in (fullest(cards=cards), finished(fullest(cards=cards), [188, 61, 188, 45, 20])):
        for picture in map(unencoded, pictures(state, LONG_NAMES).values()):
            assert_legible(picture, cut_names(picture, LONG_NAMES))


@both_card_files
def test_every_card_is_legible_in_full(cards):
    for sheet in every_card(cards):
        assert_legible(sheet.draw())
    for park in cards.parks[::6]:
        assert_legible(parks.postcard(park))
    assert_legible(seasons.opening(cards.seasons[1], 2, Site.LOOKOUT))


def test_pictures_have_room_for_longer_words_and_no_untranslated_ones():
    longest = pseudo.translated("Black Canyon of the Gunnison")  # no language lengthens it so
    with pseudo.checking([*NAMES, "Fire"], may_shorten=[*NAMES, longest]):
        for sheet in every_card(GAME.cards):
            sheet.draw()
        for state in (fullest(), fullest(1), finished(fullest(1), [24])):
            for picture in pictures(state, NAMES).values():
                picture.draw()
        for park in GAME.cards.parks:
            parks.postcard(park, NAMES[0])
        for site in Site:
            seasons.opening(GAME.cards.seasons[1], 2, site)


def test_two_pictures_never_share_a_description():
    files = {}
    for players, step in ((1, 1), (2, 1), (5, 3)):
        for state, events in played(players)[::step]:
            recap = SHOWN.recap(public(state), events, NAMES)
            found = [*pictures(state, NAMES, state.turn.seat).values()]
            for picture in found + [each for scene in recap for each in scene.pictures]:
                file = picture.draw()
                assert files.setdefault(picture.description, file) == file, picture.description
    assert len(files) > 500


def test_a_description_that_is_cut_short_still_changes_with_its_picture():
    state = fullest(cards=extreme_cards())
    me = state.players[0]
    me.visited, me.reserved, me.gear = tuple(range(24)), tuple(range(26, 48)), tuple(range(30))
    before = pictures(state, LONG_NAMES)["board 0"]
    file, me.visited = before.draw(), (*range(23), 24)
    after = pictures(state, LONG_NAMES)["board 0"]
    assert file != after.draw()
    assert before.description.splitlines()[:-1] == after.description.splitlines()[:-1]
    assert before.description != after.description


def test_every_park_has_a_landscape_of_its_own():
    assert len({parks.landscape(card, 96, 110).png() for card in GAME.cards.parks}) == 48


@pytest.mark.parametrize(
    ("name", "terrain", "subject"),
    [
        ("Gateway Arch", Terrain(0, 0, 4, 0), landmarks.gateway),
        ("Arches (Winter)", Terrain(2, 0, 2, 0), landmarks.arch),
        ("Monarch Heights", Terrain(1, 3, 0, 0), landmarks.peaks),
        ("公园", Terrain(3, 0, 0, 1), landmarks.woods),
    ],
)
def test_a_landscape_follows_the_name_or_else_the_terrain(name, terrain, subject):
    assert landscapes.subject(name, terrain) is subject


def test_the_number_beside_a_site_is_the_one_that_picks_it():
    state = fullest()
    texts = rows.stack([blocks.trail(public(state), NAMES).draw()]).texts
    beside = {
        name.words: int(number.words)
        for number, name in pairwise(texts)
        if number.words.isdigit() and box_of(number).x < 50
    }
    assert [*beside.values()] == [*range(1, 11)]
    view = GAME.view(state, 0)
    for site in state.trail[1:]:
        label = SHOWN.label(view, Move(Site.TRAILHEAD, site), NAMES)
        assert label.number == beside.get(site.title())


@pytest.mark.parametrize(
    "change",
    [
        lambda state: setattr(state.players[0], "hikers", (0, 9)),
        lambda state: setattr(state.players[0], "campfire", False),
        lambda state: setattr(state, "camera", None),
        lambda state: setattr(state, "marker", None),
        lambda state: state.players[0].pack.update({FOREST: 1}),
        lambda state: state.weather.__setitem__(2, WATER),
        lambda state: state.park_tokens.__setitem__(1, WATER),
        lambda state: state.gear_row.__setitem__(0, (0,)),
        lambda state: setattr(state.rangers, "places", (0, 1)),
        lambda state: state.rangers.tracker.update({WATER: 1}),
    ],
)
@pytest.mark.parametrize("name", ["panel 0", "table 0"])
def test_all_that_bears_on_a_move_is_drawn_and_described(change, name):
    state = fullest(1)
    before = pictures(state, NAMES)[name]
    before = before.description, before.draw()
    change(state)
    after = pictures(state, NAMES)[name]
    assert after.description != before[0]
    assert after.draw() != before[1]


@pytest.mark.parametrize(
    "change",
    [
        {"campfire": False},
        {"canteens": (), "filled": (0,)},
        {"gear": (0,)},
        {"reserved": (0,)},
        {"visited": (0,)},
        {"photos": 1},
    ],
)
def test_every_change_to_a_pack_shows(change):
    state = started(2)
    before = pictures(state, NAMES)["board 0"].draw()
    for name, value in change.items():
        setattr(state.players[0], name, value)
    assert pictures(state, NAMES)["board 0"].draw() != before


def test_a_panel_with_many_reservations_draws_two_and_describes_all():
    picture = pictures(fullest(), NAMES)["panel 0"]
    assert "and 4 more" in words(unencoded(picture))
    assert picture.description.count("Reserved") == 6


def test_the_picture_of_a_side_step_leaves_out_the_trail():
    state = fullest()
    state.turn.step = Step.DISCARD
    assert "Trail End" not in words(unencoded(pictures(state, NAMES)["panel 0"]))


def test_the_final_sheet_crowns_the_winner_of_a_tie_break():
    state = finished(fullest(2), [30, 30])
    assert "A shared win!" in words(unencoded(pictures(state, NAMES)["table 0"]))
    state.players[0].visited = ()
    assert "Bartholomew wins!" in words(unencoded(pictures(state, NAMES)["table 0"]))


def test_no_cache_changes_a_file():
    found = pictures(played(2)[-1][0], NAMES).values()
    warm = [picture.draw() for picture in found]
    clear_all()
    assert [picture.draw() for picture in found] == warm
