"""Inputs that reach the real process at the same moment."""

import asyncio
import json
import time
from random import Random

import pytest

from engine.record import Record, verify
from tests.bot.limits import FILE
from tests.loopback.players import END_OF_WINTER, STALE, TENT, Player, end_winter, in_winter
from tests.loopback.server import until

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def check_record(bot, table_id, host):
    """The log of moves replays to the saved state."""
    question = await host.slash("game end")
    await host.use(question, question.buttons["End the game"]["custom_id"])
    [file] = (await host.slash("game export")).parts(FILE)
    record = Record.model_validate_json(bot.loopback.backend.cdn.get(file["file"]["url"]))
    assert verify(record) == bot.state(table_id)
    bot.assert_no_errors()


async def test_six_players_double_click_at_once_and_each_click_moves_once(running):
    table_id, players = await in_winter(running, 6)

    async def double_click(player, code):
        answers = await asyncio.gather(
            *(player.use(player.panel, *player.moves[code]) for _ in "ab")
        )
        assert sum(STALE in answer.text for answer in answers) == 1
        player.panel = answers[0]

    for code in END_OF_WINTER:
        await asyncio.gather(*(double_click(player, code) for player in players))
    for seat in range(6):
        assert running.moves(table_id, seat)[1:] == list(map(json.loads, END_OF_WINTER))
    await until(lambda: all(player.called for player in players))
    await check_record(running, table_id, players[0])


async def test_of_an_undo_and_a_move_at_once_exactly_one_counts(running):
    table_id, [ann] = await in_winter(running, 1)
    for order in (1, -1):
        await ann.make(TENT)
        before = running.moves(table_id, 0)
        clicks = [(ann.panel.buttons["Undo"]["custom_id"],), ann.moves[TENT]][::order]
        answers = await asyncio.gather(*(ann.use(ann.panel, *click) for click in clicks))
        undone, moved = (STALE not in answer.text for answer in answers[::order])
        assert undone != moved
        assert running.moves(table_id, 0) == (before[:-1] if undone else [*before, before[-1]])
        await ann.refresh()
    await check_record(running, table_id, ann)


async def test_an_undo_racing_the_move_that_reveals_it_either_precedes_it_or_is_refused(running):
    for order in (1, -1):
        table_id, (ann, bob) = await in_winter(running, 2)
        await end_winter(ann)
        await end_winter(bob, END_OF_WINTER[:-1])
        undo = ann.click(ann.panel.buttons["Undo"]["custom_id"])
        await asyncio.gather(*[undo, bob.make('["pass"]')][::order])
        assert (running.moves(table_id, 0)[-1] == ["pass"]) == ann.refused
        assert (running.state(table_id).sitting.name == "SUMMER") == ann.refused
        await check_record(running, table_id, ann)


async def test_a_click_racing_its_deadline_counts_or_is_refused_but_never_both(running):
    table_id, (ann, *late) = await in_winter(running, 5, pace="daily")
    await asyncio.gather(*(end_winter(player, END_OF_WINTER[:-1]) for player in late))
    due = time.time() + 0.5
    running.sql(
        "UPDATE seats SET deadline = ?, reserve = 0 WHERE table_id = ? AND seat",
        due * 1000 // 1,
        table_id,
    )
    await ann.make(TENT)  # a save, from which the bot learns of the new deadline

    async def click(player, offset):
        await asyncio.sleep(due + offset - time.time())
        await player.click(*player.moves['["pass"]'])

    near = [Random(n).uniform(-0.01, 0.01) for n in range(2)]
    await asyncio.gather(*map(click, late, [-0.3, *near]))
    await until(
        lambda: (
            running.sql("SELECT seat FROM seats WHERE table_id = ? AND waited", table_id) == [(0,)]
        )
    )
    await click(late[-1], 0)
    misses = running.sql("SELECT missed FROM seats WHERE table_id = ? AND seat", table_id)
    for seat, (player, (missed,)) in enumerate(zip(late, misses, strict=True), 1):
        assert missed == player.refused
        assert (running.moves(table_id, seat)[-1] == ["pass"]) != player.refused
    assert late[-1].refused
    await check_record(running, table_id, ann)


async def test_of_two_lobbies_opened_at_once_one_gets_the_channel_and_one_a_thread(running):
    """Both work with only the invite link's permissions, which are all that the bot has here."""
    loopback = running.loopback
    channel_id = loopback.new_channel("games")
    hosts = [Player(loopback, channel_id, name) for name in ("ann", "bob")]
    running.knows(*hosts)
    answers = await asyncio.gather(*(host.slash("game new", game="parks") for host in hosts))
    [thread] = [
        each.id for each in loopback.backend.channels.values() if each.parent_id == channel_id
    ]
    assert sum(f"<#{thread}>" in answer.text for answer in answers) == 1
    for host, answer in zip(hosts, answers, strict=True):
        here = host.at(thread if f"<#{thread}>" in answer.text else channel_id)
        assert (await here.slash("game start")).moves()
        await until(lambda here=here: here.called and here.table.alts and here.dms)
    assert {request.status for request in loopback.requests} <= {200, 204, None}
    running.assert_no_errors()
