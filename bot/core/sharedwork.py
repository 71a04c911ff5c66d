"""Long computations that users ask for. Those who ask for the same one share its result."""

import asyncio
from collections.abc import Callable
from hashlib import sha256
from typing import Any, TypeVar, TypeVarTuple

from cachetools import FIFOCache

from bot.core import refusals
from bot.core.pool import Pool
from engine.record import BadRecord

T = TypeVar("T")
Args = TypeVarTuple("Args")

KEPT = 8  # results, made or in the making
PATIENCE = 30  # seconds


class SharedWork:
    def __init__(self) -> None:
        self.pool = Pool(1, idle=False)  # someone is waiting, so a busy host must not starve it
        self._results: FIFOCache[bytes, asyncio.Task[Any]] = FIFOCache(KEPT)

    async def run(self, function: Callable[[*Args], T], *args: *Args) -> T:
        """Raises `StillWorking` if it takes long. The work goes on, for the next to ask."""
        key = sha256(repr((function, args)).encode()).digest()
        if key not in self._results:
            if sum(not task.done() for task in self._results.values()) >= KEPT:
                raise refusals.Busy
            self._results[key] = asyncio.create_task(self.pool.run(function, *args))
        task: asyncio.Task[T] = self._results[key]
        await asyncio.wait([task], timeout=PATIENCE)
        if not task.done():
            raise refusals.StillWorking
        if task.exception():
            self._results.pop(key, None)
        try:
            return task.result()
        except BadRecord:
            raise refusals.CannotReplay from None
