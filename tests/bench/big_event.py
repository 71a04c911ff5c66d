"""Opens a large event's tables under Discord's rate limits, in real time.

python -m tests.bench.big_event [ENTRANTS]
"""

import asyncio
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from tests.loopback.players import started_event
from tests.loopback.process import Process
from tests.loopback.ratelimits import RateLimits
from tests.loopback.server import serving


async def main(entrants, folder):
    async with serving() as loopback, Process(loopback, folder) as bot:
        await bot.start()
        await started_event(bot, entrants, RateLimits())
        began = monotonic()
        while bot.boards() < entrants // 4:  # noqa: ASYNC110
            await asyncio.sleep(1)
        statuses = Counter(request.status for request in loopback.requests)
        print(f"{bot.boards()} tables in {monotonic() - began:.0f} s; statuses {dict(statuses)}")
        assert not statuses[429]
        bot.assert_no_errors()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 512, Path(scratch)))
