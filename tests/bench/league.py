"""A large league's first season, on simcord's virtual clock.

    python -m tests.bench.league [PLAYERS]

Times are process CPU time, which includes the simulator's. tests/bench/big_event.py has Discord's
rate limits.
"""

import asyncio
import os
import sys
import time
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord

from bot.app import create_bot
from tests.bot.community import Community
from tests.bot.rules import Rules
from tests.bot.tournament import leagues
from tests.bot.tournament.events import Event

MOST_ACTIVE_THREADS = 1000


async def timed(name, work):
    began = time.process_time()
    result = await work
    print(f"{name:28}{time.process_time() - began:8.3f} s", flush=True)
    return result


async def season(community, players):
    terms = {"game": "camping", "format": "league", "days": 7}
    event = await timed("sign-up", Event.signed_up(community, players, **terms))
    await event.organise("start")
    await timed("opening every table", event.all_opened())
    active = sum(not thread.thread_metadata.archived for thread in event.threads)
    print(f"{active} active threads")
    assert active < MOST_ACTIVE_THREADS
    for command in ("status", "standings", "join", "export"):
        await timed(f"/tournament {command}", event.people[-1].slash(f"tournament {command}"))
    leagues.assert_no_table_twice(event, [await event.load()])


async def main(players):
    quick = patch.dict(simcord.Env._settle_internal.__kwdefaults__, idle=0.001)
    with TemporaryDirectory() as data, patch.dict(os.environ, CAMPHOST_DATA=data), quick:
        env = simcord.Env(create_bot(), settle_timeout=600)
        await env.start()
        try:
            await season(Community(env, [], Rules(env.backend)), players)
        finally:
            await env.shutdown()


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 512))
