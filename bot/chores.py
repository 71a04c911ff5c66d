"""All that the bot does unasked: posts, timers, computer players, events and backups."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial

import discord

from bot.alarm import Alarm
from bot.commands.finding import lacking
from bot.host.computers import Computers
from bot.host.host import Host
from bot.host.hosted import Hosted
from bot.host.times import moment
from bot.settings import Settings
from bot.store.backups import DailyBackups
from bot.store.database import StorageError
from bot.ui.delivery import Delivery
from bot.ui.openpanels import OpenPanels
from bot.ui.rightofway import RightOfWay
from bot.ui.tournament.steward import Steward
from bot.workers import Workers

log = logging.getLogger(__name__)

RETRY = timedelta(seconds=30)


class Chores:
    def __init__(
        self,
        client: discord.Client,
        host: Host,
        settings: Settings,
        right_of_way: RightOfWay,
        is_online: Callable[[], bool],
        after_stop: Callable[[], Awaitable[None]],
    ) -> None:
        self._host = host
        self.backups = DailyBackups(settings.database, settings.camphost_backups)
        self._is_online, self._after_stop = is_online, after_stop
        self._alarm = Alarm(self._sweep, self._close_up)
        self.panels = OpenPanels()
        workers = partial(Workers, sweep_in=self.sweep_in, right_of_way=right_of_way)
        self.posting = workers(Delivery(client, host, self.panels).deliver)
        self.events = workers(Steward(client, host, self._ring_by, lacking).run, subject="event")
        self._thinking = workers(Computers(host).move)
        self._timing = workers(host.ring)
        self._backing_up = workers(self._back_up, sweep_in=lambda _: None)

    def start(self) -> None:
        self._alarm.loop.start()

    @property
    def running(self) -> bool:
        return self._alarm.loop.is_running()

    async def stop(self, patience: float) -> None:
        """Posts that are under way get `patience` seconds."""
        await self.posting.finish(patience)
        if sweeping := self._alarm.loop.get_task():
            self._alarm.loop.cancel()
            await asyncio.wait([sweeping])

    def follow(self, saved: Hosted) -> None:
        table = saved.table
        if saved.changes.due:
            self.posting.wake(table.id)
        if table.thinking:
            self._thinking.wake(table.id)
        if table.event_id and saved.changes.finishes:
            self.events.wake(table.event_id)
        self._ring_at(table.alarm)

    def sweep_in(self, after: timedelta) -> None:
        self._alarm.ring_by(moment(self._host.now()) + after)

    def _ring_at(self, bot_time: int | None) -> None:
        if bot_time is not None:
            self._ring_by(bot_time + self._host.uptime.downtime)

    def _ring_by(self, wall: int | None) -> None:
        if wall is not None:
            self._alarm.ring_by(moment(wall))

    async def _sweep(self) -> None:
        """Takes up what has fallen due, and whatever a restart or a failure left undone."""
        if not self._is_online():
            return
        host, now = self._host, self._host.now()
        bot_time = now - host.uptime.downtime
        try:
            for workers, keys in (
                (self._timing, await host.tables.ringing(bot_time)),
                (self.posting, await host.posts.tables_owed()),
                (self._thinking, await host.tables.thinking()),
                (self.events, await host.events.owed(now)),
            ):
                for key in keys:
                    workers.resume(key)
            self._ring_by(await host.events.next_alarm(now))
            self._ring_at(await host.tables.next_alarm(bot_time))
            await host.uptime.beat(host.now())
            self._backing_up.wake(0)
        except StorageError:
            log.exception("The database could not be reached")
            self.sweep_in(RETRY)

    async def _back_up(self, _: int) -> None:
        await asyncio.to_thread(self.backups.run, moment(self._host.now()))

    async def _close_up(self) -> None:
        """Tied to the alarm, so that it also runs when the bot's tasks are simply cancelled."""
        for workers in (self.events, self._timing, self._thinking, self.posting, self._backing_up):
            await workers.stop()
        await self._after_stop()
