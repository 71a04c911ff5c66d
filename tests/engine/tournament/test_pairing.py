from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import ceil
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.tournament import rotation, tables
from engine.tournament.rounds import Format, field, next_rounds, ranked
from engine.tournament.standings import champions
from tests.engine.tournament.events import after_a_round, opening, rematches


def whole(form, entrants, size, rounds, seed=0, **results):
    luck = Random(seed)
    position = opening(form, entrants, size, rounds, luck)
    while field(position):
        position = after_a_round(position, luck, **results)
    return position


@pytest.fixture
def _little_effort(monkeypatch):
    monkeypatch.setattr(rotation, "EFFORT", 1)


@pytest.mark.usefixtures("_little_effort")
def test_everyone_active_is_seated_exactly_once_a_round():
    @settings(derandomize=True, max_examples=80, deadline=None)
    @given(
        st.sampled_from([Format.SWISS, Format.ROTATION, Format.KNOCKOUT]),
        st.integers(4, 50),
        st.integers(2, 6),
        st.integers(1, 4),
        st.sampled_from([0, 2, 5, 8]),
        st.sampled_from([0, 0.1, 0.4]),
        st.sampled_from([0, 0.3, 1]),
        st.integers(0, 99),
    )
    def check(form, entrants, size, rounds, cut, dropping, absent, seed):
        luck = Random(seed)
        position = opening(form, entrants, size, rounds, luck, cut * (form is not Format.KNOCKOUT))
        while due := {line.entrant for line in field(position)}:
            plan, active = next_rounds(position), set(range(entrants)) - position.out
            assert sorted(entrant for table in plan[0] for entrant in table) == sorted(due)
            assert due == active if position.round < position.rounds else due <= active
            shape = [len(table) for table in plan[0]]
            assert len(shape) == ceil(len(due) / size)
            assert max(shape) - min(shape) <= 1
            assert shape.count(1) == (size == 2 and len(due) % 2)
            position = after_a_round(position, luck, spread=3, absent=absent, plan=plan)
            gone = {entrant for entrant in active if luck.random() < dropping}
            position = replace(position, out=position.out | gone)
            assert position.round <= rounds + 7
        ranks = [line.rank for line in ranked(position)]
        assert ranks == sorted(ranks)
        titled = champions(ranked(position), position.out)
        assert len(titled) <= 1 or not position.played[-1].knockout

    check()


@pytest.mark.parametrize(
    ("entrants", "size", "shape"),
    [(13, 4, [4, 3, 3, 3]), (5, 4, [3, 2]), (4, 3, [2, 2]), (5, 2, [2, 2, 1]), (4, 6, [4])],
)
def test_smaller_tables_come_before_byes(entrants, size, shape):
    assert tables.sizes(entrants, size) == shape


@pytest.mark.parametrize(
    ("form", "entrants", "size"),
    [(Format.SWISS, *field) for field in [(5, 2), (9, 2), (127, 4)]]
    + [(Format.ROTATION, *field) for field in [(5, 2), (9, 2), (13, 4), (11, 5), (31, 4)]],
)
@pytest.mark.usefixtures("_little_effort")
def test_nobody_has_a_second_bye_or_small_table_while_another_has_had_none(form, entrants, size):
    played, had = whole(form, entrants, size, 7).played, Counter()
    largest = max(len(game.seats) for game in played)
    for number in range(1, 8):
        had.update(
            e for g in played if g.round == number and len(g.seats) < largest for e in g.seats
        )
        counts = [had[entrant] for entrant in range(entrants)]
        assert max(counts) - min(counts) <= 1


def test_a_knockout_gives_no_second_bye_while_another_has_had_none():
    byes = [game.seats for game in whole(Format.KNOCKOUT, 17, 2, 0).played if game.bye]
    assert len(byes) == 4
    assert byes[0] == (0,)
    assert len(set(byes[:3])) == 3


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("form", "entrants", "size", "rounds"),
    [
        (Format.ROTATION, 16, 4, 5),
        (Format.ROTATION, 32, 4, 5),
        (Format.ROTATION, 25, 5, 5),
        (Format.ROTATION, 10, 2, 9),
        (Format.ROTATION, 9, 2, 9),
        (Format.SWISS, 64, 4, 4),
    ],
)
def test_no_rematches(form, entrants, size, rounds, seed):
    position = whole(form, entrants, size, rounds, seed)
    assert (position.round, rematches(position)) == (rounds, 0)


def fewest_rematches(left, shape, met, most):
    """By trying every way to seat them."""
    if not left:
        return 0
    for seats in set(shape):
        rest = list(shape)
        rest.remove(seats)
        for others in combinations(left[1:], seats - 1):
            cost = sum(met[pair] for pair in combinations((left[0], *others), 2))
            if cost < most:
                unseated = [entrant for entrant in left[1:] if entrant not in others]
                most = min(most, cost + fewest_rematches(unseated, rest, met, most - cost))
    return most


@pytest.mark.parametrize("seed", range(8))
def test_a_swiss_of_13_avoids_every_rematch_that_can_be_avoided(seed):
    played, met = whole(Format.SWISS, 13, 4, 5, seed).played, Counter()
    for number in range(1, 6):
        pairs = [p for g in played if g.round == number for p in combinations(sorted(g.seats), 2)]
        repeats = sum(met[pair] for pair in pairs)
        assert repeats == fewest_rematches(list(range(13)), [4, 3, 3, 3], met, 99)
        assert repeats == 0 or number > 3
        met.update(pairs)


@pytest.mark.parametrize("seed", range(4))
def test_a_swiss_of_64_keeps_near_scores_together(seed):
    position = whole(Format.SWISS, 64, 4, 4, seed)
    for number in (2, 3, 4):
        before = [game for game in position.played if game.round < number]
        points = {line.entrant: line.points for line in ranked(replace(position, played=before))}
        games = [game for game in position.played if game.round == number]
        gaps = [max(own) - min(own) for g in games for own in [[points[e] for e in g.seats]]]
        assert max(gaps) < 1.01  # one game's worth, which the leader's rematches can force
        assert sum(gaps) / len(gaps) < 0.4  # about one place in one game


@pytest.mark.parametrize("form", [Format.SWISS, Format.ROTATION])
def test_seat_order_evens_out(form):
    seats = {entrant: [] for entrant in range(64)}
    for game in whole(form, 64, 4, 4).played:
        for seat, entrant in enumerate(game.seats):
            seats[entrant].append(seat)
    assert all(max(Counter(own).values()) <= 2 for own in seats.values())
    # By chance, only one in eleven would have each seat once.
    assert sum(sorted(own) == [0, 1, 2, 3] for own in seats.values()) > 32


def test_a_rotation_keeps_its_schedule_until_the_field_changes():
    luck = Random(0)
    position = opening(Format.ROTATION, 24, 4, 4, luck)
    plan = next_rounds(position)
    position = after_a_round(position, luck, plan=plan)
    assert next_rounds(position) == plan[1:]
    anew = next_rounds(replace(position, out=frozenset({3})))
    assert [sum(map(len, seating)) for seating in anew] == [23, 23, 23]


def test_top_seeds_start_apart():
    for form in (Format.SWISS, Format.KNOCKOUT):
        [seating] = next_rounds(opening(form, 13, 4, 3, Random(0)))
        assert sorted(min(table) for table in seating) == [0, 1, 2, 3]


def test_a_table_of_absentees_sends_on_the_lowest_lots():
    luck = Random(0)
    position = after_a_round(opening(Format.KNOCKOUT, 8, 4, 0, luck), luck, absent=1)
    lucky = {e for g in position.played for e in sorted(g.seats, key=position.lots.__getitem__)[:2]}
    assert {line.entrant for line in field(position)} == lucky


def test_the_suggested_rounds_grow_with_the_field():
    assert [tables.swiss_rounds(n, 4) for n in (4, 13, 64, 65, 512)] == [2, 3, 4, 5, 6]
    assert [tables.swiss_rounds(n, 2) for n in (4, 8, 9, 512)] == [2, 3, 4, 9]
    assert [tables.rotation_rounds(n, 4) for n in (4, 8, 16, 512)] == [1, 3, 5, 5]
    assert [len(tables.bracket(n, 4)) for n in (4, 5, 13, 64)] == [1, 2, 3, 5]
