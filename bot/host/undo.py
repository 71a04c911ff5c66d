"""Undo for any game: replay from a checkpoint without the move, and see that nothing changes."""

from typing import Any

from bot.host.errors import Denied
from bot.host.host import Host
from bot.host.hosted import Hosted
from bot.host.moves import rewind
from bot.store.rows import By, Move
from engine.game import Refused

_BUILT_ON = "Play has moved on since your last move, so it cannot be undone."


async def undo(host: Host, hosted: Hosted, seat: int) -> None:
    table = hosted.table
    checkpoints = await host.tables.checkpoints(table.id)
    moves = await host.tables.moves(table.id, min(checkpoints, default=0), table.last_move)
    own = [move for move in moves if move.seat == seat]
    undone = _last_decision(own)
    # A substitute who has yet to be called has no clock for the turn that an undo would reopen.
    if not undone or not table.seats[seat].called_at:
        raise Denied("You have no move to undo.")
    if revealed := _revealed(hosted, undone):
        raise Denied(f"Your last move revealed {revealed}, so it cannot be undone.")
    base = max(number for number in checkpoints if number < undone[0].number)
    state = hosted.game.load(checkpoints[base], hosted.cards)
    for move in moves:
        if move.number > base and move.action and move not in undone:
            _replay(hosted, state, move)
    before = _last_decision(own[: -len(undone)])
    can_undo = bool(before) and before[0].number > base and not _revealed(hosted, before)
    rewind(hosted, seat, state, undone, can_undo=can_undo)


def _last_decision(own: list[Move]) -> list[Move]:
    """A person's last move, with the routine ones that followed from it."""
    starts = [n for n, move in enumerate(own) if move.made_by != By.ROUTINE]
    return own[starts[-1] :] if starts and own[starts[-1]].made_by == By.PERSON else []


def _revealed(hosted: Hosted, moves: list[Move]) -> str | None:
    events = (event for move in moves for event in hosted.events_of(move))
    return next((event.reveals for event in events if event.reveals), None)


def _replay(hosted: Hosted, state: Any, move: Move) -> None:
    assert move.seat is not None
    try:
        events = hosted.game.apply(state, move.seat, hosted.action_of(move))
    except Refused as error:
        raise Denied(_BUILT_ON) from error
    if events != hosted.events_of(move):
        raise Denied(_BUILT_ON)
