import asyncio
import sqlite3
from datetime import UTC, datetime
from functools import partial

import pytest

from bot.core import lobby, playing
from bot.core.clock import Clock
from bot.core.core import Core
from bot.core.refusals import ChannelBusy, Stale
from bot.core.user import User
from bot.store.database import Database
from bot.store.files import DataError
from bot.store.rows import Seat
from engine.games import GAMES

NAME = "ann'); DROP TABLE seats; --"


@pytest.fixture
async def db(tmp_path):
    db = await Database.open(tmp_path / "games.sqlite3")
    yield db
    await db.close()


@pytest.fixture
def core(db):
    return Core(db, Clock(lambda: datetime.now(UTC)))


def ann(channel_id):
    return User(1, NAME, "ann", 1, channel_id)


async def open_table(core, channel_id):
    terms = lobby.Terms(GAMES["camping"], GAMES["camping"].options_type())
    return await lobby.open_table(core, ann(channel_id), terms, channel_id)


async def started(core, channel_id):
    return await lobby.start(core, (await open_table(core, channel_id)).id, ann(channel_id))


def first_move(table, seat):
    return table.game.legal(table.state, seat)[0]


async def click(core, table):
    stamp = playing.Stamp(table.seats[0].seen.decision)
    return await playing.act(core, table.id, ann(table.channel_id), stamp, first_move)


async def test_two_lobbies_opened_at_once_make_one(core):
    outcomes = await asyncio.gather(*(open_table(core, 7) for _ in "ab"), return_exceptions=True)
    assert sum(isinstance(outcome, ChannelBusy) for outcome in outcomes) == 1
    table = await core.load(await core.tables.latest_in(7))
    assert [seat.person.name for seat in table.seats] == [NAME]


async def test_many_tables_take_double_clicks_at_once_and_each_moves_once(core):
    tables = await asyncio.gather(*(started(core, channel) for channel in range(30)))
    outcomes = await asyncio.gather(*(click(core, table) for table in tables for _ in "ab"))
    assert sum(isinstance(outcome.refusal, Stale) for outcome in outcomes) == 30
    for table in tables:
        assert len(await core.tables.moves(table.id, after=1, through=99)) == 1


async def test_one_rollback_takes_no_other_write_with_it(db):
    def write(number, writer):
        writer.execute("INSERT INTO dm_channels VALUES (?, 0)", (number,))
        if number % 2:
            raise RuntimeError

    writes = [db.transact(partial(write, number)) for number in range(20)]
    await asyncio.gather(*writes, return_exceptions=True)
    assert [row[0] for row in await db.read("SELECT user FROM dm_channels")] == list(
        range(0, 20, 2)
    )


async def test_commits_are_durable(db):
    def check(writer):
        assert writer.execute("PRAGMA journal_mode").fetchall() == [("wal",)]
        assert writer.execute("PRAGMA synchronous").fetchall() == [(2,)]  # FULL

    await db.transact(check)


async def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path):
    path = tmp_path / "future.sqlite3"
    connection = sqlite3.connect(path)
    connection.execute("PRAGMA user_version = 999")
    connection.close()
    before = path.read_bytes()
    with pytest.raises(DataError, match="newer"):
        await Database.open(path)
    assert path.read_bytes() == before


async def test_each_save_leaves_the_table_as_it_is_held(core):
    table = await core.load((await open_table(core, 7)).id)
    for levels, rated in (("abc", True), ("ac", False), ("cab", False), ("", True)):
        table.seats, table.rated = [Seat(level=level) for level in levels], rated
        await core.tables.save(table, table.changes)
        saved = await core.tables.get(table.id)
        assert (saved.seats, saved.rated) == (table.seats, rated)
