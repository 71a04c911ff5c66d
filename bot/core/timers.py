"""All that falls due with time. It runs before every save, so each thing fires exactly once."""

from bot.core import absence, ending, pausing, reminders, results, turns
from bot.core.table import Table
from bot.store.rows import TABLE_POST, Ending, Seat, Status
from bot.store.times import DAY, BotTime

LOBBY_LIFE = 3 * DAY
IDLE_LIMIT = 30 * DAY


def catch_up(table: Table) -> None:
    """Does what is due, and sets the table's alarm for whatever is next."""
    results.award_last_one_left(table)
    if not (table.over or table.people or table.in_event):
        ending.end_now(table, Ending.LAST_LEFT)
    idle = [] if table.in_event else [_idle_limit(table)]  # an event's table is always played out
    if table.open and idle and idle[0] <= table.bot_time:
        if table.status == Status.LOBBY:
            ending.end_now(table, Ending.IDLE)
        else:
            absence.shelve(table, IDLE_LIMIT)
    for seat in _on_the_clock(table):
        turns.allow_for_vacation(table, seat)
        if table.open and turns.out_of_time(table, seat):
            absence.miss(table, seat)
    # A motion also carries when those who held out against it have gone.
    ending.count_votes(table)
    pausing.count_votes(table)
    alarms = []
    for seat in _on_the_clock(table):
        if reminders.next_ping(table, seat) == table.time:
            reminders.ping(table, seat)
        times = (reminders.next_ping(table, seat), turns.expiry(table, seat))
        alarms += [table.to_bot_time(time) for time in times if time is not None]
    table.alarm = min(alarms + idle, default=None) if table.open else None
    table.thinking = not table.lessons and table.next_computer is not None
    if table.thinking and all(seat.computer for seat in table.waited):
        table.changes.due.discard(TABLE_POST)  # their moves are summed up in one post, afterwards


def _on_the_clock(table: Table) -> list[Seat]:
    return [] if table.paused else [seat for seat in table.waited if not seat.computer]


def _idle_limit(table: Table) -> BotTime:
    if table.status == Status.LOBBY:
        return table.active_at + LOBBY_LIFE
    away = [table.bot_time + (s.preferences.vacation_until - table.now) for s in table.seats]
    return max([table.active_at, *away]) + IDLE_LIMIT
