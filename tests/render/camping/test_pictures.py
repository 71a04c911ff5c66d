from copy import deepcopy
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import product
from random import Random

import pytest
from PIL import Image

from engine.camping.cards import (
    ANIMAL,
    CABIN,
    CAMPER,
    GUESTS,
    PREMIUM,
    TENT,
    Ability,
    Cards,
    Project,
    Token,
)
from engine.camping.events import PhasePassed
from engine.camping.game import Camping
from engine.camping.state import Choice, Final, Phase, Sheet, Sitting, Step, Tile
from engine.game import Options
from render.camping import pictures
from render.camping.changes import Changes
from render.camping.pictures import (
    arrivals,
    decks,
    front_office,
    grounds,
    guest_bag,
    project_board,
    sheets,
)
from render.kit.cache import clear_all
from render.kit.lettering import player_name
from tests.render.legibility import assert_legible, box_of, words

GAME = Camping()
NAMES = ["Ana", "Bartholomew", "Chidi", "Наташа", "🔥🔥", "𝓕𝓸𝔁"]
LONG_NAMES = [
    "W" * 32,
    "Maximiliana Featherstonehaugh II",
    "Щедрый Кемпинг-Менеджер Жужжащий",
    "Ẫgjy Ǻ" * 5,
    "山田太郎",
    "@everyone **bold** <@1234567890>",
]
LONG_TITLE = "Grand Lakeside Adventure Complex"


def opening(players, cards=GAME.cards):
    return GAME.setup(cards, Options(), players, "pictures")[0]


@cache
def played(players):
    """Public views from all through one game of random moves."""
    state, chance, views = opening(players), Random(players), []
    while waiting := GAME.waiting(state):
        seat = chance.choice(waiting)
        events = GAME.apply(state, seat, chance.choice(GAME.legal(state, seat)))
        views += [event.view for event in events if isinstance(event, PhasePassed)]
        now = GAME.view(state, None)
        views.append(replace(deepcopy(replace(now, cards=None)), cards=now.cards))
    return views


@cache
def extreme_cards():
    """A card file at every limit."""
    data = GAME.cards.model_dump()
    for deck in ("amenities", "new_seasons", "bonuses", "small_projects", "maintenance"):
        for card in data[deck]:
            card["name"] = LONG_TITLE
        data[deck][1]["name"] = "露营"
    for n, card in enumerate(data["amenities"]):
        card.update(season=n % 6 + 1, needs=list(Project)[n % 9], stars=9, amount=99)
        card.update(ability=list(Ability)[n % 7], adds=dict.fromkeys(list(Token)[n % 5 :][:4], 9))
    data["amenities"][1]["adds"] = data["new_seasons"][1]["adds"] = {}
    data["new_seasons"][0]["adds"] = dict.fromkeys(list(Token)[:6], 9)
    for card in data["bonuses"]:
        card["points"] = 30
    for n, track in enumerate(data["maintenance"]):
        track["prices"] = [500] * (n % 3 + 1)
    for small in data["small_projects"]:
        small["price"] = 500
    data.update(projects=dict.fromkeys(Project, 6), extra_capacity=[500] * 4)
    data["expansions"] = dict.fromkeys(GUESTS, (500,) * 4)
    return Cards.model_validate(data)


def fullest(cards=GAME.cards, tiles=16):
    """Six campgrounds with all that they can hold, in the last season."""
    state = opening(6, cards)
    state.season, state.sitting, state.new_seasons = 6, Sitting.SUMMER, [5, 4, 3, 2, 1, 0]
    for seat, player in enumerate(state.players):
        camp, player.step = player.camp, Step.DONE if seat % 2 else Step.PLACE
        camp.tiles = [Tile(GUESTS[n % 4], guests=[GUESTS[n % 4]] * 3) for n in range(tiles)]
        camp.tiles[1] = Tile(CAMPER, guests=[TENT], animals=1)
        camp.tiles[2] = Tile(PREMIUM, guests=[TENT, CAMPER])
        camp.tiles[7] = Tile(CABIN, animals=2)
        camp.expansions, camp.improvements = [*GUESTS] * 4, [*GUESTS] * 2
        camp.overflow, camp.seated = [*GUESTS] * 11, 31
        camp.money, camp.score = 12_345 if seat else 985, 188 + 9 * seat
        camp.bag = dict.fromkeys(Token, 24) | {ANIMAL: 0, TENT: 120}
        camp.trackers = [0, 1, *(len(track.prices) for track in cards.maintenance[2:])]
        camp.unkempt, camp.extra_capacity, camp.small_projects = [3, 5], 3, [0, 2]
        camp.completed, camp.progress = list(Project)[:4], dict.fromkeys(list(Project)[4:], 1)
        camp.built = [7 * n + seat for n in range(6)]
        camp.played = Choice(4 + 7 * seat)
        camp.drawn, camp.die = (None, 2) if seat % 2 else (CAMPER, None)
        camp.sheets = [Sheet(985 + 9 * seat, 48, 12, 32, 2, 12, 3, -18, 91, camp.score, 225)] * 6
    return GAME.view(state, None)


def finished(view, totals):
    finals = [Final(total - 70, 6, 12, 28, ((0, 24),), total, 5) for total in totals]
    return replace(view, sitting=Sitting.OVER, phase=Phase.SCORING, finals=finals)


def every_picture(view, names, seat=0):
    """Each picture that can be drawn of a view, as a call to make."""
    calls = {
        "office": lambda: front_office.board(view, names),
        "banner": lambda: front_office.strip(
            view.season, view.phase, names, front_office.scores(view)
        ),
        "campground": lambda: grounds.campground(view, seat, names),
        "in the panel": lambda: grounds.campground(view, seat, names, Changes(frozenset({0}))),
        "projects": lambda: project_board.board(view, seat, names),
        "bag": lambda: guest_bag.contents(view, seat, names),
        "built": lambda: decks.reveal(view, names),
        "guests": lambda: arrivals.everyone(view, names),
    }
    if view.new_seasons:
        card = view.new_seasons[-1]
        calls["new_season"] = lambda: decks.new_season(view.cards, card, view.season)
    if view.seats[0].camp.sheets:
        calls["season_sheet"] = lambda: sheets.season(view, names)
    if view.finals:
        calls["final_sheet"] = lambda: sheets.final(view, names)
    return calls


def check(view, names, may_shorten=(), seat=0):
    for draw in every_picture(view, names, seat).values():
        assert_legible(draw(), may_shorten)


@pytest.mark.parametrize("players", [1, 2, 4, 5])
def test_every_phase_of_a_game_is_legible(players):
    views = played(players)
    for view in {view.phase: view for view in [*views[: len(views) * 2 // 3], views[-1]]}.values():
        check(view, NAMES[:players], ["Bartholomew"] if players > 4 else [], seat=players - 1)


def test_the_opening_is_legible():
    check(GAME.view(opening(2), 0), NAMES[:2])


@pytest.mark.parametrize("extreme", [False, True])
def test_the_fullest_table_is_legible(extreme):
    view = fullest(extreme_cards(), tiles=18) if extreme else fullest()
    long = [*LONG_NAMES, LONG_TITLE, player_name(LONG_NAMES[4], 4)]
    check(finished(view, [301, 188, 301, 95, 240, 77]), LONG_NAMES, long)
    assert_legible(sheets.final(finished(view, range(200, 194, -1)), LONG_NAMES), long)
    for phase in Phase:
        assert_legible(front_office.board(replace(view, phase=phase), LONG_NAMES), long)
    for seat in range(6):
        changes = Changes(sites=frozenset(product(range(seat + 1), range(3))), overflow=True)
        assert_legible(grounds.campground(view, seat, LONG_NAMES, changes), long)
    view.seats[0].camp.expansions = [TENT] * 4
    winter = replace(view, sitting=Sitting.WINTER)
    assert_legible(grounds.campground(winter, 0, LONG_NAMES, Changes(frozenset({0, 2}))), long)


@pytest.mark.parametrize("cards", [GAME.cards, extreme_cards()], ids=["ours", "extreme"])
def test_every_card_is_legible_in_full(cards):
    step = pictures.AMENITIES_PER_PICTURE
    deck = range(len(cards.amenities))
    for start in deck[::step]:
        assert_legible(decks.amenities(cards, deck[start : start + step]))
    for start in range(0, len(cards.bonuses), 3):
        assert_legible(decks.bonuses(cards, range(len(cards.bonuses))[start : start + 3]))
    for card in range(len(cards.new_seasons)):
        assert_legible(decks.new_season(cards, card, 6))


def test_the_season_sheet_puts_each_figure_on_its_line():
    view = played(1)[-1]
    camp = replace(view.seats[0].camp, sheets=[Sheet(85, 9, 1, 4, 2, 6, 3, -3, 22, 40, 15)])
    picture = sheets.season(replace(view, seats=[replace(view.seats[0], camp=camp)]), ["Ana"])
    labels = [text for text in picture.texts if box_of(text).x < 200 and box_of(text).y > 250]
    figures = [text for text in picture.texts if box_of(text).x > 300]
    assert {
        label.lettering.text: figure.lettering.text
        for label in labels
        for figure in figures
        if abs(box_of(label).y - box_of(figure).y) < 20
    } == {
        "Filled sites": "9",
        "Cabins": "1",
        "Correct tiles": "4",
        "Most Premiums": "2",
        "Animals": "6",
        "Tidy": "3",
        "Unkempt": "−3",
        "This season": "22",
        "Score": "40",
        "Income": "$85k",
        "Fundraising": "$15k",
    }


def test_an_amenity_card_shows_the_card_files_values():
    data = GAME.cards.model_dump()
    data["amenities"][0].update(name="Moat", season=4, needs="water", stars=7, adds={"cabin": 3})
    data["amenities"][0].update(ability="cash", amount=35)
    cards = Cards.model_validate(data)
    shown = {"Moat", "Season 4+", "Needs Water Infrastructure", "7", "3", "Gain $35k"}
    assert shown <= set(words(decks.amenities(cards, [0])))
    assert pictures.amenities(cards, [0]) != pictures.amenities(GAME.cards, [0])


def test_tiles_are_numbered_from_one_in_reading_order():
    view = fullest()
    view.seats[0].camp.overflow = []
    picture = grounds.campground(view, 0, NAMES)
    labels = {"Tent", "Camper", "Premium", "Cabin", *map(str, range(1, 17))}
    drawn = [text for text in picture.texts if text.lettering.text in labels]
    drawn.sort(key=lambda text: (round(box_of(text).y / 20), box_of(text).x))
    expected = [word for n in range(16) for word in (str(n + 1), GUESTS[n % 4].title())]
    assert [text.lettering.text for text in drawn][:32] == expected


@pytest.mark.parametrize(
    "change",
    [
        lambda camp: camp.tiles[2].guests.append(PREMIUM),
        lambda camp: setattr(camp.tiles[7], "animals", 1),
        lambda camp: camp.overflow.pop(),
        lambda camp: camp.unkempt.append(2),
        lambda camp: camp.trackers.__setitem__(0, 1),
        lambda camp: setattr(camp, "money", 5),
        lambda camp: setattr(camp, "seated", 30),
        lambda camp: setattr(camp, "die", 4),
        lambda camp: setattr(camp, "drawn", CABIN),
    ],
)
def test_every_change_to_a_campground_shows(change):
    view = fullest()
    before = pictures.campground(view, 1, NAMES)
    change(view.seats[1].camp)
    assert pictures.campground(view, 1, NAMES) != before


def test_the_bag_gives_counts_and_odds():
    shown = words(guest_bag.contents(GAME.view(opening(1), 0), 0, NAMES))
    assert "Guest Bag · 15 tokens" in shown
    assert [word for word in shown if "%" in word] == ["27%", "27%", "7%", "7%", "13%", "13%", "7%"]


def test_the_office_differs_in_every_phase():
    view = fullest()
    assert len({pictures.office(replace(view, phase=phase), NAMES) for phase in Phase}) == 6


@pytest.mark.parametrize(
    ("totals", "verdict"),
    [([90, 120, 80, 70, 99, 0], "Bartholomew wins!"), ([99, 9, 99, 0, 0, 0], "A shared win!")],
)
def test_the_final_sheet_names_the_winner(totals, verdict):
    assert verdict in words(sheets.final(finished(fullest(), totals), NAMES))


def files(view):
    own = (pictures.campground, pictures.projects, pictures.bag)
    shared = (pictures.office, pictures.banner, pictures.built, pictures.guests)
    return [
        *(draw(view, 1, NAMES[: len(view.seats)]) for draw in own),
        *(
            draw(view, NAMES[: len(view.seats)])
            for draw in (*shared, pictures.season_sheet, pictures.final_sheet)
        ),
        *(
            draw(view.cards, ids)
            for draw in (pictures.amenities, pictures.bonuses)
            for ids in ([], [3])
        ),
        pictures.new_season(view),
    ]


def test_files_are_pngs_that_no_cache_changes():
    view = played(2)[-1]
    warm = files(view)
    clear_all()
    assert files(view) == warm
    assert {(Image.open(BytesIO(file)).format) for file in warm} == {"PNG"}


def test_pictures_show_nothing_of_the_viewers_own():
    state = opening(2)
    for draw in (pictures.campground, pictures.projects, pictures.bag):
        assert draw(GAME.view(state, 0), 0, NAMES) == draw(GAME.view(state, None), 0, NAMES)
