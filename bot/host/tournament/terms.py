"""The clocks and lengths that follow from an organiser's choices."""

from bot.host.times import DAY, MINUTE
from bot.store.rows import Pace
from bot.store.tournament.rows import Terms
from engine.games import GAMES
from engine.tournament import tables
from engine.tournament.rounds import Format

RELAXED_ALLOWANCE = 3 * DAY  # an event cannot do without deadlines
LIVE_BREAK = 10 * MINUTE


def _turns(game: str, size: int) -> float:
    """About how many each seat has."""
    length = GAMES[game].length(size)
    return length.waits / (1 if length.together else size)


def usual_bank(game: str, size: int, allowance: int) -> int:
    """Two thirds of what a seat would use by running every turn to its deadline."""
    return round(_turns(game, size) * 2 / 3) * allowance


def check_in_length(terms: Terms) -> int:
    return 15 * MINUTE if terms.pace is Pace.LIVE else DAY


def league_rounds(terms: Terms, field: int) -> int:
    if terms.format is Format.KNOCKOUT:
        return 0
    suggest = tables.swiss_rounds if terms.format is Format.SWISS else tables.rotation_rounds
    return terms.rounds or suggest(field, terms.size)


def knockout_rounds(terms: Terms, field: int) -> int:
    entering = field if terms.format is Format.KNOCKOUT else min(field, terms.cut)
    return len(tables.bracket(entering, terms.size)) if entering else 0


def likely_round(terms: Terms) -> float:
    each = min(terms.allowance / 2, terms.bank / _turns(terms.game, terms.size))
    return GAMES[terms.game].length(terms.size).waits * each


def longest_round(terms: Terms) -> int:
    """Whenever a table waits for a person, someone's bank is running down."""
    return terms.size * terms.bank
