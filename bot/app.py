"""The client, and the wiring between its parts."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta

import discord
from discord import app_commands

from bot import commands
from bot.alarm import Alarm
from bot.commands.finding import PERMISSIONS, lacking
from bot.host.computers import Computers
from bot.host.host import Host
from bot.host.hosted import Hosted
from bot.host.times import moment
from bot.monitor import Monitor
from bot.pacing import pacing
from bot.settings import Settings
from bot.store import files
from bot.store.database import Database, StorageError
from bot.store.posts import Posts
from bot.ui.delivery import AT_ONCE, Delivery
from bot.ui.door import Door
from bot.ui.openpanels import OpenPanels
from bot.ui.router import route
from bot.ui.tournament.steward import Steward
from bot.workers import Workers

log = logging.getLogger(__name__)

RETRY = timedelta(seconds=30)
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
        self._alarm = Alarm(self._sweep, self._close_up)
        self._panels = OpenPanels()
        self._online = True
        self._monitor: Monitor | None = None
        self.door = Door()

    async def setup_hook(self) -> None:
        self._db = await Database.open(self.settings.database)
        self._posts = Posts(self._db)
        # Looked up at each call, since a simulated Discord swaps in its own clock.
        self.host = Host(self._db, lambda: discord.utils.utcnow(), self._on_saved, self._wake_event)
        self._computers = Computers(self.host)
        slots = asyncio.Semaphore(AT_ONCE)
        delivery = Delivery(self, self.host, self._posts, self._panels, slots)
        self._posting = Workers(delivery.deliver, self._retry_soon)
        self._thinking = Workers(self._computers.move, self._retry_soon)
        self._timing = Workers(self.host.ring, self._retry_soon)
        steward = Steward(self, self.host, self._ring_by, lacking)
        self._running = Workers(steward.run, self._retry_soon, "event")
        self._backing_up = Workers(self._back_up, lambda _: None)
        await self.host.uptime.come_back(self.host.now())
        self._alarm.loop.start()
        if port := self.settings.camphost_monitor_port:
            self._monitor = Monitor(self.host.tables, self._posts, self._ailment)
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

    def _on_saved(self, hosted: Hosted) -> None:
        if hosted.changes.due:
            self._posting.wake(hosted.table.id)
        if hosted.table.thinking:
            self._thinking.wake(hosted.table.id)
        if hosted.table.event_id and hosted.changes.finishes:
            self._wake_event(hosted.table.event_id)
        self._ring_at(hosted.table.alarm)

    def _wake_event(self, event_id: int) -> None:
        self._running.wake(event_id)

    def _ring_at(self, bot_time: int | None) -> None:
        if bot_time is not None:
            self._ring_by(bot_time + self.host.uptime.downtime)

    def _ring_by(self, wall: int | None) -> None:
        if wall is not None:
            self._alarm.ring_by(moment(wall))

    def _retry_soon(self, after: timedelta = RETRY) -> None:
        self._alarm.ring_by(moment(self.host.now()) + after)

    async def _sweep(self) -> None:
        """Takes up what has fallen due, and whatever a restart or a failure left undone."""
        if not self._online:
            return
        tables, events, now = self.host.tables, self.host.events, self.host.now()
        bot_time = now - self.host.uptime.downtime
        try:
            for workers, keys in (
                (self._timing, await tables.ringing(bot_time)),
                (self._posting, await self._posts.tables_owed()),
                (self._thinking, await tables.thinking()),
                (self._running, await events.owed(now)),
            ):
                for key in keys:
                    workers.resume(key)
            self._ring_by(await events.next_alarm(now))
            self._ring_at(await tables.next_alarm(bot_time))
            await self.host.uptime.beat(self.host.now())
            self._backing_up.wake(0)
        except StorageError:
            log.exception("The database could not be reached")
            self._retry_soon()

    async def _back_up(self, _: int) -> None:
        database, keep = self.settings.database, self.settings.camphost_backups
        await asyncio.to_thread(files.back_up_daily, database, moment(self.host.now()), keep)

    async def _ailment(self) -> str | None:
        if not (self._online and self.is_ready()):
            return "not connected to Discord"
        try:
            await self.host.uptime.beat(self.host.now())
        except StorageError:
            return "the database cannot be written"
        return None

    async def on_answered(self, seconds: float, outcome: str) -> None:
        if self._monitor:
            self._monitor.answers.labels(outcome).observe(seconds)

    async def _close_up(self) -> None:
        """Tied to the alarm, so that it also runs when the bot's tasks are simply cancelled."""
        tables = (self._timing, self._thinking, self._posting)
        for workers in (self._running, *tables, self._backing_up):
            await workers.stop()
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
                self._alarm.ring_by(moment(self.host.now()))

    async def on_resumed(self) -> None:
        await self.on_connect()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await route(self.host, interaction)

    async def on_visit(self, table_id: int, user_id: int) -> None:
        self._panels.forget(table_id, user_id)

    async def on_waiting_panel(
        self, interaction: discord.Interaction, table_id: int, decision: int
    ) -> None:
        self._panels.add(interaction, table_id, decision)
        self._posting.wake(table_id)  # the turn may have come round while the answer was sent

    async def close(self) -> None:
        if (sweeping := self._alarm.loop.get_task()) and not sweeping.done():
            await self.door.close(CLOSING_SECONDS)
            await self._posting.finish(CLOSING_SECONDS)
            self._alarm.loop.cancel()
            await asyncio.wait([sweeping])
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
