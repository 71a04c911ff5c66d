"""Click to answer, and memory, with 10,000 games open and `hard` players thinking elsewhere.

    python -m tests.bench.load [RATE [MOVES [TABLES]]]

Moves in both games arrive at random, 160 a second, whether or not earlier ones are answered.
Discord's rate limits and its three seconds are on. A latency runs from the moment that a click is
due to the arrival of its answer with its pictures. A bare discord.py click is the floor.
The moves fall on 1,000 of the tables at a time.
"""

import asyncio
import gc
import sys
from collections import Counter
from itertools import cycle
from random import Random
from time import perf_counter

from tests.bench import stored
from tests.bench.rig import floor, move, open_panels, rig, spread
from tests.loopback.ratelimits import RateLimits

OPEN = 10_000
RATE = 160
TABLES = 1000
STAGES = 50
THINKING = 16  # tables of `hard` players
STRETCH = 1000  # moves between readings of memory

_arrivals = Random(0)


async def arriving(count, click, rate=RATE):
    """The latencies of `count` calls, in milliseconds."""
    start, times = perf_counter(), []

    async def timed(since):
        await click()
        times.append(1000 * (perf_counter() - since))

    async with asyncio.TaskGroup() as group:
        for due in sorted(start + _arrivals.uniform(0, count / rate) for _ in range(count)):
            await asyncio.sleep(due - perf_counter())
            group.create_task(timed(due))
    return times


class Crowd:
    """Tables at every stage take it in turn to move. A finished one gives way to a new game."""

    def __init__(self, bot, count, tables=TABLES, game="%"):
        self._first = [stored.adopt(bot, n) for n in stored.open_tables(bot, tables, game)]
        spare = stored.open_tables(bot, tables // 4 + count // 200, game, new=True)
        self._spare = [stored.adopt(bot, n) for n in spare]
        self._free, self._rng = asyncio.Queue(), Random(0)
        self._tidying = set()

    async def sit_down(self):
        for players in self._first:
            await open_panels(players)
            self._free.put_nowait(players)

    async def move(self):
        for task in [each for each in self._tidying if each.done()]:
            self._tidying.remove(task)
            task.result()  # a failure would thin the crowd, and flatter the figures
        players = await self._free.get()
        player = self._rng.choice([each for each in players if each.moves])
        await move(player, self._rng)
        self._tidying.add(asyncio.create_task(self._ready(players, player)))

    async def _ready(self, players, mover):
        """Whoever is called next opens their panel: one more click, which is not timed."""
        if mover.finished:
            await open_panels(players := self._spare.pop())
        others = cycle(
            players[players.index(mover) + 1 :] + players if mover in players else players
        )
        while not any(player.moves for player in players):
            await next(others).refresh()
        self._free.put_nowait(players)


def forget(loopback):
    """Or this process would keep every picture."""
    kinds = Counter(
        "429" if each.status == 429 else each.path.split("/")[1] for each in loopback.requests
    )
    backend = loopback.backend
    for kept in (loopback.requests, backend.cdn._blobs, backend.transcript, backend.http_requests):
        kept.clear()
    gc.collect()
    return kinds


async def main(rate=RATE, count=4000, tables=TABLES):
    async with floor() as (_, click):
        print("bare discord.py:", spread(await arriving(400, click, rate)))
    async with rig() as bot:
        await stored.build(bot.database, OPEN, open_games=OPEN, servers=100, stages=STAGES)
        for n, table_id in enumerate(stored.open_tables(bot, 2 + THINKING + count // 600)):
            stored.adopt(bot, table_id, "normal" if n < 2 else "hard")  # so both processes run
        crowd, loopback = Crowd(bot, count, tables), bot.loopback
        await bot.start()
        await crowd.sit_down()
        forget(loopback)
        loopback.rate_limits, loopback.deadline = RateLimits(), 3
        times = await arriving(STRETCH, crowd.move, rate)
        print(f"warming up: {spread(times)}; {sum(bot.megabytes()):.0f} MB")
        forget(loopback)
        cpu = bot.cpu()
        times, requests = [], Counter()
        for made in range(STRETCH, count + 1, STRETCH):
            times += await arriving(STRETCH, crowd.move, rate)
            each = bot.megabytes()
            memory = f"{sum(each):.0f} MB (bot {each[0]:.0f}, RSS {sum(bot.megabytes('Rss')):.0f})"
            print(f"{made:7} moves: {spread(times[-STRETCH:])}; {memory}")
            requests += forget(loopback)
        print("Camphost:", spread(times))
        print(f"the bot's CPU time for a move: {1000 * (bot.cpu() - cpu) / count:.1f} ms")
        [(thought,)] = bot.sql("SELECT count(*) FROM moves WHERE made_by = 'computer'")
        [(thinking,)] = bot.sql("SELECT count(*) FROM tables WHERE thinking")
        print(f"computers made {thought} moves, and `hard` is still thinking at {thinking} tables")
        print("requests:", dict(requests))


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
