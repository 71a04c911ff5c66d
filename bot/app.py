"""The client: its connection to Discord, and the wiring between its parts."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta

import discord
from discord import app_commands

from bot import commands
from bot.chores import Chores
from bot.commands.finding import PERMISSIONS
from bot.host.host import Host
from bot.monitor import Monitor
from bot.pacing import pacing
from bot.settings import Settings
from bot.store.database import Database, StorageError
from bot.ui.door import Door
from bot.ui.router import route

log = logging.getLogger(__name__)

TOO_MANY_NEW_COMMANDS = 30034
CLOSING_SECONDS = 4  # for answers, then for posts; Docker allows ten in all


class Camphost(discord.Client):
    def __init__(self, settings: Settings, shard_count: int | None = None) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            # Or a few channels that must wait for minutes would hold all of delivery's slots.
            max_ratelimit_timeout=30,
            http_trace=pacing(),
            shard_count=shard_count,
        )
        self.settings = settings
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self._online = True
        self._monitor: Monitor | None = None
        self.door = Door()

    async def setup_hook(self) -> None:
        self._db = await Database.open(self.settings.database)
        self.host = Host(
            self._db,
            lambda: discord.utils.utcnow(),  # a simulated Discord swaps in its own clock
            lambda saved: self._chores.follow(saved),
            lambda event_id: self._chores.events.wake(event_id),
        )
        self._chores = Chores(
            self,
            self.host,
            self.settings,
            self.door.right_of_way,
            lambda: self._online,
            self._close_up,
        )
        await self.host.uptime.come_back(self.host.now())
        self._chores.start()
        if port := self.settings.camphost_monitor_port:
            self._monitor = Monitor(self.host.tables, self.host.posts, self._ailment)
            await self._monitor.start(self.settings.camphost_monitor_host, port)
        commands.register(self.tree, self.host)
        await self._sync_commands()
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Commands are registered. Add the bot to a server with %s", invite)

    async def _sync_commands(self) -> None:
        while True:
            try:
                await self.tree.sync()
            except discord.RateLimited as error:
                await asyncio.sleep(error.retry_after)
                continue
            except discord.HTTPException as error:
                if error.code != TOO_MANY_NEW_COMMANDS:
                    raise
                log.warning("Discord takes no new commands today. Restart tomorrow to add them")
            return

    async def _ailment(self) -> str | None:
        if not (self._online and self.is_ready()):
            return "not connected to Discord"
        try:
            await self.host.uptime.beat(self.host.now())
        except StorageError:
            return "the database cannot be written"
        return self._chores.backups.problem

    async def on_answered(self, seconds: float, outcome: str) -> None:
        if self._monitor:
            self._monitor.answers.labels(outcome).observe(seconds)

    async def _close_up(self) -> None:
        if self._monitor:
            await self._monitor.stop()
        self.host.quick_work.close()
        self.host.long_work.close()
        with suppress(StorageError):
            await self.on_disconnect()
        await self._db.close()

    async def on_disconnect(self) -> None:
        """Nobody can play until Discord is back, so the clocks stop as if the bot were down."""
        if self._online:
            self._online = False
            await self.host.uptime.beat(self.host.now())

    async def on_connect(self) -> None:
        if not self._online:
            try:
                await self.host.uptime.come_back(self.host.now())
            finally:
                self._online = True
                self._chores.sweep_in(timedelta())

    async def on_resumed(self) -> None:
        await self.on_connect()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await route(self.host, interaction)

    async def on_visit(self, table_id: int, user_id: int) -> None:
        self._chores.panels.forget(table_id, user_id)

    async def on_waiting_panel(
        self, interaction: discord.Interaction, table_id: int, decision: int
    ) -> None:
        self._chores.panels.add(interaction, table_id, decision)
        self._chores.posting.wake(table_id)  # the turn may have come round meanwhile

    async def close(self) -> None:
        if hasattr(self, "_chores") and self._chores.running:  # or it never got that far
            await self.door.close(CLOSING_SECONDS)
            await self._chores.stop(CLOSING_SECONDS)
        await super().close()


class ShardedCamphost(Camphost, discord.AutoShardedClient):
    """All servers share one clock, so it runs only while every shard is connected."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings, settings.camphost_shards)
        self._down = set(range(settings.camphost_shards))
        self._online = False  # shards connect five seconds apart

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._down.add(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._down.discard(shard_id)
        await self.on_connect()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_connect(self) -> None:
        if not self._down:
            try:
                await super().on_connect()
            finally:
                self._online = not self._down  # another may have dropped meanwhile


def create_bot() -> Camphost:
    """The unstarted client, set up from the environment."""
    settings = Settings()
    return ShardedCamphost(settings) if settings.camphost_shards > 1 else Camphost(settings)
