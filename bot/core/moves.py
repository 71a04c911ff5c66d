"""The one path that every move takes, whoever chose it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic_core import to_json

from bot.core import entries, notices, results, turns, votes
from bot.core.table import Table
from bot.store.rows import By, DMs, Kind, Move, Status
from engine.computer import Plan
from engine.game import Action, Event, Refused, Secret
from engine.orders import Orders


def begin(table: Table, state: Any = None) -> None:
    """From the game's setup, unless it is given a `state`."""
    game, events = table.game, list[Event]()
    if state is None:
        state, events = game.setup(table.cards, table.options, len(table.seats), table.seed)
    table.state = state
    table.status, table.rules_version = Status.PLAYING, game.rules_version
    table.started_at = table.bot_time
    for seat in table.seats:
        seat.owner_id = seat.user_id
    _log(table, events)
    _note_change(table, None, events)
    table.changes.checkpoint = True
    table.saved_state = game.save(table.state)
    for seat in table.people:
        seat.seen.seen_move = table.last_move
        if not seat.turn.waited and seat.user_id != table.actor:
            table.tell(seat.user_id, notices.Started(), gather=table.gather_notices)


def play(table: Table, seat: int, action: Action, by: By = By.PERSON) -> list[Event]:
    """Makes a move, and all that follow from anyone's orders. Raises `Refused`."""
    events = _make(table, seat, action, by)
    return events + follow_orders(table)


def follow_plan(table: Table, seat: int, plan: Plan) -> None:
    """Makes a computer player's moves, until what others have done since changes an outcome."""
    with suppress(Refused):
        for action, expected in plan:
            if _make(table, seat, action, By.COMPUTER) != expected:
                break
    follow_orders(table)


def follow_orders(table: Table) -> list[Event]:
    events: list[Event] = []
    while move := _ordered_move(table):
        events += _make(table, *move, By.ORDERS)
    table.saved_state = table.game.save(table.state)
    return events


def rewind(table: Table, seat: int, state: Any, undone: list[Move], *, can_undo: bool) -> None:
    wait = table.game.wait_number(table.state)
    table.state, table.saved_state = state, table.game.save(state)
    table.changes.undone = [move.number for move in undone]
    _note_change(table, wait, [e for move in undone for e in table.events_of(move)], undoer=seat)
    table.outdate(table.seats[seat], can_undo=can_undo)


def keep_orders(table: Table, number: int, orders: Orders) -> None:
    table.seats[number].orders = None if orders == type(orders)() else orders.model_dump_json()


def _ordered_move(table: Table) -> tuple[int, Action] | None:
    for number in table.waiting():
        seat = table.seats[number]
        if seat.orders and not seat.computer:
            legal = table.game.legal(table.state, number)
            followed = table.orders_of(number).follow(table.view(number), legal)
            keep_orders(table, number, followed.orders)
            for reason in followed.dropped:
                table.log(entries.OrderDropped(table.game.refusals.dump(reason)), only_for=number)
            if followed.action:
                return number, followed.action
    return None


def _make(table: Table, number: int, action: Action, by: By) -> list[Event]:
    game, state, seat = table.game, table.state, table.seats[number]
    wait, events = game.wait_number(state), _apply(table, number, action, by)
    while by is not By.COMPUTER and (legal := game.legal(state, number)):
        if not (routine := game.routine(table.view(number), legal)):
            break
        events += _apply(table, number, routine, By.ROUTINE)
    revealed = any(event.reveals for event in events)
    table.changes.checkpoint |= game.wait_number(state) != wait
    _note_change(table, wait, events, undoable=bool(seat.level) and not (revealed or table.rated))
    table.outdate(seat, can_undo=by is By.PERSON and not revealed)
    seat.turn.moved_at = table.time
    votes.drop(table, votes.replace(number))
    return events


def _apply(table: Table, seat: int, action: Action, by: By) -> list[Event]:
    events = table.game.apply(table.state, seat, action)
    _log(table, events, seat=seat, action=to_json(table.game.actions.dump(action)), made_by=by)
    return events


def _log(table: Table, events: list[Event], **columns: Any) -> None:
    dumped = to_json([table.game.events.dump(event) for event in events])
    table.add_move(events=dumped, scores=to_json(table.game.scores(table.state)), **columns)


def _note_change(
    table: Table,
    wait: int | None,
    events: Sequence[Event],
    *,
    undoer: int | None = None,
    undoable: bool = False,
) -> None:
    """Brings the seats up to date with the state, and notes the posts that are now due.

    An `undoable` change is one that another seat's undo can take back along with its own move.
    """
    waited = [seat.turn.waited for seat in table.seats]
    key, waiting = table.game.wait_number(table.state), table.waiting()
    turns.call(table, key, waiting, new_wait=key != wait, undoer=undoer)
    if not waiting:
        results.finish(table)
    if key != wait:
        for seat in table.seats:
            table.outdate(seat, can_undo=undoable and seat.seen.can_undo)
        table.show_news()
    elif waited != [seat.turn.waited for seat in table.seats] and _shows_each_finish(table):
        table.update_post()
    for event in events:
        if isinstance(event, Secret):
            owner = table.seats[event.seat]
            if owner.user_id and owner.seen.dms == DMs.OPEN and owner.preferences.cards_dm:
                table.changes.due.add((Kind.SECRETS, owner.user_id))


def _shows_each_finish(table: Table) -> bool:
    """Computers' moves are shown together, once the last is made."""
    return not table.all_at_once and table.next_computer is None
