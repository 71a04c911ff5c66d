"""Lets background jobs wait for a gap between clicks, so that no answer queues behind a post."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

PATIENCE = 0.2  # seconds; on a host with no gaps, a job goes ahead all the same
SENDING = 4  # turns of the event loop, in which an answer that is ready gets written


class ClickPriority:
    def __init__(self) -> None:
        self._clicks: set[object] = set()
        self._idle = asyncio.Event()
        self._queue = asyncio.Lock()  # or every job that waits would take the same gap

    @contextmanager
    def click(self) -> Iterator[None]:
        self._clicks.add(asyncio.current_task())
        self._idle.clear()
        try:
            yield
        finally:
            self.release()

    def release(self) -> None:
        """Jobs no longer wait for the present task, as when it is about to wait for one."""
        self._clicks.discard(asyncio.current_task())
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
