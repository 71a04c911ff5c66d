"""Replay pages, which are drawn in another process and kept for a while."""

import asyncio
from hashlib import sha256
from weakref import WeakKeyDictionary

from cachetools import FIFOCache

from bot.core import refusals
from bot.core.core import Core
from engine.record import BadRecord, Record
from render.replay.worker import drawn
from render.text import language

KEPT = 6  # pages, made or in the making
MOST_BYTES = 10 * 2**20  # Discord's limit for a file

_pages: WeakKeyDictionary[Core, FIFOCache[bytes, asyncio.Task[bytes]]] = WeakKeyDictionary()


async def replay_page(core: Core, record: Record) -> bytes:
    """A table's players tend to ask together, so they share one."""
    pages = _pages.setdefault(core, FIFOCache(KEPT))
    order = record.model_dump_json(), language()
    key = sha256(repr(order).encode()).digest()
    if key not in pages:
        if sum(not page.done() for page in pages.values()) >= KEPT:
            raise refusals.ReplaysBusy
        pages[key] = asyncio.create_task(_draw(core, *order))
    try:
        page = await asyncio.shield(pages[key])
    except Exception:
        pages.pop(key, None)
        raise
    if len(page) > MOST_BYTES:
        raise refusals.ReplayTooLarge
    return page


async def _draw(core: Core, record: str, code: str) -> bytes:
    # One at a time, so that `hard` players and pairings get their turns in between.
    async with core.lock("replay", 0):
        try:
            return await core.long_work.run(drawn, record, code)
        except BadRecord:
            raise refusals.CannotReplay from None
