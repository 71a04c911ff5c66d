"""Lets background jobs wait for a gap between clicks, so that no answer queues behind a post."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

PATIENCE = 2  # seconds; on a host with no gaps, a job goes ahead all the same
QUICK = 0.1  # seconds; a click that takes longer is waiting for something, such as a review
SENDING = 4  # turns of the event loop, in which an answer that is ready gets written


class ClickPriority:
    def __init__(self) -> None:
        self._clicks: set[object] = set()
        self._idle = asyncio.Event()
        self._queue = asyncio.Lock()  # or every job that waits would take the same gap

    @contextmanager
    def click(self) -> Iterator[None]:
        task = asyncio.current_task()
        self._clicks.add(task)
        self._idle.clear()
        timer = asyncio.get_running_loop().call_later(QUICK, self.release, task)
        try:
            yield
        finally:
            timer.cancel()
            self.release(task)

    def release(self, task: object) -> None:
        """Jobs no longer wait for a click's task, as when it is about to wait for one of them."""
        self._clicks.discard(task)
        if not self._clicks:
            self._idle.set()

    async def gap(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE), self._queue:
                while True:
                    for _ in range(SENDING):
                        await asyncio.sleep(0)
                    if not self._clicks:
                        return
                    await self._idle.wait()
