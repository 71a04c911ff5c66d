"""The real process, against Discord's limits on threads and on the time to answer."""

import asyncio
import re
import time
from random import Random

from tests.loopback.players import Player, seeded_game, started_event, turns
from tests.loopback.ratelimits import Limit, RateLimits
from tests.loopback.server import until


async def test_a_wait_for_a_thread_is_shown_and_leaves_nothing_behind(loopback, bot):
    await bot.start()
    loopback.rate_limits = RateLimits(threads=Limit(3, 300))
    hosts = [Player(loopback, loopback.new_channel(name), name) for name in "ab"]
    for host in hosts:
        await host.slash("game new", game="parks")
    answers = await asyncio.gather(*(host.slash("game new", game="parks") for host in hosts * 3))

    waits = [int(at) - time.time() for a in answers for at in re.findall(r"<t:(\d+)", a.text)]
    assert len(waits) == 3
    assert all(200 < wait < 302 for wait in waits)
    assert bot.sql("SELECT count(*) FROM tables") == [(5,)]
    assert sum(channel.is_thread for channel in loopback.backend.channels.values()) == 3
    assert all(
        sum(bool(p.components) for p in loopback.posts(host.channel_id)) == 1 for host in hosts
    )
    assert 429 not in {request.status for request in loopback.requests}
    assert await bot.stop() == 0

    await bot.start()  # it has forgotten the limit, and learns it from one refusal
    for host in hosts:
        assert "<t:" in (await host.slash("game new", game="parks")).text
    assert [request.status for request in loopback.requests].count(429) == 1
    bot.assert_no_errors()


async def test_a_large_answer_is_deferred_before_it_is_uploaded(loopback, bot):
    await bot.start()
    [ann], rng = await seeded_game(bot, 1), Random(1)
    async for _ in turns([ann]):
        await ann.make(ann.choose(rng))
    await ann.slash("game replay")  # from now on it is cached, and so is ready at once
    loopback.requests.clear()
    await ann.slash("game replay")
    [first] = loopback.sent("POST /interactions/*")
    assert not first.files
    assert any(request.files for request in loopback.requests)


async def test_an_event_waits_for_the_thread_limit_and_gets_no_429(loopback, bot):
    """tests/bench/big_event.py does this with 512 entrants and Discord's own figures."""
    await bot.start()
    await started_event(bot, 16, RateLimits(threads=Limit(3, 11)))
    await until(lambda: bot.boards() == 4)
    assert len(loopback.sent("POST */threads")) == 4
    assert 429 not in {request.status for request in loopback.requests}
    bot.assert_no_errors()
