"""Time clicks through the real process on the loopback Discord, each saved and answered.

    python -m tests.bench.clicks [TABLES ...]

Each table has four players, who play one whole game of Camping Season with no time to think, one
click at a time. A latency runs from the gateway event to the arrival of the answer with its
pictures. This process plays Discord and the players, and wants a core of its own.
"""

import asyncio
import json
import sys
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.loopback.players import new_game, turns
from tests.loopback.process import Process
from tests.loopback.server import serving

PLAYERS = 4
AUTOCOMPLETE_EVERY = 5  # moves


async def timed(times, work):
    start = perf_counter()
    result = await work
    times.append(1000 * (perf_counter() - start))
    return result


async def play(players, rng, clicks, completions):
    async for player in turns(players):
        code = player.choose(rng)
        kind, *values = json.loads(code)
        if values and rng.randrange(AUTOCOMPLETE_EVERY) == 0:
            assert await timed(completions, player.suggestions(f"camp {kind}"))
        await timed(clicks, player.click(*player.moves[code]))
        assert not player.refused, player.panel.text


def spread(times):
    cuts = quantiles(times, n=100, method="inclusive")
    return f"{cuts[49]:7.1f}{cuts[94]:7.1f}{max(times):7.0f}"


async def measure(tables, folder):
    async with serving() as loopback, Process(loopback, folder) as bot:
        await bot.start()
        games = [await new_game(loopback, PLAYERS) for _ in range(tables)]
        clicks, completions, start = [], [], perf_counter()
        await asyncio.gather(
            *(play(players, Random(n), clicks, completions) for n, players in enumerate(games))
        )
        rate = len(clicks) / (perf_counter() - start)
        await bot.stop()
        bot.assert_no_errors()
    print(f"{tables:6}{len(clicks):7}{rate:9.1f}{spread(clicks)}{spread(completions)}", flush=True)


if __name__ == "__main__":
    print(f"{'click, ms':>43}{'autocomplete, ms':>21}")
    print("tables  moves  moves/s" + "    p50    p95    max" * 2)
    for count in map(int, sys.argv[1:] or [1, 8]):
        with TemporaryDirectory() as scratch:
            asyncio.run(measure(count, Path(scratch)))
