"""How a game came out. It is decided once, and everything that shows a result shows that one."""

from collections.abc import Sequence

from bot.core import entries, notices, refusals
from bot.core.table import Table, person_at
from bot.store.rows import Kind, Move, Pace, Purpose, Seat, Status
from engine.game import Result
from engine.record import Record, make_record
from engine.tournament.scoring import Finish, places


def forfeits(table: Table, seat: Seat) -> bool:
    """Whether a seat ranks last whatever its score."""
    missed_too_many = 4 * seat.attendance.missed > seat.attendance.turns
    return bool(seat.resigned or (table.rated and missed_too_many))


def finish(table: Table) -> None:
    table.close(Status.FINISHED)
    if table.purpose == Purpose.DAILY and not table.sealed_until:
        table.purpose = Purpose.LATE_DAILY
    if not table.decided:
        result = table.game.result(table.state)
        assert result is not None
        _decide(table, result, [forfeits(table, seat) for seat in table.seats])


def award_last_one_left(table: Table) -> None:
    """Gives a rated game to its last person, who may play on unrated and untimed."""
    if not table.rated or table.decided or table.status not in (Status.PLAYING, Status.SHELVED):
        return
    left = [seat for seat in table.seats if seat.person and not seat.resigned]
    if len(left) != 1 or not any(seat.resigned for seat in table.seats):
        return
    [winner], scores = left, table.game.scores(table.state)
    order = [(seat is winner, score) for seat, score in zip(table.seats, scores, strict=True)]
    result = Result(tuple(scores), Result.ranked(order).ranks)
    _decide(table, result, [seat.resigned for seat in table.seats])
    table.announce(entries.LastOneLeft(person_at(winner)))
    table.rated, table.pace, table.allowance = False, Pace.RELAXED, None
    table.host_id, table.active_at = winner.user_id or 0, table.bot_time
    winner.reserve, winner.turn.deadline, winner.turn.length = 0, None, 0
    if winner.attendance.away:
        table.close(Status.ENDED)


def _decide(table: Table, result: Result, forfeited: Sequence[bool]) -> None:
    raw = [Finish(*own) for own in zip(result.ranks, result.scores, forfeited, strict=True)]
    table.finishes = [
        Finish(place, own.score, own.forfeit) for place, own in zip(places(raw), raw, strict=True)
    ]
    table.decided = table.changes.result = True
    table.changes.rated_result = table.rated
    for seat, out in zip(table.seats, forfeited, strict=True):
        if out:
            missed, turns = seat.attendance.missed, seat.attendance.turns
            table.log(entries.Forfeited(person_at(seat), bool(seat.resigned), missed, turns))
        # Whoever made the last move sees the result, though not what it did to their rating.
        if table.rated or seat.person_id != table.actor:
            table.tell(seat.person_id, notices.GameResult())


def tell_corrected(table: Table) -> None:
    """Sends each player a new notice, since one in an archived thread cannot be edited."""
    for seat in table.seats:
        table.tell(seat.person_id, notices.GameResult(corrected=True))
    _archive_again(table)


def mark_void(table: Table) -> None:
    table.announce(entries.Voided())
    for seat in table.seats:
        key = table.notice_key(seat.person_id, notices.RESULT)
        table.changes.notices.expired.add(key)
    _archive_again(table)


def _archive_again(table: Table) -> None:
    if table.over:
        table.changes.due.add((Kind.ARCHIVE, 0))


def final_places(table: Table) -> list[int] | None:
    return [finish.rank for finish in table.finishes] or None


def has_record(table: Table) -> bool:
    return table.over and not table.sealed_until and table.purpose != Purpose.RETRY


def record(table: Table, moves: Sequence[Move], names: Sequence[str]) -> Record:
    if not table.over:
        raise refusals.NotOver
    if not has_record(table):
        raise refusals.NoRecord(table.sealed_until)
    made = make_record(
        table.game,
        table.state,
        cards=table.card_source,
        options=table.options.model_dump(),
        players=list(names),
        seed=table.seed,
        moves=[(m.seat, table.action_of(m)) for m in moves if m.action and m.seat is not None],
    )
    result, places = table.game.result(table.state), final_places(table)
    if places and not (result and list(result.ranks) == places):
        made.places = places
    return made
