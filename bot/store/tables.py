"""Tables, their seats and their moves."""

import sqlite3
import sys
from collections.abc import Sequence
from dataclasses import dataclass, fields
from itertools import zip_longest
from operator import attrgetter
from typing import Any

from pydantic_core import from_json

from bot.store.database import Database, Writer
from bot.store.rows import Changes, Move, Preferences, Row, Seat, Table
from bot.store.tournament import results
from bot.store.users import PREFERENCES

_TABLE = [f.name for f in fields(Table) if f.name not in ("id", "seats", "stored")]
_SEAT = [f.name for f in fields(Seat) if f.name != "preferences"]
_MOVE = [f.name for f in fields(Move)]
_table_values, _seat_values, _move_values = (attrgetter(*c) for c in (_TABLE, _SEAT, _MOVE))


def _insert(table: str, columns: list[str]) -> str:
    return f"INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


_OPEN = "status IN ('lobby', 'playing')"
_SELECT = f"""
    SELECT id, {", ".join(_TABLE + _SEAT + PREFERENCES)}
    FROM tables LEFT JOIN seats ON table_id = id LEFT JOIN preferences ON user = user_id
    WHERE id = ({{}}) ORDER BY seat"""
_CREATE = "INSERT " + _insert("tables", _TABLE)
_PUT_SEAT = "REPLACE " + _insert("seats", ["table_id", "seat", *_SEAT])
_ADD_MOVE = "INSERT " + _insert("moves", ["table_id", *_MOVE])
_MARK_DUE = """
    INSERT INTO posts (table_id, kind, recipient) VALUES (?, ?, ?)
    ON CONFLICT DO UPDATE SET due = due + 1"""
# An undo reaches back at most into the wait before this one.
_PRUNE = """
    DELETE FROM checkpoints WHERE table_id = ?1 AND number NOT IN (
        SELECT number FROM checkpoints WHERE table_id = ?1 ORDER BY number DESC LIMIT ?2)"""


class ChannelBusy(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Listing:
    id: int
    game: str
    status: str
    guild_id: int
    channel_id: int
    names: str
    wants_user: bool  # it is waiting for the user whose list this is


class Tables:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def get(self, table_id: int) -> Table | None:
        return await self._one("?", table_id)

    async def latest_in(self, channel_id: int) -> Table | None:
        """The channel's open table, or else its newest."""
        which = f"""coalesce(
            (SELECT id FROM tables WHERE channel_id = ?1 AND {_OPEN}),
            (SELECT max(id) FROM tables WHERE channel_id = ?1))"""
        return await self._one(which, channel_id)

    async def _one(self, which: str, value: int) -> Table | None:
        rows = await self._db.find(_SELECT.format(which), value)
        if not rows:
            return None
        split = 1 + len(_TABLE)
        table = Table(*rows[0][:split])
        seats = [row[split:] for row in rows if row[split] is not None]
        table.seats = [_seat(seat) for seat in seats]
        table.stored = rows[0][1:split], [seat[: len(_SEAT)] for seat in seats]
        return table

    async def listed(self, user_id: int, channel_id: int | None, limit: int) -> list[Listing]:
        """A user's tables and a channel's: those that have waited longest for the user first."""
        rows = await self._db.read(
            f"""
            SELECT id, game, status, guild_id, channel_id,
                coalesce((SELECT group_concat(name, ', ') FROM seats WHERE table_id = id), ''),
                coalesce(status = 'playing' AND waited AND NOT standin, 0) AS wants_user
            FROM tables LEFT JOIN seats ON table_id = id AND user_id = ?1
            WHERE id IN (
                SELECT table_id FROM seats WHERE user_id = ?1
                UNION SELECT id FROM tables WHERE channel_id = ?2
            ) AND (cards IS NOT NULL OR {_OPEN})
            ORDER BY wants_user DESC, wants_user * called_at,
                {_OPEN} DESC, status = 'shelved' DESC, id DESC
            LIMIT ?3""",
            user_id,
            channel_id,
            limit,
        )
        return [Listing(*row) for row in rows]

    async def count_open(self, guild_id: int | None = None) -> int:
        sql = f"SELECT count(*) FROM tables WHERE {_OPEN} AND guild_id BETWEEN ? AND ?"
        [(count,)] = await self._db.read(sql, guild_id or 0, guild_id or sys.maxsize)
        return int(count)

    async def count_seated(self, user_id: int) -> int:
        [(count,)] = await self._db.read(
            f"""SELECT count(*) FROM seats JOIN tables ON id = table_id
            WHERE user_id = ? AND NOT invited AND {_OPEN}""",
            user_id,
        )
        return int(count)

    async def ringing(self, bot_time: int) -> list[int]:
        rows = await self._db.read("SELECT id FROM tables WHERE alarm <= ?", bot_time)
        return [row[0] for row in rows]

    async def next_alarm(self, after: int) -> int | None:
        rows = await self._db.read("SELECT min(alarm) FROM tables WHERE alarm > ?", after)
        alarm: int | None = rows[0][0]
        return alarm

    async def thinking(self) -> list[int]:
        return [row[0] for row in await self._db.read("SELECT id FROM tables WHERE thinking")]

    async def save(self, table: Table, changes: Changes) -> None:
        """A table with no id yet is given one. Raises `ChannelBusy`."""
        row, seats = _table_values(table), [_seat_values(seat) for seat in table.seats]

        def write(writer: Writer) -> None:
            _put_table(writer, table, row)
            _put_seats(writer, table, seats)
            _save_changes(writer, table, changes)

        await self._db.transact(write)
        table.stored = row, seats

    async def moves(self, table_id: int, after: int, through: int) -> list[Move]:
        rows = await self._db.read(
            f"""SELECT {", ".join(_MOVE)} FROM moves
            WHERE table_id = ? AND number > ? AND number <= ? ORDER BY number""",
            table_id,
            after,
            through,
        )
        return [Move(*row) for row in rows]

    async def scores(self, table_id: int) -> list[list[int]]:
        """The running scores at the start and after each move."""
        sql = "SELECT scores FROM moves WHERE table_id = ? AND scores NOT NULL ORDER BY number"
        return [from_json(scores) for (scores,) in await self._db.read(sql, table_id)]

    async def checkpoints(self, table_id: int) -> dict[int, bytes]:
        """Saved states, by the number of the last move in each."""
        sql = "SELECT number, state FROM checkpoints WHERE table_id = ?"
        return dict(await self._db.read(sql, table_id))


def _seat(row: Sequence[Any]) -> Seat:
    seat, preferences = Seat(*row[: len(_SEAT)]), row[len(_SEAT) :]
    if preferences[0] is not None:
        seat.preferences = Preferences(*preferences)
    return seat


def _put_table(writer: Writer, table: Table, row: Row) -> None:
    """Only the columns that changed, since SQLite rewrites the index of each that is set."""
    try:
        if not table.id:
            table.id = writer.execute(_CREATE, row).lastrowid or 0
            return
        columns = zip(_TABLE, table.stored[0], row, strict=True)
        if changed := {column: new for column, old, new in columns if new != old}:
            sets = ", ".join(f"{column} = ?" for column in changed)
            writer.execute(f"UPDATE tables SET {sets} WHERE id = ?", (*changed.values(), table.id))
    except sqlite3.IntegrityError as error:
        if error.sqlite_errorname == "SQLITE_CONSTRAINT_UNIQUE":
            raise ChannelBusy from error
        raise


def _put_seats(writer: Writer, table: Table, seats: list[Row]) -> None:
    for number, (old, new) in enumerate(zip_longest(table.stored[1], seats)):
        if new is None:
            writer.execute("DELETE FROM seats WHERE table_id = ? AND seat = ?", (table.id, number))
        elif new != old:
            writer.execute(_PUT_SEAT, (table.id, number, *new))


def _save_changes(writer: Writer, table: Table, changes: Changes) -> None:
    if changes.moves:
        writer.executemany(_ADD_MOVE, [(table.id, *_move_values(m)) for m in changes.moves])
    if changes.undone:
        undone = [(table.id, number) for number in changes.undone]
        writer.executemany("DELETE FROM moves WHERE table_id = ? AND number = ?", undone)
        writer.execute("DELETE FROM checkpoints WHERE table_id = ? AND number >= ?", undone[0])
    if table.over:
        writer.execute(_PRUNE, (table.id, 0))
    elif changes.checkpoint:
        checkpoint = (table.id, table.last_move, table.state)
        writer.execute("INSERT INTO checkpoints VALUES (?, ?, ?)", checkpoint)
        writer.execute(_PRUNE, (table.id, 2))
    if changes.finishes:
        results.note(writer, table, changes.finishes)
    if changes.due:
        writer.executemany(_MARK_DUE, [(table.id, *post) for post in changes.due])
