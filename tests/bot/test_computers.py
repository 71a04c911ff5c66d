import asyncio
from multiprocessing import get_context

import pytest

from bot.core.moves import follow_plan
from bot.core.pool import SPARE_CORES
from bot.jobs import computers
from engine.camping import actions as act
from engine.camping.cards import TENT
from engine.camping.state import Sitting
from engine.games import GAMES
from render.screens.names import seat_names
from tests.bot.playing import Clicker, make, play, sensible, take_turn
from tests.bot.winter import camp, in_winter


async def against(community, *levels, game="camping"):
    [ann] = await community.lobby("ann", game=game)
    for level in levels:
        await ann.slash("game addbot", level=level)
    return ann


async def test_the_host_seats_and_removes_computer_players(community):
    ann = await against(community, "easy", "easy")
    await ann.press(community.table(), "Add hard bot")
    assert (
        "Only the table's host"
        in (await community.person("eve").press(community.table(), "Add easy bot")).text
    )
    await ann.pick(community.table(), "Remove", "Easy bot 2")
    assert seat_names(await community.load()) == ["ann", "Easy bot", "Hard bot"]


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_against_computers_posts_only_when_the_person_is_called(community, game):
    ann = await against(community, "easy", "normal", game=game)
    await ann.slash("game start")
    table = await play(community, [ann])
    assert table.game.result(table.state)

    path = f"/channels/{community.channel.id}/messages"
    posts = [str(r.json) for r in community.requests() if r.path.startswith(path)]
    waits = [post.rpartition("Waiting for")[2] for post in posts if "Waiting for" in post]
    assert len(waits) > 6
    assert all(ann.member.mention in wait for wait in waits)


async def test_computers_take_an_early_summer_after_the_people_and_are_not_named_meanwhile(
    community,
):
    ann, bo = await community.lobby("ann", "bo", pace="daily")
    for level in ("hard", "normal"):
        await ann.slash("game addbot", level=level)
    await ann.slash("game start")
    table = await play(community, [ann, bo], until=lambda t: t.state.sitting is Sitting.SUMMER)
    first, last = sorted([ann, bo], key=lambda person: table.seat_of(person.id))
    await take_turn(first)
    table = await community.load()
    assert len(table.waiting()) == 3
    assert not table.thinking
    assert community.table().text.rpartition("Waiting for")[2].count("<@") == 1
    assert "bot" not in community.table().text.rpartition("Waiting for")[2]

    await community.wait(days=2)  # a stand-in plays for `last`, and the computers follow
    table = await community.load()
    assert table.state.season > 1
    assert table.seats[table.seat_of(last.id)].attendance.missed


async def test_the_news_of_a_move_outlasts_the_computers_quick_reply(community):
    player = Clicker(ann := await against(community, "normal", game="parks"))
    player.panel = await ann.slash("game start")
    told = []
    while (table := await community.load()).state.season == 1:
        told.append((await player.make(table, sensible(table, 0))).text)
    assert "**Season 2** has begun" in told[-1]


@pytest.mark.parametrize(
    ("rivals_move", "new_tiles"), [(act.Expand(TENT), 1), (act.BuyAmenity(), 0)]
)
async def test_a_plan_stops_where_a_rivals_move_changes_a_draw(community, rivals_move, new_tiles):
    ann, _ = await in_winter(community, "ann", "bo")
    copy = await community.load()
    tiles = len(copy.state.players[1].camp.tiles)
    plan = [(a, copy.game.apply(copy.state, 1, a)) for a in (act.BuyAmenity(), act.Expand(TENT))]
    await make(ann, rivals_move)
    async with community.env.bot.core.changing(copy.id) as table:
        follow_plan(table, 1, plan)
    assert len(table.state.players[1].hand) == len(copy.state.players[1].hand)
    assert len((await camp(community, 1)).tiles) == tiles + new_tiles


async def test_a_restart_in_mid_thought_resumes(community, monkeypatch):
    ann = await against(community, "hard")

    async def cut_short(*_):
        raise RuntimeError("the process stopped here")

    with monkeypatch.context() as patch:
        patch.setattr(computers, "_think", cut_short)
        community.expected_errors = 1
        await ann.slash("game start")
    assert "Hard bot" in community.table().text.rpartition("Waiting for")[2]

    await community.restart()
    assert (await community.load()).waiting() == [0]
    assert (await camp(community, 1)).tiles
    assert "Hard bot" not in community.table().text.rpartition("Waiting for")[2]


async def test_a_quick_player_does_not_wait_for_long_work(community):
    ann, pool = await against(community, "normal"), community.env.bot.core.long_work
    with get_context("spawn").Manager() as manager:
        release = manager.Event()
        busy = [asyncio.ensure_future(pool.run(release.wait, 60)) for _ in range(SPARE_CORES)]
        await ann.slash("game start")
        assert (await community.load()).waiting() == [0]
        release.set()
        assert all(await asyncio.gather(*busy))
