"""Moves a second through the real process in each game, beside a bare discord.py click.

    python -m tests.bench.clicks [SECONDS]

Each move is saved and answered with its picture, and each table's posts, notices and DMs are sent.
Tables of four at every stage of the game play with no time to think. The bots take turns in rounds,
after one to warm up. This process plays Discord and the players, on the same cores.
"""

import asyncio
import sys
from contextlib import AsyncExitStack
from time import perf_counter, process_time

from engine.games import GAMES
from tests.bench import stored, variants
from tests.bench.load import Crowd
from tests.bench.rig import floor, rig

AT_ONCE = 16  # clicks
TABLES = 32
ROUNDS = 3


async def one_round(bot, click, seconds):
    """Clicks, seconds, the bot's CPU seconds and this process's."""

    async def keep_clicking():
        made = 0
        while perf_counter() < start + seconds:
            await click()
            made += 1
        return made

    start, cpu, own = perf_counter(), bot.cpu(), process_time()
    made = await asyncio.gather(*(keep_clicking() for _ in range(AT_ONCE)))
    return sum(made), perf_counter() - start, bot.cpu() - cpu, process_time() - own


async def ready(stack, game):
    bot = await stack.enter_async_context(rig())
    await stored.build(bot.database, 1000, open_games=1000, servers=10, stages=TABLES // 2)
    crowd = Crowd(bot, 5000, TABLES, game)
    await bot.start(variants.unpaced)
    await crowd.sit_down()
    return bot, crowd.move


async def main(seconds=4):
    async with AsyncExitStack() as stack:
        bots = {"bare": await stack.enter_async_context(floor())}
        bots |= {game: await ready(stack, game) for game in GAMES}
        _, *rounds = [
            {name: await one_round(*bots[name], seconds) for name in bots}
            for _ in range(1 + ROUNDS)
        ]
    rates = {}
    for name in bots:
        made, took, cpu, own = map(sum, zip(*(each[name] for each in rounds), strict=True))
        rates[name] = made / took
        print(
            f"{name:8}{rates[name]:5.0f} a second, {rates[name] / rates['bare']:.2f} of bare; "
            f"CPU each: bot {1000 * cpu / made:.1f} ms, loopback {1000 * own / made:.1f} ms"
        )


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
