"""Leaving a running game, taking over a seat, and voting to replace a missing player."""

from bot.core import absence, entries, notices, refusals, turns, votes
from bot.core.entries import Departure
from bot.core.entrypoint import entry_point
from bot.core.table import Table, person_at
from bot.core.user import User
from bot.store.people import Person, Preferences
from bot.store.rows import NO_SERVER, Attendance, Kind, Pace, Seat, Seen, Turn
from bot.store.times import DAY, HOUR, TableTime
from engine.chance import derive_seed

REPLACE_AFTER = DAY  # so that nobody is voted out for stepping away
REPLACE_RATED_AFTER = 7 * DAY  # or for the sake of a rating


@entry_point
def resign(table: Table, user: User) -> None:
    vacate(table, table.player(user), Departure.RESIGNED)


def vacate(table: Table, seat: Seat, how: Departure) -> None:
    new = _reseat(table, seat, None, Preferences())
    # Whoever has outlasted every other person has conceded to nobody.
    new.resigned = bool(table.people or table.in_event)
    if new.resigned:
        table.announce(entries.Left(person_at(seat), how, new.vacant))
        absence.shelve_if_deserted(table)
    if how is Departure.REPLACED:
        table.tell(seat.user_id, notices.SeatLost())


def _reseat(table: Table, seat: Seat, person: Person | None, preferences: Preferences) -> Seat:
    """Gives a seat to a person or the computer. Only its position and turn count carry over."""
    number = next(number for number, other in enumerate(table.seats) if other is seat)
    if seat.user_id:
        table.former += f" {_fingerprint(table, seat.user_id)}"
    table.seats[number] = new = Seat(
        person or seat.person,
        level=None if person else "normal",
        vacant=person is None and takes_substitutes(table),
        # A game that was half played by another counts towards nobody's rating.
        owner_id=seat.owner_id if person is None else None if table.rated else person.id,
        reserve=turns.bank_left(table, seat) if table.in_event else seat.reserve,
        seen=Seen(seat.seen.decision, seen_move=table.last_move),
        turn=Turn(seat.turn.waited, seat.turn.wait_key),
        attendance=Attendance(seat.attendance.turns),
        preferences=preferences,
    )
    table.outdate(new)
    votes.drop(table, votes.replace(number))
    if new.turn.waited:
        turns.open_turn(table, new)
    if table.people and table.host_id and table.seat_of(table.host_id) is None:
        table.host_id = table.people[0].user_id or 0
    return new


def takes_substitutes(table: Table) -> bool:
    return not (table.rated or table.decided or table.guild_id == NO_SERVER)


def _fingerprint(table: Table, user_id: int) -> str:
    """A hash that keeps someone out of this one game, even once they are erased."""
    return derive_seed(table.seed, user_id)


def _check_newcomer(table: Table, person: Person) -> None:
    if table.seat_of(person.id) is not None:
        raise refusals.HasASeat(person)
    if _fingerprint(table, person.id) in table.former:
        raise refusals.HasSeenSecrets(person)


@entry_point
def offer(table: Table, user: User, substitute: Person) -> None:
    """Offers the user's seat to a substitute. Offering it to oneself withdraws the offer."""
    seat = table.player(user)
    table.check_friendly("substitute")
    if not takes_substitutes(table):
        raise refusals.NoSubstitutes
    table.update_post()
    if substitute.id == user.id:
        seat.offered_to = None
        return
    _check_newcomer(table, substitute)
    if seat.offered_to != substitute.id:
        seat.offered_to = substitute.id
        table.tell(substitute.id, notices.Invited())


def take(table: Table, user: User, preferences: Preferences) -> None:
    table.check_running()
    offered = [seat for seat in table.seats if seat.offered_to == user.id]
    free = offered or [seat for seat in table.seats if seat.vacant]
    if not free:
        raise refusals.NoFreeSeat
    _check_newcomer(table, user)
    hand_over(table, free[0], user.person, preferences)
    table.changes.seated.append(user.id)
    turns.arrive(table, table.player(user))


def hand_over(table: Table, seat: Seat, person: Person, preferences: Preferences) -> None:
    _reseat(table, seat, person, preferences)
    table.changes.names.append(person)
    table.announce(entries.TookOver(person, person_at(seat)))
    if table.game.has_secrets:
        table.changes.due.add((Kind.SECRETS, person.id))


def _patience(table: Table) -> int:
    return REPLACE_RATED_AFTER if table.rated else REPLACE_AFTER


def _overdue_at(table: Table, seat: Seat) -> TableTime:
    """When a seat may be voted out: never just after its own move, in mid-turn."""
    return max(seat.turn.called_at + _patience(table), seat.turn.moved_at + HOUR)


def _overdue(table: Table, seat: Seat) -> bool:
    return seat.turn.waited and table.time >= _overdue_at(table, seat)


def votes_to_replace(table: Table, number: int) -> int:
    """The votes needed. Other absentees do not count, or two could block each other."""
    voters = [
        seat
        for seat in table.people
        if votes.has_voted(seat, votes.replace(number))
        or not (seat.attendance.away or _overdue(table, seat))
    ]
    return votes.majority(voters)


def check_replaceable(table: Table, user: User, absent_id: int) -> int:
    table.player(user)
    table.check_friendly("drop")
    number = table.seat_of(absent_id)
    if number is None or absent_id == user.id:
        raise refusals.NameAnotherPlayer
    if table.paused:
        raise refusals.Paused
    seat = table.seats[number]
    if table.pace != Pace.RELAXED and turns.vacation_end(table, seat) <= table.time:
        raise refusals.HasDeadlines
    if not seat.turn.waited:
        raise refusals.NotWaitedFor(named=True)
    if not _overdue(table, seat):
        raise refusals.TooSoonToReplace(_patience(table), table.to_wall(_overdue_at(table, seat)))
    return number


@entry_point
def vote_to_replace(table: Table, user: User, absent_id: int) -> None:
    number = check_replaceable(table, user, absent_id)
    motion = votes.replace(number)
    votes.cast(table, table.player(user), motion)
    if votes.tally(table, motion) >= votes_to_replace(table, number):
        vacate(table, table.seats[number], Departure.REPLACED)
