"""Clicks go first: the bot's own chores take their steps in the gaps between them."""

import asyncio
from contextlib import AbstractContextManager, suppress
from contextvars import ContextVar

from bot.ui.headcount import Headcount

PATIENCE = 0.2  # seconds; on a host with no gaps, a chore takes its step all the same
SENDING = 4  # turns of the event loop, in which an answer that is ready gets written


class RightOfWay:
    def __init__(self) -> None:
        self._clicks = Headcount()
        self._queue = asyncio.Lock()  # or every chore that waits would step into the same gap

    def click(self) -> AbstractContextManager[None]:
        return self._clicks.one()

    def begin_chore(self) -> None:
        """From now on `give_way` holds up the present task."""
        _YIELDS_TO.set(self)

    async def gap(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE), self._queue:
                while True:
                    for _ in range(SENDING):
                        await asyncio.sleep(0)
                    if self._clicks.nobody.is_set():
                        return
                    await self._clicks.nobody.wait()


_YIELDS_TO: ContextVar[RightOfWay | None] = ContextVar("yields_to", default=None)


async def give_way() -> None:
    """In a chore, waits for a gap between clicks. In a click, does nothing."""
    if clicks := _YIELDS_TO.get():
        await clicks.gap()
