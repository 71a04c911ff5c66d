"""Events, and who may run them. An event is owed work while its `due` is past its `done`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from pydantic import TypeAdapter

from bot.store.database import Database, Writer
from bot.store.tournament import results
from bot.store.tournament.rows import Event
from engine.tournament.games import Finish


@dataclass(frozen=True, slots=True)
class Opened:
    """The table of a match."""

    table_id: int
    finishes: list[Finish]  # none until its game is finished


@cache
def _documents() -> TypeAdapter[Event]:
    return TypeAdapter(Event)


class Events:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def create(self, event: Event) -> int | None:
        """Its id, or None if the channel has an open event."""

        def insert(writer: Writer) -> int | None:
            sql = "INSERT OR IGNORE INTO events (channel_id, open, body) VALUES (?, 1, ?)"
            cursor = writer.execute(sql, (event.channel_id, _documents().dump_json(event)))
            return cursor.lastrowid if cursor.rowcount else None

        return await self._db.transact(insert)

    async def get(self, event_id: int) -> Event | None:
        rows = await self._db.read("SELECT body FROM events WHERE id = ?", event_id)
        return _documents().validate_json(rows[0][0]) if rows else None

    async def latest_in(self, channel_id: int) -> int | None:
        sql = "SELECT id FROM events WHERE channel_id = ? ORDER BY id DESC LIMIT 1"
        rows = await self._db.read(sql, channel_id)
        return rows[0][0] if rows else None

    async def opened(self, event_id: int) -> dict[int, Opened]:
        """By match."""
        rows = await self._db.read(
            """SELECT match, tables.id, rank, score, forfeit FROM tables
            LEFT JOIN results ON table_id = tables.id LEFT JOIN finishes ON result_id = results.id
            WHERE event_id = ? ORDER BY match, seat""",
            event_id,
        )
        found: dict[int, Opened] = {}
        for match, table_id, rank, score, forfeit in rows:
            table = found.setdefault(match, Opened(table_id, []))
            if rank is not None:
                table.finishes.append(Finish(rank, score, bool(forfeit)))
        return found

    async def save(
        self, event_id: int, event: Event, corrected: Mapping[int, Sequence[Finish]]
    ) -> None:
        """`corrected` results, by table, are saved along with the log that tells of them."""

        def write(writer: Writer) -> None:
            writer.execute(
                "UPDATE events SET open = ?, body = ?, due = due + 1 WHERE id = ?",
                (event.open, _documents().dump_json(event), event_id),
            )
            for table_id, finishes in corrected.items():
                results.correct(writer, table_id, finishes)

        await self._db.transact(write)

    async def due(self, event_id: int) -> int:
        due: int = (await self._db.read("SELECT due FROM events WHERE id = ?", event_id))[0][0]
        return due

    async def settle(self, event_id: int, due: int, alarm: int | None) -> None:
        sql = "UPDATE events SET done = ?, alarm = ? WHERE id = ?"
        await self._db.write(sql, due, alarm, event_id)

    async def owed(self, now: int) -> list[int]:
        sql = "SELECT id FROM events WHERE due > done UNION SELECT id FROM events WHERE alarm <= ?"
        return [row[0] for row in await self._db.read(sql, now)]

    async def next_alarm(self, after: int) -> int | None:
        rows = await self._db.read("SELECT min(alarm) FROM events WHERE alarm > ?", after)
        alarm: int | None = rows[0][0]
        return alarm

    async def organiser_role(self, guild_id: int) -> int | None:
        sql = "SELECT role_id FROM organiser_roles WHERE guild_id = ?"
        rows = await self._db.read(sql, guild_id)
        return rows[0][0] if rows else None

    async def set_organiser_role(self, guild_id: int, role_id: int | None) -> None:
        if role_id is None:
            await self._db.write("DELETE FROM organiser_roles WHERE guild_id = ?", guild_id)
        else:
            await self._db.write("REPLACE INTO organiser_roles VALUES (?, ?)", guild_id, role_id)
