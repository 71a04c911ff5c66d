"""Players who miss their turns, and games that everyone has left."""

from bot.core import entries, notices, turns, votes
from bot.core.table import Table, person_at
from bot.store.rows import Seat, Status

MISSES_TO_AWAY = 2


def miss(table: Table, seat: Seat) -> None:
    """Has the computer play a turn whose time ran out. Enough in a row mark the seat away."""
    seat.attendance.missed += 1
    seat.attendance.missed_in_a_row += 1
    if seat.attendance.missed_in_a_row >= MISSES_TO_AWAY:
        mark_away(table, seat, left_server=False)
        return
    _stand_in(table, seat)
    table.log(entries.RanOutOfTime(person_at(seat)))
    table.tell(seat.user_id, notices.TurnMissed(away=False))


def mark_away(table: Table, seat: Seat, *, left_server: bool) -> None:
    seat.attendance.away = True
    votes.withdraw(seat, votes.PAUSE)
    if shelve_if_deserted(table):
        return
    if seat.turn.waited:
        _stand_in(table, seat)
    table.log(entries.MarkedAway(person_at(seat), left_server))
    if not left_server:
        table.tell(seat.user_id, notices.TurnMissed(away=True))


def _stand_in(table: Table, seat: Seat) -> None:
    seat.turn.standin = True
    table.outdate(seat)


def play_out(table: Table) -> None:
    """Has computers play every turn left. Those count as missed only for whoever is away."""
    table.playing_out = True
    turns.unpause(table)
    for seat in table.waited:
        if not seat.computer:
            _stand_in(table, seat)


def shelve_if_deserted(table: Table) -> bool:
    away = [seat.attendance.away for seat in table.people]
    deserted = table.open and not table.in_event and bool(away) and all(away)
    if deserted:
        shelve(table, idle_for=None)
    return deserted


def shelve(table: Table, idle_for: int | None) -> None:
    turns.pause(table)
    table.status = Status.SHELVED
    table.announce(entries.Shelved(idle_for))
    table.tell_others(notices.GameShelved())


def unshelve(table: Table) -> None:
    """Resumes a shelved game with nobody away, and opens each waiting turn anew."""
    table.status, table.changes.opened = Status.PLAYING, True
    turns.unpause(table)
    for seat in table.seats:
        seat.attendance.away, seat.attendance.missed_in_a_row = False, 0
        if seat.turn.waited:
            turns.open_turn(table, seat)
