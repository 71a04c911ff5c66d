"""Plays the computer's seats, in other processes and outside the table's lock."""

import logging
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
    """One move. Saving it wakes this again while a computer is still waited on."""
    seen = await core.load(table_id)
    thinkers = [(n, level) for n in seen.waiting() if (level := seen.seats[n].computer)]
    if not thinkers:
        return
    seat, level = thinkers[0]
    action = await _think(core, seen, seat, level)
    # Whatever made the choice stale was itself a save, which has woken this again.
    with suppress(Stale, Refused):
        async with core.changing(table_id) as table:
            if not table.open or table.seats[seat].seen.decision != seen.seats[seat].seen.decision:
                raise Stale
            play(table, seat, action, By.COMPUTER)


async def _think(core: Core, table: Table, seat: int, level: str) -> Action:
    legal = table.game.legal(table.state, seat)
    if len(legal) == 1:
        return legal[0]
    # From the seed's public hash: the same after a restart, and no hint of what is to come.
    seed = derive_seed(seed_hash(table.seed), seat, table.seats[seat].seen.decision)
    at_level = partial(choose, table.game_key, table.card_source)
    position = seed, portable(table.view(seat)), legal
    if table.game.strategy:
        try:
            pool = core.long_work if level == "hard" else core.quick_work
            return await pool.run(at_level, level, *position)
        except BrokenExecutor:
            raise
        except Exception:
            log.exception("A computer player failed, so it moves at random")
    return at_level("random", *position)
