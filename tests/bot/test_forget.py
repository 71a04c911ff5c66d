import sqlite3
from contextlib import closing

from render.screens.names import seat_names
from tests.bot.tournament.events import Event, play_out
from tests.bot.tournament.test_ratings import board

NAME = "Zebulon"


async def forget(person):
    assert "erased" in (await person.press(await person.slash("me forget"), "Erase me")).text


def stored(community):
    with closing(sqlite3.connect(community.env.bot.settings.database)) as db:
        tables = [
            row[0] for row in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")
        ]
        return repr([db.execute(f"SELECT * FROM {table}").fetchall() for table in tables])


async def test_a_person_is_erased_from_games_past_and_present_and_others_keep_theirs(community):
    zeb, bob = await community.started(NAME, "bob", rated=True)
    await play_out(community, 1)
    rating = (await board(bob))["bob"]
    await zeb.slash("me settings", zone="tokyo")
    await zeb.slash("game new", game="parks", pace="daily")
    await bob.slash("game join")
    await zeb.slash("game start")
    await zeb.slash("game extend")
    await zeb.slash("game new", community.new_channel("lobby"), game="camping")
    assert NAME in stored(community)

    await forget(zeb)
    assert NAME not in stored(community)
    assert str(zeb.id) not in stored(community)
    assert "Tokyo" not in stored(community)
    assert await board(bob) == {"bob": rating}
    assert "Former player" in (await bob.slash("game board", game="1")).text
    assert (await bob.slash("game play")).moves()
    assert "seen a seat's secrets" in (await zeb.slash("game join")).text


async def test_an_event_goes_on_without_someone_who_was_erased(community):
    event = await Event.started(community, [NAME, "bob", "cat", "dan"], table_size=2, rounds=2)
    await event.all_opened()
    await forget(event.people[0])
    assert NAME not in stored(community)
    assert str(event.people[0].id) not in stored(community)

    while (await event.load()).event.open:
        await event.play_round()
        await community.wait(hours=1)
    assert "Former player" in (await event.organise("standings")).text
    assert len(await event.rows()) == 4


async def test_an_organiser_who_did_not_play_is_erased_from_the_log(community):
    event = await Event.started(community, 4)
    event.organiser = community.person(NAME, moderator=True)
    await event.all_opened()
    await event.organise("extend", time="1 hour")
    await event.organise("pause")
    assert NAME in stored(community)
    await forget(event.organiser)
    assert NAME not in stored(community)
    assert str(event.organiser.id) not in stored(community)


async def test_a_rematch_keeps_no_seat_for_someone_who_was_erased(community):
    ann, zeb = await community.started("ann", NAME)
    await ann.press(await ann.slash("game end"), "End the game")
    await forget(zeb)
    await ann.press(community.table(), "Rematch")
    assert seat_names(await community.load(2)) == ["ann"]


async def test_private_games_searches_and_thread_titles_keep_nothing_of_them(community):
    zeb, _ = await community.lobby(NAME, "bob")
    await zeb.slash("game new", game="parks")
    await zeb.slash("find", game="camping")
    await zeb.slash("daily", game="parks")
    await zeb.slash_in_dm("game new", game="camping", players=1)
    await zeb.press(await zeb.slash_in_dm("game end"), "End the game")
    await zeb.slash_in_dm("game new", game="camping")

    await forget(zeb)
    for trace in (NAME, zeb.id, zeb.member.user.dm_channel.id):
        assert str(trace) not in stored(community)
    [thread] = community.channel.threads
    assert NAME not in thread.name
