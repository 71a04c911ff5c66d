import sqlite3
from contextlib import closing

from tests.bot.tournament.hall import Hall, play_out
from tests.bot.tournament.test_ratings import board

NAME = "Zebulon"


async def forget(person):
    assert "erased" in (await person.press(await person.slash("me forget"), "Erase me")).text


def stored(club):
    with closing(sqlite3.connect(club.env.bot.settings.database)) as db:
        tables = [
            row[0] for row in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")
        ]
        return repr([db.execute(f"SELECT * FROM {table}").fetchall() for table in tables])


async def test_a_person_is_erased_from_games_past_and_present_and_others_keep_theirs(club):
    zeb, bob = await club.started(NAME, "bob", rated=True)
    await play_out(club, 1)
    rating = (await board(bob))["bob"]
    await zeb.slash("me settings", zone="tokyo")
    await zeb.slash("game new", game="parks", pace="daily")
    await bob.slash("game join")
    await zeb.slash("game start")
    await zeb.slash("game extend")
    await zeb.slash("game new", club.new_channel("lobby"), game="camping")
    assert NAME in stored(club)

    await forget(zeb)
    assert NAME not in stored(club)
    assert str(zeb.id) not in stored(club)
    assert "Tokyo" not in stored(club)
    assert await board(bob) == {"bob": rating}
    assert "Former player" in (await bob.slash("game board", game="1")).text
    assert (await bob.slash("game play")).moves()
    assert "seen a seat's secrets" in (await zeb.slash("game join")).text


async def test_an_event_goes_on_without_someone_who_was_erased(club):
    hall = await Hall.started(club, [NAME, "bob", "cat", "dan"], table_size=2, rounds=2)
    await hall.all_opened()
    await forget(hall.people[0])
    assert NAME not in stored(club)
    assert str(hall.people[0].id) not in stored(club)

    while (await hall.load()).event.open:
        await hall.play_round()
        await club.wait(hours=1)
    assert "Former player" in (await hall.order("standings")).text
    assert len(await hall.rows()) == 4


async def test_an_organiser_who_did_not_play_is_erased_from_the_log(club):
    hall = await Hall.started(club, 4)
    hall.organiser = club.person(NAME, moderator=True)
    await hall.all_opened()
    await hall.order("extend", time="1 hour")
    await hall.order("pause")
    assert NAME in stored(club)
    await forget(hall.organiser)
    assert NAME not in stored(club)
    assert str(hall.organiser.id) not in stored(club)


async def test_a_rematch_keeps_no_seat_for_someone_who_was_erased(club):
    ann, zeb = await club.started("ann", NAME)
    await ann.press(await ann.slash("game end"), "End the game")
    await forget(zeb)
    await ann.press(club.table(), "Rematch")
    assert (await club.hosted(2)).table.names == ["ann"]
