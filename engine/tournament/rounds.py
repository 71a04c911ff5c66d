"""The next round of an event, in any format."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby
from random import Random

from engine.tournament import rotation
from engine.tournament.history import History, Seating
from engine.tournament.pairing import pair
from engine.tournament.scoring import Played
from engine.tournament.standings import Standing, break_tie, contenders, split_by_lot, standings
from engine.tournament.tables import advancing


class Format(StrEnum):
    SWISS = "swiss"
    ROTATION = "rotation"
    KNOCKOUT = "knockout"
    LEAGUE = "league"  # has seasons, not rounds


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
    lines = _still_in(position, position.round)
    if position.round > position.rounds:
        through = advancers(position, position.round)
        lines = [line for line in lines if line.entrant in through]
    elif position.round == position.rounds and position.format is not Format.KNOCKOUT:
        lines = lines[: position.cut]
    return lines if len(lines) > 1 else []


def _after(position: Position, number: int) -> list[Standing]:
    played = [game for game in position.played if game.round <= number]
    return standings(dict(enumerate(position.lots)), played)


def _still_in(position: Position, number: int) -> list[Standing]:
    return [line for line in _after(position, number) if line.entrant not in position.out]


def advancers(position: Position, number: int) -> set[int]:
    """The best at each finished table of a knockout round, of those who are still in."""
    order = {line.entrant: n for n, line in enumerate(_still_in(position, number))}
    tables = [game for game in position.played if game.round == number]
    through: set[int] = set()
    for game in tables:
        if game.finishes or game.bye:
            left = sorted(set(game.seats) - position.out, key=order.__getitem__)
            room = advancing(len(game.seats), position.size) if len(tables) > 1 else 1
            through.update(left[:room])
    return through


def ranked(position: Position, disqualified: Collection[int] = ()) -> list[Standing]:
    """The event's standings, with those marked whose lot decided a cut, a table or the final."""
    lines = standings(dict(enumerate(position.lots)), position.played, position.out, disqualified)
    drawn: set[int] = set()
    for number in range(max(1, position.rounds), position.round):
        before = _still_in(position, number)
        through = {e for game in position.played if game.round == number + 1 for e in game.seats}
        table_of = {
            e: n for n, g in enumerate(position.played) if g.round == number for e in g.seats
        }
        rivals = defaultdict[int | None, list[Standing]](list)
        for line in before:
            rivals[table_of.get(line.entrant) if number > position.rounds else 0].append(line)
        drawn.update(s.entrant for own in rivals.values() for s in split_by_lot(own, through))
    for line in lines:
        line.drawn = line.entrant in drawn
    last = [game for game in position.played if game.round == position.round]
    if len(last) == 1 and last[0].knockout and last[0].finishes:
        break_tie(contenders(lines, position.out), {lines[0].entrant})
    return lines


def next_rounds(position: Position) -> list[Seating]:
    """The next round, and a rotation's later ones. A position always gives the same."""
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
        # Turned over for a bye, which a knockout gives to the top seed but a Swiss should not.
        order = entrants[:: -1 if position.size == 2 else 1]
        return [pair(order, position.size, History(), luck)]
    points = {line.entrant: line.points for line in lines}
    return [pair(list(points), position.size, History(past), luck, points)]


def _seatings(played: Sequence[Played]) -> list[Seating]:
    rounds = groupby(sorted(played, key=lambda game: game.round), lambda game: game.round)
    return [[game.seats for game in games] for _, games in rounds]
