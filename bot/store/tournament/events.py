"""Events, and who may run them. An event is owed work while its `due` is past its `done`."""

import sqlite3
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.store import notices
from bot.store.base import Store
from bot.store.database import Writer
from bot.store.people import People, save_names, stored_id
from bot.store.tables import ChannelTaken
from bot.store.times import BotTime
from bot.store.tournament import results
from bot.store.tournament.rows import Event, EventChanges, LogRow
from engine.tournament.scoring import Finish


@dataclass(frozen=True, slots=True)
class Opened:
    """The table of a match."""

    table_id: int
    channel_id: int
    finishes: list[Finish]  # none until it is decided


class OpenEvent(NamedTuple):
    id: int
    channel_id: int
    name: str
    game: str


class Title(NamedTuple):
    id: int
    channel_id: int
    open: bool
    name: str
    season: int  # 0 for a cup


@cache
def _documents() -> TypeAdapter[Event]:
    return TypeAdapter(Event)


def about(event_id: int) -> str:
    """How a notice names an event."""
    return f"event {event_id}"


def _put(writer: Writer, event_id: int | None, event: Event) -> int:
    try:
        [(saved,)] = writer.execute(
            """INSERT INTO events (id, guild_id, league, channel_id, open, body)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id)
            DO UPDATE SET channel_id = ?4, open = ?5, body = ?6, due = due + 1 RETURNING id""",
            (
                event_id,
                event.guild_id,
                event.season is not None,
                event.channel_id,
                event.open,
                _documents().dump_json(event),
            ),
        )
    except sqlite3.IntegrityError as error:
        raise ChannelTaken from error
    return int(saved)


class Events(Store):
    async def get(self, event_id: int) -> Event | None:
        rows = await self._db.find("SELECT guild_id, body FROM events WHERE id = ?", event_id)
        if not rows:
            return None
        [(guild_id, body)] = rows
        people = await People(self._db).named_in(guild_id, [body])
        return _documents().validate_json(body, context=people)

    async def in_channel(self, channel_id: int) -> list[int]:
        """A channel's open events, newest first, or else its latest."""
        sql = "SELECT id, open FROM events WHERE channel_id = ? ORDER BY open DESC, id DESC LIMIT 2"
        rows = await self._db.find(sql, channel_id)
        return [event_id for n, (event_id, is_open) in enumerate(rows) if is_open or not n]

    async def open_in(self, channel_id: int, *, league: bool) -> int | None:
        sql = "SELECT id FROM events WHERE channel_id = ? AND league = ? AND open"
        return await self._value(sql, channel_id, league)

    async def titles(self, guild_id: int) -> list[Title]:
        """A server's open events, and then its latest."""
        rows = await self._db.read(
            """SELECT id, channel_id, open, json_extract(CAST(body AS TEXT), '$.terms.name'),
                coalesce(json_array_length(CAST(body AS TEXT), '$.season.earlier') + 1, 0)
            FROM events WHERE guild_id = ? ORDER BY open DESC, id DESC LIMIT 200""",
            guild_id,
        )
        return [Title(*row) for row in rows]

    async def joinable(self, guild_id: int, besides_user: int) -> list[OpenEvent]:
        """A server's events that take entrants, besides those that the user is in."""
        rows = await self._db.read(
            """SELECT id, channel_id, json_extract(text, '$.terms.name'),
                json_extract(text, '$.terms.game')
            FROM (SELECT *, CAST(body AS TEXT) AS text FROM events WHERE guild_id = ? AND open)
            WHERE NOT instr(text, ?) AND (json_extract(text, '$.stage') IN ('sign-up', 'check-in')
                OR (league AND NOT json_extract(text, '$.season.last')))
            ORDER BY id""",
            guild_id,
            stored_id(besides_user),
        )
        return [OpenEvent(*row) for row in rows]

    async def name(self, event_id: int) -> str:
        sql = "SELECT json_extract(CAST(body AS TEXT), '$.terms.name') FROM events WHERE id = ?"
        return str((await self._column(sql, event_id))[0])

    async def naming(self, user_id: int) -> list[int]:
        """The events that refer to a user."""
        sql = "SELECT id FROM events WHERE instr(CAST(body AS TEXT), ?)"
        return await self._column(sql, stored_id(user_id))

    async def of_thread(self, channel_id: int) -> int | None:
        return await self._value(
            "SELECT max(event_id) FROM tables WHERE channel_id = ?", channel_id
        )

    async def server_of(self, event_id: int) -> int | None:
        return await self._value("SELECT guild_id FROM events WHERE id = ?", event_id)

    async def opened(self, event_id: int) -> dict[int, Opened]:
        """The tables that an event has opened, by match."""
        rows = await self._db.read(
            """SELECT match, tables.id, channel_id, rank, score, forfeit FROM tables
            LEFT JOIN results ON table_id = tables.id LEFT JOIN finishes ON result_id = results.id
            WHERE event_id = ? ORDER BY match, seat""",
            event_id,
        )
        found: dict[int, Opened] = {}
        for match, table_id, channel_id, rank, score, forfeit in rows:
            table = found.setdefault(match, Opened(table_id, channel_id, []))
            if rank is not None:
                table.finishes.append(Finish(rank, score, bool(forfeit)))
        return found

    async def log(self, event_id: int, start: int, stop: int) -> list[LogRow]:
        rows = await self._db.find(
            """SELECT number, at, entry FROM event_log
            WHERE event_id = ? AND number >= ? AND number < ? ORDER BY number""",
            event_id,
            start,
            stop,
        )
        return [LogRow(*row) for row in rows]

    async def save(self, event_id: int | None, event: Event, changes: EventChanges) -> list[int]:
        """Returns the event's id, and any next season's. Raises `ChannelTaken`."""

        def write(writer: Writer) -> list[int]:
            saved = _put(writer, event_id, event)
            rows = [(saved, *row) for row in changes.log]
            writer.executemany("INSERT INTO event_log VALUES (?, ?, ?, ?)", rows)
            save_names(writer, event.guild_id, changes.names)
            for table_id, finishes in changes.corrected.items():
                results.correct(writer, table_id, finishes)
            notices.save(writer, changes.notices)
            following = changes.next_season
            return [saved, _put(writer, None, following)] if following else [saved]

        return await self._db.transact(write)

    async def due(self, event_id: int) -> int:
        return await self._value("SELECT due FROM events WHERE id = ?", event_id) or 0

    async def settle(self, event_id: int, due: int, alarm: BotTime | None) -> None:
        sql = "UPDATE events SET done = ?, alarm = ? WHERE id = ?"
        await self._db.write(sql, due, alarm, event_id)

    async def owed(self, now: BotTime) -> list[int]:
        sql = "SELECT id FROM events WHERE due > done UNION SELECT id FROM events WHERE alarm <= ?"
        return await self._column(sql, now)

    async def next_alarm(self, after: BotTime) -> BotTime | None:
        return await self._value("SELECT min(alarm) FROM events WHERE alarm > ?", after)

    async def organiser_role(self, guild_id: int) -> int | None:
        sql = "SELECT role_id FROM organiser_roles WHERE guild_id = ?"
        return await self._value(sql, guild_id)

    async def set_organiser_role(self, guild_id: int, role_id: int | None) -> None:
        if role_id is None:
            await self._db.write("DELETE FROM organiser_roles WHERE guild_id = ?", guild_id)
        else:
            await self._db.write("REPLACE INTO organiser_roles VALUES (?, ?)", guild_id, role_id)
