"""The next round of an event, in any format."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby
from random import Random

from engine.tournament import rotation
from engine.tournament.games import Played
from engine.tournament.history import History, Seating
from engine.tournament.pairing import pair
from engine.tournament.standings import Standing, standings
from engine.tournament.tables import advancing


class Format(StrEnum):
    SWISS = "swiss"
    ROTATION = "rotation"
    KNOCKOUT = "knockout"


@dataclass(frozen=True, slots=True)
class Position:
    """All that the next round depends on. Entrants are numbered from the top seed down."""

    format: Format
    size: int
    rounds: int  # before any knockout
    cut: int
    lots: Sequence[int]  # by entrant; the lower wins
    out: frozenset[int]  # dropped or disqualified
    played: Sequence[Played]
    schedule: Sequence[Seating] = ()  # a rotation's rounds to come

    @property
    def round(self) -> int:
        return max((game.round for game in self.played), default=0)


def field(position: Position) -> list[Standing]:
    """Who plays the next round, best first. Nobody does, once the event is decided."""
    lines = [s for s in standings(position.lots, position.played) if s.entrant not in position.out]
    if position.round > position.rounds:
        through = advancers(position, position.round)
        lines = [line for line in lines if line.entrant in through]
    elif position.round == position.rounds and position.format is not Format.KNOCKOUT:
        lines = lines[: position.cut]
    return lines if len(lines) > 1 else []


def advancers(position: Position, number: int) -> set[int]:
    """The best at each finished table of a knockout round, of those who are still in."""
    played = [game for game in position.played if game.round <= number]
    order = {line.entrant: n for n, line in enumerate(standings(position.lots, played))}
    tables = [game for game in played if game.round == number]
    through: set[int] = set()
    for game in tables:
        if game.finishes or game.bye:
            left = sorted(set(game.seats) - position.out, key=order.__getitem__)
            room = advancing(len(game.seats), position.size) if len(tables) > 1 else 1
            through.update(left[:room])
    return through


def next_rounds(position: Position) -> list[Seating]:
    """The next round, and for a rotation all those after it. The same position gives the same."""
    lines, luck = field(position), Random(f"{position.lots} {position.round}")
    entrants = sorted(line.entrant for line in lines)
    if position.round >= position.rounds:
        if position.format is Format.KNOCKOUT:
            lines.sort(key=lambda line: (line.result, line.entrant))
        history = History(_seatings(position.played))
        history.met = History(_seatings([g for g in position.played if g.knockout])).met
        order = [line.entrant for line in lines]
        return [pair(order, position.size, history, luck)]
    past = _seatings(position.played)
    if position.format is Format.ROTATION:
        planned = [e for seating in position.schedule[:1] for table in seating for e in table]
        if sorted(planned) == entrants:
            return list(position.schedule)
        left = position.rounds - position.round
        return rotation.schedule(entrants, position.size, left, past, luck)
    if not past:
        # Turned over for a bye, which a knockout gives to the top seed but a league should not.
        order = entrants[:: -1 if position.size == 2 else 1]
        return [pair(order, position.size, History(), luck)]
    points = {line.entrant: line.points for line in lines}
    return [pair(list(points), position.size, History(past), luck, points)]


def _seatings(played: Sequence[Played]) -> list[Seating]:
    rounds = groupby(sorted(played, key=lambda game: game.round), lambda game: game.round)
    return [[game.seats for game in games] for _, games in rounds]
