"""Data from every released format opens, whole, and plays on."""

import lzma
import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.core import forgetting, lobby, pausing, playing, refusals
from bot.core.user import User
from bot.store.database import Database
from bot.store.rows import Status
from engine.games import GAMES
from engine.record import Record, verify
from render.screens.log import latest_first
from render.screens.names import seat_names
from render.screens.panel import panel_screen
from tests.stored.make import HERE, PEOPLE, open_core, play, record_of

VERSIONS = sorted(path.name[9] for path in HERE.glob("database-?.sqlite3.xz"))


def unpacked(folder, version):
    path = folder / "camphost.sqlite3"
    path.write_bytes(lzma.decompress((HERE / f"database-{version}.sqlite3.xz").read_bytes()))
    return path


@pytest.mark.parametrize("version", VERSIONS)
async def test_every_game_in_an_old_database_can_be_shown_and_finished(tmp_path, version):
    db = await Database.open(unpacked(tmp_path, version))
    try:
        core, user = open_core(db), PEOPLE[0]
        tables = [await core.load(n) for n in await core.tables.listed(user.id, 1000, over=True)]
        assert {table.status for table in tables} == set(Status)
        assert (await core.people.preferences(user.id)).zone == "Asia/Tokyo"
        for old in (table for table in tables if table.status != Status.LOBBY):
            assert sorted(seat_names(old)) == [person.name for person in PEOPLE]
            if old.status == Status.SHELVED:
                await pausing.resume(core, old.id, user)
            assert panel_screen(await playing.look(core, old.id, user)).scenes
            async with core.changing(old.id) as table:
                play(table, Random(table.id))
            assert table.over
            assert verify(await record_of(core, table)) == table.state
    finally:
        await db.close()


async def test_the_sentences_of_a_format_2_log_are_kept_and_their_names_can_be_erased(tmp_path):
    first, second = (User(900000000000000000 + n, channel_id=1) for n in (1, 2))
    db = await Database.open(unpacked(tmp_path, "2-log"))

    async def log(viewer):
        table = await core.load(1)
        return "\n".join(reversed([*latest_first(table, viewer, await core.moves(table))]))

    try:
        core = open_core(db)
        assert seat_names(await core.load(1)) == [
            *("Player_1", "Easy bot", "Player 4", "Player 3", "Former player")
        ]
        assert (await log(None)).endswith(
            "**Player\\_1** gave **Player 2** another 24 hours.\n"
            "**Player 2** resigned. The computer plays until a substitute joins.\n"
            "**Player 4** takes over from **Player 2**.\n"
            "**Player 3** resigned. The computer plays until a substitute joins.\n"
            "⏰ **Player\\_1** ran out of time, so the computer played for them.\n"
            "**Former player** resigned. The computer plays until a substitute joins."
        )
        assert (await log(0)).endswith("You ran out of time, so the computer played for you.")
        with pytest.raises(refusals.HasSeenSecrets):
            await lobby.join(core, 1, second)

        for person in (first, second):
            await forgetting.forget(core, person.id)
        assert "**Former player** gave **Former player** another" in await log(None)
    finally:
        await db.close()


async def test_games_rated_in_format_1_are_on_the_leaderboard(tmp_path):
    with closing(sqlite3.connect(path := unpacked(tmp_path, 1))) as old, old:
        old.execute("UPDATE results SET rated = 1, done = due")
        sql = "SELECT name FROM finishes JOIN results ON id = result_id WHERE game = 'parks'"
        names = [name for (name,) in old.execute(f"{sql} ORDER BY rank, user_id")]
    db = await Database.open(path)
    try:
        board = await open_core(db).ratings.board(1, "parks")
        assert [(each.person.name, each.games) for each in await board.best(0, 9)] == [
            (name, 1) for name in names
        ]
        assert len(names) == len(PEOPLE)
    finally:
        await db.close()


@pytest.mark.parametrize("path", sorted(HERE.glob("record-*")), ids=lambda path: path.name)
def test_an_old_record_still_holds(path):
    record = Record.model_validate_json(lzma.decompress(path.read_bytes()))
    assert GAMES[record.game].scores(verify(record)) == record.scores
