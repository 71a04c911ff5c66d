"""Who stands where, and which tie-break put them there."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from statistics import fmean

from engine.tournament.games import Played, places, points, shares

BYE = 1.0
_DIGITS = 9  # so that thirds which sum to the same are the same


class Decider(Enum):
    """What orders the standings, first to last."""

    DISQUALIFIED = auto()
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
    stage: int  # the last knockout round that they sat in, or 0
    result: int  # and their place there, or 0 while it is played
    rank: int = 1
    # What parts them from their closest neighbour, or None if they tie on everything.
    decider: Decider | None = Decider.POINTS


def standings(
    lots: Sequence[int], played: Sequence[Played], disqualified: Collection[int] = ()
) -> list[Standing]:
    """Best first, in a total order. Only a knockout needs the lot, so others share a rank."""
    league = [game for game in played if not game.knockout]
    lines = _totals(len(lots), league or played)
    for game in sorted((game for game in played if game.knockout), key=lambda game: game.round):
        results = places(game.finishes) or [int(game.bye)] * len(game.seats)
        for entrant, place in zip(game.seats, results, strict=True):
            lines[entrant].stage, lines[entrant].result = game.round, place

    def key(line: Standing) -> tuple[float, ...]:
        out, lot = line.entrant in disqualified, lots[line.entrant] if line.stage else 0
        return out, -line.stage, line.result, -line.points, -line.opponents, -line.share, lot

    lines.sort(key=lambda line: (key(line), lots[line.entrant]))
    deciders = [*Decider, None]
    depths = [_depth(key(above), key(below)) for above, below in pairwise(lines)]
    for n, line in enumerate(lines):
        if depths:
            line.decider = deciders[max(depths[max(0, n - 1) : n + 1])]
        line.rank = lines[n - 1].rank if n and depths[n - 1] == len(Decider) else n + 1
    return lines


def _depth(one: Sequence[float], other: Sequence[float]) -> int:
    return next((n for n, (a, b) in enumerate(zip(one, other, strict=True)) if a != b), len(one))


def _totals(entrants: int, played: Sequence[Played]) -> list[Standing]:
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
    return [
        Standing(
            entrant,
            points=round(sum(won[entrant]), _DIGITS),
            opponents=round(fmean(met[entrant] or [0]), _DIGITS),
            share=round(fmean(shared[entrant] or [0]), _DIGITS),
            games=len(shared[entrant]),
            stage=0,
            result=0,
        )
        for entrant in range(entrants)
    ]
