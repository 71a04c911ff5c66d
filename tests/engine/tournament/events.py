"""Whole events with made-up results."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

from engine.tournament.rounds import Format, Position, next_rounds
from engine.tournament.scoring import Finish, Played


def opening(form, entrants, size, rounds, luck, cut=0):
    lots = luck.sample(range(1, entrants + 1), entrants)
    rounds *= form is not Format.KNOCKOUT
    return Position(form, size, rounds, cut, lots, frozenset(), [])


def after_a_round(position, luck, spread=1000, absent=0.0, plan=None):
    """A small `spread` of scores makes ties common."""
    seating, *schedule = plan or next_rounds(position)
    number, played = position.round + 1, list(position.played)
    for table in seating:
        scores = [luck.randrange(spread) for _ in table if len(table) > 1]
        finishes = tuple(Finish(-score, score, luck.random() < absent) for score in scores)
        played.append(Played(number, table, number > position.rounds, finishes))
    return replace(position, played=played, schedule=schedule)


def rematches(position):
    pairs = Counter(p for game in position.played for p in combinations(sorted(game.seats), 2))
    return sum(pairs.values()) - len(pairs)
