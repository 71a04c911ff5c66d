"""One round's tables, with byes and small tables spread evenly and rematches kept out.

Matching libraries seat only two to a table, so this is a tabu search that swaps entrants.
"""

from collections.abc import Mapping, Sequence
from itertools import chain, cycle
from random import Random

from engine.tournament.history import History, Seating
from engine.tournament.tables import sizes

REACH = 32  # places up or down the order to look for a swap
PATIENCE = 150  # swaps that may pass without a gain
SMALL_SWISS, SMALL_SWISS_PATIENCE = 32, 3000  # few pairings are best, and swaps are cheap
_TABU = 3  # swaps for which an entrant who has moved stays put
_SMALL_TABLE = 1e4  # outweighs any gap in points
_REMATCH = 1e7  # outweighs that in turn


def pair(
    order: Sequence[int],
    size: int,
    history: History,
    luck: Random,
    points: Mapping[int, float] | None = None,
) -> Seating:
    """Seats `order`, which is best first: by near `points` if given, or else the best apart."""
    shape = sizes(len(order), size)
    large = [seats for seats in shape if seats == shape[0]]
    had = history.byes if shape[-1] == 1 else history.short
    # Of those who have had the fewest, the last in the standings, or whom the seeding puts there.
    willing = reversed(order) if points else chain(*_snaked(order, shape[::-1]))
    owed = sorted(willing, key=had.__getitem__)
    short = set(owed[: len(order) - sum(large)])
    deal = _in_runs if points else _snaked
    tables = deal([e for e in order if e not in short], large)
    tables += deal([e for e in order if e in short], shape[len(large) :])
    byes = [table for table in tables if len(table) == 1]
    search = _Search([table for table in tables if len(table) > 1], order, history, points or {})
    tables = search.without_rematches(luck) + byes
    # Shuffled, so that where no seat is owed it does not fall to the leader to go first.
    return [history.seated(luck.sample(table, len(table))) for table in tables]


def _in_runs(order: Sequence[int], shape: Sequence[int]) -> list[list[int]]:
    rest = iter(order)
    return [[next(rest) for _ in range(seats)] for seats in shape]


def _snaked(order: Sequence[int], shape: Sequence[int]) -> list[list[int]]:
    tables: list[list[int]] = [[] for _ in shape]
    there_and_back = [*range(len(shape)), *reversed(range(len(shape)))]
    with_room = (tables[n] for n in cycle(there_and_back) if len(tables[n]) < shape[n])
    for entrant in order:
        next(with_room).append(entrant)
    return tables


class _Search:
    def __init__(
        self,
        tables: list[list[int]],
        order: Sequence[int],
        history: History,
        points: Mapping[int, float],
    ) -> None:
        self._history = history
        self._seat(tables)
        self._order = [entrant for entrant in order if entrant in self._table_of]
        self._place = {entrant: n for n, entrant in enumerate(self._order)}
        self._points = {entrant: points.get(entrant, 0) for entrant in order}
        self._ranked = bool(points)

    def _seat(self, tables: list[list[int]]) -> None:
        self._tables = tables
        self._table_of = {entrant: table for table in tables for entrant in table}

    def without_rematches(self, luck: Random) -> list[list[int]]:
        repeats = {entrant: self._repeats(entrant) for entrant in self._order}
        least, best = sum(repeats.values()), [table[:] for table in self._tables]
        moved: list[int] = []
        idle = 0
        small = self._ranked and len(self._order) <= SMALL_SWISS
        while least and idle < (SMALL_SWISS_PATIENCE if small else PATIENCE):
            idle += 1
            one = luck.choice([entrant for entrant, count in repeats.items() if count])
            _, _, other = min(self._swaps(one, moved[-_TABU:]), default=(0, 0, one))
            self._swap(one, other)
            moved += [one, other]
            for entrant in self._table_of[one] + self._table_of[other]:
                repeats[entrant] = self._repeats(entrant)
            if (now := sum(repeats.values())) < least:
                least, best, idle = now, [table[:] for table in self._tables], 0
        self._seat(best)
        if self._ranked:
            self._close_gaps()
        return self._tables

    def _close_gaps(self) -> None:
        """Makes any swaps that bring near scores together with no more rematches."""
        for one in self._order * 2:
            cost, _, other = min(self._swaps(one, ()), default=(0, 0, one))
            if cost < -1e-9:
                self._swap(one, other)

    def _repeats(self, entrant: int) -> int:
        return self._history.rematches(entrant, self._table_of[entrant])

    def _swaps(self, one: int, barred: Sequence[int]) -> list[tuple[float, int, int]]:
        """Each swap for an entrant, as its cost, how far it reaches, and with whom."""
        here, place, short = self._table_of[one], self._place[one], self._history.short
        points, met = self._points, self._history.met
        stay = [entrant for entrant in here if entrant != one]
        swaps = []
        for other in self._order[max(0, place - REACH) : place + REACH + 1]:
            there = self._table_of[other]
            unfair = (len(here) - len(there)) * (short[one] - short[other])
            # A Swiss puts rematches first, since a table is worth the same at any size.
            if there is here or (unfair and not self._ranked) or other in barred:
                continue
            a, b, met_a, met_b = points[one], points[other], met[one], met[other]
            cost = unfair * _SMALL_TABLE
            for sign, table in ((1, stay), (-1, there)):
                for third in table:
                    if third != other:
                        repeats = met_b.get(third, 0) - met_a.get(third, 0)
                        gap = (b - a) * (a + b - 2 * points[third])  # in its square
                        cost += sign * (repeats * _REMATCH + gap)
            swaps.append((round(cost, 6), abs(self._place[other] - place), other))
        return swaps

    def _swap(self, one: int, other: int) -> None:
        here, there = self._table_of[one], self._table_of[other]
        here[here.index(one)], there[there.index(other)] = other, one
        self._table_of[one], self._table_of[other] = there, here
