"""Servers that the bot is no longer in, and deleting their data."""

from typing import NamedTuple

from bot.store.database import Database, Writer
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
_HAVING = """SELECT t.name FROM sqlite_schema t JOIN pragma_table_info(t.name) c
    WHERE t.type = 'table' AND c.name = ?"""


class Gone(NamedTuple):
    stopped: bool  # its games and events have been
    due: BotTime  # when to take the next step


class Servers:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def known(self) -> set[int]:
        found: set[int] = set()
        for (table,) in await self._db.read(_HAVING, "guild_id"):
            only = f"WHERE {OPEN}" if table == "tables" else ""  # reading the rest would be slow
            rows = await self._db.read(f"SELECT DISTINCT guild_id FROM {table} {only}")
            found.update(row[0] for row in rows)
        return found - {NO_SERVER}

    async def gone(self, guild_id: int) -> Gone | None:
        sql = "SELECT stopped, due FROM gone_servers WHERE guild_id = ?"
        return next(map(Gone._make, await self._db.find(sql, guild_id)), None)

    async def set_gone(self, guild_id: int, gone: Gone | None) -> None:
        if gone:
            await self._db.write("REPLACE INTO gone_servers VALUES (?, ?, ?)", guild_id, *gone)
        else:
            await self._db.write("DELETE FROM gone_servers WHERE guild_id = ?", guild_id)

    async def due(self, now: BotTime) -> list[int]:
        rows = await self._db.find("SELECT guild_id FROM gone_servers WHERE due <= ?", now)
        return [row[0] for row in rows]

    async def open_tables(self, guild_id: int) -> list[int]:
        rows = await self._db.find(f"SELECT id FROM tables WHERE guild_id = ? AND {OPEN}", guild_id)
        return [row[0] for row in rows]

    async def open_events(self, guild_id: int) -> list[tuple[int, int]]:
        """Each with its channel."""
        sql = "SELECT id, channel_id FROM events WHERE guild_id = ? AND open"
        return list(await self._db.read(sql, guild_id))

    async def delete(self, guild_id: int) -> None:
        """The tables are found by their columns, so that a new one cannot be overlooked."""

        def write(writer: Writer) -> None:
            writer.execute("PRAGMA defer_foreign_keys = ON")
            for column, owned in reversed(_OWNED.items()):
                for (table,) in writer.execute(_HAVING, (column,)).fetchall():
                    if column == "guild_id" or table not in by_server:
                        sql = f"DELETE FROM {table} WHERE {column} IN ({owned})"
                        writer.execute(sql, (guild_id,))

        by_server = {table for (table,) in await self._db.read(_HAVING, "guild_id")}
        await self._db.transact(write)
        await self._db.purge()
