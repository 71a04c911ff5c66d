"""What follows a game: its last message, a rematch and the replay."""

import pytest

from bot.core import lobby, rematch
from bot.core.refusals import ChannelBusy
from bot.store.rows import Status
from render.screens.names import seat_names
from render.screens.table import table_screen
from tests.bot.playing import play_out, take_turn


async def end_early(community):
    moderator = community.person("moderator", moderator=True)
    question = await moderator.slash("game end")
    await moderator.press(question, next(label for label in question.buttons if "End" in label))
    return community.table()


async def spoil_the_log(community):
    sql = """UPDATE moves SET action = CAST('{"kind":"draw"}' AS BLOB) WHERE number = 2"""
    await community.env.bot.core.tables._db.write(sql)


async def test_the_last_message_charts_the_lead_though_old_moves_no_longer_replay(community):
    ann, _ = await community.started("ann", "bob")
    await take_turn(ann)
    await spoil_the_log(community)
    table = await play_out(community)

    end, cards = community.table(), table.cards
    assert end.alts[-1].startswith("A chart of the lead")
    assert all(cards.bonuses[p.bonuses[0]].name in end.text for p in table.state.players)
    history = await community.env.bot.core.tables.scores(1)
    by_season = [[p.camp.sheets[n].score for p in table.state.players] for n in range(5)]
    assert all(scores in history for scores in by_season)
    assert (history[0], history[-1]) == ([0, 0], [final.total for final in table.state.finals])
    assert "cannot be replayed" in (await ann.press(end, "Replay")).text


async def test_a_rematch_keeps_the_terms_and_reserves_the_seats(community):
    terms = {"game": "parks", "rules": "published", "pace": "daily", "time": "2 days"}
    ann, bob, cat = await community.lobby("ann", "bob", "cat", rated=True, **terms)
    await ann.slash("game addbot", level="easy")
    await ann.slash("game start")
    end = await end_early(community)

    assert "for the players of" in (await community.person("dan").press(end, "Rematch")).text
    answers = [await person.press(end, "Rematch") for person in (bob, bob, cat)]
    assert all("PARKS #2" in answer.text for answer in answers)

    old, new = (await community.load(1)), (await community.load(2))
    assert (new.status, new.host_id) == (Status.LOBBY, bob.id)
    assert (new.options, new.pace, new.allowance) == (old.options, "daily", old.allowance)
    assert new.rated
    assert new.seed != old.seed
    seats = [(name, seat.invited) for name, seat in zip(seat_names(new), new.seats, strict=True)]
    assert seats == [("bob", False), ("ann", True), ("cat", False), ("Easy bot", False)]
    assert sum("Seats:" in post.text for post in community.posts()) == 1


async def test_players_who_ask_for_a_rematch_at_once_share_one_lobby(community):
    people = await community.started("ann", "bob")
    await end_early(community)
    other = community.new_channel("other").id
    async with community.as_the_bot() as core:
        ann, bob = map(community.user, people)
        old = await core.load(1)
        terms = await rematch.terms_of(core, old, ann)
        await lobby.open_table(core, ann, terms, ann.channel_id)
        with pytest.raises(ChannelBusy):
            await lobby.open_table(core, bob, terms, other)
        await rematch.join(core, old, bob)
    assert len((await community.load(2)).people) == 2


async def test_a_tournament_table_has_no_rematch(community):
    await community.started("ann", "bob")
    await end_early(community)
    table = await community.load()
    table.event_id = 1
    labels = [item.label for item in table_screen(table, [], []).rows[0]]
    assert "Replay" in labels
    assert "Rematch" not in labels


async def test_a_rematch_changes_who_starts(community):
    people = await community.started("ann", "bob", game="parks")
    starters = []
    for number in range(1, 5):
        starters.append(seat_names(await community.load(number))[0])
        end = await end_early(community)
        for person in people:
            await person.press(end, "Rematch")
    assert starters == ["ann", "bob", "ann", "bob"]


async def test_a_replay_is_given_only_once_the_game_is_over(community):
    ann, _ = await community.started("ann", "bob", game="parks")
    early = await ann.slash("game replay")
    assert "only once the game is over" in early.text
    assert not early.message.attachments

    await end_early(community)
    [page] = (await community.person("dan").slash("game replay")).message.attachments
    assert page.filename == "parks-1.html"
    assert "<title>PARKS · ann and bob</title>" in (await page.read()).decode()
