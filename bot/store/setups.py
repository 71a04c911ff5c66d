"""A server's settings, and what the bot keeps posted there."""

from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.store.base import Store
from bot.store.database import Writer
from bot.store.rows import Pace
from bot.store.times import BotTime


@dataclass(slots=True)
class Setup:
    """What `/server setup` chooses."""

    channels: list[int] = field(default_factory=list)  # where games are played; none is anywhere
    threads: bool = False  # every game gets one; otherwise only those in a busy channel
    starters: list[int] = field(default_factory=list)  # roles; none is everyone
    pace: Pace | None = None
    options: dict[str, dict[str, str]] = field(default_factory=dict)  # by game
    call_role: int | None = None
    results_channel: int | None = None
    language: str | None = None


class PostedHome(NamedTuple):
    channel_id: int
    message_id: int
    digest: str


@cache
def _setups() -> TypeAdapter[Setup]:
    return TypeAdapter(Setup)


class Setups(Store):
    async def _update(self, guild_id: int, change: str, *values: object, only: str = "1") -> bool:
        """Changes a server's row if the condition `only` holds, and says whether it did."""

        def write(writer: Writer) -> bool:
            writer.execute("INSERT OR IGNORE INTO setups (guild_id) VALUES (?)", (guild_id,))
            sql = f"UPDATE setups SET {change} WHERE guild_id = ?1 AND ({only})"
            return bool(writer.execute(sql, (guild_id, *values)).rowcount)  # ?1 is the server

        return await self._db.transact(write)

    async def setup(self, guild_id: int) -> Setup:
        rows = await self._db.find("SELECT settings FROM setups WHERE guild_id = ?", guild_id)
        return _setups().validate_json(rows[0][0]) if rows else Setup()

    async def save_setup(self, guild_id: int, setup: Setup) -> None:
        """Saves the settings. A new results channel gets only the results from now on."""
        await self._update(
            guild_id,
            """settings = ?2, last_result = CASE WHEN ?3 THEN
                coalesce(last_result, (SELECT max(id) FROM results), 0) END""",
            _setups().dump_json(setup),
            setup.results_channel is not None,
        )

    async def claim_welcome(self, guild_id: int) -> bool:
        """True only the first time, so that a server is welcomed once."""
        return await self._update(guild_id, "welcomed = 1", only="NOT welcomed")

    async def called_at(self, guild_id: int) -> BotTime | None:
        return await self._value("SELECT called_at FROM setups WHERE guild_id = ?", guild_id)

    async def note_call(self, guild_id: int, at: BotTime | None) -> None:
        await self._update(guild_id, "called_at = ?2", at)

    async def home(self, guild_id: int) -> PostedHome | None:
        sql = """SELECT home_channel, home_message, home_digest FROM setups
            WHERE guild_id = ? AND home_message NOT NULL"""
        return await self._row(PostedHome, sql, guild_id)

    async def set_home(self, guild_id: int, home: PostedHome) -> None:
        await self._update(
            guild_id, "home_channel = ?2, home_message = ?3, home_digest = ?4", *home
        )

    async def note_home_edited(self, guild_id: int, message_id: int, digest: str) -> None:
        await self._update(
            guild_id, "home_digest = ?2", digest, message_id, only="home_message = ?3"
        )

    async def note_home_gone(self, guild_id: int, message_id: int) -> None:
        await self._update(guild_id, "home_message = NULL", message_id, only="home_message = ?2")

    async def results_owed(self, guild_id: int) -> list[tuple[int, int]]:
        """The id and table of each result that the results channel has yet to get."""
        return await self._db.find(
            """SELECT id, table_id FROM setups CROSS JOIN results ON id > last_result
            WHERE setups.guild_id = ?1 AND results.guild_id = ?1 ORDER BY id""",
            guild_id,
        )

    async def note_result_posted(self, guild_id: int, result_id: int) -> None:
        await self._update(guild_id, "last_result = ?2", result_id, only="last_result < ?2")

    async def with_work(self) -> list[int]:
        """The servers that have searches, a posted home or a results channel."""
        return await self._column(
            """SELECT guild_id FROM searches UNION SELECT guild_id FROM setups
            WHERE home_message NOT NULL OR last_result NOT NULL"""
        )
