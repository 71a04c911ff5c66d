"""Searches for a game. A person has at most one for each game on each server."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from bot.store import notices
from bot.store.base import Store, columns_of, into
from bot.store.database import Writer
from bot.store.notices import NoticeChanges
from bot.store.people import Person, save_names
from bot.store.rows import Changes, Status, TableRow
from bot.store.times import BotTime, WallTime


@dataclass(slots=True)
class Search:
    user_id: int
    guild_id: int
    channel_id: int  # where its game's thread may open
    visible: str  # the channels that its owner sees, with spaces between
    game: str
    players: int | None  # None, here and below, is any
    pace: str | None
    rated: bool | None
    keep: int | None  # it stays, and looks whenever its owner is in fewer games than this
    since: BotTime
    expires: BotTime
    offer_at: BotTime | None  # when to offer a smaller table or computer players
    fewer: bool = False  # it accepts a smaller table
    computers: bool = False  # it accepts computer players
    never_live: bool = False
    asked_until: BotTime | None = None  # its owner is asked to confirm a live game
    ready: bool = False  # and has confirmed
    missed: bool = False  # its owner has missed a turn
    id: int = 0


class SearchGone(Exception):
    """It was stopped or used meanwhile. Nothing was written."""


_WRITTEN = columns_of(Search, "id")
_SELECT = f"SELECT {', '.join(_WRITTEN)}, id FROM searches"
_PUT = f"REPLACE {into('searches', _WRITTEN)}"
_values = attrgetter(*_WRITTEN)


def note_table(writer: Writer, table: TableRow, changes: Changes) -> None:
    """In a table's transaction: uses up the searches that it seats, and marks missed turns."""
    for search_id, offer_at in changes.searches.items():
        used = writer.execute("DELETE FROM searches WHERE id = ? AND keep IS NULL", (search_id,))
        kept = """UPDATE searches SET since = ?, offer_at = ?, fewer = 0, computers = 0
            WHERE id = ?"""
        if not (
            used.rowcount or writer.execute(kept, (table.active_at, offer_at, search_id)).rowcount
        ):
            raise SearchGone
    for seat in table.seats:
        if seat.attendance.missed_in_a_row or table.status == Status.SHELVED:
            sql = "UPDATE searches SET missed = 1 WHERE user_id = ? AND guild_id = ? AND keep"
            changes.listing |= bool(writer.execute(sql, (seat.user_id, table.guild_id)).rowcount)


class Searches(Store):
    async def get(self, user_id: int, guild_id: int, game: str) -> Search | None:
        sql = f"{_SELECT} WHERE user_id = ? AND guild_id = ? AND game = ?"
        return await self._row(Search, sql, user_id, guild_id, game)

    async def of_server(self, guild_id: int) -> list[Search]:
        """The longest waiting first."""
        rows = await self._db.read(f"{_SELECT} WHERE guild_id = ? ORDER BY since, id", guild_id)
        return [Search(*row) for row in rows]

    async def any_in(self, guild_id: int) -> bool:
        return bool(
            await self._value("SELECT 1 FROM searches WHERE guild_id = ? LIMIT 1", guild_id)
        )

    async def of_user(self, user_id: int) -> list[Search]:
        rows = await self._db.find(f"{_SELECT} WHERE user_id = ? ORDER BY id", user_id)
        return [Search(*row) for row in rows]

    async def on_vacation(self, guild_id: int, now: WallTime) -> set[int]:
        sql = """SELECT user_id FROM searches CROSS JOIN preferences ON user = user_id
            WHERE guild_id = ? AND vacation_until > ?"""
        return set(await self._column(sql, guild_id, now))

    async def put(self, search: Search, owner: Person, told: NoticeChanges) -> None:
        """Saves a search in place of its owner's last for that game, and gives it an id."""

        def write(writer: Writer) -> int:
            save_names(writer, search.guild_id, [owner])
            notices.save(writer, told)
            return writer.execute(_PUT, _values(search)).lastrowid or 0

        search.id = await self._db.transact(write)

    async def update(
        self, searches: Sequence[Search], told: NoticeChanges, **columns: object
    ) -> None:
        sql = f"UPDATE searches SET {', '.join(f'{name} = ?' for name in columns)} WHERE id = ?"
        await self._write(sql, [(*columns.values(), each.id) for each in searches], told)

    async def delete(self, searches: Sequence[Search], told: NoticeChanges) -> None:
        await self._write("DELETE FROM searches WHERE id = ?", [(s.id,) for s in searches], told)

    async def _write(self, sql: str, rows: Sequence[Sequence[object]], told: NoticeChanges) -> None:
        def write(writer: Writer) -> None:
            writer.executemany(sql, rows)
            notices.save(writer, told)

        await self._db.transact(write)
