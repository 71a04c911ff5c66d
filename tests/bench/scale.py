"""What grows with the number of games stored: 1,000 beside 100,000, a tenth of them open.

    python -m tests.bench.scale

A server has 100 games in the first two columns, and 10,000 in the third. The bots take turns.
Before each look at the ratings, the server has a new result to rate.
"""

import asyncio
import re
from collections import defaultdict
from contextlib import AsyncExitStack
from random import Random
from statistics import median

from tests.bench import stored, variants
from tests.bench.rig import move, open_panels, rig, timed
from tests.loopback.players import turns
from tests.loopback.server import until

SIZES = {"1,000": (1000, 10), "100,000": (100_000, 1000), "10 servers": (100_000, 10)}
STARTS = 3
RUNS = 30
NEW_RESULT = """UPDATE results SET due = due + 1
    WHERE id = (SELECT max(id) FROM results WHERE guild_id = ?)"""


async def first_answer(bot, player):
    await bot.start()
    await player.slash("help")


async def main():
    times = defaultdict(lambda: defaultdict(list))
    async with AsyncExitStack() as stack:
        bots = {}
        for size, (games, servers) in SIZES.items():
            bot = await stack.enter_async_context(rig())
            await stored.build(bot.database, games, open_games=games // 10, servers=servers)
            players = stored.adopt(bot, stored.open_tables(bot, 3, "camping")[-1])
            stored.adopt_server(bot, players[0])
            bots[size] = bot, players, turns(players), Random(0)
        for _ in range(STARTS):
            for size, (bot, players, *_) in bots.items():
                await timed(times["start-up to an answer"][size], first_answer(bot, players[0]))
                await bot.stop()
        for size, (bot, players, *_) in bots.items():
            await bot.start(variants.timed_sweeps)
            found = await until(lambda bot=bot: re.search(r"sweep ([0-9.]+)\n", bot.log))
            times["deadline sweep"][size].append(float(found[1]))
            await bot.stop()
            await bot.start()
            await open_panels(players)
            await timed(times["rating every result"][size], players[0].slash("leaderboard"))
        for _ in range(RUNS):
            for size, (bot, players, movers, rng) in bots.items():
                await timed(times["a move"][size], move(await anext(movers), rng))
                for command in ("me games", "leaderboard", "me stats"):
                    bot.sql(NEW_RESULT, bot.loopback.guild.id)
                    shown = await timed(times[f"/{command}"][size], players[0].slash(command))
                    assert shown.alts or "#" in shown.text, shown.text
    print(f"{'median ms':22}", *(f"{size:>17}" for size in SIZES))
    for name, each in times.items():
        figures = [median(each[size]) for size in SIZES]
        print(f"{name:22}", *(f"{ms:10.1f} {ms / figures[0]:5.2f}x" for ms in figures))


if __name__ == "__main__":
    asyncio.run(main())
