"""One table of one round, and what each place at it is worth."""

from collections.abc import Sequence
from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Finish:
    """How a seat did. Only the order of ranks matters: lower is better, and equal is a tie."""

    rank: int
    score: int
    forfeit: bool = False


@dataclass(frozen=True, slots=True)
class Played:
    round: int
    seats: tuple[int, ...]  # entrants, in seat order; one alone has a bye
    knockout: bool = False
    finishes: tuple[Finish, ...] = ()  # by seat, once the game is over

    @property
    def bye(self) -> bool:
        return len(self.seats) == 1


def places(finishes: Sequence[Finish]) -> list[int]:
    """Each seat's place, from 1. Tied seats share the better place, and a forfeit is last."""
    ranks = [finish.rank for finish in finishes if not finish.forfeit]
    return [
        len(finishes) if own.forfeit else 1 + sum(rank < own.rank for rank in ranks)
        for own in finishes
    ]


def points(finishes: Sequence[Finish]) -> list[float]:
    """Each seat's points: evenly from 1 to 0, with ties averaged and none for a forfeit."""
    placed, last = places(finishes), len(finishes)
    return [
        0 if finish.forfeit else (last - place - (placed.count(place) - 1) / 2) / (last - 1)
        for finish, place in zip(finishes, placed, strict=True)
    ]


def shares(finishes: Sequence[Finish]) -> list[float]:
    """Each seat's share of the score. An even share is 1, so tables of any size compare."""
    scores = [max(0, finish.score) for finish in finishes]
    return [
        0 if finish.forfeit else score * len(scores) / sum(scores) if any(scores) else 1
        for finish, score in zip(finishes, scores, strict=True)
    ]


def corrected(
    finishes: Sequence[Finish],
    seat: int,
    place: int | None = None,
    *,
    shared: bool = False,
    score: int | None = None,
    forfeit: bool | None = None,
) -> list[Finish]:
    """One seat's result changed. A forfeit stays, unless it is lifted or given a better place."""
    after, own = list(finishes), finishes[seat]
    if forfeit is None:
        forfeit = own.forfeit and place in (None, len(finishes))
    after[seat] = Finish(own.rank, own.score if score is None else score, forfeit)
    if place is not None and not forfeit:
        after = moved(after, seat, place, shared=shared)
    return [replace(f, rank=p) for p, f in zip(places(after), after, strict=True)]


def moved(finishes: Sequence[Finish], seat: int, place: int, *, shared: bool) -> list[Finish]:
    """A seat put at a place, ahead of whoever has it or else level with them."""
    others = sorted((f.forfeit, f.rank) for n, f in enumerate(finishes) if n != seat)
    after_all = (True, max(rank for _, rank in others) + 1)
    forfeit, rank = others[place - 1] if place <= len(others) else after_all
    own = 2 * after_all[1] if forfeit else 2 * rank - (not shared)
    spread = [
        Finish(own, f.score) if n == seat else Finish(2 * f.rank, f.score, f.forfeit)
        for n, f in enumerate(finishes)
    ]
    return [Finish(p, f.score, f.forfeit) for p, f in zip(places(spread), spread, strict=True)]
