"""Camping Season moves a second through the real process, beside a plain baseline.

    python -m tests.bench.clicks

Each move is saved and answered with its pictures, and each table's posts and DMs are sent. Tables
of four at every stage of the game play with no time to think. The two bots take turns in rounds.
This process plays Discord and the players, on the same cores.
"""

import asyncio
from contextlib import AsyncExitStack
from random import Random
from time import perf_counter, process_time

from tests.bench import stored, variants
from tests.bench.rig import move, open_panels, rig
from tests.loopback.players import turns

TABLES = 16
ROUNDS = 3
SECONDS = 5


async def play(players, rng, end):
    made = 0
    async for player in turns(players):
        await move(player, rng)
        made += 1
        if perf_counter() > end:
            break
    return made


async def one_round(bot, tables, rng):
    """Moves, seconds, the bot's CPU seconds and this process's."""
    start, cpu, own = perf_counter(), bot.cpu(), process_time()
    made = await asyncio.gather(*(play(each, rng, start + SECONDS) for each in tables.values()))
    for table_id in tables:
        await bot.posted(table_id)
    return sum(made), perf_counter() - start, bot.cpu() - cpu, process_time() - own


async def ready(stack, variant):
    bot = await stack.enter_async_context(rig())
    await stored.build(bot.database, 100, open_games=100, servers=1)
    tables = {n: stored.adopt(bot, n) for n in stored.open_tables(bot, TABLES, "camping")}
    await bot.start(variant)
    for players in tables.values():
        await open_panels(players)
    return bot, tables, Random(0)


async def main():
    async with AsyncExitStack() as stack:
        bots = {"Camphost": await ready(stack, None), "plain": await ready(stack, variants.plain)}
        rounds = [{name: await one_round(*bots[name]) for name in bots} for _ in range(ROUNDS)]
    rates = {}
    for name in bots:
        made, seconds, cpu, own = map(sum, zip(*(each[name] for each in rounds), strict=True))
        rates[name] = made / seconds
        print(
            f"{name:9}{made:6} moves {rates[name]:6.1f} a second; CPU a move: "
            f"bot {1000 * cpu / made:.1f} ms, loopback Discord {1000 * own / made:.1f} ms"
        )
    print(f"ratio {rates['Camphost'] / rates['plain']:.1f}x")


if __name__ == "__main__":
    asyncio.run(main())
