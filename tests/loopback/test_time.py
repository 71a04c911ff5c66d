"""The real process, when its host sleeps, its clock is wrong or Discord is down."""

import asyncio

import pytest

from bot.core.clock import LONGEST_TICK
from tests.loopback.players import TENT, in_winter
from tests.loopback.server import until

LEFT = 3  # seconds


async def nearly_out_of_time(bot):
    """A table with a player who has `LEFT` seconds, and another who has plenty."""
    table_id, (ann, bob) = await in_winter(bot, 2, pace="daily")
    await ann.make(TENT)
    sql = """UPDATE seats SET reserve = 0, length = 1000, deadline = ?2 + (
        SELECT active_at FROM tables WHERE id = ?1) WHERE table_id = ?1 AND seat = 1"""
    bot.sql(sql, table_id, LEFT * 1000)
    await ann.make(TENT)  # a save, from which the bot learns of the new deadline
    return ann, bob


def missed(bot):
    return bot.sql("SELECT sum(missed) FROM seats")[0][0]


async def assert_time_is_left_and_then_runs_out(bot, ann):
    await ann.make('["buy-amenity"]')  # a save, which fires any timer that is due
    assert not missed(bot)
    await until(lambda: missed(bot))
    bot.assert_no_errors()


async def test_a_process_that_is_stopped_past_a_deadline_gives_the_gap_back(bot):
    await bot.start()
    ann, _ = await nearly_out_of_time(bot)
    bot.send("SIGSTOP")
    await asyncio.sleep(LONGEST_TICK + 0.5)
    bot.send("SIGCONT")
    await assert_time_is_left_and_then_runs_out(bot, ann)


@pytest.mark.parametrize("days", [0.4, 365, -365], ids=["a night's sleep", "ahead", "back"])
async def test_a_jump_of_the_clock_neither_takes_a_turn_nor_stops_the_timers(bot, days):
    await bot.start()
    ann, _ = await nearly_out_of_time(bot)
    bot.set_clock(days=days)
    await assert_time_is_left_and_then_runs_out(bot, ann)


async def test_deadlines_still_fire_after_one_start_with_the_clock_a_year_ahead(bot):
    await bot.start()
    ann, _ = await nearly_out_of_time(bot)
    for days in (365, 0):
        await bot.stop()
        bot.set_clock(days=days)
        await bot.start()
    await assert_time_is_left_and_then_runs_out(bot, ann)


@pytest.mark.parametrize("seconds", [60, -60])
async def test_typed_moves_and_undo_work_when_the_hosts_clock_is_wrong(bot, seconds):
    bot.set_clock(seconds=seconds)
    await bot.start()
    table_id, [ann] = await in_winter(bot, 1)
    for _ in range(2):
        await ann.slash("camp expand", choice="tent")
    await ann.slash("game undo")
    assert bot.moves(table_id, 0)[1:] == [["expand", "tent"]]


async def test_no_clock_runs_while_every_request_gets_a_503(loopback, bot):
    await bot.start()
    ann, _ = await nearly_out_of_time(bot)
    down = loopback.inject("*", 503, times=float("inf"))
    asking = asyncio.create_task(ann.slash("game addbot", level="easy"))
    await asyncio.sleep(LEFT + 1)
    assert not missed(bot)
    down.times = 0
    await asking
    await assert_time_is_left_and_then_runs_out(bot, ann)
