"""Failures that last, on a virtual clock, and bugs of our own."""

import logging
import sqlite3
from contextlib import closing
from itertools import pairwise

from bot.discord.outbox.boards import Boards
from bot.jobs.workers import FIRST_DELAY, LONGEST_DELAY, MOST_TRIES
from bot.logs import Discreet
from engine.camping import actions as act
from engine.camping.cards import TENT
from render.presenter import Picture
from tests.bot.playing import make
from tests.bot.winter import camp, end_winter, in_winter


def broken(*_, **__):
    raise KeyError("a bug")


async def test_an_outage_is_retried_ever_less_often_and_for_as_long_as_it_lasts(
    community, monkeypatch
):
    tries, send = [], Boards.update

    async def noted(*args, **how):
        tries.append(community.env.now())
        return await send(*args, **how)

    monkeypatch.setattr(Boards, "update", noted)
    community.env.inject_error(
        "POST", f"/channels/{community.channel.id}/messages", status=503, times=11
    )
    await community.lobby("ann")
    await community.wait(hours=1)
    gaps = [round((later - sooner).total_seconds()) for sooner, later in pairwise(tries)]
    assert gaps == [min(FIRST_DELAY << n, LONGEST_DELAY) // 1000 for n in range(11)]
    assert len(community.posts()) == 1


async def test_a_post_with_a_bug_blocks_no_other_and_waits_for_the_next_start(
    community, monkeypatch
):
    [ann] = await community.lobby("ann")
    with monkeypatch.context() as patch:
        patch.setattr(Boards, "update", broken)
        await ann.slash("game start")
        assert ann.dms()
        await community.wait(hours=3)
    community.expected_errors = MOST_TRIES
    assert not community.waited_on([ann])

    await community.restart()
    assert community.waited_on([ann])


async def test_a_computer_player_with_a_bug_still_plays_its_turn(community, monkeypatch, caplog):
    async def failing(*_):
        broken()

    [ann] = await community.lobby("ann")
    await ann.slash("game addbot", level="hard")
    monkeypatch.setattr(community.env.bot.core.long_work, "run", failing)
    await ann.slash("game start")
    assert (await community.load()).waiting() == [0]
    community.expected_errors = caplog.text.count("A computer player failed")
    assert community.expected_errors


async def test_a_bug_in_drawing_falls_back_to_text(community, monkeypatch, caplog):
    [ann] = await community.lobby("ann")
    monkeypatch.setattr(Picture, "draw", property(lambda _: broken, lambda *_: None))
    panel = await ann.slash("game start")
    table = await community.load()
    player = table.state.players[0]
    assert not any(shown.alts for shown in (panel, community.table(), *ann.dms()))
    assert all(table.cards.amenities[card].name in ann.dms()[0].text for card in player.hand)
    assert community.waited_on([ann])
    assert "$100k" in (await make(ann, act.KeepBonus(player.offered[0]))).text
    community.expected_errors = caplog.text.count("A picture could not be drawn")


async def test_no_clock_runs_while_the_disk_refuses_moves(community, caplog):
    [ann] = await in_winter(community, "ann", pace="live")
    with closing(
        sqlite3.connect(community.env.bot.settings.database, isolation_level=None)
    ) as disk:
        overflow = "SELECT abs(-1 << 63)"  # the same kind of error as from a full disk
        for table in ("tables", "uptime"):
            disk.execute(
                f"CREATE TRIGGER no_{table} BEFORE UPDATE ON {table} BEGIN {overflow}; END"
            )
        assert "not saved" in (await ann.slash("camp expand", choice="tent")).text
        await community.wait(minutes=30)
        disk.executescript("DROP TRIGGER no_tables; DROP TRIGGER no_uptime")
    await community.wait(minutes=5)
    await make(ann, act.Expand(TENT))
    assert (await camp(community)).money == 80
    assert (await community.load()).seats[0].attendance.missed == 0
    community.expected_errors = sum(r.levelno >= logging.ERROR for r in caplog.records)


async def test_a_restart_after_two_of_three_sealed_choices_changes_no_choice_or_draw(community):
    ann, bob, cat = await in_winter(community, "ann", "bob", "cat")
    for person in (ann, bob):
        await end_winter(person)
    before = await community.load()
    expected = before.state  # played on here, with no restart and no saving
    assert before.waiting() == [2]

    await community.restart()
    await end_winter(cat)
    await make(ann, act.Roll())
    after = await community.load()
    host = community.env.bot.core
    for move in await host.tables.moves(1, before.last_move, after.last_move):
        before.game.apply(expected, move.seat, after.action_of(move))
    assert after.state == expected
    assert expected.new_seasons
    assert expected.players[0].camp.rolls


def test_a_traceback_says_where_and_what_kind_but_holds_no_value():
    secret = "".join(reversed("looP"))
    try:
        try:
            int(secret)
        except ValueError as error:
            raise ExceptionGroup(secret, [KeyError(secret)]) from error
    except ExceptionGroup as group:
        told = Discreet().formatException((type(group), group, group.__traceback__))
    assert secret not in told
    assert all(part in told for part in ("int(secret)", "ValueError", "KeyError", __file__))
