"""Reviewing a finished game, and trying one of its positions again."""

from asyncio import to_thread
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.core import playing, private, refusals, results
from bot.core.core import Core
from bot.core.playing import Outcome
from bot.core.table import Table
from bot.core.user import User
from bot.store.rows import By, Purpose
from engine import review as reviews
from engine.chance import new_seed
from engine.record import BadRecord, Record
from engine.review import Mistake


@dataclass(frozen=True, slots=True)
class Review:
    table: Table
    seat: int
    mistakes: Sequence[tuple[Mistake, Any]]  # each with the state in which it was made


def is_offered(table: Table) -> bool:
    return results.has_record(table) and table.game.strategy is not None


async def _own_moves(core: Core, table: Table, user: User) -> tuple[Record, int, list[int]]:
    """The record, the user's seat, and the indices of the moves that were made there by hand."""
    seat = table.last_seat_of(user.id)
    if seat is None:
        raise refusals.NoSeat(in_lobby=False)
    moves = [move for move in await core.moves(table) if move.action]
    record = results.record(table, moves, [""] * len(table.seats))
    if not is_offered(table):
        raise refusals.NoReview
    own = [n for n, move in enumerate(moves) if (move.seat, move.made_by) == (seat, By.PERSON)]
    return record, seat, own


async def review(core: Core, table_id: int, user: User) -> Review:
    table = await core.load(table_id, user)
    record, seat, own = await _own_moves(core, table, user)
    mistakes = await core.shared_work.run(reviews.review, record, seat, own)
    states = [await to_thread(reviews.position, record, each.index) for each in mistakes]
    return Review(table, seat, list(zip(mistakes, states, strict=True)))


async def retry(core: Core, table_id: int, user: User, index: int) -> Outcome:
    """A private game from just before one of their moves, with all that was hidden dealt anew.

    It opens with a hint, which is the move that the review preferred.
    """
    old = await core.load(table_id, user)
    record, seat, own = await _own_moves(core, old, user)
    if index not in own:
        raise refusals.UnknownControl
    seed, players = new_seed(), len(old.seats)
    try:
        state = await to_thread(reviews.redealt, record, index, seed)
    except BadRecord:
        raise refusals.CannotReplay from None
    table = await private.new_table(
        core, user, old.game, Purpose.RETRY, seed, old.card_hash, players=players, seat=seat
    )
    table.saved_options = old.saved_options
    await private.begin(core, table, state)
    return await playing.hint(core, table.id, user)
