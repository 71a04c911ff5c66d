"""What the players of a table can do about time and place: nudge, extend, pause, resume, move."""

from bot.host import absence, clocks, votes
from bot.host.ending import may_manage
from bot.host.errors import Denied
from bot.host.hosted import Hosted, User
from bot.host.times import HOUR, MINUTE, SECOND, exactly, stamp
from bot.store.rows import Pace, Seat, Status, Table
from render.kit.words import bold, listed

NUDGE_GAP = 6 * HOUR
LIVE_NUDGE_GAP = 2 * MINUTE


def _others_waited(hosted: Hosted, user: User, only: int | None = None) -> list[Seat]:
    hosted.player(user)
    seats = [s for s in hosted.table.waited if not s.computer and s.user_id != user.id]
    seats = [seat for seat in seats if only in (None, seat.user_id)]
    if not seats:
        raise Denied(f"The game is not waiting for {'them' if only else 'anyone else'}.")
    return seats


def nudge(hosted: Hosted, user: User) -> None:
    seats = _others_waited(hosted, user)
    if hosted.table.paused_at is not None:
        raise Denied("The game is paused. `/game resume` starts it again.")
    gap = LIVE_NUDGE_GAP if hosted.table.pace == Pace.LIVE else NUDGE_GAP
    again = [0 if seat.nudged_at is None else seat.nudged_at + gap for seat in seats]
    if min(again) > hosted.time:
        raise Denied(f"They were nudged lately. Try again {stamp(hosted.to_wall(min(again)))}.")
    for seat, allowed in zip(seats, again, strict=True):
        if allowed <= hosted.time:
            seat.nudged_at = seat.notice_at = hosted.time


def last_deadline(table: Table, user: User) -> int:
    """Of the others, in seconds. A button carries it, so that it gives more time only once."""
    others = [seat.deadline or 0 for seat in table.waited if seat.user_id != user.id]
    return max(others, default=0) // SECOND


def extend(hosted: Hosted, user: User, only: int | None = None, seen: int | None = None) -> None:
    hosted.check_friendly("extend")
    seats, allowance = _others_waited(hosted, user, only), hosted.table.allowance
    if allowance is None:
        raise Denied("This game has no deadlines.")
    if seen not in (None, last_deadline(hosted.table, user)):
        raise Denied("That deadline has moved since, so nothing changed. `/game extend` adds more.")
    for seat in seats:
        seat.deadline = (seat.deadline or hosted.time) + allowance
    names = listed([bold(seat.name) for seat in seats])
    hosted.log(note=f"{bold(user.name)} gave {names} another {exactly(allowance)}.")
    hosted.update_post()


def votes_to_pause(table: Table) -> int:
    return sum(not seat.away for seat in table.people)


def vote_to_pause(hosted: Hosted, user: User) -> None:
    table, seat = hosted.table, hosted.player(user)
    hosted.check_friendly("pause")
    if table.paused_at is not None:
        raise Denied("The game is already paused. `/game resume` starts it again.")
    seat.away = False
    votes.cast(seat, votes.PAUSE)
    hosted.update_post()


def count_pause_votes(hosted: Hosted) -> None:
    table = hosted.table
    if table.open and (cast := votes.tally(table, votes.PAUSE)) and cast >= votes_to_pause(table):
        votes.drop(table, votes.PAUSE)
        clocks.pause(hosted)
        hosted.announce("⏸️ The players agreed to pause.")


def resume(hosted: Hosted, user: User) -> None:
    """Before a pause is agreed, this withdraws the player's vote for it."""
    table, seat = hosted.table, hosted.table.seats[hosted.seat_of(user)]
    hosted.check_friendly("resume")
    if table.status == Status.SHELVED:
        absence.unshelve(hosted)
    hosted.check_running()
    if votes.has_voted(seat, votes.PAUSE):
        votes.withdraw(seat, votes.PAUSE)
        hosted.update_post()
    elif table.paused_at is None:
        raise Denied("The game is not paused.")
    if table.paused_at is not None:
        clocks.unpause(hosted)
        for waited in table.waited:
            waited.notice_at = None if waited is seat else hosted.time
        hosted.announce(f"▶️ {bold(user.name)} resumed the game.")


def move_to(hosted: Hosted, user: User, guild_id: int | None, channel_id: int) -> None:
    table = hosted.table
    if table.status != Status.SHELVED:
        hosted.check_running()
    if table.event_id:
        raise Denied("A tournament game stays in its thread.")
    if guild_id != table.guild_id:
        raise Denied("A game can only move to another channel of its own server.")
    if channel_id == table.channel_id:
        raise Denied("That game is already here. Use `/game move` in the channel it should go to.")
    hosted.seat_of(user)
    if not (may_manage(table, user) or table.stranded or table.status == Status.SHELVED):
        raise Denied(f"While its channel works, only its host, <@{table.host_id}>, can move it.")
    table.channel_id, table.stranded = channel_id, False
    hosted.announce(f"{bold(user.name)} moved the game to <#{channel_id}>.")
