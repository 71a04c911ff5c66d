import asyncio
from multiprocessing import get_context

import pytest

from bot.host.computers import Computers
from bot.host.pool import SPARE_CORES
from engine.games import GAMES
from tests.bot.playing import play
from tests.bot.winter import camp


async def against(club, *levels, game="camping"):
    [ann] = await club.lobby("ann", game=game)
    for level in levels:
        await ann.slash("game addbot", level=level)
    return ann


async def test_the_host_seats_and_removes_computer_players(club):
    ann = await against(club, "easy", "easy")
    await ann.press(club.table(), "Add hard bot")
    assert (
        "Only the table's host"
        in (await club.person("eve").press(club.table(), "Add easy bot")).text
    )
    await ann.pick(club.table(), "Remove", "Easy bot 2")
    assert (await club.hosted()).table.names == ["ann", "Easy bot", "Hard bot"]


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_against_computers_posts_only_when_the_person_is_called(club, game):
    ann = await against(club, "easy", "normal", game=game)
    await ann.slash("game start")
    hosted = await play(club, [ann])
    assert hosted.game.result(hosted.state)

    path = f"/channels/{club.channel.id}/messages"
    posts = [r.json for r in club.requests() if (r.method, r.path) == ("POST", path)]
    assert all(ann.member.mention in str(post).rpartition("Waiting for")[2] for post in posts[1:-1])


async def test_a_restart_in_mid_thought_resumes(club, monkeypatch):
    ann = await against(club, "hard")

    async def cut_short(*_):
        raise RuntimeError("the process stopped here")

    with monkeypatch.context() as patch:
        patch.setattr(Computers, "_think", cut_short)
        club.expected_errors = 1
        await ann.slash("game start")
    assert "Hard bot" in club.table().text.rpartition("Waiting for")[2]

    await club.restart()
    assert (await club.hosted()).waiting() == [0]
    assert (await camp(club, 1)).tiles
    assert "Hard bot" not in club.table().text.rpartition("Waiting for")[2]


async def test_a_quick_player_does_not_wait_for_long_work(club):
    ann, pool = await against(club, "normal"), club.env.bot.host.long_work
    with get_context("spawn").Manager() as manager:
        release = manager.Event()
        busy = [asyncio.ensure_future(pool.run(release.wait, 60)) for _ in range(SPARE_CORES)]
        await ann.slash("game start")
        assert (await club.hosted()).waiting() == [0]
        release.set()
        assert all(await asyncio.gather(*busy))
