from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from engine.tournament import league
from engine.tournament.rounds import Format, advancers, field, ranked
from engine.tournament.scoring import Finish, Played
from render.kit.canvas import Canvas
from render.kit.words import size
from render.tournament import bracket, podium, ratings
from render.tournament.pages import paged
from render.tournament.ranking import ROWS, shown_name
from render.tournament.standings import Field, standings_picture, standings_scene
from tests.engine.tournament.events import after_a_round, opening
from tests.render.legibility import assert_legible, words

NAMES = [
    "Ada",
    "W" * 32,
    "*_`@everyone <@1> [x](y)__~~||##",
    "Zoë the Very Long-Winded Hiker",
    "山田",
]
NAMES += ["🏕️", "Björn", "Trail Blazer 77", "Иван", "tent_pitcher_99"]
TITLE = "The Grand Midsummer Invitational of the Northern Lakes, 2027"
MAY_SHORTEN = [TITLE, *map(shown_name, NAMES)]


def played(form, entrants, seats=4, rounds=4, stop=99):
    luck = Random(1)
    position = opening(form, entrants, seats, rounds, luck)
    while field(position) and position.round < stop:
        position = after_a_round(position, luck, spread=90)
    names = [NAMES[n % len(NAMES)] for n in range(entrants)]
    return position, Field(TITLE, names, position.lots, {1})


def rounds_of(position):
    return [
        bracket.Round(
            f"Round {n}", [g.seats for g in position.played if g.round == n], advancers(position, n)
        )
        for n in range(1, position.round + 1)
    ]


@pytest.mark.parametrize("number", [0, 31])
def test_the_standings_of_512_are_legible_and_fit_a_message(number):
    position, people = played(Format.SWISS, 512)
    page = paged(ranked(position), ROWS, number)
    picture, text = (
        standings_picture(people, "Round 14 of 15", page),
        standings_scene(people, "", page).text,
    )
    assert_legible(picture, MAY_SHORTEN)
    assert f"Round 14 of 15, page {number + 1} of 32" in words(picture)
    assert size(text) < 2500
    assert "*opponents 0." in text
    assert "@everyone" not in text
    assert "<@1>" not in text


@pytest.mark.parametrize(("entrants", "seats"), [(512, 4), (13, 4), (7, 2), (40, 6)])
def test_a_bracket_shows_every_table_once_over_its_pages(entrants, seats):
    position, people = played(Format.KNOCKOUT, entrants, seats)
    rounds = rounds_of(position)
    pages = [
        bracket.bracket_page(rounds, [], n)
        for n in range(bracket.bracket_page(rounds, [], 0).pages)
    ]
    shown = [table for page in pages[::-1] for column in page.items for table in column.tables]
    assert sorted(shown) == sorted(game.seats for game in position.played)
    for page in (pages[0], pages[-1]):
        assert_legible(bracket.bracket_picture(people, page), MAY_SHORTEN)
        assert size(bracket.bracket_scene(people, page).text) < 3000


def test_the_key_explains_every_mark():
    position, people = played(Format.SWISS, 8, rounds=1)
    lines = ranked(position)
    lines[[line.entrant for line in lines].index(0)].stage = 2
    picture = standings_picture(people, "Final", paged(lines, ROWS, 0))
    assert_legible(picture, MAY_SHORTEN)
    assert {"Decided the place", "In the knockout", "Out"} <= set(words(picture))


def test_the_podium_says_when_a_tie_leaves_some_off():
    position, people = played(Format.SWISS, 8, rounds=1)
    assert_legible(podium.podium_picture(people, ranked(position)[:3]), MAY_SHORTEN)
    level = podium.podium_picture(people, ranked(replace(position, played=[], out=frozenset())))
    assert_legible(level, MAY_SHORTEN)
    assert words(level).count("1st") == 3
    assert "5 others also came 1st" in words(level)


@pytest.mark.parametrize(
    "history", [[1000, 1000], [1000, 927], [1000 + n % 700 for n in range(5000)]]
)
def test_a_rating_chart_is_legible_after_one_game_or_thousands(history):
    assert_legible(ratings.rating_picture("Camping Season", NAMES[3], history), MAY_SHORTEN)


def test_the_leaderboard_is_legible():
    leaders = [ratings.Leader(n + 1, NAMES[n % 10], 2400 - n, 1500 - n) for n in range(999)]
    for number in (0, 62):
        page = paged(leaders, ROWS, number)
        assert_legible(ratings.leaderboard_picture("Camping Season", page), MAY_SHORTEN)


@pytest.mark.parametrize(("entrants", "seats"), [(16, 4), (13, 4), (16, 2), (7, 2), (18, 6)])
def test_bracket_lines_do_not_cross(entrants, seats, monkeypatch):
    position, people = played(Format.KNOCKOUT, entrants, seats)
    page, drawn = bracket.bracket_page(rounds_of(position), [], 0), []
    bracket.bracket_picture(people, page)  # draws the heading, which is then cached
    monkeypatch.setattr(Canvas, "line", lambda _, points, *style: drawn.append(points))
    bracket.bracket_picture(people, page)

    def side(line, point):
        (ax, ay), (bx, by) = line
        return (bx - ax) * (point[1] - ay) - (by - ay) * (point[0] - ax)

    def straddles(one, other):
        return side(one, other[0]) * side(one, other[1]) < 0

    assert len(drawn) > 4
    assert not [(a, b) for a, b in combinations(drawn, 2) if straddles(a, b) and straddles(b, a)]


def test_the_lot_has_a_column_only_where_it_decided_something():
    position, people = played(Format.SWISS, 8, rounds=1)
    lines = ranked(position)
    assert "Lot" not in words(standings_picture(people, "Final", paged(lines, ROWS, 0)))
    lines[2].drawn = True
    assert "Lot" in words(standings_picture(people, "Final", paged(lines, ROWS, 0)))
    text = standings_scene(people, "Final", paged(lines, ROWS, 0)).text
    assert text.count("lot ") == 1
    assert f"lot {position.lots[lines[2].entrant]}*" in text


def division():
    luck = Random(0)
    tables = league.schedules(13, 4)[13]
    scores = [luck.sample(range(50), 4) for _ in tables]
    games = [
        Played(1, table, finishes=tuple(Finish(-score, score) for score in own))
        for table, own in zip(tables, scores, strict=True)
    ]
    lines = league.division_standings({n: n + 1 for n in range(13)}, games, 3, 3)
    return Field(TITLE, NAMES * 2, range(1, 14)), paged(lines, ROWS, 0)


def test_a_divisions_promotion_places_are_marked():
    people, page = division()
    picture = standings_picture(people, "Season 12, division 40", page)
    assert_legible(picture, MAY_SHORTEN)
    assert {"Promotion", "Relegation"} <= set(words(picture))
    rows = standings_scene(people, "Season 12", page).text.splitlines()[2:-1]
    assert ["▲" in row for row in rows] == [True] * 3 + [False] * 10
    assert ["▼" in row for row in rows] == [False] * 10 + [True] * 3
