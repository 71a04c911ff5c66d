"""Paces, deadlines, pauses, vacations and downtime."""

import re
from datetime import timedelta

import pytest

from engine.camping import actions as act
from engine.camping.cards import TENT
from engine.camping.state import Phase
from tests.bot.playing import make, take_turn
from tests.bot.winter import end_winter, in_winter


def time_left(club):
    """By the timestamp on the table."""
    due = int(re.findall(r"due <t:(\d+):R>", club.table().text)[-1])
    return timedelta(seconds=round(due - club.env.now().timestamp()))


async def missed(club):
    return [seat.missed for seat in (await club.hosted()).table.seats]


async def test_the_default_pace_has_no_deadline(club):
    await club.lobby("ann", "bob")
    assert "relaxed**, with no deadlines" in club.table().text


async def test_the_lobby_says_how_long_a_game_is_likely_to_last(club):
    await club.lobby("a", "b", "c", "d", "e", game="parks", pace="daily", time="2 days")
    turns, weeks = re.search(
        r"about (\d+) turns, so perhaps (\d+) weeks", club.table().text
    ).groups()
    assert 110 <= int(turns) <= 170
    assert int(weeks) == round(int(turns) / 7)


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"time": "5 min"}, "needs the `pace`"),
        ({"pace": "daily", "time": "12"}, "with its unit"),
        ({"pace": "live", "time": "2 days"}, "to 60 minutes"),
    ],
)
async def test_a_time_that_does_not_fit_the_pace_opens_no_lobby(club, options, says):
    assert says in (await club.person("ann").slash("game new", game="camping", **options)).text
    assert club.posts() == []


async def test_live_players_get_extra_time_at_first(club):
    people = await club.started("ann", "bob", pace="live")
    lengths = []
    while len(lengths) < 3:
        lengths.append(time_left(club))
        for person in club.waited_on(people):
            await take_turn(person)
    assert lengths == [timedelta(minutes=m) for m in (10, 10, 5)]


async def test_the_computer_plays_once_the_deadline_and_reserve_are_gone_and_says_so(club):
    ann, bob = await in_winter(club, "ann", "bob", pace="daily")
    assert time_left(club) == timedelta(hours=24)
    await end_winter(ann)
    old = await bob.slash("game play")
    await club.wait(hours=35, minutes=59)
    assert await missed(club) == [0, 0]

    await club.wait(minutes=1)
    assert await missed(club) == [0, 1]
    assert "**bob** ran out of time, so the computer played" in "".join(
        p.text for p in club.posts()
    )
    late = await bob.use(old, *old.moves()['["expand","tent"]'])
    assert "nothing changed" in late.text
    assert "You ran out of time" in late.text
    assert "no move to undo" in (await bob.slash("game undo")).text


async def test_the_reserve_is_spent_once(club):
    ann, bob = await in_winter(club, "ann", "bob", pace="daily")
    await end_winter(ann)
    await club.wait(hours=32)
    await end_winter(bob)
    assert "then 12 hours of reserve); " in club.table().text
    assert "then 4 hours of reserve)" in club.table().text


async def test_no_move_or_undo_extends_a_deadline(club):
    ann, _ = await in_winter(club, "ann", "bob", pace="daily")
    await club.wait(hours=10)
    await end_winter(ann)
    await ann.slash("game undo")
    await make(ann, act.Back(Phase.UPKEEP))
    await make(ann, act.Expand(TENT))
    assert time_left(club) == timedelta(hours=14)
    assert club.table().text.count("due <t:") == 1


async def test_undoing_a_parks_turn_does_not_extend_it_or_cost_the_next_player(club):
    people = await club.started("ann", "bob", game="parks", pace="daily")
    for person in people:
        await take_turn(person)
    [first] = club.waited_on(people)
    await club.wait(hours=10)
    hosted = await club.hosted()
    seat = hosted.table.seat_of(first.id)
    for action in hosted.game.legal(hosted.state, seat):
        await make(first, action)
        ended_turn = club.waited_on(people) != [first]
        await club.wait(minutes=1)
        await first.slash("game undo")
        if ended_turn:
            break
    assert club.waited_on(people) == [first]
    assert timedelta(hours=13, minutes=50) < time_left(club) < timedelta(hours=14)

    await make(first, action)
    assert time_left(club) == timedelta(hours=24)


async def test_after_two_misses_the_computer_keeps_the_seat_until_the_player_returns(club):
    ann, bob = await club.started("ann", "bob", pace="daily")
    for _ in range(2):
        await take_turn(ann)
        await club.wait(hours=36)
    assert "The computer is playing for **bob**" in club.table().text
    told = len(bob.told())
    await take_turn(ann)
    assert club.waited_on([ann, bob]) == [ann]
    assert len(bob.told()) == told

    await bob.press(club.table(), "Play")
    await take_turn(ann)
    assert bob in club.waited_on([ann, bob])


async def test_anyone_gives_another_player_more_time_but_not_themselves(club):
    ann, bob = await in_winter(club, "ann", "bob", pace="daily")
    await end_winter(ann)
    assert "not waiting for anyone else" in (await bob.slash("game extend")).text
    assert "no seat" in (await club.person("eve").slash("game extend")).text
    await ann.press(
        await ann.pick(await ann.slash("game play"), "Look", "options"), "Give more time"
    )
    assert time_left(club) == timedelta(hours=48)


async def test_a_pause_takes_everyone_and_stops_the_clock_and_the_reminders(club):
    ann, bob = await club.started("ann", "bob", pace="daily")
    await ann.slash("game pause")
    assert "Votes to pause: 1 of 2" in club.table().text
    await club.wait(hours=4)
    await bob.slash("game pause")
    told = len(club.pings())
    await club.wait(days=3)
    assert "Paused" in club.table().text
    assert len(club.pings()) == told

    await ann.press(club.table(), "Resume")
    assert time_left(club) == timedelta(hours=20)
    assert club.pings()[told:] == [bob.id]


async def test_a_vacation_holds_the_clock_and_the_reminders_until_its_end(club):
    ann, bob = await in_winter(club, "ann", "bob", pace="daily")
    await end_winter(ann)
    await bob.slash("me vacation", until="4 Jan")
    assert "on vacation until" in club.table().text
    told = len(bob.told())
    await club.wait(days=3, hours=23)
    assert len(bob.told()) == told

    await club.wait(hours=36)
    assert await missed(club) == [0, 0]
    assert len(bob.told()) == told + 2  # on coming back, and before the deadline
    await club.wait(hours=1)
    assert await missed(club) == [0, 1]


async def test_downtime_is_given_back_and_brings_no_burst(club):
    await club.started("ann", "bob", pace="daily")
    await club.wait(hours=10)
    sent = len(club.sent)
    await club.outage(days=2)
    assert time_left(club) == timedelta(hours=14)
    assert len(club.sent) == sent
    assert await missed(club) == [0, 0]


async def test_time_cut_off_from_discord_is_given_back_too(club):
    await club.started("ann", "bob", pace="live")
    with club.env.time_context():
        await club.env.bot.on_disconnect()
        await club.wait(hours=1)
        await club.env.bot.on_resumed()
    await club.wait(seconds=1)
    assert time_left(club) == timedelta(minutes=9, seconds=59)


async def test_clocks_stand_until_every_shard_is_back(club, monkeypatch):
    await club.started("ann", "bob", pace="live")
    monkeypatch.setenv("CAMPHOST_SHARDS", "2")
    await club.restart()
    bot = club.env.bot
    with club.env.time_context():
        for shard in (0, 1):
            await bot.on_disconnect()
            await bot.on_shard_disconnect(shard)
        for shard in (0, 1):
            await club.wait(hours=1)
            await bot.on_resumed()
            await bot.on_shard_resumed(shard)
    await club.wait(minutes=1)
    assert time_left(club) == timedelta(minutes=9)
    await club.wait(minutes=10)
    assert await missed(club) == [1, 1]


async def test_an_idle_lobby_expires(club):
    await club.lobby("ann")
    await club.wait(days=3)
    assert "lobby was closed by 3 days of silence" in club.table().text


async def test_a_long_idle_game_is_shelved_whole_and_can_be_resumed(club):
    ann, bob = await in_winter(club, "ann", "bob")
    state = (await club.hosted()).state
    await club.wait(days=30)
    assert "shelved" in club.table().text
    assert "once the game is over" in (await ann.slash("game export")).text
    assert "shelved" in (await ann.slash("camp expand", choice="tent")).text

    await bob.slash("game new", game="camping")
    assert "another game in it" in (await ann.slash("game resume", game="1")).text
    await bob.press(await bob.slash("game end"), "End the game")
    await ann.slash("game resume", game="1")
    assert club.waited_on([ann, bob]) == [ann, bob]
    assert (await club.hosted()).state == state
    assert "#1" in (await bob.slash("game play")).text


async def test_a_game_that_everyone_has_left_is_shelved_not_played_out(club):
    [ann] = await club.started("ann", pace="live")
    await club.wait(hours=1)
    assert "Everyone is away" in club.table().text
    await ann.press(club.table(), "Resume")
    assert time_left(club) >= timedelta(minutes=5)


async def test_a_vacation_gives_back_its_own_length_and_no_more(club):
    [ann] = await club.started("ann", pace="daily")
    await club.wait(hours=20)
    await ann.slash("me vacation", until="10 days")
    await club.wait(hours=2)
    await ann.slash("me vacation", until="off")
    assert time_left(club) == timedelta(hours=4)


async def test_an_outage_just_after_a_vacation_costs_no_time(club):
    [ann] = await club.started("ann", pace="daily")
    await ann.slash("me vacation", until="2 hours")
    await club.wait(hours=3)
    await club.outage(days=2)
    assert time_left(club) == timedelta(hours=23)


async def test_a_limit_is_stated_unrounded(club):
    await club.lobby("ann", pace="daily", time="7 days")
    assert "7 days a turn, and a reserve of 3 days 12 hours" in club.table().text


async def test_a_double_click_gives_more_time_once(club):
    ann, _ = await club.started("ann", "bob", pace="daily")
    options = await ann.pick(await ann.slash("game play"), "Look", "options")
    await ann.press(options, "Give more time")
    assert "nothing changed" in (await ann.press(options, "Give more time")).text
    assert time_left(club) == timedelta(hours=48)
