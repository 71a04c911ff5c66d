import asyncio
import sqlite3
from datetime import UTC, datetime
from functools import partial

import pytest

from bot.host import lobby, moves
from bot.host.errors import Stale
from bot.host.host import Host
from bot.host.hosted import User
from bot.store.database import Database
from bot.store.files import DataError
from bot.store.rows import Seat
from bot.store.tables import ChannelBusy
from engine.game import Options
from engine.games import GAMES

ANN = User(1, "ann'); DROP TABLE seats; --")


@pytest.fixture
async def db(tmp_path):
    db = await Database.open(tmp_path / "games.sqlite3")
    yield db
    await db.close()


@pytest.fixture
def host(db):
    return Host(db, lambda: datetime.now(UTC), lambda hosted: None)


async def open_table(host, channel_id):
    return await lobby.open_table(
        host, GAMES["camping"], Options(), guild_id=1, channel_id=channel_id, author=ANN, guests=[]
    )


async def started(host, channel_id):
    async with host.changing((await open_table(host, channel_id)).id) as hosted:
        await lobby.start(host, hosted, ANN)
    return hosted.table


async def click(host, table):
    async with host.changing(table.id) as hosted:
        seat = moves.claim(hosted, ANN, moves.Stamp(table.seats[0].decision))
        moves.play(hosted, seat, hosted.game.legal(hosted.state, seat)[0])


async def test_two_lobbies_opened_at_once_make_one(host):
    outcomes = await asyncio.gather(*(open_table(host, 7) for _ in "ab"), return_exceptions=True)
    assert sum(isinstance(outcome, ChannelBusy) for outcome in outcomes) == 1
    assert (await host.tables.latest_in(7)).names == [ANN.name]


async def test_many_tables_take_double_clicks_at_once_and_each_moves_once(host):
    tables = await asyncio.gather(*(started(host, channel) for channel in range(30)))
    clicks = [click(host, table) for table in tables for _ in "ab"]
    outcomes = await asyncio.gather(*clicks, return_exceptions=True)
    assert sum(isinstance(outcome, Stale) for outcome in outcomes) == 30
    for table in tables:
        assert len(await host.tables.moves(table.id, after=1, through=99)) == 1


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


async def test_each_save_leaves_the_table_as_it_is_held(host):
    hosted = await host.load((await open_table(host, 7)).id)
    table = hosted.table
    for seats, rated in (("abc", True), ("ac", False), ("cab", False), ("", True)):
        table.seats, table.rated = [Seat(name) for name in seats], rated
        await host.save(hosted)
        assert await host.tables.get(table.id) == table
