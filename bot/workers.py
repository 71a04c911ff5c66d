"""Background work on tables: at most one task for each, which ends when nothing is left to do."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

log = logging.getLogger(__name__)


class Workers:
    def __init__(
        self, job: Callable[[int], Awaitable[None]], on_failure: Callable[[], None]
    ) -> None:
        self._job = job
        self._on_failure = on_failure
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()

    def wake(self, table_id: int) -> None:
        """Run the job soon. Wakes that come while it runs merge into one more run."""
        self._woken.add(table_id)
        if table_id not in self._tasks:
            self._tasks[table_id] = asyncio.create_task(self._run(table_id))

    async def _run(self, table_id: int) -> None:
        try:
            while table_id in self._woken:
                self._woken.remove(table_id)
                await self._job(table_id)
        except Exception:
            log.exception("Work on table %d failed, and is left for the next sweep", table_id)
            self._on_failure()
        finally:
            del self._tasks[table_id]

    async def finish(self, patience: float) -> None:
        if self._tasks:
            await asyncio.wait(list(self._tasks.values()), timeout=patience)

    async def stop(self) -> None:
        """What is cut short is still marked in the database, and resumes at the next start."""
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
