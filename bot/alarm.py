"""The one timer in the process. What is due, and when, is in the database."""

from collections.abc import Awaitable, Callable
from datetime import datetime

from discord.ext import tasks

LONGEST_SLEEP = 3600  # seconds; after a crash, players get at most this much too much time back


class Alarm:
    """Rings at once, then at least every `LONGEST_SLEEP`, and sooner when it is asked to."""

    def __init__(
        self, ring: Callable[[], Awaitable[None]], on_stop: Callable[[], Awaitable[None]]
    ) -> None:
        self._ring = ring
        self._on_stop = on_stop

    @tasks.loop(seconds=LONGEST_SLEEP)
    async def loop(self) -> None:
        self.loop.change_interval(seconds=LONGEST_SLEEP)
        await self._ring()

    @loop.after_loop
    async def _stopped(self) -> None:
        await self._on_stop()

    def ring_by(self, when: datetime) -> None:
        planned = self.loop.next_iteration
        if planned and when < planned:
            sooner = (planned - when).total_seconds()
            self.loop.change_interval(seconds=max(0, (self.loop.seconds or 0) - sooner))
