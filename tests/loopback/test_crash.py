"""SIGKILL at the worst moments, and play goes on with the old buttons."""

import asyncio
import json
import signal
from random import Random

from tests.bot.community import Shown
from tests.loopback.kills import Siege, explains
from tests.loopback.players import STALE, Player, seeded_game, turns
from tests.loopback.server import until


def kill_at(bot, *paths):
    """The bot dies once Discord has taken such a request, and before it hears so."""
    killed = asyncio.Event()

    async def intercept(path):
        if path.startswith(paths):
            bot.loopback.intercept = None
            await bot.stop(signal.SIGKILL)
            killed.set()

    bot.loopback.intercept = intercept
    return killed.is_set


def saved_moves(bot):
    rows = bot.sql("SELECT seat, action FROM moves WHERE made_by = 'person' ORDER BY number")
    return [(seat, list(json.loads(action).values())) for seat, action in rows]


async def test_killed_in_mid_game_it_plays_on_with_no_move_lost_or_doubled(loopback, bot):
    await bot.start()
    players = await seeded_game(bot, 2)
    rng, made = Random(1), []
    upcoming = turns(players)

    async def move(player):
        code = player.choose(rng)
        await player.click(*player.moves[code])
        assert not player.refused, player.panel.text
        made.append((players.index(player), json.loads(code)))
        return code

    # Straight after an answer.
    for _ in range(12):
        await move(await anext(upcoming))
    assert await bot.stop(signal.SIGKILL) == -signal.SIGKILL
    assert saved_moves(bot) == made
    await bot.start()

    # With an answer on its way. The player still sees the old panel, and makes the move again.
    player = await anext(upcoming)
    old_panel, killed = player.panel, kill_at(bot, "/interactions/", "/webhooks/")
    code = await move(player)
    assert killed()
    await bot.start()
    player.panel = old_panel
    await player.click(*player.moves[code])
    assert STALE in player.panel.text
    assert saved_moves(bot) == made

    await move(await anext(upcoming))
    assert saved_moves(bot) == made
    bot.assert_no_errors()


async def test_killed_before_it_learns_that_a_post_arrived_it_does_not_post_twice(loopback, bot):
    channel_id = loopback.new_channel("games")
    host = Player(loopback, channel_id, "Player 1")
    await bot.start()
    killed = kill_at(bot, f"/channels/{channel_id}/messages")
    opening = asyncio.create_task(host.slash("game new", game="camping"))
    await until(killed)
    opening.cancel()
    [lobby] = loopback.posts(channel_id)

    loopback.inject("PUT */commands", 400, 30034)  # those from the last start still serve
    await bot.start()
    await bot.posted(bot.table_in(channel_id))
    await host.slash("game addbot", level="easy")
    await until(lambda: "Easy bot" in Shown(lobby).text)
    assert loopback.posts(channel_id) == [lobby]
    bot.assert_no_errors()


async def test_killed_while_it_retires_a_board_with_more_news_owed_it_keeps_a_board(loopback, bot):
    await bot.start()
    [player] = await seeded_game(bot, 1)
    table_id, rng, dead = bot.table_in(player.channel_id), Random(0), asyncio.Event()

    async def hold_up_retiring(path):
        if path.startswith("/channels/") and bot.sql("SELECT 1 FROM posts WHERE replaced NOT NULL"):
            await dead.wait()

    loopback.intercept = hold_up_retiring
    overtaken = """SELECT 1 FROM posts JOIN tables ON id = table_id
        WHERE replaced NOT NULL AND posts.wait < tables.wait"""
    while not bot.sql(overtaken):
        await player.make(player.choose(rng))
    await bot.stop(signal.SIGKILL)
    dead.set()

    await bot.start()
    await bot.posted(table_id)
    boards = [post for post in loopback.posts(player.channel_id) if "⏳" in Shown(post).text]
    assert len(boards) == 1


async def test_killed_at_random_moments_both_games_are_played_to_their_end(bot):
    """tests/bench/kills.py does this 200 times, with tournaments."""
    tally = await Siege(bot, seed=2).run(3, [("camping", 1, []), ("parks", 1, ["easy"])], 0.4)
    assert tally["kills"] == 3
    assert tally["games"] >= 2


def test_the_audit_notices_a_move_that_is_lost_doubled_or_out_of_order():
    tried = [("a", True), ("b", False), ("c", True)]
    assert all(explains(tried, list(saved)) for saved in ("abc", "ac"))
    assert not any(explains(tried, list(saved)) for saved in ("bc", "ab", "abbc", "acc", "cab"))
