"""Plays the computer's seats. Any long thought is in another process, outside the table's lock."""

import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial

from bot.core.core import Core
from bot.core.moves import play
from bot.core.refusals import Stale
from bot.core.table import Table
from bot.store.rows import By
from engine.chance import derive_seed, seed_hash
from engine.computer import choose, portable
from engine.game import Action, Refused

log = logging.getLogger(__name__)


async def move(core: Core, table_id: int) -> None:
    """One move or sitting. Saving it wakes this again while a computer is still to move."""
    seen = await core.load(table_id)
    if not (thinkers := _thinkers(seen)):
        return
    seat, level = thinkers[0]
    # Whatever made the choice stale was itself a save, which has woken this again.
    with suppress(Stale, Refused):
        strategy, wait = seen.game.strategy, seen.game.wait_number(seen.state)
        if strategy and strategy.watches(wait):
            await _play_sitting(core, table_id, seat, level, wait)
            return
        action = await _think(core, seen, seat, level)
        async with core.changing(table_id) as table:
            if not table.open or table.seats[seat].seen.decision != seen.seats[seat].seen.decision:
                raise Stale
            play(table, seat, action, By.COMPUTER)


def _thinkers(table: Table) -> list[tuple[int, str]]:
    up = table.next_up
    return [(n, s.computer) for n, s in enumerate(table.seats) if s.computer and s in up]


async def _play_sitting(core: Core, table_id: int, seat: int, level: str, wait: int) -> None:
    """In one save and in this process, since the people have finished and the moves are quick."""
    async with core.changing(table_id) as table:
        while (seat, level) in _thinkers(table) and table.game.wait_number(table.state) == wait:
            try:
                action = _choice(table, seat, level)()
            except Exception:
                action = _after_failure(table, seat)
            play(table, seat, action, By.COMPUTER)


async def _think(core: Core, table: Table, seat: int, level: str) -> Action:
    legal = table.game.legal(table.state, seat)
    if len(legal) == 1:
        return legal[0]
    if not table.game.strategy:
        return _choice(table, seat, "random")()
    try:
        pool = core.long_work if level == "hard" else core.quick_work
        return await pool.run(_choice(table, seat, level))
    except BrokenExecutor:
        raise
    except Exception:
        return _after_failure(table, seat)


def _choice(table: Table, seat: int, level: str) -> Callable[[], Action]:
    # From the seed's public hash: the same after a restart, and no hint of what is to come.
    seed = derive_seed(seed_hash(table.seed), seat, table.seats[seat].seen.decision)
    view, legal = portable(table.view(seat)), table.game.legal(table.state, seat)
    return partial(choose, table.game_key, table.card_source, level, seed, view, legal)


def _after_failure(table: Table, seat: int) -> Action:
    log.exception("A computer player failed, so it moves at random")
    return _choice(table, seat, "random")()
