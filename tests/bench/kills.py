"""Kill the real process at random moments of busy games, searches, tournaments and leagues.

    python -m tests.bench.kills [KILLS [SEED]]

It exits 0 only if every game finishes and passes the audit in tests/loopback/kills.py.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.loopback.kills import Siege
from tests.loopback.process import Process
from tests.loopback.server import serving

LINEUPS = [("camping", 3, ["normal"]), ("parks", 2, ["easy"])]
EVENTS = [
    (4, 4, {"game": "parks", "table_size": 2, "rounds": 2, "rest": "off"}),
    (4, 4, {"game": "parks", "table_size": 4, "format": "league"}),
]
SEARCHES = [("parks", 2)]
MEAN_LIFE = 1  # seconds from connecting to being killed


async def main(folder, kills=200, seed=1):
    async with serving() as loopback, Process(loopback, folder) as bot:
        loopback.deadline, loopback.latency = 3, 0.02
        start = perf_counter()
        tally = await Siege(bot, seed).run(kills, LINEUPS, MEAN_LIFE, EVENTS, SEARCHES)
    for name, number in {**tally, "seconds": round(perf_counter() - start)}.items():
        print(f"{number:7} {name}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), *map(int, sys.argv[1:])))
