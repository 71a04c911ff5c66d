"""Plays the computer's seats, through the same path as a person's moves."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import Any

from bot.host.errors import Stale
from bot.host.host import Host
from bot.host.moves import play
from bot.store.rows import By
from engine.chance import derive_seed, seed_hash
from engine.computer import computer
from engine.game import Action, Refused
from engine.games import GAMES

PROCESSES = 2


def _prepare_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(19)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _choose(game: str, level: str, seed: str, view: Any, legal: Sequence[Action]) -> Action:
    action = computer(GAMES[game], level, seed)(view, legal)
    assert action is not None
    return action


class Computers:
    """They think in other processes and outside the table's lock, so no click waits for them."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._pool: ProcessPoolExecutor | None = None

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

    async def _think(self, *question: Any) -> Action:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(PROCESSES, context, _prepare_process)
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, _choose, *question)
        except BrokenExecutor:
            self.close()
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
