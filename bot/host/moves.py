"""The one path that every move takes, whoever chose it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json

from bot.host import clocks, votes
from bot.host.errors import Denied, Stale
from bot.host.hosted import Hosted, User
from bot.host.tournament import forfeits
from bot.store.rows import By, DMs, Kind, Move, Status
from engine.game import Action, Event, Secret
from engine.orders import Orders
from render.games import PRESENTERS


@dataclass(frozen=True, slots=True)
class Stamp:
    """What an input knew of its seat: the decision it answers or, if typed, when it was sent."""

    decision: int | None = None
    sent_at: int = 0


def claim(hosted: Hosted, user: User, stamp: Stamp) -> int:
    """The seat that this input may act for."""
    seat = hosted.player(user)
    if stamp.decision is None:
        if stamp.sent_at < seat.decided_at:
            raise Stale
    elif stamp.decision != seat.decision:
        raise Stale
    if seat.standin:
        raise Denied("The computer is playing this one for you. You are back in for the next.")
    if not seat.waited and clocks.out_of_time(hosted, seat):
        raise Denied("The time for your last turn is over, so it stands as it is.")
    clocks.arrive(hosted, seat)
    seat.memo, hosted.table.last_mover = None, user.id
    return hosted.seat_of(user)


def begin(hosted: Hosted) -> None:
    table, game = hosted.table, hosted.game
    hosted.state, events = game.setup(hosted.cards, hosted.options, len(table.seats), table.seed)
    table.status, table.rules_version = Status.PLAYING, game.rules_version
    for seat in table.seats:
        seat.owner_id = seat.user_id
    _log(hosted, events)
    _note_change(hosted, None, events)
    hosted.changes.checkpoint = True
    table.state = game.save(hosted.state)


def play(hosted: Hosted, seat: int, action: Action, by: By = By.PERSON) -> list[Event]:
    """Make a move, and all that follow from anyone's orders. Raises `Refused`."""
    events = _make(hosted, seat, action, by)
    return events + follow_orders(hosted)


def amend_orders(hosted: Hosted, user: User, code: str) -> None:
    clocks.arrive(hosted, hosted.player(user))
    number = hosted.seat_of(user)
    amended = hosted.orders_of(number).amended(hosted.view(number), code)
    if amended is None:
        raise Stale
    _keep(hosted, number, amended)
    hosted.table.last_mover = user.id
    follow_orders(hosted)


def follow_orders(hosted: Hosted) -> list[Event]:
    events: list[Event] = []
    while move := _ordered_move(hosted):
        events += _make(hosted, *move, By.ORDERS)
    hosted.table.state = hosted.game.save(hosted.state)
    return events


def rewind(hosted: Hosted, seat: int, state: Any, undone: list[Move], *, can_undo: bool) -> None:
    wait = hosted.game.wait_number(hosted.state)
    hosted.state, hosted.table.state = state, hosted.game.save(state)
    hosted.changes.undone = [move.number for move in undone]
    _note_change(hosted, wait, [e for move in undone for e in hosted.events_of(move)], undoer=seat)
    hosted.outdate(hosted.table.seats[seat], can_undo=can_undo)


def _keep(hosted: Hosted, number: int, orders: Orders) -> None:
    hosted.table.seats[number].orders = (
        None if orders == type(orders)() else orders.model_dump_json()
    )


def _ordered_move(hosted: Hosted) -> tuple[int, Action] | None:
    for number in hosted.waiting():
        seat = hosted.table.seats[number]
        if seat.orders and not seat.computer:
            view = hosted.view(number)
            followed = hosted.orders_of(number).follow(
                view, hosted.game.legal(hosted.state, number)
            )
            _keep(hosted, number, followed.orders)
            if followed.dropped:
                shown = PRESENTERS[hosted.table.game]
                reasons = [shown.refusal(view, reason) for reason in followed.dropped]
                seat.memo = " ".join(filter(None, [seat.memo, *reasons]))
            if followed.action:
                return number, followed.action
    return None


def _make(hosted: Hosted, seat: int, action: Action, by: By) -> list[Event]:
    game, state = hosted.game, hosted.state
    wait, events = game.wait_number(state), _apply(hosted, seat, action, by)
    while by is not By.COMPUTER and (legal := game.legal(state, seat)):
        if not (routine := game.routine(hosted.view(seat), legal)):
            break
        events += _apply(hosted, seat, routine, By.ROUTINE)
    hosted.changes.checkpoint |= game.wait_number(state) != wait
    _note_change(hosted, wait, events)
    can_undo = by is By.PERSON and not any(event.reveals for event in events)
    hosted.outdate(hosted.table.seats[seat], can_undo=can_undo)
    votes.drop(hosted.table, votes.replace(seat))
    return events


def _apply(hosted: Hosted, seat: int, action: Action, by: By) -> list[Event]:
    events = hosted.game.apply(hosted.state, seat, action)
    dumped = to_json(hosted.game.actions.dump(action))
    _log(hosted, events, seat=seat, action=dumped, made_by=by)
    return events


def _log(hosted: Hosted, events: list[Event], **entry: Any) -> None:
    dumped = to_json([hosted.game.events.dump(event) for event in events])
    hosted.log(events=dumped, scores=to_json(hosted.game.scores(hosted.state)), **entry)


def _note_change(
    hosted: Hosted, wait: int | None, events: Iterable[Event], undoer: int | None = None
) -> None:
    """Bring the seats up to date with the state, and note the posts that are now due."""
    table, waited = hosted.table, hosted.table.waited
    key, waiting = hosted.game.wait_number(hosted.state), hosted.waiting()
    clocks.call(hosted, key, waiting, new_wait=key != wait, undoer=undoer)
    if not waiting:
        hosted.close(Status.FINISHED)
        forfeits.note_result(hosted)
    if key != wait:
        for seat in table.seats:
            hosted.outdate(seat)
        hosted.repost()
    elif table.waited != waited and not any(seat.computer for seat in table.waited):
        hosted.update_post()  # computers' moves are shown together, once the last is made
    for event in events:
        if isinstance(event, Secret):
            owner = table.seats[event.seat]
            if owner.user_id and owner.dms == DMs.OPEN:
                hosted.changes.due.add((Kind.SECRETS, owner.user_id))
