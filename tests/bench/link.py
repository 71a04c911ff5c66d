"""Click to answer over a home connection, beside a bare discord.py click on the same one.

    python -m tests.bench.link [MOVES]

Each request takes 80 ms, and all uploads share 10 Mbit/s. Moves arrive at random, ten a second.
"""

import asyncio
import sys

from engine.games import GAMES
from tests.bench import stored
from tests.bench.load import Crowd, arriving
from tests.bench.rig import floor, rig, spread

LATENCY, UPLINK = 0.08, 10_000_000 / 8
RATE, TABLES = 10, 32


async def measure(name, bot, click, count):
    await arriving(100, click, 50)
    bot.loopback.latency, bot.loopback.uplink = LATENCY, UPLINK
    print(f"{name:8}", spread(await arriving(count, click, RATE)))


async def main(count=200):
    async with floor() as bare:
        await measure("bare", *bare, count // 4)
    for game in GAMES:
        async with rig() as bot:
            await stored.build(bot.database, 500, open_games=500, servers=5)
            crowd = Crowd(bot, count, TABLES, game)
            await bot.start()
            await crowd.sit_down()
            await measure(game, bot, crowd.move, count)


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
