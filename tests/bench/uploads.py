"""Bytes uploaded for each interaction over a whole game of four, posts and DMs included.

    python -m tests.bench.uploads

A request counts as its JSON and its files. Each table's posts are sent before the next move, so
none merge. Whoever is called opens a new panel, and that is an interaction too.
"""

import asyncio
import json
from collections import Counter
from random import Random

from engine.games import GAMES
from tests.bench.rig import move, rig
from tests.loopback.players import seeded_game


async def whole_game(bot, key):
    players, rng = await seeded_game(bot, 4, game=key), Random(0)
    table_id = bot.table_in(players[0].channel_id)
    while waited := bot.sql("SELECT seat FROM seats WHERE table_id = ? AND waited", table_id):
        player = players[waited[0][0]]
        player.panel = await player.slash("game play")
        while player.moves:
            await move(player, rng)
            await bot.posted(table_id)


def kind_of(request):
    match request.path.split("/")[1], request.method:
        case "interactions", _:
            return "answers"
        case "webhooks", _:
            return "waiting panels"
        case _, method:
            return "edits" if method == "PATCH" else "new posts"


async def main():
    async with rig() as bot:
        await bot.start()
        for key in GAMES:
            bot.loopback.requests.clear()
            await whole_game(bot, key)
            sizes = Counter()
            for each in bot.loopback.requests:
                size = len(json.dumps(each.body)) + sum(map(len, each.files.values()))
                sizes[kind_of(each)] += size / 1000
            count = len(bot.loopback.sent("POST /interactions/*"))
            parts = ", ".join(f"{kind} {size / count:.1f}" for kind, size in sizes.items())
            print(f"{key:8}{sizes.total() / count:5.1f} KB for each of {count}: {parts}")


if __name__ == "__main__":
    asyncio.run(main())
