"""Plays the computer's seats, through the same path as a person's moves."""

import logging
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from typing import Any

from bot.host.choosing import choose
from bot.host.errors import Stale
from bot.host.host import Host
from bot.host.moves import play
from bot.store.rows import By
from engine.chance import derive_seed, seed_hash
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
        legal = seen.game.legal(seen.state, seat)
        # From the seed's public hash: the same after a restart, and no hint of what is to come.
        seed = derive_seed(seed_hash(seen.table.seed), seat, decision)
        action = legal[0]
        if len(legal) > 1:
            action = await self._think(seen.table.game, level, seed, seen.view(seat), legal)
        # Whatever made the thought stale was itself a save, which has woken this again.
        with suppress(Stale, Refused):
            async with self._host.changing(table_id) as hosted:
                if not hosted.table.open or hosted.table.seats[seat].decision != decision:
                    raise Stale
                play(hosted, seat, action, By.COMPUTER)

    async def _think(
        self, game: str, level: str, seed: str, view: Any, legal: Sequence[Action]
    ) -> Action:
        try:
            return await self._host.pool.run(choose, game, level, seed, view, legal)
        except BrokenExecutor:
            raise
        except Exception:
            log.exception("A computer player failed, so it moves at random")
            return choose(game, "random", seed, view, legal)
