"""Plays the computer's seats, through the same path as a person's moves."""

import logging
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial

from bot.host.errors import Stale
from bot.host.host import Host
from bot.host.hosted import Hosted
from bot.host.moves import play
from bot.store.rows import By
from engine.chance import derive_seed, seed_hash
from engine.computer import choose, portable
from engine.game import Action, Refused

log = logging.getLogger(__name__)


class Computers:
    """They think in other processes and outside the table's lock, so no click waits for them."""

    def __init__(self, host: Host) -> None:
        self._host = host

    async def move(self, table_id: int) -> None:
        """One move. Saving it wakes this again while a computer is still waited on."""
        seen = await self._host.load(table_id)
        thinkers = [(n, level) for n in seen.waiting() if (level := seen.table.seats[n].computer)]
        if not thinkers:
            return
        seat, level = thinkers[0]
        decision = seen.table.seats[seat].decision
        action = await self._think(seen, seat, level)
        # Whatever made the thought stale was itself a save, which has woken this again.
        with suppress(Stale, Refused):
            async with self._host.changing(table_id) as hosted:
                if not hosted.table.open or hosted.table.seats[seat].decision != decision:
                    raise Stale
                play(hosted, seat, action, By.COMPUTER)

    async def _think(self, seen: Hosted, seat: int, level: str) -> Action:
        table, legal = seen.table, seen.game.legal(seen.state, seat)
        if len(legal) == 1:
            return legal[0]
        # From the seed's public hash: the same after a restart, and no hint of what is to come.
        seed = derive_seed(seed_hash(table.seed), seat, table.seats[seat].decision)
        at_level = partial(choose, table.game, seen.card_source)
        position = seed, portable(seen.view(seat)), legal
        pool = self._host.long_work if level == "hard" else self._host.quick_work
        try:
            return await pool.run(at_level, level, *position)
        except BrokenExecutor:
            raise
        except Exception:
            log.exception("A computer player failed, so it moves at random")
            return at_level("random", *position)
