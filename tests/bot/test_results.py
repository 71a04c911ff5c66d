"""Who sits where, what they are called, and who has won."""

import asyncio
from collections import Counter

import pytest

from bot.core import lobby, refusals, results
from bot.core.lobby import seating
from bot.store.rows import Attendance, Seat
from engine.chance import derive_seed
from engine.games import GAMES
from engine.record import Record
from tests.bot.playing import make, play_out, quiet_turn, take_turn


async def resign(person):
    await person.press(await person.slash("game resign"), "Resign")


def test_each_player_is_drawn_first_about_as_often():
    firsts = Counter(seating(derive_seed(n), 3)[0] for n in range(900))
    assert all(250 < firsts[player] < 350 for player in range(3))


async def test_the_last_person_left_in_a_rated_game_has_won_and_may_play_on(community):
    ann, bob = await community.started("ann", "bob", rated=True, pace="daily")
    await resign(bob)
    assert "you won, as the last person left" in ann.pushes()[-1].body["content"]
    assert "1 win" in (await ann.slash("me stats")).text

    await community.wait(days=3)
    assert "Hint" in (await ann.slash("game play")).buttons
    table = await play_out(community)
    assert [(own.rank, own.forfeit) for own in table.finishes] == [(1, False), (2, True)]
    assert "1 game" in (await ann.slash("me stats")).text


async def test_a_seat_that_resigned_wins_nowhere_whatever_it_scores(community):
    ann, bob = await community.started("ann", "bob", game="parks")
    await resign(bob)
    async with community.changing() as table:
        table.state.players[1].visited += tuple(table.state.park_deck.deal(table.state.chance, 20))
        table.saved_state = table.game.save(table.state)
    table = await play_out(community)
    assert table.game.result(table.state).winners == [1]

    for shown in (community.table(), await ann.slash("game board")):
        [line] = [line for line in shown.text.splitlines() if "🏆" in line]
        assert "ann" in line
        assert "bob" not in line
    assert "Result: 1st **ann**" in (await ann.slash("game log")).text
    [file] = (await ann.slash("game export")).message.attachments
    assert Record.model_validate_json(await file.read()).places == [1, 2]


@pytest.mark.parametrize(("missed", "forfeit"), [(2, False), (3, True)])
async def test_missing_exactly_a_quarter_of_the_turns_is_no_forfeit(community, missed, forfeit):
    await community.started("ann", "bob", rated=True)
    seat = Seat(attendance=Attendance(turns=8, missed=missed))
    assert results.forfeits(await community.load(), seat) == forfeit


async def test_a_moderator_of_another_channel_has_no_say(community):
    [ann] = await community.lobby("ann")
    mod = community.person("mod", moderator=True)
    await mod.slash("game join")
    await ann.slash("game start")
    elsewhere = await mod.slash("game end", community.new_channel("other"), game="1")
    assert "Vote to end" in elsewhere.buttons
    assert "End the game" in (await mod.slash("game end")).buttons


async def test_namesakes_and_names_that_cannot_be_drawn_show_their_usernames(community):
    people = [community.person(name) for name in ("sam_1", "sam_2", "taro", "ann")]
    for person, nick in zip(people, ("Sam", "Sam", "山田太郎", "12. Ann"), strict=True):
        person.rename(nick)
    await people[0].slash("game new", game="camping")
    for person in people[1:]:
        await person.slash("game join")
    text = community.table().text
    for line in ("- Sam (sam\\_1) (host)", "- Sam (sam\\_2)", "- 山田太郎 (taro)", "- 12\\. Ann"):
        assert line in text


async def test_a_new_nickname_shows_in_old_log_entries(community):
    ann, bob = await community.started("ann", "bob", pace="daily")
    await ann.slash("game extend")
    ann.rename("Annie")
    await ann.slash("me games")
    assert "**Annie** gave **bob**" in (await bob.slash("game log")).text


async def test_simultaneous_lobbies_cannot_pass_the_limit_of_fifty(community):
    user, game = community.user(community.person("ann")), GAMES["parks"]
    channels = [community.new_channel(f"c{n}").id for n in range(60)]
    terms = lobby.Terms(game, game.options_type())
    async with community.as_the_bot() as core:
        opening = (lobby.open_table(core, user, terms, channel) for channel in channels)
        outcomes = await asyncio.gather(*opening, return_exceptions=True)
    assert sum(isinstance(each, refusals.TooManyGames) for each in outcomes) == 10


async def test_a_shelved_rated_game_ends_once_all_its_players_are_erased(community):
    people = await community.started("ann", "bob", rated=True)
    await community.wait(days=31)
    for person in people:
        await person.press(await person.slash("me forget"), "Erase me")
    assert (await community.load()).over


async def test_an_undo_takes_back_the_computers_replies_unless_they_revealed_something(community):
    [ann] = await community.lobby("ann", game="parks")
    await ann.slash("game addbot", level="easy")
    await ann.slash("game start")
    await take_turn(ann)
    while True:
        before = await community.load()
        if not (action := await quiet_turn(community, 0)):
            await take_turn(ann)
            continue
        await make(ann, action)
        async with community.as_the_bot() as core:
            table = await core.load(1)
            since = await core.moves(table, before.last_move)
        answer = await ann.slash("game undo")
        if any(event.reveals for move in since for event in table.events_of(move)):
            assert "revealed after your last move" in answer.text
            continue
        assert {move.seat for move in since} == {0, 1}
        assert (await community.load()).saved_state == before.saved_state
        return
