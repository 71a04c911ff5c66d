"""Keeps within Discord's global limit, of which discord.py learns only by being refused."""

from types import SimpleNamespace

import aiohttp
from aiolimiter import AsyncLimiter

# At most 48 in any second, where Discord allows 50.
BURST, SECONDS = 8, 0.2


def pacing() -> aiohttp.TraceConfig:
    limiter = AsyncLimiter(BURST, SECONDS)

    async def wait(
        _: aiohttp.ClientSession, __: SimpleNamespace, request: aiohttp.TraceRequestStartParams
    ) -> None:
        if "Authorization" in request.headers:  # answers to clicks go by token, and do not count
            await limiter.acquire()

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(wait)
    return trace
