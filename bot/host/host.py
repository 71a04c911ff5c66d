"""The door to every table: loading one, and changing one under its lock."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from weakref import WeakValueDictionary

from bot.host.errors import Denied
from bot.host.hosted import Hosted
from bot.store.cards import CardFiles
from bot.store.database import Database
from bot.store.rows import Table
from bot.store.tables import Tables
from engine.games import GAMES


def milliseconds(moment: datetime) -> int:
    return int(moment.timestamp() * 1000)


class Host:
    def __init__(
        self, db: Database, clock: Callable[[], datetime], on_saved: Callable[[Hosted], None]
    ) -> None:
        self.tables = Tables(db)
        self.card_files = CardFiles(db)
        self.on_saved = on_saved
        self._clock = clock
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def load(self, table_id: int) -> Hosted:
        table = await self.tables.get(table_id)
        if table is None:
            raise Denied("I have no such game. `/game new` opens one.")
        return await self.hosting(table)

    async def hosting(self, table: Table) -> Hosted:
        source = await self.card_files.source(table.cards) if table.cards else ""
        return Hosted(table, source, milliseconds(self._clock()))

    @asynccontextmanager
    async def changing(self, table_id: int) -> AsyncIterator[Hosted]:
        """Saved when the block ends, unless it raises. Never nest two of these."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            hosted = await self.load(table_id)
            yield hosted
            await self.tables.save(hosted.table, hosted.changes)
        self.on_saved(hosted)

    async def cards_for(self, guild_id: int, game: str) -> str:
        """The card file that a game begun on this server now would use."""
        return await self.card_files.of_server(guild_id, game) or GAMES[game].card_source
