"""How long it takes to find the next game among 2,000 searches on one server.

    python -m tests.bench.matching

Times are process CPU time, and include reading the searches, lobbies and ratings from the database.
"""

import asyncio
import time
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bot.core import matching, matchmaking
from bot.core.clock import Clock
from bot.core.core import Core
from bot.store.database import Database
from bot.store.notices import NoticeChanges
from bot.store.people import Person
from bot.store.rows import Pace
from bot.store.searches import Search
from bot.store.times import DAY
from engine.games import GAMES

SEARCHES, RUNS = 2000, 15


def anything(luck, _):
    return 1, range(1, 51), luck.choice(list(GAMES)), None, None, None


def mixed(luck, _):
    game, channel = luck.choice(list(GAMES)), luck.randint(1, 50)
    players, pace = luck.choice([None, *matching.sizes_of(game)]), luck.choice([None, *Pace])
    visible = {channel, *range(1, 31), *luck.sample(range(31, 51), 3)}
    return channel, visible, game, players, pace, luck.choice([None, True, False])


def stranded(_, n):
    """Four in each of Discord's 500 channels, who see no other and want a table of five."""
    return 1 + n // 4, [1 + n // 4], "parks", 5, None, None


async def measure(core, guild_id, make):
    luck, now = Random(guild_id), core.clock.bot_time()
    for n in range(SEARCHES):
        channel, visible, *terms = make(luck, n)
        seen, since = " ".join(map(str, sorted(visible))), now - luck.randrange(DAY)
        search = Search(n + 1, guild_id, channel, seen, *terms, None, since, now + DAY, None)
        await core.searches.put(search, Person(n + 1), NoticeChanges())
    times = []
    for _ in range(RUNS):
        start = time.process_time()
        match = await matchmaking.next_match(core, guild_id, lambda channel: channel)
        times.append(1000 * (time.process_time() - start))
    found = len(match.searches) if match else 0
    print(f"{make.__name__:10}{found:7}{median(times):8.1f} ms{max(times):7.1f} ms")


async def main():
    with TemporaryDirectory() as folder:
        db = await Database.open(Path(folder) / "camphost.sqlite3")
        core = Core(db, Clock(lambda: datetime.now(UTC), 0))
        print("searches   seated     median   slowest")
        for guild_id, make in enumerate([anything, mixed, stranded], 1):
            await measure(core, guild_id, make)
        await db.close()


if __name__ == "__main__":
    asyncio.run(main())
