"""Data from every released format opens, whole, and plays on."""

import lzma
import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.host import courtesy, ending
from bot.store.database import Database
from bot.store.rows import Status
from bot.store.schema import MIGRATIONS
from bot.ui.panel import panel_screen
from engine.games import GAMES
from engine.record import Record, verify
from tests.stored.make import HERE, PEOPLE, open_host, play


def unpacked(folder, version):
    path = folder / "camphost.sqlite3"
    path.write_bytes(lzma.decompress((HERE / f"database-{version}.sqlite3.xz").read_bytes()))
    return path


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
async def test_every_game_in_an_old_database_can_be_shown_and_finished(tmp_path, version):
    db = await Database.open(unpacked(tmp_path, version))
    try:
        host = open_host(db)
        tables = await host.tables.listed(PEOPLE[0].id, None, 1000)
        assert {table.status for table in tables} == set(Status)
        assert (await host.users.preferences(PEOPLE[0].id)).zone == "Asia/Tokyo"
        for table in (table for table in tables if table.status != Status.LOBBY):
            async with host.changing(table.id) as hosted:
                if table.status == Status.SHELVED:
                    courtesy.resume(hosted, PEOPLE[0])
                assert panel_screen(hosted, 0).scenes
                play(hosted, Random(table.id))
            assert hosted.table.over
            log = await host.tables.moves(table.id, 0, hosted.table.last_move)
            assert verify(ending.record(hosted, log)) == hosted.state
    finally:
        await db.close()


async def test_games_rated_in_format_1_are_on_the_leaderboard(tmp_path):
    with closing(sqlite3.connect(path := unpacked(tmp_path, 1))) as old, old:
        old.execute("UPDATE results SET rated = 1, done = due")
        sql = "SELECT name FROM finishes JOIN results ON id = result_id WHERE game = 'parks'"
        names = [name for (name,) in old.execute(f"{sql} ORDER BY rank, user_id")]
    db = await Database.open(path)
    try:
        board = await open_host(db).ratings.board(1, "parks")
        assert [(each.name, each.games) for each in await board.best(0, 9)] == [
            (name, 1) for name in names
        ]
        assert len(names) == len(PEOPLE)
    finally:
        await db.close()


@pytest.mark.parametrize("path", sorted(HERE.glob("record-*")), ids=lambda path: path.name)
def test_an_old_record_still_holds(path):
    record = Record.model_validate_json(lzma.decompress(path.read_bytes()))
    assert GAMES[record.game].scores(verify(record)) == record.scores
