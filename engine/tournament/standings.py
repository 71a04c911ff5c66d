"""Who stands where, and which tie-break put them there."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby, pairwise
from statistics import fmean

from engine.tournament.scoring import Played, places, points, shares

BYE = 1.0
_DIGITS = 9  # so that thirds which sum to the same are the same


class Decider(Enum):
    """What orders the standings, first to last."""

    DISQUALIFIED = auto()
    CONTENDER = auto()  # someone who cannot take the title would otherwise be first
    STAGE = auto()
    RESULT = auto()
    POINTS = auto()
    OPPONENTS = auto()
    SHARE = auto()
    LOT = auto()


@dataclass(slots=True)
class Standing:
    entrant: int
    points: float
    opponents: float  # their mean points a game
    share: float
    games: int
    absent: bool = False  # forfeited every game, of at least one
    stage: int = 0  # the last knockout round that they sat in
    result: int = 0  # and their place there, once it is over
    rank: int = 1
    # What separates them from their closest neighbour, or None if they tie on everything.
    decider: Decider | None = Decider.POINTS
    drawn: bool = False  # whether their lot has decided anything
    movement: int = 0  # in a league, what this place adds to their division's number


def standings(
    lots: Mapping[int, int],
    played: Sequence[Played],
    out: Collection[int] = (),
    disqualified: Collection[int] = (),
) -> list[Standing]:
    """Everyone in `lots`, best first. Those who tie on everything share a rank, in order of lot."""
    by_entrant = _totals(lots, [game for game in played if not game.knockout] or played)
    forfeits = defaultdict[int, list[bool]](list)
    for game in sorted(played, key=lambda game: game.round):
        for entrant, finish in zip(game.seats, game.finishes, strict=False):
            forfeits[entrant].append(finish.forfeit)
        if game.knockout:
            results = places(game.finishes) or [int(game.bye)] * len(game.seats)
            for entrant, place in zip(game.seats, results, strict=True):
                by_entrant[entrant].stage, by_entrant[entrant].result = game.round, place
    for entrant, each in forfeits.items():
        by_entrant[entrant].absent = all(each)

    lines = sorted(by_entrant.values(), key=lambda line: (_merit(line), lots[line.entrant]))
    able = contenders(lines, {*out, *disqualified})
    leaders = {line.entrant for line in able if _merit(line) == _merit(able[0])}
    if leaders == {line.entrant for line in lines if _merit(line) == _merit(lines[0])}:
        leaders = set()

    def key(line: Standing) -> tuple[float, ...]:
        return line.entrant in disqualified, line.entrant not in leaders, *_merit(line)

    lines.sort(key=key)
    deciders = [*list(Decider)[:-1], None]
    depths = [_depth(key(above), key(below)) for above, below in pairwise(lines)]
    for n, line in enumerate(lines):
        if depths:
            line.decider = deciders[max(depths[max(0, n - 1) : n + 1])]
        line.rank = lines[n - 1].rank if n and deciders[depths[n - 1]] is None else n + 1
    return lines


def contenders(lines: Sequence[Standing], out: Collection[int]) -> list[Standing]:
    """Those who could take a title: still in, not absent throughout, and in the latest round."""
    latest = max(line.stage for line in lines)
    return [s for s in lines if s.entrant not in out and not s.absent and s.stage == latest]


def champions(lines: Sequence[Standing], out: Collection[int]) -> list[int]:
    return [line.entrant for line in contenders(lines, out) if line.rank == 1]


def split_by_lot(lines: Sequence[Standing], chosen: Collection[int]) -> list[Standing]:
    """Those in a tie of which only some were `chosen`."""
    ties = [list(tie) for _, tie in groupby(lines, lambda line: line.rank)]
    return [s for tie in ties if len({s.entrant in chosen for s in tie}) > 1 for s in tie]


def break_tie(lines: Sequence[Standing], chosen: Collection[int]) -> None:
    """Ranks by lot a tie of which only the first were `chosen`."""
    for n, line in enumerate(split_by_lot(lines, chosen)):
        line.rank, line.decider, line.drawn = line.rank + n, Decider.LOT, True


def _merit(line: Standing) -> tuple[float, ...]:
    return -line.stage, line.result, -line.points, -line.opponents, -line.share


def _depth(one: Sequence[float], other: Sequence[float]) -> int:
    return next((n for n, (a, b) in enumerate(zip(one, other, strict=True)) if a != b), len(one))


def _totals(entrants: Iterable[int], played: Sequence[Played]) -> dict[int, Standing]:
    won, shared, met = (defaultdict[int, list[float]](list) for _ in range(3))
    finished = [game for game in played if game.finishes]
    for game in finished:
        each = zip(game.seats, points(game.finishes), shares(game.finishes), strict=True)
        for entrant, worth, share in each:
            won[entrant].append(worth)
            shared[entrant].append(share)
    # A game's mean, so that having met someone who then dropped out costs nothing.
    strength = {entrant: fmean(worths) for entrant, worths in won.items()}
    for game in finished:
        for entrant in game.seats:
            met[entrant] += [strength[other] for other in game.seats if other != entrant]
    for game in played:
        if game.bye:
            won[game.seats[0]].append(BYE)
    return {
        entrant: Standing(
            entrant,
            points=round(sum(won[entrant]), _DIGITS),
            opponents=round(fmean(met[entrant] or [0]), _DIGITS),
            share=round(fmean(shared[entrant] or [0]), _DIGITS),
            games=len(shared[entrant]),
        )
        for entrant in entrants
    }
