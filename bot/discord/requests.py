"""Keeps requests within Discord's rate limits, where discord.py does not.

discord.py learns of the global limit only by being refused. It sleeps through a wait of any length,
even in the request that used up a limit, and counts new threads by channel instead of by server.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Hashable
from contextvars import ContextVar
from types import SimpleNamespace
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import aiohttp
import discord
from aiolimiter import AsyncLimiter
from cachetools import LRUCache

BURST, SECONDS = 8, 0.2  # at most 48 in any second, where Discord allows 50
LONGEST_WAIT = 10  # seconds that a request may sleep, while it holds up other work
MOST_BLOCKED = 10_000


class _Opening(NamedTuple):
    guild_id: int
    last_thread: "asyncio.Future[int]"  # its id, if this request used up the limit


_OPENING: ContextVar[_Opening | None] = ContextVar("opening", default=None)


class Requests:
    """A request that would have to wait for long raises `discord.RateLimited` instead."""

    def __init__(self) -> None:
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._before)
        self.trace.on_request_end.append(self._after)
        # discord.py retries these for up to 25 seconds before it raises.
        self.on_server_error: Callable[[], None] = lambda: None
        self._overall = AsyncLimiter(BURST, SECONDS)
        self._blocked_until: LRUCache[Hashable, float] = LRUCache(MOST_BLOCKED)
        self._opening: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._under_way: set[asyncio.Task[Any]] = set()

    async def open_thread(self, guild_id: int, request: Callable[[], Awaitable[Any]]) -> int:
        """Makes a request for a new thread, one at a time in each server. Returns its id."""

        async def run() -> int:
            _OPENING.set(opening)
            return int((await request())["id"])

        async with self._opening.setdefault(guild_id, asyncio.Lock()):
            if wait := self._wait_for(guild_id):
                raise discord.RateLimited(wait)
            opening = _Opening(guild_id, asyncio.get_running_loop().create_future())
            task = asyncio.create_task(run())
            self._under_way.add(task)
            task.add_done_callback(self._under_way.discard)
            await asyncio.wait([task, opening.last_thread], return_when=asyncio.FIRST_COMPLETED)
            return (opening.last_thread if opening.last_thread.done() else task).result()

    def _wait_for(self, bucket: Hashable) -> float:
        return max(0, self._blocked_until.get(bucket, 0) - asyncio.get_running_loop().time())

    async def _before(
        self, _: aiohttp.ClientSession, __: SimpleNamespace, sent: aiohttp.TraceRequestStartParams
    ) -> None:
        if "Authorization" in sent.headers:  # answers to clicks go by token, and do not count
            if wait := self._wait_for(_bucket(sent.method, sent.url.path)):
                raise discord.RateLimited(wait)
            await self._overall.acquire()

    async def _after(
        self, _: aiohttp.ClientSession, __: SimpleNamespace, sent: aiohttp.TraceRequestEndParams
    ) -> None:
        response, opening = sent.response, _OPENING.get()
        now, bucket = asyncio.get_running_loop().time(), _bucket(sent.method, sent.url.path)
        if response.status >= 500:
            self.on_server_error()
        elif response.status == 429 and "Authorization" in sent.headers:
            if (wait := float(response.headers.get("Retry-After", 0))) > LONGEST_WAIT:
                self._blocked_until[bucket] = now + wait
                response.close()
                raise discord.RateLimited(wait)
        elif opening and response.headers.get("X-RateLimit-Remaining") == "0":
            self._blocked_until[bucket] = now + float(response.headers["X-RateLimit-Reset-After"])
            if response.ok:
                opening.last_thread.set_result(int((await response.json())["id"]))


def _bucket(method: str, path: str) -> Hashable:
    opening = _OPENING.get()
    return opening.guild_id if opening else (method, re.sub(r"/messages/\d+", "/messages", path))
