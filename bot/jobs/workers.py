"""Runs one kind of job: at most one task for each key, which ends when nothing is left to do."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor
from math import ceil
from typing import NamedTuple, TypeAlias

import discord
from discord.ext import tasks

from bot.discord.errors import is_temporary
from bot.discord.priority import ClickPriority
from bot.logs import summary
from bot.store.database import DiskError
from bot.store.times import MINUTE, SECOND

log = logging.getLogger(__name__)

FIRST_DELAY = 2 * SECOND
LONGEST_DELAY = 5 * MINUTE
MOST_RESUMED = 8  # at once, so that new work never waits behind the whole of a backlog
MOST_TRIES = 3  # for a failure that time is unlikely to mend

# From a key to how soon it wants to run again, if it does.
Job: TypeAlias = Callable[[int], Awaitable[int | None]]


class _Failure(NamedTuple):
    tries: int
    delay: int


def _later(delay: int, call: Callable[[], None]) -> asyncio.Task[None]:
    """Like `call_later`, but a simulated Discord runs this on its virtual clock."""

    @tasks.loop(seconds=delay / SECOND, count=2)
    async def timer() -> None:
        if timer.current_loop:  # its first run is at once
            timer.stop()
            call()

    return timer.start()


class Workers:
    """Unfinished work stays marked in the database, where a sweep finds it and calls `resume`."""

    def __init__(
        self,
        name: str,
        job: Job,
        priority: ClickPriority,
        on_failure: Callable[[Exception], None],
        tries: int = MOST_TRIES,
    ) -> None:
        self._name, self._job, self._on_failure, self._tries = name, job, on_failure, tries
        self._priority = priority
        self.on_give_up: Callable[[], None] = lambda: None
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._timers: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._backlog: OrderedDict[int, None] = OrderedDict()
        self._resumed: set[int] = set()
        self._failures: dict[int, _Failure] = {}
        self._stopped = False

    def wake(self, key: int) -> None:
        """Runs the job soon. Wakes that come while it runs merge into one more run."""
        self._woken.add(key)
        self._backlog.pop(key, None)
        if key not in self._tasks and not self._stopped:
            self._tasks[key] = asyncio.create_task(self._run(key))

    def wake_in(self, key: int, delay: int | None) -> None:
        """Replaces the key's timer, or with no `delay` removes it."""
        if timer := self._timers.pop(key, None):
            timer.cancel()
        if delay is not None and not self._stopped:
            self._timers[key] = _later(delay, lambda: self._enqueue(key))

    def resume(self, key: int) -> None:
        """Like `wake`, but nothing has changed, so it queues, and a failure keeps its delay."""
        if key not in self._failures:
            self._enqueue(key)

    def retry_now(self) -> None:
        """Cuts short the delay of each job that waits for an outage to end."""
        for key, failure in list(self._failures.items()):
            if not failure.tries:
                self._enqueue(key)

    def _enqueue(self, key: int) -> None:
        self._backlog[key] = None
        self._take_up()

    def _take_up(self) -> None:
        while self._backlog and len(self._resumed) < MOST_RESUMED:
            key, _ = self._backlog.popitem(last=False)
            self._resumed.add(key)
            self.wake(key)

    async def _run(self, key: int) -> None:
        try:
            while key in self._woken:
                await self._priority.gap()
                self._woken.remove(key)
                try:
                    delay = await self._job(key)
                    self._failures.pop(key, None)
                except Exception as error:
                    delay = self._failed(key, error)
                self.wake_in(key, delay)
                self._resumed.discard(key)
                self._take_up()
        finally:
            del self._tasks[key]

    def _failed(self, key: int, error: Exception) -> int | None:
        """Returns how soon to try again."""
        self._on_failure(error)
        temporary = is_temporary(error) or isinstance(error, DiskError | BrokenExecutor)
        last = self._failures.get(key)
        tries = (last.tries if last else 0) + (not temporary)
        delay = min(2 * last.delay, LONGEST_DELAY) if last else FIRST_DELAY
        self._failures[key] = _Failure(tries, delay)
        if isinstance(error, discord.RateLimited):
            return ceil(error.retry_after * SECOND)
        again = temporary or tries < self._tries
        when = f"in {delay // SECOND} s" if again else "at its next change, or the next start"
        failed = f"{self._name} {key} failed, and is tried again {when}"
        if temporary:
            log.warning("%s: %s", failed, summary(error))
        else:
            log.error(failed, exc_info=error)
        if not again:
            self.on_give_up()
        return delay if again else None

    async def wait_for(self, key: int, patience: float) -> None:
        self._priority.release(asyncio.current_task())
        if task := self._tasks.get(key):
            await asyncio.wait([task], timeout=patience)

    async def finish(self, patience: float) -> None:
        if self._tasks:
            await asyncio.wait(list(self._tasks.values()), timeout=patience)

    async def stop(self) -> None:
        """What is cut short is still marked in the database, and resumes at the next start."""
        self._stopped = True
        running = [*self._tasks.values(), *self._timers.values()]
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
