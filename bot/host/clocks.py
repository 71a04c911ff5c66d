"""Each seat's turn: when it is called, and when its time runs out."""

from bot.host.hosted import Hosted
from bot.host.times import DAY, HOUR, MINUTE
from bot.store.rows import Pace, Seat, Table
from engine.games import GAMES
from render.kit.words import bold

ALLOWANCES = {Pace.LIVE: (MINUTE, HOUR), Pace.DAILY: (HOUR, 7 * DAY)}  # least and most
LEARNING_TIME = 5 * MINUTE  # added to each of a live player's first turns
LEARNING_TURNS = 2
STILL_PLAYING = 2 * MINUTE


def usual_allowance(game: str, pace: Pace) -> int | None:
    live = GAMES[game].length(2).live_minutes * MINUTE
    return {Pace.LIVE: live, Pace.DAILY: DAY, Pace.RELAXED: None}[pace]


def usual_reserve(table: Table) -> int:
    return (table.allowance or 0) // 2 if table.pace == Pace.DAILY and not table.event_id else 0


def vacation_end(hosted: Hosted, seat: Seat) -> int:
    """In table time. Neither a live table nor an event waits for anyone's vacation."""
    table = hosted.table
    waits = table.pace != Pace.LIVE and not table.event_id
    return hosted.from_wall(seat.preferences.vacation_until if waits else 0)


def allow_for_vacation(hosted: Hosted, seat: Seat) -> None:
    """The clock stops for just as long as a vacation lasts, however it is changed meanwhile."""
    time = hosted.time
    until = max(time, vacation_end(hosted, seat))
    if seat.deadline is not None and (more := until - max(time, seat.held_until)):
        _spend_reserve(hosted, seat)
        seat.deadline, seat.held_until = seat.deadline + more, until
        hosted.update_post()


def expiry(hosted: Hosted, seat: Seat) -> int | None:
    due = seat.deadline
    return due if due is None or hosted.table.event_id else due + seat.reserve


def bank_left(hosted: Hosted, seat: Seat) -> int:
    """In an event, all the time for which a seat is waited on comes out of its reserve."""
    if not seat.waited or seat.deadline is None:
        return seat.reserve
    return max(0, seat.reserve - max(0, min(hosted.time, seat.deadline) - seat.called_at))


def out_of_time(hosted: Hosted, seat: Seat) -> bool:
    end = expiry(hosted, seat)
    return end is not None and end <= hosted.time


def call(
    hosted: Hosted, key: int, waiting: list[int], *, new_wait: bool, undoer: int | None
) -> None:
    """A wait gives each seat one deadline. No later move or undo extends it."""
    for number, seat in enumerate(hosted.table.seats):
        if seat.waited and (new_wait or number not in waiting):
            _release(hosted, seat)
            if undoer not in (None, number):  # the turn was taken from them, so it does not count
                seat.wait_key, seat.turns = None, seat.turns - 1
        if new_wait:
            seat.standin = False
        if number in waiting:
            seat.waited = True
            if seat.wait_key != key and number != undoer:
                seat.wait_key, seat.turns = key, seat.turns + 1
                open_turn(hosted, seat)


def _release(hosted: Hosted, seat: Seat) -> None:
    _spend_reserve(hosted, seat)
    seat.waited, seat.notice_at = False, None


def _spend_reserve(hosted: Hosted, seat: Seat) -> None:
    due = seat.deadline
    if hosted.table.event_id:
        seat.reserve, seat.called_at = bank_left(hosted, seat), hosted.time
    elif due is not None and due < hosted.time:
        seat.reserve, seat.deadline = max(0, due + seat.reserve - hosted.time), hosted.time


def open_turn(hosted: Hosted, seat: Seat) -> None:
    table, time = hosted.table, hosted.time
    seat.called_at, seat.pinged_at, seat.pings, seat.held_until = time, time, 0, 0
    seat.standin = seat.away
    seat.missed += seat.away
    if table.allowance and seat.user_id:
        learning = table.pace == Pace.LIVE and seat.turns <= LEARNING_TURNS
        allowance = table.allowance + LEARNING_TIME * learning
        seat.deadline = time + (min(allowance, seat.reserve) if table.event_id else allowance)
    # Someone who has only just moved is probably still looking.
    here = seat.user_id == table.last_mover and hosted.bot_time < table.active_at + STILL_PLAYING
    seat.notice_at = time + here * min(STILL_PLAYING, (table.allowance or DAY) // 4)


def arrive(hosted: Hosted, seat: Seat) -> None:
    """The player is here and sees their panel, so they need no telling."""
    hosted.table.active_at = hosted.bot_time
    seat.notice_at, seat.pinged_at, seat.seen_move = None, hosted.time, hosted.table.last_move
    seat.missed_in_a_row = 0
    if seat.away:
        seat.away = False
        hosted.log(note=f"{bold(seat.name)} is back.")
        hosted.update_post()


def pause(hosted: Hosted) -> None:
    if hosted.table.paused_at is None:
        hosted.table.paused_at = hosted.bot_time


def unpause(hosted: Hosted) -> None:
    table = hosted.table
    if table.paused_at is not None:
        table.paused_for += hosted.bot_time - table.paused_at
        table.paused_at = None
