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


class SharedWork:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._turn = asyncio.Lock()  # so that `hard` players and pairings get theirs in between
        self._results: FIFOCache[bytes, asyncio.Task[Any]] = FIFOCache(KEPT)

    async def run(self, function: Callable[[*Args], T], *args: *Args) -> T:
        key = sha256(repr((function, args)).encode()).digest()
        if key not in self._results:
            if sum(not task.done() for task in self._results.values()) >= KEPT:
                raise refusals.Busy
            self._results[key] = asyncio.create_task(self._in_turn(function, *args))
        try:
            result: T = await asyncio.shield(self._results[key])
        except Exception:
            self._results.pop(key, None)
            raise
        return result

    async def _in_turn(self, function: Callable[[*Args], T], *args: *Args) -> T:
        async with self._turn:
            try:
                return await self._pool.run(function, *args)
            except BadRecord:
                raise refusals.CannotReplay from None
