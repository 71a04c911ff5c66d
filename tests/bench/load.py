"""Click to answer, and memory, with 10,000 games open and `hard` players thinking elsewhere.

    python -m tests.bench.load [RATE ...]

At each rate in turn, a move arrives at each of 1,000 tables of both games, at a random time,
whether or not earlier ones are answered. Two stretches warm up. Discord's rate limits are on.
A latency runs from the moment that a click is due to the arrival of its answer with its picture.
"""

import asyncio
import gc
import sys
from collections import Counter, defaultdict
from random import Random
from time import perf_counter
from types import SimpleNamespace

from tests.bench import stored
from tests.bench.rig import floor, move, open_panels, rig, spread
from tests.bot.community import Shown
from tests.loopback.ratelimits import RateLimits
from tests.loopback.server import PATIENCE

OPEN = 10_000
RATES = [80, 80, 50, 50, 80, 80, 100, 100, 160, 160]  # moves a second
TABLES = 1000
STAGES = 200  # many, since tables that look alike share their pictures
THINKING = 16  # tables of `hard` players
STRETCH = 1000  # moves between readings of memory

_arrivals = Random(0)


async def arriving(count, click, rate):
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
    """Tables at every stage take it in turn to move. A finished one gives way to a new game.

    Players keep their panels open, so whoever is called next waits for the bot to update theirs.
    """

    def __init__(self, bot, count, tables=TABLES, game="%"):
        self._first = [stored.adopt(bot, n) for n in stored.open_tables(bot, tables, game)]
        spare = stored.open_tables(bot, tables // 4 + count // 200, game, new=True)
        self._spare = [stored.adopt(bot, n) for n in spare]
        self._free, self._rng = asyncio.Queue(), Random(0)
        self._players = {each.id: each for table in self._first + self._spare for each in table}
        self._edited = defaultdict(asyncio.Event)  # by channel
        self._tidying = set()
        bot.loopback.on_late_edit = self._see

    def _see(self, user_id, message):
        player = self._players[user_id]
        player.panel = Shown(SimpleNamespace(**message))
        self._edited[player.channel_id].set()

    async def sit_down(self):
        for start in range(0, len(self._first), 4):
            await asyncio.gather(*map(open_panels, self._first[start : start + 4]))
        for players in self._first:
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
        if mover.finished:
            await open_panels(players := self._spare.pop())
        edited = self._edited[mover.channel_id]
        async with asyncio.timeout(PATIENCE):
            while not any(player.moves for player in players):
                edited.clear()
                await edited.wait()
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


async def stretch(bot, crowd, rate):
    cpu = bot.cpu()
    times = await arriving(STRETCH, crowd.move, rate)
    cpu, each = 1000 * (bot.cpu() - cpu) / STRETCH, bot.megabytes()
    late, refused = sum(time > 3000 for time in times), forget(bot.loopback)["429"]
    print(
        f"{rate:4} a second: {spread(times)}; {late} past 3 s; {refused} rate limits; "
        f"{cpu:.1f} ms of CPU a move; {sum(each):.0f} MB (the bot's {each[0]:.0f})"
    )


async def main(rates):
    async with floor() as (_, click):
        print("bare discord.py:", spread(await arriving(STRETCH, click, max(rates))))
    async with rig() as bot:
        await stored.build(bot.database, OPEN, open_games=OPEN, servers=100, stages=STAGES)
        for n, table_id in enumerate(stored.open_tables(bot, 2 + THINKING + len(rates))):
            stored.adopt(bot, table_id, "normal" if n < 2 else "hard")  # so both processes run
        crowd = Crowd(bot, STRETCH * len(rates))
        began = perf_counter()
        await bot.start()
        print(f"start-up: {perf_counter() - began:.1f} s")
        await crowd.sit_down()
        forget(bot.loopback)
        bot.loopback.rate_limits = RateLimits()
        for rate in rates:
            await stretch(bot, crowd, rate)
        [(thought,)] = bot.sql("SELECT count(*) FROM moves WHERE made_by = 'computer'")
        [(thinking,)] = bot.sql("SELECT count(*) FROM tables WHERE thinking")
        print(f"computers made {thought} moves, and `hard` is still thinking at {thinking} tables")


if __name__ == "__main__":
    asyncio.run(main(list(map(int, sys.argv[1:])) or RATES))
