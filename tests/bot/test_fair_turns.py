"""No turn is lost unless its player could have been told, and then had their time."""

from datetime import timedelta

import pytest

from tests.bot.playing import take_turn


async def missed(community):
    return (await community.load()).seats[1].attendance.missed


async def quiet_game(community, quiet, **options):
    """It starts at midnight, and waits only for Bob."""
    ann, bob = await community.lobby("ann", "bob", **options)
    await bob.slash("me settings", quiet=quiet)
    await ann.slash("game start")
    await take_turn(ann)
    return bob, community.env.now()


@pytest.mark.parametrize(("quiet", "held"), [("10pm-7am", 7), ("11pm-2pm", 10)])
async def test_up_to_ten_quiet_hours_do_not_count_against_a_short_turn(community, quiet, held):
    bob, start = await quiet_game(community, quiet, pace="daily", time="1 hour")
    await community.wait(hours=held + 1)
    assert await missed(community) == 0
    assert bob.told()[0] - start == timedelta(hours=held)

    await community.wait(hours=5)
    assert await missed(community) > 0


async def test_a_live_turn_is_told_at_once_whatever_the_hour(community):
    bob, start = await quiet_game(community, "10pm-7am", pace="live")
    assert bob.told() == [start]


async def test_a_turn_does_not_run_out_while_its_player_cannot_be_reached(community):
    ann, bob = await community.lobby("ann", "bob", pace="daily", time="1 hour")
    bob.close_dms()
    path = f"/channels/{community.channel.id}/messages"
    community.env.inject_error("POST", path, status=403, code=50013, times=None)
    await ann.slash("game start")
    await community.wait(hours=6)
    assert bob.told() == []
    assert await missed(community) == 0


async def test_a_substitutes_first_turn_skips_their_own_quiet_hours(community):
    bob, _ = await quiet_game(community, "off", pace="daily", time="1 hour")
    cat = community.person("cat")
    await cat.slash("me settings", quiet="10pm-7am")
    await bob.slash("game substitute", player=cat.member)
    await cat.slash("game join")
    await community.wait(hours=8)
    assert await missed(community) == 0
