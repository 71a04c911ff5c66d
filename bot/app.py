"""Wires the parts together, and starts and stops them."""

import asyncio
import logging
from contextlib import AsyncExitStack, suppress

import discord

from bot.core.clock import Clock, Outage
from bot.core.core import Core
from bot.core.tournament import progress
from bot.discord.client import Client
from bot.discord.handlers import tree
from bot.discord.handlers.responder import Responder
from bot.discord.outbox.panels import OpenPanels
from bot.discord.outbox.servers import welcome
from bot.discord.permissions import PERMISSIONS
from bot.jobs.scheduler import Scheduler
from bot.monitor import Monitor
from bot.settings import Settings
from bot.store.backups import DailyBackups
from bot.store.database import Database, StorageError
from bot.store.uptime import Uptime
from render.text import catalogue, languages

log = logging.getLogger(__name__)

CLOSING_SECONDS = 4  # for answers, then for posts; Docker allows ten in all
FOR_EVER = 10**9  # seconds


class Camphost(Client):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings.camphost_shards if settings.camphost_shards > 1 else None)
        self.settings = settings
        self._backups = DailyBackups(settings.database, settings.camphost_backups)
        self._running: asyncio.Task[None] | None = None
        self.failure: asyncio.Task[None] | None = None  # set if it closed itself

    async def setup_hook(self) -> None:
        async with AsyncExitStack() as opened:
            db = await Database.open(self.settings.database)
            opened.push_async_callback(db.close)
            resume_at, _ = await Uptime(db).last_saved()
            # Through the module, since a simulated Discord swaps in its own clock.
            self.core = Core(db, Clock(lambda: discord.utils.utcnow(), resume_at))
            opened.push_async_callback(self._close_core)
            self.core.clock.watch()
            if not self.connected:
                self.core.clock.stop(Outage.GATEWAY)
            panels = OpenPanels(self.core)
            self.responder = Responder(self.core, panels, self.priority)
            self.scheduler = Scheduler(self, self.core, panels, self._backups, self._give_up)
            opened.push_async_callback(self.scheduler.stop)
            if port := self.settings.camphost_monitor_port:
                monitor = Monitor(self.core.tables, self.core.posts, self._problem)
                await monitor.start(self.settings.camphost_monitor_host, port)
                opened.push_async_callback(monitor.stop)
                self.responder.on_answered = lambda s, how: monitor.answers.labels(how).observe(s)
            await asyncio.to_thread(lambda: [catalogue(code) for code in languages()])
            await tree.register(self.tree, self.responder)
            await self.core.save_clock()
            await self.scheduler.start()
            self._running = asyncio.create_task(_hold(opened.pop_all()))
        if wait := await self.sync_commands():
            self.scheduler.sync_commands_in(wait)
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Add the bot to a server with %s", invite)

    async def _close_core(self) -> None:
        self.core.quick_work.close()
        self.core.long_work.close()
        self.core.shared_work.pool.close()
        with suppress(StorageError):
            await self.core.save_clock()
        self.core.clock.close()

    def _give_up(self) -> None:
        """Closes the bot, so that whatever supervises it starts it again."""
        self.failure = asyncio.create_task(self.close())

    async def _problem(self) -> str | None:
        if not (self.connected and self.is_ready()):
            return "not connected to Discord"
        try:
            await self.core.save_clock()
        except StorageError:
            return "the database cannot be written"
        return self._backups.problem

    async def connection_changed(self) -> None:
        """Nobody can play until Discord is back, so the clocks stop."""
        if not self.connected:
            self.core.clock.stop(Outage.GATEWAY)
        elif self.core.clock.restart(Outage.GATEWAY):
            self.scheduler.sweep()

    async def on_ready(self) -> None:
        for guild_id in await self.core.servers.known():
            self.scheduler.servers.resume(guild_id)
        await self.scheduler.resume_matching()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.scheduler.servers.wake(guild.id)
        await welcome(self, self.core, guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.scheduler.removals.wake(guild.id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self.responder.click(interaction)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for event_id in await self.core.events.in_channel(channel.id):
            await progress.note_channel_gone(self.core, event_id, channel.id)

    async def close(self) -> None:
        if self._running and not self._running.done():
            await self.responder.close(CLOSING_SECONDS)
            await self.scheduler.stop(CLOSING_SECONDS)
            self._running.cancel()
            await asyncio.wait([self._running])
        await super().close()


async def _hold(opened: AsyncExitStack) -> None:
    """Closes everything when it is cancelled, whether by `close` or with all the bot's tasks."""
    async with opened:
        await asyncio.sleep(FOR_EVER)


class ShardedCamphost(Camphost, discord.AutoShardedClient):
    pass


def create_bot() -> Camphost:
    """The unstarted client, set up from the environment."""
    settings = Settings()
    return ShardedCamphost(settings) if settings.camphost_shards > 1 else Camphost(settings)
