"""What the players of a table can do about time and place: nudge, extend, pause, resume, move."""

from bot.core import absence, entries, refusals, turns, votes
from bot.core.entrypoint import entry_point
from bot.core.table import Table, person_at
from bot.core.user import User
from bot.store.rows import Pace, Seat, Status
from bot.store.times import HOUR, MINUTE, SECOND

NUDGE_GAP = 6 * HOUR
LIVE_NUDGE_GAP = 2 * MINUTE


def _others_waited(table: Table, user: User, only: int | None = None) -> list[Seat]:
    table.player(user)
    seats = [seat for seat in table.waited if not seat.computer and seat.user_id != user.id]
    seats = [seat for seat in seats if only in (None, seat.user_id)]
    if not seats:
        raise refusals.NotWaitedFor(named=bool(only))
    return seats


@entry_point
def nudge(table: Table, user: User) -> None:
    waited = [seat.reminders for seat in _others_waited(table, user)]
    if table.paused:
        raise refusals.Paused
    gap = LIVE_NUDGE_GAP if table.pace == Pace.LIVE else NUDGE_GAP
    again = [table.time if own.nudged_at is None else own.nudged_at + gap for own in waited]
    if min(again) > table.time:
        raise refusals.NudgedLately(table.to_wall(min(again)))
    for own, allowed in zip(waited, again, strict=True):
        if allowed <= table.time:
            own.nudged_at = own.notice_at = table.time


def last_deadline(table: Table, user: User) -> int:
    """The others' latest deadline, in seconds. A button carries it, so as to act once."""
    others = [int(seat.turn.deadline or 0) for seat in table.waited if seat.user_id != user.id]
    return max(others, default=0) // SECOND


@entry_point
def extend(table: Table, user: User, only: int | None = None, seen: int | None = None) -> None:
    table.check_friendly("extend")
    seats = _others_waited(table, user, only)
    if table.allowance is None:
        raise refusals.NoDeadlines
    if seen not in (None, last_deadline(table, user)):
        raise refusals.DeadlineMoved
    for seat in seats:
        turn = seat.turn
        turn.deadline = turns.after(table, seat, turn.deadline or table.time, table.allowance)
    table.log(entries.GaveTime(user.person, list(map(person_at, seats)), table.allowance))
    table.update_post()


def votes_needed(table: Table) -> int:
    return sum(not seat.attendance.away for seat in table.people)


@entry_point
def vote_to_pause(table: Table, user: User) -> None:
    seat = table.player(user)
    table.check_friendly("pause")
    if table.paused:
        raise refusals.Paused
    seat.attendance.away = False
    votes.cast(table, seat, votes.PAUSE)


def count_votes(table: Table) -> None:
    if table.open and (cast := votes.tally(table, votes.PAUSE)) and cast >= votes_needed(table):
        votes.drop(table, votes.PAUSE)
        turns.pause(table)
        table.announce(entries.Paused(by_event=False))


@entry_point
def resume(table: Table, user: User) -> None:
    """Ends a pause or a shelving. Before a pause is agreed, withdraws the player's vote."""
    seat = table.seats[table.number_of(user)]
    table.check_friendly("resume")
    if table.status == Status.SHELVED:
        absence.unshelve(table)
        table.changes.seated.append(user.id)
    elif table.open and table.paused:
        turns.unpause(table)
    else:
        table.check_running()
        if not votes.has_voted(seat, votes.PAUSE):
            raise refusals.NotPaused
        votes.withdraw(seat, votes.PAUSE)
        table.update_post()
        return
    table.announce(entries.Resumed(user.person))
    turns.arrive(table, seat)


@entry_point
def move_here(table: Table, user: User) -> None:
    if table.status != Status.SHELVED:
        table.check_running()
    if table.in_event:
        raise refusals.StaysInItsThread
    if user.guild_id != table.guild_id:
        raise refusals.OtherServer
    if user.channel_id == table.channel_id:
        raise refusals.AlreadyHere
    table.number_of(user)
    if not (table.may_manage(user) or table.unreachable or table.status == Status.SHELVED):
        raise refusals.HostOnly(table.host_id)
    table.log(entries.Moved(user.person, user.channel_id))
    relocate(table, user.channel_id)


def relocate(table: Table, channel_id: int) -> None:
    """Moves a table to a channel, and calls those it waits for again from there."""
    table.channel_id, table.unreachable = channel_id, False
    table.show_news()
    for seat in table.waited:
        if seat.user_id != table.actor:
            seat.reminders.notice_at = table.time
