"""Direct messages. Discord blocks a bot that opens many at once, so new ones are paced."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.core.core import Core
from bot.discord.errors import Code, is_temporary
from bot.store.times import HOUR, MINUTE, SECOND, BotTime

T = TypeVar("T")

BURST, GAP = 6, 10 * SECOND  # a full table at once, and then one at a time
BACK_OFF = {Code.DMS_TOO_FAST: 10 * MINUTE, Code.QUARANTINED: 6 * HOUR}


class DMRefused(Exception):
    """It is not worth trying again soon."""


class NotYet(Exception):
    def __init__(self, wait: int) -> None:
        self.wait = wait


class DirectMessages:
    def __init__(self, client: discord.Client, core: Core) -> None:
        self._client, self._core = client, core
        self._paced_until = self._refused_until = BotTime(0)

    async def put(
        self, user_id: int, send: Callable[[discord.PartialMessageable], Awaitable[T]]
    ) -> T:
        """Raises `DMRefused`, or `NotYet` if their DM must wait its turn to be opened."""
        try:
            channel_id = await self._core.people.dm_channel(user_id) or await self._open(user_id)
            return await send(self._client.get_partial_messageable(channel_id))
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            if error.code in BACK_OFF:
                self._refused_until = self._core.clock.bot_time() + BACK_OFF[Code(error.code)]
            raise DMRefused from error

    async def _open(self, user_id: int) -> int:
        now = self._core.clock.bot_time()
        if now < self._refused_until:
            raise DMRefused
        backlog = max(0, self._paced_until - now)
        if backlog > (BURST - 1) * GAP:
            raise NotYet(backlog - (BURST - 1) * GAP)
        self._paced_until = now + backlog + GAP
        channel = await self._client.create_dm(discord.Object(user_id))
        await self._core.people.set_dm_channel(user_id, channel.id)
        return channel.id
