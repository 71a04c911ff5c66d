"""Paces, deadlines, pauses, vacations and downtime."""

import re
from datetime import timedelta

import pytest

from bot.store.times import MINUTE
from engine.camping import actions as act
from engine.camping.cards import TENT
from engine.camping.state import Phase
from tests.bot.playing import make, quiet_turn, take_turn
from tests.bot.winter import end_winter, in_winter


def time_left(community):
    """By the timestamp on the table."""
    due = int(re.findall(r"due <t:(\d+):R>", community.table().text)[-1])
    return timedelta(seconds=round(due - community.env.now().timestamp()))


async def missed(community):
    return [seat.attendance.missed for seat in (await community.load()).seats]


async def test_the_default_pace_has_no_deadline(community):
    await community.lobby("ann", "bob")
    assert "relaxed**, with no deadlines" in community.table().text


async def test_the_lobby_says_how_long_a_game_is_likely_to_last(community):
    await community.lobby("a", "b", "c", "d", "e", game="parks", pace="daily", time="2 days")
    assert "3 weeks" in community.table().text  # 140 turns, of about four hours each


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"time": "5 min"}, "needs the `pace`"),
        ({"pace": "daily", "time": "12"}, "with its unit"),
        ({"pace": "live", "time": "2 days"}, "to 1 hour"),
    ],
)
async def test_a_time_that_does_not_fit_the_pace_opens_no_lobby(community, options, says):
    assert says in (await community.person("ann").slash("game new", game="camping", **options)).text
    assert community.posts() == []


async def test_live_players_get_extra_time_at_first(community):
    people = await community.started("ann", "bob", pace="live")
    lengths = {}
    while len(lengths) < 3:
        if (seat := (await community.load()).seats[0]).turn.waited:
            lengths[seat.attendance.turns] = seat.turn.deadline - seat.turn.called_at
        for person in community.waited_on(people):
            await take_turn(person)
    assert lengths == {1: 10 * MINUTE, 2: 10 * MINUTE, 3: 5 * MINUTE}


async def test_the_computer_plays_once_the_deadline_and_reserve_are_gone_and_says_so(community):
    ann, bob = await in_winter(community, "ann", "bob", pace="daily")
    assert time_left(community) == timedelta(hours=24)
    await end_winter(ann)
    old = await bob.slash("game play")
    await community.wait(hours=35, minutes=59)
    assert await missed(community) == [0, 0]

    await community.wait(minutes=1)
    assert await missed(community) == [0, 1]
    assert "**bob** ran out of time, so the computer played" in "".join(
        p.text for p in community.posts()
    )
    late = await bob.use(old, *old.moves()['["expand","tent"]'])
    assert "nothing changed" in late.text
    assert "You ran out of time" in late.text
    assert "computer made your last move" in (await bob.slash("game undo")).text


async def test_the_reserve_is_spent_once(community):
    ann, bob = await in_winter(community, "ann", "bob", pace="daily")
    await end_winter(ann)
    await community.wait(hours=32)
    await end_winter(bob)
    assert "then 12 hours of reserve); " in community.table().text
    assert "then 4 hours of reserve)" in community.table().text


async def test_no_move_or_undo_extends_a_deadline(community):
    ann, _ = await in_winter(community, "ann", "bob", pace="daily")
    await community.wait(hours=10)
    await end_winter(ann)
    await ann.slash("game undo")
    await make(ann, act.Back(Phase.UPKEEP))
    await make(ann, act.Expand(TENT))
    assert time_left(community) == timedelta(hours=14)
    assert community.table().text.count("due <t:") == 1


async def test_undoing_a_parks_turn_does_not_extend_it_or_cost_the_next_player(community):
    people = await community.started("ann", "bob", game="parks", pace="daily")
    for person in people:
        await take_turn(person)
    [first] = community.waited_on(people)
    await community.wait(hours=10)
    table = await community.load()
    seat = table.seat_of(first.id)
    action = await quiet_turn(community, seat)
    await make(first, action)
    await community.wait(minutes=1)
    await first.slash("game undo")
    assert community.waited_on(people) == [first]
    assert timedelta(hours=13, minutes=50) < time_left(community) < timedelta(hours=14)

    await make(first, action)
    assert time_left(community) == timedelta(hours=24)


async def test_after_two_misses_the_computer_keeps_the_seat_until_the_player_returns(community):
    ann, bob = await community.started("ann", "bob", pace="daily")
    for _ in range(2):
        await take_turn(ann)
        await community.wait(hours=36)
    assert "The computer is playing for **bob**" in community.table().text
    told = len(bob.told())
    await take_turn(ann)
    assert community.waited_on([ann, bob]) == [ann]
    assert len(bob.told()) == told

    await bob.press(community.table(), "Play")
    await take_turn(ann)
    assert bob in community.waited_on([ann, bob])


async def test_anyone_gives_another_player_more_time_but_not_themselves(community):
    ann, bob = await in_winter(community, "ann", "bob", pace="daily")
    await end_winter(ann)
    assert "not waiting for anyone else" in (await bob.slash("game extend")).text
    assert "no seat" in (await community.person("eve").slash("game extend")).text
    await ann.press(
        await ann.pick(await ann.slash("game play"), "Look", "options"), "Give more time"
    )
    assert time_left(community) == timedelta(hours=48)


async def test_a_pause_takes_everyone_and_stops_the_clock_and_the_reminders(community):
    ann, bob = await community.started("ann", "bob", pace="daily")
    await ann.slash("game pause")
    assert "Votes to pause: 1 of 2" in community.table().text
    await community.wait(hours=4)
    await bob.slash("game pause")
    told = len(community.pings())
    await community.wait(days=3)
    assert "Paused" in community.table().text
    assert len(community.pings()) == told

    await ann.press(community.table(), "Resume")
    assert time_left(community) == timedelta(hours=20)
    assert community.pings()[told:] == [bob.id]


async def test_a_vacation_holds_the_clock_and_the_reminders_until_its_end(community):
    ann, bob = await in_winter(community, "ann", "bob", pace="daily")
    await end_winter(ann)
    await bob.slash("me vacation", until="4 Jan")
    assert "on vacation until" in community.table().text
    told = len(bob.told())
    await community.wait(days=3, hours=23)
    assert len(bob.told()) == told

    await community.wait(hours=36)
    assert await missed(community) == [0, 0]
    assert len(bob.told()) == told + 2  # on coming back, and before the deadline
    await community.wait(hours=1)
    assert await missed(community) == [0, 1]


async def test_downtime_is_given_back_and_brings_no_burst(community):
    await community.started("ann", "bob", pace="daily")
    await community.wait(hours=10)
    sent = len(community.sent)
    await community.outage(days=2)
    assert time_left(community) == timedelta(hours=14)
    assert len(community.sent) == sent
    assert await missed(community) == [0, 0]


async def test_time_cut_off_from_discord_is_given_back_too(community):
    await community.started("ann", "bob", pace="live")
    async with community.as_the_bot():
        await community.env.bot.on_disconnect()
    await community.wait(hours=1)
    async with community.as_the_bot():
        await community.env.bot.on_resumed()
    await community.wait(seconds=1)
    assert time_left(community) == timedelta(minutes=9, seconds=59)


async def test_clocks_stand_until_every_shard_is_back(community, monkeypatch):
    await community.started("ann", "bob", pace="live")
    monkeypatch.setenv("CAMPHOST_SHARDS", "2")
    await community.restart()
    bot = community.env.bot
    async with community.as_the_bot():
        for shard in (0, 1):
            await bot.on_disconnect()
            await bot.on_shard_disconnect(shard)
    for shard in (0, 1):
        await community.wait(hours=1)
        async with community.as_the_bot():
            await bot.on_resumed()
            await bot.on_shard_resumed(shard)
    await community.wait(minutes=1)
    assert time_left(community) == timedelta(minutes=9)
    await community.wait(minutes=10)
    assert await missed(community) == [1, 1]


async def test_an_idle_lobby_expires(community):
    await community.lobby("ann")
    await community.wait(days=3)
    assert "lobby was closed after 3 days of silence" in community.table().text


async def test_a_long_idle_game_is_shelved_whole_and_can_be_resumed(community):
    ann, bob = await in_winter(community, "ann", "bob")
    state = (await community.load()).state
    await community.wait(days=30)
    assert "shelved" in community.table().text
    assert "once the game is over" in (await ann.slash("game export")).text
    assert "shelved" in (await ann.slash("camp expand", choice="tent")).text

    await bob.slash("game new", game="camping")
    assert "another game in it" in (await ann.slash("game resume", game="1")).text
    await bob.press(await bob.slash("game end"), "End the game")
    await ann.slash("game resume", game="1")
    assert community.waited_on([ann, bob]) == [ann, bob]
    assert (await community.load()).state == state
    assert "#1" in (await bob.slash("game play")).text


async def test_a_game_that_everyone_has_left_is_shelved_not_played_out(community):
    [ann] = await community.started("ann", pace="live")
    await community.wait(hours=1)
    assert "Everyone is away" in community.table().text
    await ann.press(community.table(), "Resume")
    assert time_left(community) >= timedelta(minutes=5)


async def test_a_vacation_gives_back_its_own_length_and_no_more(community):
    [ann] = await community.started("ann", pace="daily")
    await community.wait(hours=20)
    await ann.slash("me vacation", until="10 days")
    await community.wait(hours=2)
    await ann.slash("me vacation", until="off")
    assert time_left(community) == timedelta(hours=4)


async def test_an_outage_just_after_a_vacation_costs_no_time(community):
    [ann] = await community.started("ann", pace="daily")
    await ann.slash("me vacation", until="2 hours")
    await community.wait(hours=3)
    await community.outage(days=2)
    assert time_left(community) == timedelta(hours=23)


async def test_a_limit_is_stated_unrounded(community):
    await community.lobby("ann", pace="daily", time="7 days")
    assert "7 days a turn, and a reserve of 3 days 12 hours" in community.table().text


async def test_a_double_click_gives_more_time_once(community):
    ann, _ = await community.started("ann", "bob", pace="daily")
    options = await ann.pick(await ann.slash("game play"), "Look", "options")
    await ann.press(options, "Give more time")
    assert "nothing changed" in (await ann.press(options, "Give more time")).text
    assert time_left(community) == timedelta(hours=48)
