"""What follows a game: its last message, a rematch and the replay."""

import asyncio

import pytest

from bot.host import moves
from bot.host.errors import Denied
from bot.host.hosted import User
from bot.host.rematch import rematch
from bot.store.rows import By, Status
from bot.ui.table import table_screen
from tests.bot.playing import sensible, take_turn


async def play_out(club):
    async with club.changing() as hosted:
        while waiting := hosted.waiting():
            moves.play(hosted, waiting[0], sensible(hosted, waiting[0]), By.COMPUTER)
    await club.restart()
    return hosted


async def end_early(club):
    moderator = club.person("moderator", moderator=True)
    question = await moderator.slash("game end")
    await moderator.press(question, next(label for label in question.buttons if "End" in label))
    return club.table()


async def spoil_the_log(club):
    sql = """UPDATE moves SET action = CAST('{"kind":"draw"}' AS BLOB) WHERE number = 2"""
    await club.env.bot._db.write(sql)


async def test_the_last_message_charts_the_lead_though_old_moves_no_longer_replay(club):
    ann, _ = await club.started("ann", "bob")
    await take_turn(ann)
    await spoil_the_log(club)
    hosted = await play_out(club)

    end, cards = club.table(), hosted.cards
    assert end.alts[-1].startswith("A chart of the lead")
    assert all(cards.bonuses[p.bonuses[0]].name in end.text for p in hosted.state.players)
    history = await club.env.bot.host.tables.scores(1)
    by_season = [[p.camp.sheets[n].score for p in hosted.state.players] for n in range(5)]
    assert all(scores in history for scores in by_season)
    assert (history[0], history[-1]) == ([0, 0], [final.total for final in hosted.state.finals])
    assert "cannot be replayed" in (await ann.press(end, "Replay")).text


async def test_a_rematch_keeps_the_terms_and_reserves_the_seats(club):
    terms = {"game": "parks", "rules": "published", "pace": "daily", "time": "2 days"}
    ann, bob, cat = await club.lobby("ann", "bob", "cat", rated=True, **terms)
    await ann.slash("game addbot", level="easy")
    await ann.slash("game start")
    end = await end_early(club)

    assert "for this game's players" in (await club.person("dan").press(end, "Rematch")).text
    answers = [await person.press(end, "Rematch") for person in (bob, bob, cat)]
    assert all("PARKS #2" in answer.text for answer in answers)

    old, new = (await club.hosted(1)).table, (await club.hosted(2)).table
    assert (new.status, new.host_id) == (Status.LOBBY, bob.id)
    assert (new.options, new.pace, new.allowance) == (old.options, "daily", old.allowance)
    assert new.rated
    assert new.seed != old.seed
    seats = [(seat.name, seat.invited) for seat in new.seats]
    assert seats == [("bob", False), ("ann", True), ("cat", False), ("Easy bot", False)]
    assert sum("Seats:" in post.text for post in club.posts()) == 1


async def test_players_who_ask_for_a_rematch_at_once_share_one_lobby(club):
    people = await club.started("ann", "bob")
    await end_early(club)
    old, users = await club.hosted(), [User(person.id, "name") for person in people] * 2
    tables = await asyncio.gather(*(rematch(club.env.bot.host, old, user) for user in users))
    assert {table.id for table in tables} == {2}
    assert len((await club.hosted(2)).table.people) == 2


async def test_a_rematch_leaves_another_game_alone(club):
    _, bob = await club.started("ann", "bob")
    end = await end_early(club)
    await club.person("dan").slash("game new", game="camping")
    assert "another game" in (await bob.press(end, "Rematch")).text
    assert (await club.hosted(2)).table.names == ["dan"]


async def test_a_tournament_table_has_no_rematch(club):
    ann, _ = await club.started("ann", "bob")
    await end_early(club)
    hosted = await club.hosted()
    hosted.table.event_id = 1
    labels = [item.label for item in table_screen(hosted, [], []).rows[0]]
    assert "Replay" in labels
    assert "Rematch" not in labels
    with pytest.raises(Denied):
        await rematch(club.env.bot.host, hosted, User(ann.id, "ann"))


async def test_a_replay_is_given_only_once_the_game_is_over(club):
    ann, _ = await club.started("ann", "bob", game="parks")
    early = await ann.slash("game replay")
    assert "only once the game is over" in early.text
    assert not early.message.attachments

    await end_early(club)
    [page] = (await club.person("dan").slash("game replay")).message.attachments
    assert page.filename == "parks-1.html"
    assert b"<title>PARKS with ann and bob</title>" in await page.read()
