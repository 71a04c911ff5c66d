"""Each seat's turn: when it is called, and when its time runs out."""

from bot.core import entries, notices, quiet
from bot.core.table import Table, person_at
from bot.store.rows import Pace, Reminders, Seat, TableRow
from bot.store.times import DAY, HOUR, MINUTE, TableTime
from engine.game import Length
from engine.games import GAMES

ALLOWANCES = {Pace.LIVE: (MINUTE, HOUR), Pace.DAILY: (HOUR, 7 * DAY)}  # least and most
LEARNING_TIME = 5 * MINUTE  # added to each of a live player's first turns
LEARNING_TURNS = 2
STILL_PLAYING = 2 * MINUTE
QUICK_REDO = 10 * MINUTE  # a turn that an undo closed for less than this is not called again


def usual_allowance(game: str, pace: Pace) -> int | None:
    live = GAMES[game].length(2).live_minutes * MINUTE
    return {Pace.LIVE: live, Pace.DAILY: DAY, Pace.RELAXED: None}[pace]


def usual_reserve(table: TableRow) -> int:
    return (table.allowance or 0) // 2 if table.pace == Pace.DAILY and not table.event_id else 0


def typical_wait(length: Length, allowance: int | None) -> int:
    """A guess at the wait for one player or, where all play at once, for the slowest."""
    usual = 12 * HOUR if length.together else 4 * HOUR
    return min(usual, allowance // 2) if allowance else usual


def shortest_turn(pace: str) -> int:
    """What a turn gets in an event once the bank is empty."""
    return ALLOWANCES[Pace(pace)][0]


def _skips_quiet_hours(table: Table, seat: Seat) -> bool:
    return table.pace != Pace.LIVE and seat.turn.length < DAY


def after(table: Table, seat: Seat, start: TableTime, length: int) -> TableTime:
    """When the seat's clock will have run for `length`."""
    if _skips_quiet_hours(table, seat):
        length = quiet.stretched(seat.preferences, table.to_wall(start), length)
    return start + length


def _between(table: Table, seat: Seat, start: TableTime, end: TableTime) -> int:
    """For how long the seat's clock runs between two moments."""
    length = max(0, end - start)
    if _skips_quiet_hours(table, seat):
        return quiet.counted(seat.preferences, table.to_wall(start), length)
    return length


def vacation_end(table: Table, seat: Seat) -> TableTime:
    """Until when a vacation holds a seat's clock. Live tables and events ignore it."""
    if table.pace == Pace.LIVE or table.in_event:
        return table.time
    return max(table.time, table.from_wall(seat.preferences.vacation_until))


def allow_for_vacation(table: Table, seat: Seat) -> None:
    """Moves a deadline by as long as its vacation lasts, however that is changed."""
    turn, until = seat.turn, vacation_end(table, seat)
    if turn.deadline is not None and until != (held := max(table.time, turn.held_until)):
        _spend_reserve(table, seat)
        left = _between(table, seat, held, turn.deadline)
        turn.deadline, turn.held_until = after(table, seat, until, left), until
        table.update_post()


def expiry(table: Table, seat: Seat) -> TableTime | None:
    """When a turn runs out: at its deadline or, outside an event, once its reserve is used."""
    due = seat.turn.deadline
    return due if due is None or table.in_event else after(table, seat, due, seat.reserve)


def bank_left(table: Table, seat: Seat) -> int:
    """What is left of a seat's reserve in an event, where all waiting comes out of it."""
    turn = seat.turn
    if not turn.waited or turn.deadline is None:
        return seat.reserve
    used = _between(table, seat, turn.called_at, min(table.time, turn.deadline))
    return max(0, seat.reserve - used)


def out_of_time(table: Table, seat: Seat) -> bool:
    end = expiry(table, seat)
    return end is not None and end <= table.time


def extend_to(table: Table, seat: Seat, deadline: TableTime) -> None:
    _spend_reserve(table, seat)
    seat.turn.deadline = deadline
    table.update_post()


def call(table: Table, key: int, waiting: list[int], *, new_wait: bool, undoer: int | None) -> None:
    """Opens and closes the seats' turns. A wait gives each one deadline, which no undo extends."""
    for number, seat in enumerate(table.seats):
        turn = seat.turn
        if turn.waited and (new_wait or number not in waiting):
            _spend_reserve(table, seat)
            turn.waited, seat.reminders.notice_at = False, None
            if undoer not in (None, number):
                _take_back(table, seat)
        if new_wait:
            turn.standin = False
        if number in waiting:
            turn.waited = True
            if turn.wait_key != key and number != undoer:
                turn.wait_key = key
                seat.attendance.turns += 1
                open_turn(table, seat)
        elif new_wait and undoer is None:
            turn.taken_back_at = None


def _take_back(table: Table, seat: Seat) -> None:
    """Uncounts a turn that another player's undo has closed."""
    seat.turn.wait_key = None
    seat.attendance.turns -= 1
    seat.attendance.missed -= seat.attendance.away
    if seat.reminders.pings and not seat.computer:
        seat.turn.taken_back_at = table.time
        table.changes.notices.reworded.add(table.notice_key(seat.user_id, notices.TURN))


def _spend_reserve(table: Table, seat: Seat) -> None:
    turn = seat.turn
    if table.in_event:
        seat.reserve, turn.called_at = bank_left(table, seat), table.time
    elif turn.deadline is not None and turn.deadline < table.time:
        seat.reserve = max(0, seat.reserve - _between(table, seat, turn.deadline, table.time))
        turn.deadline = table.time


def open_turn(table: Table, seat: Seat) -> None:
    turn, time = seat.turn, table.time
    redone = turn.taken_back_at is not None and time < turn.taken_back_at + QUICK_REDO
    turn.called_at, turn.held_until, turn.taken_back_at = time, TableTime(0), None
    turn.standin = seat.attendance.away or table.playing_out
    seat.attendance.missed += seat.attendance.away
    if table.allowance and seat.user_id:
        learning = table.pace == Pace.LIVE and seat.attendance.turns <= LEARNING_TURNS
        turn.length = table.allowance + LEARNING_TIME * learning
        if table.in_event:
            turn.length = min(turn.length, max(seat.reserve, shortest_turn(table.pace)))
        turn.deadline = after(table, seat, time, turn.length)
    seat.reminders = Reminders(pinged_at=time, nudged_at=seat.reminders.nudged_at)
    if redone:  # its notice still stands, and says again that it is their move
        seat.reminders.pings = 1
        table.changes.notices.reworded.add(table.notice_key(seat.user_id, notices.TURN))
        return
    # Someone who has only just moved is probably still looking.
    here = seat.user_id == table.last_mover and table.bot_time < table.active_at + STILL_PLAYING
    seat.reminders.notice_at = time + here * min(STILL_PLAYING, (turn.length or DAY) // 4)


def arrive(table: Table, seat: Seat) -> None:
    """Notes that the player is looking at their panel, and so needs no notice."""
    table.active_at = table.bot_time
    seat.reminders.notice_at, seat.reminders.pinged_at = None, table.time
    seat.turn.taken_back_at, seat.attendance.missed_in_a_row = None, 0
    table.changes.notices.seen.add(table.notice_key(seat.user_id, notices.TURN))
    table.changes.notices.expired.add(table.notice_key(seat.user_id, notices.NEWS))
    if seat.attendance.away:
        seat.attendance.away = False
        table.log(entries.CameBack(person_at(seat)))
        table.update_post()
    seat.seen.seen_move = table.last_move


def pause(table: Table) -> None:
    """Stops the clocks. Meanwhile a deadline is just the time left, whatever the quiet hours."""
    if not table.paused:
        for seat in table.waited:
            if (due := seat.turn.deadline) is not None and due > table.time:
                seat.turn.deadline = table.time + _between(table, seat, table.time, due)
        table.paused_at = table.bot_time


def unpause(table: Table) -> None:
    """Restarts the clocks, and calls whoever is waited on, unless they resumed it."""
    if table.paused_at is not None:
        table.paused_for += table.bot_time - table.paused_at
        table.paused_at = None
        for seat in table.waited:
            if (due := seat.turn.deadline) is not None and due > table.time:
                seat.turn.deadline = after(table, seat, table.time, due - table.time)
            seat.reminders.notice_at = None if seat.user_id == table.actor else table.time
