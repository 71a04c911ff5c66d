"""Undo for any game: replay from a checkpoint without the move, and see that nothing changes."""

from collections.abc import Sequence
from typing import Any

from bot.core import entries, refusals
from bot.core.moves import rewind
from bot.core.table import Table, person_at
from bot.store.rows import By, Move
from bot.store.tables import Tables
from engine.game import Refused


async def take_back(store: Tables, table: Table, seat: int) -> None:
    """Takes back a seat's last move and, in an unrated game, the computer players' replies."""
    if table.lessons:
        raise refusals.NotThisLesson
    checkpoints = await store.checkpoints(table.id)
    log = await store.moves(table.id, min(checkpoints, default=0), table.last_move)
    moves = [move for move in log if move.action]
    own = [move for move in moves if move.seat == seat]
    undone = _last_decision(own)
    # A substitute who has yet to be called has no clock for the turn that an undo would reopen.
    if not table.seats[seat].turn.called_at or not (undone or table.seats[seat].turn.moved_at):
        raise refusals.NothingToUndo
    if not undone:
        raise refusals.BuiltOn
    if undone[0].made_by == By.LESSON:
        raise refusals.NothingToUndo
    if undone[0].made_by != By.PERSON:
        raise refusals.PlayedForYou(by_orders=undone[0].made_by == By.ORDERS)
    if _reveals(table, undone):
        raise refusals.Revealed(by_you=True)
    base = max(number for number in checkpoints if number < undone[0].number)
    kept = [move for move in moves if move.number > base and move not in undone]
    state = _replayed(table, checkpoints[base], kept)
    if state is None:
        replies = [move for move in kept if move.number > undone[0].number]
        by_computers = all(table.seats[move.seat or 0].level for move in replies)
        if table.rated or not (replies and by_computers):
            raise refusals.BuiltOn
        if _reveals(table, replies):
            raise refusals.Revealed(by_you=False)
        state = _replayed(table, checkpoints[base], kept[: -len(replies)])
        undone += replies
    if state is None:
        raise refusals.BuiltOn
    before = _last_decision([move for move in own if move not in undone])
    can_undo = bool(before) and before[0].made_by == By.PERSON and not _reveals(table, before)
    if (
        table.game.wait_number(state) != table.game.wait_number(table.state)
        and len(table.people) > 1
    ):
        table.log(entries.TookBack(person_at(table.seats[seat])))
    rewind(table, seat, state, undone, can_undo=can_undo)


def _last_decision(own: list[Move]) -> list[Move]:
    """A seat's last move, with the routine ones that followed from it."""
    starts = [n for n, move in enumerate(own) if move.made_by != By.ROUTINE]
    return own[starts[-1] :] if starts else []


def _reveals(table: Table, moves: Sequence[Move]) -> bool:
    return any(event.reveals for move in moves for event in table.events_of(move))


def _replayed(table: Table, checkpoint: bytes, moves: Sequence[Move]) -> Any:
    """The state after those moves, or None if any is now illegal or has another outcome."""
    state = table.game.load(checkpoint, table.cards)
    try:
        for move in moves:
            events = table.game.apply(state, move.seat or 0, table.action_of(move))
            if events != table.events_of(move):
                return None
    except Refused:
        return None
    return state
