import re

import pytest
from openskill.models import PlackettLuce

from bot.store.rows import Status
from render.tournament.ranking import ROWS
from tests.bot.tournament.events import Event, play_out


async def board(person):
    text = (await person.slash("leaderboard")).text
    return {name: int(rating) for name, rating in re.findall(r"\*\*(.+)\*\* (\d+)", text)}


def expected(*games):
    """From each game's names, best first."""
    model, ratings = PlackettLuce(), {}
    for names in games:
        after = model.rate([[ratings.get(name) or model.rating()] for name in names])
        ratings |= {name: own for name, [own] in zip(names, after, strict=True)}
    return {name: round(1000 + 40 * own.ordinal()) for name, own in ratings.items()}


async def resign(person):
    await person.press(await person.slash("game resign"), "Resign")


async def test_a_game_is_unrated_unless_asked_and_then_needs_two_people(community):
    ann, _ = await community.started("ann", "bob")
    score = (await play_out(community, 1)).finishes[0].score
    assert await board(ann) == {}
    assert f"Best score {score}, mean {score}.0" in (await ann.slash("me stats")).text
    await ann.slash("game new", game="camping", rated=True)
    assert "**Rated**" in community.table().text
    await ann.slash("game addbot", level="easy")
    assert "at least two people" in (await ann.slash("game start")).text


async def test_resigning_loses_and_computer_players_are_not_rated(community):
    ann, bob = await community.lobby("ann", "bob", rated=True)
    await ann.slash("game addbot", level="easy")
    await ann.slash("game start")
    assert (
        "no substitutes"
        in (await ann.slash("game substitute", player=community.person("cy").member)).text
    )
    await resign(ann)
    assert "Take the seat" not in community.table().buttons
    await play_out(community, 1)
    assert await board(bob) == expected(["bob", "ann"])
    stats = await ann.slash("me stats")
    assert "1 game, 0 wins" in stats.text
    assert stats.alts == [
        f"A chart of the rating, from first game to last: 1000, {(await board(bob))['ann']}."
    ]


@pytest.mark.parametrize("by_moderator", [False, True])
async def test_a_rated_game_ends_early_only_by_every_vote_or_a_moderator(community, by_moderator):
    host, bob, cy = (
        community.person("host", moderator=True),
        community.person("bob"),
        community.person("cy"),
    )
    await host.slash("game new", game="parks", rated=True)
    for person in (bob, cy):
        await person.slash("game join")
    await host.slash("game start")
    for person in (host, bob):
        await person.press(await person.slash("game end"), "Vote to end")
    assert (await community.load()).status == Status.PLAYING
    last = community.person("mod", moderator=True) if by_moderator else cy
    await last.press(
        await last.slash("game end"), "End the game" if by_moderator else "Vote to end"
    )
    assert (await community.load()).status == Status.ENDED
    assert await board(cy) == {}


async def test_correcting_an_old_result_corrects_later_ratings_and_seeds_follow_them(community):
    event = await Event.started(community, 4, rounds=2)
    by_name = {person.member.name: person for person in event.people}
    games = [["p0", "p1", "p2", "p3"], ["p2", "p3", "p0", "p1"]]
    for number, names in enumerate(games, 1):
        await event.play_round()
        for name in reversed(names):
            await event.organise("correct", player=by_name[name], place=1, round=number)
    assert await board(event.organiser) == expected(*games)
    await event.organise("correct", player=by_name["p3"], place=1, round=1)
    ratings = await board(event.organiser)
    assert ratings == expected(["p3", "p0", "p1", "p2"], games[1])

    await event.organise("create", name="Masters", game="camping", seeded=True, table_size=2)
    for person in event.people:
        await person.slash("tournament join")
    await event.organise("start")
    first, second, third, fourth = ratings
    pairs = {frozenset(s.person.name for s in table.seats) for table in await event.playing()}
    assert pairs == {frozenset({first, fourth}), frozenset({second, third})}


async def test_equal_ratings_share_a_rank_across_pages(community):
    """Each game's winner gets one rating, and its loser another."""
    games = ROWS // 2 + 1
    for n in range(games):
        winner, loser = await community.started(f"won{n}", f"lost{n}", rated=True)
        await resign(loser)
        await play_out(community, n + 1)
    first = await winner.slash("leaderboard")
    text, onward = first.text, next(label for label in first.buttons if "Next" in label)
    rows = re.findall(r"`(\d+)` \*\*([a-z]+)", text + (await winner.press(first, onward)).text)
    assert rows == [("1", "won")] * games + [(str(games + 1), "lost")] * games
    assert f"{games + 1}th of {2 * games} here" in (await loser.slash("me stats")).text


async def test_a_void_result_leaves_the_board_as_if_it_had_not_been_played(community):
    for table_id, names in enumerate([("ann", "bob"), ("cat", "dan")], 1):
        winner, loser = await community.started(*names, rated=True)
        await resign(loser)
        await play_out(community, table_id)
    assert await board(winner) == expected(["ann", "bob"], ["cat", "dan"])
    await community.env.bot.core.results.void(1)
    assert await board(winner) == expected(["cat", "dan"])
