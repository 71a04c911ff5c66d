from dataclasses import replace
from unittest.mock import patch

import pytest

from engine.camping.cards import CABIN, GUESTS, PREMIUM, TENT, Cards, Project
from engine.camping.events import PhasePassed
from engine.camping.state import Phase, Sheet, Step
from render.camping.pictures import campground, cards, sheets, tiles
from render.camping.pictures.strips import stack
from render.kit.canvas import Canvas, Picture
from render.kit.lettering import player_name
from render.kit.words import clip_name
from render.text.cache import clear_all
from tests.render import pseudo
from tests.render.camping.tables import (
    GAME,
    LONG_TITLE,
    NAMES,
    SHOWN,
    Seated,
    extreme_cards,
    fullest,
    pictures_of,
    played,
)
from tests.render.legibility import assert_legible, box_of, words

LONG_NAMES = [
    "W" * 32,
    "Maximiliana Featherstonehaugh II",
    "Щедрый Кемпинг-Менеджер Жужжащий",
    "Ẫgjy Ǻ" * 5,
    "Sam (sam_42)",
    "Bartholomew the Unready",
]
TALLEST_PANEL = 920  # 305 px on a phone


def unencoded(picture):
    """What a presenter's picture draws, with its texts still there to inspect."""
    with patch.object(Picture, "png", lambda it: it), patch.object(Canvas, "png", lambda it: it):
        return picture.draw()


def phases(game):
    public = GAME.view(game.state, None)
    return [PhasePassed(replace(public, phase=phase)) for phase in (Phase.AMENITY, Phase.SCORING)]


@pytest.mark.parametrize("players", [1, 5])
def test_every_step_of_a_game_is_legible(players):
    moments = {(m[0].players[m[1]].step, len(m[2]) > 6): m for m in played(players)}
    for moment in [*moments.values(), played(players)[-1]]:
        for picture in pictures_of(*moment, NAMES[:players]):
            assert_legible(unencoded(picture))


@pytest.mark.parametrize("deck", [GAME.cards, extreme_cards()], ids=["ours", "extreme"])
def test_the_fullest_table_is_legible(deck):
    long = [LONG_TITLE, *LONG_NAMES, *(player_name(clip_name(name, 20), 0) for name in LONG_NAMES)]
    for step in Step:
        game = fullest(step, LONG_NAMES, deck)
        assert_legible(unencoded(game.panel.scenes[0].pictures[0]), long)
    game.finish(301, 188, 301, 95, 240, 77)
    for picture in pictures_of(game.state, 0, phases(game), LONG_NAMES):
        assert_legible(unencoded(picture), long)


@pytest.mark.parametrize("step", Step)
def test_the_fullest_panel_has_one_short_picture(step):
    [scene] = fullest(step).panel.scenes
    [picture] = scene.pictures
    assert unencoded(picture).box.h <= TALLEST_PANEL


@pytest.mark.parametrize("deck", [GAME.cards, extreme_cards()], ids=["ours", "extreme"])
def test_every_card_is_legible(deck):
    for topic in SHOWN.topics(deck):
        if topic.picture:
            assert_legible(unencoded(topic.picture), [LONG_TITLE])


def test_longer_words_are_translated_and_fit_in_every_picture():
    with pseudo.checking(NAMES, may_shorten=NAMES) as check:
        games = [fullest(step) for step in Step]
        pictures = [game.panel.scenes[0].pictures[0] for game in games]
        pictures += [topic.picture for topic in SHOWN.topics(GAME.cards) if topic.picture]
        pictures += pictures_of(games[1].state, 0, phases(games[1]), NAMES)
        for moment in (played(1)[1], played(1)[-1], played(5)[-1]):
            pictures += pictures_of(*moment, NAMES[: len(moment[0].players)])
        for picture in pictures:
            check(picture.description)
            picture.draw()


def test_different_pictures_never_share_a_description():
    drawn, repeats = {}, 0
    for moment in played(2, "normal")[::2] + played(1):
        for picture in pictures_of(*moment, NAMES[: len(moment[0].players)]):
            repeats += picture.description in drawn
            png = picture.draw()
            assert drawn.setdefault(picture.description, png) == png, picture.description
    assert repeats > 100


@pytest.mark.parametrize(
    "change",
    [
        lambda camp: camp.tiles[2].guests.append(PREMIUM),
        lambda camp: setattr(camp.tiles[1], "animals", 4),
        lambda camp: camp.overflow.pop(),
        lambda camp: camp.unkempt.append(2),
        lambda camp: camp.trackers.__setitem__(0, 1),
        lambda camp: camp.bag.__setitem__(TENT, 3),
        lambda camp: camp.progress.__setitem__(Project.PICNIC, 1),
        lambda camp: setattr(camp, "money", 5),
        lambda camp: setattr(camp, "seated", 19),
        lambda camp: setattr(camp, "drawn", CABIN),
    ],
)
def test_every_change_to_a_campground_shows_in_its_pictures_and_their_descriptions(change):
    def board():
        pictures = SHOWN.board(game.view, 1, NAMES).pictures
        return [picture.draw() for picture in pictures], [p.description for p in pictures]

    game = fullest(Step.DRAW)
    before = board()
    change(game.state.players[1].camp)
    assert all(old != new for old, new in zip(before, board(), strict=True))


def test_the_season_sheet_puts_each_figure_on_its_line():
    picture = stack([sheets.season([Sheet(85, 9, 1, 4, 2, 6, 3, -3, 22, 40, 15)])])
    labels = [text for text in picture.texts if box_of(text).x < 200]
    figures = [text for text in picture.texts if box_of(text).x > 300]
    assert {
        label.words: figure.words
        for label in labels
        for figure in figures
        if abs(box_of(label).y - box_of(figure).y) < 20
    } == {
        "Guests": "9",
        "Cabins": "1",
        "Correct tiles": "4",
        "Most Premiums": "2",
        "Animals": "6",
        "Tidy": "3",
        "Unkempt": "−3",
        "This season": "+22",
        "Rent": "$85k",
        "Fundraising": "$15k",
    }


def test_an_amenity_card_shows_the_card_files_values():
    data = GAME.cards.model_dump()
    data["amenities"][0].update(name="Moat", stars=7, adds={"cabin": 3}, ability="cash", amount=35)
    shown = words(stack([cards.amenity(Cards.model_validate(data), 0)]))
    assert {"Moat", "7", "3", "Gain $35k"} <= set(shown)


def test_tiles_are_numbered_from_one_in_reading_order():
    texts = stack([tiles.tiles(GAME.cards, fullest(Step.UPKEEP).me.camp)]).texts
    texts.sort(key=lambda text: (text.box.y, text.box.x))
    assert [t.words for t in texts] == [f"{n + 1}. {GUESTS[n % 4].title()}" for n in range(16)]


def test_the_starting_bag_gives_its_odds():
    shown = words(stack([campground.odds(Seated().me.camp.bag)]))
    assert "Bag: 15 tokens" in shown
    assert [word for word in shown if "%" in word] == ["27%", "27%", "7%", "7%", "13%", "13%", "7%"]


@pytest.mark.parametrize(
    ("places", "verdict"), [(None, "Bo wins!"), ([1, 2], "Ann wins!"), ([1, 1], "A shared win!")]
)
def test_the_final_sheet_names_the_winner(places, verdict):
    [sheet] = SHOWN.table(Seated().finish(90, 120), ["Ann", "Bo"], places).pictures
    assert verdict in words(unencoded(sheet))


def test_no_cache_changes_a_picture():
    pictures = pictures_of(*played(2, "normal")[-1], NAMES[:2])
    warm = [picture.draw() for picture in pictures]
    clear_all()
    assert [picture.draw() for picture in pictures] == warm
