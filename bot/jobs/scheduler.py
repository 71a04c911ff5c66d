"""Wakes each job when a save or the clock makes it due. What is due is in the database."""

import asyncio
from collections.abc import Callable
from functools import partial

from bot.core import daily, removal
from bot.core.clock import Outage
from bot.core.core import Core, Listeners
from bot.core.table import Table
from bot.discord.client import Client
from bot.discord.errors import FAILURES, is_outage
from bot.discord.outbox.dms import DirectMessages
from bot.discord.outbox.events import EventOutbox
from bot.discord.outbox.notices import NoticeOutbox
from bot.discord.outbox.panels import OpenPanels
from bot.discord.outbox.servers import ServerOutbox
from bot.discord.outbox.tables import TableOutbox
from bot.jobs import computers, events, searches
from bot.jobs.workers import MOST_TRIES, Job, Workers
from bot.store.backups import DailyBackups
from bot.store.rows import NO_SERVER, Status
from bot.store.times import HOUR, SECOND, BotTime, moment

LONGEST_SLEEP = HOUR  # after a crash, players get at most this much too much time back
LONGEST_PROBE_GAP = 30 * SECOND  # while Discord cannot be written to
SWEEP_TRIES = 10  # over a quarter of an hour; without sweeps no timer fires
POST_PATIENCE = 10  # seconds
ONLY = 0  # the key of a job that has just one


class Scheduler:
    def __init__(
        self,
        client: Client,
        core: Core,
        panels: OpenPanels,
        backups: DailyBackups,
        give_up: Callable[[], None],
    ) -> None:
        self._client, self._core, self._backups = client, core, backups
        self._all: list[Workers] = []
        self._next_sweep: BotTime | None = None
        dms = DirectMessages(client, core)
        notices = NoticeOutbox(client, core, dms, lambda queue: self.notices.wake(queue))
        self.notices = self._workers("Notices for queue", notices.deliver)
        self._tables = TableOutbox(client, core, dms, self.notices.wake)
        self.posts = self._workers("A post for table", self._tables.deliver)
        self._panels = panels
        self._refreshing = self._workers("A panel of table", panels.refresh)
        self._computers = self._workers("A computer's move at table", partial(computers.move, core))
        self._timers = self._workers("A timer of table", self._fire_timers)
        self._event_outbox = EventOutbox(client, core)
        self._events = self._workers("Event", self._run_event)
        self.servers = self._workers("Server", self._check_server)
        self.removals = self._workers("Removal from server", partial(removal.stop, core))
        self._deals = self._workers(
            "The computer's game of deal", partial(daily.play_as_hard, core)
        )
        self._server_outbox = ServerOutbox(client, core)
        self._server_posts = self._workers("A post for server", self._server_outbox.deliver)
        self._matching = self._workers("Matching on server", self._match)
        self._backing_up = self._workers("Backup", self._back_up)
        self._probing = self._workers("Probe", self._probe)
        self._sweeping = self._workers("Sweep", self._sweep, SWEEP_TRIES)
        self._sweeping.on_give_up = give_up
        self._syncing = self._workers("Command sync", self._sync_commands)
        self._failed_probes = 0
        client.requests.on_server_error = self._stop_clocks
        panels.wake = self._refreshing.wake
        core.listeners = Listeners(
            table_saved=self._table_saved,
            event_saved=self._events.wake,
            server_changed=self._matching.wake,
            matched=partial(self._matching.wait_for, patience=POST_PATIENCE),
            work_due=self.sweep,
            posted=partial(self.posts.wait_for, patience=POST_PATIENCE),
        )

    def _workers(self, name: str, job: Job, tries: int = MOST_TRIES) -> Workers:
        self._all.append(Workers(name, job, self._client.priority, self._job_failed, tries))
        return self._all[-1]

    async def start(self) -> None:
        self._tables.interrupted.update(await self._core.posts.tables_owed())
        self.sweep()

    async def resume_matching(self) -> None:
        """Once the servers' channels are known."""
        for guild_id in await self._core.setups.with_work():
            self._matching.resume(guild_id)

    def sweep(self) -> None:
        self._sweeping.wake(ONLY)

    def sweep_by(self, time: BotTime | None) -> None:
        if time is not None and (self._next_sweep is None or time < self._next_sweep):
            self._next_sweep = time
            self._sweeping.wake_in(ONLY, max(0, time - self._core.clock.bot_time()))

    def sync_commands_in(self, seconds: float) -> None:
        self._syncing.wake_in(ONLY, round(seconds * SECOND))

    async def _sync_commands(self, _: int) -> int | None:
        wait = await self._client.sync_commands()
        return None if wait is None else round(wait * SECOND)

    def _table_saved(self, table: Table) -> None:
        queues = set(table.changes.notices.queues)
        if self._panels.outdated(table):
            self._refreshing.wake(table.id)
        if table.changes.due:
            self.posts.wake(table.id)
            queues.discard(table.channel_id)  # its notices follow its board
        for queue in queues:
            self.notices.wake(queue)
        if table.thinking:
            self._computers.wake(table.id)
        if table.event_id and table.changes.result:
            self._events.wake(table.event_id)
        changes = table.changes
        listed = table.status != Status.PLAYING or changes.listing or changes.result
        if listed and table.guild_id != NO_SERVER:
            self._matching.wake(table.guild_id)
        self.sweep_by(table.alarm)

    async def _sweep(self, _: int) -> int:
        """Takes up what has fallen due, and whatever a restart or a failure left undone."""
        core, clock = self._core, self._core.clock
        self._next_sweep = None
        await core.save_clock()
        clock.restart(Outage.DISK)
        await core.deals.clear_former(daily.present_day(core))
        self._backing_up.wake(ONLY)
        if clock.is_stopped_by(Outage.REQUESTS):
            self._probing.resume(ONLY)
        if clock.is_stopped_by(Outage.GATEWAY):
            return LONGEST_SLEEP
        now = clock.bot_time()
        for workers, keys in (
            (self._timers, await core.tables.timers_due(now)),
            (self.posts, await core.posts.tables_owed()),
            (self.notices, await core.notices.queues_owed(now)),
            (self._computers, await core.tables.thinking()),
            (self._deals, await core.deals.unplayed()),
            (self._events, await core.events.owed(now)),
            (self.servers, await core.servers.due(now)),
        ):
            for key in keys:
                workers.resume(key)
        alarms = [
            await core.tables.next_alarm(now),
            await core.notices.next_alarm(now),
            await core.events.next_alarm(now),
            now + LONGEST_SLEEP,
            self._next_sweep,
        ]
        self._next_sweep = min(alarm for alarm in alarms if alarm is not None)
        stopped = clock.is_stopped_by(Outage.REQUESTS)
        return LONGEST_SLEEP if stopped else max(0, self._next_sweep - clock.bot_time())

    async def _fire_timers(self, table_id: int) -> None:
        """Saving a table is what fires its timers."""
        async with self._core.changing(table_id):
            pass

    async def _run_event(self, event_id: int) -> None:
        self.sweep_by(await events.run(self._core, self._event_outbox, event_id))
        if guild_id := await self._core.events.server_of(event_id):
            self._server_posts.wake(guild_id)

    async def _match(self, guild_id: int) -> int | None:
        try:
            return await searches.run(self._client, self._core, guild_id)
        finally:
            self._server_posts.wake(guild_id)

    async def _check_server(self, guild_id: int) -> None:
        if self._client.is_ready() and self._client.connected:  # or its servers are not all known
            present = self._client.get_guild(guild_id) is not None
            await removal.check(self._core, guild_id, present=present)

    async def _back_up(self, _: int) -> None:
        await asyncio.to_thread(self._backups.run, moment(self._core.clock.now()))

    def _job_failed(self, error: Exception) -> None:
        if is_outage(error):
            self._stop_clocks()

    def _stop_clocks(self) -> None:
        """While Discord cannot be written to, nobody can be told anything."""
        if not self._core.clock.is_stopped_by(Outage.REQUESTS):
            self._core.clock.stop(Outage.REQUESTS)
            self._probing.wake_in(ONLY, SECOND)

    async def _probe(self, _: int) -> int | None:
        try:
            await self._client.fetch_user(self._client.user.id if self._client.user else 0)
        except FAILURES:
            self._failed_probes += 1
            return min(self._failed_probes * SECOND, LONGEST_PROBE_GAP)
        if self._core.clock.restart(Outage.REQUESTS):
            self.sweep()
        if self._failed_probes:  # otherwise only some requests fail, and they keep backing off
            self._failed_probes = 0
            for workers in self._all:
                workers.retry_now()
        return None

    async def stop(self, patience: float = 0) -> None:
        """Posts that are under way get `patience` seconds."""
        if patience:
            await asyncio.gather(self.posts.finish(patience), self.notices.finish(patience))
        for workers in self._all:
            await workers.stop()
