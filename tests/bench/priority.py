"""Click to answer when jobs wait for gaps between clicks, and when they do not.

    python -m tests.bench.priority [RATE]

One bot switches between the two ways after every 100 moves, at 100 tables of both games.
"""

import asyncio
import sys

from tests.bench import stored, variants
from tests.bench.load import Crowd, arriving, forget
from tests.bench.rig import rig, spread

ROUNDS = 14


async def main(rate=70):
    async with rig() as bot:
        await stored.build(bot.database, 1000, open_games=1000, servers=10, stages=16)
        crowd, times = Crowd(bot, 5000, 100), {"with priority": [], "without": []}
        await bot.start(variants.switched_priority)
        await crowd.sit_down()
        await arriving(400, crowd.move, rate)
        for _ in range(ROUNDS):
            forget(bot.loopback)
            for each in times.values():
                each += await arriving(100, crowd.move, rate)
                await asyncio.sleep(0.15)
                bot.send("SIGUSR2")
    for name, each in times.items():
        print(f"{name:14}{spread(each)}")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
