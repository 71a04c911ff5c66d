"""Checks that a Camphost installed elsewhere runs, with its cards and fonts.

python -m tests.loopback.installed /path/to/its/bin/python
"""

import asyncio
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.loopback.players import new_game, turns
from tests.loopback.process import Process
from tests.loopback.server import serving


async def check(python, folder):
    async with serving() as loopback, Process(loopback, folder, python) as bot:
        await bot.start()
        players, rng, moves = await new_game(loopback, 1, computers=["easy"]), Random(1), 0
        async for player in turns(players):
            assert player.panel.alts, bot.log  # a picture that cannot be drawn is left out
            await player.click(*player.moves[player.choose(rng)])
            moves += 1
        assert await bot.stop() == 0
        bot.assert_no_errors()
    print(f"The installed bot hosted a whole game ({moves} clicks) and stopped cleanly.")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(check(Path(sys.argv[1]).absolute(), Path(scratch)))
