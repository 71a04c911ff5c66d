"""A player at their panel: looking, moving, undoing, asking for a hint and leaving orders."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from bot.core import lessons, moves, refusals, turns
from bot.core.core import Core
from bot.core.table import Table
from bot.core.undo import take_back
from bot.core.user import User
from bot.store.database import StorageError
from bot.store.rows import DMs, Move, Status
from bot.store.times import DiscordTime
from engine import game as rules
from engine.computer import computer
from engine.game import Action

HINT_LEVEL = "normal"
MOST_MISSED = 80  # moves; the log has the rest

# From a table and a seat to the action that was meant. It may raise.
Choose: TypeAlias = Callable[[Table, int], Action]


@dataclass(frozen=True, slots=True)
class Stamp:
    """What an input knew of its seat: the decision it answers or, if typed, when it was sent."""

    decision: int | None = None
    sent_at: DiscordTime | None = None


@dataclass(slots=True)
class Outcome:
    """All that a panel shows."""

    table: Table
    seat: int
    news: Sequence[Move] = ()  # since they last looked, their own input's included
    refusal: refusals.Refusal | rules.Refusal | None = None  # why the input changed nothing
    undone: bool = False
    hint: Action | None = None
    lessons_over: bool = False  # a guided game has just taught its last
    dms_closed: bool = False  # said once


async def act(core: Core, table_id: int, user: User, stamp: Stamp, choose: Choose) -> Outcome:
    guided = False

    async def move(table: Table, seat: int) -> None:
        nonlocal guided
        if guided := bool(table.lessons):
            lessons.follow(table, choose(table, seat))
        else:
            moves.play(table, seat, choose(table, seat))

    outcome = await _input(core, table_id, user, stamp, move)
    outcome.lessons_over = guided and not outcome.table.lessons
    return outcome


async def undo(core: Core, table_id: int, user: User, stamp: Stamp) -> Outcome:
    outcome = await _input(core, table_id, user, stamp, lambda t, s: take_back(core.tables, t, s))
    outcome.undone = outcome.refusal is None
    return outcome


async def _input(
    core: Core,
    table_id: int,
    user: User,
    stamp: Stamp,
    change: Callable[[Table, int], Awaitable[None]],
) -> Outcome:
    """A player in a running game always gets their panel, with the reason if nothing changed."""
    try:
        async with core.changing(table_id, user) as table:
            _check_current(table, user, stamp)
            outcome = await _arrive(core, table, user)
            table.last_mover = user.id
            await change(table, outcome.seat)
            _see_changes(outcome)
        return outcome
    except (refusals.Refusal, rules.Refused) as error:
        table = await core.load(table_id, user)
        if table.seat_of(user.id) is None or table.status != Status.PLAYING:
            raise
        outcome = await look(core, table.id, user)
        outcome.refusal = error.reason if isinstance(error, rules.Refused) else error
        return outcome


def _check_current(table: Table, user: User, stamp: Stamp) -> None:
    seat = table.player(user)
    if stamp.decision not in (None, seat.seen.decision):
        raise refusals.Stale
    if stamp.sent_at is not None and stamp.sent_at < seat.seen.decided_at:
        raise refusals.Stale
    if seat.turn.standin:
        raise refusals.ComputerIsPlaying
    if not seat.turn.waited and turns.out_of_time(table, seat):
        raise refusals.TimeIsOver


async def _arrive(core: Core, table: Table, user: User) -> Outcome:
    seat = table.player(user)
    missed = await core.moves(table, seat.seen.seen_move, most=MOST_MISSED)
    outcome = Outcome(table, table.number_of(user), missed, dms_closed=seat.seen.dms == DMs.CLOSED)
    turns.arrive(table, seat)
    if outcome.dms_closed:
        seat.seen.dms = DMs.TOLD
    return outcome


def _see_changes(outcome: Outcome) -> None:
    """The player sees what their input did, and any turn that it opened."""
    table = outcome.table
    table.logged_people |= {seat.person.id: seat.person for seat in table.seats if seat.person}
    kept = [move for move in outcome.news if move.number not in table.changes.undone]
    outcome.news = [*kept, *table.changes.moves]
    turns.arrive(table, table.seats[outcome.seat])


async def look(core: Core, table_id: int, user: User) -> Outcome:
    """The user's panel. Saves that they have been here, if that is news."""
    async with core.lock("table", table_id):
        table = await core.load(table_id, user)
        if table.status == Status.PLAYING and _is_expected(table, table.number_of(user)):
            try:
                async with core.saving(table):
                    return await _arrive(core, table, user)
            except StorageError:  # a full disk is no reason not to look
                table = await core.load(table_id, user)
    return Outcome(table, table.number_of(user))


def _is_expected(table: Table, number: int) -> bool:
    """Whether the seat has news to see, has been called, or is away."""
    seat = table.seats[number]
    unseen = seat.seen.seen_move < table.last_move or seat.seen.dms == DMs.CLOSED
    called = seat.turn.waited and (seat.reminders.pings or seat.reminders.notice_at is not None)
    return bool(unseen or called or seat.attendance.away)


async def hint(core: Core, table_id: int, user: User) -> Outcome:
    """What a computer player would do in the user's place. Asking changes nothing."""
    table = await core.load(table_id, user)
    seat, outcome = table.player(user), Outcome(table, table.number_of(user))
    if not has_hints(table):
        raise refusals.NoHints
    if seat.turn.waited:
        advise = computer(table.game, HINT_LEVEL, seed="")  # this level leaves nothing to luck
        legal = table.game.legal(table.state, outcome.seat)
        outcome.hint = await asyncio.to_thread(advise, table.view(outcome.seat), legal)
    return outcome


def has_hints(table: Table) -> bool:
    return table.game.strategy is not None and not (table.rated or table.day or table.lessons)


async def amend_orders(core: Core, table_id: int, user: User, code: str) -> Outcome:
    """Orders that apply at once are followed, and the outcome's `news` then has their moves."""
    async with core.changing(table_id, user) as table:
        seat = table.player(user)
        outcome, seen = Outcome(table, table.number_of(user)), seat.seen.seen_move
        amended = table.orders_of(outcome.seat).amended(table.view(outcome.seat), code)
        turns.arrive(table, seat)
        seat.seen.seen_move = seen  # the order sheet shows no news
        if amended is None:
            outcome.refusal = refusals.Stale()
            return outcome
        moves.keep_orders(table, outcome.seat, amended)
        table.last_mover, before = user.id, table.last_move
        moves.follow_orders(table)
        if table.last_move > before:
            _see_changes(outcome)
    return outcome


async def next_game(core: Core, table_id: int, user: User) -> Outcome:
    """The panel of another game that is waiting for the user."""
    for other in await core.tables.listed(user.id, 2):
        table = await core.load(other, user)
        if other != table_id and waits_for(table, user.id):
            return await look(core, table.id, user)
    raise refusals.NoOtherGameWaits


def waits_for(table: Table, user_id: int) -> bool:
    return not table.paused and any(s.user_id == user_id and not s.computer for s in table.waited)
