"""When a player is told of their turn, and when a table's notices stop being true."""

from collections.abc import Set
from typing import TypeAlias

from bot.core import notices, quiet, turns, votes
from bot.core.table import Table
from bot.store.notices import Notices
from bot.store.rows import Pace, Seat, Status
from bot.store.times import DAY, HOUR, MINUTE, SECOND, TableTime

REMINDERS = (DAY, 3 * DAY, 7 * DAY)  # after the call
WARNING_SHARE = 4  # the last reminder comes when a quarter of the turn's time is left
GATHER = 2 * MINUTE
ON_TIME = 10 * SECOND  # how long a notice may take to go out

TrueNotices: TypeAlias = Set[tuple[int | None, str, object]]  # each a user, a topic and a version


def next_ping(table: Table, seat: Seat) -> TableTime | None:
    due = seat.reminders.notice_at
    if due is None:
        rested = seat.reminders.pinged_at + min(HOUR, (table.allowance or DAY) // 8)
        due = min((time for time in _reminders(table, seat) if time > rested), default=None)
    return None if due is None else max(due, turns.vacation_end(table, seat))


def _reminders(table: Table, seat: Seat) -> list[TableTime]:
    times = [seat.turn.called_at + gap for gap in REMINDERS]
    warning = _warning(table, seat)
    return times if warning is None else [*(time for time in times if time < warning), warning]


def _warning(table: Table, seat: Seat) -> TableTime | None:
    """When the last reminder is due. It comes before quiet hours, not after them."""
    if seat.turn.deadline is None:
        return None
    due = seat.turn.deadline - seat.turn.length // WARNING_SHARE
    if table.pace == Pace.LIVE:
        return due
    return table.from_wall(quiet.at_or_before(seat.preferences, table.to_wall(due)))


def ping(table: Table, seat: Seat) -> None:
    own = seat.reminders
    notice = notices.YourMove(reminder=own.pings > 0 or own.notice_at is None)
    # Every game's last reminder before the same quiet hours falls due at once.
    soon = table.now + quiet.WARNING_LEAD
    bedtime = own.notice_at is None and quiet.at_or_after(seat.preferences, soon) > soon
    gather = GATHER if bedtime and table.pace != Pace.LIVE else table.gather_notices
    table.tell(seat.user_id, notice, _latest(table, seat), gather=gather)
    own.notice_at, own.pinged_at, own.pings = None, table.time, own.pings + 1


def _latest(table: Table, seat: Seat) -> TableTime | None:
    """How long a notice may be held: until a short turn's clock starts, or the last reminder."""
    turn, warning = seat.turn, _warning(table, seat)
    if turn.deadline is None or warning is None:
        return None
    if turn.length < DAY:
        return max(table.time, turns.after(table, seat, table.time, 1) - 1)
    if warning >= table.time:
        return warning
    return max(table.time, turn.deadline - turn.length // WARNING_SHARE)


async def allow_for_late_notices(table: Table, store: Notices) -> None:
    """Extends a turn that would run out before its notice is sent, or just after a late one.

    An event does not wait for someone whom Discord refuses to reach at all.
    """
    for seat in table.waited:
        if table.paused or seat.computer or not turns.out_of_time(table, seat):
            continue
        notice = await store.current(*table.notice_key(seat.user_id, notices.TURN))
        grace = seat.turn.length // WARNING_SHARE
        if notice is None:
            continue
        if notice.sent_at is None:
            if notice.send_at is not None or not table.in_event:
                turns.extend_to(table, seat, table.time + grace)
                seat.reminders.notice_at = table.time
        elif notice.latest is not None and notice.sent_at > notice.latest + ON_TIME:
            left = notice.sent_at + grace - table.bot_time
            if left > 0:
                turns.extend_to(table, seat, table.time + left)


def true_notices(table: Table) -> TrueNotices:
    """What could truly be told of the table as it stands."""
    found: set[tuple[int | None, str, object]] = set()
    if table.over:
        return found
    motions = votes.open_motions(table)
    for seat in table.seats:
        user, turn = seat.user_id, seat.turn
        if seat.invited or seat.offered_to:
            found.add((seat.offered_to or user, notices.SEAT, None))
        if not user:
            continue
        found.add((user, notices.NEWS, table.status))
        unanswered = (notices.VoteOpened(m) for m in motions if not votes.has_voted(seat, m))
        found.update((user, vote.full_topic(), None) for vote in unanswered)
        taken_back = turn.taken_back_at is not None
        if (taken_back or (turn.waited and not turn.standin)) and not table.paused:
            found.add((user, notices.TURN, (seat.attendance.turns + taken_back, table.channel_id)))
    if table.status == Status.LOBBY and not any(seat.invited for seat in table.seats):
        found.add((table.host_id, notices.LOBBY, len(table.seats)))
    return found


def expire_notices(table: Table, before: TrueNotices) -> None:
    """Expires the notices that a change has made untrue, and drops any such new ones."""
    after, changes = true_notices(table), table.changes.notices
    for user_id, topic, _ in before - after:
        changes.expired.add(table.notice_key(user_id, topic))
    true = {(user_id, topic) for user_id, topic, _ in after}
    changes.new = [
        row
        for row in changes.new
        if row.topic == notices.RESULT or (row.user_id, row.topic) in true
    ]
