import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.tournament.rounds import Format, Position, ranked
from engine.tournament.scoring import Finish, Played, corrected, moved, places, points, shares
from engine.tournament.standings import Decider, champions


def table(*scores, out=()):
    return tuple(Finish(-score, score, seat in out) for seat, score in enumerate(scores))


def standings(lots, played, out=(), disqualified=(), rounds=9):
    position = Position(Format.SWISS, 4, rounds, 0, lots, frozenset({*out, *disqualified}), played)
    return ranked(position, disqualified)


def summary(lines):
    return [(line.entrant, line.rank, line.decider) for line in lines]


@pytest.mark.parametrize(
    ("finishes", "worth"),
    [
        (table(9, 5), [1, 0]),
        (table(5, 9, 7), [0, 1, 1 / 2]),
        (table(9, 8, 7, 6), [1, 2 / 3, 1 / 3, 0]),
        (table(9, 9, 7, 6), [5 / 6, 5 / 6, 1 / 3, 0]),
        (table(9, 7, 7, 7, 1), [1, 1 / 2, 1 / 2, 1 / 2, 0]),
        (table(9, 8, 7, 6, out=[0]), [0, 1, 2 / 3, 1 / 3]),
        (table(9, 8, 7, out=[0, 1, 2]), [0, 0, 0]),
    ],
)
def test_points_run_evenly_from_first_to_last(finishes, worth):
    assert points(finishes) == pytest.approx(worth)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.integers(-3, 3), min_size=2, max_size=6))
def test_a_seat_is_worth_the_same_at_any_table_size(scores):
    assert sum(points(table(*scores))) == pytest.approx(len(scores) / 2)
    assert sum(shares(table(*scores))) == pytest.approx(len(scores))


def test_opponents_points_come_before_share_of_the_score():
    played = [
        Played(1, (0, 1), finishes=table(9, 1)),
        Played(1, (2, 3), finishes=table(6, 4)),
        Played(1, (4, 5), finishes=table(7, 3)),
        Played(2, (3, 5), finishes=table(6, 4)),
    ]
    # 2 beat someone who went on to win, and 3 met one winner. 0 won by more than 4.
    assert summary(standings(range(6), played)[:4]) == [
        (2, 1, Decider.SHARE),
        (3, 2, Decider.SHARE),
        (0, 3, Decider.SHARE),
        (4, 4, Decider.SHARE),
    ]
    assert [line.opponents for line in standings(range(6), played)[:4]] == [0.5, 0.5, 0, 0]


def test_two_who_tie_on_everything_share_a_rank():
    played = [Played(1, (0, 1), finishes=table(6, 4)), Played(1, (2, 3), finishes=table(6, 4))]
    assert summary(standings([4, 3, 2, 1], played)) == [
        (2, 1, None),
        (0, 1, None),
        (3, 3, None),
        (1, 3, None),
    ]


def test_tie_breaks_hold_for_a_drop_out_and_for_those_who_met_them():
    played = [
        Played(1, (0, 1), finishes=table(6, 4)),  # 0 then drops out
        Played(1, (2, 3), finishes=table(6, 4)),
        Played(2, (1, 2), finishes=table(4, 6)),
        Played(2, (3,)),
    ]
    lines = standings([1, 2, 3, 4], played)
    assert summary(lines)[1:3] == [(3, 2, Decider.OPPONENTS), (0, 3, Decider.OPPONENTS)]
    assert lines[3].opponents == 1  # each of 1's opponents won every game that they played


def test_a_knockout_goes_by_result_then_standing():
    league = [Played(1, (0, 1, 2, 3), finishes=table(9, 5, 5, 1))]
    final = Played(2, (0, 1, 2, 3), True, table(5, 5, 5, 9))
    assert summary(standings([4, 3, 2, 1], [*league, final], rounds=1)) == [
        (3, 1, Decider.RESULT),
        (0, 2, Decider.POINTS),
        (2, 3, None),
        (1, 3, None),
    ]


def test_the_disqualified_come_last():
    lines = standings([1, 2, 3], [Played(1, (0, 1, 2), finishes=table(9, 5, 1))], disqualified={0})
    assert [line.entrant for line in lines] == [1, 2, 0]


@pytest.mark.parametrize(
    ("finishes", "seat", "place", "shared", "after"),
    [
        (table(9, 8, 7, 6), 3, 1, False, [2, 3, 4, 1]),
        (table(9, 8, 7, 6), 0, 4, False, [4, 1, 2, 3]),
        (table(9, 8, 7, 6), 3, 2, True, [1, 2, 4, 2]),
        (table(9, 8, 7, out=[0, 1]), 0, 1, False, [1, 3, 2]),
        (table(9, 8, 7, out=[0, 1]), 0, 2, False, [2, 3, 1]),
    ],
)
def test_a_correction_moves_one_seat_and_the_others_make_room(finishes, seat, place, shared, after):
    assert places(moved(finishes, seat, place, shared=shared)) == after


def test_a_correction_keeps_a_forfeit_unless_it_is_lifted_on_purpose():
    before = corrected(table(9, 8, 7, out=[0]), 0)
    rest = [Finish(1, 8), Finish(2, 7)]
    assert corrected(before, 0, 3, score=4) == [Finish(3, 4, True), *rest]
    assert corrected(before, 0, score=4) == [Finish(3, 4, True), *rest]
    assert corrected(before, 0, forfeit=False) == [Finish(3, 9), *rest]
    assert corrected(before, 0, 1) == [Finish(1, 9), Finish(2, 8), Finish(3, 7)]
    assert corrected(before, 1, forfeit=True) == [
        Finish(3, 9, True),
        Finish(3, 8, True),
        Finish(1, 7),
    ]


@pytest.mark.parametrize(
    ("finishes", "out", "titled"),
    [
        (table(9, 8, 7, 6), set(), [0]),
        (table(9, 9, 7, 6), set(), [0, 1]),
        (table(9, 9, 7, 6), {0}, [1]),
        (table(9, 8, 7, 6), {0}, [1]),
        (table(9, 8, 7, 6), {0, 1, 2, 3}, []),
        (table(9, 8, 7, 6, out=[0, 1, 2, 3]), set(), []),
        (table(9, 8, 7, 6, out=[1, 2, 3]), {0}, []),
    ],
)
def test_nobody_who_withdrew_or_forfeited_every_game_takes_a_title(finishes, out, titled):
    lines = standings([1, 2, 3, 4], [Played(1, (0, 1, 2, 3), finishes=finishes)], out)
    assert champions(lines, out) == titled
    assert not titled or [line.entrant for line in lines if line.rank == 1] == titled


def test_a_knockout_whose_finalists_both_drop_out_has_no_champion():
    played = [
        Played(1, (0, 1), True, table(9, 1)),
        Played(1, (2, 3), True, table(9, 1)),
        Played(2, (0, 2), True, table(9, 1, out=[0, 1])),
    ]
    assert champions(standings([1, 2, 3, 4], played, {0, 2}, rounds=0), {0, 2}) == []


def test_the_lot_is_marked_only_where_it_decided_something():
    def drawn(played, rounds):
        return {s.entrant for s in standings([4, 3, 2, 1], played, rounds=rounds) if s.drawn}

    first = Played(1, (0, 1, 2, 3), finishes=table(9, 5, 5, 1))
    assert drawn([Played(1, (0, 1, 2, 3), True)], 0) == set()
    assert drawn([first], 1) == set()
    assert drawn([first, Played(2, (0, 1, 2), True)], 1) == set()
    assert drawn([first, Played(2, (0, 2), True)], 1) == {1, 2}
    final = standings([4, 3, 2, 1], [Played(1, (0, 1, 2, 3), True, table(9, 9, 1, 1))], rounds=0)
    assert summary(final) == [(1, 1, Decider.LOT), (0, 2, Decider.LOT), (3, 3, None), (2, 3, None)]
