"""What lets an interaction in, and knows how many are inside."""

import asyncio
from contextlib import AbstractContextManager, suppress
from math import ceil

from discord.app_commands import Cooldown

from bot.host.errors import Denied
from bot.ui.headcount import Headcount
from bot.ui.rightofway import RightOfWay

IDLE_ASKS = 120  # a minute, with no move among them
MOST_REMEMBERED = 10_000  # users


class Door:
    def __init__(self) -> None:
        self.right_of_way = RightOfWay()
        self._asks: dict[int, Cooldown] = {}
        self._inside = Headcount()
        self._closed = False

    def admit(self, user_id: int) -> None:
        if self._closed:
            raise Denied("I am restarting, so nothing has changed. Try again in a moment.")
        asks = self._asks[user_id] = self._asks.pop(user_id, Cooldown(IDLE_ASKS, 60))
        if len(self._asks) > MOST_REMEMBERED:
            del self._asks[next(iter(self._asks))]
        if wait := asks.update_rate_limit():
            raise Denied(
                f"That is more than {IDLE_ASKS} commands and clicks in a minute with no move "
                f"among them. Try again in {ceil(wait)} seconds."
            )

    def moved(self, user_id: int) -> None:
        """Playing is never too fast."""
        self._asks.pop(user_id, None)

    def inside(self) -> AbstractContextManager[None]:
        return self._inside.one()

    async def close(self, patience: float) -> None:
        """Turns newcomers away, and waits for those inside to be answered."""
        self._closed = True
        if not self._inside.nobody.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._inside.nobody.wait(), patience)
