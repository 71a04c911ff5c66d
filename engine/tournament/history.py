"""What earlier rounds have dealt each entrant, so that the next can even it out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations

Seating = list[tuple[int, ...]]  # one round's tables


class History:
    def __init__(self, rounds: Iterable[Seating] = ()) -> None:
        self.met: defaultdict[int, dict[int, int]] = defaultdict(dict)
        self.short: Counter[int] = Counter()  # times at a smaller table than others had
        self.byes: Counter[int] = Counter()
        self._sat: Counter[tuple[int, int]] = Counter()
        self._lateness: defaultdict[int, float] = defaultdict(float)
        for seating in rounds:
            self.add(seating)

    def add(self, seating: Seating) -> None:
        largest = max(map(len, seating))
        for table in seating:
            if len(table) == 1:
                self.byes.update(table)
                continue
            if len(table) < largest:
                self.short.update(table)
            for seat, entrant in enumerate(table):
                self._sat[entrant, seat] += 1
                self._lateness[entrant] += _lateness(seat, len(table))
            for one, other in permutations(table, 2):
                self.met[one][other] = self.met[one].get(other, 0) + 1

    def rematches(self, entrant: int, table: Iterable[int]) -> int:
        met = self.met[entrant]
        return sum([met.get(other, 0) for other in table])

    def seated(self, table: Sequence[int]) -> tuple[int, ...]:
        """A table in the order that best evens out who has had which seat, and gone early."""
        seats = range(len(table))
        costs = [
            [
                self._sat[e, seat] + self._lateness[e] * _lateness(seat, len(table)) / 2
                for e in table
            ]
            for seat in seats
        ]
        best = min(permutations(seats), key=lambda order: sum(map(list.__getitem__, costs, order)))
        return tuple(table[n] for n in best)


def _lateness(seat: int, seats: int) -> float:
    """From -1 for the first seat to 1 for the last."""
    return 2 * seat / (seats - 1) - 1 if seats > 1 else 0
