"""Servers that the bot is no longer in, and deleting their data."""

from typing import NamedTuple

from bot.store.base import Store
from bot.store.database import Writer
from bot.store.rows import NO_SERVER
from bot.store.tables import OPEN
from bot.store.times import BotTime

# Each column that ties a row to a server, and the values of it that do.
_OWNED = {
    "guild_id": "?1",
    "table_id": "SELECT id FROM tables WHERE guild_id = ?1",
    "event_id": "SELECT id FROM events WHERE guild_id = ?1",
    "result_id": "SELECT id FROM results WHERE guild_id = ?1",
}
_TABLES_WITH_COLUMN = """SELECT t.name FROM sqlite_schema t JOIN pragma_table_info(t.name) c
    WHERE t.type = 'table' AND c.name = ?"""


class Gone(NamedTuple):
    stopped: bool  # its games are shelved, and its events paused
    due: BotTime  # when to stop them or, after that, to delete its data


class Servers(Store):
    async def known(self) -> set[int]:
        """Every server that has any data."""
        found: set[int] = set()
        for table in await self._column(_TABLES_WITH_COLUMN, "guild_id"):
            only = f"WHERE {OPEN}" if table == "tables" else ""  # reading the rest would be slow
            found.update(await self._column(f"SELECT DISTINCT guild_id FROM {table} {only}"))
        return found - {NO_SERVER}

    async def gone(self, guild_id: int) -> Gone | None:
        sql = "SELECT stopped, due FROM gone_servers WHERE guild_id = ?"
        return await self._row(Gone, sql, guild_id)

    async def set_gone(self, guild_id: int, gone: Gone | None) -> None:
        if gone:
            await self._db.write("REPLACE INTO gone_servers VALUES (?, ?, ?)", guild_id, *gone)
        else:
            await self._db.write("DELETE FROM gone_servers WHERE guild_id = ?", guild_id)

    async def due(self, now: BotTime) -> list[int]:
        return await self._column("SELECT guild_id FROM gone_servers WHERE due <= ?", now)

    async def open_tables(self, guild_id: int) -> list[int]:
        return await self._column(f"SELECT id FROM tables WHERE guild_id = ? AND {OPEN}", guild_id)

    async def open_events(self, guild_id: int) -> list[tuple[int, int]]:
        """The id and channel of each of a server's open events."""
        sql = "SELECT id, channel_id FROM events WHERE guild_id = ? AND open"
        return await self._db.read(sql, guild_id)

    async def delete(self, guild_id: int) -> None:
        """Deletes a server's rows. Their tables are found by column, so none is overlooked."""

        def write(writer: Writer) -> None:
            writer.execute("PRAGMA defer_foreign_keys = ON")
            for column, owned in reversed(_OWNED.items()):
                for (table,) in writer.execute(_TABLES_WITH_COLUMN, (column,)).fetchall():
                    if column == "guild_id" or table not in by_server:
                        sql = f"DELETE FROM {table} WHERE {column} IN ({owned})"
                        writer.execute(sql, (guild_id,))

        by_server = await self._column(_TABLES_WITH_COLUMN, "guild_id")
        await self._db.transact(write)
        await self._db.purge()
