"""simcord in real time.

Made for tests, it freezes the clock and holds each click until all of the bot's tasks are idle.
Here the bot's tasks and timers are left to the event loop, as they are on Discord.
"""

import asyncio
from contextlib import nullcontext
from datetime import UTC, datetime
from itertools import count
from typing import Any

import discord
from simcord import Env
from simcord._clock import Clock
from simcord.backend import Backend
from simcord.backend.models import Interaction, Message
from simcord.components import walk_components

PATIENCE = 60  # seconds


class WallClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)


class LiveBackend(Backend):
    def __init__(self) -> None:
        super().__init__(clock=WallClock())
        self.bot_user.name = "Camphost"
        self._component_ids = count(1000)

    def edit_message(self, *args: Any, **kwargs: Any) -> Message:
        """An edit resets a message's menus. The page would keep each one's choice, by its id."""
        message = super().edit_message(*args, **kwargs)
        for component in walk_components(message.components):
            if "placeholder" in component:
                component["id"] = next(self._component_ids)
        return message


class LiveEnv(Env):
    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot)
        self.backend = LiveBackend()
        self._asked: list[Interaction] = []
        self._register_dispatch_observer(self._on_interaction)

    def _on_interaction(self, interaction: Interaction) -> None:
        # The page is drawn in the bot's own process, so a slow answer may be no fault of the bot.
        interaction.initial_response_deadline = None
        self._asked.append(interaction)

    def _bot_scope(self) -> Any:
        return nullcontext()

    async def _settle_internal(self, **_: Any) -> None:
        """Waits for the answer to a click, and not for the posts and moves that follow it."""
        asked, self._asked = self._asked, []
        async with asyncio.timeout(PATIENCE):
            while any(each.loading or not each.responded for each in asked):  # noqa: ASYNC110
                await asyncio.sleep(0.005)
