"""A league's divisions, a season's tables, and promotion and relegation."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import combinations, permutations
from math import ceil
from random import Random

from engine.tournament import rotation
from engine.tournament.history import Seating
from engine.tournament.scoring import Played
from engine.tournament.standings import Standing, break_tie, contenders, standings
from engine.tournament.tables import FEWEST, sizes

GAMES = 4  # for each player in a season
MOST_TABLES = 800  # each has a thread, and a server has about 1,000
LARGEST_DIVISION = 16


class Movement(IntEnum):
    """Promotion or relegation, as what it adds to the division's number."""

    UP = -1
    STAY = 0
    DOWN = 1


@dataclass(frozen=True, slots=True)
class Placing:
    """How a player's last season ended. The top division is 0."""

    division: int
    rank: int
    movement: Movement


def largest_division(size: int) -> int:
    """The most in which each player could meet everyone, within limits."""
    return min(LARGEST_DIVISION, max(2 * FEWEST - 1, 1 + GAMES * (size - 1)))


def division_sizes(field: int, size: int) -> list[int]:
    return sizes(field, largest_division(size))


def moving(field: int, divisions: int) -> int:
    """How many go each way between two divisions: a quarter of the smallest."""
    return field // divisions // 4


def games_each(field: int, size: int) -> int:
    return GAMES - (ceil(field * GAMES / size) > MOST_TABLES)


def divide(placed: Mapping[int, Placing], newcomers: Sequence[int], size: int) -> list[list[int]]:
    """The next season's divisions, top first. `newcomers` are best first, and fill the bottom.

    Where joiners and leavers change the sizes, it is those who would have stayed that move: the
    best of them up, or the worst down.
    """

    def claim(player: int, division: int) -> tuple[int, ...]:
        own = placed[player]
        earned = own.division + own.movement
        if earned <= division:
            order = (Movement.UP, Movement.DOWN, Movement.STAY)
        else:
            order = (Movement.STAY, Movement.DOWN, Movement.UP)
        return earned, order.index(own.movement), own.rank

    divisions, left, new = [], list(placed), list(newcomers)
    for division, seats in enumerate(division_sizes(len(left) + len(new), size)):
        left.sort(key=lambda player: claim(player, division))
        old = min(seats, len(left))
        divisions.append(left[:old] + new[: seats - old])
        left, new = left[old:], new[seats - old :]
    return divisions


def schedules(field: int, size: int) -> dict[int, Seating]:
    """A whole season's tables for each size of division, whose players are numbered from 0."""
    games, luck = games_each(field, size), Random(0)
    return {
        n: _plan(n, min(size, n), games, luck) for n in sorted(set(division_sizes(field, size)))
    }


def _plan(players: int, size: int, games: int, luck: Random) -> Seating:
    if games % size:
        rounds = rotation.schedule(range(players), size, games, [], luck)
        return [table for seating in rounds for table in seating]

    def met(tables: Sequence[Sequence[int]]) -> int:
        return len({(a - b) % players for table in tables for a, b in permutations(table, 2)})

    # Shifting a table through every player gives each of them each of its seats once.
    patterns = [(0, *others) for others in combinations(range(1, players), size - 1)]
    return [
        tuple((player + shift) % players for player in table)
        for table in max(combinations(patterns, games // size), key=met)
        for shift in range(players)
    ]


def division_standings(
    lots: Mapping[int, int],
    played: Sequence[Played],
    up: int,
    down: int,
    out: Collection[int] = (),
    disqualified: Collection[int] = (),
) -> list[Standing]:
    """A division's standings, with `up` contenders promoted and `down` relegated."""
    lines = standings(lots, played, out, disqualified)
    promoted = {line.entrant for line in contenders(lines, out)[:up]}
    rest = [line.entrant for line in lines if line.entrant not in promoted]
    relegated = set(rest[len(rest) - down :])
    for line in lines:
        line.movement = (line.entrant in relegated) - (line.entrant in promoted)
    if all(game.finishes or game.bye for game in played):
        break_tie(contenders(lines, out), promoted)
        break_tie(lines, set(lots) - relegated)
    return lines
