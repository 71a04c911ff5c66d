"""Replay pages, which take seconds to draw."""

import asyncio
from hashlib import sha256

from bot.host.errors import Denied
from bot.host.pool import Pool
from engine.record import BadRecord, Record
from render.kit.cache import clear_all
from render.replay.page import page

KEPT = 6  # pages, made or in the making
MOST_BYTES = 10 * 2**20  # Discord's limit for a file


def _page(record: str) -> bytes:
    try:
        made = page(Record.model_validate_json(record))
    except BadRecord:
        raise Denied(
            "This game cannot be replayed, since Camphost's rules have changed since it began. "
            "`/game log` still tells it."
        ) from None
    finally:
        clear_all()  # this process goes back to thinking
    if len(made) > MOST_BYTES:
        raise Denied(
            "This game's replay is too large for Discord. `/game export` gives its record, "
            "and `camphost replay` makes the page from that."
        )
    return made


class Replays:
    """Made one at a time, so that `hard` players and pairings get their turns in between."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._turn = asyncio.Lock()
        self._pages: dict[bytes, asyncio.Task[bytes]] = {}

    async def page(self, record: Record) -> bytes:
        """A table's players tend to ask together, so they share one."""
        source = record.model_dump_json()
        key = sha256(source.encode()).digest()
        if key not in self._pages:
            self._make_room()
            self._pages[key] = asyncio.create_task(self._make(source))
        try:
            return await asyncio.shield(self._pages[key])
        except Exception:
            self._pages.pop(key, None)
            raise

    async def _make(self, record: str) -> bytes:
        async with self._turn:
            return await self._pool.run(_page, record)

    def _make_room(self) -> None:
        if len(self._pages) >= KEPT:
            oldest = next(iter(self._pages))
            if not self._pages[oldest].done():
                raise Denied("I am drawing several replays just now. Please try again in a minute.")
            del self._pages[oldest]
