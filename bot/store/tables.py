"""Tables, their seats and their moves."""

import sqlite3
from collections.abc import Sequence
from dataclasses import fields
from itertools import zip_longest
from operator import attrgetter
from typing import Any

from pydantic_core import from_json

from bot.store import notices, searches
from bot.store.base import Store, columns_of, into
from bot.store.database import Writer
from bot.store.people import PREFERENCES, Person, Preferences, save_names
from bot.store.rows import (
    NO_SERVER,
    Attendance,
    Changes,
    Move,
    Reminders,
    Row,
    Seat,
    Seen,
    TableRow,
    Turn,
)
from bot.store.times import BotTime
from bot.store.tournament import results
from engine.tournament.scoring import Finish

GAMES_PER_SERVER = 500
GAMES_PER_USER = 50


_RENAMED = {
    "game_key": "game",
    "saved_options": "options",
    "card_hash": "cards",
    "saved_state": "state",
}
_TABLE_FIELDS = columns_of(TableRow, "id", "seats", "finishes", "stored")
_TABLE = [_RENAMED.get(name, name) for name in _TABLE_FIELDS]
_table_values = attrgetter(*_TABLE_FIELDS)

# A seat's parts share its row. `user_id` is indexed, and is only who sits there now.
_PARTS = {"seen": Seen, "turn": Turn, "reminders": Reminders, "attendance": Attendance}
_OWN = columns_of(Seat, "person", "preferences", *_PARTS)
_PATHS = _OWN + [f"{part}.{name}" for part, cls in _PARTS.items() for name in columns_of(cls)]
_SEAT = ["person_id", "user_id", *(path.rpartition(".")[2] for path in _PATHS)]
_seat_values = attrgetter("user_id", *_PATHS)
_PART_SIZES = [(cls, len(fields(cls))) for cls in _PARTS.values()]

_MOVE = columns_of(Move)
_move_values = attrgetter(*_MOVE)

OPEN = "status IN ('lobby', 'playing')"
_GET_TABLE = f"SELECT {', '.join(_TABLE)} FROM tables WHERE id = ?"
_GET_SEATS = f"""
    SELECT name, username, seats.{", seats.".join(_SEAT)}, {", ".join(PREFERENCES)} FROM seats
    LEFT JOIN names ON names.user_id = person_id AND guild_id = ?2
    LEFT JOIN preferences ON user = seats.user_id
    WHERE table_id = ?1 ORDER BY seat"""
_GET_FINISHES = """
    SELECT rank, score, forfeit FROM results JOIN finishes ON result_id = id
    WHERE table_id = ? ORDER BY seat"""
_CREATE = "INSERT " + into("tables", ["id", *_TABLE])
_PUT_SEAT = "REPLACE " + into("seats", ["table_id", "seat", *_SEAT])
_ADD_MOVE = "INSERT " + into("moves", ["table_id", *_MOVE])
_MARK_DUE = """
    INSERT INTO posts (table_id, kind, recipient) VALUES (?, ?, ?)
    ON CONFLICT DO UPDATE SET due = due + 1"""
_PRUNE = """
    DELETE FROM checkpoints WHERE table_id = ?1 AND number NOT IN (
        SELECT number FROM checkpoints WHERE table_id = ?1 ORDER BY number DESC LIMIT ?2)"""
_COUNT_OPEN = f"SELECT count(*) FROM tables WHERE {OPEN}"
# An event has its own cap, and must not use up its server's.
_COUNT_ON_SERVER = f"{_COUNT_OPEN} AND guild_id = ? AND event_id IS NULL"
_COUNT_SEATED = f"""
    SELECT count(*) FROM seats JOIN tables ON id = table_id
    WHERE user_id = ? AND NOT invited AND purpose IS NULL AND {OPEN}"""


class Conflict(Exception):
    """A save that would break a limit. Nothing was written."""


class ChannelTaken(Conflict): ...


class ServerLimit(Conflict): ...


class UserLimit(Conflict): ...


class Tables(Store):
    async def get(self, table_id: int) -> TableRow | None:
        # Or a save in between would pair an old position with its seats' new decision numbers.
        with self._db.snapshot():
            rows = await self._db.find(_GET_TABLE, table_id)
            if not rows:
                return None
            table = TableRow(table_id, *rows[0])
            seats = await self._db.find(_GET_SEATS, table_id, table.guild_id)
        table.seats = [_seat(row) for row in seats]
        table.stored = rows[0], [row[2 : 2 + len(_SEAT)] for row in seats]
        if table.decided:
            finishes = await self._db.find(_GET_FINISHES, table_id)
            table.finishes = [Finish(rank, score, bool(out)) for rank, score, out in finishes]
        return table

    async def latest_in(self, channel_id: int) -> int | None:
        """The channel's open table, or else its newest."""
        return await self._value(
            f"""SELECT coalesce(
                (SELECT id FROM tables WHERE channel_id = ?1 AND {OPEN}),
                (SELECT max(id) FROM tables WHERE channel_id = ?1))""",
            channel_id,
        )

    async def listed(
        self, user_id: int, limit: int, channel_id: int | None = None, *, over: bool = False
    ) -> list[int]:
        """A user's tables and a channel's: those that have waited longest for the user first.

        A private table keeps nobody else waiting, so it follows the others that wait.
        """
        return await self._column(
            f"""
            SELECT id, coalesce(
                status = 'playing' AND paused_at IS NULL AND waited AND NOT standin, 0) AS wanted
            FROM tables LEFT JOIN seats ON table_id = id AND user_id = ?1
            WHERE id IN (
                SELECT table_id FROM seats WHERE user_id = ?1
                UNION SELECT id FROM tables WHERE channel_id = ?2
            ) AND ({OPEN} OR status = 'shelved' OR (?4 AND state IS NOT NULL))
            ORDER BY wanted DESC, wanted AND purpose NOT NULL, wanted * called_at,
                {OPEN} DESC, status = 'shelved' DESC, id DESC
            LIMIT ?3""",
            user_id,
            channel_id,
            limit,
            over,
        )

    async def private(self, user_id: int, game: str, purpose: str | None) -> list[int]:
        """A user's private tables of one kind that are not over."""
        return await self._column(
            f"""SELECT id FROM seats CROSS JOIN tables ON id = table_id WHERE user_id = ?
            AND game = ? AND purpose = ? AND ({OPEN} OR status = 'shelved')""",
            user_id,
            game,
            purpose,
        )

    async def count_open(self, guild_id: int | None = None) -> int:
        query = (_COUNT_ON_SERVER, guild_id) if guild_id else (_COUNT_OPEN,)
        [(count,)] = await self._db.read(*query)
        return int(count)

    async def count_seated(self, user_id: int) -> int:
        [(count,)] = await self._db.read(_COUNT_SEATED, user_id)
        return int(count)

    async def timers_due(self, now: BotTime) -> list[int]:
        return await self._column("SELECT id FROM tables WHERE alarm <= ?", now)

    async def next_alarm(self, after: BotTime) -> BotTime | None:
        return await self._value("SELECT min(alarm) FROM tables WHERE alarm > ?", after)

    async def thinking(self) -> list[int]:
        return await self._column("SELECT id FROM tables WHERE thinking")

    async def save(self, table: TableRow, changes: Changes) -> None:
        """A table with no id yet is given one. Raises `Conflict`."""
        row = _table_values(table)
        seats = [(seat.person_id, *_seat_values(seat)) for seat in table.seats]

        def write(writer: Writer) -> None:
            _put_table(writer, table, row, changes)
            _put_seats(writer, table, seats)
            _check_limits(writer, table, changes)
            _save_changes(writer, table, changes)

        await self._db.transact(write)
        table.stored = row, seats

    async def moves(self, table_id: int, after: int, through: int, most: int = -1) -> list[Move]:
        """Oldest first. With `most`, only the latest of them."""
        read = self._db.find if most > 0 or through - after < 100 else self._db.read
        rows = await read(
            f"""SELECT {", ".join(_MOVE)} FROM moves
            WHERE table_id = ? AND number > ? AND number <= ? ORDER BY number DESC LIMIT ?""",
            table_id,
            after,
            through,
            most,
        )
        return [Move(*row) for row in reversed(rows)]

    async def scores(self, table_id: int) -> list[list[int]]:
        """The running scores at the start and after each move."""
        sql = "SELECT scores FROM moves WHERE table_id = ? AND scores NOT NULL ORDER BY number"
        return [from_json(scores) for (scores,) in await self._db.read(sql, table_id)]

    async def checkpoints(self, table_id: int) -> dict[int, bytes]:
        """Saved states, by the number of the last move in each."""
        sql = "SELECT number, state FROM checkpoints WHERE table_id = ?"
        return dict(await self._db.find(sql, table_id))


def about(table_id: int) -> str:
    """How a notice names a table."""
    return f"table {table_id}"


def _seat(row: Sequence[Any]) -> Seat:
    name, username, person_id = row[:3]
    start = 4 + len(_OWN)
    person = person_id and Person(person_id, name or "", username or "")
    values: list[Any] = [person, *row[4:start]]
    for cls, size in _PART_SIZES:
        values.append(cls(*row[start : start + size]))
        start += size
    values.append(Preferences() if row[start] is None else Preferences(*row[start:]))
    return Seat(*values)


def _put_table(writer: Writer, table: TableRow, row: Row, changes: Changes) -> None:
    """Sets only the columns that changed, since SQLite rewrites the index of each that is set."""
    try:
        if not table.stored[0]:
            table.id = writer.execute(_CREATE, (table.id or None, *row)).lastrowid or 0
            for notice in changes.notices.new:
                notice.about = about(table.id)
            return
        columns = zip(_TABLE, table.stored[0], row, strict=True)
        if changed := {column: new for column, old, new in columns if new != old}:
            sets = ", ".join(f"{column} = ?" for column in changed)
            writer.execute(f"UPDATE tables SET {sets} WHERE id = ?", (*changed.values(), table.id))
    except sqlite3.IntegrityError as error:
        if error.sqlite_errorname == "SQLITE_CONSTRAINT_UNIQUE":
            raise ChannelTaken from error
        raise


def _put_seats(writer: Writer, table: TableRow, seats: list[Row]) -> None:
    for number, (old, new) in enumerate(zip_longest(table.stored[1], seats)):
        if new is None:
            writer.execute("DELETE FROM seats WHERE table_id = ? AND seat = ?", (table.id, number))
        elif new != old:
            writer.execute(_PUT_SEAT, (table.id, number, *new))


def _check_limits(writer: Writer, table: TableRow, changes: Changes) -> None:
    """Inside the transaction, so that simultaneous commands cannot pass a limit together."""
    if changes.opened and table.guild_id != NO_SERVER:
        [(count,)] = writer.execute(_COUNT_ON_SERVER, (table.guild_id,))
        if count > GAMES_PER_SERVER:
            raise ServerLimit
    for user_id in changes.seated:
        [(count,)] = writer.execute(_COUNT_SEATED, (user_id,))
        if count > GAMES_PER_USER:
            raise UserLimit


def _save_changes(writer: Writer, table: TableRow, changes: Changes) -> None:
    if changes.names:
        save_names(writer, table.guild_id, changes.names)
    if changes.moves:
        writer.executemany(_ADD_MOVE, [(table.id, *_move_values(m)) for m in changes.moves])
    if changes.undone:
        undone = [(table.id, number) for number in changes.undone]
        writer.executemany("DELETE FROM moves WHERE table_id = ? AND number = ?", undone)
        writer.execute("DELETE FROM checkpoints WHERE table_id = ? AND number >= ?", undone[0])
    if table.over:
        writer.execute(_PRUNE, (table.id, 0))
    elif changes.checkpoint:
        checkpoint = (table.id, table.last_move, table.saved_state)
        writer.execute("INSERT INTO checkpoints VALUES (?, ?, ?)", checkpoint)
        # An undo reaches into the wait before this one, or past a turn or two of each computer.
        writer.execute(_PRUNE, (table.id, 2 + 2 * sum(bool(seat.level) for seat in table.seats)))
    if changes.result:
        results.note(writer, table, rated=changes.rated_result)
    if changes.due:
        writer.executemany(_MARK_DUE, [(table.id, *post) for post in changes.due])
    searches.note_table(writer, table, changes)
    notices.save(writer, changes.notices)
