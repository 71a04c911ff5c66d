"""All that falls due with time. It runs before every save, so each thing fires exactly once."""

from bot.host import absence, clocks, courtesy, ending, pings
from bot.host.hosted import Hosted
from bot.host.times import DAY, spoken
from bot.store.rows import TABLE_POST, Seat, Status

LOBBY_LIFE = 3 * DAY
IDLE_LIMIT = 30 * DAY


def catch_up(hosted: Hosted) -> None:
    """Do what is due, and set the table's alarm for whatever is next."""
    table = hosted.table
    idle = [] if table.event_id else [_idle_limit(hosted)]  # an event's table is always played out
    if table.open and idle and idle[0] <= hosted.bot_time:
        if table.status == Status.LOBBY:
            ending.end_now(hosted, f"{spoken(LOBBY_LIFE)} of silence")
        else:
            absence.shelve(hosted, f"Nobody has played for {spoken(IDLE_LIMIT)}")
    for seat in _on_the_clock(hosted):
        clocks.allow_for_vacation(hosted, seat)
        if table.open and clocks.out_of_time(hosted, seat):
            absence.miss(hosted, seat)
    # A motion also carries when those who held out against it have gone.
    ending.count_votes(hosted)
    courtesy.count_pause_votes(hosted)
    alarms = []
    for seat in _on_the_clock(hosted):
        if pings.next_ping(hosted, seat) == hosted.time:
            pings.ping(hosted, seat)
        times = (pings.next_ping(hosted, seat), clocks.expiry(hosted, seat))
        alarms += [time + table.paused_for for time in times if time is not None]
    table.alarm = min(alarms + idle, default=None) if table.open else None
    table.thinking = any(seat.computer for seat in table.waited)
    if table.thinking and all(seat.computer for seat in table.waited):
        hosted.changes.due.discard(TABLE_POST)  # their moves are summed up in one post, afterwards


def _on_the_clock(hosted: Hosted) -> list[Seat]:
    running = hosted.table.paused_at is None
    return [seat for seat in hosted.table.waited if running and not seat.computer]


def _idle_limit(hosted: Hosted) -> int:
    table = hosted.table
    if table.status == Status.LOBBY:
        return table.active_at + LOBBY_LIFE
    vacations = [
        seat.preferences.vacation_until - hosted.now + hosted.bot_time for seat in table.seats
    ]
    return max([table.active_at, *vacations]) + IDLE_LIMIT
