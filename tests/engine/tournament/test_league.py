from collections import Counter
from itertools import permutations

import pytest

from engine.tournament import league, rotation
from engine.tournament.league import Movement, Placing
from engine.tournament.scoring import Finish, Played
from engine.tournament.standings import Decider


@pytest.mark.parametrize("size", range(2, 7))
def test_any_field_has_near_equal_divisions_in_order_of_seed(size):
    for field in range(4, 513):
        divisions = league.divide({}, range(field), size)
        lengths = [len(division) for division in divisions]
        assert [player for division in divisions for player in division] == list(range(field))
        assert 4 <= min(lengths) >= max(lengths) - 1
        assert max(lengths) <= 16


@pytest.mark.parametrize("players", range(4, 14))
def test_at_tables_of_four_everyone_meets_everyone_and_has_each_seat_once(players):
    tables = league.schedules(players, 4)[players]
    for seat in range(4):
        assert sorted(table[seat] for table in tables) == list(range(players))
    assert len({pair for t in tables for pair in permutations(t, 2)}) == players * (players - 1)


@pytest.mark.parametrize("size", range(2, 7))
@pytest.mark.parametrize("field", [4, 5, 7, 9, 17, 40, 400, 512])
def test_everyone_has_as_many_games_within_their_division(field, size, monkeypatch):
    monkeypatch.setattr(rotation, "EFFORT", 100)
    divisions = league.divide({}, range(field), size)
    plans = league.schedules(field, size)
    schedule = [[[own[n] for n in table] for table in plans[len(own)]] for own in divisions]
    assert sum(len(table) > 1 for tables in schedule for table in tables) <= 900
    for division, tables in zip(divisions, schedule, strict=True):
        games = 3 if (field, size) == (512, 2) else 4
        assert Counter(p for table in tables for p in table) == dict.fromkeys(division, games)
        assert all(len(set(table)) == len(table) <= size for table in tables)
        assert max(Counter(table[0] for table in tables).values()) <= 3


def finished(divisions, moving):
    """A season that ended in the order given."""
    placed = {}
    for number, division in enumerate(divisions):
        for rank, player in enumerate(division):
            up = number > 0 and rank < moving
            down = number < len(divisions) - 1 and rank >= len(division) - moving
            placed[player] = Placing(number, rank + 1, Movement(down - up))
    return placed


def divided(placed, newcomers=""):
    return ["".join(sorted(division)) for division in league.divide(placed, newcomers, 2)]


def test_the_top_of_each_division_goes_up_and_the_bottom_goes_down():
    placed = finished(["abcdef", "ghijkl", "mnopqr"], 1)
    assert divided(placed) == ["abcdeg", "fhijkm", "lnopqr"]


def test_a_leavers_place_goes_to_the_next_best_and_newcomers_enter_at_the_bottom():
    placed = finished(["abcdef", "ghijkl", "mnopqr"], 1)
    del placed["a"]
    assert divided(placed, "z") == ["bcdegh", "fijkmn", "lopqrz"]


def test_where_divisions_shrink_the_promoted_still_go_up_and_nobody_falls_two():
    placed = finished(["abcdefg", "hijklmn"], 1)
    assert divided(placed, "z") == ["abcdh", "efgij", "klmnz"]


def game(seats, *scores, out=()):
    return Played(
        1, seats, False, tuple(Finish(-s, s, e in out) for e, s in zip(seats, scores, strict=True))
    )


def test_the_lot_settles_a_tie_for_promotion():
    played = [game((10, 11, 12, 13), 9, 9, 5, 1)]
    lines = league.division_standings({10: 2, 11: 1, 12: 3, 13: 4}, played, 1, 1)
    assert [(s.entrant, s.rank, s.movement, s.decider is Decider.LOT) for s in lines] == [
        (11, 1, Movement.UP, True),
        (10, 2, Movement.STAY, True),
        (12, 3, Movement.STAY, False),
        (13, 4, Movement.DOWN, False),
    ]


def test_nobody_goes_up_who_left_or_forfeited_everything():
    played = [game((0, 1, 2, 3), 9, 8, 7, 6, out=(2, 3))]
    lines = league.division_standings({0: 1, 1: 2, 2: 3, 3: 4}, played, 2, 0, out={0})
    assert [line.entrant for line in lines if line.movement] == [1]
