"""Background work on tables: at most one task for each, which ends when nothing is left to do."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass
from datetime import datetime, timedelta

import discord

from bot.logs import summary
from bot.store.database import DiskError
from bot.ui.rightofway import RightOfWay, give_way
from bot.ui.sending import FAILURES, will_heal

log = logging.getLogger(__name__)

FIRST_REST = timedelta(seconds=2)
LONGEST_REST = timedelta(minutes=5)
MOST_RESUMED = 8  # at once, so that new work never waits behind the whole of a backlog
MOST_TRIES = 3  # for a failure that time is unlikely to mend


@dataclass(frozen=True, slots=True)
class _Setback:
    tries: int
    rest: timedelta
    retry_at: datetime | None


def _passing(error: Exception) -> bool:
    """An outage, and not a bug or a damaged game."""
    if isinstance(error, FAILURES):
        return will_heal(error)
    return isinstance(error, DiskError | BrokenExecutor)


class Workers:
    """Failed work stays marked in the database, where a sweep finds it and calls `resume`.

    So does work that a job puts off, by returning how long it can wait.
    """

    def __init__(
        self,
        job: Callable[[int], Awaitable[timedelta | None]],
        sweep_in: Callable[[timedelta], None],
        right_of_way: RightOfWay,
        subject: str = "table",
    ) -> None:
        self._job = job
        self._sweep_in = sweep_in
        self._right_of_way = right_of_way
        self._subject = subject
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._backlog: OrderedDict[int, None] = OrderedDict()
        self._resumed: set[int] = set()
        self._setbacks: dict[int, _Setback] = {}

    def wake(self, table_id: int) -> None:
        """Run the job soon. Wakes that come while it runs merge into one more run."""
        self._woken.add(table_id)
        self._backlog.pop(table_id, None)
        if table_id not in self._tasks:
            self._tasks[table_id] = asyncio.create_task(self._run(table_id))

    def resume(self, table_id: int) -> None:
        """Like `wake`, but nothing has changed, so it queues, after a rest if it failed."""
        setback = self._setbacks.get(table_id)
        if setback is None:
            self._backlog[table_id] = None
        elif setback.retry_at and table_id not in self._tasks:
            if setback.retry_at <= (now := discord.utils.utcnow()):
                self._backlog[table_id] = None
            else:
                self._sweep_in(setback.retry_at - now)
        self._take_up()

    def _take_up(self) -> None:
        while self._backlog and len(self._resumed) < MOST_RESUMED:
            table_id, _ = self._backlog.popitem(last=False)
            self._resumed.add(table_id)
            self.wake(table_id)

    async def _run(self, table_id: int) -> None:
        self._right_of_way.begin_chore()
        try:
            while table_id in self._woken:
                await give_way()
                self._woken.remove(table_id)
                try:
                    rest = await self._job(table_id)
                    self._setbacks.pop(table_id, None)
                    if rest:
                        retry_at = discord.utils.utcnow() + rest
                        self._setbacks[table_id] = _Setback(0, FIRST_REST, retry_at)
                        self._sweep_in(rest)
                except Exception as error:
                    self._set_back(table_id, error)
                self._resumed.discard(table_id)
                self._take_up()
        finally:
            del self._tasks[table_id]

    def _set_back(self, table_id: int, error: Exception) -> None:
        last = self._setbacks.get(table_id)
        tries = (last.tries if last else 0) + (not _passing(error))
        rest = min(2 * last.rest, LONGEST_REST) if last else FIRST_REST
        again = _passing(error) or tries < MOST_TRIES
        retry_at = discord.utils.utcnow() + rest if again else None
        self._setbacks[table_id] = _Setback(tries, rest, retry_at)
        if again:
            self._sweep_in(rest)
        failed = f"Work on {self._subject} {table_id} failed, and is tried again " + (
            f"in {rest.seconds} s" if again else "at its next change, or the next start"
        )
        if _passing(error):
            log.warning("%s: %s", failed, summary(error))
        else:
            log.error(failed, exc_info=error)

    async def finish(self, patience: float) -> None:
        if self._tasks:
            await asyncio.wait(list(self._tasks.values()), timeout=patience)

    async def stop(self) -> None:
        """What is cut short is still marked in the database, and resumes at the next start."""
        self._backlog.clear()
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
