"""People: the one place that holds their names, and their settings."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass, field
from datetime import UTC, datetime, tzinfo
from typing import Any, TypeAlias
from zoneinfo import ZoneInfo

from pydantic_core import CoreSchema, core_schema

from bot.store.base import Store, columns_of, into
from bot.store.database import Writer
from bot.store.times import WallTime

FIRST_ALIAS = 2**62  # user ids from here up stand for people who have been erased
_STORED_ID = re.compile(rb'\{"user":([0-9]+)\}')


@dataclass(frozen=True, slots=True)
class Person:
    """Someone as one server knows them. An erased person has no name.

    In a JSON document only the id is stored. Loading takes `People.named_in` as its context.
    """

    id: int
    name: str = field(default="", compare=False)
    username: str = field(default="", compare=False)
    locale: str | None = field(default=None, compare=False, kw_only=True)  # saved, but not loaded

    @property
    def erased(self) -> bool:
        return self.id >= FIRST_ALIAS

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(
            lambda data, info: (info.context or {}).get(data["user"]) or Person(data["user"]),
            serialization=core_schema.plain_serializer_function_ser_schema(
                lambda person: {"user": person.id}
            ),
        )


ById: TypeAlias = Mapping[int, Person]


@dataclass(slots=True)
class Preferences:
    """One person's settings, for all their games."""

    by_dm: bool = False  # notices; otherwise they are mentions
    zone: str = "UTC"  # an IANA name, or an offset such as "UTC+02:00"
    quiet_from: int | None = None  # minutes after midnight
    quiet_until: int | None = None
    vacation_until: WallTime = field(default=WallTime(0))
    text_only: bool = False  # descriptions in place of pictures
    cards_dm: bool = True
    digest_at: int | None = None  # minutes after midnight
    language: str | None = None  # None follows their Discord's

    @property
    def tz(self) -> tzinfo:
        if self.zone.startswith(("UTC+", "UTC-")):
            return datetime.strptime(self.zone[3:], "%z").tzinfo or UTC
        return ZoneInfo(self.zone)


PREFERENCES = columns_of(Preferences)


def stored_id(user_id: int) -> str:
    """How a JSON document refers to someone."""
    return f'{{"user":{user_id}}}'


def save_names(writer: Writer, guild_id: int, people: Iterable[Person]) -> None:
    writer.executemany(
        """INSERT INTO names (user_id, guild_id, name, username, locale) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET name = excluded.name, username = excluded.username,
            locale = coalesce(excluded.locale, locale)""",
        [(p.id, guild_id, p.name, p.username, p.locale) for p in people if p.name],
    )


class People(Store):
    async def named(self, guild_id: int, ids: Iterable[int]) -> dict[int, Person]:
        rows = await self._db.find(
            """SELECT user_id, name, username FROM json_each(?) CROSS JOIN names
            ON user_id = value AND guild_id = ?""",
            json.dumps(list(ids)),
            guild_id,
        )
        return {row[0]: Person(*row) for row in rows}

    async def named_in(self, guild_id: int, documents: Iterable[bytes]) -> dict[int, Person]:
        """Everyone whom some JSON documents refer to."""
        ids = {int(found) for document in documents for found in _STORED_ID.findall(document)}
        return await self.named(guild_id, ids) if ids else {}

    async def refresh(self, guild_id: int, person: Person) -> None:
        """Updates a known person's name on one server, and their username and language on all."""
        key, now = (person.id, guild_id), (person.name, person.username, person.locale)
        which = "WHERE user_id = ? AND guild_id = ?"
        rows = await self._db.find(f"SELECT name, username, locale FROM names {which}", *key)
        if rows and rows[0] != now:
            await self._db.write(
                """UPDATE names SET name = iif(guild_id = ?5, ?1, name), username = ?2, locale = ?3
                WHERE user_id = ?4""",
                *now,
                *key,
            )

    async def remember(self, guild_id: int, person: Person) -> None:
        """Saves someone's name on a server that does not know them yet."""
        if not await self.named(guild_id, [person.id]):
            await self._db.transact(lambda writer: save_names(writer, guild_id, [person]))

    async def locale(self, user_id: int) -> str | None:
        """The language that they chose, or else their Discord's, if either is known."""
        return await self._value(
            """SELECT coalesce((SELECT language FROM preferences WHERE user = ?1),
                (SELECT max(locale) FROM names WHERE user_id = ?1))""",
            user_id,
        )

    async def preferences(self, user_id: int) -> Preferences:
        sql = f"SELECT {', '.join(PREFERENCES)} FROM preferences WHERE user = ?"
        return await self._row(Preferences, sql, user_id) or Preferences()

    async def set_preferences(self, user_id: int, preferences: Preferences) -> None:
        sql = f"REPLACE {into('preferences', ['user', *PREFERENCES])}"
        await self._db.write(sql, user_id, *astuple(preferences))

    async def dm_channel(self, user_id: int) -> int | None:
        return await self._value("SELECT channel_id FROM dm_channels WHERE user = ?", user_id)

    async def set_dm_channel(self, user_id: int, channel_id: int) -> None:
        await self._db.write("REPLACE INTO dm_channels VALUES (?, ?)", user_id, channel_id)
