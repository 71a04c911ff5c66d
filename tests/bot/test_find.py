import asyncio

import pytest

from bot.core import moves, searching
from bot.store.rows import Pace, Status
from render.screens.names import seat_names
from tests.bot.playing import play_out, sensible
from tests.bot.test_home import staff_channel


async def looking(community, *names, game="parks", **terms):
    people = [community.person(name) for name in names]
    for person in people:
        await person.slash("find", game=game, **terms)
    return people


async def test_compatible_searches_start_a_game_in_its_own_thread(community):
    ann, bob = await looking(community, "ann", "bob", players=3)
    await looking(community, "rated", players=2, rated=True)
    await looking(community, "other", game="camping")
    assert community.channel.threads == []
    assert "2 others are looking" in (await bob.slash("find", game="parks", players=3)).text

    [cat] = await looking(community, "cat", rated=False)
    table, [thread] = await community.load(), community.channel.threads
    assert (thread.name, table.channel_id) == ("PARKS #1", thread.id)
    assert (table.status, table.pace, table.rated) == (Status.PLAYING, Pace.DAILY, False)
    assert set(community.pings()) == {ann.id, bob.id, cat.id}
    assert "Looking for" not in (await ann.slash("play")).text
    await ann.press(await ann.slash("game end", thread), "Vote to end")
    assert (await community.load()).open


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({"players": 7}, "2 to 5 players"),
        ({"players": 1}, "2 to 5 players"),
        ({"keep": 0}, "1 to 10 games"),
        ({"keep": 2, "pace": "live"}, "daily and relaxed"),
    ],
)
async def test_a_search_that_cannot_be_met_is_refused(community, terms, reason):
    ann = community.person("ann")
    assert reason in (await ann.slash("find", game="parks", **terms)).text
    assert "Looking for" not in (await ann.slash("play")).text


async def test_searches_fill_an_open_table(community):
    await community.lobby("ann", game="parks", players=3)
    await looking(community, "bob", pace="daily")
    await looking(community, "cat", "dan", pace="relaxed", players=3)
    table = await community.load()
    assert (table.status, seat_names(table)) == (Status.PLAYING, ["ann", "cat", "dan"])


async def test_nobody_is_seated_twice(community):
    [ann] = await community.lobby("ann", game="parks", players=2, pace="live")
    await ann.slash("find", game="parks")
    await ann.slash("find", game="parks")
    assert seat_names(await community.load()) == ["ann"]

    await ann.slash("find", game="camping", players=2)
    others = [community.person(name) for name in "bcde"]
    async with community.as_the_bot() as core:
        users = map(community.user, others)
        wanted = searching.Wanted("camping", players=2)
        await asyncio.gather(*(searching.start(core, u, wanted, u.channel_id, []) for u in users))
    seated = [name for n in (2, 3) for name in seat_names(await community.load(n))]
    assert len(set(seated)) == 4
    assert len(community.channel.threads) == 2


async def test_a_live_game_waits_until_everyone_confirms(community):
    ann, bob = await looking(community, "ann", "bob", pace="live")
    [question] = community.notices()
    assert set(community.pings()) == {ann.id, bob.id}
    assert "search is over" in (await community.person("cat").press(question, "I am ready")).text
    assert "You are ready" in (await ann.press(question, "I am ready")).text
    assert community.channel.threads == []
    assert "has started" in (await bob.press(question, "I am ready")).text
    assert (await community.load()).pace == Pace.LIVE
    assert not any("I am ready" in post.buttons for post in community.posts())


async def test_whoever_does_not_confirm_is_left_out_of_live_games(community):
    ann, bob = await looking(community, "ann", "bob", pace="live")
    await ann.press(community.notices()[0], "I am ready")
    await community.wait(minutes=4)
    assert "did not confirm" in bob.pushes()[-1].body["content"]

    await looking(community, "cat")
    await ann.press(community.notices()[-1], "I am ready")
    await community.wait(minutes=4)
    await looking(community, "dan", pace="daily")
    assert seat_names(await community.load()) == ["cat", "dan"]
    assert "Looking for" in (await ann.slash("play")).text


async def test_after_a_wait_a_smaller_table_or_computers_are_offered(community):
    ann, bob = await looking(community, "ann", "bob", players=4)
    [cat] = await looking(community, "cat", game="camping", players=3)
    await community.wait(hours=11)
    assert community.notices() == []
    await community.wait(hours=2)
    for person, game, choice in [
        (ann, "parks", "Accept a smaller table"),
        (bob, "parks", "Accept a smaller table"),
        (cat, "camping", "Play computers now"),
    ]:
        assert len(person.pushes()) == 1
        choices = await person.use(
            community.notices()[0], f"search:0:0:{game} {community.guild.id}"
        )
        await person.press(choices, choice)
    assert seat_names(await community.load(1)) == ["ann", "bob"]
    assert sorted(seat_names(await community.load(2))) == ["Normal bot", "Normal bot 2", "cat"]


async def test_a_search_survives_a_restart_and_later_expires(community):
    await looking(community, "ann")
    [bob] = await looking(community, "bob", game="camping")
    await community.restart()
    await looking(community, "cat", pace="relaxed")
    assert seat_names(await community.load()) == ["ann", "cat"]
    await community.wait(days=7, minutes=1)
    assert "run out of time" in bob.pushes()[-1].body["content"]


async def test_keep_replaces_finished_games_until_a_vacation(community):
    ann, _ = await looking(community, "ann", "bob", game="camping", keep=2, pace="relaxed")
    assert len(community.channel.threads) == 2
    await play_out(community)
    assert len(community.channel.threads) == 3

    await ann.slash("me vacation", until="3 days")
    assert "stopped for your vacation" in ann.pushes()[-1].body["content"]
    await play_out(community, 2)
    assert len(community.channel.threads) == 3
    assert "on vacation" in (await ann.slash("find", game="parks")).text


async def test_keep_stops_for_whoever_misses_a_turn(community):
    ann, bob = await looking(community, "ann", "bob", game="camping", keep=1)
    async with community.changing() as table:
        while 1 in table.waiting():
            moves.play(table, 1, sensible(table, 1))
    await community.wait(hours=37)
    assert "Looking for" not in (await ann.slash("play")).text
    assert any("missed a turn" in each.body["content"] for each in ann.pushes())
    assert "Looking for" in (await bob.slash("play")).text


async def test_a_game_opens_where_all_its_players_can_see_it(community):
    ann, bob = community.person("ann"), community.person("bob")
    staff = staff_channel(community, ann)
    await ann.slash("find", staff, game="parks")
    await bob.slash("find", game="parks")
    assert (len(staff.threads), len(community.channel.threads)) == (0, 1)


async def test_someone_who_left_or_was_forgotten_is_not_seated(community):
    [ann] = await looking(community, "ann")
    await ann.press(await ann.slash("me forget"), "Erase me")
    [bob] = await looking(community, "bob")
    community.guild.remove_member(bob.member)
    answer = await community.person("cat").slash("find", game="parks")
    assert "Nobody else is looking" in answer.text
