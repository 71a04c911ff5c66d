"""The clocks and lengths that follow from an organiser's choices."""

import dataclasses
from dataclasses import dataclass
from math import ceil

from bot.core import packs, turns
from bot.core.refusals import EitherOption
from bot.core.tournament import refusals
from bot.store.rows import Pace
from bot.store.times import DAY, HOUR, MINUTE
from bot.store.tournament.rows import Terms
from engine.games import GAMES
from engine.tournament import tables
from engine.tournament.rounds import Format

USUAL_SIZE = 4
RELAXED_ALLOWANCE = 3 * DAY  # an event cannot do without deadlines
LIVE_BREAK = 10 * MINUTE
SEASON_DAYS, MOST_DAYS = 42, 365
LONGEST_BREAK = 3 * DAY  # between seasons
SHORTEST_LEAGUE_TURN = 10 * HOUR
_NOT_FOR = {
    Format.SWISS: ["days"],
    Format.ROTATION: ["days"],
    Format.KNOCKOUT: ["rounds", "cut", "days"],
    Format.LEAGUE: ["rounds", "cut", "bank", "manual", "check_in"],
}


@dataclass(frozen=True, slots=True)
class Choices:
    """What an organiser asked for. None takes the default."""

    name: str
    game: str
    options: str
    format: Format
    pace: Pace
    size: int | None = None
    rounds: int | None = None
    cut: int | None = None
    days: int | None = None
    allowance: int | None = None
    bank: int | None = None
    rest: int | None = None
    cap: int | None = None
    manual: bool = False
    check_in: bool = False
    seeded: bool = False
    cards: packs.Chosen = dataclasses.field(default_factory=packs.Chosen)


def settle(asked: Choices) -> Terms:
    """Checks an organiser's choices, and fills in the defaults."""
    game, league = GAMES[asked.game], asked.format is Format.LEAGUE
    size = asked.size or min(USUAL_SIZE, game.players[-1])
    if size not in game.players:
        raise refusals.TableTooLarge(asked.game, game.players[-1])
    for option in _NOT_FOR[asked.format]:
        if getattr(asked, option):
            raise refusals.NotForFormat(option, asked.format)
    if league and asked.pace is Pace.LIVE:
        raise refusals.NotForFormat("pace:live", asked.format)
    if asked.manual and asked.rest is not None:
        raise EitherOption("manual", "rest")
    if not (name := " ".join(asked.name.split())):
        raise refusals.NeedsName
    allowance = asked.allowance or usual_allowance(asked.game, asked.pace)
    rest = LIVE_BREAK * (asked.pace is Pace.LIVE) if asked.rest is None else asked.rest
    terms = Terms(
        name,
        asked.game,
        asked.options,
        asked.format,
        size,
        asked.rounds,
        asked.cut or 0,
        Pace.LIVE if asked.pace is Pace.LIVE else Pace.DAILY,
        allowance,
        # Two thirds of what a seat would use by running every turn to its deadline.
        asked.bank or round(turns_each(asked.game, size) * 2 / 3) * allowance,
        None if asked.manual else rest,
        asked.cap or tables.MOST,
        asked.check_in,
        asked.seeded or league,
        pack=asked.cards.name,
        pack_hash=asked.cards.hash,
    )
    if league:
        _fit_season(terms, asked)
    return terms


def usual_allowance(game: str, pace: Pace) -> int:
    return turns.usual_allowance(game, pace) or RELAXED_ALLOWANCE


def _fit_season(terms: Terms, asked: Choices) -> None:
    """Sets a league's length, clocks and break.

    Where all seats play at once the deadlines fit the season, and otherwise the banks do. A bank
    then allows for a third of each turn's time, since few turns run to their deadline.
    """
    length = GAMES[terms.game].length(terms.size)
    deadlines = length.waits / (1 if length.together else 3)
    shortest = ceil(deadlines * max(asked.allowance or 0, SHORTEST_LEAGUE_TURN) / DAY)
    terms.days = asked.days or SEASON_DAYS
    if terms.days < shortest:
        raise refusals.SeasonTooShort(shortest)
    season = terms.days * DAY
    terms.allowance = min(terms.allowance, int(season / deadlines) // HOUR * HOUR)
    terms.bank = season if length.together else season // terms.size // HOUR * HOUR
    if asked.rest is None:
        terms.rest = min(LONGEST_BREAK, max(1, terms.days // 7) * DAY)


def turns_each(game: str, size: int) -> float:
    length = GAMES[game].length(size)
    return length.waits / (1 if length.together else size)


def check_in_length(terms: Terms) -> int:
    return 15 * MINUTE if terms.pace is Pace.LIVE else DAY


def rounds_before_cut(terms: Terms, field: int) -> int:
    if terms.format in (Format.KNOCKOUT, Format.LEAGUE):
        return 0
    suggest = tables.swiss_rounds if terms.format is Format.SWISS else tables.rotation_rounds
    return terms.rounds or suggest(field, terms.size)


def knockout_rounds(terms: Terms, field: int) -> int:
    entering = field if terms.format is Format.KNOCKOUT else min(field, terms.cut)
    return len(tables.bracket(entering, terms.size)) if entering else 0


def typical_round(terms: Terms) -> int:
    length = GAMES[terms.game].length(terms.size)
    return min(length.waits * turns.typical_wait(length, terms.allowance), longest_round(terms))


def longest_round(terms: Terms) -> int:
    """A round's length if every bank is used up, and every turn then takes its time."""
    waits = GAMES[terms.game].length(terms.size).waits
    return terms.size * terms.bank + waits * turns.shortest_turn(terms.pace)


def lengths(terms: Terms, field: int) -> tuple[int, int]:
    """The whole event's length, typically and at most."""
    if terms.days:
        return terms.days * DAY, terms.days * DAY
    rounds = rounds_before_cut(terms, field) + knockout_rounds(terms, field)
    breaks = (rounds - 1) * (terms.rest or 0)
    return rounds * typical_round(terms) + breaks, rounds * longest_round(terms) + breaks
