"""The connection to Discord."""

import logging
from collections.abc import Awaitable
from typing import Final

import discord
from cachetools.func import ttl_cache
from discord import app_commands

from bot.discord.errors import FAILURES, Code, code_of, is_temporary
from bot.discord.priority import ClickPriority
from bot.discord.requests import Requests
from bot.logs import summary

log = logging.getLogger(__name__)

SYNC_RETRY = 10  # seconds
WEEK: Final = 10080  # minutes of silence before Discord archives a thread
PUBLIC_THREAD: Final = 11


class Client(discord.Client):
    """Calls `connection_changed` when it loses the gateway, and when it has it again."""

    def __init__(self, shard_count: int | None = None) -> None:
        self.requests, self.priority = Requests(), ClickPriority()
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=self.requests.trace,
            shard_count=shard_count,
        )
        # discord.py scans all its rate limits for each new one, and a busy host has thousands.
        seldom = ttl_cache(ttl=60)(self.http._try_clear_expired_ratelimits)
        self.http._try_clear_expired_ratelimits = seldom  # type: ignore[method-assign]
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        # All servers share one clock, so it runs only while every shard is connected.
        self._down: set[int | None] = set(range(shard_count or 0))

    @property
    def connected(self) -> bool:
        return not self._down

    async def connection_changed(self) -> None: ...

    async def sync_commands(self) -> float | None:
        """Returns how many seconds to wait before trying again, if it failed for now."""
        try:
            await self.tree.sync()
        except FAILURES as error:
            if code_of(error) == Code.TOO_MANY_NEW_COMMANDS:
                wait = 3600.0
            elif is_temporary(error):
                wait = getattr(error, "retry_after", SYNC_RETRY)
            else:
                raise
            log.warning("The commands are not updated yet, so the old serve: %s", summary(error))
            return wait
        return None

    async def open_thread(
        self, guild_id: int, channel_id: int, name: str, starter_id: int | None = None
    ) -> int:
        """Opens a public thread. Raises `discord.RateLimited` if the server must wait for one."""

        def request() -> Awaitable[object]:
            if starter_id:
                return self.http.start_thread_with_message(
                    channel_id, starter_id, name=name, auto_archive_duration=WEEK
                )
            return self.http.start_thread_without_message(
                channel_id, name=name, auto_archive_duration=WEEK, type=PUBLIC_THREAD
            )

        return await self.requests.open_thread(guild_id, request)

    async def on_shard_disconnect(self, shard_id: int | None) -> None:
        self._down.add(shard_id)
        await self.connection_changed()

    async def on_shard_connect(self, shard_id: int | None) -> None:
        self._down.discard(shard_id)
        await self.connection_changed()

    on_shard_resumed = on_shard_connect

    async def on_disconnect(self) -> None:
        if not isinstance(self, discord.AutoShardedClient):
            await self.on_shard_disconnect(None)

    async def on_connect(self) -> None:
        await self.on_shard_connect(None)

    on_resumed = on_connect
