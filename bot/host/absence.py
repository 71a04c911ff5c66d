"""Players who are missing, leave, or are replaced, and games that everyone has left."""

import json

from bot.host import clocks, votes
from bot.host.ending import end_now
from bot.host.errors import Denied
from bot.host.hosted import Hosted, User
from bot.host.times import DAY, HOUR, spoken, stamp
from bot.store.rows import Kind, Pace, Seat, Status, Table
from engine.chance import derive_seed
from render.kit.words import bold

MISSES_TO_AWAY = 2
REPLACE_AFTER = DAY  # so that nobody is voted out for stepping away
REPLACE_RATED_AFTER = 7 * DAY  # or for the sake of a rating


def miss(hosted: Hosted, seat: Seat) -> None:
    seat.missed += 1
    seat.missed_in_a_row += 1
    if hosted.table.rated and seat.missed == 1:
        hosted.changes.due.add((Kind.WARNING, seat.user_id or 0))
    if seat.missed_in_a_row >= MISSES_TO_AWAY:
        mark_away(hosted, seat, "ran out of time again")
        return
    _stand_in(hosted, seat)
    seat.memo = "You ran out of time, so the computer played for you."
    hosted.log(note=f"⏰ {bold(seat.name)} ran out of time, so the computer played for them.")


def mark_away(hosted: Hosted, seat: Seat, reason: str) -> None:
    seat.away = True
    votes.withdraw(seat, votes.PAUSE)
    if _shelve_if_deserted(hosted):
        return
    if seat.waited:
        _stand_in(hosted, seat)
    seat.memo = "The computer played for you while you were away."
    hosted.log(note=f"⏰ {bold(seat.name)} {reason}. The computer plays until they press **Play**.")


def _shelve_if_deserted(hosted: Hosted) -> bool:
    table = hosted.table
    deserted = table.open and not table.event_id and all(seat.away for seat in table.people)
    if deserted:
        shelve(hosted, "Everyone is away")
    return deserted


def _stand_in(hosted: Hosted, seat: Seat) -> None:
    seat.standin = True
    hosted.outdate(seat)


def shelve(hosted: Hosted, reason: str) -> None:
    clocks.pause(hosted)
    hosted.table.status = Status.SHELVED
    hosted.announce(f"{reason}, so the game is shelved.")


def unshelve(hosted: Hosted) -> None:
    """Everyone gets a fresh start, and a fresh call."""
    table = hosted.table
    table.status = Status.PLAYING
    for seat in table.seats:
        seat.away, seat.missed_in_a_row = False, 0
        if seat.waited:
            clocks.open_turn(hosted, seat)


def resign(hosted: Hosted, user: User) -> None:
    vacate(hosted, hosted.player(user), "resigned")


def vacate(hosted: Hosted, seat: Seat, how: str) -> None:
    table = hosted.table
    new = _reseat(hosted, seat, None)
    # Whoever has outlasted every other person has conceded to nobody.
    new.resigned = bool(table.people or table.event_id)
    if table.rated:
        hosted.announce(f"{bold(seat.name)} {how}. The computer plays the seat to the end.")
    elif table.people:
        hosted.announce(f"{bold(seat.name)} {how}. The computer plays until a substitute joins.")
        _shelve_if_deserted(hosted)
    else:
        end_now(hosted, "its last player leaving")


def _reseat(hosted: Hosted, seat: Seat, user: User | None) -> Seat:
    """Only the position and the count of turns carry over to whoever sits down."""
    table, number = hosted.table, _number(hosted.table, seat)
    if seat.user_id:
        table.former = json.dumps(former(table) | {str(seat.user_id): seat.name})
    table.seats[number] = new = Seat(
        user.name if user else seat.name,
        user.id if user else None,
        level=None if user else "normal",
        vacant=user is None and not table.rated,
        # A game that was half played by another counts towards nobody's rating.
        owner_id=seat.owner_id if user is None else None if table.rated else user.id,
        decision=seat.decision,
        waited=seat.waited,
        wait_key=seat.wait_key,
        reserve=clocks.bank_left(hosted, seat) if table.event_id else seat.reserve,
        turns=seat.turns,
    )
    hosted.outdate(new)
    votes.drop(table, votes.replace(number))
    if new.waited:
        clocks.open_turn(hosted, new)
    if table.people and table.seat_of(table.host_id) is None:
        table.host_id = table.people[0].user_id or 0
    return new


def _number(table: Table, seat: Seat) -> int:
    return next(number for number, other in enumerate(table.seats) if other is seat)


def former(table: Table) -> dict[str, str]:
    """The names of those who have left a seat, by user id."""
    return dict(json.loads(table.former))


def _fingerprint(table: Table, user_id: int) -> str:
    return derive_seed(table.seed, user_id)


def disguise_former(table: Table, user_id: int) -> None:
    """For someone erased: enough to keep them out of this game, and no more."""
    left = former(table)
    if left.pop(str(user_id), None) is not None and not table.over:
        left[_fingerprint(table, user_id)] = ""
    table.former = json.dumps(left)


def _check_newcomer(table: Table, user: User) -> None:
    if table.seat_of(user.id) is not None:
        raise Denied(f"{bold(user.name)} already has a seat in this game.")
    if {str(user.id), _fingerprint(table, user.id)} & former(table).keys():
        raise Denied(
            f"{bold(user.name)} has seen a seat's secrets, so cannot join this game again."
        )


def offer_seat(hosted: Hosted, user: User, substitute: User) -> None:
    """Offering it to oneself withdraws the offer."""
    seat = hosted.player(user)
    hosted.check_friendly("substitute")
    if hosted.table.rated:
        raise Denied("A rated game has no substitutes. `/game resign` gives up your seat.")
    hosted.update_post()
    if substitute.id == user.id:
        seat.offered_to = None
        return
    _check_newcomer(hosted.table, substitute)
    if seat.offered_to != substitute.id:
        seat.offered_to = substitute.id
        hosted.repost()
        hosted.changes.due.add((Kind.NOTICE, substitute.id))


def take_seat(hosted: Hosted, user: User) -> None:
    table = hosted.table
    hosted.check_running()
    free = [s for s in table.seats if s.offered_to == user.id] + [
        s for s in table.seats if s.vacant
    ]
    if not free:
        raise Denied(
            "This game has already started, and has no seat for you. "
            "`/game board` lets you watch, and `/game new` opens another table."
        )
    _check_newcomer(table, user)
    hand_over(hosted, free[0], user)
    clocks.arrive(hosted, hosted.player(user))


def hand_over(hosted: Hosted, seat: Seat, user: User) -> None:
    _reseat(hosted, seat, user)
    hosted.announce(f"{bold(user.name)} takes over from {bold(seat.name)}.")
    hosted.changes.due.add((Kind.SECRETS, user.id))


def _patience(table: Table) -> int:
    return REPLACE_RATED_AFTER if table.rated else REPLACE_AFTER


def _overdue_at(hosted: Hosted, seat: Seat) -> int:
    """Never just after their own move, since they may be in the middle of their turn."""
    return max(seat.called_at + _patience(hosted.table), hosted.from_wall(seat.decided_at) + HOUR)


def _overdue(hosted: Hosted, seat: Seat) -> bool:
    return seat.waited and hosted.time >= _overdue_at(hosted, seat)


def votes_to_replace(hosted: Hosted, number: int) -> int:
    """Others who are missing too have no say, or two absentees could block each other's going."""
    motion = votes.replace(number)
    return votes.majority(
        [
            seat
            for seat in hosted.table.people
            if votes.has_voted(seat, motion) or not (seat.away or _overdue(hosted, seat))
        ]
    )


def check_replaceable(hosted: Hosted, user: User, absent_id: int) -> int:
    hosted.player(user)
    hosted.check_friendly("drop")
    number = hosted.table.seat_of(absent_id)
    if number is None or absent_id == user.id:
        raise Denied("Name another player in this game. `/game resign` gives up your own seat.")
    if hosted.table.paused_at is not None:
        raise Denied("Nobody is late while the game is paused. `/game resume` starts it again.")
    seat = hosted.table.seats[number]
    if hosted.table.pace != Pace.RELAXED and clocks.vacation_end(hosted, seat) <= hosted.time:
        raise Denied("This game has deadlines, so the computer plays for anyone who is missing.")
    if not seat.waited:
        raise Denied(f"The game is not waiting for {bold(seat.name)}.")
    if not _overdue(hosted, seat):
        opens = stamp(hosted.to_wall(_overdue_at(hosted, seat)))
        raise Denied(
            f"A player can be replaced after {spoken(_patience(hosted.table))} of waiting and an "
            f"hour with no move, so the vote opens {opens}. Until then, `/game nudge` reminds them."
        )
    return number


def vote_to_replace(hosted: Hosted, user: User, absent_id: int) -> None:
    number = check_replaceable(hosted, user, absent_id)
    motion = votes.replace(number)
    votes.cast(hosted.player(user), motion)
    hosted.update_post()
    if votes.tally(hosted.table, motion) >= votes_to_replace(hosted, number):
        vacate(hosted, hosted.table.seats[number], "was replaced by a vote")
