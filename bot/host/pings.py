"""When a waited-on player is told so: one notice, a few reminders, and none in quiet hours."""

from bot.host import clocks
from bot.host.hosted import Hosted
from bot.host.times import DAY, HOUR, outside_quiet
from bot.store.rows import Kind, Seat

REMINDERS = (DAY, 3 * DAY, 7 * DAY)  # after the call
WARNING_SHARE = 4  # the last reminder comes when a quarter of the allowance is left


def next_ping(hosted: Hosted, seat: Seat) -> int | None:
    """In table time."""
    due = seat.notice_at
    if due is None:
        rest = min(HOUR, (hosted.table.allowance or DAY) // 8)
        due = min((t for t in _reminders(hosted, seat) if t > seat.pinged_at + rest), default=None)
    if due is None:
        return None
    return _audible(hosted, seat, max(due, hosted.time, clocks.vacation_end(hosted, seat)))


def _reminders(hosted: Hosted, seat: Seat) -> list[int]:
    times = [seat.called_at + gap for gap in REMINDERS]
    deadline, allowance = seat.deadline, hosted.table.allowance
    if deadline is None or allowance is None:
        return times
    # Moved earlier to clear quiet hours, since afterwards might be too late.
    warning = _audible(hosted, seat, deadline - allowance // WARNING_SHARE, direction=-1)
    return [*(time for time in times if time < warning), warning]


def _audible(hosted: Hosted, seat: Seat, time: int, direction: int = 1) -> int:
    return hosted.from_wall(outside_quiet(seat.preferences, hosted.to_wall(time), direction))


def ping(hosted: Hosted, seat: Seat) -> None:
    seat.notice_at, seat.pinged_at, seat.pings = None, hosted.time, seat.pings + 1
    hosted.changes.due.add((Kind.NOTICE, seat.user_id or 0))
