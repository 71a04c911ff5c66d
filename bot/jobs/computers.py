"""Plays the computer's seats. They think in another process, outside the table's lock."""

import logging
from concurrent.futures import BrokenExecutor
from contextlib import suppress

from bot.core.core import Core
from bot.core.moves import follow_plan
from bot.core.refusals import Stale
from bot.core.table import Table
from engine.chance import derive_seed, seed_hash
from engine.computer import Plan, plan_turn

log = logging.getLogger(__name__)


async def move(core: Core, table_id: int) -> None:
    """One turn or sitting. Saving it wakes this again while a computer is still to move."""
    seen = await core.load(table_id)
    if (seat := seen.next_computer) is None:
        return
    plan = await _think(core, seen, seat)
    # Whatever made the plan stale was itself a save, which has woken this again.
    with suppress(Stale):
        async with core.changing(table_id) as table:
            if not table.open or table.seats[seat].seen.decision != seen.seats[seat].seen.decision:
                raise Stale
            follow_plan(table, seat, plan)


async def _think(core: Core, table: Table, seat: int) -> Plan:
    own, strategy = table.seats[seat], table.game.strategy
    level = own.computer or "random"
    position = table.game_key, table.card_source, table.saved_state or b"", seat
    # From the seed's public hash: the same after a restart, and no hint of what is to come.
    seed = derive_seed(seed_hash(table.seed), seat, own.seen.decision)
    if strategy:
        slow = level == "hard" and not strategy.watches(own.turn.wait_key or 0)
        pool = core.long_work if slow else core.quick_work
        try:
            return await pool.run(plan_turn, *position, level, seed)
        except BrokenExecutor:
            raise
        except Exception:
            log.exception("A computer player failed, so it moves at random")
    return plan_turn(*position, "random", seed)
