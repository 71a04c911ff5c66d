"""A fixed schedule in which each entrant meets as many different people as can be found."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from engine.tournament.history import History, Seating
from engine.tournament.pairing import pair

EFFORT = 4000  # seats to fill in all, over however many fresh starts that allows


def schedule(
    entrants: Sequence[int], size: int, rounds: int, past: Sequence[Seating], luck: Random
) -> list[Seating]:
    """The best of several plans, since a good early round can force later rematches."""
    history = History(past)
    known = [] if past else list(islice(_known(entrants, size), rounds))
    if known:
        return _filled(entrants, size, rounds, history, luck, known)
    best: tuple[int, list[Seating]] = (-1, [])
    for _ in range(max(1, EFFORT // (len(entrants) * rounds))):
        history = History(past)
        plan = _filled(entrants, size, rounds, history, luck, [])
        best = max(best, (sum(map(len, history.met.values())), plan))
        if all(times == 1 for met in history.met.values() for times in met.values()):
            break
    return best[1]


def _filled(
    entrants: Sequence[int],
    size: int,
    rounds: int,
    history: History,
    luck: Random,
    known: list[list[list[int]]],
) -> list[Seating]:
    plan = []
    for n in range(rounds):
        if n < len(known):
            plan.append([history.seated(table) for table in known[n]])
        else:
            plan.append(pair(luck.sample(entrants, len(entrants)), size, history, luck))
        history.add(plan[-1])
    return plan


def _known(entrants: Sequence[int], size: int) -> Iterator[list[list[int]]]:
    """Rounds without a rematch, for the fields that have a formula."""
    tables, left_over = divmod(len(entrants), size)
    if size == 2:
        # The circle method. With an odd field, the hub is nobody and so its partner has a bye.
        ring = len(entrants) - 1 + left_over
        for turn in range(ring):
            yield [
                *(
                    [entrants[(turn + n) % ring], entrants[(turn - n) % ring]]
                    for n in range(1, ring // 2 + 1)
                ),
                [entrants[turn], *entrants[ring:]],
            ]
    elif not left_over and all(tables % n for n in range(2, size)) and tables >= size:
        # Each seat moves along the tables at its own speed, and no two speeds come round together.
        for turn in range(tables):
            yield [
                [entrants[seat * tables + (table + seat * turn) % tables] for seat in range(size)]
                for table in range(tables)
            ]
